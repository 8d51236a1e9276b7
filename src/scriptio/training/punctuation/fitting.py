"""The last step of a recipe: fits the scorer of spans and the decoder's thresholds on validation text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import mean

import numpy as np

from ...core.ngrams import TextEncoder
from ...hf.modeling_punctuation import PunctuationForTokenClassification
from ...japanese.decode.spans import DEFAULT_SPAN_WEIGHTS, FEATURES, Candidates, span_weights_of
from ...japanese.options import DEFAULT_THRESHOLDS
from .layouts import as_anthology, lone_sentences
from .units import Row
from .validation import HeldOut, Weights
from .works import Fitting

_THRESHOLDS = [round(0.05 * step, 2) for step in range(2, 15)]
_DAKUTEN_THRESHOLDS = (0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.98)
_FEWEST_SPANS = 30  # With fewer there is nothing to fit.
_LEAST_POEM = 0.3  # The sets are richer in poems than most texts, and a false poem loses all its marks.
_PRIOR = 2.0  # It holds a weight near its default where the examples say little.
_NEWTON_STEPS = 60


def _best(score: Callable[[float], float], lowest: float = 0) -> float:
    """Held-out sets are small, so a threshold is judged together with its two neighbours."""
    thresholds = [threshold for threshold in _THRESHOLDS if threshold >= lowest]
    scores = np.pad([score(threshold) for threshold in thresholds], 1, mode="edge")
    return thresholds[int(np.convolve(scores, [1, 2, 1], mode="valid").argmax())]


def fit_span_weights(examples: Iterable[tuple[Candidates, Sequence[bool]]]) -> dict[str, float]:
    """A logistic regression over candidate spans. It gives the weights of the features that they have."""
    tables, labels = zip(*((candidates.features, is_right) for candidates, is_right in examples), strict=True)
    table, is_right = np.concatenate(tables), np.concatenate(labels)
    if is_right.sum() < _FEWEST_SPANS:
        return {}
    defaults, weights = np.array(list(DEFAULT_SPAN_WEIGHTS.values())), np.zeros(len(FEATURES))
    for _ in range(_NEWTON_STEPS):
        probabilities = 1 / (1 + np.exp(-(table @ weights).clip(-30, 30)))
        slope = table.T @ (probabilities - is_right) + _PRIOR * (weights - defaults)
        curvature = (table.T * probabilities * (1 - probabilities)) @ table + _PRIOR * np.eye(len(FEATURES))
        weights -= np.linalg.solve(curvature, slope) / 2
    fitted = zip(FEATURES, weights.round(3).tolist(), np.abs(table).sum(axis=0).tolist(), strict=True)
    return {name: weight for name, weight, is_used in fitted if is_used}


def fit_pause_thresholds(
    sets: Sequence[HeldOut], thresholds: Mapping[str, float], weights: Weights
) -> dict[str, float]:
    """Stops and then commas, for the best mean F1. Each set counts alike, so the unseen works have their say."""
    fitted, spans = dict(thresholds), [held_out.spans(thresholds, weights) for held_out in sets]

    def score(kind: str, threshold: float) -> float:
        tried = fitted | {kind: threshold}
        return sum(held_out.mark_f1(found, tried).get(kind, 0) for held_out, found in zip(sets, spans, strict=True))

    for kind in ("stop", "comma"):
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


def held_out_sets(
    tagger: PunctuationForTokenClassification, tokenizer: TextEncoder, validation: Mapping[str, Sequence[Row]]
) -> dict[str, HeldOut]:
    """One for each corpus, and `sentences` for single sentences of them all."""
    corpora = {name: list(as_anthology(rows)) if "headnote" in rows[0] else rows for name, rows in validation.items()}
    corpora["sentences"] = [sentence for rows in validation.values() for sentence in lone_sentences(rows)]
    return {name: HeldOut(rows, tagger, tokenizer) for name, rows in corpora.items()}


def fit_decoder(tagger: PunctuationForTokenClassification, fitting: Fitting, sets: Mapping[str, HeldOut]) -> None:
    """Put the fitted values into the tagger's configuration. What no corpus is named for stays as it is."""
    config, weights = tagger.config, dict(span_weights_of(tagger.settings))
    thresholds = config.thresholds | {"quote": DEFAULT_THRESHOLDS["quote"]}
    if with_poems := [sets[name] for name in fitting.poems]:
        examples = (example for held_out in (*with_poems, sets["sentences"]) for example in held_out.poem_examples())
        if fitted := fit_span_weights(examples):
            weights |= fitted
            thresholds["poem"] = _best(
                lambda least: mean(held_out.poem_f1(held_out.structures(least, weights)) for held_out in with_poems),
                _LEAST_POEM,
            )
    if with_brackets := [sets[name] for name in fitting.brackets]:
        weights |= fit_span_weights(
            example
            for held_out in with_brackets
            for example in held_out.quotation_examples(held_out.structures(thresholds["poem"], weights))
        )
    if with_marks := [sets[name] for name in fitting.marks]:
        thresholds = fit_pause_thresholds(with_marks, thresholds, weights)
    if with_dakuten := [(sets[name], precision) for name, precision in fitting.dakuten_precision.items()]:
        thresholds["dakuten"] = fit_dakuten_threshold(with_dakuten)
    config.span_weights, config.thresholds = weights, thresholds
