"""How likely a written word is in Sanskrit, and in the languages that stand beside Sanskrit in people's files.

A language is a list of its commonest words with their frequencies, and for all other words a model of letter
n-grams. The model is stored so that no backing off is needed: a word's cost is just the sum of the weights of all its
n-grams. For `iti` those are `i`, `t`, `i`, `>`, `<i`, `it`, … up to `<iti` and `iti>`. A cost is minus the natural
logarithm of a probability.

The European languages are modelled on their letters, and the Indian ones on canonical sounds, whatever the script.
"""

from collections.abc import Iterable
from functools import cache
from itertools import repeat
from typing import NamedTuple

from ..notation.sounds import plain, usual

ORDER = 4
STEPS_PER_NAT = 4  # weights are whole numbers of these steps
UNKNOWN_LETTER = 14  # what a letter costs before its weights, which take most of that back
_LONGEST_JUDGED = 32  # letters; more say nothing new

SANSKRIT, EUROPEAN, MIDDLE_INDIC = "sanskrit", "european", "prakrit"
# The other tables are named for the script that goes with them.
NAMES = {
    EUROPEAN: "English or another European language",
    MIDDLE_INDIC: "Prakrit or Pali",
    "devanagari": "Hindi, Marathi or Nepali",
    "bengali": "Bengali",
    "gujarati": "Gujarati",
    "kannada": "Kannada",
    "malayalam": "Malayalam",
    "oriya": "Odia",
    "telugu": "Telugu",
}


class Language(NamedTuple):
    words: dict[str, int]
    ngrams: dict[str, int]
    rarest: int  # the weight of the rarest listed word; no other word is commoner

    def cost(self, word: str, ngrams: Iterable[str] | None = None) -> float:
        """`ngrams` are the word's, if they are at hand."""
        if (listed := self.words.get(word)) is not None:
            return listed / STEPS_PER_NAT
        weights = sum(map(self.ngrams.get, ngrams or ngrams_of(word), repeat(0)))
        weights += STEPS_PER_NAT * UNKNOWN_LETTER * (min(len(word), _LONGEST_JUDGED) + 1)
        return max(weights, self.rarest) / STEPS_PER_NAT


@cache
def _slices(length: int) -> list[slice]:
    return [slice(start, start + size) for size in range(1, ORDER + 1) for start in range(length - size + 1)]


def ngrams_of(word: str) -> list[str]:
    if len(word) > _LONGEST_JUDGED:
        word = word[: _LONGEST_JUDGED // 2] + word[-_LONGEST_JUDGED // 2 :]
    return list(map(f"<{word}>".__getitem__, _slices(len(word) + 2)))


def _weights(table: str) -> dict[str, int]:
    """Each line of a table has a weight, and then the entries that have it."""
    weights: dict[str, int] = {}
    for weight, *entries in map(str.split, table.strip().splitlines()):
        weights.update(zip(entries, repeat(int(weight))))
    return weights


@cache
def language(name: str) -> Language:
    from .language_tables import NGRAMS, WORDS

    words = _weights(WORDS[name])
    return Language(words, _weights(NGRAMS[name]), max(words.values()))


def sanskrit_cost(sounds: str, ngrams: Iterable[str] | None = None) -> float:
    if "L" in sounds:  # the Rigveda's spelling of ḍ, which the table's texts don't have
        return sanskrit_cost(sounds.replace("Lh", "Q").replace("L", "q"))
    return language(SANSKRIT).cost(usual(plain(sounds)), ngrams)
