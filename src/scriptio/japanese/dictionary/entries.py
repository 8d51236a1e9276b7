"""A dictionary: for each spelling, the words that it may be.

It is three tables. `spellings` has a row for each form of each word that is spelt so, `lexemes` what those forms have
in common, and `traits` a summary of each spelling's rows, which is all that the network and the metre need.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import log2
from typing import NamedTuple, Self

import numpy as np

from ...core.lazy import lazy_property
from ...core.tables import Table, Tables
from ...runtime.network import Network
from ..text.letters import DEVOICE, is_kana, spelled_plainly
from .conjugation import RARE_FORMS, paradigm
from .sounds import AT_START, INSIDE, count_morae, key_of, pronounced, with_long_vowel
from .tagset import NO_CLASS, Tagset, tagset_of, word_class

LONGEST_WORD = 12  # This counts letters.
VOICED_PLACES = 8  # Dakuten are stored for so many letters of a word.
# What a spelling may be, as bits of its `kinds`.
UNINFLECTED, NAME, INFLECTED, COMMON = (1 << bit for bit in range(4))
KIND_COUNT = 4
WITHOUT_OKURIGANA = 0.2  # A spelling that lacks them has this share of the usual weight.
_COMMON_WEIGHT = 3.0
_MINORITY = 0.15  # This share of a spelling's weight may disagree about a dakuten, or about its length in morae.
_WEIGHT_STEPS = 4  # Weights are stored as logarithms, with so many steps to a doubling.


class Lexeme(NamedTuple):
    lemma: str
    lemma_reading: str
    sound: str  # This is the pronunciation, up to an entry's `ending`.
    pos: int  # This and the next are numbers in the tagset's lists.
    conjugation: int
    # It has a class if the network has learnt to tell it from the words that are spelt like it.
    word_class: int = NO_CLASS


class Entry(NamedTuple):
    spelling: str  # It is in plain letters with their dakuten.
    lexeme: Lexeme
    form: int
    ending: str = ""  # This is the rest of the pronunciation.


class Stem(NamedTuple):
    spelling: str
    lexeme: Lexeme  # Its sound is the stem's.
    is_voiced: bool  # Its endings are, as those of 感ず.


def entries_of_stem(stem: Stem, tagset: Tagset, is_common: bool = True) -> Iterator[tuple[Entry, float]]:
    """Every form, each with a factor for its weight. A rare word gets only the usual forms and spellings."""
    spelling, lexeme, is_voiced = stem
    inflection = paradigm(tagset.conjugations[lexeme.conjugation], is_voiced)
    for form, ending in inflection.endings.items() if inflection else ():
        is_rare = form in RARE_FORMS or (not is_common and form.endswith(("補助", "撥音便", "ウ音便")))
        if form not in tagset.forms or is_rare:
            continue
        sounded, sound = lexeme, pronounced(ending, starts_word=not lexeme.sound)
        if form.endswith("ウ音便") and len(ending) == 1:
            sounded, sound = lexeme._replace(sound=with_long_vowel(lexeme.sound)), ""
        number, written = tagset.forms.index(form), spelled_plainly(ending)
        yield Entry(spelling + written, sounded, number, sound), 1.0
        if written and spelling and not is_kana(spelling[-1]) and (is_common or form == "連用形-一般"):
            yield Entry(spelling + written[1:], sounded, number, sound), WITHOUT_OKURIGANA


class Matches(NamedTuple):
    """Where a dictionary's spellings stand in a text."""

    starts: np.ndarray
    sizes: np.ndarray
    keys: np.ndarray


def voicing_of(spelling: str) -> int:
    """A bit for each of the first letters that has a dakuten."""
    pairs = zip(spelling[:VOICED_PLACES], spelling.translate(DEVOICE), strict=False)
    return sum(1 << place for place, (letter, plain) in enumerate(pairs) if letter != plain)


