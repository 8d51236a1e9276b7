"""The paper's outputs, from each gap's probability of a boundary: F1, the PR curve and the errors."""

from collections import Counter
from typing import Any

import numpy as np
from sklearn.metrics import average_precision_score, precision_recall_curve

from ...evaluation.mark_scores import detection_scores
from .morphemes import Windows

RECALLS = np.linspace(0.01, 1, 100)
UNINFLECTED = "uninflected"
_COMMONEST = 10


def best_threshold(probabilities: np.ndarray, gold: np.ndarray) -> float:
    """The one with the highest F1, halfway between the last probability that it takes and the first that it doesn't."""
    precision, recall, thresholds = precision_recall_curve(gold, probabilities)
    best = int((precision * recall / (precision + recall).clip(min=1e-12))[:-1].argmax())
    return float(thresholds[max(best - 1, 0) : best + 1].mean())


def ranking_scores(probabilities: np.ndarray, gold: np.ndarray, threshold: float) -> dict[str, float]:
    pr_auc = round(float(average_precision_score(gold, probabilities)), 4)
    return detection_scores(probabilities >= threshold, gold) | {"pr_auc": pr_auc}


def _errors(windows: Windows, is_error: np.ndarray) -> dict[str, Any]:
    before = [windows.stream.words[position] for position in windows.gaps[is_error]]
    return {
        "count": len(before),
        "by_word": dict(Counter(word.surface for word in before).most_common(_COMMONEST)),
        "by_form": dict(Counter(word.form.partition("-")[0] or UNINFLECTED for word in before).most_common()),
    }


def outputs(probabilities: np.ndarray, test: Windows, threshold: float) -> dict[str, Any]:
    gold, found = test.gold, probabilities >= threshold
    precision, recall, _ = precision_recall_curve(gold, probabilities)
    return ranking_scores(probabilities, gold, threshold) | {
        "threshold": threshold,
        # The paper's own figure: it takes the threshold that suits the test data best.
        "best_f1": ranking_scores(probabilities, gold, best_threshold(probabilities, gold))["f1"],
        "gaps": len(gold),
        "boundaries": int(gold.sum()),
        "precision_by_recall": [round(float(precision[recall >= least].max()), 4) for least in RECALLS],
        "false_positives": _errors(test, found & ~gold),
        "false_negatives": _errors(test, gold & ~found),
    }
