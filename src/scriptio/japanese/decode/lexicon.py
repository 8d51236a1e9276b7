"""The words of the training text in all their spellings, with the analyses that each had there."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate, groupby
from typing import NamedTuple, Self

import numpy as np

from .stems import paradigm, stem_length
from .tagset import Tagset, lemma_class


class Entry(NamedTuple):
    spelling: str  # in plain letters
    lemma: str
    pos: int  # this and the next two are numbers in the tagset's lists
    conjugation: int
    form: int


class Lexicon:
    """Entries are numbered in the order of their spellings, and each column is an array or a list."""

    def __init__(self, table: str, tagset: Tagset) -> None:
        """Each line of `table` is an entry and its count, with tabs between."""
        self._table, self.tagset = table, tagset
        cells, width = table.split(), len(Entry._fields) + 1
        self.spellings, self.lemmas, *numbers = (cells[column::width] for column in range(width))
        pos, self.conjugation, form, self.counts = (np.array(own, dtype=np.int64) for own in numbers)
        self.tags = np.stack([pos, self.conjugation, form], axis=1)
        classes = {lemma: lemma_class(lemma) for lemma in set(self.lemmas)}
        self.lemma_classes = np.array([classes[lemma] for lemma in self.lemmas], dtype=np.int64)
        sizes = {spelling: len(list(same)) for spelling, same in groupby(self.spellings)}
        ends = accumulate(sizes.values())
        self.entries = {
            spelling: range(end - size, end) for (spelling, size), end in zip(sizes.items(), ends, strict=True)
        }

    @classmethod
    def of(cls, counts: Mapping[Entry, int], tagset: Tagset) -> Self:
        return cls("".join("\t".join(map(str, [*entry, counts[entry]])) + "\n" for entry in sorted(counts)), tagset)

    @classmethod
    def unpacked(cls, packed: bytes, tagset: Tagset) -> Self:
        return cls(zlib.decompress(packed).decode(), tagset)

    def packed(self) -> bytes:
        return zlib.compress(self._table.encode(), level=9)

    @cached_property
    def distinct_tags(self) -> np.ndarray:
        """The parts of speech, conjugations and forms that go together."""
        return np.array(sorted(set(map(tuple, self.tags.tolist()))))

    @cached_property
    def _lemmas_of_stems(self) -> dict[tuple[str, int], Counter[str]]:
        lemmas: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
        inflects = np.array([paradigm(name) is not None for name in self.tagset.conjugations])
        for entry in np.flatnonzero(inflects[self.conjugation]).tolist():
            spelling, conjugation = self.spellings[entry], int(self.conjugation[entry])
            stem = spelling[: stem_length(spelling, self.tagset.conjugations[conjugation])]
            lemmas[stem, conjugation][self.lemmas[entry]] += int(self.counts[entry])
        return lemmas

    def lemma_of(self, spelling: str, conjugation: int) -> str | None:
        """For an analysis that has no entry: the lemma of the same word with another tag, or of another form."""
        same = [entry for entry in self.entries.get(spelling, ()) if self.conjugation[entry] == conjugation]
        if same:
            return self.lemmas[max(same, key=self.counts.__getitem__)]
        name = self.tagset.conjugations[conjugation]
        lemmas = paradigm(name) and self._lemmas_of_stems.get((spelling[: stem_length(spelling, name)], conjugation))
        return lemmas.most_common(1)[0][0] if lemmas else None
