"""The script of the `sandhi_f1` metric, for `evaluate.load`."""

from itertools import product

import datasets
import evaluate

# `evaluate` fetches only the files that this one imports, and takes a comment after an import for a URL.
# ruff: noqa: F401
from ..sanskrit.sandhi.pronouns import PRONOUNS_IN_IAST
from .word_scores import Conventions, word_scores

Line = str | list[str]
_INPUTS = """
Args:
    predictions: lines of split Sanskrit, in IAST or ISO 15919.
    references: the right words of each line, with spaces between them or as a list, as in a corpus's `words`.
    accents: whether accents are scored. By default, if the references have them.
    lenient_finals: equate final s, r and ḥ; d and t; c, j and k; sa and saḥ. By default, for unaccented references.
    split_compounds: whether a hyphen divides words. By default, for unaccented references.
Returns:
    word_precision, word_recall, word_f1 and exact, in percent; with lenient finals also exact_strict.
"""


class SandhiF1(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        text, words = datasets.Value("string"), datasets.List(datasets.Value("string"))
        return evaluate.MetricInfo(
            description="Word precision, recall and F1, and exact match, for Sanskrit with its sandhi undone.",
            citation="",
            inputs_description=_INPUTS,
            features=[datasets.Features(predictions=a, references=b) for a, b in product((text, words), repeat=2)],
        )

    def _compute(self, predictions: list[Line], references: list[Line], **conventions: bool) -> dict[str, float]:
        ours, theirs = (
            [line if isinstance(line, str) else " ".join(line) for line in side] for side in (predictions, references)
        )
        return word_scores(ours, theirs, Conventions.for_gold(theirs, **conventions))
