"""A line of Sanskrit or a passage of Japanese under review: its places, and what the user can choose at each.

A part holds no decisions. It is given them with each question, and has the search run around them again.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ..core.columns import Columns
from ..core.decisions import Correction, Focus, PickedAnalysis
from ..core.doc import Doc, Word
from ..core.tokens import Grammar
from ..errors import ScriptioError
from .requests import Analysis, Decision, Kind, Selection, Settings, key_of

Decisions = tuple[Decision, ...]
KEEP = "keep"  # This is the id of the choice that accepts a place as it stands.
_LONGEST_WHOLE = 1500  # In a longer part, only the words near the selection are worked on again.
_FOCUS_STEP = 200
_KEPT_RESULTS = 2


class Place(NamedTuple):
    """A word, a gap or a letter, as the screen shows it."""

    kind: Kind
    start: int
    end: int
    text: str
    confidence: float
    checked: bool
    has_choice: bool = True
    after: str | None = None  # This follows a word, if it is not what the source has there.
    opens: int | None = None  # A word opens a new cell if this is 1. In a gap, 「 stands at this offset.
    is_known: bool = True


class Choice(NamedTuple):
    id: str
    label: str
    probability: float | None
    is_on: bool
    made: Callable[[], Decisions] | None  # It gives all the part's decisions once this is chosen, if it can be.
    grammar: str = ""

    def to_page(self) -> dict[str, Any]:
        shown = {"id": self.id, "label": self.label, "probability": self.probability, "grammar": self.grammar}
        return shown | {"isOn": self.is_on, "isOffered": self.made is not None}


class Panel(NamedTuple):
    place: Place
    choices: Sequence[Choice]
    keep: Callable[[], Decisions]
    word: Word | None = None
    analyses: Sequence[Choice] = ()
    warning: str = ""
    typed: str | None = None  # The box for typing starts with these words.
    letter: int | None = None

    def chosen(self, choice_id: str) -> Decisions:
        made = {choice.id: choice.made for choice in (*self.choices, *self.analyses)} | {KEEP: self.keep}
        if not (make := made.get(choice_id)):
            raise ScriptioError("that is no choice at this place")
        return make()


class Surroundings(NamedTuple):
    """What a part knows of its file and its job."""

    settings: Settings
    columns: Columns
    has_room: Callable[[int, int, str], bool]  # It says whether the file takes this text over this span of the part.


def nearest(places: Sequence[Place], at: Selection) -> int:
    def distance(number: int) -> tuple[bool, int, bool]:
        place = places[number]
        return place.kind != at.kind, abs(place.start - at.start) + abs(place.end - at.end), place.text != at.text

    return min(range(len(places)), key=distance)


class Part(ABC):
    def __init__(self, undecided: Doc, surroundings: Surroundings) -> None:
        self.undecided, self.source = undecided, undecided.source
        self.settings, self.columns, self.has_room = surroundings
        self._results: dict[tuple[Decisions, Focus], Doc] = {}

    @property
    @abstractmethod
    def has_places(self) -> bool: ...

    @abstractmethod
    def places(self, doc: Doc, decisions: Decisions) -> list[Place]:
        """In the order of the text."""

    @abstractmethod
    def covered(self, doc: Doc, focus: Focus) -> tuple[int, int]:
        """The span for which a result with this focus has all the places."""

    @abstractmethod
    def stepped(self, decisions: Decisions, at: Selection, step: int) -> Selection | None:
        """The word or the gap before or after this one, if the part has one."""

    @abstractmethod
    def panel(self, decisions: Decisions, at: Selection) -> Panel: ...

    @abstractmethod
    def grammar_label(self, word: Word, analysis: Grammar) -> str: ...

    @abstractmethod
    def correction(self, doc: Doc, decisions: Decisions) -> Correction:
        """The row for a result, without what was checked and picked."""

    @abstractmethod
    def checked_spans(self, doc: Doc, decisions: Decisions) -> list[tuple[int, int]]: ...

    @abstractmethod
    def picked(self, doc: Doc, decisions: Decisions) -> list[PickedAnalysis]: ...

    def upgraded(self, decision: Decision) -> Decision:
        """A stored decision, with what version 0.2 left to the text to say."""
        return decision

    def with_typed(self, decisions: Decisions, at: Selection, text: str) -> Decisions:
        raise ScriptioError("words can't be typed in this language")

    def unknown_words(self, doc: Doc) -> list[tuple[int, int]]:
        """The spans of those that are no places themselves."""
        return []

    def facts(self, word: Word) -> list[str]:
        """What the language can say of a word, besides its analyses."""
        return []

    def stored(self, analysis: Grammar) -> Analysis:
        return Analysis.of(analysis)

    def focus(self, at: Selection) -> Focus:
        """Places that lie close together have the same, so that one result serves them all."""
        middle = at.start // _FOCUS_STEP * _FOCUS_STEP
        return (middle - _FOCUS_STEP // 2, middle + 3 * _FOCUS_STEP // 2) if len(self.source) > _LONGEST_WHOLE else None

    def result(self, decisions: Decisions, focus: Focus = None) -> Doc:
        if not self.undecided.redo or not (decisions or focus):
            return self.undecided
        if (doc := self._results.get((decisions, focus))) is None:
            doc = self.undecided.redo([decision.for_search() for decision in decisions], focus)
            self._results = dict([*self._results.items(), ((decisions, focus), doc)][-_KEPT_RESULTS:])
        return doc

    def obeyed(self, doc: Doc, decisions: Decisions) -> Decisions:
        by_place: dict[object, list[object]] = defaultdict(list)
        for decision in doc.decisions:
            by_place[decision[:2]].append(decision)
        wanted = ((decision, decision.for_search()) for decision in decisions)
        return tuple(decision for decision, given in wanted if given in by_place.get(given[:2], ()))

    def settled(self, before: Decisions, after: Decisions, focus: Focus) -> Decisions:
        """The decisions `after` a choice, without those that it has overruled."""
        after = tuple(dict.fromkeys(after))
        doc, made = self.result(after, focus), set(after) - set(before)
        obeyed = set(self.obeyed(doc, after))
        kept = tuple(
            old
            for old in after
            if old in obeyed or old in made or not any(old.start <= new.end and new.start <= old.end for new in made)
        )
        self._results = {**self._results, (kept, focus): doc}
        return kept

    def analysis_choices(self, word: Word, pick: Callable[[Analysis], Callable[[], Decisions]]) -> list[Choice]:
        stored = [self.stored(analysis) for analysis in word.analyses]
        return [
            Choice(key_of(kept), found.lemma, found.confidence, not rank, pick(kept), self.grammar_label(word, found))
            for rank, (found, kept) in enumerate(zip(word.analyses, stored, strict=True))
        ]

    def word_view(self, word: Word) -> Mapping[str, Any]:
        view = {"text": word.text, "start": word.start, "end": word.end}
        if not (headword := next(iter(self.columns.presentation.headwords([word])))):
            return view
        facts = [*self.facts(word), headword.base, "not a known word" * (word.get("known") is False)]
        return view | {"lemma": word.lemma, "link": headword.link, "facts": " · ".join(filter(None, facts))}

    def row(self, decisions: Decisions) -> Correction:
        doc = self.result(decisions)
        obeyed = self.obeyed(doc, decisions)
        return self.correction(doc, obeyed)._replace(
            checked=self.checked_spans(doc, obeyed), analyses=self.picked(doc, obeyed)
        )
