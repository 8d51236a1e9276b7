"""All that a language gives the writers: a document's sentences and units, its words' columns, and their headwords."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from .doc import Doc, Word

SURE_FROM = 0.7  # A word with less confidence is shown as doubtful.
WORD, PREFIX, SUFFIX = KINDS = ("word", "prefix", "suffix")


class Unit(NamedTuple):
    """What is written as one, and is a token in CoNLL-U. It holds a word, words that sandhi has joined, or none."""

    text: str
    start: int
    end: int
    words: Sequence[Word] = ()
    space_after: bool = False


class Headword(NamedTuple):
    """A word as a dictionary files it."""

    lemma: str
    pos: str
    key: tuple[str, ...]  # It is the same however the lemma is spelt.
    order: tuple[str, ...] = ()  # It sorts in the language's alphabetical order.
    initial: str = ""  # This is the letter under which it is filed.
    kind: str = WORD
    reading: str = ""
    base: str = ""  # This is a Japanese word's classical form where that is not the lemma, or a Sanskrit verb's root.
    link: str = ""

    @property
    def identity(self) -> tuple[object, ...]:
        """Words that have the same belong to one entry of the index."""
        return self.key, self.pos, self.kind

    @property
    def rank(self) -> tuple[object, ...]:
        return KINDS.index(self.kind), self.order, self.identity


class Rubied(NamedTuple):
    text: str
    ruby: str = ""
    style: str = ""  # It is "aside" for a note or markup, and may be "doubtful" or "unknown" for a word.


class Presentation:
    """For the reader and the index: words as a dictionary files them, and the text as a page shows it."""

    language: ClassVar[str] = "und"  # This is its code in HTML.
    fonts: ClassVar[Sequence[str]] = ()  # A page brings these of the package's fonts along.
    runs_on: ClassVar[bool] = False  # Its sentences follow each other on a line, and may be set vertically.
    dictionary: ClassVar[str] = ""  # This is the name of the one to which lemmas link.

    def headwords(self, words: Sequence[Word]) -> Iterable[Headword | None]:
        """For each of a sentence's words. A mark has none."""
        return (Headword(word.lemma, word.upos or "", (word.lemma,)) if word.lemma else None for word in words)

    def is_called(self, headword: Headword, lemma: str) -> bool:
        """Whether a user who types this lemma means the headword."""
        return lemma == headword.lemma

    def confidence(self, word: Word) -> float:
        """That its edges and its whole analysis are right."""
        return min(word.confidence, word.analyses[0].confidence) if word.analyses else word.confidence

    def doubt(self, word: Word) -> str:
        return "unknown" if word.get("known") is False else "doubtful" if self.confidence(word) < SURE_FROM else ""

    def running_text(self, doc: Doc, sentences: Sequence[Sequence[Unit]]) -> Iterator[list[Rubied]]:
        """For each sentence."""
        return ([Rubied(unit.text + " " * unit.space_after) for unit in units] for units in sentences)


@dataclass(frozen=True)
class Columns:
    sentences: Callable[[Any], Iterable[Sequence[Unit]]]  # It takes a document.
    is_one_sentence: bool  # A document is one line, which is named and shown as a whole.
    table: Mapping[str, Callable[[Word], str]]  # Each cell is under its heading. The first is the word itself.
    features: Callable[[Word], Mapping[str, str]]  # These go into CoNLL-U's FEATS.
    misc: Callable[[Word], Mapping[str, str]]  # These go into its MISC.
    presentation: Presentation = field(default_factory=Presentation)
