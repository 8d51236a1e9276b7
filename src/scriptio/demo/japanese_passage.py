"""A passage of Japanese under review. Gaps and letters are numbered as in its `Reading`: gap i lies before letter i."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property, partial

from ..core.decisions import Correction, Focus, PickedAnalysis
from ..core.doc import Doc, Word
from ..core.tokens import Grammar
from ..japanese.decode.decided import fitting_marks
from ..japanese.decode.labels import SIGNS
from ..japanese.render.punctuated import Gap
from ..japanese.text.letters import has_handakuten, with_dakuten
from ..japanese.text.reading import CLOSE, COMMA, MARK_FLAGS, OPEN, SEALED, STOP, Reading, read
from .migration import AS_TYPED, AS_VOICED
from .part import Choice, Decisions, Panel, Part, Place
from .requests import Analysis, Decision, Selection

# These keep each mark out of a gap: it would double one of the text's own, or fall inside a note.
_BARRED_BY = {"。": COMMA | STOP | SEALED, "、": COMMA | STOP | SEALED, "「": OPEN | SEALED, "」": CLOSE | SEALED}
_EXCLUDED_BY = {"。": "、", "、": "。"}
_FAINT = 0.03  # An empty gap is a place on the screen only if a mark is likelier there.
_QUOTED_EDGE = 5  # So many letters at each end name a quotation.
_NO_ROOM = "The file's markup has no room for a mark here."


def _with(decisions: Decisions, new: Decision) -> Decisions:
    return (*(old for old in decisions if (old.kind, old.start) != (new.kind, new.start)), new)


class JapanesePassage(Part):
    @cached_property
    def _reading(self) -> Reading:
        return read(self.source)

    @cached_property
    def _starts(self) -> list[int]:
        return self._reading.starts.tolist()

    @cached_property
    def _gaps(self) -> list[Gap]:
        return self.undecided.layers.get("gaps") or []

    @property
    def has_places(self) -> bool:
        return len(self._gaps) > 1

    def grammar_label(self, word: Word, analysis: Grammar) -> str:
        return " ".join([analysis.xpos, *analysis.features.values()])

    def result(self, decisions: Decisions, focus: Focus = None) -> Doc:
        return super().result(decisions, focus) if decisions else self.undecided

    def covered(self, doc: Doc, focus: Focus) -> tuple[int, int]:
        return 0, len(self.source)

    def unknown_words(self, doc: Doc) -> list[tuple[int, int]]:
        layers = doc.word_layers
        words = zip(layers.get("start", ()), layers.get("end", ()), layers.get("known", ()), strict=False)
        return [(start, end) for start, end, is_known in words if not is_known]

    def facts(self, word: Word) -> list[str]:
        *terms, closes = word.get("school") or [""]
        return [word.get("reading", ""), " ".join(filter(None, terms)), f"「{closes}」の結び" * bool(closes)]

    def _gap_at(self, offset: int) -> int:
        return bisect_left(self._starts, offset)

    def _letter_span(self, letter: int) -> tuple[int, int]:
        return self._starts[letter], int(self._reading.ends[letter])

    def _chances(self, gap: int) -> dict[str, float]:
        """Of the marks that may stand there."""
        _, _, *chances = self._gaps[gap][:6]
        held, fitting = int(self._reading.gaps[gap]), fitting_marks(gap, self._reading)
        pairs = zip(_BARRED_BY, chances, strict=True)
        return {mark: chance for mark, chance in pairs if fitting & MARK_FLAGS[mark] and not held & _BARRED_BY[mark]}

    def _marks(self, doc: Doc) -> dict[int, str]:
        marks = defaultdict[int, str](str)
        for mark in doc.marks:
            marks[self._gap_at(mark.offset)] += mark.mark
        return marks

    @cached_property
    def _unsure_gaps(self) -> dict[int, Place]:
        """As they are without marks. Inside a poem or a heading none is in doubt, whatever the chances."""
        layers = self.undecided.layers
        wholes = [
            (self._gap_at(whole.start), self._gap_at(whole.end)) for whole in (*layers["poems"], *layers["headings"])
        ]
        settled = {gap for start, end in wholes for gap in range(start + 1, end)}
        likely = (number for number, gap in enumerate(self._gaps) if max(gap[2:6]) > _FAINT and number not in settled)
        places = {gap: self._gap_place(gap, "") for gap in likely}
        for start, _, probability, _ in layers.get("quotations", ()):
            place = self._gap_place(gap := self._gap_at(start), "")
            places[gap] = place._replace(confidence=min(place.confidence, round(1 - probability, 4)))
        return {gap: place for gap, place in places.items() if place.confidence < 1 - _FAINT}

    @cached_property
    def _gap_place(self) -> Callable[..., Place]:
        """A long passage has thousands, and a decision changes few of them."""
        return cache(self._new_gap_place)

    def _new_gap_place(self, gap: int, marks: str, is_checked: bool = False) -> Place:
        chances, (offset, open_offset, *_) = self._chances(gap), self._gaps[gap]
        sureness = min((chance if mark in marks else 1 - chance for mark, chance in chances.items()), default=1.0)
        return Place("marks", offset, offset, marks, round(sureness, 4), is_checked, bool(chances), None, open_offset)

    def _checked(self, doc: Doc, decisions: Decisions, kind: str) -> set[int]:
        obeyed = self.obeyed(doc, decisions)
        return {self._gap_at(decision.start) for decision in obeyed if decision.kind == kind and decision.checked}

    def _letter_places(self, doc: Doc, decisions: Decisions) -> dict[int, Place]:
        voicings = {self._gap_at(voicing.offset): voicing for voicing in doc.layers["voicings"]}
        checked, places = self._checked(doc, decisions, "letter"), {}
        for letter in {*voicings, *checked}:
            (start, end), voicing = self._letter_span(letter), voicings.get(letter)
            text, confidence = (voicing.voiced, voicing.probability) if voicing else (self.source[start:end], 1.0)
            places[letter] = Place("letter", start, end, text, confidence, letter in checked)
        return places

    def places(self, doc: Doc, decisions: Decisions) -> list[Place]:
        marks, checked = self._marks(doc), self._checked(doc, decisions, "marks")
        gaps = self._unsure_gaps | {gap: self._gap_place(gap, marks[gap], gap in checked) for gap in {*marks, *checked}}
        return sorted([*gaps.values(), *self._letter_places(doc, decisions).values()], key=lambda place: place[1:3])

    def stepped(self, decisions: Decisions, at: Selection, step: int) -> Selection | None:
        gap = self._gap_at(at.start) + (step if at.kind == "marks" else step > 0)
        if not 0 <= gap < len(self._gaps):
            return None
        return Selection(kind="marks", start=self._gaps[gap].offset, end=self._gaps[gap].offset)

    def _letter_at(self, at: Selection) -> int:
        """The selected one, or the one that was pointed at, or else the one before the gap."""
        offset = at.start if at.kind == "letter" else at.start - 1 if at.letter is None else at.letter
        return max(bisect_right(self._starts, offset) - 1, 0)

    def panel(self, decisions: Decisions, at: Selection) -> Panel:
        doc, letter = self.result(decisions, self.focus(at)), self._letter_at(at)
        start, end = self._letter_span(letter)
        as_typed = Place("letter", start, end, self.source[start:end], 1.0, False)
        letter_place = self._letter_places(doc, decisions).get(letter, as_typed)
        choices, warning = list(self._letter_choices(decisions, letter_place)), ""
        if at.kind == "letter":
            place = letter_place
        else:
            gap = self._gap_at(at.start)
            place = self._gap_place(gap, self._marks(doc)[gap], gap in self._checked(doc, decisions, "marks"))
            choices = [*self._mark_choices(decisions, gap, place), *self._pair_choices(doc, decisions, gap), *choices]
            warning = "" if self.has_room(place.start, place.end, "。") else _NO_ROOM
        word, analyses = _word_at(doc, start), list[Choice]()
        if word:
            analyses = self.analysis_choices(word, partial(self._pick, decisions, word))
        return Panel(place, choices, self._decide(decisions, place, place.text), word, analyses, warning, None, start)

    def _decide(self, decisions: Decisions, place: Place, text: str) -> partial[Decisions]:
        end = place.start + (place.kind == "letter")
        return partial(_with, decisions, Decision(kind=place.kind, start=place.start, end=end, text=text))

    def _pick(self, decisions: Decisions, word: Word, analysis: Analysis) -> partial[Decisions]:
        picked = Decision(kind="words", start=word.start, end=word.end, text=word.text, analyses=(analysis,))
        return partial(_with, decisions, picked)

    def _mark_choices(self, decisions: Decisions, gap: int, place: Place) -> Iterator[Choice]:
        chances = self._chances(gap)
        for mark in _BARRED_BY:
            is_on, offset = mark in place.text, self._gaps[gap].open_offset if mark == "「" else place.start
            wanted = set(place.text) - {mark} if is_on else set(place.text) - {_EXCLUDED_BY.get(mark)} | {mark}
            made = self._decide(decisions, place, "".join(sign for sign in SIGNS.values() if sign in wanted))
            is_offered = is_on or (mark in chances and self.has_room(offset, offset, mark))
            yield Choice(mark, mark, chances.get(mark), is_on, made if is_offered else None)

    def _pair_choices(self, doc: Doc, decisions: Decisions, gap: int) -> Iterator[Choice]:
        """Both brackets of a quotation that starts or ends here, even of one that the model is too unsure to add."""
        marks = self._marks(doc)
        for start, end, probability, _ in self.undecided.layers.get("quotations", ()):
            first, last = self._gap_at(start), self._gap_at(end)
            if gap in (first, last):
                is_on = "「" in marks[first] and "」" in marks[last]
                wanted = {first: marks[first].replace("「", ""), last: marks[last].replace("」", "")}
                if not is_on:
                    wanted[first] += "「"
                    # A stop that only stood in for the bracket goes.
                    is_stand_in = self._chances(last).get("。", 1) < float(self.settings["stop"])
                    wanted[last] = "」" + wanted[last].replace("。" * is_stand_in, "")
                quoted = "".join(self.source[start:end].split())
                label = (
                    quoted if len(quoted) <= 2 * _QUOTED_EDGE else f"{quoted[:_QUOTED_EDGE]}…{quoted[-_QUOTED_EDGE:]}"
                )
                yield Choice(
                    f"「…」{start}", f"「{label}」", probability, is_on, partial(self._with_marks, decisions, wanted)
                )

    def _with_marks(self, decisions: Decisions, by_gap: Mapping[int, str]) -> Decisions:
        for gap, marks in by_gap.items():
            decisions = self._decide(decisions, self._gap_place(gap, marks), marks)()
        return decisions

    def _letter_choices(self, decisions: Decisions, place: Place) -> Iterator[Choice]:
        typed = self.source[place.start : place.end]
        if not (voiced := with_dakuten(typed)) or not self.has_room(place.start, place.end, voiced):
            return
        half_voiced = (
            with_dakuten(typed, half=True) if self._reading.letters[self._gap_at(place.start)] in "はひふへほ" else None
        )
        chances = {
            letter: chance
            for voicing in self.undecided.layers["voicings"]
            if voicing.offset == place.start
            for letter, chance in ((voicing.voiced, voicing.probability), (typed, 1 - voicing.probability))
        }
        for letter in dict.fromkeys(filter(None, [voiced, typed, half_voiced])):
            made = self._decide(decisions, place, letter)
            yield Choice(letter, letter, chances.get(letter), letter == place.text, made)

    def upgraded(self, decision: Decision) -> Decision:
        typed = self.source[decision.start : decision.end]
        if decision.kind == "letter" and decision.text == AS_VOICED:
            found = (
                voicing.voiced for voicing in self.undecided.layers["voicings"] if voicing.offset == decision.start
            )
            decision = decision.changed(text=with_dakuten(typed, has_handakuten(next(found, typed))) or typed)
        elif decision.kind != "marks" and decision.text == AS_TYPED:
            decision = decision.changed(text=typed if decision.kind == "letter" else read(typed).letters)
        return decision

    def checked_spans(self, doc: Doc, decisions: Decisions) -> list[tuple[int, int]]:
        places = [(place.start, place.end) for place in self.places(doc, decisions) if place.checked]
        return sorted([*places, *((decision.start, decision.end) for decision in decisions if decision.analyses)])

    def picked(self, doc: Doc, decisions: Decisions) -> list[PickedAnalysis]:
        return [
            PickedAnalysis(decision.start, decision.end, decision.text, analysis.grammar())
            for decision in decisions
            for analysis in filter(None, decision.analyses)
        ]

    def correction(self, doc: Doc, decisions: Decisions) -> Correction:
        return Correction(self.source.rstrip(), doc.text.rstrip(), self.source.rstrip())


def _word_at(doc: Doc, offset: int) -> Word | None:
    if not doc.has_words:
        return None
    return Word(doc.word_layers, max(bisect_right(doc.word_layers["start"], offset) - 1, 0))
