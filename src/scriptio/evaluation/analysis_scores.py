"""Compares lemmas and grammar with gold ones. The `analysis_f1` metric carries a copy, so it needs nothing heavy."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .word_scores import Conventions, percent

_LEMMA_SPELLING = Conventions(accents=False, lenient_finals=False, split_compounds=False)
_SCORED = ("Case", "Gender", "Number", "Person", "Tense", "Mood", "Voice=Pass", "VerbForm")
MEMBER = "Compound=Yes"


class Analysis(NamedTuple):
    lemma: str  # It is in IAST or ISO 15919.
    upos: str
    features: str  # They are written as in CoNLL-U.


@dataclass(frozen=True)
class Tagset:
    """`one_past`: whether an imperfect and a participle in -ta count as `Tense=Past`, as UD Sanskrit-Vedic has them."""

    one_past: bool = False

    def normal(self, analysis: Analysis) -> Analysis:
        """Of a compound's member, only that it is one counts."""
        lemma, upos, column = analysis
        features = {feature for feature in column.split("|") if feature.startswith(_SCORED)}
        has_no_tense = "VerbForm=Part" in features and "Tense=" not in column
        if self.one_past and ("Tense=Impf" in features or has_no_tense):
            features = features - {"Tense=Impf"} | {"Tense=Past"}
        if MEMBER in column or "Case=Cpd" in features:
            features = {MEMBER}
        return Analysis(
            "".join(_LEMMA_SPELLING.words(lemma)), "CCONJ" if upos == "CONJ" else upos, "|".join(sorted(features))
        )

    @classmethod
    def for_gold(cls, golds: Sequence[Sequence[Analysis]]) -> "Tagset":
        """Gold that has past participles and no `Tense=Impf` follows the treebank."""
        columns = {word.features for words in golds for word in words}
        participles = [column for column in columns if "VerbForm=Part" in column]
        has_past = any("Tense=Past" in column for column in participles) and all(
            "Tense=" in column for column in participles
        )
        return cls(has_past and not any("Tense=Impf" in column for column in columns))


def analysis_scores(
    predictions: Sequence[Sequence[Analysis]], golds: Sequence[Sequence[Analysis]], tagset: Tagset
) -> dict[str, float]:
    """Percentages for text that was split too. A line's analyses are matched as a multiset."""
    hits, exact, words = Counter[str](), Counter[str](), 0
    for prediction, gold in zip(predictions, golds, strict=True):
        ours, theirs = list(map(tagset.normal, prediction)), list(map(tagset.normal, gold))
        words += len(ours) + len(theirs)
        for name, with_features in (("lemma", False), ("analysis", True)):
            a, b = ([(word.lemma, with_features and word.features) for word in side] for side in (ours, theirs))
            hits[name] += (Counter(a) & Counter(b)).total()
            exact[name] += a == b
    names = ("lemma", "analysis")
    f1 = {f"{name}_f1": percent(2 * hits[name], words) for name in names}
    return f1 | {f"{name}_exact": percent(exact[name], len(golds)) for name in names}


def accuracies(predictions: Sequence[Analysis], golds: Sequence[Analysis], tagset: Tagset) -> dict[str, float]:
    """Percentages for words that are the same on both sides. An analysis is a lemma with all its features."""
    pairs = [(tagset.normal(ours), tagset.normal(theirs)) for ours, theirs in zip(predictions, golds, strict=True)]
    right = {
        "lemma": sum(a.lemma == b.lemma for a, b in pairs),
        "upos": sum(a.upos == b.upos for a, b in pairs),
        "features": sum(a.features == b.features for a, b in pairs),
        "analysis": sum((a.lemma, a.features) == (b.lemma, b.features) for a, b in pairs),
    }
    return {f"{name}_accuracy": percent(count, len(pairs)) for name, count in right.items()}
