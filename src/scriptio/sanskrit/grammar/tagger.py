"""Gives split words their lemma and grammar.

For `rāmo vanaṃ gacchati`, the dictionary offers `vanam` as a nominative and as an accusative (dictionary.py). The
network reads those offers for all three words (evidence.py), with what the encoder saw at the end of each, and gives
every tag a probability. The dictionary then names the lemma that goes with each likely tag.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import repeat
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from ...core.tokens import Grammar
from ...runtime.network import Network, parts
from .agreement import Agreement, AgreementCounter
from .dictionary import REMEMBERED_WORDS, Candidate
from .evidence import MOST_TAGS, TAG, Evidence, Support, TagInputs, Tags, word_arrays
from .features import parsed
from .finite import with_voice
from .stored import dictionary_of

Analyses = list[list[tuple[Grammar, ...]]]  # Each word of each phrase has its likeliest analysis first.

_WORDS_AT_ONCE = 320
_LEAST_CONFIDENCE = 0.005  # An alternative must reach this.
_GENERATED_ODDS = 10
# Weights beside the count of a lemma that the form has had with this tag.
_UNSEEN_WEIGHT, _AKIN_WEIGHT, _GUESS_WEIGHT = 0.03, 0.015, 0.005


class TaggerInput(NamedTuple):
    """The words of one phrase."""

    words: Sequence[str]
    accented: bool
    states: np.ndarray  # Each row is what the encoder saw at the end of a word.


class WordTagger:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.dictionary = dictionary_of(network)
        self.knows_forms = network.settings.get("knows_forms", False)
        self.evidence = Evidence(self.dictionary)
        upos_and_features = (tag.split(" ") for tag in self.dictionary.tags)
        self._tags = [(upos, MappingProxyType(parsed(features))) for upos, features in upos_and_features]
        self._counter = AgreementCounter([features for _, features in self._tags])
        self._with_tag = lru_cache(REMEMBERED_WORDS)(self._analyses_with_tag)
        self.origin = lru_cache(REMEMBERED_WORDS)(self.dictionary.paradigms.origin)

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
        return TagInputs(states, *word_arrays(described, self.knows_forms))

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
        candidates, ranked = self.evidence.describe(word, accented).candidates, zip(tags, probabilities, strict=True)
        found: list[Grammar] = []
        is_generated_only = candidates and candidates[0].is_generated and not candidates[0].count
        for tag, probability in _favouring_paradigms(ranked, candidates) if is_generated_only else ranked:
            if found and probability < _LEAST_CONFIDENCE:
                break
            for lemma, upos, features, share, _ in self._with_tag(word, accented, tag):
                if not found or probability * share >= _LEAST_CONFIDENCE:
                    found.append(Grammar(lemma, upos, features, probability * share))
        return tuple(sorted(found, key=lambda analysis: -analysis.confidence) if len(found) > 1 else found)

    def _analyses_with_tag(self, word: str, accented: bool, tag: int) -> list[Grammar]:
        """Each has its lemma's share for a confidence."""
        upos, features = self._tags[tag]
        weights, voiced = self._lemma_weights(word, accented, tag), with_voice(word, upos, features)
        total = sum(weights.values())
        ranked = sorted(weights, key=lambda lemma: -weights[lemma])
        return [Grammar(lemma, upos, voiced, weights[lemma] / total) for lemma in ranked]

    def _lemma_weights(self, word: str, accented: bool, tag: int) -> dict[str, float]:
        candidates = self.evidence.describe(word, accented).candidates
        offers = [offer for offer in candidates if offer.tag == tag]
        if len(offers) == 1 and offers[0].count:  # So it is for most words.
            return {offers[0].lemma: 1.0}
        weights = {offer.lemma: float(offer.count + 4 * offer.accented_count) for offer in offers if offer.count}
        others = [({offer.lemma: offer.weight for offer in offers[::-1] if not offer.count}, _UNSEEN_WEIGHT)]
        if not weights:
            # Where no paradigm has this very tag, a lemma that makes the form is still likelier than a made-up one.
            kind = _kind(self.dictionary.tags[tag])
            akin = (offer for offer in candidates[::-1] if _kind(self.dictionary.tags[offer.tag]) == kind)
            real = {offer.lemma: offer.count + offer.weight for offer in akin if offer.count or offer.is_generated}
            others += [(real, _AKIN_WEIGHT), (self.dictionary.guesses(word, tag), _GUESS_WEIGHT)]
        for lemmas, weight in others:
            for lemma, support in lemmas.items():
                weights[lemma] = weights.get(lemma, 0.0) + weight * support / sum(lemmas.values())
        return weights


def _favouring_paradigms(tags: Iterable[tuple[int, float]], candidates: Sequence[Candidate]) -> list[tuple[int, float]]:
    """The network met few words that only a paradigm has, and trusts their endings too much. The likeliest is first."""
    generated = {candidate.tag for candidate in candidates if candidate.is_generated}
    odds = [(tag, chance, chance * (_GENERATED_ODDS if tag in generated else 1)) for tag, chance in tags]
    scale = sum(before for _, before, _ in odds) / sum(after for *_, after in odds)
    return sorted(((tag, after * scale) for tag, _, after in odds), key=lambda pair: -pair[1])


def _kind(tag: str) -> tuple[str, bool]:
    return tag.partition(" ")[0], "Person=" in tag
