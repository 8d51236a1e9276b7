"""All that the rest of scriptio knows of a neural network: arrays go in, and arrays come out.

A network is a few computations, its graphs. Each is a method of the torch model, and is exported from there to ONNX.
`OnnxNetwork` and the torch models both run them, and nothing that calls `run` can tell which one it has.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import numpy as np

from ..core.tables import Tables

Inputs = TypeVar("Inputs", bound=NamedTuple)
Outputs = TypeVar("Outputs", bound=NamedTuple)

_ROWS_TOGETHER = 12  # ONNX Runtime multiplies so many rows in one pass, with the widest vectors.


@dataclass(frozen=True)
class Graph(Generic[Inputs, Outputs]):
    name: str  # The torch model has a method of this name, whose arguments are the fields of `inputs`.
    inputs: type[Inputs]
    outputs: type[Outputs]


class Network(Protocol):
    @property
    def settings(self) -> Mapping[str, Any]:
        """The model's configuration, as config.json has it."""

    @property
    def leaves_cores_free(self) -> bool:
        """Whether other work can go on beside a call, so that several threads are worth having."""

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


class LoadedModel:
    """A network with all that a job needs beside it. Another process gets it by loading it again, if it knows how."""

    reload: Callable[[], Any] | None = None

    def __reduce_ex__(self, protocol: Any) -> Any:
        return (self.reload, ()) if self.reload else super().__reduce_ex__(protocol)


def parts(network: Network, lengths: Sequence[int], positions: int) -> Iterator[tuple[slice, int]]:
    """A batch's rows, in parts of about so many positions if that suits the network. Each comes with its width."""
    first = 0
    while first < len(lengths):
        passes = max(positions // (_ROWS_TOGETHER * max(lengths[first], 1)), 1)
        rows = slice(first, first + passes * _ROWS_TOGETHER if network.is_quickest_in_parts else len(lengths))
        yield rows, max(lengths[rows])
        first = rows.stop
