"""The paper's metric beside ours, and how far a figure depends on which lines were drawn."""

from collections.abc import Sequence

import numpy as np

from ...corpora.sanskrit.pada_notation import in_iast, without_signs
from ...evaluation.word_scores import Conventions, percent, word_scores
from .ngram_text import to_tokens

RESAMPLES = 2000
_CONVENTIONS = Conventions(accents=True, lenient_finals=False, split_compounds=False)


def paper_scores(predictions: Sequence[str], golds: Sequence[str], n: int | None) -> dict[str, float]:
    """A line's distinct right tokens over its number of tokens, averaged over lines; F1 is of the two averages."""
    shares = []
    for lines in zip(predictions, golds, strict=True):
        ours, theirs = (to_tokens(without_signs(line), n) for line in lines)
        shared = len(set(ours) & set(theirs))
        shares.append((shared / max(len(ours), 1), shared / max(len(theirs), 1)))
    precision, recall = np.mean(shares, axis=0).tolist()
    f1 = 2 * precision * recall / (precision + recall) if precision else 0.0
    return {"precision": round(precision, 4), "recall": round(recall, 4), "f1": round(f1, 4)}


def exact_lines(predictions: Sequence[str], golds: Sequence[str]) -> np.ndarray:
    """For each line, whether it is right to the letter, editors' signs aside."""
    return np.array([without_signs(a) == without_signs(b) for a, b in zip(predictions, golds, strict=True)])


def line_scores(predictions: Sequence[str], golds: Sequence[str]) -> dict[str, float]:
    """Our word F1, and exact lines, as percentages."""
    words = word_scores(list(map(in_iast, predictions)), list(map(in_iast, golds)), _CONVENTIONS)
    return {"word_f1": words["word_f1"], "exact": percent(int(exact_lines(predictions, golds).sum()), len(golds))}


def bootstrap_interval(values: np.ndarray) -> list[float]:
    """The 95% interval of the values' mean, in percent. For two systems, give their differences line by line."""
    random = np.random.default_rng(0)
    means = [random.choice(values, len(values)).mean() for _ in range(RESAMPLES)]
    return (100 * np.percentile(means, [2.5, 97.5])).round(2).tolist()
