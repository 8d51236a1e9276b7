"""What a model keeps of the training text's morphology: its tagset, and its lexicon."""

from collections import Counter
from collections.abc import Mapping

from ...japanese.decode.lexicon import Entry, Lexicon
from ...japanese.decode.tagset import Tagset
from .units import Unit

_RAREST_TAG = 3  # in a large corpus, anything rarer is most likely a slip
_LARGE_CORPUS = 10_000


def tagset_for(words: Mapping[Unit, int]) -> Tagset | None:
    least = _RAREST_TAG if sum(words.values()) >= _LARGE_CORPUS else 1

    def names(field: str) -> list[str]:
        counts: Counter[str] = Counter()
        for word, count in words.items():
            counts[getattr(word, field)] += count
        return sorted(name for name, count in counts.items() if count >= least)

    return Tagset(names("pos"), names("conjugation"), names("form")) if words else None


def lexicon_of(words: Mapping[Unit, int], tagset: Tagset) -> Lexicon:
    counts: Counter[Entry] = Counter()
    for word, count in words.items():
        numbers = tagset.numbers(word.pos, word.conjugation, word.form)
        if numbers and word.lemma.split() == [word.lemma]:
            for spelling in word.spellings():
                counts[Entry(spelling, word.lemma, *numbers)] += count
    return Lexicon.of(counts, tagset)
