"""The preverbs: how they join a verb, and what is left of a word without them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from ..notation.sounds import ACCENT_OF, DENTALS, plain
from ..sandhi.junctions import outcomes
from ..sandhi.rules import RETROFLEX_INITIALS

_ACCENTED = "pári práti prá párA ápa ápi aBí áDi áti ánu áva úpa út sám níH ní ví Á"
PREVERBS = {plain(preverb): preverb for preverb in _ACCENTED.split()}  # Each maps to its accented form.
# These stand before a few verbs as a preverb does. The grammarians call both kinds gati.
_ADVERBS = "alam antaH astam AviH bahiH him namaH prAduH puraH sat Srat tiraH vazaw vinA".split()  # noqa: SIM905
_MOST_PREVERBS = 3
_LONGEST_REDUPLICATION = 3  # This counts sounds, including an augment.
_UNCHANGED = {"z": "s", "R": "n", "C": "S", "D": "h"}
_UNCHANGED_CLUSTERS = {"zw": "st", "zW": "sT", "cC": "C"}
# What a preverb does to one root alone: `utthā` is `ut sthā`, and `saṃskṛ` is `sam kṛ`.
_IRREGULAR = {"ut": ("T", "sT"), "sam": ("sk", "k"), "pari": ("zk", "k"), "upa": ("sk", "k")}
_RETROFLEX = re.compile("z[wWR]?|R")
_TO_DENTALS = str.maketrans(DENTALS)
# A noun in -ī or -ū before kṛ or bhū, with or without an augment or a reduplication.
_FACTITIVE = re.compile("(?<=..)(?:[IU](?=(?:c[aiI]|b[au])?[kB].)|[yv](?=a[kB].))")

Preverbs = tuple[str, ...]


def with_preverb(preverb: str, rest: str) -> list[str]:
    """The standard way first. No Vedic variant counts, or `upāgam` could be `upa gam` with a lengthened vowel."""
    return [way.join(preverb, rest) for way in outcomes(preverb, rest) if "(Vedic)" not in way.rule]


def with_preverbs(preverbs: Sequence[str], verb: str, word: str = "") -> str:
    """The rules leave open whether the verb's first sound turns retroflex, so it does if it has in `word`."""
    for preverb in reversed(preverbs):
        if preverb == "niH" and verb[0] in "kKpP":
            preverb = "niz"
        for dental, retroflex in RETROFLEX_INITIALS.items():
            changed = retroflex + verb[len(dental) :]
            is_shown = changed[:2] in word or preverb[1:] + retroflex in word
            if verb.startswith(dental) and is_shown and _can_cause(preverb, retroflex[0]):
                verb = changed
        verb = with_preverb(preverb, verb)[0]
    return verb


@cache
def _preverbs_for(start: str) -> list[str]:
    """Those that a word with these first two sounds may begin with."""
    found = [preverb for preverb in (*PREVERBS, *_ADVERBS) if preverb != "A" and start.startswith(preverb[:-1][:2])]
    return found + ["A"] * (start[:1] in "AeoEO") + ["niH"] * (start == "nI")


@cache
def _starts_after(preverb: str, head: str) -> list[str]:
    """`head` is the word's start, with two sounds more than the preverb. Each result can stand in its place."""
    size = len(preverb)
    rest = head[size:]
    options = {rest, "f" + rest[1:], head[size - 1 :]}
    if rest[:1] not in ("z", "R") or _can_cause(preverb, rest[0]) or (preverb, rest[:2]) == ("ava", "zw"):
        options.add(_UNCHANGED.get(rest[:1], rest[:1]) + rest[1:])
        options.add(_UNCHANGED_CLUSTERS.get(rest[:2], rest[:2]) + rest[2:])
    if head[size - 1 : size] in ACCENT_OF:
        options |= {vowel + rest for vowel in "aAiIuUeEoO"}
    found = [option for option in sorted(options) if option and head in with_preverb(preverb, option)]
    changed, original = _IRREGULAR.get(preverb, ("", ""))
    if changed and rest.startswith(changed) and head[:size].replace("M", "m") == preverb:
        found.append(original + rest[len(changed) :])
    return found


def without_preverb(word: str) -> Iterator[tuple[str, str]]:
    """Each preverb that the word can begin with, and what can follow it: `upa` and `agacchat` for `upāgacchat`."""
    for preverb in _preverbs_for(word[:2]):
        if word.startswith(preverb[:-2]):
            size = len(preverb) + 2
            for start in _starts_after(preverb, word[:size]):
                yield preverb, start + word[size:]


def without_preverbs(word: str) -> list[tuple[Preverbs, str]]:
    """Every way to take none, one or several preverbs off the word, those with the fewest first."""
    found: list[tuple[Preverbs, str]] = [((), word)]
    for preverbs, rest in found:  # The list grows meanwhile.
        if len(preverbs) < _MOST_PREVERBS and preverbs[-1:] != ("A",):
            found += [((*preverbs, preverb), inner) for preverb, inner in without_preverb(rest) if inner != rest]
    return found


def _can_cause(preverb: str, retroflex: str) -> bool:
    return preverb == "niH" or (preverb[-1] in "iu" if retroflex == "z" else "r" in preverb and preverb != "prati")


def with_dentals(preverbs: Preverbs, rest: str) -> Iterator[str]:
    """What follows the preverbs, and the same without each retroflex that they may have caused, as in `abhyaṣiñcat`."""
    yield rest
    for found in _RETROFLEX.finditer(rest) if "z" in rest or "R" in rest else ():
        is_near = found[0] == "R" or found.start() <= _LONGEST_REDUPLICATION
        if is_near and any(_can_cause(preverb, found[0][0]) for preverb in preverbs):
            yield rest[: found.start()] + found[0].translate(_TO_DENTALS) + rest[found.end() :]


def without_noun(word: str) -> Iterator[tuple[str, str]]:
    """Each way to read the word as a noun before kṛ or bhū: `aṅgī` and `akarot` for `aṅgyakarot`."""
    for found in _FACTITIVE.finditer(word):
        yield word[: found.start()] + ("I" if found[0] in "Iy" else "U"), word[found.end() :]
