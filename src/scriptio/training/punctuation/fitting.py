"""The last step of a recipe: fits the decoder's thresholds and poem weights on validation text."""

from collections.abc import Callable, Mapping, Sequence
from statistics import mean

import numpy as np
from sklearn.linear_model import LogisticRegression

from ...japanese.decode.poems import FEATURES, candidates
from .validation import HeldOut

_THRESHOLDS = [round(0.05 * step, 2) for step in range(2, 15)]
_DAKUTEN_THRESHOLDS = (0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.98)
_FEWEST_POEMS = 30  # with fewer there is nothing to fit
_SCORED_BY = {"stop": ("stop",), "comma": ("comma",), "quote": ("open", "close")}


def _best(score: Callable[[float], float]) -> float:
    """Held-out sets are small, so a threshold is judged together with its two neighbours."""
    scores = np.pad([score(threshold) for threshold in _THRESHOLDS], 1, mode="edge")
    return _THRESHOLDS[int(np.convolve(scores, [1, 2, 1], mode="valid").argmax())]


def fit_poem_weights(sets: Sequence[HeldOut]) -> dict[str, float] | None:
    """A logistic regression over every candidate span. The sets must tag all their poems."""
    tables, is_poem = [], []
    for held_out in sets:
        for reading, chances, poems in zip(held_out.readings, held_out.chances, held_out.poems, strict=True):
            spans, features = candidates(reading, chances)
            tables.append(features[:, :-1])  # the regression brings its own bias
            is_poem += [(start, end) in poems for start, end in spans.tolist()]
    if sum(is_poem) < _FEWEST_POEMS:
        return None
    fitted = LogisticRegression(max_iter=1000, tol=1e-8).fit(np.concatenate(tables), is_poem)
    return dict(zip(FEATURES, np.append(fitted.coef_, fitted.intercept_).round(3).tolist(), strict=True))


def fit_poem_threshold(sets: Sequence[HeldOut], weights: Mapping[str, float]) -> float:
    return _best(lambda threshold: mean(one.poem_f1(one.structures(threshold, weights)) for one in sets))


def fit_mark_thresholds(
    kinds: Sequence[str], sets: Sequence[HeldOut], thresholds: Mapping[str, float], poem_weights: Mapping[str, float]
) -> dict[str, float]:
    """One mark after the other, for the best mean F1. Each set counts alike, so the unseen works have their say."""
    fitted = dict(thresholds)
    structures = [one.structures(thresholds["poem"], poem_weights) for one in sets]

    def score(kind: str, threshold: float) -> float:
        scores = (one.mark_f1(own, fitted | {kind: threshold}) for one, own in zip(sets, structures, strict=True))
        return sum(own.get(mark, 0) for own in scores for mark in _SCORED_BY[kind])

    for kind in kinds:
        fitted[kind] = _best(lambda threshold: score(kind, threshold))  # noqa: B023
    return fitted


def fit_dakuten_threshold(wanted: Sequence[tuple[HeldOut, float]]) -> float:
    """The lowest at which each set has the precision that is wanted of it, or else the highest that is tried."""
    enough = (
        threshold
        for threshold in _DAKUTEN_THRESHOLDS
        if all(held_out.dakuten_scores(threshold)["precision"] >= precision for held_out, precision in wanted)
    )
    return next(enough, _DAKUTEN_THRESHOLDS[-1])
