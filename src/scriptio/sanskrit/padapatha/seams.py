"""Finds a word's one seam, as the makers of the padapāṭhas do.

A word that the training padas have is looked up. For any other, a linear model weighs every possible cut against
leaving the word whole.
"""

import re
from collections import defaultdict
from functools import cache, lru_cache
from math import exp
from typing import NamedTuple

from ...core.tables import Tables
from ..grammar.preverbs import PREVERBS
from ..notation.sounds import ACCENT_OF, NO_ACCENT, SVARITA, UDATTA, pausa, plain, vowel_count, with_accent
from ..notation.svara import TAITTIRIYA
from .cuts import WHOLE, Cut, accents_of, cut_features, key_of, possible_cuts, whole_features
from .tables import pada_tables

_LONGEST_WORD = 80  # No pada has so many sounds.
# The first member of these compounds is itself a dual. Śākalya leaves them whole, and the Taittirīyas cut them.
_PAIR_OF_GODS = re.compile(
    "(indrA|mitrA|dyAvA|agn[AI]|somA|sUryA|naktA|uzAsA|parjanyA|vAtA|pitA|mAtarA)"
    "(?=varuR|pfTiv|BUm|kzAm|[sz]om|vi[zs]R|pU[zs]|rudr|bfhasp|brahmaR|candram|mAs|nakt|parjany|parvat|marut|putr|pitar)"
)
_INDRA_AND_AGNI_OR_VAYU = re.compile("indr(Agn[Ii]|avAy[Uuv])")
_PAIR_CONFIDENCE = 0.95
_SUFFIX = re.compile(
    "BiH|ByaH|ByAm|su|[DT]A|trA|SaH|[mv](?:aH|An|A|an|at|AMs.*|a[rn]?t?[Ii].*|an?t[aAeoO].*|ad?B.*|A?n[aA].?)|varI.*"
    "|(?:ta[mr]|tv|tAt|may|vin)(?:[aAeEiIoO].{0,4})?|tA|y(?:u|av|o|an?t|am?[Aa]n).*"
)
_VERBAL_NOUN = re.compile("[twDn](?:[aA][HmnR]?|ena|asya|e|[iu][Hm]|O|yE|EH|Ani|AsaH|ave|A[nR]Am|Aya)$")


class Seam(NamedTuple):
    members: Cut | None  # They have their accents. A word that stays whole has none.
    confidence: float


class SeamFinder:
    def __init__(self, tables: Tables) -> None:
        self._padas, self._counts, self._weights = tables["padas"], tables["counts"], tables["weights"]
        self._rewrites = defaultdict[str, list[tuple[str, str]]](list)
        for joined, tail, head in tables["rewrites"]:
            self._rewrites[joined].append((tail, head))
        self.seam = lru_cache(maxsize=1 << 16)(self._seam)

    def _seam(self, form: str, accented: bool, school: str) -> Seam:
        word = pausa(plain(form), keep_r=False)
        if vowel_count(word) < 2 or len(word) > _LONGEST_WORD:
            return Seam(None, float(vowel_count(word) < 2))
        if pair := _pair_of_gods(word):
            cut, confidence = pair if school == TAITTIRIYA else WHOLE, _PAIR_CONFIDENCE
        else:
            cut, confidence = self._looked_up(form, word) or self._weighed(word, accents_of(form) if accented else None)
        return Seam(None if cut == WHOLE else self._with_accents(form, cut), confidence)

    def _looked_up(self, form: str, word: str) -> tuple[Cut, float] | None:
        """The table has a word with its accent only where that makes a difference."""
        for first, second, confidence in self._padas.look_up(form) or self._padas.look_up(key_of(word)):
            cut = Cut(first, second)
            if cut != WHOLE and first + second != word:  # The word may be spelt otherwise than in the table.
                keys = key_of(first), key_of(second)
                cuts = possible_cuts(word, self._rewrites)
                cut = next((other for other in cuts if (key_of(other.first), key_of(other.second)) == keys), cut)
            return cut, confidence
        return None

    def _weighed(self, word: str, accents: list[int] | None) -> tuple[Cut, float]:
        scores = {WHOLE: sum(map(self._weight, whole_features(word, accents, self._count)))}
        for cut, change in possible_cuts(word, self._rewrites).items():
            scores[cut] = sum(map(self._weight, cut_features(word, accents, cut, change, self._count)))
        best = max(scores, key=scores.__getitem__)
        return best, 1 / sum(exp(score - scores[best]) for score in scores.values())

    def _count(self, key: str) -> int:
        return sum(self._counts.cell("count", row) for row in self._counts.rows(key))

    def _weight(self, feature: str) -> float:
        return sum(self._weights.cell("weight", row) for row in self._weights.rows(feature))

    def _with_accents(self, form: str, cut: Cut) -> Cut:
        accents, size = accents_of(form), vowel_count(cut.first)
        if len(accents) < size + vowel_count(cut.second):  # Two syllables have become one.
            shared = accents[size - 1]
            if shared == SVARITA or (shared == UDATTA and self._keeps_fused_accent(cut)):
                accents[size - 1 : size] = UDATTA, NO_ACCENT
            else:
                accents[size - 1 : size] = NO_ACCENT, shared
        remaining = iter(accents)
        first, second = (
            "".join(with_accent(sound, next(remaining, NO_ACCENT)) if sound in ACCENT_OF else sound for sound in member)
            for member in cut
        )
        return Cut(first, second)

    def _keeps_fused_accent(self, cut: Cut) -> bool:
        """Whether the udātta of a shared syllable is the first member's: `prá-iṣitaḥ`, but `pra-ā́vat`."""
        first, second = cut
        if not cut.fuses:
            return False  # Before a glide or an elision, it would have become a svarita.
        if first in PREVERBS:
            return ACCENT_OF.get(PREVERBS[first][-1]) == UDATTA and bool(_VERBAL_NOUN.search(second))
        return first != "su" and f"barytone {key_of(first)}" not in self._counts


def _pair_of_gods(word: str) -> Cut | None:
    if pair := _PAIR_OF_GODS.match(word):
        return Cut(pair[1], re.sub("^z", "s", word[pair.end() :]))
    return Cut("indra", "a" * (word[4] == "A") + word[5:]) if _INDRA_AND_AGNI_OR_VAYU.match(word) else None


def is_suffix(member: str) -> bool:
    return bool(_SUFFIX.fullmatch(plain(member)))


@cache
def seam_finder() -> SeamFinder:
    return SeamFinder(pada_tables())
