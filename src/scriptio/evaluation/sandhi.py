"""Runs a sandhi model on gold lines."""

import re
from collections.abc import Sequence
from dataclasses import asdict

import numpy as np
from tqdm import tqdm

from ..errors import ScriptioError
from ..loading import load_splitter
from ..sanskrit.notation.schemes import ASCII_SCHEMES, scheme_named
from ..sanskrit.notation.scripts import as_devanagari
from ..sanskrit.options import SplitOptions
from ..sanskrit.render.split import Split
from ..sanskrit.render.transliteration import transliterate
from .analysis import grammar_findings
from .confidence import calibration_error, errors_in_least_confident_tenth
from .findings import Error, Findings, Ranking
from .gold import GoldRow
from .word_errors import differences, kind_of_error
from .word_scores import Conventions, percent, word_scores

_READINGS = 5
_CONTEXT_WORDS = 3


def _romanised(gold: str, scheme: str | None) -> str:
    if re.search("[\u0904-\u0939]", as_devanagari(gold)):
        return transliterate(gold, "iast", find=False)
    return transliterate(gold, "iast", scheme) if scheme in ASCII_SCHEMES and gold.isascii() else gold


def evaluate_sandhi(
    rows: Sequence[GoldRow],
    model: str = "auto",
    device: str = "auto",
    scheme: str | None = None,
    **given: bool | None,
) -> Findings:
    """`given` holds any of the fields of `Conventions`."""
    scheme = scheme and scheme_named(scheme)
    lines = [" ".join(row.input.splitlines()) for row in rows]
    rows = [row._replace(gold=_romanised(row.gold, scheme)) for row in rows]
    compounds = {True: "split", False: "join", None: None}[given.get("split_compounds")]
    has_grammar = any(any(row.analyses) for row in rows)
    options = SplitOptions(scheme, "iast", _READINGS, compounds, analyze=None if has_grammar else False)
    document = load_splitter(model, options, device).stream(lines)
    if given.get("split_compounds") is None:
        given["split_compounds"] = document.model.splits_compounds
    conventions = Conventions.for_gold([row.gold for row in rows], **given)
    done = list(tqdm(document.lines, total=len(rows), unit="line", disable=None, delay=2, leave=False))
    findings = sandhi_findings(rows, done, conventions)
    if has_grammar and document.model.has_tagger:
        findings = findings.with_others(grammar_findings(rows, done, conventions))
    findings.settings["model"] = document.chosen_model or model
    return findings


def sandhi_findings(rows: Sequence[GoldRow], results: Sequence[Split], conventions: Conventions) -> Findings:
    confidences: list[float] = []
    verdicts, errors = [], []
    expected_words = among_readings = 0
    for row, result in zip(rows, results, strict=True):
        expected = conventions.words(row.gold)
        found = [(text, word.confidence) for word in result.words for text in conventions.words(word.text)]
        predicted, right = [text for text, _ in found], np.ones(len(found), dtype=bool)
        for ours, theirs in differences(predicted, expected):
            right[ours] = False
            kind = kind_of_error(predicted[ours], expected[theirs], "".join(expected[theirs.stop :][:1]))
            context = expected[max(theirs.start - _CONTEXT_WORDS, 0) : theirs.stop + _CONTEXT_WORDS]
            errors.append(Error(kind, " ".join(predicted[ours]), " ".join(expected[theirs]), row.id, " ".join(context)))
        confidences += [confidence for _, confidence in found]
        verdicts.append(right)
        expected_words += len(expected)
        among_readings += any(conventions.words(reading.text) == expected for reading in result.readings[:_READINGS])
    if not confidences:
        raise ScriptioError("found no Sanskrit in the inputs")

    ranking = Ranking(np.array(confidences), np.concatenate(verdicts), expected_words)
    scores = word_scores([result.text for result in results], [row.gold for row in rows], conventions)
    scores[f"top_{_READINGS}"] = percent(among_readings, len(rows))
    scores["calibration_error"] = calibration_error(ranking.probabilities, ranking.is_right)
    if not ranking.is_right.all():
        scores["errors_in_least_confident_tenth"] = errors_in_least_confident_tenth(*ranking[:2])
    return Findings(scores, errors, {"words": ranking}, {"lines": len(rows), **asdict(conventions)})
