"""Gathers the lemmas of documents. Of the text it keeps a number for each word, and a citation for each sentence."""

from array import array
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import merge
from itertools import pairwise
from typing import NamedTuple

from ...core.columns import SURE_FROM, Columns, Headword, Presentation, Unit
from ...core.doc import Doc, Word
from ...formats.references import Citation
from ..place import Place, sentences_of
from ..reader import form_of


class IndexEntry(NamedTuple):
    lemma: str
    pos: str
    kind: str  # It is "word", or for what is bound "prefix" or "suffix".
    reading: str
    base: str
    count: int  # type: ignore[assignment]
    forms: dict[str, int]  # The commonest is first.
    citations: list[str]  # There is one for each occurrence, in the order of the text.
    known: bool
    doubtful: int  # So many of the occurrences are.


@dataclass(slots=True)
class Entry:
    headword: Headword
    # For each form, its occurrences: twice the number of the spot, and one more if it is doubtful.
    forms: defaultdict[str, "array[int]"] = field(default_factory=lambda: defaultdict(lambda: array("I")))
    spellings: Counter[Headword] = field(default_factory=Counter)
    is_known: bool = False

    @property
    def count(self) -> int:
        return sum(map(len, self.forms.values()))

    @property
    def doubtful(self) -> int:
        return sum(occurrence % 2 for occurrences in self.forms.values() for occurrence in occurrences)

    def commonest_forms(self) -> list[tuple[str, "array[int]"]]:
        return sorted(self.forms.items(), key=lambda form: -len(form[1]))


class Found(NamedTuple):
    word: Word
    headword: Headword
    unit: int  # This is its unit's number in the sentence.


def found_in(units: Sequence[Unit], presentation: Presentation) -> Iterator[Found]:
    placed = [(word, number) for number, unit in enumerate(units) for word in unit.words]
    headwords = presentation.headwords([word for word, _ in placed])
    return (Found(word, headword, unit) for (word, unit), headword in zip(placed, headwords, strict=True) if headword)


def is_doubtful(word: Word, presentation: Presentation) -> bool:
    """Only the lemma and the part of speech count. A case that is open doesn't move a word to another entry."""
    best, *others = word.analyses
    alike = sum(other.confidence for other in others if (other.lemma, other.upos) == (best.lemma, best.upos))
    return presentation.confidence(word) * (1 + alike / max(best.confidence, 1e-9)) < SURE_FROM


class Spots:
    """Numbers the stretches of text that have one citation and lie in one sentence. Each takes about twenty bytes."""

    def __init__(self) -> None:
        self.sentences, self._ends, self._are_given = array("I"), array("I"), bytearray()
        self._refs = bytearray()  # They follow each other, in UTF-8.
        self._files: dict[str, int] = {}  # Each has its first spot.
        self._last: tuple[int, str] | None = None

    def __len__(self) -> int:
        return len(self.sentences)

    def number(self, file: str, citation: Citation, sentence: int) -> int:
        if self._last != (sentence, citation.ref):
            self._last = sentence, citation.ref
            self._files.setdefault(file, len(self))
            self._refs += citation.ref.encode()
            self._ends.append(len(self._refs))
            self._are_given.append(citation.is_given)
            self.sentences.append(sentence)
        return len(self) - 1

    def forget_from(self, spot: int) -> None:
        del self.sentences[spot:], self._ends[spot:], self._are_given[spot:]
        del self._refs[self._ends[-1] if spot else 0 :]
        self._files, self._last = {file: first for file, first in self._files.items() if first < spot}, None

    def _ref(self, spot: int) -> str:
        return self._refs[self._ends[spot - 1] if spot else 0 : self._ends[spot]].decode()

    def _files_to_name(self) -> set[str]:
        """Those with a citation that is a bare number or a page, or that another file has too."""
        owners, unclear = dict[str, str](), set[str]()
        for file, (first, end) in zip(self._files, pairwise([*self._files.values(), len(self)]), strict=True):
            for ref in map(self._ref, filter(self._are_given.__getitem__, range(first, end))):
                if not ref[0].isalpha() or ref.startswith(("p. ", "l. ")):
                    unclear.add(file)
                elif owners.setdefault(ref, file) != file:
                    unclear |= {file, owners[ref]}
        return unclear

    def citing(self) -> Callable[[int], str]:
        """What gives a spot's citation, after its file's name where that is needed."""
        files, firsts = list(self._files), list(self._files.values())
        named = self._files_to_name() if len(files) > 1 else set()

        def citation(spot: int) -> str:
            file = files[bisect_right(firsts, spot) - 1]
            return f"{file} {self._ref(spot)}" if file in named and self._are_given[spot] else self._ref(spot)

        return citation


