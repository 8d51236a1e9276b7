"""The torch side of `Network`: a model whose graphs are its own methods."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
import torch
from transformers import PreTrainedModel
from transformers.utils import CONFIG_NAME, cached_file

from ..core.tables import Tables, tables_from_bytes, tables_to_bytes
from ..runtime.folders import DICTIONARY_FILE
from ..runtime.network import Graph, Inputs, Outputs
from .layers import NgramEmbedding

_LOCKS_BY_PROCESS = {os.getpid(): Lock()}
_HUB_OPTIONS = ("cache_dir", "force_download", "local_files_only", "proxies", "revision", "subfolder", "token")


def process_lock() -> Lock:
    """It lets one call run at a time, since torch spreads each over the cores by itself.

    A forked process, as under `datasets.map(num_proc=...)`, has lost OpenMP's threads and would wait for them for ever.
    So it is given one thread, and a lock that no thread of its parent holds.
    """
    if os.getpid() not in _LOCKS_BY_PROCESS:
        torch.set_num_threads(1)
    return _LOCKS_BY_PROCESS.setdefault(os.getpid(), Lock())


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
        # safetensors makes its files readable by their owner alone.
        if (config := Path(save_directory, CONFIG_NAME)).is_file() and options.get("is_main_process", True):
            for weights in Path(save_directory).glob("*.safetensors"):
                shutil.copymode(config, weights)

    def _get_files_timestamps(self, working_dir: str | os.PathLike[str]) -> dict[str, float]:
        """A push takes the files that are newer than these times or have none, and the dictionary must go too."""
        times = super()._get_files_timestamps(working_dir)
        return {name: time for name, time in times.items() if name != DICTIONARY_FILE}

    def get_input_embeddings(self) -> torch.nn.Embedding:
        """It has a row for each n-gram of the tokenizer."""
        return next(module.table for module in self.modules() if isinstance(module, NgramEmbedding))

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
        with process_lock(), torch.inference_mode():
            was_training = self.training
            try:
                outputs = getattr(self.eval(), graph.name)(*arguments)
            finally:
                self.train(was_training)
        return graph.outputs._make(
            (output.float() if output.is_floating_point() else output).cpu().numpy() for output in outputs
        )
