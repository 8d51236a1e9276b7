"""Scores a sandhi model's lemmas and grammar."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..core.tokens import Grammar
from ..errors import ScriptioError
from ..formats.conllu_input import WORD_SEPARATOR
from ..loading import load_splitter
from ..sanskrit.grammar.features import written
from ..sanskrit.options import SplitOptions
from ..sanskrit.render.split import Split, Word
from .analysis_scores import Analysis, Tagset, accuracies, analysis_scores
from .confidence import calibration_error, errors_in_least_confident_tenth
from .findings import Error, Findings, Ranking
from .gold import GoldRow
from .word_errors import differences
from .word_scores import Conventions


class _Judged(NamedTuple):
    """A word that both sides have."""

    word: Word
    ours: Analysis
    theirs: Analysis
    row: GoldRow


def _analysis(grammar: Grammar) -> Analysis:
    return Analysis(grammar.lemma, grammar.upos, written(dict(grammar.features)))


def _judged(word: Word, gold: Analysis, row: GoldRow) -> _Judged:
    return _Judged(word, row.tagset.normal(_analysis(word.analyses[0])), row.tagset.normal(gold), row)


def _findings(judged: Sequence[_Judged]) -> Findings:
    if not judged:
        return Findings({}, [], {}, {})
    errors, is_right = [], []
    for word, ours, theirs, row in judged:
        is_right.append((ours.lemma, ours.features) == (theirs.lemma, theirs.features))
        if not is_right[-1]:
            kind = "features" if ours.lemma == theirs.lemma else "lemma"
            found, wanted = (f"{word.text}: {grammar.lemma} {grammar.features}".strip() for grammar in (ours, theirs))
            errors.append(Error(kind, found, wanted, row.id, " ".join(row.input.split())))
    ranking = Ranking(np.array([case.word.analyses[0].confidence for case in judged]), np.array(is_right), len(judged))
    scores = accuracies([word.ours for word in judged], [word.theirs for word in judged], Tagset())
    scores["analysis_calibration_error"] = calibration_error(ranking.probabilities, ranking.is_right)
    if errors:
        scores["analysis_errors_in_least_confident_tenth"] = errors_in_least_confident_tenth(*ranking[:2])
    return Findings(scores, errors, {"analyses": ranking}, {"analysed_words": len(judged)})


def _line_scores(rows: Sequence[GoldRow], results: Sequence[Split]) -> dict[str, float]:
    """Over the lines in which every word has its gold analysis."""
    whole = [(row, result) for row, result in zip(rows, results, strict=True) if row.analyses and all(row.analyses)]
    ours = [[row.tagset.normal(_analysis(word.analyses[0])) for word in result.words] for row, result in whole]
    theirs = [[row.tagset.normal(gold) for gold in row.analyses if gold] for row, _ in whole]
    return analysis_scores(ours, theirs, Tagset()) if whole else {}


def _rightly_split(row: GoldRow, result: Split, conventions: Conventions) -> Iterator[_Judged]:
    expected, found = conventions.words(row.gold), ["".join(conventions.words(word.text)) for word in result.words]
    if len(expected) == len(row.analyses):
        wrong = list(differences(found, expected))
        ours = [
            word for n, word in enumerate(result.words) if not any(span.start <= n < span.stop for span, _ in wrong)
        ]
        theirs = [
            gold for n, gold in enumerate(row.analyses) if not any(span.start <= n < span.stop for _, span in wrong)
        ]
        yield from (_judged(word, gold, row) for word, gold in zip(ours, theirs, strict=True) if gold)


def grammar_findings(rows: Sequence[GoldRow], results: Sequence[Split], conventions: Conventions) -> Findings:
    """For text that the model split: F1 over all words, and accuracies over those that it split rightly."""
    pairs = zip(rows, results, strict=True)
    findings = _findings([word for row, result in pairs for word in _rightly_split(row, result, conventions)])
    findings.scores.update(_line_scores(rows, results))
    return findings


def evaluate_analysis(
    rows: Sequence[GoldRow], words_given: bool, model: str, device: str, scheme: str | None
) -> Findings:
    """For gold that has only analyses, or whose inputs are words already."""
    splitter = load_splitter(model, SplitOptions(scheme, "iast", top_k=1, analyze=True), device)
    lines = [" ".join(row.input.splitlines()) for row in rows]
    if words_given:
        document = splitter.analyse_words(row.input.split(WORD_SEPARATOR) for row in rows)
    else:
        document = splitter.stream(lines)
    results = list(document.lines)
    if not any(result.words for result in results):
        raise ScriptioError("found no Sanskrit in the inputs")
    findings = _given_findings(rows, results) if words_given else Findings(_line_scores(rows, results), [], {}, {})
    findings.settings.update(model=document.chosen_model or model, lines=len(rows), one_past=rows[0].tagset.one_past)
    return findings


def _given_findings(rows: Sequence[GoldRow], results: Sequence[Split]) -> Findings:
    words = [
        (word, gold, row)
        for row, result in zip(rows, results, strict=True)
        for word in result.words
        if (gold := row.analyses[row.input.count(WORD_SEPARATOR, 0, word.start)])
    ]
    findings = _findings([_judged(*fields) for fields in words])
    if words and rows[0].tagset.one_past:
        as_written = accuracies(
            [_analysis(word.analyses[0]) for word, _, _ in words], [gold for _, gold, _ in words], Tagset()
        )
        findings.scores["features_accuracy_strict"] = as_written["features_accuracy"]
    return findings
