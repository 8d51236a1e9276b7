"""The analyses that a word can have: those of a corpus, those that the grammar generates, and those of its ending.

The corpus may have `gajena` as the instrumental of `gaja`, and then that is a candidate. If it has only `gajaḥ`, the
paradigm of `gaja` still makes the form (paradigms.py). If it has no `gaja` at all, the tagger chooses a tag by the
ending and the context, and the commonest change for that ending and tag makes the lemma (endings.py).

A tag is a part of speech with all the features, as in `NOUN Case=Ins|Gender=Masc|Number=Sing`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from ...core.tables import Table, Tables
from ..notation.sounds import is_own_retroflex, pausa, plain
from ..sandhi.spelling import spelling_key
from .endings import ENDING_COLUMNS, Endings
from .features import parsed
from .keys import ACCENTED, form_key
from .paradigms import Paradigms
from .preverbs import with_preverb, with_preverbs, without_preverb, without_preverbs
from .slips import with_b_and_v_exchanged

FORM_COLUMNS = ("lemma", "tag", "count")  # A form's key finds these.
# A lemma's key finds these. A kind is a part of speech, or a noun's gender.
LEMMA_COLUMNS = ("spelling", "kind", "count")
REMEMBERED_WORDS = 1 << 16
_WELL_KNOWN = 60  # After so many occurrences, a form is not expected to have other analyses.
_RARE = 8  # With fewer occurrences, the paradigms are asked as well.
_SHORTEST_TAIL = 4
_AUGMENTED = re.compile("Tense=Impf|Mood=Cond|Formation=(?!peri).*Mood=Ind")
_NOMINAL = ("NOUN", "ADJ")


class Entry(NamedTuple):
    key: str
    lemma: str
    tag: str


class Lemma(NamedTuple):
    spelling: str
    counts: dict[str, int]  # The keys are kinds.


@dataclass(slots=True)
class Candidate:
    lemma: str
    tag: int
    upos_count: float = 0  # This counts the lemma with this part of speech.
    class_count: float = 0  # This counts the same, but a noun only with this gender.
    ending_forms: int = 0  # So many forms change their ending in this way.
    count: int = 0  # This counts the form with this analysis.
    accented_count: int = 0  # This counts the same, with these very accents.
    tail_count: int = 0  # This counts a word with this tag that ends the form, which may be a compound.
    is_generated: bool = False
    stem_uses: int = 0  # This counts the stem and paradigm that generate it, with any preverbs.
    lemma_uses: int = 0  # This counts the same for all the lemma's stems.
    new_preverbs: int = 0  # Its preverbs are new if the corpus lacks the verb with them.

    @property
    def weight(self) -> float:
        """How likely it is beside other candidates that the corpus lacks."""
        if not self.is_generated:
            return min(self.ending_forms * (self.class_count + 0.2) + self.tail_count, 1e5) / 1e5
        of_new_lemma = (self.lemma_uses + 1) ** 0.5 / 10 ** (self.new_preverbs + 1)
        of_stem = (self.stem_uses + 0.3) / (self.lemma_uses + 3)
        return 100 * (self.class_count + 0.2 * self.upos_count + of_new_lemma) * of_stem


def _kinds(tag: str) -> tuple[str, str]:
    """Its part of speech, and that with a noun's gender."""
    upos, _, features = tag.partition(" ")
    return upos, upos + (parsed(features).get("Gender", "") if upos == "NOUN" else "")


def _with_dental_final(lemma: str) -> str:
    """The ṇ of `paryāyiṇoḥ` comes from the r before it, and goes with the ending."""
    return lemma[:-1] + "n" if lemma.endswith("R") and is_own_retroflex(lemma[:-1], "R") else lemma


def form_tables(rows: Sequence[tuple[str, str, int, int]], tags: Sequence[str]) -> dict[str, Table]:
    """From rows of the table `forms`, whose lemmas have one spelling for each key."""
    kinds, counts = [sorted(set(_kinds(tag))) for tag in tags], Counter[tuple[str, str]]()
    for _, lemma, tag, count in rows:
        for kind in kinds[tag]:
            counts[lemma, kind] += count
    lemmas = ((spelling_key(lemma), lemma, kind, count) for (lemma, kind), count in counts.items())
    return {"forms": Table.of(rows, FORM_COLUMNS), "lemmas": Table.of(lemmas, LEMMA_COLUMNS)}


