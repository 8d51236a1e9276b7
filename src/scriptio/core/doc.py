"""The document that every stage after Decide works on, in both languages.

A `Doc` holds columns and not objects. Its words are a list of texts, a list of starts, and so on, and a `Word` is a
view of one place in all those lists. An annotator adds a column, and every word then has an attribute of that name:

    doc.word_layers["length"] = [len(text) for text in doc.word_layers["text"]]
    doc.words[0].length
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple, Self

from .decisions import Decision, Focus
from .edits import Edit, apply_edits
from .lazy import lazy_property
from .tokens import Grammar

_OFFSETS = frozenset({"start", "end", "offset", "open_offset"})  # These fields of any record point into the source.


class Left(NamedTuple):
    """A stretch of the source that was not analysed, and stays as it was typed."""

    start: int
    end: int
    reason: str


class Mark(NamedTuple):
    """A punctuation mark that was added before the source's character at `offset`."""

    offset: int
    mark: str
    probability: float


class Layers(dict[str, Any]):
    """Annotation by name. A layer that is given as a `functools.partial` is made when it is first asked for."""

    def __getitem__(self, name: str) -> Any:
        layer = super().__getitem__(name)
        if isinstance(layer, partial):
            layer = self[name] = layer()
        return layer

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, Any]]]:
        return type(self), ({name: self[name] for name in self},)


def word_layers(
    texts: Sequence[str], forms: Sequence[str], starts: Sequence[int], ends: Sequence[int], confidences: Sequence[float]
) -> Layers:
    """The layers that all words have. A word's `text` is as the result spells it, and its `form` is canonical."""
    return Layers(text=texts, form=forms, start=starts, end=ends, confidence=confidences)


class Word:
    """A word, or a member of a compound. It has an attribute for each layer of its document's words."""

    __slots__ = ("_layers", "_number")
    text: str
    form: str
    start: int
    end: int
    confidence: float

    def __init__(self, layers: Layers, number: int) -> None:
        self._layers, self._number = layers, number

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._layers:
            raise AttributeError(f"these words have no {name!r}")
        return self._layers[name][self._number]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._layers]

    def get(self, name: str, default: Any = None) -> Any:
        """The word's value in a layer that its document may lack."""
        return self._layers[name][self._number] if name in self._layers else default

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end

    @property
    def analyses(self) -> Sequence[Grammar]:
        """The likeliest first. There are none unless they were asked for."""
        return self.get("analyses", ())

    @property
    def lemma(self) -> str | None:
        return self.analyses[0].lemma if self.analyses else None

    @property
    def upos(self) -> str | None:
        return self.analyses[0].upos if self.analyses else None

    @property
    def xpos(self) -> str | None:
        return self.analyses[0].xpos if self.analyses else None

    @property
    def features(self) -> Mapping[str, str] | None:
        return self.analyses[0].features if self.analyses else None

    def moved(self, distance: int) -> "Word":
        return Word(Layers({name: [_moved_value(name, self.get(name), distance)] for name in self._layers}), 0)

    def to_dict(self) -> dict[str, Any]:
        """Plain values, ready for JSON. The best analysis stands among the word's own fields too."""
        record = {name: _plain(self._layers[name][self._number]) for name in self._layers if name != "form"}
        if analyses := record.pop("analyses", None):
            record |= {name: value for name, value in analyses[0].items() if name != "confidence"}
            record["analyses"] = analyses
        return record

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Word) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.text, self.start, self.end))

    def __repr__(self) -> str:
        lemma = f", lemma={self.lemma!r}" if self.analyses else ""
        return f"Word(text={self.text!r}, start={self.start}, end={self.end}, confidence={self.confidence}{lemma})"


def words_of(layers: Layers) -> list[Word]:
    return [Word(layers, number) for number in range(len(layers.get("text", ())))]


