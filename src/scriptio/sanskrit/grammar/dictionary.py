"""The analyses that a word can have, from the forms of a corpus and from their endings.

The corpus may have `gajena` as the instrumental of `gaja`, and then that is a candidate. If it has only `gajaḥ`, the
candidate still follows: many forms in `-ena` are instrumentals of a lemma in `-a`, and `gaja` is a masculine noun.
If it has no `gaja` at all, the tagger chooses a tag by the ending and the context, and the commonest change for that
ending and tag makes the lemma.

A tag is a part of speech with all the features, as in `NOUN Case=Ins|Gender=Masc|Number=Sing`.
"""

import io
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from os.path import commonprefix
from typing import NamedTuple, Self

import numpy as np

from ..notation.sounds import pausa, plain
from ..notation.word_cache import word_cache
from ..sandhi.spelling import spelling_key
from .features import parsed
from .preverbs import with_preverb, without_preverb
from .word_list import WordList

ACCENTED = "'"  # opens the key of a form as accented text has it
_LONGEST_ENDING = 10
_FEWEST_FORMS = 2  # that must show a change of ending before it counts
_WELL_KNOWN = 60  # occurrences, after which a form is not expected to have other analyses
_SHORTEST_TAIL = 4
_NOMINAL = ("NOUN", "ADJ")

# For the ending of a form, the endings of its lemmas; for each of those, tags with the number of forms that show it.
Endings = dict[str, dict[str, list[tuple[int, int]]]]


class Entry(NamedTuple):
    key: str
    lemma: str
    tag: str


@dataclass(slots=True)
class Candidate:
    lemma: str
    tag: int
    upos_count: float = 0  # of the lemma with this part of speech
    class_count: float = 0  # the same and, if that is a noun, with this gender
    ending_forms: int = 0  # how many forms change their ending in this way
    count: int = 0  # of the form with this analysis
    accented_count: int = 0  # the same, with these very accents
    tail_count: int = 0  # of a word with this tag that ends the form, which may be a compound


class _Ending:
    """What may replace a form's ending to make its lemma, arranged for looking up."""

    def __init__(self, endings: Endings, sounds: str) -> None:
        self.sounds, self._changes = sounds, endings[sounds]
        # Without the changes that keep the first sound: a shorter ending has them.
        self.by_change = {one: tags for one, tags in self._changes.items() if not one or one[0] != sounds[:1]}

    @cached_property
    def by_tag(self) -> dict[int, list[tuple[str, int]]]:
        by_tag = defaultdict(list)
        for change, tags in self._changes.items():
            for tag, forms in tags:
                by_tag[tag].append((change, forms))
        return by_tag


class _Rows(NamedTuple):
    """One for each analysis of each form, in the order of the forms."""

    forms: np.ndarray
    lemmas: np.ndarray
    tags: np.ndarray
    counts: np.ndarray


@word_cache
def _accented_key(word: str) -> str:
    return spelling_key(pausa(word, keep_r=False))


def form_key(word: str, with_accents: bool = False) -> str:
    key = _accented_key(word)
    return ACCENTED + key if with_accents else plain(key)


def shared_start(one: str, other: str) -> int:
    return len(commonprefix([one, other]))  # noqa: RUF071


def _changes(key: str, lemma_key: str) -> Iterator[tuple[str, str]]:
    """What differs between a form and its lemma, alone and with the sound before it."""
    shared = shared_start(key, lemma_key)
    if len(key) - shared < _LONGEST_ENDING:
        yield from ((key[start:], lemma_key[start:]) for start in {shared, max(shared - 1, 0)})


def _endings_of(entries: Sequence[Entry], tag_ids: Mapping[str, int], known: Endings) -> Endings:
    lemma_keys = {lemma: spelling_key(lemma) for lemma in {entry.lemma for entry in entries}}
    forms: Counter[tuple[str, str, int]] = Counter()
    for key, lemma, tag in entries:
        if not key.startswith(ACCENTED):
            forms.update((*change, tag_ids[tag]) for change in _changes(key, lemma_keys[lemma]))
    for ending, changes in known.items():
        forms.update({(ending, change, tag): count for change, tags in changes.items() for tag, count in tags})
    endings: Endings = {}
    for (ending, change, tag_id), count in forms.most_common():
        if count >= _FEWEST_FORMS:
            endings.setdefault(ending, {}).setdefault(change, []).append((tag_id, count))
    return endings


