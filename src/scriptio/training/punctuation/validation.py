"""Scores a tagger on held-out text, and chooses its thresholds there."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...corpora.japanese.rows import without_marks
from ...japanese.decode.marks import choose_marks
from ...japanese.decode.poems import find_poems
from ...japanese.decode.windows import Probabilities, predict
from ...japanese.text.letters import VOICEABLE
from ...japanese.text.reading import CLOSE, COMMA, OPEN, STOP, VOICED, Reading, read
from .units import UNKNOWN, Row, gold_marks

_MARKS = {"stop": STOP, "comma": COMMA, "open": OPEN, "close": CLOSE}


@dataclass(frozen=True)
class Passage:
    reading: Reading  # of the bare text
    marks: np.ndarray
    poems: list[tuple[int, int]]


def passages(rows: Iterable[Row]) -> list[Passage]:
    found = []
    for row in rows:
        reading, marks = read(without_marks(row["gold"])), gold_marks(row["gold"])[1]
        poems = [(start, end) for start, end in np.searchsorted(reading.starts, row.get("poems") or []).tolist()]
        if len(reading) + 1 == len(marks):
            found.append(Passage(reading, marks, poems))
    return found


def f1(found: np.ndarray, wanted: np.ndarray) -> float:
    return round(200 * int((found & wanted).sum()) / max(int(found.sum() + wanted.sum()), 1), 2)


def mark_scores(
    held_out: Sequence[Passage], chances: Sequence[Probabilities], thresholds: Mapping[str, float]
) -> dict[str, float]:
    """F1 for each mark and for the edges of poems. The gaps at the two ends of a passage don't count for marks."""
    found = []
    found_edges: list[np.ndarray] = []
    wanted_edges: list[np.ndarray] = []
    for passage, own in zip(held_out, chances, strict=True):
        poems = find_poems(passage.reading, own, thresholds["poem"])
        found.append(choose_marks(passage.reading, own, thresholds, poems)[1:-1])
        for edges, spans in ((found_edges, poems), (wanted_edges, passage.poems)):
            edges += [np.isin(np.arange(len(passage.marks)), [span[side] for span in spans]) for side in (0, 1)]
    wanted = np.concatenate([passage.marks[1:-1] for passage in held_out])
    ours, theirs = np.concatenate(found)[wanted & UNKNOWN == 0], wanted[wanted & UNKNOWN == 0]
    scores = {name: f1(ours & mark > 0, theirs & mark > 0) for name, mark in _MARKS.items()}
    return scores | {"poem": f1(np.concatenate(found_edges), np.concatenate(wanted_edges))}


def dakuten_score(held_out: Sequence[Passage], model: Any, tokenizer: Any) -> float:
    """F1 for the dakuten of the passages, once they are taken out."""
    readings = [passage.reading for passage in held_out]
    chances = predict([replace(one, flags=one.flags & ~VOICED) for one in readings], model, tokenizer)
    voiceable = np.array([letter in VOICEABLE for one in readings for letter in one.letters])
    found = np.concatenate([own.voiced for own in chances]) >= model.config.thresholds["dakuten"]
    return f1(found & voiceable, np.concatenate([one.flags & VOICED > 0 for one in readings]))
