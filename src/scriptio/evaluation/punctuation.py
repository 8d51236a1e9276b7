"""Runs a punctuation model on gold passages."""

from collections.abc import Iterator, Sequence
from itertools import compress

import numpy as np

from ..api import punctuate
from ..errors import ScriptioError
from ..japanese.render.punctuated import Punctuated
from .findings import Error, Findings, Ranking
from .gold import GoldRow
from .mark_scores import MARKS, Comparison, compare, mark_scores, ranked_gaps

_WRITTEN_ORDER = ("close", "comma", "stop", "open")
_CONTEXT_LETTERS = 12
_CUE_LETTERS = 2  # Errors count as the same when they share so many letters beside the mark.


def evaluate_punctuation(
    rows: Sequence[GoldRow], model: str = "auto", device: str = "auto", threshold: float | None = None
) -> Findings:
    model = "heian" if model == "auto" else model
    results = punctuate([row.input for row in rows], model, device=device, threshold=threshold, probabilities=True)
    findings = punctuation_findings(rows, results)
    findings.settings.update({"model": model} | ({} if threshold is None else {"threshold": threshold}))
    return findings


def _errors(row: GoldRow, comparison: Comparison) -> Iterator[Error]:
    letters = comparison.letters
    for gap in np.flatnonzero((comparison.predicted != comparison.expected).any(axis=1)).tolist():
        ours, theirs = (list(compress(MARKS, table[gap])) for table in (comparison.predicted, comparison.expected))
        added = " and ".join(name for name in ours if name not in theirs)
        missed = " and ".join(name for name in theirs if name not in ours)
        kind = (
            f"{added} for {missed}" if added and missed else f"{added} added wrongly" if added else f"{missed} missed"
        )
        at = int(comparison.positions[gap])
        before, after = letters[max(at - _CONTEXT_LETTERS, 0) : at], letters[at : at + _CONTEXT_LETTERS]
        cue = ("", after[:_CUE_LETTERS]) if added + missed == "open" else (before[-_CUE_LETTERS:], "")
        predicted, expected = (
            "".join(MARKS[name] for name in _WRITTEN_ORDER if name in mark_names) for mark_names in (ours, theirs)
        )
        yield Error(kind, predicted.join(cue), expected.join(cue), row.id, before + expected + after)


def punctuation_findings(rows: Sequence[GoldRow], results: Sequence[Punctuated]) -> Findings:
    comparisons = [
        compare(result.text, row.gold, [gap._asdict() for gap in result.gaps or ()])
        for row, result in zip(rows, results, strict=True)
    ]
    if not any(comparison.expected.any() for comparison in comparisons):
        raise ScriptioError("there is nothing to score: the gold has marks only at the ends of its passages")
    errors = [error for pair in zip(rows, comparisons, strict=True) for error in _errors(*pair)]
    rankings = {
        name: Ranking(probabilities, is_there, int(is_there.sum()))
        for name, (probabilities, is_there) in ranked_gaps(comparisons).items()
    }
    return Findings(mark_scores(comparisons), errors, rankings, {"passages": len(rows)})
