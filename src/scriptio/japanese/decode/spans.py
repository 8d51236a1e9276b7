"""The scorer of spans: how likely it is that a quotation or a poem starts at one gap and ends at another.

The closing end is the easier, since と or a full count of morae gives it away. So each likely close proposes a few
openings, and the tagger says which it would point to. A span's log odds are then a weighted sum of what is known of its
two ends, of what lies between, of its metre and of its layout. Training fits the weights and saves them with the model.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

import numpy as np

from .labels import SPAN_KINDS, Span, split_span_vectors
from .windows import Probabilities

# A model that brings no weights gets these, and fitting starts from them.
DEFAULT_SPAN_WEIGHTS = {
    "quotation": -0.2, "close": 0.1, "both_edges": 0.55, "close_and_pointer": 0.05, "pointer": 0.25, "quoted": 0.0,
    "inner_close": 1.0, "inner_open": 0.5, "length": -0.1,
    "poem": -0.5, "poem_start": 0.05, "poem_end": 0.4, "poem_pointer": 0.5, "metre": 1.1, "diction": 0.25,
    "diction_after": 0.5, "across_lines": -1.5,
    "on_lines": 0.8, "line_edges": 0.5, "clean_breaks": 3.0, "indented": 2.0, "announced": 1.5, "announcing": -3.0,
    "several_lines": -0.5, "alike_nearby": 1.25, "unlike_nearby": -2.5,
}  # fmt: skip
FEATURES = tuple(DEFAULT_SPAN_WEIGHTS)
_COLUMNS = {name: column for column, name in enumerate(FEATURES)}
_FEW_CLOSES = 16
_NARRATION_COST = 0.3


class Candidates(NamedTuple):
    spans: np.ndarray  # The shape is (candidates, 2).
    features: np.ndarray  # The shape is (candidates, FEATURES).

    @classmethod
    def of(cls, starts: np.ndarray, ends: np.ndarray, **features: Any) -> Self:
        """A feature that isn't named is zero."""
        table = np.zeros((len(starts), len(FEATURES)))
        for name, values in features.items():
            table[:, _COLUMNS[name]] = values
        return cls(np.stack([starts, ends], axis=1).astype(np.int64), table)

    def log_odds(self, weights: Mapping[str, float]) -> np.ndarray:
        return self.features @ [weights[name] for name in FEATURES]


NO_CANDIDATES = Candidates.of(np.zeros(0), np.zeros(0))


def span_weights_of(settings: Mapping[str, Any]) -> Mapping[str, float]:
    return DEFAULT_SPAN_WEIGHTS | (settings.get("span_weights") or {})


def floored_log(probabilities: np.ndarray, floor: float = 1e-3) -> np.ndarray:
    return np.log(probabilities.clip(floor, 1))


def means_between(of_letters: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    so_far = np.append(0, of_letters.cumsum())
    return (so_far[ends] - so_far[starts]) / (ends - starts)


def likely_closes(probabilities: np.ndarray, least: float, spacing: int) -> np.ndarray:
    """The gaps above `least`. The likeliest one in so many letters is enough, which bounds the work on any text."""
    gaps = 1 + np.flatnonzero(probabilities[1:] > least)
    return np.sort(gaps[np.argsort(-probabilities[gaps], kind="stable")[: _FEW_CLOSES + len(probabilities) // spacing]])


def log_pointers(chances: Probabilities, kind: str, ends: np.ndarray, reach: int) -> np.ndarray:
    """For each of the ends, and each number of letters up to `reach`, that the span which closes there is so long."""
    gaps = ends[:, None] - np.arange(reach + 1)
    if chances.span_vectors is None:  # A model of an earlier version judges each edge alone.
        edges, inside = (chances.open, chances.quoted) if kind == "quotation" else (chances.poem_start, chances.in_poem)
        narration = np.append(0, np.maximum(0.5 - inside, 0).cumsum()) * _NARRATION_COST
        logits = (floored_log(edges, 1e-6) + narration)[gaps.clip(0)]
    else:
        keys, queries, insides = split_span_vectors(chances.span_vectors)
        number = SPAN_KINDS.index(kind)
        logits = (keys[gaps.clip(0)] @ queries[ends, number, :, None])[..., 0]
        logits = logits - insides[:, number].cumsum(dtype=np.float64)[gaps.clip(0)]
    logits = np.where((gaps >= 0) & (gaps < ends[:, None]), logits, -np.inf)
    logits -= logits.max(axis=1, keepdims=True)
    return logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))


def likeliest(spans: np.ndarray, log_odds: np.ndarray, least: float, taken: Iterable[Span] = ()) -> dict[Span, float]:
    """The best spans with their probabilities, in order. They overlap neither each other nor what is taken."""
    probabilities = 1 / (1 + np.exp(-log_odds.clip(-30, 30)))
    numbers = np.flatnonzero(probabilities >= least)
    if not len(numbers):
        return {}
    is_taken, chosen = np.zeros(spans.max(), dtype=bool), {}
    for start, end in taken:
        is_taken[start:end] = True
    for number in numbers[np.argsort(-log_odds[numbers], kind="stable")]:
        start, end = spans[number].tolist()
        if not is_taken[start:end].any():
            is_taken[start:end] = True
            chosen[start, end] = float(probabilities[number])
    return dict(sorted(chosen.items()))
