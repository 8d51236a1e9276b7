"""Writes a word with its seam, and a pada with its iti and its repetition."""

from typing import NamedTuple

from ..notation.orthography import Notation
from ..notation.schemes import INDIAN_SCRIPTS
from ..notation.scripts import in_script
from ..notation.sounds import ACCENT_OF, SPACE, pausa, plain
from ..notation.svara import TAITTIRIYA
from ..padapatha.cuts import Cut, untouched
from ..sandhi.junctions import outcomes
from ..text.gaps import HYPHENS
from .writing import Letters


class Pada(NamedTuple):
    """Its first saying is `whole`. If it has a seam, `first` and `second` are what stands on either side."""

    whole: Letters
    members: tuple[Letters, Letters] | None
    has_iti: bool = False
    is_pragrhya: bool = False  # Its last vowel stays as it is before the iti.
    is_repeated: bool = False


def danda_in(scheme: str) -> str:
    return in_script("।", scheme) if scheme in INDIAN_SCRIPTS else "." if scheme == "slp1" else "|"


def seam_mark_in(scheme: str) -> str:
    return in_script("ऽ", scheme) if scheme in INDIAN_SCRIPTS else "-"


def members_of(letters: Letters, form: str, cut: Cut) -> tuple[Letters, Letters]:
    """What the seam doesn't touch keeps its spelling, and a bracket at the seam stays with the first member."""
    before, after = untouched(pausa(plain(form), keep_r=False), Cut(*map(plain, cut)))
    first, second = Letters.of(cut.first), Letters.of(cut.second)
    pairs = [(first, place, place) for place in range(before)] + [(second, -n, -n) for n in range(1, after + 1)]
    for member, place, source in pairs:
        if member.sounds[place] == form[source]:
            member.sounds[place], member.typed[place] = letters.sounds[source], letters.typed[source]
        member.inserts[place] = letters.inserts[source]
    at_seam = first.inserts[-1] + "".join(letters.inserts[before : len(form) - after])
    first.inserts[-1] = at_seam.strip(HYPHENS)
    if cut.first[-1] not in ACCENT_OF:  # It was spelt for the sound after it, as in `apphsu`.
        first.sounds[-1], first.typed[-1] = cut.first[-1], ""
    return first, second


def _in_pausa(letters: Letters) -> Letters:
    return letters.with_sound(-1, "H") if letters.sounds[-1] == "r" else letters


def _in_sandhi(first: Letters, second: Letters, notation: Notation) -> Letters:
    _, drop_left, left, drop_right, right, link = outcomes("".join(first.sounds), "".join(second.sounds))[0]
    kept = len(first.sounds) - drop_left
    before = first.part(0, kept).then(Letters.of(left))
    after = Letters.of(right).then(second.part(drop_right, None))
    # In an Indian script, a vowel is written on the consonant before it.
    is_apart = link == SPACE and (notation.scheme not in INDIAN_SCRIPTS or before.sounds[-1] in ACCENT_OF)
    signs = "".join(first.inserts[kept:]) + " " * is_apart
    return before.then(after, signs) if before.sounds else after.with_insert(signs)


def written_pada(pada: Pada, notation: Notation, accented: bool) -> str:
    """The svara marks run on through a pada, but the Taittirīyas begin them again after the seam."""
    mark = seam_mark_in(notation.scheme)
    if not pada.has_iti:
        letters = pada.members[0].then(pada.members[1], mark) if pada.members else pada.whole
        return _in_pausa(letters).spelled(notation, accented)
    iti = Letters.of("íti" if accented else "iti")
    said = pada.whole.then(iti, " ") if pada.is_pragrhya else _in_sandhi(pada.whole, iti, notation)
    if not pada.members:
        again = _in_pausa(pada.whole).bare()
        return (_in_sandhi(said, again, notation) if pada.is_repeated else said).spelled(notation, accented)
    said, second = _in_sandhi(said, pada.members[0].bare(), notation), _in_pausa(pada.members[1]).bare()
    if notation.school == TAITTIRIYA:
        return said.spelled(notation, accented) + mark + second.spelled(notation, accented)
    return said.then(second, mark).spelled(notation, accented)
