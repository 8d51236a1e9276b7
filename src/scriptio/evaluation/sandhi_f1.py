"""The script of the `sandhi_f1` metric, for `evaluate.load`."""

import datasets
import evaluate

# `evaluate` fetches only the files that this one imports.
from ..sanskrit.sandhi.pronouns import PRONOUNS_IN_IAST  # noqa: F401
from .word_scores import Conventions, word_scores

_INPUTS = """
Args:
    predictions: lines of split Sanskrit, in IAST or ISO 15919.
    references: the right words of each line, with spaces between them.
    accents: whether accents are scored. By default, if the references have them.
    lenient_finals: equate final s, r and ḥ; d and t; c, j and k; sa and saḥ. By default, for unaccented references.
    split_compounds: whether a hyphen divides words. By default, for unaccented references.
Returns:
    word_precision, word_recall, word_f1 and exact, in percent; with lenient finals also exact_strict.
"""


class SandhiF1(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return evaluate.MetricInfo(
            description="Word precision, recall and F1, and exact match, for Sanskrit with its sandhi undone.",
            citation="",
            inputs_description=_INPUTS,
            features=datasets.Features(predictions=datasets.Value("string"), references=datasets.Value("string")),
        )

    def _compute(self, predictions: list[str], references: list[str], **conventions: bool) -> dict[str, float]:
        return word_scores(predictions, references, Conventions.for_gold(references, **conventions))
