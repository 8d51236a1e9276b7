"""A line of Sanskrit under review."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any
from urllib.parse import quote

from ..core.tokens import Grammar
from ..errors import ScriptioError
from ..sanskrit.notation.orthography import IAST, Notation, spell, to_iast
from ..sanskrit.notation.schemes import ASCII_SCHEMES
from ..sanskrit.notation.sounds import plain
from ..sanskrit.render.abbreviations import abbreviated
from ..sanskrit.render.split import Reading, Split, Word
from ..sanskrit.render.transliteration import transliterate
from ..sanskrit.render.writing import notation_for
from ..sanskrit.text.broken_words import PRINTERS_HYPHEN, WORD_BREAK
from ..sanskrit.text.reading import read_line
from .analyses import analysis_view, from_key, key_of, picked_analysis, with_picked_first
from .desk import Part
from .requests import Correction, DecidedWord, Decision, Settings, Typed
from .sanskrit_words import WordEdit, edit_for, edits_for_text, form_of, sounds_of, spelled

DICTIONARY = "https://www.sanskrit-lexicon.uni-koeln.de/simple/mw/"
_LINE_END = re.compile(rf"{PRINTERS_HYPHEN}?[ \t]*[\r\n]\s*")
_REVIEWED = "as reviewed"  # in place of a rule's name
Analyser = Callable[[Sequence[str]], list[list[Grammar]]]  # from canonical words to analyses with canonical lemmas


class Spelling:
    """How one line's words are written under the present settings."""

    def __init__(self, source: str, settings: Settings) -> None:
        self.source, self.given = source, str(settings["scheme"]) or None
        self.to = str(settings["to"]) or None
        written = self.to or self.given
        self.scheme = written if written in ASCII_SCHEMES else None  # what has to be named to read the words again

    @cached_property
    def notation(self) -> Notation:
        runs = read_line(self.source, self.given).utterances
        return notation_for(runs[0], self.to) if runs else IAST

    def analysis_views(self, analyses: Sequence[Grammar]) -> list[dict[str, Any]]:
        lemmas = [sounds_of(analysis.lemma, self.scheme) for analysis in analyses]
        return [
            analysis_view(
                analysis, key_of(analysis, lemma), abbreviated(analysis), DICTIONARY + quote(to_iast(plain(lemma)))
            )
            for analysis, lemma in zip(analyses, lemmas, strict=True)
        ]

    def written(self, analysis: Grammar) -> Grammar:
        """One whose lemma is in canonical sounds."""
        return analysis._replace(lemma=spell(analysis.lemma, self.notation))


