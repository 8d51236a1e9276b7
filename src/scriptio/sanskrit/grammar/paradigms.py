"""The forms that the grammar generates, looked up as a stem and an ending.

`anaiṣam` is the stem `anaiṣ` of `nī` with the ending `am`, to which that stem's paradigm gives the tag of an aorist.
Many stems share a paradigm, so some millions of forms take a few megabytes. No verb is stored with its preverbs:
`niragamam` is found as `agamam`, and `aṅgīkaroti` as `karoti`. training/forms/ makes the tables.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...core.tables import Table, Tables
from ..sandhi.spelling import spelling_key
from .preverbs import PREVERBS, Preverbs, with_dentals, with_preverbs, without_noun, without_preverbs

PARADIGM_COLUMNS = {
    # By a stem. Only a verb that takes preverbs has a root. `uses` counts the corpus's words that this stem and
    # paradigm make, and `lemma_uses` those that all of the lemma's do, both with any preverbs.
    "stems": ("lemma", "paradigm", "uses", "lemma_uses", "root", "derivation"),
    "inflections": ("paradigm", "tag"),  # An ending is the key.
    "verbs": ("preverbs", "root", "derivation"),  # The key is that of a verb's lemma.
    "prefixed": ("lemma",),  # The key is the preverbs and the lemma without them, as in `upa A gam`.
}
DERIVATIONS = ("", "causative", "desiderative", "intensive")  # The tables store an index into these.
_AUXILIARIES = ("kf", "BU")
_NOUN_FINALS = {"I": ("a", "A", "i", "I", "an", "in", "as"), "U": ("u", "U")}


class Origin(NamedTuple):
    """How a verb is made."""

    preverbs: Preverbs
    root: str
    derivation: str


class Parse(NamedTuple):
    preverbs: Preverbs
    row: int  # This is a row of the table `stems`.
    tags: list[int]


class Paradigms:
    def __init__(self, tables: Tables, is_lemma: Callable[[str], bool]) -> None:
        """A model from before these tables has none of them, and then nothing is generated."""
        self.stems, self._inflections, self._verbs, self._prefixed = (
            tables[name] if name in tables else Table.of([], columns) for name, columns in PARADIGM_COLUMNS.items()
        )
        self._is_lemma = is_lemma
        self._paradigm_of = self.stems.column("paradigm")
        self._tags_by_ending: dict[str, dict[int, list[int]]] = {}

    def _tags(self, ending: str) -> dict[int, list[int]]:
        """The tags that each paradigm gives this ending."""
        if ending not in self._tags_by_ending:
            rows, by_paradigm = self._inflections.rows(ending), dict[int, list[int]]()
            if not rows:
                return by_paradigm
            paradigms, tags = (self._inflections.column(name)[rows.start : rows.stop] for name in ("paradigm", "tag"))
            for paradigm, tag in zip(paradigms.tolist(), tags.tolist(), strict=True):
                by_paradigm.setdefault(paradigm, []).append(tag)
            self._tags_by_ending[ending] = by_paradigm
        return self._tags_by_ending[ending]

    def _simple(self, word: str, preverbs: Preverbs) -> Iterator[Parse]:
        key = spelling_key(word)
        for stem in self.stems.prefixes(key):
            if by_paradigm := self._tags(key[len(stem) :]):
                for row in self.stems.rows(stem):
                    if tags := by_paradigm.get(self._paradigm_of.item(row)):
                        yield Parse(preverbs, row, tags)

    def parses(self, word: str) -> Iterator[Parse]:
        """For an unaccented word with the final that it has in a key. Those without preverbs come first."""
        yield from self._simple(word, ())
        for preverbs, rest in without_preverbs(word)[1:]:
            for verb in with_dentals(preverbs, rest):
                yield from filter(self._takes_its_preverbs, self._simple(verb, preverbs))
        for noun, verb in without_noun(word):
            if any(self._is_lemma(noun[:-1] + final) for final in _NOUN_FINALS[noun[-1]]):
                yield from (parse for parse in self._simple(verb, (noun,)) if self._root(parse) in _AUXILIARIES)

    def _root(self, parse: Parse) -> str:
        return self.stems.cell("root", parse.row)

    def _takes_its_preverbs(self, parse: Parse) -> bool:
        """A noun takes none, and an adverb stands only before the verbs that the corpus has with it."""
        if not self._root(parse):
            return False
        return PREVERBS.keys() >= set(parse.preverbs) or self._prefixed_key(parse) in self._prefixed

    def _prefixed_key(self, parse: Parse) -> str:
        return " ".join([*parse.preverbs, self.stems.cell("lemma", parse.row)])

    def uses(self, parse: Parse) -> tuple[int, int]:
        return self.stems.cell("uses", parse.row), self.stems.cell("lemma_uses", parse.row)

    def lemma(self, parse: Parse, word: str) -> str:
        """In the corpus's spelling where it has the verb, as with `abhiṣic`, and else joined by the rules."""
        lemma = self.stems.cell("lemma", parse.row)
        for outer in range(len(parse.preverbs)):
            if known := self._prefixed.look_up(" ".join([*parse.preverbs[outer:], lemma])):
                return with_preverbs(parse.preverbs[:outer], known[0][0], word)
        return with_preverbs(parse.preverbs, lemma, word)

    def origin(self, word: str, lemma: str) -> Origin | None:
        """The form decides where one lemma stands for two roots: `kirati` is from kṝ, and `karoti` from kṛ."""
        key = spelling_key(lemma)
        parses = [
            parse for parse in filter(self._root, self.parses(word)) if spelling_key(self.lemma(parse, word)) == key
        ]
        found = [
            Origin(parse.preverbs, self._root(parse), DERIVATIONS[self.stems.cell("derivation", parse.row)])
            for parse in sorted(parses, key=lambda parse: (len(parse.preverbs), -self.uses(parse)[0]))
        ]
        usual = [
            Origin(tuple(preverbs.split()), root, DERIVATIONS[derivation])
            for preverbs, root, derivation in self._verbs.look_up(key)
        ]
        return usual[0] if usual and (usual[0] in found or not found) else next(iter(found), None)
