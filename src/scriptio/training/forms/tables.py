"""Adds the generated forms to a dictionary of a corpus's own."""

from collections.abc import Iterator, Sequence

import numpy as np

from ...core.tables import Table
from ...sanskrit.grammar.compounds import participle_stem
from ...sanskrit.grammar.declension import Paradigm, declined
from ...sanskrit.grammar.dictionary import Dictionary
from ...sanskrit.grammar.features import parsed, written
from ...sanskrit.grammar.keys import ACCENTED
from ...sanskrit.grammar.paradigms import DERIVATIONS, PARADIGM_COLUMNS
from ...sanskrit.sandhi.spelling import spelling_key
from .verbs import Conjugation, CorpusVerbs, conjugations, divisions, simple_lemmas

_MOST_USES = 65535  # A count must fit in two bytes.
StemRow = tuple[str, str, Paradigm, str, int]  # A row is a stem, with its lemma, paradigm, root and derivation.


def _verb_rows(found: Sequence[Conjugation]) -> Iterator[StemRow]:
    """Where two verbs make the same forms of one lemma, the weightier has them."""
    done = set()
    for verb, stems, _ in found:
        for stem, paradigm, lemma in stems:
            if (stem, paradigm, lemma) not in done:
                done.add((stem, paradigm, lemma))
                yield stem, lemma, paradigm, verb.root, DERIVATIONS.index(verb.derivation)


def _noun_rows(dictionary: Dictionary) -> Iterator[StemRow]:
    for key, lemma, kind, _ in dictionary.lemmas:
        if kind in ("NOUN", "ADJ"):
            yield from ((stem, lemma, paradigm, "", 0) for stem, paradigm in declined(key, f"{kind} "))


def _origin_tables(found: Sequence[Conjugation], corpus: CorpusVerbs) -> dict[str, Table]:
    origins: dict[str, tuple[str, int]] = {}
    named = [(lemma, verb) for verb, _, _ in found for lemma in verb.lemmas]
    for lemma, verb in named + [(lemma, verb) for verb, stems, _ in found for *_, lemma in stems]:
        origins.setdefault(lemma, (verb.root, DERIVATIONS.index(verb.derivation)))
    weights = {lemma: weight for verb, _, weight in reversed(found) for lemma in verb.lemmas}
    simple = simple_lemmas(found)
    verbs, prefixed = {key: ("", *origins[lemma]) for key, lemma in simple.items()}, dict[str, str]()
    for lemma, _ in corpus.counts.most_common():
        ways = sorted(divisions(lemma, simple), key=lambda way: (len(way[0]), -weights.get(way[1], 0)))
        for preverbs, verb_lemma in ways:
            verbs.setdefault(spelling_key(lemma), (" ".join(preverbs), *origins[verb_lemma]))
            prefixed.setdefault(" ".join([*preverbs, verb_lemma]), lemma)
    return {
        "verbs": Table.of(((key, *row) for key, row in verbs.items()), PARADIGM_COLUMNS["verbs"]),
        "prefixed": Table.of(prefixed.items(), PARADIGM_COLUMNS["prefixed"]),
    }


def _uses(dictionary: Dictionary) -> tuple[np.ndarray, list[tuple[str, str, int]]]:
    """For each row of the table `stems`, how many of the corpus's words it makes; and the words that none does."""
    paradigms, others = dictionary.paradigms, []
    uses = np.zeros(len(paradigms.stems))
    for key in (key for key in dictionary.forms.keys if not key.startswith(ACCENTED)):
        parses = [(parse, paradigms.lemma(parse, key)) for parse in paradigms.parses(key)]
        for lemma, tag, count in dictionary.seen(key):
            rows = [parse.row for parse, generated in parses if generated == lemma and tag in parse.tags]
            uses[rows] += count
            if not rows:
                others.append((key, lemma, tag))
    return uses, others


def _participle_rows(words: Sequence[tuple[str, str, int]], tags: Sequence[str]) -> Iterator[StemRow]:
    """One form of an irregular or Vedic participle, such as `upāttam`, shows all the others."""
    for key, lemma, tag in words:
        features = parsed(tags[tag].partition(" ")[2])
        is_shown = features.get("VerbForm") in ("Part", "Gdv") and key.endswith(("aH", "am", "ena", "asya", "AH", "an"))
        if is_shown and features.get("Tense") != "Past" and (stem := participle_stem(key, features)):
            shared = written({name: features[name] for name in ("Tense", "VerbForm", "Voice") if name in features})
            yield from ((start, lemma, paradigm, "", 0) for start, paradigm in declined(stem, f"VERB {shared}"))


def _with_stems(dictionary: Dictionary, rows: Sequence[StemRow]) -> Dictionary:
    paradigms = {paradigm: number for number, paradigm in enumerate(dict.fromkeys(row[2] for row in rows))}
    tags = list(dict.fromkeys([*dictionary.tags, *sorted({tag for paradigm in paradigms for _, tag in paradigm})]))
    tag_ids = {tag: number for number, tag in enumerate(tags)}
    stems = ((stem, lemma, paradigms[cells], 0, 0, root, derivation) for stem, lemma, cells, root, derivation in rows)
    endings = ((ending, number, tag_ids[tag]) for cells, number in paradigms.items() for ending, tag in sorted(cells))
    tables = {
        "stems": Table.of(stems, PARADIGM_COLUMNS["stems"]),
        "inflections": Table.of(endings, PARADIGM_COLUMNS["inflections"]),
    }
    return Dictionary(tags, {**dictionary.tables, **tables})


def with_generated_forms(dictionary: Dictionary) -> Dictionary:
    """Its tags grow by those that the corpus lacks, such as the rarer persons of the dual."""
    corpus = CorpusVerbs(dictionary)
    found = conjugations(corpus)
    dictionary = Dictionary(dictionary.tags, {**dictionary.tables, **_origin_tables(found, corpus)})
    rows = [*_verb_rows(found), *_noun_rows(dictionary)]
    _, irregular = _uses(_with_stems(dictionary, rows))
    dictionary = _with_stems(dictionary, [*rows, *dict.fromkeys(_participle_rows(irregular, dictionary.tags))])
    stems, (uses, _) = dictionary.paradigms.stems, _uses(dictionary)
    lemmas = stems.column("lemma")
    counts = {"column.uses": uses, "column.lemma_uses": np.bincount(lemmas, uses)[lemmas]}
    narrowed = {name: column.clip(max=_MOST_USES).astype(np.uint16) for name, column in counts.items()}
    return Dictionary(dictionary.tags, {**dictionary.tables, "stems": Table({**stems.arrays, **narrowed})})