class Dictionary:
    def __init__(self, tags: Sequence[str], tables: Tables, hidden: "Dictionary | None" = None) -> None:
        """`tags` are the model's, by id. The occurrences that `hidden` has count as not seen."""
        self.tags, self.tables, self._hidden = tags, tables, hidden
        self.forms, self.lemmas, self.endings = tables["forms"], tables["lemmas"], Endings(tables["endings"])
        self._kinds = list(map(_kinds, tags))
        self.lemma = lru_cache(REMEMBERED_WORDS)(self._lemma)
        self.paradigms = Paradigms(tables, lambda lemma: spelling_key(lemma) in self.lemmas)

    @classmethod
    def empty(cls) -> Self:
        return cls([], form_tables([], []) | {"endings": Table.of([], ENDING_COLUMNS)})

    def _rows(self, counts: Mapping[Entry, int], tags: Sequence[str]) -> Iterator[tuple[str, str, int, int]]:
        """The commonest first. A new lemma gets the spelling of its commonest entry."""
        tag_ids, spellings = {tag: number for number, tag in enumerate(tags)}, dict[str, str]()
        for entry in sorted((entry for entry in counts if entry.tag in tag_ids), key=lambda entry: -counts[entry]):
            key = spelling_key(entry.lemma)
            if key not in spellings:
                spellings[key] = known.spelling if (known := self.lemma(key)) else entry.lemma
            yield entry.key, spellings[key], tag_ids[entry.tag], counts[entry]

    def with_entries(self, counts: Mapping[Entry, int], tags: Sequence[str]) -> Self:
        """`tags` begins with the dictionary's own. An entry with any other tag is left out."""
        new, merged = list(self._rows(counts, tags)), Counter[tuple[str, str, int]]()
        for key, lemma, tag, count in (*self.forms, *new):
            merged[key, lemma, tag] += count
        unaccented = ((key, spelling_key(lemma), tag) for key, lemma, tag, _ in new if not key.startswith(ACCENTED))
        tables = form_tables([(*row, count) for row, count in merged.items()], tags)
        return type(self)(tags, {**self.tables, **tables, "endings": self.endings.with_forms(unaccented)})

    def without(self, counts: Mapping[Entry, int]) -> Self:
        """As if these occurrences had not been seen, although the endings and a verb's paradigms stay."""
        hidden = {**self.tables, **form_tables(list(self._rows(counts, self.tags)), self.tags)}
        return type(self)(self.tags, self.tables, Dictionary(self.tags, hidden))

    def _lemma(self, key: str) -> Lemma | None:
        if not (rows := self.lemmas.look_up(key)):
            return None
        counts = {kind: count for _, kind, count in rows}
        if self._hidden and (hidden := self._hidden.lemma(key)):
            counts = Counter(counts) - Counter(hidden.counts)
        return Lemma(rows[0][0], counts)

    def seen(self, key: str) -> list[tuple[str, int, int]]:
        """The lemmas and tags that the corpus has for a form, with their counts."""
        rows = self.forms.look_up(key)
        if not self._hidden or not rows:
            return rows
        hidden = Counter[tuple[str, int]]()
        for lemma, tag, count in self._hidden.seen(key):
            hidden[lemma, tag] += count
        return [(lemma, tag, rest) for lemma, tag, count in rows if (rest := count - hidden[lemma, tag]) > 0]

    def _candidate(self, spelling: str, lemma: Lemma | None, tag: int) -> Candidate:
        if lemma is None:
            return Candidate(spelling, tag)
        upos, kind = self._kinds[tag]
        return Candidate(lemma.spelling, tag, lemma.counts.get(upos, 0), lemma.counts.get(kind, 0))

    def has(self, word: str) -> bool:
        """Whether the corpus has the word, or a paradigm makes it."""
        return bool(self.seen(form_key(word))) or any(self.generated(word))

    def candidates(self, word: str, accented: bool = False) -> list[Candidate]:
        """The best supported first. `accented` says whether the word comes from accented text."""
        key, found, total = form_key(word), {}, 0
        for lemma, tag, count in self.seen(key):
            found[lemma, tag] = self._candidate(lemma, self.lemma(spelling_key(lemma)), tag)
            found[lemma, tag].count = count
            total += count
        for lemma, tag, count in self.seen(form_key(word, with_accents=True)) if accented and found else ():
            if (lemma, tag) in found:
                found[lemma, tag].accented_count = count
        if total < _RARE:
            for new in self.generated(word):
                old = found.setdefault((new.lemma, new.tag), new)
                if new.stem_uses >= old.stem_uses:
                    old.is_generated, old.stem_uses, old.lemma_uses = True, new.stem_uses, new.lemma_uses
        if not found and (usual := next(filter(self.has, with_b_and_v_exchanged(word)), None)):
            return self.candidates(usual, accented)
        if total < _WELL_KNOWN:
            self._add_derived(key, found)
        ranked = sorted(found.values(), key=lambda candidate: (-candidate.count, -candidate.weight))
        return ranked if total else [*ranked, *self._by_preverb(key), *self._by_tail(key)]

    def generated(self, word: str) -> Iterator[Candidate]:
        """The analyses that a paradigm gives. One may come twice."""
        for parse in self.paradigms.parses(pausa(plain(word), keep_r=False)):
            spelling, uses = self.paradigms.lemma(parse, plain(word)), self.paradigms.uses(parse)
            lemma = self.lemma(spelling_key(spelling))
            for tag in parse.tags:
                candidate = self._candidate(spelling, lemma, tag)
                if candidate.upos_count or self._kinds[tag][0] == "VERB":
                    candidate.is_generated, (candidate.stem_uses, candidate.lemma_uses) = True, uses
                    candidate.new_preverbs = 0 if candidate.upos_count else len(parse.preverbs)
                    yield candidate

    def _lemma_keys(self, stem: str, changes: Mapping[str, object]) -> Iterable[str]:
        """Those that are the stem with one of the changes. Few lemmas begin with a long stem, so those are tried."""
        if len(stem) > 3 and len(changes) > 3:
            return [key for key in self.lemmas.keys.keys(stem) if key[len(stem) :] in changes]
        return filter(self.lemmas.keys.__contains__, map(stem.__add__, changes))

    def _add_derived(self, key: str, found: dict[tuple[str, int], Candidate]) -> None:
        """The analyses in which a known change of ending gives a known lemma."""
        for stem, ending in self.endings.of(key):
            for lemma_key in self._lemma_keys(stem, ending.by_change):
                lemma = self.lemma(lemma_key)
                assert lemma
                for tag, forms in ending.by_change[lemma_key[len(stem) :]]:
                    if self._kinds[tag][0] in lemma.counts:
                        if (lemma.spelling, tag) not in found:
                            found[lemma.spelling, tag] = self._candidate(lemma_key, lemma, tag)
                        found[lemma.spelling, tag].ending_forms = forms

    def derived(self, word: str) -> Iterable[Candidate]:
        found: dict[tuple[str, int], Candidate] = {}
        self._add_derived(form_key(word), found)
        return found.values()

    def opens_compounds(self, stem: str) -> bool:
        key = form_key(stem)
        return key in self.forms and any("Compound=Yes" in self.tags[tag] for _, tag, _ in self.seen(key))

    def _by_preverb(self, key: str) -> list[Candidate]:
        """The analyses of a verb form of the corpus that follows a preverb, with the preverb in their lemmas."""
        found = []
        for preverb, rest in without_preverb(key):
            for root, tag, count in self.seen(rest):
                if self._kinds[tag][0] == "VERB":
                    ways = with_preverb(preverb, root)
                    lemma = next(filter(None, (self.lemma(spelling_key(way)) for way in ways)), None)
                    found.append(Candidate(lemma.spelling if lemma else ways[0], tag, tail_count=count))
        return sorted(found, key=lambda candidate: -candidate.tail_count)

    def _by_tail(self, key: str) -> list[Candidate]:
        """The analyses of the longest noun or adjective that the word ends with."""
        for start in range(1, len(key) - _SHORTEST_TAIL + 1):
            if found := [
                Candidate(_with_dental_final(key[:start] + lemma), tag, tail_count=count)
                for lemma, tag, count in self.seen(key[start:])
                if self._kinds[tag][0] in _NOMINAL
            ]:
                return sorted(found, key=lambda candidate: -candidate.tail_count)
        return []

    def guesses(self, word: str, tag: int) -> dict[str, float]:
        """Lemmas with their weights, by the word's ending alone. A longer ending says more than a commoner one."""
        preverbs, bare = tuple[str, ...](), plain(word)
        if _AUGMENTED.search(self.tags[tag]):  # The augment comes after the preverbs.
            augmented = [(before, rest[1:]) for before, rest in without_preverbs(bare) if rest[0] == "a" and rest[3:]]
            preverbs, bare = augmented[-1] if augmented else (preverbs, bare)
        weights: dict[str, float] = defaultdict(float)
        for stem, ending in self.endings.of(form_key(bare)):
            size = len(ending.sounds)
            typed_stem = bare[: len(bare) - size] if bare.endswith(ending.sounds) else stem
            for change, forms in ending.by_tag.get(tag, ()):
                if typed_stem + change:
                    weights[_with_dental_final(with_preverbs(preverbs, typed_stem + change))] += forms * 8**size
        return weights or {plain(word): 1.0}
