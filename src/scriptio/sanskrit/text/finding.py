"""The Find stage: which words of a line are Sanskrit, with a reason for each stretch that is left.

Markup and references are known by their shape. Every other word has two costs: that of being Sanskrit, and that of
belonging to another language, by languages.py. Other languages borrow Sanskrit words, names above all, so no word is
Sanskrit on its own evidence alone. To change language costs something too: little at a bracket, a tab or a daṇḍa, and
much at a mere space. The cheapest way through the line wins.

So in `Saṃjaya said`, the name is part of an English sentence: to borrow it costs less than to change language after
it. In `tathaivoktaṃ mayā [see note]`, to change at the bracket costs less than to borrow two inflected words.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from math import inf
from typing import NamedTuple

from ...core.doc import Left
from ..notation.roman import LATIN
from ..notation.schemes import ASCII_SCHEMES, INDIAN_SCRIPTS
from ..notation.scripts import as_devanagari
from .apparatus import apparatus
from .languages import MIDDLE_INDIC, NAMES
from .reasons import NAME, NOT_SPELT_SO, OTHER_SCRIPT, SIGLUM, UNNAMED_SCHEME
from .word_costs import BORROWED_STEM, Costs, at_a_glance, is_plainly_foreign, word_costs
from .written import WrittenWord, written_words

_BLANK = "\0"
_NO_BORDER = frozenset({" ", "-", "'", " '", "’", " ’", "ऽ", " ऽ"})
# Costs, in the units of languages.py. scripts/measures/finding.py measures their effect on validation text.
_OPENS_IN_ANOTHER_LANGUAGE = 2.5
_SCHEME_MARGIN = 6.0


class _Border(NamedTuple):
    """What it costs to change language between two words."""

    from_sanskrit: float
    to_sanskrit: float


_PLAIN_SPACE, _INSIDE_A_WORD, _FREE = _Border(8, 8), _Border(14, 14), _Border(0, 0)
_BORDERS = [
    (re.compile(r"\t|\s{3}"), _Border(4, 5)),
    (re.compile(r"[|/।॥\d]"), _Border(5.5, 5.5)),
    (re.compile(r"[(\[{<⟨]"), _Border(3, 10)),  # A note in Sanskrit is commoner than the reverse.
    (re.compile(r"[)\]}>⟩]"), _Border(6, 2)),
    (re.compile(r"[.:](?! ?[(\[])"), _Border(6, 4)),  # These may follow a label.
    (re.compile(r"[;=–—\"“”«»]|\s-|--"), _Border(6, 7)),
]
_AMONG_KIN = 1.75  # Hindi and Prakrit are near to Sanskrit, so where no bracket or tab stands, a change costs more
_BRACKET_OR_TAB = re.compile(r"\t|\s{3}|[(\[{<⟨)\]}>⟩]")
_INSIDE = re.compile(r"[()\[\]{}<>⟨⟩*°]+|[3३]")
_HAS_DIACRITICS = re.compile(f"(?![A-Za-z])[{LATIN}\u0300-\u036f\u0900-\u097f]")


class Findings(NamedTuple):
    words: list[WrittenWord]  # These are the ones that are Sanskrit.
    left: list[Left]


@lru_cache(maxsize=4096)
def _border(gap: str, among_kin: bool) -> _Border:
    borders = [border for pattern, border in _BORDERS if pattern.search(gap)]
    if not borders:
        borders = [_INSIDE_A_WORD if gap in ("-", "'", "’", "ऽ") else _PLAIN_SPACE]
    least = [min(costs) for costs in zip(*borders, strict=True)]
    is_marked = _BRACKET_OR_TAB.search(gap)
    return _Border(*(cost * _AMONG_KIN if among_kin and (cost > 5 or not is_marked) else cost for cost in least))


def _borders(text: str, words: Sequence[WrittenWord], among_kin: bool = False) -> list[_Border]:
    """The one before each word."""
    opening = _OPENS_IN_ANOTHER_LANGUAGE * (_AMONG_KIN if among_kin or words[0].scheme in INDIAN_SCRIPTS else 1)
    borders = [_Border(opening, 0)]
    for this, following in pairwise(words):
        is_indian = this.scheme in INDIAN_SCRIPTS
        changes_script = is_indian != (following.scheme in INDIAN_SCRIPTS)
        borders.append(_FREE if changes_script else _border(text[this.end : following.start], among_kin or is_indian))
    return borders


def _costs_in_line(text: str, words: Sequence[WrittenWord]) -> list[Costs]:
    costs = [word_costs(word, text) for word in words]
    in_ascii = [number for number, word in enumerate(words) if text[word.start : word.end].isascii()]
    if len(in_ascii) <= 2 and any(word.scheme in INDIAN_SCRIPTS for word in words):
        # Beside an Indian script, a roman word or two without a diacritic are mostly a label.
        for number in in_ascii:
            costs[number] = costs[number]._replace(sanskrit=costs[number].sanskrit + BORROWED_STEM)
    for number, (this, following) in enumerate(pairwise(words)):
        if _INSIDE.fullmatch(text, this.end, following.start):
            # The pieces of `ag[n]ím` are no words, and say nothing. Only a known word counts, as in `iti(sic)`.
            for piece in (number, number + 1):
                word, cost = words[piece], costs[piece]
                if word.spelling and (not cost.is_listed or word.end - word.start < 3):
                    costs[piece] = cost._replace(other=max(cost.other, cost.sanskrit), prakrit=inf)
    return costs


class _Way(NamedTuple):
    cost: float
    in_sanskrit: list[bool]  # It has a value for each word.


def _cheapest_way(borders: Sequence[_Border], as_sanskrit: Sequence[float], as_other: Sequence[float]) -> _Way:
    sanskrit, other, changes = 0.0, inf, []
    for border, sanskrit_word, other_word in zip(borders, as_sanskrit, as_other, strict=True):
        arriving, leaving = other + border.to_sanskrit, sanskrit + border.from_sanskrit
        changes.append((leaving < other, arriving < sanskrit))
        sanskrit, other = min(sanskrit, arriving) + sanskrit_word, min(other, leaving) + other_word
    way = [sanskrit < other]
    for into_other, into_sanskrit in reversed(changes[1:]):
        way.append(not into_sanskrit if way[-1] else into_other)
    return _Way(min(sanskrit, other), way[::-1])


def _against_other_language(borders: Sequence[_Border], costs: Sequence[Costs]) -> _Way:
    return _cheapest_way(borders, [cost.sanskrit for cost in costs], [min(cost.other, cost.borrowed) for cost in costs])


def _against_prakrit(text: str, words: Sequence[WrittenWord], costs: Sequence[Costs], way: _Way) -> list[bool]:
    """Which of the words that are still Sanskrit stay so. The others count for neither side."""
    pairs = [
        (cost, is_sanskrit and cost.borrowed < inf) for cost, is_sanskrit in zip(costs, way.in_sanskrit, strict=True)
    ]
    if not any(is_sanskrit and cost.prakrit < cost.sanskrit for cost, is_sanskrit in pairs):
        return way.in_sanskrit
    as_sanskrit = [cost.sanskrit if is_sanskrit else 0 for cost, is_sanskrit in pairs]
    as_prakrit = [min(cost.prakrit, cost.borrowed) if is_sanskrit else 0 for cost, is_sanskrit in pairs]
    return _cheapest_way(_borders(text, words, among_kin=True), as_sanskrit, as_prakrit).in_sanskrit


def _is_in_an_ascii_scheme(text: str, costs: Sequence[Costs], way: _Way) -> bool:
    """Whether the line makes far better Sanskrit in Harvard-Kyoto or the like, which can't be told apart surely."""
    if 2 * sum(cost.is_listed for cost in costs) > len(costs) or _HAS_DIACRITICS.search(text):
        return False
    for scheme in ASCII_SCHEMES:
        if words := written_words(text, text, scheme):
            other = _against_other_language(_borders(text, words), [word_costs(word, text) for word in words])
            if other.cost < way.cost - _SCHEME_MARGIN and 2 * sum(other.in_sanskrit) > len(words):
                return True
    return False


