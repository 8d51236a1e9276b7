"""From probabilities to marks: balanced brackets, stops and commas.

In あはれなりといふ the tagger may give 「 0.6 before あ, 」 0.9 before と, and 」 0.5 again at the end. Taken one by
one, all three would pass a threshold of 0.45 and leave a bracket unmatched. So brackets are chosen as pairs, each by
the probability that both its ends are right, here 「あはれなり」といふ. Stops and commas are decided gap by gap.

Before any of that, gaps are ruled out: those inside a word, a poem, a heading or a name.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ...core.ngrams import code_points
from ..options import OUT_OF_REACH, PunctuateOptions
from ..text.letters import are_among
from ..text.reading import CLOSE, COMMA, OPEN, SEALED, SEPARATED, STOP, Reading
from .decided import Decided
from .labels import Span
from .quotations import quotation_candidates
from .spans import Candidates, likeliest
from .structure import Structure
from .windows import Probabilities

_LEAST_WORD_END = 0.3  # No mark goes where the tagger is less sure than this that a word ends.
_LEAST_STOP_BEFORE_HEADING = 0.05
_LEAST_OFFERED = 0.2  # A less likely pair is not even reported.
_DECIDED_ODDS = 20.0  # They outweigh all that can speak against a pair.
_SURE_GRAMMAR = 0.6
_SURE_CLOSE = 0.5
_SURE_STOP = 0.75  # Later Japanese ends sentences in the attributive form, and the tagger then knows it.


class Pair(NamedTuple):
    start: int
    end: int
    probability: float
    is_added: bool


def _open_gaps(reading: Reading, chances: Probabilities, structure: Structure) -> np.ndarray:
    """Which gaps may take a mark at all."""
    free = reading.gaps & SEALED == 0
    free[1:-1] &= chances.word_end[:-1] >= _LEAST_WORD_END
    for start, end in (*structure.poems, *structure.headings, *structure.names):
        free[start + 1 : end] = False
    return free


def pairs_among(marks: np.ndarray) -> list[Span]:
    """The brackets that match, of the flags of each gap."""
    pairs: list[Span] = []
    opened: list[int] = []
    for gap in np.flatnonzero(marks & (OPEN | CLOSE)).tolist():
        if marks[gap] & CLOSE and opened:
            pairs.append((opened.pop(), gap))
        if marks[gap] & OPEN:
            opened.append(gap)
    return pairs


def already_quoted(reading: Reading) -> np.ndarray:
    """Which gaps hold one of the text's own brackets, or lie between a pair of them."""
    quoted = reading.gaps & (OPEN | CLOSE) > 0
    for start, end in pairs_among(reading.gaps):
        quoted[start:end] = True
    return quoted


def possible_quotations(
    reading: Reading, chances: Probabilities, structure: Structure, decided: Decided
) -> tuple[Candidates, np.ndarray]:
    """With the odds that the user's decisions add to each.

    None touches the text's own brackets or a pair that the user made, or reaches into what is set apart from the prose.
    """
    is_barred = already_quoted(reading)
    may_open = _open_gaps(reading, chances, structure) & ~is_barred
    may_close, unmatched = may_open.copy(), np.zeros(len(is_barred), dtype=np.int64)
    for gap, flags in decided.marks.items():
        may_open[gap], may_close[gap], unmatched[gap] = flags & OPEN, flags & CLOSE, flags & (OPEN | CLOSE)
    for start, end in (*pairs_among(unmatched), *structure.set_apart):
        is_barred[start + 1 : end] = True
        may_open[start:end] = may_close[start + 1 : end + 1] = False
    is_barred |= unmatched > 0
    candidates = quotation_candidates(chances, may_open, may_close, is_barred, unmatched > 0)
    return candidates, _DECIDED_ODDS * (unmatched[candidates.spans] > 0).sum(axis=1)


