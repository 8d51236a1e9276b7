"""Repairs the DCS's word forms against its own surface text.

Most forms in the DCS were generated from a lemma and a tag, and many came out wrong: `bhārataiḥ` for the
vocative `bhārata`, `mama` for `me`, `rājñ` for `rājan`. The surface text shows what the form can have been.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from ...sanskrit.notation.sounds import ANY_VOWEL
from ...sanskrit.sandhi.alignment import Alignment, Form, align, align_choices, spellings

# What a word's last written sounds can stand for, besides themselves.
_ENDINGS = {
    "a": "aH e A", "A": "AH a E", "o": "aH a A", "e": "a A", "E": "a A", "O": "a A", "I": "i", "U": "u",
    "y": "i I", "v": "u U", "Av": "O", "r": "H f", "s": "H", "S": "H", "z": "H", "M": "m n", "MS": "n", "Ms": "n",
    "Ml": "n", "nn": "n", "n": "t", "Y": "n", "d": "t", "c": "t", "j": "t", "l": "t", "g": "k", "N": "k", "q": "w",
    "R": "w", "b": "p",
}  # fmt: skip
_CHANGED_INITIALS = {"f": "r", "S": "C", "h": "D", "s": "z"}
_PAUSA_FINALS = ANY_VOWEL | set("HmnNktwp")
_REPAIR_COST = 8.0
_LENGTH_SLACK = 3


class Token(NamedTuple):
    """What stands between two spaces of the text, and the words that the DCS gives for it."""

    sounds: str
    words: tuple[str, ...]


def _pausa_forms(written: str) -> Iterator[str]:
    if written[-1] in _PAUSA_FINALS:
        yield written
    for size in (1, 2):
        for ending in _ENDINGS.get(written[-size:], "").split() if len(written) > size else ():
            yield written[:-size] + ending


@lru_cache(maxsize=1 << 17)
def _fits(token: Token) -> bool:
    return align(token.sounds, token.words) is not None


def _change(label: str, word: str) -> tuple[str, str]:
    shared = Prefix.similarity(label, word)
    return label[shared:], word[shared:]


class Repairer:
    """Prefers forms that are attested, and corrections of a kind that it has had to make before."""

    def __init__(self, attested: Counter[str]) -> None:
        self.attested = attested
        self.changes: Counter[tuple[str, str]] = Counter()

    def repair(self, sounds: str, tokens: Sequence[Token]) -> Alignment | None:
        for suspect_all in (False, True):
            choices = [
                spellings(label, sounds) + (self._alternatives(token, place) if suspect_all or not _fits(token) else [])
                for token in tokens
                for place, label in enumerate(token.words)
            ]
            if repaired := align_choices(sounds, choices):
                labels = [label for token in tokens for label in token.words]
                self.changes.update(_change(*pair) for pair in zip(labels, repaired.words, strict=True))
                return repaired
        return None

    def _alternatives(self, token: Token, place: int) -> list[Form]:
        label, text = token.words[place], token.sounds
        is_last, is_alone = place == len(token.words) - 1, len(token.words) == 1
        initials = {label[0], _CHANGED_INITIALS.get(label[0])} | (ANY_VOWEL if label[0] in ANY_VOWEL else set())
        starts = [i for i, sound in enumerate(text) if sound in initials]
        words = set(_pausa_forms(text)) if is_alone else set()
        for start in starts if place else [0]:
            guess = start + len(label)
            ends = [len(text)] if is_last else range(guess - _LENGTH_SLACK, guess + _LENGTH_SLACK + 1)
            for end in ends:
                if start < end <= len(text) and abs(end - guess) <= _LENGTH_SLACK:
                    words.update(_pausa_forms(label[0] + text[start + 1 : end]))
        forms = []
        for word in sorted(words - {label}):
            dropped, added = change = _change(label, word)
            # An unattested form is trusted only where the token's end shows it, and the stem agrees.
            is_shown = is_last and len(added) <= 5 and (is_alone or len(dropped) <= 3 < len(label))
            if self.attested[word] or (is_shown and not word.endswith("o")):
                support = log(1 + self.changes[change]) / 2 + log(0.2 + self.attested[word]) / 4
                forms.append(Form(word, word, max(_REPAIR_COST + len(dropped + added) / 4 - support, 2.0)))
        return forms