def _is_plainly_sanskrit(text: str, words: Sequence[WrittenWord]) -> bool:
    """A short cut for most lines: no word is suspect, and between any two signs there is one that only Sanskrit has."""
    is_vouched, done = True, -1
    for start, end, scheme, spelling in words:
        if (
            scheme is None
            or spelling is None
            or (glance := at_a_glance(text[start:end], spelling.sounds, scheme)) is False
        ):
            return False
        if done < 0 or text[done:start] not in _NO_BORDER:
            if not is_vouched:
                return False
            is_vouched = False
        is_vouched, done = is_vouched or glance is True, end
    return is_vouched


def _blanked(text: str, stretches: Sequence[Left]) -> str:
    pieces, done = [], 0
    for stretch in stretches:
        pieces += [text[done : stretch.start], _BLANK * (stretch.end - stretch.start)]
        done = stretch.end
    return "".join([*pieces, text[done:]])


def _reason(costs: Sequence[Costs]) -> str:
    """The language that the words speak for most. Strange letters are a reason only where no language is."""
    support = Counter[str]()
    for of_word in costs:
        for reason, cost in ((of_word.reason, of_word.other), (NAMES[MIDDLE_INDIC], of_word.prakrit)):
            if cost < of_word.sanskrit:
                support[reason] += 1 if reason == NOT_SPELT_SO else 2 + round(of_word.sanskrit - cost)
    return support.most_common(1)[0][0] if support else NAME


