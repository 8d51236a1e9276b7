"""The paper's baseline: a random forest on the words around a gap."""

import time
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import average_precision_score
from sklearn.model_selection import ParameterGrid

from ..runs import Budget
from .morphemes import Vocabularies, Windows

GRID = {"max_features": ["sqrt", 0.3], "min_samples_leaf": [1, 5]}
TREES, TREES_IN_SHORT_SEARCH = 100, 10
_SEARCH_SHARE = 0.4  # The search for settings gets this share of a time budget.


@dataclass
class Forest:
    classifier: RandomForestClassifier
    vocabularies: Vocabularies
    size: int

    def features(self, windows: Windows) -> np.ndarray:
        """Half the words lie before the gap, and half after. A value is coded as its rank by frequency."""
        around = windows.stream.within(windows.gaps[:, None] + np.arange(self.size) + 1 - self.size // 2)
        return windows.stream.ids(self.vocabularies).astype(np.float32)[around].reshape(len(around), -1)

    def probabilities(self, windows: Windows) -> np.ndarray:
        return self.classifier.predict_proba(self.features(windows))[:, 1]


def _grow(classifier: Any, features: np.ndarray, gold: np.ndarray, trees: int, seconds: float) -> float:
    """Add trees until there are enough or the time is up, but leave at least one. Returns the seconds taken."""
    started, spent = time.process_time(), 0.0
    while (grown := len(getattr(classifier, "estimators_", ()))) < trees and (spent < seconds or not grown):
        classifier.set_params(n_estimators=min(grown + classifier.n_jobs, trees)).fit(features, gold)
        spent = (time.process_time() - started) / classifier.n_jobs
    return spent


def train_forest(gaps: dict[str, Windows], size: int, budget: Budget) -> tuple[Forest, dict[str, Any]]:
    """The forest with the grid's best PR-AUC on validation data, and what there is to report of its training."""
    grid, vocabularies, threads = ParameterGrid(GRID), gaps["train"].vocabularies(), torch.get_num_threads()
    classifiers = (RandomForestClassifier(warm_start=True, n_jobs=threads, random_state=budget.seed, **s) for s in grid)
    forests = [Forest(classifier, vocabularies, size) for classifier in classifiers]
    features, gold, validation = forests[0].features(gaps["train"]), gaps["train"].gold, gaps["validation"]
    seconds, trees = 60 * (budget.minutes or np.inf), TREES if budget.paper else TREES_IN_SHORT_SEARCH
    spent = sum(
        _grow(forest.classifier, features, gold, trees, _SEARCH_SHARE * seconds / len(grid)) for forest in forests
    )
    best = max(forests, key=lambda forest: average_precision_score(validation.gold, forest.probabilities(validation)))
    spent += _grow(best.classifier, features, gold, TREES, seconds - spent)
    chosen = {name: best.classifier.get_params()[name] for name in (*GRID, "n_estimators")}
    return best, {"chosen": chosen, "seconds": round(spent)}