@dataclass(eq=False, repr=False)
class Doc:
    """A text and all that is known of it. Offsets count the characters of `source`."""

    source: str
    edits: list[Edit] = field(default_factory=list)  # These turn the source into the result.
    word_layers: Layers = field(default_factory=Layers)  # Each has a value for every word.
    layers: Layers = field(default_factory=Layers)  # Each is a list of records, such as marks or poems.
    left: list[Left] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)  # These are the user's decisions that the result obeys.
    warnings: list[str] = field(default_factory=list)  # Each says what could not be done in full.
    notices: list[str] = field(default_factory=list)  # Each says what was left undone on purpose.
    ref: str | None = None  # This is the text's citation.
    evidence: Any = None  # The Decide stage leaves here what annotators need. It is dropped after the last of them.
    # Under a review, this gives the same line or passage with other decisions, and reworks nothing else.
    redo: Callable[[Sequence[Decision], Focus], Self] | None = None
    parts: Sequence[Self] = ()  # Under a review, these are the documents of which it was joined.

    @lazy_property
    def text(self) -> str:
        return apply_edits(self.source, self.edits)

    @lazy_property
    def _words(self) -> list[Word]:
        return words_of(self.word_layers)

    @property
    def words(self) -> list[Word]:
        return self._words

    @property
    def has_words(self) -> bool:
        return bool(self.word_layers.get("text"))

    @property
    def marks(self) -> list[Mark]:
        """In the order in which they are written."""
        return self.layers.get("marks", [])

    def certainties(self) -> dict[Edit, float]:
        """The edits that have a probability of their own, as a mark has. Any other is part of how words are read."""
        return {}

    @classmethod
    def joined(cls, parts: Iterable[Self], separators: Iterable[str] = ()) -> Self:
        """Consecutive documents as one. Each of the `separators` follows its part in the source."""
        docs, after = list(parts), iter(separators)
        sources = [doc.source + next(after, "") for doc in docs]
        if len(docs) == 1 and sources[0] == docs[0].source:
            return docs[0]
        placed = list(zip(docs, accumulate(map(len, sources), initial=0), strict=False))
        whole = cls("".join(sources), parts=docs if any(doc.redo for doc in docs) else ())
        for doc, offset in placed:
            whole.edits += _moved(doc.edits, offset)
            whole.left += _moved(doc.left, offset)
            whole.decisions += _moved(doc.decisions, offset)
            whole.warnings += doc.warnings
            whole.notices += [notice for notice in doc.notices if notice not in whole.notices]
        whole.layers = _concatenated([(doc.layers, offset) for doc, offset in placed])
        whole.word_layers = _concatenated([(doc.word_layers, offset) for doc, offset in placed])
        return whole

    def to_dict(self) -> dict[str, Any]:
        """Plain values, ready for JSON."""
        record: dict[str, Any] = {"ref": self.ref} if self.ref else {}
        record |= {"source": self.source, "text": self.text}
        if self.word_layers:
            record["words"] = [word.to_dict() for word in words_of(self.word_layers)]
        record |= {name: _plain(self.layers[name]) for name in self.layers}
        left = [stretch._asdict() | {"text": self.source[stretch.start : stretch.end]} for stretch in self.left]
        return record | {"warnings": self.warnings, "left": left}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Doc) and self.to_dict() == other.to_dict()

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"{type(self).__name__}(source={self.source!r}, text={self.text!r})"


# An annotator takes documents, the loaded model and the job's options, and gives the documents back with a layer more.
Annotator = Callable[[list[Any], Any, Any], list[Any]]


def annotated(docs: list[Any], annotators: Iterable[Annotator], model: object, options: object) -> list[Any]:
    for annotator in annotators:
        docs = annotator(docs, model, options)
    for doc in docs:
        doc.evidence = None
    return docs


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if hasattr(value, "_asdict"):
        return value._asdict()
    return dict(value) if isinstance(value, Mapping) else list(map(_plain, value))


def _moved_value(name: str, value: Any, distance: int) -> Any:
    return value + distance if name in _OFFSETS else _moved(value, distance)


def _moved(value: Any, distance: int) -> Any:
    """The value with every offset in it so much further on."""
    if isinstance(value, list):
        return [_moved(item, distance) for item in value]
    if isinstance(value, Word):
        return value.moved(distance)
    if _OFFSETS.isdisjoint(getattr(value, "_fields", ())):
        return value
    return value._make(_moved_value(name, item, distance) for name, item in zip(value._fields, value, strict=True))


def _concatenated(parts: Sequence[tuple[Layers, int]]) -> Layers:
    """Each part is some layers, and the offset of their document."""

    def layer(name: str) -> list[Any]:
        return [_moved_value(name, value, offset) for layers, offset in parts for value in layers.get(name, ())]

    return Layers({name: partial(layer, name) for layers, _ in parts for name in layers})
