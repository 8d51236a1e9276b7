"""Measure what needs no test score: the svara marks, the rule table, and text that is already split."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import scriptio
from scriptio.corpora.corpus import Row, read_split
from scriptio.sanskrit.notation.devanagari import WORD, read_indian_word
from scriptio.sanskrit.notation.roman import word_sounds
from scriptio.sanskrit.notation.sounds import plain
from scriptio.sanskrit.sandhi.alignment import align
from scriptio.sanskrit.sandhi.junctions import outcomes
from scriptio.sanskrit.sandhi.rules import PAUSE
from scriptio.sanskrit.text.reading import read_line
from scriptio.training.sandhi.dcs import text_sounds


def percent(outcomes: Sequence[bool]) -> float:
    return round(100 * sum(outcomes) / len(outcomes), 2)


def sounds(text: str) -> str:
    return "".join(part.phrase.sounds for part in read_line(text).utterances).replace("cC", "C")


def marks(text: str) -> list[int]:
    return [mark for word in map(read_indian_word, WORD.findall(text)) if word for mark in word.marks]


def svara_figures(rows: Sequence[Row]) -> dict[str, float]:
    """The two editions against each other, on the lines whose letters agree."""
    pairs = [(row["text"], row["devanagari"]) for row in rows if row["devanagari"]]
    pairs = [(roman, marked) for roman, marked in pairs if plain(sounds(roman)) == plain(sounds(marked))]
    return {
        "lines whose letters agree": len(pairs),
        "svara marks read": percent([sounds(roman) == sounds(marked) for roman, marked in pairs]),
        "svara marks written": percent([marks(scriptio.transliterate(a, "devanagari")) == marks(b) for a, b in pairs]),
    }


def explained_junctions(row: Row) -> Iterator[bool]:
    """A pause is no rule. In a line that doesn't join whole, the sounds around each junction must occur in it."""
    text, words = text_sounds(row["text"]), [word_sounds(word) for word in row["words"]]
    if alignment := align(text, words):
        yield from (junction.rule != PAUSE.name for junction in alignment.junctions[:-1])
        return
    for first, second in pairwise(words):
        ways = [way for way in outcomes(first, second) if way.rule != PAUSE.name]
        ends = [(first[: len(first) - way.drop_left] + way.left, way.right + second[way.drop_right :]) for way in ways]
        yield any(left[-3:] + right[:3] in text for left, right in ends)


def unchanged(rows: Sequence[Row], model: str) -> float:
    texts = [" ".join(row["words"]).replace("-", " " if model == "classical" else "-") for row in rows]
    results = scriptio.split(texts, model, top_k=1)
    return percent([result.text == text for result, text in zip(results, texts, strict=True)])


def rule_figures(corpora: Path) -> dict[str, float]:
    train, validation, test = (read_split(corpora, "rigveda", split) for split in ("train", "validation", "test"))
    return svara_figures(train + validation + test) | {
        "junctions that the rules explain": percent([ok for row in train for ok in explained_junctions(row)]),
        "split Rigveda lines that stay": unchanged(test, "vedic"),
        "split DCS lines that stay": unchanged(read_split(corpora, "dcs", "validation")[::4], "classical"),
    }
