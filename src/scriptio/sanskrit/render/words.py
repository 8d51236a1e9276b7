"""Lays the search's findings on the user's own line."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp

from ...core.tokens import Grammar, Token
from ..grammar.compounds import compound_analyses
from ..notation.orthography import Notation, spell
from ..notation.sounds import AVAGRAHA
from ..options import SEAM_MARKS
from ..sandhi.alignment import rejoined
from ..sandhi.junctions import explain
from ..search.paths import Detour, Segmentation, combinations
from ..text.broken_words import with_breaks
from ..text.runs import Line, Run
from .split import Alternative, Reading, Split, Word
from .writing import WordWriter

_DIGITS = 4


def _compound(members: Sequence[Token], sounds: str) -> Token:
    form, head = rejoined(members, sounds), members[-1]
    confidence = min(member.confidence for member in members)
    grammar = compound_analyses(form, head.form, head.grammar) if head.grammar else ()
    return Token(form, members[0].first, head.last, confidence, head.seam, grammar)


@dataclass
class RunLayout:
    """Turns words found in one run into words of its line."""

    line: Line
    run: Run
    writer: WordWriter
    compounds: str
    after: str  # what follows the run
    top_k: int

    def words(self, found: Sequence[Token], following: Token | None = None) -> list[Word]:
        run, offset, writer, sounds = self.run, self.line.offset, self.writer, self.writer.sounds
        words, members = [], []
        for this, following_one in zip(found, [*found[1:], following], strict=True):
            is_seam = this.seam and following_one is not None
            if is_seam and self.compounds == "join" and this is not found[-1]:
                members.append(this)
                continue
            text, first, last, confidence, _, grammar = _compound([*members, this], sounds) if members else this
            start, confidence = run.starts[first], round(confidence, _DIGITS)
            if run.gaps[first] == AVAGRAHA and first < last and text[0] != sounds[first]:
                # An elided `a` is written as the avagraha, so that is where its word starts.
                start = run.starts[first + 1] - len(run.gap_text(first).lstrip())
            sharer = following_one.form if following_one is not None and following_one.first == last else None
            spelled = writer.write(text, first, last, shares_last=sharer is not None)
            word = Word(spelled, offset(start), offset(run.ends[last]), confidence, is_seam, sounds=text)
            if grammar:
                word.analyses = written_analyses(grammar[: self.top_k], writer.notation, confidence)
            if following_one is not None:
                word.rule = explain(this.form, following_one.form, sounds, last)
                word.flagged = word.rule is None
                usual = SEAM_MARKS[self.compounds] if is_seam else " "
                word.after = writer.separator(last, usual, is_seam, sharer) if following_one.last > last else usual
            else:
                word.after = self.after
            if self.line.kept:
                until = offset(run.starts[following_one.first]) if following_one else word.end
                word.after = with_breaks(word.after, self.line.source, word.start, until)
            words.append(word)
            members = []
        return words

    def detour(self, detour: Detour, found: Sequence[Token]) -> tuple[int, int, list[Word]]:
        """The detour's words, and the span of found words that they replace: whole compounds, if those are joined."""
        start, end = detour.start, detour.end
        while self.compounds == "join" and start and found[start - 1].seam:
            start -= 1
        while (
            self.compounds == "join"
            and end < len(found)
            and (found[end - 1].seam or (end == detour.end and detour.tokens[-1].seam))
        ):
            end += 1
        other = [*found[start : detour.start], *detour.tokens, *found[detour.end : end]]
        return start, end, self.words(other, found[end] if end < len(found) else None)


def written_analyses(analyses: Sequence[Grammar], notation: Notation, word_confidence: float = 1.0) -> list[Grammar]:
    """With their lemmas in the notation. An analysis is only right if its word is."""
    return [
        Grammar(
            spell(one.lemma, notation), one.upos, dict(one.features), round(one.confidence * word_confidence, _DIGITS)
        )
        for one in analyses
    ]


def lay_out(
    line: Line, segmentations: Sequence[Segmentation], writers: Sequence[WordWriter], compounds: str, top_k: int
) -> Split:
    words: list[Word] = []
    alternatives: list[tuple[float, Alternative]] = []
    for number, (run, segmentation, writer) in enumerate(zip(line.runs, segmentations, writers, strict=True)):
        is_last = number == len(line.runs) - 1
        until = len(line.source) if is_last else line.offset(line.runs[number + 1].starts[0])
        after = line.source[line.offset(run.ends[-1]) : until] or " " * (not is_last)  # ॐ needs no space
        layout, base = RunLayout(line, run, writer, compounds, after, top_k), len(words)
        words += layout.words(segmentation.tokens)
        if top_k > 1 and segmentation.detours:
            alternatives += _attach_alternatives(layout, segmentation, words, base, top_k - 1)
    before = line.source[: line.offset(line.runs[0].starts[0])] if words else line.source
    probability = exp(sum(segmentation.log_probability for segmentation in segmentations))
    readings = _readings(before, words, alternatives, probability, top_k)
    return Split(line.source, readings[0].text, words, readings, before, left=line.left)


def _attach_alternatives(
    layout: RunLayout, segmentation: Segmentation, words: list[Word], base: int, most: int
) -> list[tuple[float, Alternative]]:
    places = [base]  # for each found word, the number of the line's word that it is part of
    for found in segmentation.tokens:
        places.append(places[-1] + (not (found.seam and layout.compounds == "join")))
    places[-1] = len(words)
    attached = []
    for detour in segmentation.detours:
        touched = words[places[detour.start] : places[detour.end] + 1][: detour.end - detour.start]
        if all(len(word.alternatives) >= most for word in touched):
            continue
        start, end, others = layout.detour(detour, segmentation.tokens)
        replaced = words[places[start] : places[end]]
        text = "".join(word.text + word.after for word in others[:-1]) + others[-1].text
        if [word.text for word in others] == [word.text for word in replaced]:
            continue
        probability = min(word.confidence for word in others)
        alternative = Alternative(
            text, replaced[0].start, replaced[-1].end, probability, (places[start], places[end]), others
        )
        attached.append((detour.loss, alternative))
        texts = {word.text for word in others}
        for word in [word for word in replaced if word.text not in texts] or replaced:
            if len(word.alternatives) < most:
                word.alternatives.append(alternative)
    return attached


def _readings(
    before: str, words: list[Word], alternatives: list[tuple[float, Alternative]], probability: float, most: int
) -> list[Reading]:
    """The best combinations of alternatives that don't overlap, in order of their summed loss."""
    options = sorted(alternatives, key=lambda option: option[0])[: 2 * most]
    texts = [word.text + word.after for word in words]
    readings: dict[str, Reading] = {}
    for loss, chosen in combinations([(loss, *alternative.replaces) for loss, alternative in options]):
        changed = list(texts)
        for _, alternative in map(options.__getitem__, chosen):
            changed[slice(*alternative.replaces)] = [alternative.text + alternative.words[-1].after]
        text = before + "".join(changed)
        readings.setdefault(text, Reading(text, round(probability * exp(-loss), _DIGITS)))
        if len(readings) == most:
            break
    return list(readings.values())