class Gatherer:
    """What the index and the concordance share."""

    def __init__(self) -> None:
        self.spots, self.sentence_count = Spots(), 0

    def add(self, doc: Doc, place: Place, columns: Columns) -> str:
        """It has the form of a writer, and writes nothing."""
        if doc.has_words:
            sentences = [sentence.units for sentence in sentences_of(doc, place, columns)]
            self.add_sentences(doc, sentences, place, columns)
        return ""

    def add_sentences(self, doc: Doc, sentences: Sequence[Sequence[Unit]], place: Place, columns: Columns) -> None:
        raise NotImplementedError

    def forget_from(self, spot: int) -> None:
        """For a file that failed, so that no count is of half a text."""
        self.spots.forget_from(spot)

    def close(self) -> None:
        """Frees any temporary file."""

    def spot_of(self, word: Word, place: Place) -> int:
        return self.spots.number(place.name, place.citation(word.start), self.sentence_count)


class Index(Gatherer):
    def __init__(self) -> None:
        super().__init__()
        self._entries: dict[object, Entry] = {}

    def add_sentences(self, doc: Doc, sentences: Sequence[Sequence[Unit]], place: Place, columns: Columns) -> None:
        for units in sentences:
            for word, headword, _ in found_in(units, columns.presentation):
                key = headword.identity
                entry = self._entries.get(key) or self._entries.setdefault(key, Entry(headword))
                occurrence = 2 * self.spot_of(word, place) + is_doubtful(word, columns.presentation)
                entry.forms[form_of(word, columns)].append(occurrence)
                entry.is_known |= word.get("known") is not False
                # A headword may follow its occurrence's script or spelling, so the entry takes the commonest.
                entry.spellings[headword] += 1
                if entry.spellings[headword] > entry.spellings[entry.headword]:
                    entry.headword = headword
            self.sentence_count += 1

    def forget_from(self, spot: int) -> None:
        super().forget_from(spot)
        for key, entry in list(self._entries.items()):
            for form, occurrences in list(entry.forms.items()):
                while occurrences and occurrences[-1] >= 2 * spot:
                    occurrences.pop()
                if not occurrences:
                    del entry.forms[form]
            if not entry.forms:
                del self._entries[key]

    def entries(self) -> list[Entry]:
        """The words in alphabetical order, then the prefixes, then the suffixes."""
        return sorted(self._entries.values(), key=lambda entry: entry.headword.rank)

    def records(self) -> list[IndexEntry]:
        refs = list(map(self.spots.citing(), range(len(self.spots))))
        return [_record(entry, refs) for entry in self.entries()]


def in_order(entry: Entry) -> Iterable[int]:
    return merge(*entry.forms.values())


def _record(entry: Entry, refs: Sequence[str]) -> IndexEntry:
    word, forms = entry.headword, {form: len(occurrences) for form, occurrences in entry.commonest_forms()}
    citations = [refs[occurrence // 2] for occurrence in in_order(entry)]
    return IndexEntry(
        word.lemma,
        word.pos,
        word.kind,
        word.reading,
        word.base,
        entry.count,
        forms,
        citations,
        entry.is_known,
        entry.doubtful,
    )
