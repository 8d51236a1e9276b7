"""A line of Sanskrit under review."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from itertools import pairwise, zip_longest
from typing import NamedTuple

from ..core.decisions import Correction, DecidedWords, Focus, PickedAnalysis
from ..core.doc import Doc, Word
from ..core.edits import moved_offsets
from ..core.tokens import Grammar
from ..errors import ScriptioError
from ..sanskrit.corrections import whole_words, word_by_word
from ..sanskrit.decide.placing import placed_words
from ..sanskrit.notation.devanagari import SVARA_MARK
from ..sanskrit.notation.orthography import to_iast
from ..sanskrit.notation.schemes import ASCII_SCHEMES
from ..sanskrit.notation.sounds import ACCENT_OF, UDATTA, plain, vowel_count, with_accent
from ..sanskrit.render.abbreviations import abbreviated
from ..sanskrit.render.transliteration import transliterate
from ..sanskrit.text.broken_words import PRINTERS_HYPHEN, WORD_BREAK
from ..sanskrit.text.reading import read_line
from ..sanskrit.text.utterances import Line
from .part import Choice, Decisions, Panel, Part, Place, nearest
from .requests import Analysis, Decision, Selection, key_of

_LINE_END = re.compile(rf"{PRINTERS_HYPHEN}?[ \t]*[\r\n]\s*")
_LONGEST_CELL = 40  # After so many characters, text without spaces is shown in pieces.
_NO_RULE = "No sandhi rule joins this word to the next."
_NO_ROOM = "The file's markup keeps these letters as they are."


class _Reading(NamedTuple):
    words: Sequence[Word]
    start: int
    end: int
    probability: float

    def holds(self, start: int, end: int) -> bool:
        """Whether it takes the place of this stretch. A neighbour with a shared vowel has its middle outside."""
        return 2 * self.start < start + end < 2 * self.end


def _identity(word: Word) -> tuple[int, int, str, bool]:
    return word.start, word.end, word.form, word.get("seam", False)


def _canonical(word: Word) -> str:
    return to_iast(word.form) + "-" * word.get("seam", False)


def _spelled(words: Iterable[Word]) -> str:
    return "".join(word.text + ("-" if word.get("seam") else " ") for word in words).rstrip()


def _forms(decision: Decision) -> list[str]:
    return [_sounds(text) for text in re.split("[ -]", decision.text) if text]


def _decision_for(word: Word, decisions: Decisions) -> Decision | None:
    """The one that gave the word. It may have given its neighbours too."""
    near = (decision for decision in reversed(decisions) if decision.start < word.end and word.start < decision.end)
    return next((decision for decision in near if plain(word.form) in _forms(decision)), None)


@lru_cache(maxsize=1 << 12)
def _sounds(word: str, scheme: str | None = None) -> str:
    """Without accents."""
    return plain("".join(utterance.phrase.sounds for utterance in read_line(word, scheme, finds=False).utterances))


def _without(decisions: Decisions, is_dropped: Callable[[Decision], bool]) -> Decisions:
    return tuple(decision for decision in decisions if not is_dropped(decision))


class SanskritLine(Part):
    @cached_property
    def _line(self) -> Line:
        return read_line(self.source, self._input_scheme)

    @cached_property
    def _input_scheme(self) -> str | None:
        return str(self.settings["scheme"]) or None

    @cached_property
    def _output_scheme(self) -> str | None:
        """What has to be named to read the result's words again."""
        written = str(self.settings["to"]) or self._input_scheme
        return written if written in ASCII_SCHEMES else None

    @cached_property
    def _is_accented(self) -> bool:
        return not all(form.isascii() for form in self.undecided.word_layers["form"])

    @property
    def has_places(self) -> bool:
        return self.undecided.has_words

    def grammar_label(self, word: Word, analysis: Grammar) -> str:
        return abbreviated(analysis, word.form)

    def stored(self, analysis: Grammar) -> Analysis:
        lemma = to_iast(_sounds(analysis.lemma, self._output_scheme)) or analysis.lemma
        return Analysis.of(analysis._replace(lemma=lemma))

    def result(self, decisions: Decisions, focus: Focus = None) -> Doc:
        """A focus that holds no Sanskrit gives way to the whole line."""
        doc = super().result(decisions, focus)
        return doc if doc.has_words else super().result(decisions)

    def covered(self, doc: Doc, focus: Focus) -> tuple[int, int]:
        """It ends between two words that share no vowel."""
        if not focus:
            return 0, len(self.source)
        words = doc.words
        apart = [(word.end, following.start) for word, following in pairwise(words) if word.end <= following.start]
        start = words[0].start if words[0].start >= focus[0] else next((at for _, at in apart if at >= focus[0]), 0)
        end = words[-1].end if words[-1].end <= focus[1] else max((at for at, _ in apart if at <= focus[1]), default=0)
        return (start, end) if start < end else (words[0].start, words[-1].end)

    def _afters(self, doc: Doc) -> Iterator[str | None]:
        """What the result has between each word and the next."""
        words, text = doc.words, doc.text
        earliest = moved_offsets([word.start for word in words], doc.edits)
        done = earliest[0] + len(words[0].text)
        for (word, following), bound in zip(pairwise(words), earliest[1:], strict=True):
            start = max(text.find(following.text, max(done, bound) if following.start > word.end else done), done)
            is_typed = following.start >= word.end and text[done:start] == self.source[word.end : following.start]
            yield None if is_typed else text[done:start]
            done = start + len(following.text)
        yield None

    def _cell_openings(self, words: Sequence[Word]) -> Iterator[bool]:
        """A cell has the words that stand under one stretch of the source."""
        start = end = -_LONGEST_CELL - 1
        for word in words:
            is_full = word.start - start > _LONGEST_CELL and self.source[word.start - 1 : word.start] != "्"
            opens = word.start >= end and (is_full or any(map(str.isspace, self.source[max(end, 0) : word.start])))
            start, end = word.start if opens else start, max(end, word.end)
            yield opens

    def places(self, doc: Doc, decisions: Decisions) -> list[Place]:
        checked = tuple(decision for decision in self.obeyed(doc, decisions) if decision.checked)
        return [
            Place(
                "words",
                word.start,
                word.end,
                word.text,
                word.confidence,
                checked=word.confidence == 1 and _decision_for(word, checked) is not None,
                has_choice=bool(word.get("alternatives") or word.get("flagged") or not word.get("known", True)),
                after=after,
                opens=int(opens),
                is_known=word.get("known", True),
            )
            for word, after, opens in zip(doc.words, self._afters(doc), self._cell_openings(doc.words), strict=True)
        ]

    def _located(self, decisions: Decisions, at: Selection) -> tuple[Doc, list[Place], int]:
        doc = self.result(decisions, self.focus(at))
        places = self.places(doc, decisions)
        return doc, places, nearest(places, at)

    def stepped(self, decisions: Decisions, at: Selection, step: int) -> Selection | None:
        _, places, number = self._located(decisions, at)
        if not 0 <= number + step < len(places):
            return None
        place = places[number + step]
        return Selection(kind="words", start=place.start, end=place.end, text=place.text)

    def panel(self, decisions: Decisions, at: Selection) -> Panel:
        doc, places, number = self._located(decisions, at)
        word, obeyed = doc.words[number], self.obeyed(doc, decisions)

        def keep(analysis: Analysis | None = None) -> Decisions:
            old = _decision_for(word, obeyed)
            new = self._accepted(word, old)
            if analysis:
                pairs = zip_longest(_forms(new), new.analyses)
                new = new.changed(
                    analyses=tuple(analysis if form == plain(word.form) else kept for form, kept in pairs)
                )
            return (*_without(decisions, lambda other: other == old), new)

        is_fixed = not self.has_room(word.start, word.end, word.text)
        return Panel(
            places[number],
            [*self._choices(doc, word, decisions, keep), *self._suggestions(word, decisions)],
            keep,
            word,
            self.analysis_choices(word, lambda analysis: partial(keep, analysis)),
            _NO_ROOM if is_fixed else _NO_RULE if word.get("flagged") else "",
            _spelled(doc.words[_cell(places, number)]) if "seam" in doc.word_layers else None,
        )

    def _accepted(self, word: Word, old: Decision | None = None) -> Decision:
        if old:
            return old.changed(checked=True)
        return Decision(
            kind="words", start=word.start, end=word.end, text=_canonical(word), shows_accents=self._is_accented
        )

    def _readings(self, doc: Doc, word: Word) -> list[_Reading]:
        """The model's own words for the place, and its alternatives. They stay the same whatever has been chosen."""
        shown = set(map(_identity, doc.words))
        layers = self.undecided.word_layers
        under = self.undecided.words[bisect_right(layers["end"], word.start) : bisect_left(layers["start"], word.end)]
        same = [other for other in under if _identity(other) == _identity(word)]
        if not (found := same or [other for other in under if _identity(other) not in shown] or under):
            return []
        alternatives = {id(other): other for each in found for other in each.get("alternatives", ())}
        return [
            _Reading(found, found[0].start, found[-1].end, min(each.confidence for each in found)),
            *(_Reading(other.words, other.start, other.end, other.probability) for other in alternatives.values()),
        ]

    def _choices(self, doc: Doc, word: Word, decisions: Decisions, keep: Callable[[], Decisions]) -> Iterator[Choice]:
        mine = _decision_for(word, decisions)
        typed = [] if mine and mine.typed else [decision for decision in decisions if decision.typed]
        readings = self._readings(doc, word)
        readings[1:] = [other for other in readings[1:] if not any(other.holds(each.start, each.end) for each in typed)]
        shown = set(map(_identity, doc.words))
        # Readings replace different stretches, so each is shown with the neighbours that any of the others takes in.
        around = [other for other in doc.words if any(reading.holds(*other.span) for reading in readings)]
        labels = set[str]()
        for reading in readings:
            rest = [other for other in around if not reading.holds(*other.span)]
            before = [other for other in rest if other.start < reading.start]
            label = _spelled([*before, *reading.words, *rest[len(before) :]])
            is_on = shown.issuperset(map(_identity, reading.words))
            if label not in labels:
                labels.add(label)
                made = keep if is_on else partial(self._with_reading, decisions, reading)
                yield Choice(label, label, reading.probability, is_on, made)

    def _suggestions(self, word: Word, decisions: Decisions) -> Iterator[Choice]:
        """Known words that an unknown one may be a slip for."""

        def emended(text: str) -> Decisions:
            words = placed_words(self._line, DecidedWords(word.start, word.end, text + "-" * word.get("seam", False)))
            new = (Decision.of(found, self.source).changed(typed=True) for found in word_by_word(self._line, words))
            return (*decisions, *new)

        for text in word.get("suggestions", ()) if "seam" in self.undecided.word_layers else ():
            yield Choice(f"perhaps {text}", f"perhaps {text}", None, False, partial(emended, text))

    def _with_reading(self, decisions: Decisions, reading: _Reading) -> Decisions:
        old = [_decision_for(word, decisions) for word in reading.words]
        new = [
            self._accepted(word, kept if kept and kept.text == _canonical(word) else None)
            for word, kept in zip(reading.words, old, strict=True)
        ]
        return (*_without(decisions, lambda old: reading.holds(old.start, old.end)), *new)

    def with_typed(self, decisions: Decisions, at: Selection, text: str) -> Decisions:
        doc, places, number = self._located(decisions, at)
        if "seam" not in doc.word_layers:
            raise ScriptioError("this file gives its own words, so only their analyses can be chosen")
        cell = doc.words[_cell(places, number)]
        start, end = cell[0].start, max(word.end for word in cell)
        words = whole_words(self._line, start, end, _with_typed_udatta(cell, text))
        stray = [letter for letter in re.findall(r"[^\W\d_]+", text) if not _sounds(letter, self._output_scheme)]
        if not words or (text.isascii() and stray and not self._input_scheme):
            raise ScriptioError(f"“{text}” can't be read as Sanskrit words")
        new = [Decision.of(decision, self.source).changed(typed=True) for decision in word_by_word(self._line, words)]
        picked = {(old.start, old.text): old.analyses for old in decisions}
        kept = _without(decisions, lambda decision: start <= decision.start and decision.end <= end)
        return (
            *kept,
            *(decision.changed(analyses=picked.get((decision.start, decision.text), ())) for decision in new),
        )

    def checked_spans(self, doc: Doc, decisions: Decisions) -> list[tuple[int, int]]:
        return [(place.start, place.end) for place in self.places(doc, decisions) if place.checked]

    def picked(self, doc: Doc, decisions: Decisions) -> list[PickedAnalysis]:
        with_picks = tuple(decision for decision in decisions if decision.analyses)
        return [
            PickedAnalysis(word.start, word.end, word.text, word.analyses[0])
            for word in doc.words
            if word.analyses and (decision := _decision_for(word, with_picks))
            if key_of(self.stored(word.analyses[0])) in map(key_of, filter(None, decision.analyses))
        ]

    def correction(self, doc: Doc, decisions: Decisions) -> Correction:
        """A row is one line, also where a broken word has made one of several."""
        text, words = WORD_BREAK.sub("", self.source), doc.words
        # Training reads both sides in one scheme, and can tell only IAST from an Indian script by itself.
        if self._input_scheme and self.settings["to"]:
            text = transliterate(text, "iast", self._input_scheme, find=True)
        gold = _LINE_END.sub("", self.source[: words[0].start])
        for word, after, until in zip(
            words, self._afters(doc), [*(word.start for word in words[1:]), None], strict=True
        ):
            after = self.source[word.end : until] if after is None else after
            gold += word.text + _LINE_END.sub("-" if word.get("seam") else " ", after)
        return Correction(text, gold, self.source)


def _cell(places: Sequence[Place], number: int) -> slice:
    first = next((earlier for earlier in range(number, 0, -1) if places[earlier].opens), 0)
    return slice(first, next((later for later in range(number + 1, len(places)) if places[later].opens), len(places)))


def _with_typed_udatta(cell: Sequence[Word], text: str) -> str:
    """A syllable with the udātta has no mark. Taking the mark off a word of one syllable can only mean that."""
    word = cell[0]
    if len(cell) > 1 or vowel_count(word.form) > 1 or not word.text != text == SVARA_MARK.sub("", word.text):
        return text
    return to_iast("".join(with_accent(sound, UDATTA) if sound in ACCENT_OF else sound for sound in word.form))
