"""The places at which a word could be cut, and what speaks for each. Words here have no accents.

A cut undoes the sandhi at its place by a rewrite: the `o` of `purohitam` is `aḥ` and nothing, and the `ā` of
`sahasrākṣa` is `a` and `a`. The rewrites are those that the training padas show.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from ..grammar.preverbs import PREVERBS
from ..notation.sounds import ACCENT_OF, VOWELS, is_own_retroflex, pausa, plain, vowel_count
from ..sandhi.spelling import spelling_key

LONGEST_REWRITE = 2  # A longer one is a single word's oddity, or a slip.
_FINALS = frozenset(VOWELS + "HkwtpNRnm")
_NO_INITIALS = re.compile(f"[MHNYRL]|[rlyh][^{VOWELS}yrvnl]|[nm][^{VOWELS}yrlnv]|[kgcjwqtdpb][kKgGcCjJwWqQtTdDpPbB]")
_CASE_ENDINGS = ("BiH", "ByaH", "ByAm", "su")
_UNCUT_ENDING = re.compile("(?:[AIUeoEO](?:BiH|ByaH|ByAm|su)|[iIuUfeo]zu)$")  # No padapāṭha parts these from a vowel.
_MAKES_RETROFLEX = re.compile("[rfFz]")
_ENDING = re.compile(
    f"(?:[aA]?[{VOWELS}][^{VOWELS}]*|e[nR]a|Aya|asya|ezu|Asu|AsaH|[aAiIuU][nR][iA]m?|[aAe]?B[iy][aA]?[Hm]|a[yv](?:oH|A|aH|e)"
    f"|[aA]?[yv](?:AH|E|Am|A|oH))$"
)
_OPENING_PREVERB = re.compile("|".join(preverb[:-1] if len(preverb) > 2 else preverb for preverb in PREVERBS))


class Cut(NamedTuple):
    first: str
    second: str

    @property
    def fuses(self) -> bool:
        """Whether the members' vowels become one that belongs to both."""
        last, first = plain(self.first[-1]).lower(), plain(self.second[0]).lower()
        return first in VOWELS and (last == "a" or (last == first and last in "iuf"))


WHOLE = Cut("", "")


class Rewrite(NamedTuple):
    joined: str  # These sounds of the word stand for the two others.
    tail: str  # The first member ends so.
    head: str  # The second begins so.


Rewrites = Mapping[str, Sequence[tuple[str, str]]]  # The tails and heads, by what they join into.
Counts = Callable[[str], int]  # It gives how often a key was counted: a kind, a space and a word.


@lru_cache(maxsize=1 << 16)
def key_of(word: str) -> str:
    """The same for all spellings of a word."""
    return spelling_key(pausa(plain(word), keep_r=False))


@lru_cache(maxsize=1 << 16)
def stem_of(word: str) -> str:
    """Its key without what looks like an ending."""
    key = key_of(word)
    ending = _ENDING.search(key, 1)
    return key[: ending.start()] if ending and vowel_count(key[: ending.start()]) else key.rstrip("Hm")


def _alike_at_start(word: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, word, other)))


def untouched(word: str, cut: Cut) -> tuple[int, int]:
    """How many of the word's first sounds are the first member's, and how many of its last the second's."""
    before = _alike_at_start(word, cut.first)
    return before, _alike_at_start(word[before:][::-1], cut.second[::-1])


def rewrite_of(word: str, cut: Cut) -> Rewrite:
    """It covers at least one sound of the word."""
    before, after = untouched(word, cut)
    if after == len(cut.second) and cut.second[0] in VOWELS:
        after -= 1
    elif before + after == len(word):
        before -= 1
    return Rewrite(word[before : len(word) - after], cut.first[before:], cut.second[: len(cut.second) - after])


def possible_cuts(word: str, rewrites: Rewrites) -> dict[Cut, str]:
    """Each with a name for what it changes."""
    cuts: dict[Cut, str] = {}
    for start in range(len(word)):
        for end in range(start + 1, min(start + LONGEST_REWRITE, len(word)) + 1):
            for tail, head in rewrites.get(word[start:end], ()):
                first, second = word[:start] + tail, head + word[end:]
                if first[-1:] not in _FINALS or not vowel_count(first) or not vowel_count(second):
                    continue
                if second in _CASE_ENDINGS and first[-1] in VOWELS and _UNCUT_ENDING.search(word):
                    continue
                change = "none" if first + second == word else f"{word[start:end]}>{tail}-{head}"
                if not _NO_INITIALS.match(second):
                    cuts.setdefault(Cut(first, second), change)
                place = second.find("R")
                if place > 0 and _MAKES_RETROFLEX.search(first) and not is_own_retroflex(second[:place], "R"):
                    cuts.setdefault(Cut(first, second.replace("R", "n", 1)), change + " n")
    return cuts


def counted_keys(word: str, cut: Cut) -> list[str]:
    """What a training pada adds to the counts."""
    if cut == WHOLE:
        return [f"whole {stem_of(word)}", f"pada {key_of(word)}"]
    first, stem = key_of(cut.first), stem_of(cut.second)
    return [f"first {first}", f"second {stem}", f"ending {key_of(cut.second)}", f"cut {first} {stem}"]


