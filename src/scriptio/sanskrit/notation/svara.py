"""Svara marks to accents and back, as three schools write them.

In all three the udātta itself has no mark. The syllable before it has a stroke below, and the one after it a stroke
above, which also stands on an independent svarita: अ॒ग्निमी॑ळे is `agnímīḷe`, and वी॒र्या॑णि is `vīryā̀ṇi`. They differ
where another accent follows an independent svarita, as in `apsv àntár`:

    Rigveda, Atharvaveda   अ॒प्स्व१॒॑न्तः   a kampa: the numeral १ or ३ with both strokes
    Taittirīya             अ॒प्स्व॑न्तः    the stroke above
    Vājasaneyi             अ॒प्स्व॒न्तः    the stroke below, or a sign of its own

So a school is just a function from a syllable and its neighbours to its mark, `_marks_of`. Reading runs that function
backwards: it finds the accents whose marks differ least from the typed ones, by the Viterbi algorithm.

The last two schools lose something. Taittirīya अ॒प्स्व॑न्तः could as well be `apsvàntaḥ`. A reading therefore comes with
the other accents that would be marked alike, and whoever knows the words can choose among them.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, IntEnum
from functools import cache, lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from ...errors import ScriptioError
from .sounds import NO_ACCENT, SVARITA, UDATTA

UNMARKED, BELOW, ABOVE, KAMPA, INDEPENDENT = range(5)  # The last is the Vājasaneyi's sign for the independent svarita.
RIGVEDA, TAITTIRIYA, VAJASANEYI = SCHOOLS = ("rigveda", "taittiriya", "vajasaneyi")
SAMAVEDA, MAITRAYANI, SATAPATHA = "samaveda", "maitrayani", "satapatha"  # These are in accent_signs.py.
SCHOOL_NAMES = (*SCHOOLS, SAMAVEDA, MAITRAYANI, SATAPATHA)
_OTHER_NAMES = {"atharvaveda": RIGVEDA, "kathaka": MAITRAYANI, "shatapatha": SATAPATHA}
_ACCENTS = (NO_ACCENT, UDATTA, SVARITA)

# What a reading pays. One mark that doesn't fit outweighs all that is merely unusual.
_MISFIT = 12
_OPENS_IN_MID_SENTENCE = {RIGVEDA: 7, TAITTIRIYA: 3, VAJASANEYI: 5}  # Prose is cut anywhere, and verse seldom.
_ENDS_IN_MID_SENTENCE = 2
_SECOND_UDATTA_IN_A_WORD = 2
_UNEXPECTED = 1

# If a larger share of syllables has marks that fit no accents, that is no slip, but another system.
_TOLERATED_SHARE = 1 / 8
LONGEST_UDATTA_ROW = 3


class Origin(IntEnum):
    """What the letters say of an independent svarita, which only arises where two syllables have become one."""

    NONE = 0
    LONG_VOWEL = 1  # This is as in divī̀va, or an elision that no avagraha shows.
    GLIDE = 2  # An example is tanvā̀.
    ELISION = 3  # An example is sò 'bravīt.
    PARTICLE = 4  # This is the glide of ví, ní, hí, nú or svàr, which seldom opens an unaccented word.


class Syllable(NamedTuple):
    mark: int
    origin: Origin
    opens_word: bool


class Doubt(NamedTuple):
    """Other accents that the syllables from `start` on may have, for all that their marks say."""

    start: int
    others: list[list[int]]
    is_remote: bool = False  # If so, they are far less likely than the accents that were read.


class Accents(NamedTuple):
    accents: list[int]
    slips: list[int]  # The marks of these syllables don't fit the accents.
    doubts: list[Doubt]


class _After(Enum):
    """All that a syllable's mark depends on among the syllables before it."""

    NO_ACCENT_YET = 0
    UDATTA = 1
    OTHER = 2

    def then(self, accent: int) -> "_After":
        if accent == UDATTA:
            return _After.UDATTA
        return self if self is _After.NO_ACCENT_YET and accent == NO_ACCENT else _After.OTHER


class _State(NamedTuple):
    after: _After
    accent: int


class _Path(NamedTuple):
    cost: int
    states: list[_State]  # Each syllable has a state, and so has what follows the last.
    school: str


_STATES = [_State(*pair) for pair in product(_After, _ACCENTS)]


def school_named(name: str) -> str:
    school = _OTHER_NAMES.get(name.lower(), name.lower())
    if school not in SCHOOL_NAMES:
        raise ScriptioError(f"unknown accent system {name!r}: choose from {', '.join([*SCHOOL_NAMES, *_OTHER_NAMES])}")
    return school


