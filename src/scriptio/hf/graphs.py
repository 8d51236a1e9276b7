"""The torch side of `Network`: a model whose graphs are its own methods."""

from collections.abc import Mapping
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
import torch
from transformers import PreTrainedModel

from ..runtime.network import Graph, Inputs, Outputs

_ONE_AT_A_TIME = Lock()  # torch spreads each call over the cores by itself


class GraphModel(PreTrainedModel):
    reads_long_sequences = False  # of hundreds of steps, which are exported in another way
    is_quickest_in_parts = False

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

    def table(self, name: str) -> np.ndarray:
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
        return graph.outputs._make((one.float() if one.is_floating_point() else one).cpu().numpy() for one in outputs)
