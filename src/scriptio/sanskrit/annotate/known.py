"""Says whether each word is known, makes an unknown one doubtful, and offers what may have been meant."""

from collections.abc import Container, Iterator, Sequence
from functools import partial
from itertools import accumulate

import numpy as np

from ...core.tokens import Token
from ..notation.orthography import spell
from ..options import SplitOptions
from ..render.layout import UtteranceEvidence
from ..render.split import Split
from ..render.words import DIGITS
from ..search.doubt import MOST_IF_IMPOSSIBLE
from ..search.model import SearchModel
from ..search.word_keys import Counted, describe, keys

_MOST_SUGGESTIONS = 3
_LEAST_SHARE = 0.1  # Beside the best suggestion, another must have this share of its weight.
_OF_PAIR = 30  # A word that has stood beside this neighbour counts so many times more.


def add_known(docs: list[Split], model: SearchModel, options: SplitOptions) -> list[Split]:
    for doc in docs:
        words, layers = _Words(model, options.user_words or (), doc.evidence), doc.word_layers
        layers["known"], layers["suggestions"] = partial(words.known), partial(words.suggestions, layers["form"])
        layers["confidence"] = partial(words.confidences, layers["confidence"])
    return docs


class _Words:
    """Those of one document. Nothing is looked up until one of the layers is read."""

    def __init__(self, model: SearchModel, user_words: Container[str], evidence: Sequence[UtteranceEvidence]) -> None:
        self._model, self._user_words = model, user_words
        self._utterances = [
            (found.tokens, members, accented, notation) for found, members, accented, notation, *_ in evidence
        ]

    def _is_known(self, tokens: Sequence[Token], number: int) -> bool:
        token, model = tokens[number], self._model
        if token.decided or (token.attested and not token.flagged) or token.form in self._user_words:
            return True
        return model.known_words.has(token.form, bool(number) and tokens[number - 1].seam)

    def _unknown_members(self) -> Iterator[tuple[int, list[int]]]:
        """For each word, its utterance and the numbers of its unknown tokens there."""
        for place, (tokens, members, *_) in enumerate(self._utterances):
            for end, size in zip(accumulate(members), members, strict=True):
                yield place, [number for number in range(end - size, end) if not self._is_known(tokens, number)]

    def known(self) -> list[bool]:
        return [not unknown for _, unknown in self._unknown_members()]

    def confidences(self, of_splitting: Sequence[float]) -> list[float]:
        pairs = zip(of_splitting, self.known(), strict=True)
        return [chance if is_known else round(chance * MOST_IF_IMPOSSIBLE, DIGITS) for chance, is_known in pairs]

    def suggestions(self, forms: Sequence[str]) -> list[list[str]]:
        by_word = []
        for form, (place, unknown) in zip(forms, self._unknown_members(), strict=True):
            tokens, _, accented, notation = self._utterances[place]
            corrections = self._corrections(tokens, unknown[0]) if len(unknown) == 1 else []
            wholes = (_with_member(form, tokens[unknown[0]].form, correction) for correction in corrections)
            by_word.append([spell(whole, notation, accented) for whole in wholes if whole != form])
        return by_word

    def _corrections(self, tokens: Sequence[Token], number: int) -> list[str]:
        """The commonest first, and above all those that have stood beside the same words."""
        lexicon, before = self._model.lexicon, tokens[number - 1] if number else None
        counts = self._model.known_words.corrections(tokens[number].form, bool(before and before.seam))
        if not counts:
            return []
        words = describe(list(counts), lexicon.version)
        neighbours = [before.form if before else "", *(token.form for token in tokens[number + 1 : number + 2]), ""]
        earlier, later = (describe([form] * len(counts), lexicon.version) for form in neighbours[:2])
        pairs = lexicon.look_up(np.array([keys(Counted.PAIR, words, earlier), keys(Counted.PAIR, later, words)]))
        weights = dict(zip(counts, (list(counts.values()) * _OF_PAIR ** (pairs > 0).sum(0)).tolist(), strict=True))
        ranked = sorted(weights, key=lambda word: -weights[word])[:_MOST_SUGGESTIONS]
        return [word for word in ranked if weights[word] >= _LEAST_SHARE * weights[ranked[0]]]


def _with_member(word: str, member: str, correction: str) -> str:
    """In a compound that is written as one word, sandhi may have changed the member's first and last sounds."""
    if word == member:
        return correction
    return word.replace(member[1:-1], correction[1:-1], 1) if len(member) > 3 else word