@dataclass(frozen=True)
class Dictionary:
    tags: Sequence[str]  # by id
    forms: WordList  # their keys
    lemmas: dict[str, str]  # the usual spelling for each key; a lemma's id is its place here
    endings: Endings
    rows: _Rows

    @classmethod
    def empty(cls) -> Self:
        return cls([], WordList(), {}, {}, _Rows._make(np.zeros(0, dtype=np.int32) for _ in _Rows._fields))

    @classmethod
    def unpacked(cls, packed: np.ndarray, tags: Sequence[str]) -> Self:
        with np.load(io.BytesIO(packed.tobytes())) as arrays:
            text = json.loads(arrays["text"].tobytes())
            rows = _Rows(np.cumsum(arrays["forms"], dtype=np.int32), *(arrays[name] for name in _Rows._fields[1:]))
        return cls(tags, WordList(text["forms"]), text["lemmas"], text["endings"], rows)

    def packed(self) -> np.ndarray:
        """As bytes. The tags are the model's, and are stored in its configuration."""
        text = json.dumps({"forms": "\n".join(self.forms), "lemmas": self.lemmas, "endings": self.endings})
        rows = self.rows._replace(forms=np.diff(self.rows.forms, prepend=0).astype(np.uint8))
        file = io.BytesIO()
        np.savez_compressed(file, text=np.frombuffer(text.encode(), dtype=np.uint8), **rows._asdict())
        return np.frombuffer(file.getvalue(), dtype=np.uint8).copy()

    def with_entries(self, counts: Mapping[Entry, int], tags: Sequence[str]) -> Self:
        """`tags` begins with the dictionary's own. An entry with any other tag is left out."""
        tag_ids = {tag: number for number, tag in enumerate(tags)}
        entries = sorted((entry for entry in counts if entry.tag in tag_ids), key=lambda entry: -counts[entry])
        lemmas = dict(self.lemmas)
        for lemma in dict.fromkeys(entry.lemma for entry in entries):
            lemmas.setdefault(spelling_key(lemma), lemma)
        forms = WordList("\n".join(sorted({*self.forms, *(entry.key for entry in entries)})))
        grown = replace(
            self, tags=tags, forms=forms, lemmas=lemmas, endings=_endings_of(entries, tag_ids, self.endings)
        )
        places = np.array([forms.place(form) for form in self.forms], dtype=np.int32)
        grown = replace(grown, rows=self.rows._replace(forms=places[self.rows.forms]))
        return grown._with_counts({entry: counts[entry] for entry in entries})

    def without(self, counts: Mapping[Entry, int]) -> Self:
        """As if these occurrences had not been seen, although the endings stay."""
        known = set(self.tags)
        return self._with_counts({entry: -count for entry, count in counts.items() if entry.tag in known})

    def _with_counts(self, changes: Mapping[Entry, int]) -> Self:
        tag_ids = {tag: number for number, tag in enumerate(self.tags)}
        lemma_ids = {lemma: self._lemma_ids[spelling_key(lemma)] for lemma in {entry.lemma for entry in changes}}
        new = [(self.forms.place(key), lemma_ids[lemma], tag_ids[tag]) for key, lemma, tag in changes]
        columns = np.concatenate([np.array(self.rows[:-1]), np.array(new, dtype=np.int64).reshape(-1, 3).T], axis=1)
        shape = (len(self.forms), len(self.lemmas), len(self.tags))
        merged, slots = np.unique(np.ravel_multi_index(tuple(columns), shape), return_inverse=True)
        counts = np.bincount(slots, np.concatenate([self.rows.counts, list(changes.values())]))
        rows = (*np.unravel_index(merged[counts > 0], shape), counts[counts > 0])
        return replace(self, rows=_Rows._make(column.astype(np.int32) for column in rows))

    @cached_property
    def _lemma_ids(self) -> dict[str, int]:
        return dict(zip(self.lemmas, range(len(self.lemmas)), strict=True))

    @cached_property
    def _lemma_list(self) -> list[str]:
        return list(self.lemmas.values())

    @cached_property
    def _first_rows(self) -> np.ndarray:
        return np.concatenate([[0], np.bincount(self.rows.forms, minlength=len(self.forms)).cumsum()])

    @cached_property
    def _classes(self) -> list[tuple[int, int]]:
        """For each tag, two columns of `_lemma_counts`: its part of speech, and that with a noun's gender."""
        columns: dict[str, int] = {}
        classes = []
        for upos, _, features in (tag.partition(" ") for tag in self.tags):
            gender = parsed(features).get("Gender", "") if upos == "NOUN" else ""
            classes.append((columns.setdefault(upos, len(columns)), columns.setdefault(upos + gender, len(columns))))
        return classes

    @cached_property
    def _lemma_counts(self) -> np.ndarray:
        broad, narrow = np.array(self._classes)[self.rows.tags].T
        table = np.zeros((len(self.lemmas), np.max(self._classes) + 1), dtype=np.int32)
        np.add.at(table, (self.rows.lemmas, broad), self.rows.counts)
        np.add.at(table, (self.rows.lemmas, narrow), self.rows.counts * (narrow != broad))
        return table

    def _seen(self, key: str) -> list[tuple[int, int, int]]:
        """Lemma ids, tags and counts."""
        place = self.forms.place(key)
        if place is None:
            return []
        start, end = self._first_rows[place : place + 2].tolist()
        _, lemmas, tags, counts = self.rows
        return [(lemmas.item(row), tags.item(row), counts.item(row)) for row in range(start, end)]

    def _stems(self, key: str) -> list[tuple[str, _Ending]]:
        """Each stem that a known ending leaves, with that ending."""
        starts = range(max(len(key) - _LONGEST_ENDING, 0), len(key) + 1)
        return [(key[:start], self._ending(key[start:])) for start in starts if key[start:] in self.endings]

    @cached_property
    def _ending(self) -> Callable[[str], _Ending]:
        return cache(partial(_Ending, self.endings))

    def candidates(self, word: str, accented: bool = False) -> list[Candidate]:
        """The best supported first. `accented` says whether the word comes from accented text."""
        key, found, total = form_key(word), {}, 0
        for lemma, tag, count in self._seen(key):
            upos_count, class_count = [self._lemma_counts.item(lemma, column) for column in self._classes[tag]]
            found[lemma, tag] = Candidate(self._lemma_list[lemma], tag, upos_count, class_count, count=count)
            total += count
        for lemma, tag, count in self._seen(form_key(word, with_accents=True)) if accented and found else ():
            if (lemma, tag) in found:
                found[lemma, tag].accented_count = count
        if total < _WELL_KNOWN:
            self._add_derived(key, found)
        ranked = sorted(found.values(), key=lambda one: (-one.count, -one.ending_forms * (one.class_count + 0.2)))
        return ranked if total else [*ranked, *self._by_preverb(key), *self._by_tail(key)]

    def _add_derived(self, key: str, found: dict[tuple[int, int], Candidate]) -> None:
        """The analyses in which a known change of ending gives a known lemma."""
        lemma_ids, classes = self._lemma_ids, self._classes
        for stem, ending in self._stems(key):
            for change, tags in ending.by_change.items():
                if (lemma := lemma_ids.get(stem + change)) is None:
                    continue
                spelling, counts = self._lemma_list[lemma], self._lemma_counts[lemma].tolist()
                for tag, forms in tags:
                    broad, narrow = classes[tag]
                    if not counts[broad]:
                        continue
                    if (lemma, tag) in found:
                        found[lemma, tag].ending_forms = forms
                    else:
                        found[lemma, tag] = Candidate(spelling, tag, counts[broad], counts[narrow], forms)

    def _by_preverb(self, key: str) -> list[Candidate]:
        """The analyses of a known verb form that follows a preverb, with the preverb in their lemmas."""
        found = []
        for preverb, rest in without_preverb(key):
            for root, tag, count in self._seen(rest):
                if self.tags[tag].startswith("VERB"):
                    ways = with_preverb(preverb, self._lemma_list[root])
                    lemma = next(filter(None, (self.lemmas.get(spelling_key(way)) for way in ways)), ways[0])
                    found.append(Candidate(lemma, tag, tail_count=count))
        return sorted(found, key=lambda one: -one.tail_count)

    def _by_tail(self, key: str) -> list[Candidate]:
        """The analyses of the longest noun or adjective that the word ends with."""
        for start in range(1, len(key) - _SHORTEST_TAIL + 1):
            seen = sorted(self._seen(key[start:]), key=lambda row: -row[2])
            if found := [
                Candidate(key[:start] + self._lemma_list[lemma], tag, tail_count=count)
                for lemma, tag, count in seen
                if self.tags[tag].startswith(_NOMINAL)
            ]:
                return found
        return []

    def guesses(self, word: str, tag: int) -> dict[str, float]:
        """Lemmas with their weights, by the word's ending alone. A longer ending says more than a commoner one."""
        key, bare = form_key(word), plain(word)
        if "Tense=Impf" in self.tags[tag] and key.startswith("a") and not any(without_preverb(key)):
            key, bare = key[1:], bare[1:]  # the augment
        weights: dict[str, float] = defaultdict(float)
        for stem, ending in self._stems(key):
            size = len(ending.sounds)
            own_stem = bare[: len(bare) - size] if bare.endswith(ending.sounds) else stem  # as the user spells it
            for change, forms in ending.by_tag.get(tag, ()):
                if own_stem + change:
                    weights[own_stem + change] += forms * 8**size
        return weights or {bare: 1.0}
