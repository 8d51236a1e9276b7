"""The figures of a Japanese model, on the test splits."""

from pathlib import Path

from scriptio.corpora.corpus import read_split
from scriptio.evaluation.gold import GoldRow
from scriptio.evaluation.japanese_scores import dakuten_scores, poem_edge_f1, word_scores
from scriptio.evaluation.punctuation import punctuation_findings
from scriptio.loading import load_punctuator

CORPORA = ("genji", "genji-raw", "ise", "ise-raw", "tosa", "torahiro", "ryoma", "aozora")
WITH_TAGGED_POEMS = ("genji", "genji-raw", "ise", "ise-raw", "tosa")
WITH_DAKUTEN = ("genji", "ise", "tosa", "torahiro", "ryoma", "aozora")


def japanese_figures(model: str, corpora: Path) -> dict[str, dict[str, float]]:
    punctuator, figures = load_punctuator(model), {}
    for name in CORPORA:
        rows = read_split(corpora, name, "test")
        has_words = "pos" in rows[0] and bool(punctuator.model.settings.get("tagset"))
        results = punctuator.punctuate([row["input"] for row in rows], probabilities=True, analyze=has_words)
        scores = punctuation_findings([GoldRow(row["id"], row["input"], row["gold"]) for row in rows], results).scores
        if name in WITH_TAGGED_POEMS:
            scores["poem_edge_f1"] = poem_edge_f1(rows, results)
        if name in WITH_DAKUTEN:
            scores |= dakuten_scores(rows, punctuator)
        if has_words:
            scores |= word_scores(rows, results)
        figures[name] = scores
    return figures