def _with_apparatus(stretches: list[Left], shapes: list[Left]) -> list[Left]:
    """All in order. What lies inside a stretch of another language is part of it, as is its opening `A` or `I`."""
    merged: list[Left] = []
    for stretch in sorted(stretches + shapes):
        if (
            merged
            and merged[-1].reason == SIGLUM
            and stretch.start == merged[-1].end + 1
            and stretch.reason in NAMES.values()
        ):
            merged[-1] = stretch._replace(start=merged[-1].start)
        elif not merged or stretch.start >= merged[-1].end:
            merged.append(stretch)
    return merged


def find(typed: str, scheme: str | None = None, judges: bool = True) -> Findings:
    """Unless it `judges`, every word that can be read is Sanskrit. Only markup and plain references are then left."""
    text = as_devanagari(typed)
    shapes = list(apparatus(text, scheme, with_names=judges))
    if shapes:
        text = _blanked(text, shapes)
    words = written_words(typed, text, scheme)
    if not judges:
        unread = [Left(w.start, w.end, NOT_SPELT_SO if w.scheme else OTHER_SCRIPT) for w in words if not w.spelling]
        return Findings([word for word in words if word.spelling], _with_apparatus(unread, shapes))
    if _is_plainly_sanskrit(text, words):
        return Findings(words, shapes)
    costs = _costs_in_line(text, words)
    way = _against_other_language(_borders(text, words), costs)
    if scheme is None and _is_in_an_ascii_scheme(text, costs, way):
        return Findings([], _with_apparatus([Left(words[0].start, words[-1].end, UNNAMED_SCHEME)], shapes))
    votes = zip(words, costs, way.in_sanskrit, _against_prakrit(text, words, costs, way), strict=True)
    verdicts = [first and second and not is_plainly_foreign(word, cost) for word, cost, first, second in votes]
    found, left = [], []
    for is_found, group in groupby(range(len(words)), key=verdicts.__getitem__):
        numbers = list(group)
        first, last = numbers[0], numbers[-1]
        if is_found:
            found += words[first : last + 1]
        else:
            left.append(Left(words[first].start, words[last].end, _reason(costs[first : last + 1])))
    return Findings(found, _with_apparatus(left, shapes))


def is_sanskrit(text: str, scheme: str | None = None) -> bool:
    """Whether at least half of a text's letters are, or would be if its scheme were named."""
    size = 0
    for line in text.splitlines():
        findings = find(line, scheme)
        unnamed = [stretch for stretch in findings.left if stretch.reason == UNNAMED_SCHEME]
        size += sum(word.end - word.start for word in findings.words) + sum(end - start for start, end, _ in unnamed)
    return size > 0 and 2 * size >= sum(map(str.isalpha, text))
