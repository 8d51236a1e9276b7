"""Lets the grammar decide between readings that are close.

The word scorer sees two words at a time, and can't tell that a verb at the end of the line wants a plural at its
start. So where a substitution comes near the best path, both readings are tagged, and the substitution gains or loses
by how much better its words agree (grammar/agreement.py). Five lines in six have no such rival, and are not tagged.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..grammar.agreement import Agreement
from ..grammar.tagger import TaggerInput
from .batches import Batch
from .model import SearchModel
from .paths import Paths, Substitution

_REACH = 1.2  # From further below the best path, in log-probability, the grammar hardly ever brings a reading back.
_MOST_RIVALS = 3


class NBestList(NamedTuple):
    row: int  # This is its row in the batch.
    rivals: list[Substitution]
    readings: list[list[str]]  # The best path's words come first, and then those with each rival.
    agreement: np.ndarray  # It has a row for each reading, and a column for each field of `Agreement`.


def n_best_lists(model: SearchModel, batch: Batch, paths: Sequence[Paths], reach: float = _REACH) -> list[NBestList]:
    """One for each row of a batch whose best path has a rival."""
    near = (row_paths.substitutions(reach)[:_MOST_RIVALS] for row_paths in paths)
    rivals_by_row = {row: rivals for row, rivals in enumerate(near) if rivals}
    if not rivals_by_row:
        return []
    readings = []
    for row, rivals in rivals_by_row.items():
        best, states, accented = paths[row].best_tokens(), batch.states(row), batch.pieces[row].window.accented
        for tokens in (best, *([*best[: rival.start], *rival.tokens, *best[rival.end :]] for rival in rivals)):
            forms, ends = [token.form for token in tokens], [token.last for token in tokens]
            readings.append(TaggerInput(forms, accented, states.at(ends)))
    agreement = np.column_stack(model.tagger.agreement(readings))
    lists, first = [], 0
    for row, rivals in rivals_by_row.items():
        span = slice(first, first + 1 + len(rivals))
        lists.append(NBestList(row, rivals, [list(reading.words) for reading in readings[span]], agreement[span]))
        first = span.stop
    return lists


def rescored(model: SearchModel, batch: Batch, paths: Sequence[Paths]) -> list[Paths]:
    weights = np.array([model.agreement_weights.get(name, 0.0) for name in Agreement._fields])
    results = list(paths)
    for row, rivals, _, agreement in n_best_lists(model, batch, paths) if model.agreement_weights else ():
        results[row] = paths[row].with_gains(rivals, ((agreement[1:] - agreement[0]) @ weights).tolist())
    return results
