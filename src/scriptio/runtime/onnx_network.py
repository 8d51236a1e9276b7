"""A network on ONNX Runtime."""

import os
from collections.abc import Mapping
from threading import Lock
from typing import Any

import numpy as np

from ..core.lazy import lazy_property
from ..core.tables import Tables, tables_from_bytes
from .folders import DICTIONARY_FILE, reading_model
from .graph_files import graph_path
from .network import Graph, Inputs, Outputs
from .onnx_library import onnxruntime
from .stored_model import StoredModel, read_stored_model

_FATAL_ONLY = 4  # At this log level nothing is printed, since an error is raised anyway.


class _Sessions:
    """Each graph is loaded when it is first run. It takes its weights over from `stored`, so they are held once."""

    def __init__(self, stored: StoredModel) -> None:
        self._stored = stored
        self._loaded: dict[str, onnxruntime.InferenceSession] = {}
        self._loading = Lock()

    def __getitem__(self, name: str) -> onnxruntime.InferenceSession:
        if name not in self._loaded:
            with self._loading, reading_model(self._stored.folder):
                self._loaded[name] = self._loaded.get(name) or self._session(name)
                self._drop_used_weights()
        return self._loaded[name]

    def _widened(self, name: str) -> np.ndarray:
        """The weight in float32, which replaces the stored one so that the two are never both held."""
        weights = self._stored.weights
        if weights[name].dtype.kind == "f":
            weights[name] = weights[name].astype(np.float32, copy=False)
        return weights[name]

    def _drop_used_weights(self) -> None:
        graphs = self._stored.graphs
        used = {weight for name in self._loaded for weight in graphs[name]}
        for weight in used.difference(*(graphs[name] for name in graphs.keys() - self._loaded.keys())):
            self._stored.weights.pop(weight, None)

    def _session(self, name: str) -> onnxruntime.InferenceSession:
        names = list(self._stored.graphs[name])
        arrays = list(map(self._widened, names))
        values = list(map(onnxruntime.OrtValue.ortvalue_from_numpy, arrays))
        options = onnxruntime.SessionOptions()
        options.add_external_initializers(names, values)
        # Whole batches run side by side instead, which suits a recurrent network better.
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # It would keep a plan for every shape of batch.
        options.log_severity_level = _FATAL_ONLY
        graph = graph_path(self._stored.folder, name).read_bytes()
        return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


class OnnxNetwork:
    """A forked process makes sessions of its own, since another thread may have held a lock of the inherited ones."""

    leaves_cores_free = True
    is_quickest_in_parts = True  # A few rows need little padding, and stay in the processor's cache.

    def __init__(self, stored: StoredModel) -> None:
        self._stored = stored
        self._sessions_by_process = {os.getpid(): _Sessions(stored)}

    @property
    def settings(self) -> Mapping[str, Any]:
        return self._stored.settings

    @lazy_property
    def tables(self) -> Tables:
        if not self.settings.get("has_dictionary"):
            return {}
        with reading_model(self._stored.folder):
            return tables_from_bytes((self._stored.folder / DICTIONARY_FILE).read_bytes())

    def buffer(self, name: str) -> np.ndarray:
        return self._stored.weights[name]

    def run(self, graph: Graph[Inputs, Outputs], inputs: Inputs) -> Outputs:
        if (process := os.getpid()) not in self._sessions_by_process:
            self._sessions_by_process.setdefault(process, _Sessions(read_stored_model(self._stored.folder)))
        session = self._sessions_by_process[process][graph.name]
        return graph.outputs._make(session.run(graph.outputs._fields, inputs._asdict()))