def choose_pairs(
    reading: Reading,
    chances: Probabilities,
    structure: Structure,
    options: PunctuateOptions,
    weights: Mapping[str, float],
    decided: Decided,
) -> list[Pair]:
    """The quotations and the poems that are to have brackets, and those that are too unsure for it."""
    threshold = options.thresholds["quote"]
    candidates, decided_odds = possible_quotations(reading, chances, structure, decided)
    log_odds = candidates.log_odds(weights) + decided_odds
    # The option says which poems get brackets. But one that is part of a longer speech stays in that speech's.
    log_odds[[(start, end) in structure.poems for start, end in candidates.spans.tolist()]] = -np.inf
    spans = likeliest(candidates.spans, log_odds, min(threshold, _LEAST_OFFERED))
    poems = {"never": {}, "inline": structure.inline_poems, "always": structure.poems}[options.poem_brackets]
    quoted = already_quoted(reading) if poems else np.zeros(0, dtype=bool)
    for start, end in (span for span, chance in spans.items() if chance >= threshold):
        quoted[start + 1 : end] = True
    for (start, end), chance in poems.items():
        if not quoted[start : end + 1].any() and not decided.rules_out(start, end):
            spans[start, end] = chance
    return [Pair(start, end, chance, chance >= threshold) for (start, end), chance in sorted(spans.items())]


def _joins_its_noun(letters: str, chances: Probabilities, is_stop: np.ndarray) -> np.ndarray:
    """The gaps between an attributive form and a noun.

    After ぞ, なむ, や or か a sentence ends in that form, and so does a question in む, らむ or けむ. The noun may then
    well start the next sentence.
    """
    joins = np.zeros(len(is_stop), dtype=bool)
    joins[1:-1] = (chances.attributive[:-1] > _SURE_GRAMMAR) & (chances.nominal[1:] > _SURE_GRAMMAR)
    joins[1:] &= code_points(letters) != ord("む")
    joins &= chances.stop < _SURE_STOP
    is_binding = (chances.binding > _SURE_GRAMMAR) & are_among(code_points(letters), "そむやか")
    stops, binding_so_far = np.flatnonzero(is_stop), np.append(0, is_binding.cumsum())
    joins[stops] &= np.diff(binding_so_far[stops], prepend=0) == 0
    return joins


def choose_marks(
    reading: Reading, chances: Probabilities, structure: Structure, options: PunctuateOptions, pairs: list[Pair]
) -> np.ndarray:
    """The marks to add in each gap. A gap takes a stop or a comma, whichever clears its threshold by more."""
    thresholds = options.thresholds
    marks = np.zeros(len(reading) + 1, dtype=np.int64)
    for start, end, _, is_added in pairs:
        marks[start] |= OPEN * is_added
        marks[end] |= CLOSE * is_added
    free = _open_gaps(reading, chances, structure) & (reading.gaps & (STOP | COMMA | CLOSE | SEPARATED) == 0)
    free[[0, *(end for _, end in structure.set_apart)]] = False
    stop, comma = chances.stop - thresholds["stop"], chances.comma - thresholds["comma"]
    stop[_joins_its_noun(reading.letters, chances, free & (stop >= np.maximum(comma, 0)))] = -1
    # A closing bracket stands for a stop. Where it is left out the stop comes back, unless a particle follows.
    closes = chances.close.copy()
    closes[[end for _, end in structure.inline_poems]] = 1
    is_unclosed = (closes > _SURE_CLOSE) & ((marks | reading.gaps) & CLOSE == 0) & (chances.phrase_start > _SURE_CLOSE)
    stop[is_unclosed] = np.minimum(chances.stop + closes, 1)[is_unclosed] - thresholds["stop"]
    # After a topic, a noun of one letter is not set off on both sides.
    is_lone_noun = (chances.binding[:-1] > _SURE_GRAMMAR) & (chances.nominal[1:] > _SURE_GRAMMAR)
    comma[1:-1][is_lone_noun & free[2:] & (comma[2:] >= 0)] = -1
    comma[-1] = -1  # A passage may break off, but not with a comma.
    for start, _ in structure.headings:  # Nor does the prose before a heading.
        comma[start] = -1
        if thresholds["stop"] != OUT_OF_REACH:
            stop[start] = chances.stop[start] - _LEAST_STOP_BEFORE_HEADING
    return marks | np.select([free & (stop >= np.maximum(comma, 0)), free & (comma >= 0)], [STOP, COMMA])
