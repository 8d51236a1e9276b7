"""All that the rest of scriptio knows of a neural network: arrays go in, and arrays come out.

A network is a few computations, its graphs. Each is a method of the torch model, and is exported from there to ONNX.
`OnnxNetwork` and the torch models both run them, and nothing that calls `run` can tell which one it has.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import numpy as np

from ..core.tables import Tables

Inputs = TypeVar("Inputs", bound=NamedTuple)
Outputs = TypeVar("Outputs", bound=NamedTuple)


@dataclass(frozen=True)
class Graph(Generic[Inputs, Outputs]):
    name: str  # of the torch model's method, whose arguments are the fields of `inputs`
    inputs: type[Inputs]
    outputs: type[Outputs]


class Network(Protocol):
    @property
    def settings(self) -> Mapping[str, Any]:
        """The model's configuration, as config.json has it."""

    @property
    def leaves_cores_free(self) -> bool:
        """Whether other work can go on beside a call, so that it is worth making one in the background."""

    @property
    def is_quickest_in_parts(self) -> bool:
        """Whether a batch is done sooner a few rows at a time than all at once."""

    @property
    def tables(self) -> Tables:
        """The tables of the model's dictionary file. A model without that file has none."""

    def buffer(self, name: str) -> np.ndarray:
        """An array that is stored with the weights and that no graph uses."""

    def run(self, graph: Graph[Inputs, Outputs], inputs: Inputs) -> Outputs:
        """Several threads may call this at once."""
