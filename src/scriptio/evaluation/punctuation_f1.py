"""The script of the `punctuation_f1` metric, for `evaluate.load`."""

import datasets
import evaluate

from .mark_scores import Gaps, compare, mark_scores

_INPUTS = """
Args:
    predictions: passages of Japanese with the marks 。、「」.
    references: the same passages with the right marks. A gap that holds ¦ is not scored.
    gaps: for PR-AUC, the `gaps` that the punctuation pipeline gives for each passage with `probabilities=True`.
Returns:
    For each of stop, comma, open and close that the references have: NAME_precision, NAME_recall and NAME_f1
    in percent, and with `gaps` NAME_pr_auc from 0 to 1.
"""


class PunctuationF1(evaluate.Metric):
    def _info(self) -> evaluate.MetricInfo:
        return evaluate.MetricInfo(
            description="F1 and PR-AUC for each punctuation mark in Japanese text.",
            citation="",
            inputs_description=_INPUTS,
            features=datasets.Features(predictions=datasets.Value("string"), references=datasets.Value("string")),
        )

    def _compute(
        self, predictions: list[str], references: list[str], gaps: list[Gaps | None] | None = None
    ) -> dict[str, float]:
        if gaps is not None and len(gaps) != len(references):
            raise ValueError(f"there are {len(references)} references, but gaps for {len(gaps)}")
        passages = zip(predictions, references, gaps or [None] * len(references), strict=True)
        return mark_scores([compare(*passage) for passage in passages])
