"""Writes a pada, with its seam, its iti and its repetition."""

from typing import NamedTuple

from ..notation.orthography import Notation
from ..notation.schemes import INDIAN_SCRIPTS
from ..notation.scripts import in_script
from ..notation.sounds import ACCENT_OF, SPACE
from ..notation.svara import TAITTIRIYA
from ..sandhi.junctions import outcomes
from .writing import Letters, WordWriter


class Pada(NamedTuple):
    """With a seam and an iti, it is said `whole`, and then again as its `members`."""

    whole: Letters
    members: tuple[Letters, Letters] | None
    has_iti: bool = False
    is_pragrhya: bool = False  # Its last vowel stays as it is before the iti.
    is_repeated: bool = False


def danda_in(scheme: str) -> str:
    return in_script("।", scheme) if scheme in INDIAN_SCRIPTS else "." if scheme == "slp1" else "|"


def seam_mark_in(scheme: str) -> str:
    return in_script("ऽ", scheme) if scheme in INDIAN_SCRIPTS else "-"


def _in_sandhi(first: Letters, second: Letters, notation: Notation) -> Letters:
    _, drop_left, left, drop_right, right, link = outcomes("".join(first.sounds), "".join(second.sounds))[0]
    kept = len(first.sounds) - drop_left
    before = first.part(0, kept).then(Letters.of(left))
    after = Letters.of(right).then(second.part(drop_right, None))
    # In an Indian script, a vowel is written on the consonant before it.
    is_apart = link == SPACE and (notation.scheme not in INDIAN_SCRIPTS or before.sounds[-1] in ACCENT_OF)
    signs = "".join(first.inserts[kept:]) + " " * is_apart
    return before.then(after, signs) if before.sounds else after.with_insert(signs)


def written_pada(pada: Pada, writer: WordWriter) -> str:
    """The svara marks run on through a pada, but the Taittirīyas begin them again after the seam."""
    notation, mark = writer.notation, seam_mark_in(writer.notation.scheme)
    if not pada.has_iti:
        return writer.spelled((pada.members[0].then(pada.members[1], mark) if pada.members else pada.whole).in_pausa())
    iti = Letters.of("íti" if writer.accented else "iti")
    said = pada.whole.then(iti, " ") if pada.is_pragrhya else _in_sandhi(pada.whole, iti, notation)
    if not pada.members:
        return writer.spelled(_in_sandhi(said, pada.whole.in_pausa().bare(), notation) if pada.is_repeated else said)
    said, second = _in_sandhi(said, pada.members[0].bare(), notation), pada.members[1].in_pausa().bare()
    if notation.school == TAITTIRIYA:
        return writer.spelled(said) + mark + writer.spelled(second)
    return writer.spelled(said.then(second, mark))