class SanskritLine(Part[Split]):
    def __init__(self, line: Split, settings: Settings, analyse: Analyser | None) -> None:
        self.line, self.analyse = line, analyse
        self.spelling = Spelling(line.source, settings)
        self.edits: list[WordEdit] = []

    def take(self, decision: Decision) -> bool:
        edit = edit_for(decision, self.line.words)
        self._add([edit] if edit else [])
        return edit is not None

    def take_typed(self, typed: Typed) -> None:
        inside = [i for i, word in enumerate(self.line.words) if typed.start <= word.start and word.end <= typed.end]
        if not inside:
            raise ScriptioError("the typed words have no place in this text")
        picked = {(word.start, word.form.sounds): word.picked for edit in self.edits for word in edit.words}
        edits = edits_for_text(typed.text, self.spelling.scheme, False, self.line.words, inside[0], inside[-1] + 1)
        self._add([_with_picked(edit, picked) for edit in edits])

    def take_correction(self, correction: Correction) -> None:
        """A file that doesn't say what was checked counts every difference from the model as a decision."""
        words, scheme = self.line.words, self.spelling.scheme
        gold = correction.gold.removeprefix(self.line.before).removesuffix(words[-1].after)
        lemmas = {one.start: key_of(one, sounds_of(one.lemma, scheme)) for one in correction.analyses or ()}

        def is_decided(edit: WordEdit) -> bool:
            if correction.checked is None:
                return edit.words[0].typed
            first, last = edit.words[0].start, edit.words[-1].end
            return any(
                first <= start <= end <= last or start <= first <= last <= end for start, end in correction.checked
            )

        edits = list(filter(is_decided, edits_for_text(gold, scheme, True, words, 0, len(words))))
        picked = {(word.start, word.form.sounds): lemmas.get(word.start) for edit in edits for word in edit.words}
        self._add([_with_picked(edit, picked) for edit in edits])

    def _add(self, edits: Sequence[WordEdit]) -> None:
        kept = [old for old in self.edits if all(old.end <= new.first or new.end <= old.first for new in edits)]
        self.edits = sorted([*kept, *edits], key=lambda edit: edit.first)

    @cached_property
    def _known(self) -> dict[tuple[int, int, str], Word]:
        """The words that the model found or weighed."""
        others = [word for own in self.line.words for other in own.alternatives for word in other.words]
        return {(word.start, word.end, word.sounds): word for word in (*others, *self.line.words)}

    def _word(self, decided: DecidedWord, replaced: Word | None) -> Word:
        """`replaced` is the model's word that ends where this one does, if it is the last of its edit."""
        known = self._known.get((decided.start, decided.end, decided.form.sounds))
        if known is None or form_of(known, self.spelling.scheme) != decided.form:
            accented = not all(word.sounds.isascii() for word in self.line.words) or not decided.form.sounds.isascii()
            text = spelled(decided.form, self.spelling.notation, accented)
            known = Word(text, decided.start, decided.end, 1.0, sounds=decided.form.sounds)
        after = replaced.after if replaced else decided.after
        after = ("-" if decided.seam else " ") if after in ("-", " ") else after
        rule = (replaced.rule or (_REVIEWED if replaced.flagged else None)) if replaced else _REVIEWED
        return replace(known, seam=decided.seam, after=after, rule=rule, flagged=False, alternatives=[])

    def _edited_words(self) -> tuple[list[Word], list[list[Word]]]:
        """All the words as they now stand, and those of each edit."""
        words, by_edit = list(self.line.words), []
        for edit in reversed(self.edits):
            lasts = [None] * (len(edit.words) - 1) + [words[edit.end - 1]]
            by_edit.append(list(map(self._word, edit.words, lasts)))
            words[edit.first : edit.end] = by_edit[-1]
        if self.analyse and any(word.sounds and not word.analyses for word in words):
            given = self.analyse([word.sounds for word in words])
            for word, analyses in zip(words, given, strict=True):
                word.analyses = word.analyses or list(map(self.spelling.written, analyses))
        return words, by_edit[::-1]

    def _word_view(self, word: Word, decided: DecidedWord | None = None) -> dict[str, Any]:
        view: dict[str, Any] = {
            name: getattr(word, name) for name in ("text", "start", "end", "confidence", "seam", "after", "flagged")
        } | {"form": (decided.form if decided else form_of(word, self.spelling.scheme)).model_dump(mode="json")}
        view["analyses"] = self.spelling.analysis_views(word.analyses)
        if decided and decided.picked and all(one["key"] != decided.picked for one in view["analyses"]):
            view["analyses"] += self.spelling.analysis_views([self.spelling.written(from_key(decided.picked))])
        if decided:
            view |= {
                "checked": decided.checked,
                "typed": decided.typed,
                "picked": decided.picked and {"key": decided.picked},
            }
        return view

    def view(self) -> dict[str, Any]:
        line = self.line
        alternatives = {id(other): other for word in line.words for other in word.alternatives}
        numbers = {key: number for number, key in enumerate(alternatives)}
        return {
            "source": line.source,
            "before": line.before,
            "left": [left._asdict() for left in line.left],
            "words": [
                self._word_view(word) | {"alternatives": [numbers[id(other)] for other in word.alternatives]}
                for word in line.words
            ],
            "alternatives": [
                {
                    "replaces": one.replaces,
                    "probability": one.probability,
                    "words": list(map(self._word_view, one.words)),
                }
                for one in alternatives.values()
            ],
            "edits": [
                {"replaces": (edit.first, edit.end), "words": list(map(self._word_view, words, edit.words))}
                for edit, words in zip(self.edits, self._edited_words()[1] if self.edits else (), strict=True)
            ],
        }

    def revised(self) -> Split:
        if not self.edits:
            return replace(self.line, readings=self.line.readings[:1])
        words, by_edit = self._edited_words()
        for edit, own in zip(self.edits, by_edit, strict=True):
            for decided, word in zip(edit.words, own, strict=True):
                word.confidence = 1.0 if decided.checked else word.confidence
                if decided.picked:
                    word.analyses = with_picked_first(self.spelling.written(from_key(decided.picked)), word.analyses)
        text = self.line.before + "".join(word.text + word.after for word in words)
        return replace(self.line, text=text, words=words, readings=[Reading(text, 1.0)])

    def correction(self) -> Correction | None:
        """A correction is one line, also where a broken word has made one of several."""
        if not self.line.words:
            return None
        line, spelling = self.revised(), self.spelling
        text = WORD_BREAK.sub("", line.source)
        # Training reads both sides in one scheme, and can tell only IAST from an Indian script by itself.
        if spelling.given and spelling.to:
            text = transliterate(text, "iast", spelling.given, find=True)
        gold = _LINE_END.sub("", line.before) + "".join(
            word.text + _LINE_END.sub("-" if word.seam else " ", word.after) for word in line.words
        )
        decided = [word for edit in self.edits for word in edit.words]
        picked = {(word.start, word.form.sounds) for word in decided if word.picked}
        return Correction(
            input=text,
            gold=gold,
            source=None if text == line.source else line.source,
            checked=[(word.start, word.end) for word in decided if word.checked],
            analyses=[
                picked_analysis(word.text, word.start, word.end, word.analyses[0])
                for word in line.words
                if (word.start, word.sounds) in picked
            ]
            or None,
        )


def _with_picked(edit: WordEdit, picked: dict[tuple[int, str], str | None]) -> WordEdit:
    keys = (picked.get((word.start, word.form.sounds)) for word in edit.words)
    return edit._replace(words=[w.model_copy(update={"picked": key}) for w, key in zip(edit.words, keys, strict=True)])