def _marks_of(school: str, state: _State, following: int) -> tuple[int, ...]:
    """The marks that a school's editions set on a syllable, the usual one first."""
    if state.accent == UDATTA:
        return (UNMARKED,)
    if state.accent == NO_ACCENT:
        if following != NO_ACCENT or state.after is _After.NO_ACCENT_YET:
            return (BELOW,)
        return (ABOVE,) if state.after is _After.UDATTA else (UNMARKED,)
    if school == VAJASANEYI:
        if following != NO_ACCENT:
            return (BELOW, INDEPENDENT)
        # The Mādhyandinas' own sign stands below the line, and is often typed as the plain stroke.
        return (ABOVE, INDEPENDENT) if state.after is _After.UDATTA else (ABOVE, INDEPENDENT, BELOW)
    if following == NO_ACCENT or (school == TAITTIRIYA and following == UDATTA):
        return (ABOVE,)
    return (KAMPA, ABOVE) if school == TAITTIRIYA else (KAMPA,)


def _states_of(accents: Sequence[int], after: _After) -> Iterator[_State]:
    for accent in accents:
        yield _State(after, accent)
        after = after.then(accent)


def marks_for(accents: Sequence[int], school: str = RIGVEDA) -> list[int]:
    states = _states_of([*accents, NO_ACCENT], _After.NO_ACCENT_YET)
    return [_marks_of(school, state, following.accent)[0] for state, following in pairwise(states)]


def _cost(school: str, syllable: Syllable, state: _State, following: int) -> int:
    cost = 0 if syllable.mark in _marks_of(school, state, following) else _MISFIT
    if state.accent == UDATTA:
        return cost + (_SECOND_UDATTA_IN_A_WORD if state.after is _After.UDATTA and not syllable.opens_word else 0)
    if state.accent == NO_ACCENT:
        return cost + (_UNEXPECTED if syllable.origin is Origin.PARTICLE and syllable.mark == ABOVE else 0)
    if following == UDATTA and syllable.mark != KAMPA:
        cost += _UNEXPECTED  # No mark shows that udātta, so it is read only where the marks after it need it.
    if syllable.mark in (KAMPA, INDEPENDENT) or syllable.origin is Origin.PARTICLE:
        return cost
    is_possible = syllable.origin > (Origin.LONG_VOWEL if syllable.mark == BELOW else Origin.NONE)
    return cost + _UNEXPECTED + (0 if is_possible else _MISFIT)


@cache
def _moves(school: str, syllable: Syllable) -> list[list[tuple[int, int]]]:
    """For each state of the next syllable, the numbers of this one's states that lead to it, and at what cost."""
    return [
        [
            (number, _cost(school, syllable, state, target.accent))
            for number, state in enumerate(_STATES)
            if state.after.then(state.accent) is target.after
        ]
        for target in _STATES
    ]


@cache
def _step(school: str, costs: tuple[int, ...], syllable: Syllable) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
    """One step of the search: what it adds to the best cost, each state's cost over that, and where each came from.

    Costs over the best are capped, so there are few different steps, and nearly all come from the cache.
    """
    arrivals = [min([(costs[source] + cost, source) for source, cost in moves]) for moves in _moves(school, syllable)]
    least = min(cost for cost, _ in arrivals)
    return least, tuple(min(cost - least, 4 * _MISFIT) for cost, _ in arrivals), tuple(n for _, n in arrivals)


_OPENING_COSTS = {
    school: tuple(0 if state.after is _After.NO_ACCENT_YET else cost for state in _STATES)
    for school, cost in _OPENS_IN_MID_SENTENCE.items()
}
_CLOSING_COSTS = tuple(0 if state.accent == NO_ACCENT else _ENDS_IN_MID_SENTENCE for state in _STATES)


def _best_path(syllables: Sequence[Syllable], school: str) -> _Path:
    total, costs, steps = 0, _OPENING_COSTS[school], []
    for syllable in syllables:
        added, costs, sources = _step(school, costs, syllable)
        total += added
        steps.append(sources)
    added, number = min(zip(map(int.__add__, costs, _CLOSING_COSTS), range(len(costs)), strict=True))
    numbers = [number]
    for sources in reversed(steps):
        numbers.append(sources[numbers[-1]])
    return _Path(total + added, [_STATES[number] for number in reversed(numbers)], school)


def _slips(syllables: Sequence[Syllable], states: Sequence[_State], school: str) -> list[int]:
    steps = zip(syllables, pairwise(states), strict=True)
    return [
        number
        for number, (syllable, (state, following)) in enumerate(steps)
        if _cost(school, syllable, state, following.accent) >= _MISFIT
    ]


@lru_cache(maxsize=4096)
def _word_alone(syllables: tuple[Syllable, ...]) -> tuple[int, Accents]:
    """Its cost and accents. A word that is marked on its own neither opens nor ends in mid-sentence."""
    path = _best_path(syllables, RIGVEDA)
    cut_off = [] if path.states[0].after is _After.NO_ACCENT_YET else [0]
    cut_off += [] if path.states[-1].accent == NO_ACCENT else [len(syllables) - 1]
    slips = sorted({*cut_off, *_slips(syllables, path.states, RIGVEDA)})
    return path.cost + _MISFIT * len(cut_off), Accents([state.accent for state in path.states[:-1]], slips, [])