def _level(count: int) -> int:
    return min((count.bit_length() + 1) // 2 + (count > 1), 5)


def _accent_place(accents: Sequence[int] | None, size: int) -> str:
    """Where the accents lie, if the first member has so many syllables."""
    if accents is None:
        return "?"
    places = (number - size for number, accent in enumerate(accents) if accent)
    return ",".join("start" if place == -size else str(max(min(place, 2), -2)) for place in places)


def accents_of(form: str) -> list[int]:
    return [ACCENT_OF[sound] for sound in form if sound in ACCENT_OF]


def whole_features(word: str, accents: Sequence[int] | None, counts: Counts) -> list[str]:
    """`accents` has one for each syllable, if the text shows them."""
    key, stem, syllables = key_of(word), stem_of(word), min(vowel_count(word), 7)
    opening = "?" if accents is None else accents[0]
    accent = "?" if accents is None else f"{sum(map(bool, accents))} {opening} {accents[-1]}"
    known, listed = _level(counts(f"whole {stem}")), _level(counts(f"stem {stem}"))
    verb = _level(counts(f"verb {key}"))
    return [
        *(f"whole ends {key[-size:]}" for size in (2, 3, 4, 5)),
        *(f"whole opens {key[:size]} {opening}" for size in (1, 2, 3)),
        *(f"whole opens {key[:size]}" for size in (2, 3, 4)),
        f"whole size {syllables}",
        f"whole stem ends {stem[-2:]}",
        f"whole stem ends {stem[-3:]}",
        f"whole size {syllables} {accent}",
        f"whole known {known} {min(len(stem), 6)}",
        f"whole listed {listed} {min(len(stem), 8)}",
        f"whole verb {verb} {bool(_OPENING_PREVERB.match(key))} {accent[0]}",
        f"whole vowel {next((sound for sound in key if sound in VOWELS), '')} {accent}",
    ]


def cut_features(word: str, accents: Sequence[int] | None, cut: Cut, change: str, counts: Counts) -> Iterator[str]:
    first, second, stem = key_of(cut.first), key_of(cut.second), stem_of(cut.second)
    as_first, as_lemma, as_member = (_level(counts(f"{kind} {first}")) for kind in ("first", "lemma", "member"))
    as_second, as_ending = _level(counts(f"second {stem}")), _level(counts(f"ending {second}"))
    as_word, as_stem = _level(counts(f"word {second}")), _level(counts(f"stem {stem}"))
    as_pada, as_head = _level(counts(f"pada {second}") + counts(f"whole {stem}")), _level(counts(f"head {stem}"))
    size, rest = vowel_count(cut.first), min(vowel_count(second), 4)
    accent = _accent_place(accents, size)
    kind = "preverb" if first in PREVERBS else min(size, 4)
    is_bound = kind != "preverb" and bool(_OPENING_PREVERB.match(first))
    yield from (f"change {change}", f"change {change} {second[0]}", f"change {change} {kind}")
    yield from (f"meet {first[-1]} {second[:2]}", f"meet {first[-2:]} {second[0]} {change}")
    yield from (f"first {first}", f"first {first} {change}", f"first {first} {accent}", f"first {first} {second[0]}")
    yield from (f"first ends {first[-2:]}", f"first ends {first[-3:]}", f"first opens {first[:2]} {kind}")
    yield from (f"second {second}", f"second {second} {first[-1]}", f"stem {stem}", f"stem {stem} {accent}")
    yield from (f"stem {stem} {first[-1]}", f"stem {stem} {kind}", f"second opens {second[:3]}")
    yield f"second ends {second[-3:]} {kind == 'preverb'}"
    yield from (f"sizes {kind} {rest}", f"accent {accent} {kind}", f"accent {accent} {rest} {second[0] in VOWELS}")
    yield from (f"as first {as_first} {kind}", f"as lemma {as_lemma} {kind}", f"as member {as_member} {kind}")
    yield from (f"as second {as_second} {rest}", f"as ending {as_ending} {rest}", f"as head {as_head} {rest}")
    yield from (f"as word {as_word} {rest}", f"as stem {as_stem} {min(len(stem), 6)}", f"as pada {as_pada} {rest}")
    yield f"first stem {_level(counts(f'stem {stem_of(first)}'))} {_level(counts(f'word {first}'))} {size > 1}"
    yield f"both {min(max(as_first, as_member, as_lemma), 3)} {min(max(as_word, as_second, as_pada), 3)} {size > 1}"
    yield f"verb {_level(counts(f'verb {second}'))} {kind == 'preverb'}"
    yield f"nested {is_bound} {bool(_OPENING_PREVERB.match(second))} {kind == 'preverb'} {rest}"
    yield f"same cut {_level(counts(f'cut {first} {stem}'))}"
    yield f"as stem of {_level(counts(f'stem {stem_of(word)}')) - as_stem} {kind} {rest}"
    if kind == "preverb":
        yield f"known preverb {bool(counts(f'preverb {first} {stem_of(word)}'))} {second[0] in VOWELS}"
    yield f"same compound {_level(counts(f'compound {first} {stem}'))}"
    if cut.first[-1] == "A":  # The ā may be a stem's own, or a lengthened a.
        yield f"stem in a {as_lemma - _level(counts(f'lemma {first[:-1]}a'))}"
    if first == second or (len(stem) > 2 and stem_of(first) == stem):
        yield f"repeated {first == second}"
