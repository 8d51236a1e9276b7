"""ONNX Runtime, with its telemetry off. Everything in scriptio imports it from here.

Left to itself it stores an identifier for the machine and reports to Microsoft. Only this variable stops both, and only
if it is set before the import.
"""

import os

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime

__all__ = ["onnxruntime"]
