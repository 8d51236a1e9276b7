"""Streams of analysed words without their punctuation, and the windows that are cut from them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from ...corpora.corpus import SPLITS, Row, read_split
from ...corpora.japanese.rows import without_marks
from ...corpora.own.chj import Word, read_samples, starts_sentence
from ...errors import ScriptioError
from ...formats.text import read_text

FEATURES = ("surface", "pos", "conjugation", "form")
PADDING_ID, UNKNOWN_ID = 0, 1
_COLUMNS = ("品詞", "活用型", "活用形")
_STOPS = ("。", "．", "｡")
_SHARES = (0.63, 0.7)  # The paper trains on 70%, and a tenth of that is for validation.

Vocabularies = dict[str, list[str]]


class Morpheme(NamedTuple):
    surface: str
    pos: str
    conjugation: str
    form: str
    ends_sentence: bool


@dataclass(frozen=True)
class Stream:
    """Passages, one after the other."""

    words: list[Morpheme]
    passage_ends: list[int]

    @classmethod
    def of(cls, passages: Iterable[list[Morpheme]]) -> Self:
        filled = list(filter(None, passages))
        return cls([word for passage in filled for word in passage], list(accumulate(map(len, filled))))

    @property
    def boundaries(self) -> np.ndarray:
        return np.array([word.ends_sentence for word in self.words])

    def ids(self, vocabularies: Vocabularies) -> np.ndarray:
        """(words + 1, features). The last row is padding."""
        known = {name: {value: i for i, value in enumerate(vocabularies[name], UNKNOWN_ID + 1)} for name in FEATURES}
        rows = [[ids.get(getattr(word, name), UNKNOWN_ID) for name, ids in known.items()] for word in self.words]
        return np.array([*rows, [PADDING_ID] * len(FEATURES)])

    def within(self, positions: np.ndarray) -> np.ndarray:
        """The positions, with that of the padding for those outside the stream."""
        return np.where((positions >= 0) & (positions < len(self.words)), positions, len(self.words))


@dataclass(frozen=True)
class Windows:
    stream: Stream
    starts: np.ndarray
    size: int

    @property
    def positions(self) -> np.ndarray:
        """(windows, size)"""
        return self.stream.within(self.starts[:, None] + np.arange(self.size))

    @property
    def scored(self) -> np.ndarray:
        """(windows, size): the middle third. A passage's end is given away, so it is not scored."""
        edge, columns = _edge(self.size), np.arange(self.size)
        is_open = ~np.isin(self.positions + 1, [*self.stream.passage_ends, len(self.stream.words) + 1])
        return is_open & (columns >= edge) & (columns < self.size - edge)

    @property
    def gaps(self) -> np.ndarray:
        """For each scored gap, the position of the word before it."""
        return self.positions[self.scored]

    @property
    def gold(self) -> np.ndarray:
        return self.stream.boundaries[self.gaps]

    def vocabularies(self) -> Vocabularies:
        """Commonest first. What occurs only once counts as unknown, so that a model learns what to do with that."""
        words = [self.stream.words[i] for i in self.positions.ravel().tolist() if i < len(self.stream.words)]
        counts = {name: Counter(getattr(word, name) for word in words) for name in FEATURES}
        counts["characters"] = Counter(char for word in words for char in word.surface)
        return {name: [value for value, count in tally.most_common() if count > 1] for name, tally in counts.items()}


def _edge(size: int) -> int:
    return round(size / 3)


@dataclass(frozen=True)
class Data:
    """A stream for each split or, for a random split, the one stream as "all"."""

    streams: dict[str, Stream]

    @property
    def is_random(self) -> bool:
        return "all" in self.streams

    def windows(self, size: int) -> dict[str, Windows]:
        """By split. Windows of one word are simply the gaps."""
        if self.is_random:
            stream = self.streams["all"]
            starts = np.random.default_rng(0).permutation(np.arange(0, len(stream.words), size))
            parts = np.split(starts, [round(share * len(starts)) for share in _SHARES])
            return {split: Windows(stream, np.sort(part), size) for split, part in zip(SPLITS, parts, strict=True)}
        windows = {}
        for split, stream in self.streams.items():
            # Held-out windows overlap, so that every gap lies in one middle third whatever the size.
            edge = 0 if split == "train" else _edge(size)
            windows[split] = Windows(stream, np.arange(0, len(stream.words), size - 2 * edge) - edge, size)
        return windows


def _genji_passage(row: Row) -> list[Morpheme]:
    stops = set(accumulate(len(without_marks(part)) for part in row["gold"].split("。")[:-1]))
    surfaces = list(map(without_marks, row["surface"]))  # A numeral such as 五、六 is one word.
    is_last = [end in stops for end in accumulate(map(len, surfaces))]
    words = zip(surfaces, row["pos"], row["conjugation"], row["form"], is_last, strict=True)
    return list(map(Morpheme._make, words))


def genji_data(corpora: Path, is_random: bool = False) -> Data:
    passages = {split: list(map(_genji_passage, read_split(corpora, "genji", split))) for split in SPLITS}
    if is_random:
        return Data({"all": Stream.of(passage for of_split in passages.values() for passage in of_split)})
    return Data({split: Stream.of(of_split) for split, of_split in passages.items()})


def _exported_passage(words: Sequence[Word]) -> list[Morpheme]:
    """A boundary is a stop or a space, which the CHJ sets around poems. All marks are taken out."""
    has_stops = any(word["surface"] in _STOPS for word in words)
    passage: list[Morpheme] = []
    for word in words:
        surface, (pos, conjugation, form) = word["surface"], (word[name] for name in _COLUMNS)
        is_space = pos == "空白" or not surface.strip()
        if passage and (is_space or surface in _STOPS or (starts_sentence(word) and not has_stops)):
            passage[-1] = passage[-1]._replace(ends_sentence=True)
        if not (is_space or surface in _STOPS or pos.startswith(("補助記号-読点", "補助記号-句点", "補助記号-括弧"))):
            passage.append(Morpheme(surface, pos, conjugation, form, False))
    return passage


def _exported_passages(path: Path) -> Iterator[list[Morpheme]]:
    text = re.sub("\r\n?", "\n", read_text(path))
    return map(_exported_passage, read_samples(path, text, _COLUMNS).values())


def exported_data(paths: Sequence[Path]) -> Data:
    """A licence holder's tables of the CHJ, for the paper's random split."""
    stream = Stream.of(passage for path in paths for passage in _exported_passages(path))
    if not stream.boundaries.any():
        raise ScriptioError(f"found no sentence boundary in {', '.join(map(str, paths))}")
    return Data({"all": stream})
