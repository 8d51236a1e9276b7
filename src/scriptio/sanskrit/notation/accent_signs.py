"""The schools that set a sign on the udātta itself. Their signs are their own, so a line tells its school.

    Sāmaveda     वी꣣त꣡ये꣢    1 is an udātta. 2 is the svarita after it, and otherwise an udātta. 3 stands before one
    Maitrāyaṇī   वीत᳓ये     every udātta has the sign
    Śatapatha    वीत᳘ये     only the last of a run of udāttas has it

Each has a function that reads its marks and one that writes them. As in svara.py, a reading comes with its doubts.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from .sounds import NO_ACCENT, SVARITA, UDATTA
from .svara import (
    ABOVE,
    BELOW,
    LONGEST_UDATTA_ROW,
    MAITRAYANI,
    SAMAVEDA,
    SATAPATHA,
    UNMARKED,
    Accents,
    Doubt,
    Origin,
    Syllable,
    marks_for,
)

# The marks go on from those of svara.py. Where a syllable has two signs, the later of them here is its mark.
ON_UDATTA, ON_LAST_UDATTA, BEFORE_SVARITA, ONE, TWO, THREE, TWO_U, TWO_R, THREE_K, TWO_THREE = range(5, 15)
_SCHOOL_OF_MARK = {ON_UDATTA: MAITRAYANI, ON_LAST_UDATTA: SATAPATHA, BEFORE_SVARITA: SATAPATHA}


def school_of_marks(marks: Sequence[int]) -> str | None:
    """None for the strokes that several schools share."""
    highest = max(marks)
    return SAMAVEDA if highest >= ONE else _SCHOOL_OF_MARK.get(highest)


def _read_numerals(syllables: Sequence[Syllable]) -> Accents:
    """Of a run of udāttas only the first has a numeral. Where e-texts have lost or mistaken one, there is a doubt."""
    read = Accents([], [], [])
    marked = [number for number, syllable in enumerate(syllables) if syllable.mark] + [len(syllables)]
    read.accents.extend([NO_ACCENT] * marked[0])
    for number, end in pairwise(marked):
        following = syllables[end].mark if end < len(syllables) else None
        best, *others = _numerals_accents(syllables, number, end - number - 1, following, read.accents)
        read.accents.extend(best)
        if others := [other for other in others if other != best]:
            read.doubts.append(Doubt(number, others))
    return read


def _numerals_accents(
    syllables: Sequence[Syllable], number: int, row: int, following: int | None, earlier: Sequence[int]
) -> list[list[int]]:
    """The possible accents of a marked syllable and of the `row` of unmarked ones after it, the likeliest first."""
    mark, origin, opens_word = syllables[number]
    low, high = [NO_ACCENT] * row, [UDATTA] * row
    before = syllables[number - 1].mark if number else None
    if mark in (THREE, THREE_K):
        if not row or not any(earlier):  # Of the syllables before the first accent, only the first has a numeral.
            return [[NO_ACCENT, *low]]
        ways = [[NO_ACCENT, *high], [NO_ACCENT, UDATTA, *low[1:]], [NO_ACCENT, *low]]
        # A word that is marked on its own opens with 3 if it has no accent.
        return ways[::-1] if opens_word and following != TWO_R else ways if following in (TWO, TWO_R) else ways[1:]
    if mark == TWO_THREE:
        return [[SVARITA, *high]]
    if mark in (TWO, TWO_R) and earlier[-1:] == [UDATTA] and not (before == TWO and opens_word):
        ways = [[NO_ACCENT, *low], [SVARITA, *low]]
        if origin < Origin.GLIDE:
            # 2r follows a run of udāttas. Right after the 1, it has been set a syllable too early.
            return [[UDATTA, *low], ways[0]] if mark == TWO_R and before == ONE else ways[:1]
        return ways[::-1] if (mark == TWO_R and before == ONE) or origin is Origin.PARTICLE else ways
    if mark == TWO_R or before == THREE_K:
        return [[SVARITA if origin else UDATTA, *low]]
    is_as_taught = following is None or following in ((TWO, TWO_R) if mark == ONE else (THREE, THREE_K))
    if not row or (is_as_taught and following and mark != TWO and row <= LONGEST_UDATTA_ROW):
        return [[UDATTA, *high]]
    return [[UDATTA, *high], [UDATTA, *low]] if is_as_taught else [[UDATTA, *low], [UDATTA, *high]]


def _numerals_for(accents: Sequence[int]) -> list[int]:
    marks, strokes, number = [], marks_for(accents), 0
    for accent, group in groupby(accents):
        size = len(list(group))
        number += size
        if accent == UDATTA:
            rest = list(accents[number : number + 2])
            before_svarita = rest[:1] == [SVARITA] or (rest and not any(rest))
            marks += [ONE if before_svarita else TWO_U if rest and size > 1 else TWO] + [UNMARKED] * (size - 1)
        elif accent == SVARITA:
            marks += [
                TWO_THREE if any(accents[place + 1 : place + 2]) else TWO_R for place in range(number - size, number)
            ]
        else:
            row = [UNMARKED] * size
            if number == size:
                row[0] = THREE
            elif strokes[number - size] == ABOVE:
                row[0] = TWO if marks[-1] == ONE else TWO_R
            if number < len(accents):
                row[-1] = THREE if accents[number] == UDATTA else THREE_K
            marks += row
    return marks


def _read_udattas(syllables: Sequence[Syllable]) -> Accents:
    """The stroke above is the independent svarita. In printed books, which lack the udātta's sign, it is the udātta."""
    marks = [syllable.mark for syllable in syllables]
    has_sign = ON_UDATTA in marks or all(syllable.origin >= Origin.GLIDE for syllable in syllables if syllable.mark)
    accent_of = {UNMARKED: NO_ACCENT, BELOW: NO_ACCENT, ON_UDATTA: UDATTA, ABOVE: SVARITA if has_sign else UDATTA}
    return Accents([accent_of.get(mark, SVARITA) for mark in marks], [], [])


