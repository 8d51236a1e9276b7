"""One lemma for a word that the DCS has under two. A user's own lemmas are taken as they are."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from ...sanskrit.grammar.dictionary import Entry
from ...sanskrit.notation.sounds import plain

# What a verb's form has, the end of the lemma that the DCS may give it, and the end of its usual one. The DCS mostly
# gives a stem that replaces its root a lemma of its own, and it overlooks the preverb ā in `upātta`.
_VERBS = (("paSy", "dfS", "paS"), ("Att", "adA", "AdA"))
_WEAK_OR_STRONG = re.compile("(?<=..)an?t$")
_FAR_COMMONER = 3


def usual_lemma(word: str, lemma: str, tag: str, counts: Mapping[str, int]) -> str:
    """`paśyati` is always from `paś`, and `kim` is a form of `ka` even as an adverb. A stem is written as `bhagavat`
    unless `counts` has it far more often as `bhagavant`.
    """
    if tag.startswith("VERB"):
        for stem, other, usual in _VERBS:
            if stem in word and lemma.endswith(other):
                return lemma.removesuffix(other) + usual
        return lemma
    weak, strong = (_WEAK_OR_STRONG.sub(ending, lemma) for ending in ("at", "ant"))
    return "ka" if lemma == "kim" else strong if counts.get(strong, 0) > _FAR_COMMONER * counts.get(weak, 0) else weak


def lemma_counts(parts: Iterable[Mapping[Entry, int]]) -> Counter[str]:
    counts = Counter[str]()
    for entry, count in (pair for part in parts for pair in part.items()):
        counts[entry.lemma] += count
    return counts


def with_usual_lemmas(entries: Mapping[Entry, int], counts: Mapping[str, int]) -> Counter[Entry]:
    merged = Counter[Entry]()
    for entry, count in entries.items():
        merged[entry._replace(lemma=usual_lemma(plain(entry.key), entry.lemma, entry.tag, counts))] += count
    return merged
