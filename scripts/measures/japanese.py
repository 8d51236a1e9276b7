"""The figures of a Japanese model, on the test splits."""

from pathlib import Path

import numpy as np

import scriptio
from scriptio.corpora.corpus import Row, read_split
from scriptio.evaluation.gold import GoldRow
from scriptio.evaluation.punctuation import punctuation_findings
from scriptio.japanese.render.punctuated import Punctuated
from scriptio.japanese.text.letters import DEVOICE

CORPORA = ("genji", "genji-raw", "ise", "ise-raw", "tosa", "aozora")


def f1(found: set[object], wanted: set[object]) -> float:
    return round(200 * len(found & wanted) / (len(found) + len(wanted)), 2)


def poem_edge_f1(rows: list[Row], results: list[Punctuated]) -> float:
    """Starts and ends count separately, and must be exact."""
    found: set[object] = set()
    wanted: set[object] = set()
    for row, result in zip(rows, results, strict=True):
        letters_before = np.append(0, np.cumsum([not char.isspace() for char in row["input"]]))
        for edges, poems in ((found, result.poems), (wanted, row["poems"])):
            edges.update((row["id"], side, letters_before[poem[side]]) for poem in poems for side in (0, 1))
    return f1(found, wanted)


def dakuten_f1(rows: list[Row], model: str) -> float:
    texts = [row["input"] for row in rows]
    bare = [text.translate(DEVOICE) for text in texts]
    results = scriptio.punctuate(bare, model, marks=[], dakuten=True)

    def voiced(versions: list[str]) -> set[object]:
        pairs = enumerate(zip("".join(bare), "".join(versions), strict=True))
        return {(offset, letter) for offset, (plain, letter) in pairs if plain != letter}

    return f1(voiced([result.text for result in results]), voiced(texts))


def japanese_figures(model: str, corpora: Path) -> dict[str, dict[str, float]]:
    figures = {}
    for name in CORPORA:
        rows = read_split(corpora, name, "test")
        results = scriptio.punctuate([row["input"] for row in rows], model, probabilities=True)
        scores = punctuation_findings([GoldRow(row["id"], row["input"], row["gold"]) for row in rows], results).scores
        # Aozora does not tag its poems.
        if name != "aozora":
            scores["poem_edge_f1"] = poem_edge_f1(rows, results)
        if name in ("genji", "ise", "tosa"):
            scores["dakuten_f1"] = dakuten_f1(rows, model)
        figures[name] = scores
    return figures
