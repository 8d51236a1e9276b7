"""How far probabilities can be trusted."""

from typing import NamedTuple

import numpy as np

BINS = 10


class Bins(NamedTuple):
    """Those of ten bins of equal width that hold anything."""

    confidence: np.ndarray
    accuracy: np.ndarray
    size: np.ndarray


def reliability(confidences: np.ndarray, is_right: np.ndarray) -> Bins:
    bins = np.minimum((confidences * BINS).astype(int), BINS - 1)
    count = np.bincount(bins, minlength=BINS)
    filled = count > 0
    confidence, accuracy = (
        np.bincount(bins, values, BINS)[filled] / count[filled] for values in (confidences, is_right)
    )
    return Bins(confidence, accuracy, count[filled])


def calibration_error(confidences: np.ndarray, is_right: np.ndarray) -> float:
    bins = reliability(confidences, is_right)
    return round(float(np.average(abs(bins.confidence - bins.accuracy), weights=bins.size)), 4)


def errors_in_least_confident_tenth(confidences: np.ndarray, is_right: np.ndarray) -> float:
    """The percentage of all wrong words that someone meets who checks the least confident tenth."""
    checked = np.argsort(confidences, kind="stable")[: -(-len(confidences) // 10)]
    return round(100 * int((~is_right[checked]).sum()) / int((~is_right).sum()), 2)
