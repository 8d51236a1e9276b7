"""Compares split Sanskrit with gold words. The `sandhi_f1` metric carries a copy, so it needs nothing heavy."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..sanskrit.sandhi.pronouns import PRONOUNS_IN_IAST

_ACUTE, _GRAVE, _MACRON, _DOT_BELOW = "\u0301", "\u0300", "\u0304", "\u0323"
_ACCENT = re.compile(f"{_GRAVE}|(?<!s){_ACUTE}")  # After s, the acute makes ś.
_EARLY_ACCENT = re.compile(f"(?<=a)([{_GRAVE}{_ACUTE}])([iu])")
_NOT_A_LETTER = re.compile(r"[^a-z\u0300-\u036f\u0900-\u0963\s]")
# What IAST, ISO 15919 and the editions write differently, in decomposed form and in the order of replacement.
_VARIANTS = {
    "\u0325": _DOT_BELOW,
    "l\u0331": "l" + _DOT_BELOW,
    "m\u0307": "m" + _DOT_BELOW,
    "m\u0310": "m" + _DOT_BELOW,
    "e" + _MACRON: "e",
    "o" + _MACRON: "o",
    "cch": "ch",
    "\u0308": "",
    f"r{_DOT_BELOW}r{_DOT_BELOW}": f"r{_DOT_BELOW}{_MACRON}",
}
_FINALS = {"s": "ḥ", "r": "ḥ", "d": "t", "c": "k", "j": "k"}
_ACCENTED_SHARE = 0.1


def without_accents(word: str) -> str:
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", word)))


def _before_a_pause(word: str) -> str:
    return word + "ḥ" if word + "ḥ" in PRONOUNS_IN_IAST else word[:-1] + _FINALS.get(word[-1], word[-1])


@dataclass(frozen=True)
class Conventions:
    """
    Args:
        accents: whether a wrong accent makes a word wrong.
        lenient_finals: whether final s, r and ḥ count as one, as do d and t, c, j and k, and sa and saḥ.
        split_compounds: whether a hyphen divides words. Otherwise it is ignored.
    """

    accents: bool
    lenient_finals: bool
    split_compounds: bool

    @classmethod
    def for_gold(
        cls,
        golds: Sequence[str],
        accents: bool | None = None,
        lenient_finals: bool | None = None,
        split_compounds: bool | None = None,
    ) -> "Conventions":
        """What is not given follows the gold: accented Vedic is scored as a padapāṭha, the rest as the DCS."""
        accented_lines = sum(bool(_ACCENT.search(unicodedata.normalize("NFD", gold.lower()))) for gold in golds)
        is_accented = accented_lines > _ACCENTED_SHARE * len(golds)
        return cls(
            is_accented if accents is None else accents,
            not is_accented if lenient_finals is None else lenient_finals,
            not is_accented if split_compounds is None else split_compounds,
        )

    def words(self, text: str) -> list[str]:
        """The words in one spelling, without punctuation and numbers."""
        text = unicodedata.normalize("NFD", text.lower())
        for variant, usual in _VARIANTS.items():
            text = text.replace(variant, usual)
        text = _EARLY_ACCENT.sub(r"\2\1", text) if self.accents else _ACCENT.sub("", text)
        text = _NOT_A_LETTER.sub("", text.replace("-", " ") if self.split_compounds else text)
        words = unicodedata.normalize("NFC", text).split()
        return [_before_a_pause(word) for word in words] if self.lenient_finals else words


def percent(part: float, whole: float) -> float:
    return round(100 * part / whole, 2) if whole else 0.0


def word_scores(predictions: Sequence[str], golds: Sequence[str], conventions: Conventions) -> dict[str, float]:
    """Percentages. A line's words are matched as a multiset; `exact` needs them all, in order."""
    hits = predicted = expected = exact = 0
    for prediction, gold in zip(predictions, golds, strict=True):
        ours, theirs = conventions.words(prediction), conventions.words(gold)
        hits += sum((Counter(ours) & Counter(theirs)).values())
        predicted += len(ours)
        expected += len(theirs)
        exact += ours == theirs
    scores = {
        "word_precision": percent(hits, predicted),
        "word_recall": percent(hits, expected),
        "word_f1": percent(2 * hits, predicted + expected),
        "exact": percent(exact, len(golds)),
    }
    if conventions.lenient_finals:
        scores["exact_strict"] = word_scores(predictions, golds, replace(conventions, lenient_finals=False))["exact"]
    return scores
