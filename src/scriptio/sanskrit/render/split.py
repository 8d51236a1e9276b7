"""The result of splitting a text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import prod
from typing import Any

from ...core.tokens import Grammar
from ..text.broken_words import line_count
from ..text.left import Left


@dataclass(slots=True)
class Alternative:
    """Other words for the words that lie from `start` to `end` in the source."""

    text: str
    start: int
    end: int
    probability: float
    replaces: tuple[int, int]  # the slice of the result's words that `words` would take the place of
    words: list["Word"]


@dataclass(slots=True)
class Word:
    """A word, or a member of a compound. Neighbours that share a fused vowel both have it in their span."""

    text: str
    start: int
    end: int
    confidence: float
    seam: bool = False  # whether the next word belongs to the same compound
    rule: str | None = None  # the sandhi rule that joins it to the next word; None at a pause or if there is none
    flagged: bool = False  # whether no rule joins it to the next word
    after: str = ""  # what follows it in the result's text
    alternatives: list[Alternative] = field(default_factory=list)
    sounds: str = ""  # its canonical form, which is the same in every notation
    analyses: Sequence[Grammar] = ()  # if they were asked for, the likeliest first

    @property
    def lemma(self) -> str | None:
        return self.analyses[0].lemma if self.analyses else None

    @property
    def upos(self) -> str | None:
        return self.analyses[0].upos if self.analyses else None

    @property
    def features(self) -> Mapping[str, str] | None:
        return self.analyses[0].features if self.analyses else None

    def to_dict(self) -> dict[str, Any]:
        analyses = [
            {"lemma": one.lemma, "upos": one.upos, "features": dict(one.features), "confidence": one.confidence}
            for one in self.analyses
        ]
        plain = {
            "text": self.text,
            "start": self.start,
            "end": self.end,
            "confidence": self.confidence,
            "seam": self.seam,
            "rule": self.rule,
            "flagged": self.flagged,
            "alternatives": [
                {"text": other.text, "start": other.start, "end": other.end, "probability": other.probability}
                for other in self.alternatives
            ],
        }
        if not analyses:
            return plain
        return plain | {name: analyses[0][name] for name in ("lemma", "upos", "features")} | {"analyses": analyses}


@dataclass(slots=True)
class Reading:
    text: str
    probability: float


@dataclass(slots=True)
class Split:
    source: str
    text: str
    words: list[Word] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)  # the likeliest texts, this one first
    before: str = ""  # what precedes the first word
    warnings: list[str] = field(default_factory=list)
    left: list[Left] = field(default_factory=list)  # the stretches of the source that are not Sanskrit

    def to_dict(self) -> dict[str, Any]:
        """Plain values, ready for JSON."""
        readings = [{"text": reading.text, "probability": reading.probability} for reading in self.readings]
        words = [word.to_dict() for word in self.words]
        return {
            "source": self.source,
            "text": self.text,
            "words": words,
            "readings": readings,
            "warnings": self.warnings,
            "left": [stretch._asdict() | {"text": self.source[stretch.start : stretch.end]} for stretch in self.left],
        }

    def __str__(self) -> str:
        return self.text


def numbered(lines: Iterable[Split]) -> Iterator[tuple[int, Split]]:
    """Each result with the number of its first line."""
    number = 1
    for line in lines:
        yield number, line
        number += line_count(line.source)


def one_text(lines: list[Split], breaks: list[str], top_k: int) -> Split:
    """The results for a text's lines as one, with offsets into the whole text."""
    for number, line in numbered(lines):
        line.warnings = [f"line {number}: {message}" for message in line.warnings]
    if len(lines) == 1:
        return lines[0]
    whole = Split("".join(line.source + end for line, end in zip(lines, breaks, strict=True)), "")
    texts = [line.text + end for line, end in zip(lines, breaks, strict=True)]
    offsets = accumulate((len(line.source + end) for line, end in zip(lines, breaks, strict=True)), initial=0)
    between: list[list[str]] = [[]]
    for line, end, offset in zip(lines, breaks, offsets, strict=False):
        _shift(line.words, offset, len(whole.words))
        between[-1].append(line.before)
        between += [[word.after] for word in line.words]
        between[-1].append(end)
        whole.words += line.words
        whole.warnings += line.warnings
        whole.left += [Left(start + offset, end + offset, reason) for start, end, reason in line.left]
    whole.text, whole.before = "".join(texts), "".join(between[0])
    for word, after in zip(whole.words, between[1:], strict=True):
        word.after = "".join(after)
    for alternative in _alternatives(whole.words):
        alternative.words[-1].after += "".join(between[alternative.replaces[1]][1:])

    # The other readings of a whole text each differ from the best in one line.
    best = prod(line.readings[0].probability for line in lines)
    others = [
        (reading.probability / max(line.readings[0].probability, 1e-4), number, reading.text)
        for number, line in enumerate(lines)
        for reading in line.readings[1:]
    ]
    bests = [line.readings[0].text + end for line, end in zip(lines, breaks, strict=True)]
    whole.readings = [Reading("".join(bests), round(best, 4))] + [
        Reading("".join([*bests[:number], text, breaks[number], *bests[number + 1 :]]), round(best * odds, 4))
        for odds, number, text in sorted(others, reverse=True)[: top_k - 1]
    ]
    return whole


def _alternatives(words: list[Word]) -> list[Alternative]:
    """Each once, although neighbours share them."""
    return list({id(alternative): alternative for word in words for alternative in word.alternatives}.values())


def _shift(words: list[Word], characters: int, places: int) -> None:
    alternatives = _alternatives(words)
    for word in (*words, *(word for alternative in alternatives for word in alternative.words)):
        word.start, word.end = word.start + characters, word.end + characters
    for alternative in alternatives:
        alternative.start, alternative.end = alternative.start + characters, alternative.end + characters
        alternative.replaces = (alternative.replaces[0] + places, alternative.replaces[1] + places)
