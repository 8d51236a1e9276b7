"""ONNX Runtime, with its telemetry off. Everything in scriptio imports it from here.

Left to itself it stores an identifier for the machine and reports to Microsoft. Only this variable stops both. It is
read during the import, so the host's environment has it for no longer than that.
"""

import os

_SWITCH = "ORT_DISABLE_TELEMETRY"
_was_unset = _SWITCH not in os.environ
os.environ.setdefault(_SWITCH, "1")
try:
    import onnxruntime
finally:
    if _was_unset:
        del os.environ[_SWITCH]

__all__ = ["onnxruntime"]
