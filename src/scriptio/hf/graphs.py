"""The torch side of `Network`: a model whose graphs are its own methods."""

import os
from collections.abc import Mapping
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
import torch
from transformers import PreTrainedModel
from transformers.utils import cached_file

from ..core.tables import Tables, tables_from_bytes, tables_to_bytes
from ..runtime.folders import DICTIONARY_FILE
from ..runtime.network import Graph, Inputs, Outputs

_ONE_AT_A_TIME = Lock()  # torch spreads each call over the cores by itself.
_HUB_OPTIONS = ("cache_dir", "force_download", "local_files_only", "proxies", "revision", "subfolder", "token")


class GraphModel(PreTrainedModel):
    reads_long_sequences = False  # Sequences of hundreds of steps are exported in another way.
    is_quickest_in_parts = False
    tables: Tables = {}  # noqa: RUF012

    @classmethod
    def from_pretrained(cls, name: str | os.PathLike[str] | None, *arguments: Any, **options: Any) -> Any:
        """The dictionary comes from the same place as the weights."""
        hub_options = {option: options[option] for option in _HUB_OPTIONS if option in options}
        loaded = super().from_pretrained(name, *arguments, **options)
        model = loaded[0] if options.get("output_loading_info") else loaded
        if name is not None and getattr(model.config, "has_dictionary", False):
            model.tables = tables_from_bytes(Path(cached_file(name, DICTIONARY_FILE, **hub_options)).read_bytes())
        return loaded

    def save_pretrained(self, save_directory: str | os.PathLike[str], *arguments: Any, **options: Any) -> None:
        self.config.has_dictionary = bool(self.tables)
        # The dictionary is written first, so that a push finds it beside the weights.
        if self.tables and options.get("is_main_process", True):
            Path(save_directory).mkdir(parents=True, exist_ok=True)
            Path(save_directory, DICTIONARY_FILE).write_bytes(tables_to_bytes(self.tables))
        super().save_pretrained(save_directory, *arguments, **options)

    def graph_examples(self) -> dict[Graph[Any, Any], NamedTuple]:
        """The model's graphs, each with small inputs on which it can be traced."""
        raise NotImplementedError

    @property
    def settings(self) -> Mapping[str, Any]:
        return self.config.to_dict()

    @property
    def leaves_cores_free(self) -> bool:
        return self.device.type != "cpu"

    def gives_hidden_states(self, asked: bool | None) -> bool:
        return self.config.output_hidden_states if asked is None else asked

    def buffer(self, name: str) -> np.ndarray:
        return self.get_buffer(name).cpu().numpy()

    def run(self, graph: Graph[Inputs, Outputs], inputs: Inputs) -> Outputs:
        tensors = (torch.as_tensor(array, device=self.device) for array in inputs)
        arguments = [tensor.to(self.dtype) if tensor.is_floating_point() else tensor for tensor in tensors]
        with _ONE_AT_A_TIME, torch.inference_mode():
            was_training = self.training
            try:
                outputs = getattr(self.eval(), graph.name)(*arguments)
            finally:
                self.train(was_training)
        return graph.outputs._make(
            (output.float() if output.is_floating_point() else output).cpu().numpy() for output in outputs
        )
