"""The script of the `analysis_f1` metric, for `evaluate.load`."""

import datasets
import evaluate

# `evaluate` fetches only the files that this one imports, and takes a comment after an import for a URL.
# ruff: noqa: F401
from ..sanskrit.sandhi.pronouns import PRONOUNS_IN_IAST
from .analysis_scores import Analysis, Tagset, analysis_scores
from .word_scores import percent

_INPUTS = """
Args:
    predictions: for each line, a list of its words, each as [lemma, UPOS, features as CoNLL-U writes them].
    references: the right words of each line, in the same form.
    one_past: count an imperfect and a participle without a tense as Tense=Past. By default, if the references do.
Returns:
    lemma_f1, analysis_f1, lemma_exact and analysis_exact, in percent. An analysis is a lemma with all its features.
"""
Lines = list[list[list[str]]]


class AnalysisF1(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        words = datasets.List(datasets.List(datasets.Value("string")))
        return evaluate.MetricInfo(
            description="F1 and exact match for the lemmas and grammar of Sanskrit words.",
            citation="",
            inputs_description=_INPUTS,
            features=datasets.Features(predictions=words, references=words),
        )

    def _compute(self, predictions: Lines, references: Lines, one_past: bool | None = None) -> dict[str, float]:
        ours, theirs = ([list(map(Analysis._make, words)) for words in side] for side in (predictions, references))
        return analysis_scores(ours, theirs, Tagset.for_gold(theirs) if one_past is None else Tagset(one_past))
