"""The words whose last vowel stays as it is before another: duals in ī, ū and e, and a few particles and pronouns."""

from functools import cache

from ...core.data_files import data_file
from ...core.tables import tables_from_bytes
from ..notation.sounds import plain

DUALS_FILE = "duals.safetensors"
_PARTICLES = frozenset({"o", "aho", "Aho", "utAho", "aTo", "uto", "amI"})
_VEDIC_PRONOUNS = frozenset({"asmé", "tvé", "yuzmé"})
_TWO = frozenset({"dve", "uBe"})


@cache
def _endings() -> dict[str, bool]:
    return tables_from_bytes(data_file(DUALS_FILE))["endings"].as_dict("is_dual")


def is_usually_dual(word: str, endings: dict[str, bool]) -> bool:
    """The longest of the endings that fits decides. One that opens with ^ is a whole word."""
    marked = f"^{word}"
    return next((endings[marked[i:]] for i in range(len(marked)) if marked[i:] in endings), False)


def stays_before_vowel(word: str, before: str = "") -> bool:
    """`before` is the word before it. Most forms in e may be duals or not, as `phale` is; those count as duals only
    after `dve` or `ubhe`.
    """
    bare = plain(word)
    if bare in _PARTICLES or word in _VEDIC_PRONOUNS or (bare[-1] == "e" and plain(before) in _TWO):
        return True
    return bare[-1] in "IUe" and is_usually_dual(bare, _endings())
