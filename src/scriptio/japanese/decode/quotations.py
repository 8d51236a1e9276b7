"""The spans that may be speech or thought, with what the scorer is to know of them."""

import numpy as np

from .spans import NO_CANDIDATES, Candidates, floored_log, likely_closes, log_pointers, means_between
from .windows import Probabilities

_FAINT = 0.03
_CLOSE_SPACING, _MOST_OPENINGS = 30, 5
_LONGEST = 600  # The tagger sees too little of a quotation with more letters.


def _logit(probabilities: np.ndarray) -> np.ndarray:
    return floored_log(probabilities) - floored_log(1 - probabilities, 0.01)


def _highest_between(values: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    highest = np.maximum.reduceat(np.append(values, 0), np.stack([starts, ends], axis=1).ravel())[::2]
    return np.where(starts < ends, highest, 0)


def quotation_candidates(
    chances: Probabilities, may_open: np.ndarray, may_close: np.ndarray, is_barred: np.ndarray, is_decided: np.ndarray
) -> Candidates:
    """The arrays have a value for each gap. A span holds no barred gap, and a decided bracket is always tried."""
    closes = likely_closes(may_close * (chances.close + is_decided), _FAINT, _CLOSE_SPACING)
    if not len(closes):
        return NO_CANDIDATES
    reach = min(_LONGEST, int(closes[-1]))
    pointers, gaps = log_pointers(chances, "quotation", closes, reach), (closes[:, None] - np.arange(reach + 1)).clip(0)
    barred_so_far = np.append(0, is_barred.cumsum())
    is_possible = may_open[gaps] & (barred_so_far[closes, None] == barred_so_far[gaps + 1]) & (pointers > -np.inf)
    is_likely = (pointers > np.log(_FAINT)) | (chances.open[gaps] > 0.3) & (pointers > np.log(_FAINT**2))
    is_likely &= pointers >= np.sort(pointers, axis=1)[:, -min(_MOST_OPENINGS, reach), None]
    is_likely &= is_likely.cumsum(axis=1) <= _MOST_OPENINGS
    is_likely[np.arange(len(closes)), np.where(is_possible, pointers, -np.inf).argmax(axis=1)] |= is_decided[closes]
    rows, sizes = np.nonzero(is_possible & (is_likely | is_decided[gaps]))
    starts, ends = closes[rows] - sizes, closes[rows]
    if not len(starts):
        return NO_CANDIDATES
    return Candidates.of(
        starts,
        ends,
        quotation=1,
        close=_logit(chances.close[ends]),
        both_edges=_logit(chances.close[ends] * chances.open[starts]),
        close_and_pointer=_logit(chances.close[ends] * np.exp(pointers[rows, sizes])),
        pointer=pointers[rows, sizes].clip(-10),
        quoted=_logit(means_between(chances.quoted, starts, ends)),
        inner_close=floored_log(1 - _highest_between(chances.close, starts + 1, ends), 0.01),
        inner_open=floored_log(1 - _highest_between(chances.open, starts + 1, ends), 0.01),
        length=np.log(sizes / 20),
    )