def _udattas_for(accents: Sequence[int]) -> list[int]:
    return [{NO_ACCENT: UNMARKED, UDATTA: ON_UDATTA, SVARITA: ABOVE}[accent] for accent in accents]


def _read_last_udattas(syllables: Sequence[Syllable]) -> Accents:
    """This school has a svarita wherever an udātta has fused with the next vowel. The others keep the udātta there."""
    accents = [NO_ACCENT] * len(syllables)
    for number, (mark, origin, _) in enumerate(syllables):
        if mark in (ON_LAST_UDATTA, BELOW):
            accents[number] = UDATTA
        elif mark == ABOVE or (number and syllables[number - 1].mark == BEFORE_SVARITA):
            accents[number] = SVARITA if origin >= Origin.GLIDE else UDATTA
    return Accents(accents, [], list(_hidden_udattas(syllables, accents)))


def _hidden_udattas(syllables: Sequence[Syllable], accents: Sequence[int]) -> Iterator[Doubt]:
    free = 0  # From here on, a syllable may belong to the next run.
    for number in (number for number, accent in enumerate(accents) if accent):
        size = min(max(number - free, 0), LONGEST_UDATTA_ROW)
        others = [[NO_ACCENT] * (size - run) + [UDATTA] * run + [accents[number]] for run in range(1, size + 1)]
        free, after = number + 2, syllables[number + 1 : number + 2]
        if syllables[number].mark == BELOW and after and after[0].origin and not accents[number + 1]:
            # Editions with one stroke for both signs set it before a svarita too.
            svarita = SVARITA if after[0].origin >= Origin.GLIDE else UDATTA
            others = [[*other, NO_ACCENT] for other in others] + [[NO_ACCENT] * (size + 1) + [svarita]]
        if others:
            yield Doubt(number - size, others)


def _last_udattas_for(accents: Sequence[int]) -> list[int]:
    marks = [UNMARKED] * len(accents)
    for number, accent in enumerate(accents):
        if accent == UDATTA and UDATTA not in accents[number + 1 : number + 2]:
            marks[number] = ON_LAST_UDATTA
        elif accent == SVARITA:
            marks[max(number - 1, 0)] = BEFORE_SVARITA if number else ABOVE
    return marks


class SignSchool(NamedTuple):
    read: Callable[[Sequence[Syllable]], Accents]
    write: Callable[[Sequence[int]], list[int]]


SIGN_SCHOOLS = {
    SAMAVEDA: SignSchool(_read_numerals, _numerals_for),
    MAITRAYANI: SignSchool(_read_udattas, _udattas_for),
    SATAPATHA: SignSchool(_read_last_udattas, _last_udattas_for),
}


def written_marks(accents: Sequence[int], school: str) -> list[int]:
    """Each syllable's mark, in any school."""
    return SIGN_SCHOOLS[school].write(accents) if school in SIGN_SCHOOLS else marks_for(accents, school)
