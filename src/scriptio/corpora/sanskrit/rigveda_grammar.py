"""Carries lemmas and grammar from the DCS's Ṛgveda over to Lubotsky's words, a hymn at a time.

Most words are the same in both. Between those, a word of Lubotsky's takes the run of the DCS's words that it is most
like: `ratnadhā́tamam` takes `ratna dhātamam`, and `sácasva` takes `sacasvā`.
"""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from rapidfuzz.distance import Indel

from ...sanskrit.grammar.compounds import whole_compound
from ...sanskrit.grammar.keys import form_key
from ...sanskrit.notation.orthography import to_iast
from ...sanskrit.notation.roman import word_sounds
from ..corpus import Row
from .dcs_files import Sentence, Word
from .held_out import digest, digests_of

_MOST_MEMBERS = 3
_LIKENESS_NEEDED = 0.65
_COLUMNS = ("lemmas", "upos", "features")


def _matches(ours: Sequence[str], theirs: Sequence[str]) -> Iterator[tuple[int, range]]:
    """Places among our words, each with the places of their words that make it."""
    for kind, start, end, cursor, limit in SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes():
        for place in range(start, end):
            runs = [
                range(first, last + 1) for first in (cursor, cursor + 1) for last in range(first, limit)[:_MOST_MEMBERS]
            ]
            likeness = {
                run: Indel.normalized_similarity(ours[place], "".join(theirs[run.start : run.stop]))
                for run in (runs[:1] if kind == "equal" else runs)
            }
            if likeness and likeness[best := max(likeness, key=likeness.__getitem__)] >= _LIKENESS_NEEDED:
                yield place, best
                cursor = best.stop


def _grammar(word: str, members: Sequence[Word]) -> tuple[str, str, str] | None:
    last = members[-1]
    if "Compound" in last.features:  # Lubotsky has it as a word, so the DCS's reading is not his
        return None
    if len(members) == 1:
        return last.lemma, last.upos, last.features
    if not last.features:  # This is a word with a particle.
        return None
    lemma, upos, features = whole_compound(word, last.label, word_sounds(last.lemma), last.upos, last.features)
    return to_iast(lemma.replace("Lh", "Q").replace("L", "q")), upos, features


def add_grammar(lines: Sequence[Row], sentences: Sequence[Sentence], hides_treebank_tests: bool) -> None:
    """Give the lines of a hymn their columns of grammar, with None for a word that has no counterpart."""
    ours = [word_sounds(word) for line in lines for word in line["words"]]
    theirs = [word for sentence in sentences for word in sentence.words]
    homes = [sentence for sentence in sentences for _ in sentence.words]
    hidden = {sentence.id for sentence in sentences if digest("".join(sentence.labels)) in digests_of("ud-vedic")}
    matches = list(_matches(list(map(form_key, ours)), [form_key(word.label) for word in theirs]))
    found = {
        place: _grammar(ours[place], theirs[run.start : run.stop])
        for place, run in matches
        if not (hides_treebank_tests and homes[run.start].id in hidden)
    }
    from_treebank = {place for place, run in matches if homes[run.start].is_treebank}
    place = 0
    for line in lines:
        line["treebank"] = not from_treebank.isdisjoint(range(place, place + len(line["words"])))
        analyses = [found.get(place + number) or (None, None, None) for number in range(len(line["words"]))]
        line.update(zip(_COLUMNS, map(list, zip(*analyses, strict=True)), strict=True))
        place += len(analyses)
