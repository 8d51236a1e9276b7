"""The spans that may be poems, with what the scorer is to know of them.

The tagger knows a waka's diction but counts badly. So from each gap where one may end, the metre is scanned backwards,
and every start that it allows makes a candidate. So does a line, or a few lines, of a poem's length.

Indentation alone doesn't tell a poem: a tale indents its poems, and an anthology indents everything else. So the layout
is evidence like any other. It counts whether the lines around break between phrases, which those of prose that is
copied line for line don't, and whether the sure poems nearby are indented in the same way.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..dictionary.entries import Dictionary
from ..text.lines import SET_OFF, Line
from ..text.reading import SEALED, STOP, Reading
from .metre import HOKKU, SEDOKA, TANKA, Scansion, choka, guessed_morae, log_odds_of_metre, scansion_of
from .spans import NO_CANDIDATES, Candidates, floored_log, likely_closes, log_pointers, means_between
from .windows import Probabilities

_FAINT = 1e-3
_FEWEST_LETTERS, _MOST_LETTERS = 13, 36
_WORST_METRE, _BEST_METRE = -9.0, 6.0
_MOST_LINES = 5
_SLACK = 0.2  # A metre is tried on lines whose count of morae misses it by no more than this share.
_LONGEST_CHOKA, _LEAST_CHOKA_DICTION = 600, 0.02
_NEARBY_BREAKS, _NEARBY_LINES = 4, 8  # These count to either side.
_LEAST_CLEAN_BREAKS = 0.3
_RARE_METRE = -2.0  # Any but the tanka's has these odds to begin with.
_TANKA_WITHIN = -7.0  # As a chōka, a paragraph of prose that holds a tanka earns about so much by that alone.
_SURE_METRE, _SURE_DICTION = 1.0, 0.3
# A headnote, or the line of the author's name, commonly ends so. These are plain letters.
_COMPOSED = ("よめる", "よみける")
_ANNOUNCEMENTS = (*_COMPOSED, "歌", "うた", "返し", "かへし", "しらす")


class _Block(NamedTuple):
    """Lines that have the length of a poem in these verses."""

    first: int
    last: int
    verses: tuple[int, ...]


def _blocks(lines: Sequence[Line], reading: Reading, chances: Probabilities, breaks: np.ndarray) -> Iterator[_Block]:
    so_far = np.append(0, guessed_morae(reading, chances).cumsum())
    line_morae = [so_far[line.end] - so_far[line.start] for line in lines]
    for first, line in enumerate(lines):
        morae = line_morae[first]
        metres: list[tuple[int, ...]] = [TANKA]
        if morae > sum(SEDOKA) * (1 + _SLACK):
            is_verse = (
                line.size <= _LONGEST_CHOKA and chances.in_poem[line.start : line.end].mean() > _LEAST_CHOKA_DICTION
            )
            metres = [choka(morae)] * bool(is_verse)
        elif morae > sum(TANKA) + 3:
            metres.append(SEDOKA)
        elif line.indent >= SET_OFF:
            metres.append(HOKKU)
        if _clean_breaks(breaks, first, first) < _LEAST_CLEAN_BREAKS:
            continue
        yield from (_Block(first, first, verses) for verses in metres if abs(morae / sum(verses) - 1) <= _SLACK)
        for last in range(first + 1, min(first + _MOST_LINES, len(lines))):
            morae += line_morae[last]
            # A long line and a short one are more likely a poem and its author.
            if lines[last].is_field or max(line_morae[first : last + 1]) > sum(TANKA[1:]):
                break
            if abs(morae / sum(TANKA) - 1) <= _SLACK:
                yield _Block(first, last, TANKA)


def _clean_breaks(breaks: np.ndarray, first: int, last: int) -> float:
    return float(breaks[max(first - _NEARBY_BREAKS, 0) : last + 2 + _NEARBY_BREAKS].mean())


def _is_indented_otherwise(lines: Sequence[Line], block: _Block) -> bool:
    indents = [line.indent for line in lines[block.first : block.last + 1]]
    beside = [lines[number].indent for number in (block.first - 1, block.last + 1) if 0 <= number < len(lines)]
    return all(abs(indent - other) >= SET_OFF for indent in indents for other in beside) and bool(beside or indents[0])


def _on_lines(
    blocks: Sequence[_Block],
    lines: Sequence[Line],
    breaks: np.ndarray,
    reading: Reading,
    chances: Probabilities,
    scansion: Scansion,
) -> Candidates:
    firsts, lasts = np.array([block[:2] for block in blocks]).T
    starts, ends = np.array([(lines[block.first].start, lines[block.last].end) for block in blocks]).T
    # Here a space or a slash divides verses, and a line starts a phrase.
    is_spaced = reading.before > reading.after
    is_spaced[[line.start for line in lines]] = False
    phrase_starts = np.maximum(scansion.phrase_starts, is_spaced)
    phrase_starts[[lines[block.first].start for block in blocks if block.first == block.last]] = 1
    numbers_by_verses, metre = defaultdict(list), np.zeros(len(blocks))
    for number, block in enumerate(blocks):
        numbers_by_verses[block.verses].append(number)
    for verses, numbers in numbers_by_verses.items():
        sizes = (ends - starts)[numbers]
        odds = log_odds_of_metre(scansion._replace(phrase_starts=phrase_starts), ends[numbers], sizes.max(), verses)
        prior = _RARE_METRE * (verses != TANKA) + _TANKA_WITHIN * (len(verses) > len(SEDOKA))
        metre[numbers] = odds[np.arange(len(numbers)), sizes] + prior
    diction = means_between(chances.in_poem, starts, ends)

    shapes = [(lines[block.first].indent, block.last - block.first) for block in blocks]
    is_sure = (metre >= _SURE_METRE) & (diction >= _SURE_DICTION)
    sure = {blocks[number].first: shapes[number] for number in np.flatnonzero(is_sure)[np.argsort(metre[is_sure])]}
    alike, unlike, announced = np.zeros((3, len(blocks)))
    for number, (first, last, _) in enumerate(blocks):
        around = (*range(first - _NEARBY_LINES, first), *range(last + 1, last + 1 + _NEARBY_LINES))
        nearby = [sure[line] for line in around if line in sure]
        alike[number] = min(nearby.count(shapes[number]), 2)
        unlike[number] = 0 if alike[number] else min(len(nearby), 2)
        before = lines[max(first - 2, 0) : first]
        announced[number] = any(reading.letters.endswith(_ANNOUNCEMENTS, 0, line.end) for line in before)
    return Candidates.of(
        starts,
        ends,
        poem=1,
        on_lines=1,
        metre=metre.clip(2 * _WORST_METRE, _BEST_METRE),
        diction=floored_log(diction),
        line_edges=[np.log(breaks[first : last + 2] + 0.02).sum() for first, last, _ in blocks],
        clean_breaks=np.log([_clean_breaks(breaks, first, last) + 0.02 for first, last, _ in blocks]),
        indented=[_is_indented_otherwise(lines, block) for block in blocks],
        announced=announced,
        announcing=[reading.letters.endswith(_COMPOSED, 0, end) for end in ends.tolist()],
        several_lines=lasts > firsts,
        alike_nearby=alike,
        unlike_nearby=unlike,
    )


def _in_prose(closes: np.ndarray, lines: Sequence[Line], chances: Probabilities, scansion: Scansion) -> Candidates:
    metre = log_odds_of_metre(scansion, closes, _MOST_LETTERS, TANKA)
    pointers = log_pointers(chances, "poem", closes, _MOST_LETTERS)
    # The tagger may be sure of a poem that is miscopied, or that is read in a way that it doesn't know.
    is_possible = (metre > _WORST_METRE) | ((pointers > np.log(0.3)) & (chances.poem_end[closes, None] > 0.1))
    rows, sizes = np.nonzero(is_possible & (np.arange(_MOST_LETTERS + 1) >= _FEWEST_LETTERS))
    starts, ends = closes[rows] - sizes, closes[rows]
    beside = np.pad(chances.in_poem, 1)
    meant_breaks = [line.start for line in lines if line.is_apart and line.indent]
    return Candidates.of(
        starts,
        ends,
        poem=1,
        poem_start=floored_log(chances.poem_start[starts], 1e-5),
        poem_end=floored_log(chances.poem_end[ends]),
        poem_pointer=pointers[rows, sizes].clip(-10),
        metre=metre[rows, sizes].clip(_WORST_METRE, _BEST_METRE),
        diction=floored_log(means_between(chances.in_poem, starts, ends)),
        diction_after=floored_log(1 - beside[ends + 1] * (1 - chances.poem_start[ends]), 0.01),
        across_lines=np.searchsorted(meant_breaks, ends) > np.searchsorted(meant_breaks, starts, side="right"),
    )


def poem_candidates(
    reading: Reading, chances: Probabilities, dictionaries: Sequence[Dictionary], lines: Sequence[Line] = ()
) -> Candidates:
    """Without `lines`, the layout is not looked at."""
    # For the break before each line and after the last, this is how likely it is to be meant, or at least a phrase's.
    is_apart = [line.is_apart or reading.letters[line.start] == "と" for line in lines]  # と follows a poem.
    breaks = np.append(np.maximum(chances.phrase_start[[line.start for line in lines]], is_apart), 1)
    stops_so_far = np.cumsum(reading.gaps & STOP > 0)
    blocks = [
        block
        for block in _blocks(lines, reading, chances, breaks)
        if stops_so_far[lines[block.last].end - 1] == stops_so_far[lines[block.first].start]
    ]
    closes = likely_closes(chances.poem_end, _FAINT, _FEWEST_LETTERS)
    closes = closes[closes >= _FEWEST_LETTERS]
    if not blocks and not len(closes):
        return NO_CANDIDATES
    is_wanted = np.zeros(len(reading), dtype=bool)
    is_wanted[(closes[:, None] - np.arange(1, _MOST_LETTERS + 1)).clip(0)] = True
    for block in blocks:
        is_wanted[lines[block.first].start : lines[block.last].end] = True
    scansion = scansion_of(reading, chances, dictionaries, is_wanted)
    parts = [_in_prose(closes, lines, chances, scansion)] if len(closes) else []
    if blocks:
        parts.append(_on_lines(blocks, lines, breaks, reading, chances, scansion))
    spans, features = map(np.concatenate, zip(*parts, strict=True))
    is_free = (reading.gaps[spans] & SEALED == 0).all(axis=1)
    return Candidates(spans[is_free], features[is_free])
