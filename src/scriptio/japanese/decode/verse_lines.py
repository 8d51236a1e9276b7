"""Poems that stand on a line, or on a few lines, of their own.

Indentation doesn't tell them: a tale indents its poems, and an anthology indents everything else. Nor does length,
for a headnote or a line of a manuscript may have 31 morae too. So evidence is added up, as log odds: how the line
scans, what the tagger thinks of its diction, and whether the lines around it break between phrases, which those of
prose that is copied line for line don't. Then the sure poems speak for the lines nearby that are indented as they are,
and against the others.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..text.lines import SET_OFF, Line
from ..text.reading import STOP, Reading
from .labels import Span
from .metre import HOKKU, SEDOKA, TANKA, choka, log_odds_of_metre, morae_so_far
from .windows import Probabilities

_MOST_LINES = 5
_SLACK = 0.2  # the share by which a count of morae may miss a metre's, for the metre to be tried
_LONGEST_CHOKA, _LEAST_CHOKA_DICTION = 600, 0.02
_NEARBY_BREAKS, _NEARBY_LINES = 4, 8  # to either side
_LEAST_LAYOUT = -4.0  # with worse, no metre would help, so it isn't scanned
_SURE = 2.0

# The weights of the evidence; the metre's is 1.
_DICTION, _EDGES, _CLEAN_BREAKS, _BIAS = 0.5, 0.4, 3.0, 1.4
_INDENTED_OTHERWISE, _ANNOUNCED, _SEVERAL_LINES = 1.5, 1.5, -1.0
_ALIKE_NEARBY, _UNLIKE_NEARBY = 1.25, -2.0  # for each of up to two sure poems
_RARE_METRE = -2.0  # for any but the tanka's
_TANKA_WITHIN = -7.0  # for a chōka: a paragraph of prose that holds a tanka earns about so much by that alone
# How a headnote, or the line of the author's name, commonly ends. These are plain letters.
_COMPOSED = ("よめる", "よみける")
_ANNOUNCEMENTS = (*_COMPOSED, "歌", "うた", "返し", "かへし", "しらす")


class _Candidate(NamedTuple):
    lines: range
    log_odds: float


class _Scanner:
    def __init__(self, lines: Sequence[Line], reading: Reading, chances: Probabilities) -> None:
        self.lines, self.reading, self.chances = lines, reading, chances
        self.morae = morae_so_far(reading, chances)
        starts = [line.start for line in lines]
        # For the break before each line and after the last, how likely it is to be meant, or at least a phrase's.
        is_apart = [line.is_apart or reading.letters[line.start] == "と" for line in lines]  # と follows a poem
        self.breaks = np.append(np.maximum(chances.phrase_start[starts], is_apart), 1)
        self.line_morae = [self.morae[line.end] - self.morae[line.start] for line in lines]

    def candidates(self) -> Iterator[_Candidate]:
        for first in range(len(self.lines)):
            for last in range(first, min(first + _MOST_LINES, len(self.lines))):
                own = range(first, last + 1)
                morae = sum(self.line_morae[first : last + 1])
                if len(own) > 1 and (self.lines[last].is_field or morae > sum(TANKA) * (1 + _SLACK)):
                    break
                if len(own) > 1 and max(self.line_morae[first : last + 1]) > sum(TANKA[1:]):
                    break  # a poem and its author, more likely
                start, end = _span(self.lines, own)
                metres = self._metres(own, morae)
                if metres and (layout := self._layout(own)) > _LEAST_LAYOUT and not self._has_stop(start, end):
                    diction = _DICTION * np.log(self.chances.in_poem[start:end].mean() + 1e-3)
                    yield _Candidate(own, float(max(self._scan(own, one) for one in metres) + diction + layout + _BIAS))

    def _has_stop(self, start: int, end: int) -> bool:
        return bool((self.reading.gaps[start + 1 : end] & STOP).any())

    def _metres(self, own: range, morae: float) -> list[Sequence[int]]:
        line = self.lines[own[0]]
        metres: list[Sequence[int]] = [TANKA]
        if len(own) == 1:
            if morae > sum(TANKA) + 3:
                metres.append(SEDOKA)
            if line.indent >= SET_OFF:
                metres.append(HOKKU)
            is_long = morae > sum(SEDOKA) * (1 + _SLACK) and line.size <= _LONGEST_CHOKA
            if is_long and self.chances.in_poem[line.start : line.end].mean() > _LEAST_CHOKA_DICTION:
                return [choka(morae)]
        return [verses for verses in metres if abs(morae / sum(verses) - 1) <= _SLACK]

    def _layout(self, own: range) -> float:
        edges = np.log(self.breaks[own.start : own.stop + 1] + 0.02).sum()
        around = self.breaks[max(own.start - _NEARBY_BREAKS, 0) : own.stop + 1 + _NEARBY_BREAKS]
        log_odds = _EDGES * edges + _CLEAN_BREAKS * np.log(around.mean() + 0.02) + _SEVERAL_LINES * (len(own) > 1)
        indents = [self.lines[number].indent for number in own]
        beside = [self.lines[number].indent for number in (own.start - 1, own.stop) if 0 <= number < len(self.lines)]
        if all(abs(indent - other) >= SET_OFF for indent in indents for other in beside) and (beside or indents[0]):
            log_odds += _INDENTED_OTHERWISE
        before = self.lines[max(own.start - 2, 0) : own.start]
        if any(self.reading.letters.endswith(_ANNOUNCEMENTS, 0, line.end) for line in before):
            log_odds += _ANNOUNCED
        if self.reading.letters.endswith(_COMPOSED, 0, self.lines[own[-1]].end):
            log_odds -= 2 * _ANNOUNCED  # it is the headnote itself
        return float(log_odds)

    def _scan(self, own: range, verses: Sequence[int]) -> float:
        reading, (start, end) = self.reading, _span(self.lines, own)
        gaps = slice(start, end + 1)
        phrase_starts = self.chances.phrase_start[gaps]
        if len(own) == 1:  # then a space or a slash divides verses
            phrase_starts = np.maximum(phrase_starts, reading.before[gaps] > reading.after[gaps])
        log_odds = log_odds_of_metre(reading.letters[start:end], self.morae[gaps], phrase_starts, verses)
        return log_odds + _RARE_METRE * (verses != TANKA) + _TANKA_WITHIN * (len(verses) > len(SEDOKA))


def _span(lines: Sequence[Line], own: range) -> Span:
    return lines[own[0]].start, lines[own[-1]].end


def _best(candidates: Sequence[_Candidate], least: float) -> list[_Candidate]:
    """The likeliest that share no line."""
    chosen, taken = [], set[int]()
    for candidate in sorted(candidates, key=lambda candidate: -candidate.log_odds):
        if candidate.log_odds >= least and taken.isdisjoint(candidate.lines):
            taken.update(candidate.lines)
            chosen.append(candidate)
    return chosen


def poems_on_lines(lines: Sequence[Line], reading: Reading, chances: Probabilities) -> dict[Span, float]:
    """With their probabilities."""
    candidates = list(_Scanner(lines, reading, chances).candidates())
    sure = {poem.lines[0]: len(poem.lines) for poem in _best(candidates, _SURE)}

    def among_its_neighbours(candidate: _Candidate) -> _Candidate:
        first = candidate.lines[0]
        around = range(first - _NEARBY_LINES, first + _NEARBY_LINES + 1)
        nearby = [number for number in around if number in sure and number not in candidate.lines]
        alike = sum(
            (lines[number].indent, sure[number]) == (lines[first].indent, len(candidate.lines)) for number in nearby
        )
        shift = _ALIKE_NEARBY * min(alike, 2) if alike else _UNLIKE_NEARBY * min(len(nearby), 2)
        return candidate._replace(log_odds=candidate.log_odds + shift)

    poems = _best(list(map(among_its_neighbours, candidates)), 0)
    return {_span(lines, own): float(1 / (1 + np.exp(-log_odds))) for own, log_odds in poems}
