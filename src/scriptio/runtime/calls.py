"""How a batch goes through a network: in parts of the right size, and in the background where that pays."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import prod

from ..core.background import in_background
from .network import Graph, Inputs, Network, Outputs

_WORTH_A_THREAD = 160  # positions; for one verse, another thread would only cost time and memory
_ROWS_TOGETHER = 12  # that ONNX Runtime multiplies in one pass, with the widest vectors


def start_run(
    network: Network, graph: Graph[Inputs, Outputs], inputs: Inputs, goes_first: bool = False
) -> Callable[[], Outputs]:
    """For a graph whose first input begins with (rows, positions). Call what is returned once, for the outputs.

    A call that `goes_first` is needed before those which are waiting.
    """
    run = partial(network.run, graph, inputs)
    is_worth_a_thread = network.leaves_cores_free and prod(inputs[0].shape[:2]) > _WORTH_A_THREAD
    return in_background(run, goes_first) if is_worth_a_thread else run


def parts(network: Network, lengths: Sequence[int], positions: int) -> Iterator[tuple[slice, int]]:
    """A batch's rows, in parts of about so many positions if that suits the network. Each comes with its width."""
    first = 0
    while first < len(lengths):
        passes = max(positions // (_ROWS_TOGETHER * max(lengths[first], 1)), 1)
        rows = slice(first, first + passes * _ROWS_TOGETHER if network.is_quickest_in_parts else len(lengths))
        yield rows, max(lengths[rows])
        first = rows.stop
