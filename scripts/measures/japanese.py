"""The figures of a Japanese model, on the test splits."""

import json
from itertools import accumulate, pairwise
from pathlib import Path

from scriptio.corpora.corpus import read_split
from scriptio.evaluation.gold import GoldRow
from scriptio.evaluation.japanese_scores import (
    dakuten_scores,
    pair_scores,
    poem_edge_f1,
    reading_accuracy,
    school_verb_accuracy,
    word_scores,
)
from scriptio.evaluation.mark_scores import scores_of_counts
from scriptio.evaluation.punctuation import punctuation_findings
from scriptio.japanese.punctuator import Punctuator
from scriptio.loading import load_punctuator

CORPORA = ("genji", "genji-raw", "ise", "ise-raw", "tosa", "torahiro", "ryoma", "aozora")
WITH_TAGGED_POEMS = ("genji", "genji-raw", "ise", "ise-raw", "tosa")
WITH_BRACKETS = ("genji", "genji-raw", "ise", "ise-raw", "tosa")
WITH_DAKUTEN = ("genji", "ise", "tosa", "torahiro", "ryoma", "aozora")


def _unseen_words(path: Path, punctuator: Punctuator) -> dict[str, float]:
    """Each line has `input`, and as `gold` each word's text, part of speech and dictionary form."""
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    found, wanted, confidences = set(), set(), {}
    for number, (row, result) in enumerate(
        zip(rows, punctuator.punctuate([row["input"] for row in rows], analyze=True), strict=True)
    ):
        spans = pairwise(accumulate((len(text) for text, *_ in row["gold"]), initial=0))
        wanted |= {((number, *span), pos, base) for span, (_, pos, base) in zip(spans, row["gold"], strict=True)}
        found |= {((number, *word.span), word.xpos, word.base) for word in result.words}
        confidences |= {(number, *word.span): word.confidence for word in result.words}
    scores = {}
    for width, name in enumerate(("word_f1", "pos_f1", "base_f1"), start=1):
        ours, theirs = ({word[:width] for word in words} for words in (found, wanted))
        scores[name] = scores_of_counts(len(ours & theirs), len(ours), len(theirs))["f1"]
    sure = {span for span, confidence in confidences.items() if confidence > 0.9}
    return scores | {"sure_but_miscut": round(100 * len(sure - {span for span, *_ in wanted}) / len(sure), 2)}


def japanese_figures(model: str, corpora: Path, test_files: Path | None = None) -> dict[str, dict[str, float]]:
    punctuator, figures = load_punctuator(model), {}
    for name in CORPORA:
        rows = read_split(corpora, name, "test")
        has_words = "pos" in rows[0] and punctuator.model.can_analyze
        results = punctuator.punctuate([row["input"] for row in rows], probabilities=True, analyze=has_words)
        scores = punctuation_findings([GoldRow(row["id"], row["input"], row["gold"]) for row in rows], results).scores
        if name in WITH_TAGGED_POEMS:
            scores["poem_edge_f1"] = poem_edge_f1(rows, results)
        if name in WITH_DAKUTEN:
            scores |= dakuten_scores(rows, punctuator)
        if has_words:
            scores |= word_scores(rows, results)
        if has_words and "pronunciation" in rows[0]:
            scores["reading_accuracy"] = reading_accuracy(rows, results)
        figures[name] = scores | (pair_scores(rows, results) if name in WITH_BRACKETS else {})
    figures["kokinshu"] = {"school_verbs": school_verb_accuracy(read_split(corpora, "kokinshu", "test"), punctuator)}
    if test_files:
        figures["meiroku-words"] = _unseen_words(test_files / "meiroku-words.jsonl", punctuator)
    return figures
