"""Compares punctuated Japanese with gold. The `punctuation_f1` metric carries a copy, so it imports nothing of ours."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from sklearn.metrics import average_precision_score

MARKS = {"stop": "。", "comma": "、", "open": "「", "close": "」"}
_UNSCORED_COLUMN = len(MARKS)
_COLUMNS = {"。": 0, "、": 1, "「": 2, "『": 2, "」": 3, "』": 3, "¦": _UNSCORED_COLUMN}
Gaps = Sequence[Mapping[str, float]]


@dataclass(frozen=True)
class Comparison:
    """One passage. The tables have a row for each scored gap, and a column for each of `MARKS`."""

    letters: str
    positions: np.ndarray  # So many letters lie before each scored gap.
    predicted: np.ndarray
    expected: np.ndarray
    probabilities: np.ndarray | None


def _letters_and_marks(text: str) -> tuple[str, np.ndarray]:
    letters: list[str] = []
    table = np.zeros((len(text) + 1, _UNSCORED_COLUMN + 1), dtype=bool)
    for char in text:
        if char in _COLUMNS:
            table[len(letters), _COLUMNS[char]] = True
        elif not char.isspace():
            letters.append(char)
    return "".join(letters), table[: len(letters) + 1]


def _probabilities(gold: str, gaps: Gaps) -> np.ndarray:
    letters_before = [0, *accumulate(int(not char.isspace()) for char in gold if char not in _COLUMNS)]
    table = np.zeros((letters_before[-1] + 1, len(MARKS)))
    for gap in gaps:
        for column, name in enumerate(MARKS):
            offset = int(gap["open_offset" if name == "open" else "offset"])
            if not 0 <= offset < len(letters_before):
                raise ValueError("the gaps must be those of the reference without its marks")
            table[letters_before[offset], column] = gap[name]
    return table


def compare(prediction: str, gold: str, gaps: Gaps | None = None) -> Comparison:
    """A passage's two ends are not scored, nor is a gap that holds ¦ in the gold. White space is ignored."""
    (letters, predicted), (gold_letters, expected) = _letters_and_marks(prediction), _letters_and_marks(gold)
    if letters != gold_letters:
        raise ValueError(f"the prediction differs by more than marks from the reference {gold_letters[:20]}…")
    scored = 1 + np.flatnonzero(~expected[1:-1, _UNSCORED_COLUMN])
    probabilities = None if gaps is None else _probabilities(gold, gaps)[scored]
    return Comparison(letters, scored, predicted[scored, :-1], expected[scored, :-1], probabilities)


def ranked_gaps(comparisons: Sequence[Comparison]) -> dict[str, tuple[np.ndarray, np.ndarray]]:
    """For each mark that the gold has: every gap's probability of it, and whether it stands there."""
    tables = [comparison.probabilities for comparison in comparisons if comparison.probabilities is not None]
    if len(tables) < len(comparisons):
        return {}
    probabilities, expected = (
        np.concatenate(tables),
        np.concatenate([comparison.expected for comparison in comparisons]),
    )
    return {name: (probabilities[:, i], expected[:, i]) for i, name in enumerate(MARKS) if expected[:, i].any()}


def detection_scores(found: np.ndarray, wanted: np.ndarray) -> dict[str, float]:
    """Precision, recall and F1 in percent. The arrays say where a thing was found, and where it is."""
    return scores_of_counts(int((found & wanted).sum()), int(found.sum()), int(wanted.sum()))


def scores_of_counts(hits: int, found: int, wanted: int) -> dict[str, float]:
    shares = {"precision": (hits, found), "recall": (hits, wanted), "f1": (2 * hits, found + wanted)}
    return {name: round(100 * part / max(whole, 1), 2) for name, (part, whole) in shares.items()}


def mark_scores(comparisons: Sequence[Comparison]) -> dict[str, float]:
    """Percentages for each mark that the gold has, and PR-AUC (average precision) from 0 to 1."""
    predicted = np.concatenate([comparison.predicted for comparison in comparisons])
    expected = np.concatenate([comparison.expected for comparison in comparisons])
    scores: dict[str, float] = {}
    for name, found, wanted in zip(MARKS, predicted.T, expected.T, strict=True):
        if wanted.any():
            scores |= {f"{name}_{measure}": value for measure, value in detection_scores(found, wanted).items()}
    for name, (probabilities, is_there) in ranked_gaps(comparisons).items():
        scores[f"{name}_pr_auc"] = round(float(average_precision_score(is_there, probabilities)), 4)
    return scores
