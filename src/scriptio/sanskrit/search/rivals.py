"""Lets the grammar decide between readings that are close.

The word scorer sees two words at a time, and can't tell that a verb at the end of the line wants a plural at its
start. So where a detour comes near the best path, both readings are tagged, and the detour gains or loses by how much
better its words agree (grammar/agreement.py). Five lines in six have no such rival, and are not tagged at all.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..grammar.agreement import Agreement
from .graphs import Proposals
from .model import SearchModel
from .paths import Detour, Paths
from .steps import states_at

_REACH = 1.2  # in log-probability, below the best path; from further off, the grammar hardly ever brings a reading back
_MOST_RIVALS = 3


class Contest(NamedTuple):
    row: int  # of the batch
    rivals: list[Detour]
    readings: list[list[str]]  # the best path's words, and then those with each rival
    agreement: np.ndarray  # (readings, the fields of `Agreement`)


def contests(
    model: SearchModel, proposals: Proposals, paths: Sequence[Paths], accented: Sequence[bool], reach: float = _REACH
) -> list[Contest]:
    """One for each row of a batch whose best path has a rival."""
    near = (one.detours(reach)[:_MOST_RIVALS] for one in paths)
    rivals = {row: own for row, own in enumerate(near) if own}
    if not rivals:
        return []
    rows, readings, ends = [], [], []
    for row, own in rivals.items():
        best = paths[row].best_tokens()
        for tokens in (best, *([*best[: one.start], *one.tokens, *best[one.end :]] for one in own)):
            rows.append(row)
            readings.append([token.form for token in tokens])
            ends.append([token.last - paths[row].offset for token in tokens])
    states = states_at(proposals, ends, rows)
    table = np.column_stack(model.tagger.agreement(readings, [accented[row] for row in rows], states))
    found, first = [], 0
    for row, own in rivals.items():
        span = slice(first, first + 1 + len(own))
        found.append(Contest(row, own, readings[span], table[span]))
        first = span.stop
    return found


def rescored(model: SearchModel, proposals: Proposals, paths: Sequence[Paths], accented: Sequence[bool]) -> list[Paths]:
    weights = np.array([model.agreement_weights.get(name, 0.0) for name in Agreement._fields])
    results = list(paths)
    for row, rivals, _, agreement in contests(model, proposals, paths, accented):
        results[row] = paths[row].with_gains(rivals, ((agreement[1:] - agreement[0]) @ weights).tolist())
    return results