def _traits(entries: Mapping[Entry, float], tagset: Tagset) -> tuple[int, int, int, int]:
    """Of one spelling: its kinds, the letters that surely have a dakuten and surely have none, and its lengths."""
    total, heaviest = sum(entries.values()), max(entries.values())
    kinds, lengths, voiced = COMMON * (total >= _COMMON_WEIGHT), 0, [0.0] * VOICED_PLACES
    for entry, weight in entries.items():
        is_name = "固有名詞" in tagset.parts_of_speech[entry.lexeme.pos]
        kinds |= INFLECTED if tagset.forms[entry.form] else NAME if is_name else UNINFLECTED
        morae = count_morae(entry.lexeme.sound + entry.ending)
        if 0 < morae <= VOICED_PLACES and weight >= _MINORITY**2 * heaviest:
            lengths |= 1 << morae - 1
        if voicing := voicing_of(entry.spelling):
            voiced = [share + weight / total * (voicing >> place & 1) for place, share in enumerate(voiced)]
    surely_voiced = sum(1 << place for place, share in enumerate(voiced) if share > 1 - _MINORITY)
    surely_unvoiced = sum(1 << place for place, share in enumerate(voiced) if share < _MINORITY)
    return kinds, surely_voiced, surely_unvoiced, lengths


class Dictionary:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.spellings, self.lexemes, self.traits = tables["spellings"], tables["lexemes"], tables["traits"]

    @classmethod
    def of(cls, weights: Mapping[Entry, float], tagset: Tagset) -> Self:
        """An entry's weight is its count in annotated text, or a guess at that."""
        by_key: dict[str, dict[Entry, float]] = defaultdict(dict)
        for entry, weight in weights.items():
            if 0 < len(entry.spelling) <= LONGEST_WORD:
                by_key[key_of(entry.spelling)][entry] = weight
        lexemes = dict.fromkeys(entry.lexeme for entries in by_key.values() for entry in entries)
        numbers = {lexeme: number for number, lexeme in enumerate(lexemes)}
        rows = (
            (key, numbers[lexeme], form, ending, voicing_of(spelling), round(_WEIGHT_STEPS * log2(weight)))
            for key, entries in by_key.items()
            for (spelling, lexeme, form, ending), weight in entries.items()
        )
        spellings = Table.of(rows, ["lexeme", "form", "ending", "voicing", "weight"])
        traits = (_traits(by_key[spellings.keys.restore_key(key)], tagset) for key in range(len(by_key)))
        return cls(
            {
                "spellings": spellings,
                "lexemes": _numbered(lexemes, Lexeme._fields),
                "traits": _numbered(traits, ["kinds", "voiced", "unvoiced", "lengths"]),
            }
        )

    @classmethod
    def from_lexicon(cls, packed: bytes, tagset: Tagset) -> Self:
        """From the word list that version 0.2 kept among a model's weights. It has no readings and no dakuten."""
        weights = {}
        for spelling, lemma, *numbers in map(str.split, zlib.decompress(packed).decode().splitlines()):
            pos, conjugation, form, count = map(int, numbers)
            weights[Entry(spelling, Lexeme(lemma, "", "", pos, conjugation, word_class(lemma)), form)] = float(count)
        return cls.of(weights, tagset)

    @lazy_property
    def has_dakuten(self) -> bool:
        return bool(self.spellings.column("voicing").any())

    def matches(self, letters: str) -> Matches:
        """Every spelling that the plain letters hold."""
        prefixes, rest = self.spellings.keys.iter_prefixes_with_ids, letters.translate(INSIDE)
        found = [
            number
            for start, first in enumerate(letters.translate(AT_START))
            for spelling, key in prefixes(first + rest[start + 1 : start + LONGEST_WORD])
            for number in (start, len(spelling), key)
        ]
        return Matches(*np.array(found, dtype=np.int64).reshape(-1, 3).T)

    def keys(self, words: Iterable[str]) -> np.ndarray:
        """The number of each word's spelling, or -1."""
        find = self.spellings.keys.get
        return np.array([find(key_of(word), -1) for word in words], dtype=np.int64)

    def weights(self, rows: np.ndarray) -> np.ndarray:
        return np.exp2(self.spellings.column("weight")[rows] / _WEIGHT_STEPS)

    def lexeme(self, row: int) -> Lexeme:
        number = self.spellings.cell("lexeme", row)
        return Lexeme._make(self.lexemes.cell(name, number) for name in Lexeme._fields)


def dictionaries_of(network: Network) -> list[Dictionary]:
    """A model's own dictionary, unless it was trained without words."""
    if network.tables:
        return [Dictionary(network.tables)]
    if network.settings.get("lexicon_size"):
        return [Dictionary.from_lexicon(network.buffer("words.lexicon").tobytes(), tagset_of(network.settings))]
    return []


def _numbered(rows: Iterable[tuple[str | int, ...]], column_names: Iterable[str]) -> Table:
    """A table whose rows are found by their numbers."""
    return Table.of((("", *row) for row in rows), list(column_names))
