"""Gives each word its part of speech, conjugation, form and lemma.

The tagger scores the first three for every letter, and a word takes the mean over its letters. For あへ the lexicon
offers 会う as a 四段 verb and 敢える as a 下二段 one, each with its forms. Each entry is scored by the tagger's view of
its tags and of its lemma, and a little by its count. Against the entries stands the tagger's own favourite, for an
analysis that the training text lacked, and it pays the more the commoner the spelling was there.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ...core.tokens import Grammar, Token
from ...runtime.network import Network
from .lexicon import Lexicon
from .stems import paradigm, stem_length
from .tagset import tagset_of, upos_of

CONJUGATION, FORM = "cType", "cForm"  # the features, by UniDic's names
_LEMMA_WEIGHT, _COUNT_WEIGHT = 0.5, 0.4
_NOVELTY_COST, _NOVELTY_GROWTH = 3.5, 0.5  # the second is for each unit of the logarithm of the spelling's count
_NOVEL = -1
_LEAST_CONFIDENCE = 0.02  # of any analysis but a word's first
_CHUNK = 4096  # words, which bounds the table of every word against every tag


class _Offers(NamedTuple):
    """Analyses, of many words at once."""

    words: np.ndarray  # whose each is
    entries: np.ndarray  # in the lexicon, or _NOVEL
    tags: np.ndarray  # (offers, 3): the part of speech, the conjugation and the form
    weights: np.ndarray


class _Scores(NamedTuple):
    """Log probabilities, with a row for each word."""

    pos: np.ndarray
    conjugation: np.ndarray
    form: np.ndarray
    lemma: np.ndarray


def _log_softmax(logits: np.ndarray) -> np.ndarray:
    shifted = logits - logits.max(axis=1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))


class Analyzer:
    def __init__(self, network: Network) -> None:
        self.tagset = tagset_of(network.settings)
        self.lexicon = Lexicon.unpacked(network.buffer("words.lexicon").tobytes(), self.tagset)
        self._names = cache(self._names_of)

    def analyzed(self, tokens: Sequence[Token], logits: np.ndarray, typed: Sequence[str]) -> list[list[Grammar]]:
        """The analyses of each of the tokens, which follow each other without a gap.

        `logits` has a row for each letter. `typed` has each letter as a new lemma should spell it.
        """
        chunks = (tokens[start : start + _CHUNK] for start in range(0, len(tokens), _CHUNK))
        return [analyses for chunk in chunks for analyses in self._analyzed(chunk, logits, typed)]

    def _analyzed(self, tokens: Sequence[Token], logits: np.ndarray, typed: Sequence[str]) -> list[list[Grammar]]:
        starts = np.array([token.first for token in tokens])
        sizes = np.diff(starts, append=tokens[-1].last + 1).astype(np.float32)
        means = np.add.reduceat(logits[: tokens[-1].last + 1], starts) / sizes[:, None]
        scores = _Scores._make(_log_softmax(means[:, columns]) for columns in self.tagset.columns)
        listed = self._listed(tokens, scores)
        offers = _Offers._make(map(np.concatenate, zip(listed, self._novel(scores, listed), strict=True)))
        # Where the lexicon offers nothing, the tagger's own probability is all that is known.
        is_known = np.bincount(listed.words, minlength=len(tokens)) > 0
        totals = np.where(is_known, np.bincount(offers.words, offers.weights), np.exp(-_NOVELTY_COST))
        confidences = offers.weights / totals[offers.words]
        order = np.lexsort((-confidences, offers.words))
        order = order[(np.diff(offers.words[order], prepend=-1) > 0) | (confidences[order] >= _LEAST_CONFIDENCE)]

        analyses: list[list[Grammar]] = [[] for _ in tokens]
        columns = (values[order].tolist() for values in (offers.words, offers.entries, offers.tags, confidences))
        for word, entry, (pos, conjugation, form), confidence in zip(*columns, strict=True):
            lemma = self._new_lemma(tokens[word], conjugation, typed) if entry == _NOVEL else self.lexicon.lemmas[entry]
            upos, xpos, features = self._names(pos, conjugation, form)
            analyses[word].append(Grammar(lemma, upos, dict(features), round(confidence, 4), xpos))
        return analyses

    def _listed(self, tokens: Sequence[Token], scores: _Scores) -> _Offers:
        lexicon = self.lexicon
        offered = [lexicon.entries.get(token.form, ()) for token in tokens]
        words = np.repeat(np.arange(len(tokens)), list(map(len, offered)))
        entries = np.array([entry for own in offered for entry in own], dtype=np.int64)
        pos, conjugation, form = lexicon.tags[entries].T
        of_tags = scores.pos[words, pos] + scores.conjugation[words, conjugation] + scores.form[words, form]
        # The tagger learnt to tell lemmas apart only within a part of speech.
        _, rivals = np.unique(words * len(self.tagset.parts_of_speech) + pos, return_inverse=True)
        of_lemmas, best = scores.lemma[words, lexicon.lemma_classes[entries]], np.full(len(words), -np.inf, np.float32)
        np.maximum.at(best, rivals, of_lemmas)
        counts = lexicon.counts[entries]
        of_counts = np.log(counts / np.bincount(words, counts)[words])
        weights = np.exp(of_tags + _LEMMA_WEIGHT * (of_lemmas - best[rivals]) + _COUNT_WEIGHT * of_counts)
        return _Offers(words, entries, lexicon.tags[entries], weights)

    def _novel(self, scores: _Scores, listed: _Offers) -> _Offers:
        """Each word's likeliest tags, unless the lexicon offers those."""
        pos, conjugation, form = self.lexicon.distinct_tags.T
        table = scores.pos[:, pos] + scores.conjugation[:, conjugation] + scores.form[:, form]
        tags, is_new = self.lexicon.distinct_tags[table.argmax(axis=1)], np.ones(len(table), dtype=bool)
        is_new[listed.words[(listed.tags == tags[listed.words]).all(axis=1)]] = False
        counts = np.bincount(listed.words, self.lexicon.counts[listed.entries], len(table))
        weights = np.exp(table.max(axis=1) - _NOVELTY_COST - _NOVELTY_GROWTH * np.log1p(counts))
        words = np.flatnonzero(is_new)
        return _Offers(words, np.full(len(words), _NOVEL), tags[words], weights[words])

    def _new_lemma(self, token: Token, conjugation: int, typed: Sequence[str]) -> str:
        if known := self.lexicon.lemma_of(token.form, conjugation):
            return known
        name = self.tagset.conjugations[conjugation]
        stem, own = typed[token.first : token.first + stem_length(token.form, name)], paradigm(name)
        return "".join(stem) + (own.lemma_ending if own else "")

    def _names_of(self, pos: int, conjugation: int, form: int) -> tuple[str, str, dict[str, str]]:
        xpos = self.tagset.parts_of_speech[pos]
        features = {CONJUGATION: self.tagset.conjugations[conjugation], FORM: self.tagset.forms[form]}
        return upos_of(xpos), xpos, {name: value for name, value in features.items() if value}
