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
from math import inf

from ...core.data_files import data_file
from ...core.lazy import lazy_property
from ...core.tables import Table, Tables, tables_from_bytes
from ..notation.sounds import plain, usual

TABLES_FILE = "languages.safetensors"
ORDER = 4
STEPS_PER_NAT = 4  # Weights are whole numbers of these steps.
UNKNOWN_LETTER = 14  # A letter costs this before its weights, which take most of it back.
_LONGEST_JUDGED = 32  # More letters than this say nothing new.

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


class Language:
    def __init__(self, words: Table, ngrams: Table) -> None:
        self._words, self._ngrams = words, ngrams
        self._rarest = int(words.column("weight").max())  # No word outside the list is commoner than this.

    def __contains__(self, word: str) -> bool:
        return word in self._words

    def listed_cost(self, word: str) -> float:
        """Infinity for a word that is not among the commonest."""
        rows = self._words.rows(word)
        return self._words.cell("weight", rows[0]) / STEPS_PER_NAT if rows else inf

    @lazy_property
    def _ngram_weights(self) -> dict[str, int]:
        return self._ngrams.as_dict("weight")

    def cost(self, word: str, ngrams: Iterable[str] | None = None) -> float:
        """`ngrams` are the word's, if they are at hand."""
        if (listed := self.listed_cost(word)) < inf:
            return listed
        weights = sum(map(self._ngram_weights.get, ngrams or ngrams_of(word), repeat(0)))
        weights += STEPS_PER_NAT * UNKNOWN_LETTER * (min(len(word), _LONGEST_JUDGED) + 1)
        return max(weights, self._rarest) / STEPS_PER_NAT


@cache
def _slices(length: int) -> list[slice]:
    return [slice(start, start + size) for size in range(1, ORDER + 1) for start in range(length - size + 1)]


def ngrams_of(word: str) -> list[str]:
    if len(word) > _LONGEST_JUDGED:
        word = word[: _LONGEST_JUDGED // 2] + word[-_LONGEST_JUDGED // 2 :]
    return list(map(f"<{word}>".__getitem__, _slices(len(word) + 2)))


@cache
def _tables() -> Tables:
    return tables_from_bytes(data_file(TABLES_FILE))


@cache
def language(name: str) -> Language:
    return Language(_tables()[f"{name}/words"], _tables()[f"{name}/ngrams"])


def sanskrit_cost(sounds: str, ngrams: Iterable[str] | None = None) -> float:
    if "L" in sounds:  # The Rigveda spells ḍ so, and the table's texts don't.
        return sanskrit_cost(sounds.replace("Lh", "Q").replace("L", "q"))
    return language(SANSKRIT).cost(usual(plain(sounds)), ngrams)
