"""The Japanese tab's side of the server."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import quote

from ..core.tokens import Grammar
from ..files.japanese import PunctuateJob
from ..files.japanese import Settings as JobSettings
from ..japanese.decode.labels import SIGNS
from ..japanese.options import MARK_KINDS
from ..japanese.render.punctuated import Mark, Punctuated, ShortUnit, Voicing
from ..japanese.text.letters import with_dakuten
from ..japanese.text.reading import CLOSE, COMMA, OPEN, SEALED, STOP, VOICED, Reading, read
from ..loading import load_punctuator
from .analyses import analysis_view, from_key, key_of, picked_analysis, with_picked_first
from .desk import READING, Desk, Part, Setting
from .examples import JAPANESE
from .requests import Correction, Decision, Settings

DICTIONARY = "https://www.weblio.jp/content/"
# For each mark, what keeps it out of a gap: it would double one of the text's own, or fall inside a note.
_BARRED_BY = {"」": CLOSE | SEALED, "、": COMMA | STOP | SEALED, "。": COMMA | STOP | SEALED, "「": OPEN | SEALED}
_THRESHOLD_LABELS = {"stop": "Add 。 from", "comma": "Add 、 from", "quote": "Add 「」 from"}


class _Gap(NamedTuple):
    offset: int
    open_offset: int
    added: str  # by the model
    chances: dict[str, float]  # of the marks that may stand there
    is_settled: bool  # by a poem or a heading, whatever the chances


def _analysis_view(analysis: Grammar) -> dict[str, Any]:
    grammar = " ".join([analysis.xpos, *analysis.features.values()])
    headword = analysis.lemma.partition("-")[0]  # UniDic tells like words apart by what follows a hyphen
    return analysis_view(analysis, key_of(analysis, analysis.lemma), grammar, DICTIONARY + quote(headword))


class JapanesePassage(Part[Punctuated]):
    def __init__(self, passage: Punctuated) -> None:
        self.passage = passage
        self.marks: dict[int, str] = {}  # the decisions, each by its offset
        self.voiced: dict[int, bool] = {}
        self.picked: dict[int, str] = {}

    @cached_property
    def _reading(self) -> Reading:
        return read(self.passage.source)

    @cached_property
    def _gaps(self) -> dict[int, _Gap]:
        passage, gaps = self.passage, {}
        closing, opening = defaultdict[int, str](str), defaultdict[int, str](str)
        for mark in passage.marks:
            (opening if mark.mark == "「" else closing)[mark.offset] += mark.mark
        spans = [(one.start, one.end) for one in passage.poems] + [(one.start, one.end) for one in passage.headings]
        wholes = {at for start, end in spans for at in range(start + 1, end)}
        for gap, held in zip(passage.gaps or (), self._reading.gaps.tolist(), strict=False):
            chances = {"」": gap.close, "、": gap.comma, "。": gap.stop, "「": gap.open}
            added = closing[gap.offset] + opening[gap.open_offset]
            allowed = {mark: chance for mark, chance in chances.items() if mark in added or not held & _BARRED_BY[mark]}
            if allowed:
                gaps[gap.offset] = _Gap(gap.offset, gap.open_offset, added, allowed, gap.offset in wholes)
        return gaps

    @cached_property
    def _voicings(self) -> dict[int, Voicing]:
        return {voicing.offset: voicing for voicing in self.passage.voicings}

    @cached_property
    def _words(self) -> dict[int, ShortUnit]:
        return {word.start: word for word in self.passage.words or ()}

    def take(self, decision: Decision) -> bool:
        start, typed = decision.start, self.passage.source[decision.start : decision.end]
        if decision.marks is not None and start in self._gaps and set(decision.marks) <= set(self._gaps[start].chances):
            self.marks[start] = decision.marks
        elif decision.voiced is not None and typed and (voiced := with_dakuten(typed)):
            self._voicings.setdefault(start, Voicing(start, typed, voiced, 0.0))
            self.voiced[start] = decision.voiced
        elif decision.picked and start in self._words and self._words[start].end == decision.end:
            self.picked[start] = decision.picked
        else:
            return False
        return True

    def take_correction(self, correction: Correction) -> None:
        """A file that doesn't say what was checked counts every difference from the model as a decision."""
        ours, gold, checked = self._reading, read(correction.gold), set(correction.checked or ())
        if ours.letters != gold.letters:
            return
        tells_checked = correction.checked is not None
        for gap, flags in zip(self.passage.gaps or (), (gold.gaps & ~ours.gaps).tolist(), strict=False):
            marks = "".join(sign for flag, sign in SIGNS.items() if flags & flag)
            differs = gap.offset in self._gaps and marks != self._gaps[gap.offset].added
            if (gap.offset, gap.offset) in checked or (differs and not tells_checked):
                self.take(Decision(start=gap.offset, end=gap.offset, marks=marks.replace("、。", "。")))
        letters = ours.starts.tolist(), ours.ends.tolist(), (gold.flags & ~ours.flags & VOICED > 0).tolist()
        picked = {(one.start, one.end) for one in correction.analyses or ()}
        for start, end, is_voiced in zip(*letters, strict=True):
            if (start, end) in checked - picked or (is_voiced and not tells_checked):
                self.take(Decision(start=start, end=end, voiced=is_voiced))
        for analysis in correction.analyses or ():
            self.take(Decision(start=analysis.start, end=analysis.end, picked=key_of(analysis, analysis.lemma)))

    def _decisions(self) -> list[Decision]:
        return [
            *(Decision(start=at, end=at, marks=marks) for at, marks in self.marks.items()),
            *(
                Decision(start=at, end=at + len(self._voicings[at].original), voiced=is_voiced)
                for at, is_voiced in self.voiced.items()
            ),
            *(Decision(start=at, end=self._words[at].end, picked=key) for at, key in self.picked.items()),
        ]

    def _word_view(self, word: ShortUnit) -> dict[str, Any]:
        analyses = list(map(_analysis_view, word.analyses))
        if (key := self.picked.get(word.start)) and all(one["key"] != key for one in analyses):
            analyses.append(_analysis_view(from_key(key)))
        return {"text": word.text, "start": word.start, "end": word.end, "analyses": analyses}

    def view(self) -> dict[str, Any]:
        return {
            "source": self.passage.source,
            "gaps": list(self._gaps.values()),
            "voicings": [voicing._asdict() for voicing in self._voicings.values()],
            "words": list(map(self._word_view, self._words.values())),
            "decisions": [decision.model_dump(mode="json", exclude_none=True) for decision in self._decisions()],
        }

    def _revised_marks(self) -> list[Mark]:
        marks = [
            Mark(
                gap.open_offset if sign == "「" else gap.offset,
                sign,
                1.0 if offset in self.marks else gap.chances[sign],
            )
            for offset, gap in self._gaps.items()
            for sign in self.marks.get(offset, gap.added)
        ]
        return sorted(marks, key=lambda mark: mark.offset)

    def _revised_word(self, word: ShortUnit, voicings: Sequence[Voicing]) -> ShortUnit:
        if any(word.start <= offset < word.end for offset in self.voiced):
            spans = zip(self._reading.starts.tolist(), self._reading.ends.tolist(), strict=True)
            voiced = {one.offset: one.voiced for one in voicings}
            letters = (voiced.get(a, self.passage.source[a:b]) for a, b in spans if word.start <= a < word.end)
            word = word._replace(text="".join("".join(letters).split()))
        if key := self.picked.get(word.start):
            picked = from_key(key)
            analysis = {name: getattr(picked, name) for name in ("lemma", "upos", "xpos", "features", "confidence")}
            word = word._replace(**analysis, analyses=with_picked_first(picked, word.analyses))
        return word

    def revised(self) -> Punctuated:
        voicings = [voicing for offset, voicing in sorted(self._voicings.items()) if self.voiced.get(offset, True)]
        words = self.passage.words and [self._revised_word(word, voicings) for word in self.passage.words]
        return replace(self.passage, marks=self._revised_marks(), voicings=voicings, words=words)

    def correction(self) -> Correction | None:
        if not self._gaps:
            return None
        passage = self.revised()
        picked = [word for word in passage.words or () if word.start in self.picked]
        return Correction(
            input=passage.source.rstrip(),
            gold=passage.text.rstrip(),
            checked=sorted((decision.start, decision.end) for decision in self._decisions()),
            analyses=[picked_analysis(word.text, word.start, word.end, word.analyses[0]) for word in picked] or None,
        )


class JapaneseDesk(Desk[Punctuated]):
    title, action, examples, separator = "Japanese text", "Punctuate", JAPANESE, "\n\n"

    def __init__(self, own_model: str | None = None) -> None:
        self.model = own_model or "heian"
        thresholds = load_punctuator(self.model).thresholds
        self.settings = [
            *(Setting(kind, _THRESHOLD_LABELS[kind], thresholds[kind]) for kind in MARK_KINDS),
            Setting("dakuten", "Restore dakuten", False),
        ]

    def analyses(self, settings: Settings) -> bool:
        return load_punctuator(self.model).can_analyze

    def job(self, settings: Settings) -> PunctuateJob:
        own = JobSettings(
            threshold={kind: float(settings[kind]) for kind in MARK_KINDS},
            dakuten=bool(settings["dakuten"]),
            analyze=self.analyses(settings),
            probabilities=True,
        )
        return PunctuateJob(self.model, own, READING, "jsonl")

    def writer(self, settings: Settings, output_format: str) -> PunctuateJob:
        return PunctuateJob(self.model, {}, READING, output_format)

    def part(self, result: Punctuated, settings: Settings) -> JapanesePassage:
        return JapanesePassage(result)
