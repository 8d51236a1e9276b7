"""The preverbs, and what is left of a word without its first one."""

from collections.abc import Iterator
from functools import cache

from ..notation.sounds import ACCENT_OF, plain
from ..sandhi.junctions import outcomes

_ACCENTED = "pári práti prá párA ápa ápi aBí áDi áti ánu áva úpa út sám níH ní ví Á"
PREVERBS = {plain(preverb): preverb for preverb in _ACCENTED.split()}  # each with its accent
_UNCHANGED = {"z": "s", "R": "n", "C": "S", "D": "h"}
_UNCHANGED_CLUSTERS = {"zw": "st", "zW": "sT", "cC": "C"}


def with_preverb(preverb: str, rest: str) -> list[str]:
    """The standard way first. No Vedic variant counts, or `upāgam` could be `upa gam` with a lengthened vowel."""
    return [way.join(preverb, rest) for way in outcomes(preverb, rest) if "(Vedic)" not in way.rule]


@cache
def _preverbs_for(initial: str) -> list[str]:
    return [one for one in PREVERBS if one[0] == initial or (one == "A" and initial in "eoEO")]


def without_preverb(word: str) -> Iterator[tuple[str, str]]:
    """Each preverb that the word can begin with, and what can follow it: `upa` and `agacchat` for `upāgacchat`."""
    for preverb in _preverbs_for(word[:1]):
        size = len(preverb)
        if not word.startswith(preverb[:-1]):
            continue
        rest = word[size:]
        options = {rest, "f" + rest[1:], _UNCHANGED.get(rest[:1], rest[:1]) + rest[1:]}
        options.add(_UNCHANGED_CLUSTERS.get(rest[:2], rest[:2]) + rest[2:])
        if word[size - 1 : size] in ACCENT_OF:
            options |= {vowel + rest for vowel in "aAiIuUeEoO"}
        yield from ((preverb, one) for one in sorted(options) if one and word in with_preverb(preverb, one))
