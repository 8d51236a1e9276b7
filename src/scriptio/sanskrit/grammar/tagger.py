"""Gives split words their lemma and grammar.

For `rāmo vanaṃ gacchati`, the dictionary offers `vanam` as a nominative and as an accusative (dictionary.py). The
network reads those offers for all three words (evidence.py), with what the encoder saw at the end of each, and gives
every tag a probability. The dictionary then names the lemma that goes with each likely tag.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from types import MappingProxyType
from typing import NamedTuple
from zlib import crc32

import numpy as np

from ...core.tokens import Grammar
from ...runtime.network import Network, parts
from .agreement import Agreement, AgreementCounter
from .dictionary import Dictionary
from .evidence import MOST_TAGS, REMEMBERED_WORDS, TAG, Evidence, Support, TagInputs, Tags, word_arrays
from .features import parsed

Analyses = list[list[tuple[Grammar, ...]]]  # for each word of each phrase, the likeliest first

_WORDS_AT_ONCE = 320
_LEAST_CONFIDENCE = 0.005  # of an alternative
# Weights beside the count of a lemma that the form has had with this tag.
_DERIVED_WEIGHT, _GUESS_WEIGHT = 0.03, 0.005
_latest_dictionary: dict[tuple[object, ...], Dictionary] = {}


def _dictionary_of(network: Network) -> Dictionary:
    """The latest is kept, since `generate` makes a tagger for every call and unpacking takes longer than the rest."""
    packed, tags = network.buffer("tagger.dictionary"), network.settings["tags"]
    key = (crc32(packed.data), *tags)
    if (dictionary := _latest_dictionary.get(key)) is None:
        _latest_dictionary.clear()
        dictionary = _latest_dictionary[key] = Dictionary.unpacked(packed, tags)
    return dictionary


class TaggerInput(NamedTuple):
    """The words of one phrase."""

    words: Sequence[str]
    accented: bool
    states: np.ndarray  # Each row is what the encoder saw at the end of a word.


class WordTagger:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.dictionary = _dictionary_of(network)
        self.evidence = Evidence(self.dictionary)
        upos_and_features = (tag.split(" ") for tag in self.dictionary.tags)
        self._tags = [(upos, MappingProxyType(parsed(features))) for upos, features in upos_and_features]
        self._counter = AgreementCounter([features for _, features in self._tags])
        self._lemmas = lru_cache(REMEMBERED_WORDS)(self._likely_lemmas)

    def _tagged(self, phrases: Sequence[TaggerInput]) -> tuple[Tags, np.ndarray]:
        """The likeliest tags, and whether the dictionary has no offer for each word. Both are padded on the right."""
        longest_first = sorted(range(len(phrases)), key=lambda number: -len(phrases[number].words))
        lengths = [len(phrases[number].words) for number in longest_first]
        shape = (len(phrases), lengths[0], min(MOST_TAGS, len(self._tags)))
        found = Tags(np.zeros(shape, dtype=np.int64), np.zeros(shape, dtype=np.float32))
        is_stranger = np.zeros(shape[:2], dtype=bool)
        for rows, width in parts(self.network, lengths, _WORDS_AT_ONCE):
            inputs, where = self._inputs([phrases[number] for number in longest_first[rows]]), longest_first[rows]
            found.tags[where, :width], found.probabilities[where, :width] = self.network.run(TAG, inputs)
            is_stranger[where, :width] = inputs.support[:, :, 0, Support._fields.index("is_candidate")] == 0
        return found, is_stranger

    def _inputs(self, phrases: Sequence[TaggerInput]) -> TagInputs:
        described = [[self.evidence.describe(word, phrase.accented) for word in phrase.words] for phrase in phrases]
        states = np.zeros((len(phrases), max(map(len, described)), phrases[0].states.shape[1]), dtype=np.float32)
        for row, phrase in zip(states, phrases, strict=True):
            row[: len(phrase.words)] = phrase.states
        return TagInputs(states, *word_arrays(described))

    def agreement(self, phrases: Sequence[TaggerInput]) -> Agreement:
        found, is_stranger = self._tagged(phrases)
        is_word = np.arange(is_stranger.shape[1]) < np.array([[len(phrase.words)] for phrase in phrases])
        return self._counter.count(found, is_word, is_stranger)

    def analyses(self, phrases: Sequence[TaggerInput]) -> Analyses:
        if not phrases:
            return []
        found, _ = self._tagged(phrases)
        analyses = []
        for (words, accented, _), tags, chances in zip(phrases, found.tags, found.probabilities, strict=True):
            by_word = tags[: len(words)].tolist(), chances[: len(words)].tolist()
            analyses.append(list(map(self._of_word, words, repeat(accented), *by_word)))
        return analyses

    def _of_word(self, word: str, accented: bool, tags: list[int], probabilities: list[float]) -> tuple[Grammar, ...]:
        found: list[Grammar] = []
        for tag, probability in zip(tags, probabilities, strict=True):
            if found and probability < _LEAST_CONFIDENCE:
                break
            for lemma, share in self._lemmas(word, accented, tag):
                if not found or probability * share >= _LEAST_CONFIDENCE:
                    found.append(Grammar(lemma, *self._tags[tag], probability * share))
        return tuple(sorted(found, key=lambda one: -one.confidence) if len(found) > 1 else found)

    def _likely_lemmas(self, word: str, accented: bool, tag: int) -> list[tuple[str, float]]:
        """With their shares, the likeliest first."""
        own = [one for one in self.evidence.describe(word, accented).candidates if one.tag == tag]
        if len(own) == 1 and own[0].count:  # as for most words
            return [(own[0].lemma, 1.0)]
        weights = {one.lemma: float(one.count + 4 * one.accented_count) for one in own if one.count}
        derived = {
            one.lemma: one.ending_forms * (one.class_count + 0.2) + one.tail_count for one in own[::-1] if not one.count
        }
        others = [(derived, _DERIVED_WEIGHT)]
        if not weights:
            others.append((self.dictionary.guesses(word, tag), _GUESS_WEIGHT))
        for lemmas, weight in others:
            for lemma, support in lemmas.items():
                weights[lemma] = weights.get(lemma, 0.0) + weight * support / sum(lemmas.values())
        total = sum(weights.values())
        return sorted(((lemma, weight / total) for lemma, weight in weights.items()), key=lambda pair: -pair[1])
