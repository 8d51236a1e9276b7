"""What a model keeps of its training words: the tagset, and the words that a dakuten tells apart."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import permutations

from ...japanese.dictionary.tagset import Tagset
from ...japanese.text.letters import DEVOICE
from .grammar import FORMS, inflect
from .units import Unit

_RAREST_TAG = 3  # In a large corpus, anything rarer is most likely a slip.
_LARGE_CORPUS = 10_000
_SHORTEST_PAIR = 3  # A word of fewer letters would turn up inside too many others.


def tagset_for(words: Mapping[Unit, int]) -> Tagset | None:
    least = _RAREST_TAG if sum(words.values()) >= _LARGE_CORPUS else 1

    def names(field: str) -> list[str]:
        counts: Counter[str] = Counter()
        for word, count in words.items():
            counts[getattr(word, field)] += count
        return sorted(name for name, count in counts.items() if count >= least)

    return Tagset(names("pos"), names("conjugation"), names("form")) if words else None


def voicing_pairs(words: Iterable[Unit]) -> list[str]:
    """For `VoicingPairs`: the nouns, verbs and adjectives, in any form, whose kana differ from another's by dakuten."""
    in_kana = {
        Unit(word.kana, word.kana, word.kana, word.kana, lemma=word.lemma, conjugation=word.conjugation, form=word.form)
        for word in words
        if word.pos.startswith(("名詞", "動詞", "形容詞"))
    }
    # The keys are the plain spelling, then the voiced one.
    lemmas: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for word in in_kana:
        for form in filter(None, [word, *(inflect(word, name) for name in FORMS)]):
            lemmas[form.text.translate(DEVOICE)][form.text].add(word.lemma)
    pairs = {
        plain[:place] + voiced[place] + plain[place + 1 :]
        for plain, spellings in lemmas.items()
        for voiced, other in permutations(spellings, 2)
        if len(plain) >= _SHORTEST_PAIR and spellings[voiced].isdisjoint(spellings[other])
        for place in range(len(plain))
        if voiced[place] != plain[place] == other[place]
    }
    return sorted(pairs)
