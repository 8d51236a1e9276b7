"""The lemma and grammar of a whole compound, from those of its last member.

The compound inflects as that member does, so `ratnadhātamam`, which ends in `dhātamam` (dhātama), is a form of
`ratnadhātama`. One that ends in a participle is an adjective: `devakṛtam` is a form of `devakṛta`, not of `devakṛ`.
"""

import re
from collections.abc import Sequence

from ...core.tokens import Grammar
from ..notation.sounds import plain
from .features import Features, parsed, written
from .keys import shared_start

_A_STEM_ENDING = re.compile(
    "(?:a[Hm]?|A[Hmnt]?|e[nR]a|Aya|asya|e|O|AByAm|ayoH|AsaH|EH|[eA]B(?:iH|yaH)|A[nR](?:i|Am)|ezu|ayA|Ay(?:E|AH|Am)|Asu)$"
)
_ACTIVE_PARTICIPLE_ENDING = re.compile("a(?:n|n?t(?:[aAiIeoO][Hm]?|y.{1,2}|I.{2,4}|su)?|dB.{2,3})$")
_NOMINAL = ("Case", "Compound", "Gender", "Number")


def participle_stem(form: str, features: Features) -> str | None:
    if "Tense" not in features or re.search("A[nR]" + _A_STEM_ENDING.pattern, form):
        stem, found = _A_STEM_ENDING.subn("a", form, count=1)
    elif features["Tense"] == "Past":  # The treebank gives this tense to participles in -ta and -na.
        stem, found = re.subn("(?<=[tnRwDQ])" + _A_STEM_ENDING.pattern, "a", form, count=1)
    else:
        stem, found = _ACTIVE_PARTICIPLE_ENDING.subn("at", form, count=1)
    return stem if found else None


def whole_compound(word: str, member: str, lemma: str, upos: str, features: str) -> tuple[str, str, str]:
    """The lemma, part of speech and features of `word`, given its last member and that member's own."""
    word, member, values = plain(word), plain(member), parsed(features)
    if values.get("VerbForm") in ("Part", "Gdv") and (stem := participle_stem(member, values)):
        lemma, upos, features = stem, "ADJ", written({name: values[name] for name in _NOMINAL if name in values})
    if word == member * 2 or (word.startswith(member[:-2]) and len(member) > 3 and len(word) <= 2 * len(member)):
        return lemma, upos, features  # The word is said twice, as in `divédive`.
    shared = shared_start(member, lemma)
    return word[: max(len(word) - len(member), 0) + shared] + lemma[shared:], upos, features


def compound_analyses(word: str, member: str, analyses: Sequence[Grammar]) -> tuple[Grammar, ...]:
    """Those of `word`, from those of its last member."""
    wholes = (
        whole_compound(word, member, analysis.lemma, analysis.upos, written(dict(analysis.features)))
        for analysis in analyses
    )
    return tuple(
        Grammar(lemma, upos, parsed(features), analysis.confidence)
        for (lemma, upos, features), analysis in zip(wholes, analyses, strict=True)
    )