def _word_by_word(syllables: Sequence[Syllable], to_beat: int) -> Accents | None:
    """The reading of a padapāṭha, which marks each word on its own, if it costs less."""
    starts = [number for number, syllable in enumerate(syllables) if syllable.opens_word]
    found, total = Accents([], [], []), 0
    for start, end in pairwise([*starts, len(syllables)]):
        cost, word = _word_alone(tuple(syllables[start:end]))
        if (total := total + cost) >= to_beat:
            return None
        found.accents.extend(word.accents)
        found.slips.extend(start + number for number in word.slips)
    return found


def _row_from(syllables: Sequence[Syllable], start: int) -> int:
    """The end of the unmarked syllables from `start` on. They all have the udātta, or none has."""
    end = start
    while end < len(syllables) and syllables[end].mark == UNMARKED:
        end += 1
    return end


def _doubt_at(start: int, syllables: Sequence[Syllable], path: _Path, schools: Sequence[str]) -> Doubt | None:
    """Whether this syllable may gain or lose an independent svarita, or the row after it its udāttas."""
    end = _row_from(syllables, start + 1)
    as_read = [state.accent for state in path.states[start:end]]
    rows = [NO_ACCENT, UDATTA] if end - start - 1 <= LONGEST_UDATTA_ROW else [NO_ACCENT]
    # The marks of the neighbours depend on these accents too.
    first, last = max(start - 1, 0), min(end + 1, len(syllables))
    around = [state.accent for state in path.states[first : last + 1]]
    others: list[list[int]] = []
    for svarita, row in product((NO_ACCENT, SVARITA), rows):
        other = [svarita] + [row] * (end - start - 1)
        around[start - first : end - first] = other
        states = list(_states_of(around, path.states[first].after))
        if other not in (as_read, *others) and any(
            not _slips(syllables[first:last], states, school) for school in schools
        ):
            others.append(other)
    return Doubt(start, others) if others else None


def _doubts(syllables: Sequence[Syllable], path: _Path, schools: Sequence[str]) -> Iterator[Doubt]:
    is_lossless = list(schools) == [RIGVEDA]
    # A line that opens in mid-sentence may do so with unmarked syllables that have no accent.
    row = _row_from(syllables, 0)
    in_one_word = sum(not syllable.opens_word for syllable in syllables[:row])
    if in_one_word >= (2 if RIGVEDA in schools else 1) and row < len(syllables) and syllables[row].mark == BELOW:
        is_whole = path.states[0].accent == UDATTA
        yield Doubt(0, [[NO_ACCENT if is_whole else UDATTA] * row], is_remote=is_whole)
    for number in [number for number, syllable in enumerate(syllables) if syllable.origin and syllable.mark]:
        syllable, state = syllables[number], path.states[number]
        if state.accent == SVARITA:
            is_open = not is_lossless
        elif state.after is _After.UDATTA and not syllable.opens_word:
            is_open = False  # The word has its accent already.
        elif syllable.mark == BELOW:
            is_open = syllable.origin >= Origin.GLIDE and RIGVEDA not in schools
        else:
            is_open = syllable.origin is Origin.ELISION
        if is_open and (doubt := _doubt_at(number, syllables, path, schools)):
            yield doubt


def misfits(syllables: Sequence[Syllable], school: str) -> int:
    """How many of the marks a school doesn't account for. Words that are marked one by one fit any."""
    path = _best_path(syllables, school)
    if path.cost < _MISFIT or _word_by_word(syllables, to_beat=3 * _UNEXPECTED):
        return 0
    return len(_slips(syllables, path.states, school))


def read_accents(syllables: Sequence[Syllable], schools: Sequence[str]) -> Accents | None:
    """The accents by the school that fits best, the earlier in a tie. None if the marks follow another system."""
    paths = [_best_path(syllables, school) for school in schools]
    best = min(paths, key=lambda path: path.cost)
    # In a padapāṭha an unaccented word has strokes below throughout, which can look like a Vājasaneyi svarita.
    to_beat = best.cost - (2 * _UNEXPECTED if list(schools) == [VAJASANEYI] else 0)
    found = _word_by_word(syllables, to_beat) if to_beat > 0 else None
    if found is None:
        slips = _slips(syllables, best.states, best.school) if best.cost >= _MISFIT else []
        fitting = [path.school for path in paths if path.cost < best.cost + _MISFIT / 2]
        found = Accents([state.accent for state in best.states[:-1]], slips, list(_doubts(syllables, best, fitting)))
    marks = [syllable.mark for syllable in syllables]
    # The Śatapatha has only the stroke below. Read like the others, nearly every syllable would be accented.
    bare = found.accents.count(UDATTA) if len(schools) == 1 else marks.count(UNMARKED)
    has_strokes_below_only = max(marks) == BELOW and len(marks) >= 8 and bare > 0.6 * len(marks)
    # The Maitrāyaṇī and the Kāṭhaka set the stroke above on the udātta itself, and may have none below.
    tolerated = max(1, _TOLERATED_SHARE * len(marks)) if BELOW in marks else 0
    return None if has_strokes_below_only or len(found.slips) > tolerated else found
