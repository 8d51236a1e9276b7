"""Gives the grammar's verbs the corpus's lemmas, and finds the roots and preverbs of the corpus's verbs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import log
from typing import NamedTuple

from vidyut.prakriya import Gana

from ...sanskrit.grammar.declension import Paradigm
from ...sanskrit.grammar.dictionary import Dictionary
from ...sanskrit.grammar.keys import ACCENTED, shared_start
from ...sanskrit.grammar.preverbs import Preverbs, with_dentals, without_noun, without_preverbs
from ...sanskrit.sandhi.spelling import spelling_key
from .conjugation import Stems, Verb, conjugated, derived, dhatupatha, unlisted

_FEWEST_FORMS = 3  # So many forms must agree before the corpus's lemma replaces the grammar's.


class Conjugation(NamedTuple):
    verb: Verb  # It has the lemmas that the corpus gives most of its forms.
    stems: list[tuple[str, Paradigm, str]]  # Each stem has its own lemma, which is `paś` for the present of dṛś.
    weight: float  # This decides between two verbs that make the same forms.


class CorpusVerbs:
    def __init__(self, dictionary: Dictionary) -> None:
        self.counts: Counter[str] = Counter()  # The keys are lemmas.
        self.lemmas: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)  # A form's key and tag find its lemmas.
        for key, lemma, tag, count in dictionary.forms:
            if dictionary.tags[tag].startswith("VERB") and not key.startswith(ACCENTED):
                self.counts[lemma] += count
                self.lemmas[key, dictionary.tags[tag]][lemma] += count
        self.spellings = {spelling_key(lemma): lemma for lemma in self.counts}
        self.starts = {key[:size] for key, _ in self.lemmas for size in range(len(key) + 1)}

    def spelling(self, lemma: str) -> str:
        return self.spellings.get(spelling_key(lemma), lemma)

    def votes(self, stem: str, paradigm: Paradigm) -> Counter[str]:
        """For each lemma, how many of these forms mostly have it."""
        forms = ((stem + ending, tag) for ending, tag in sorted(paradigm)) if stem in self.starts else ()
        return Counter(self.lemmas[form].most_common(1)[0][0] for form in forms if form in self.lemmas)


@cache
def _roots() -> list[tuple[Verb, Stems]]:
    return [(verb, conjugated(verb)) for verb in dhatupatha()]


@cache
def _derived(number: int, derivation: str) -> list[tuple[Verb, Stems]]:
    return [(verb, conjugated(verb)) for verb in derived(_roots()[number][0], derivation)]


@cache
def _unlisted(lemma: str) -> tuple[Verb, Stems]:
    return unlisted(lemma), conjugated(unlisted(lemma))


def _closest(lemmas: Sequence[str], form: str) -> str:
    """`yojay` for `ayojayat`, and `yuj` for `yukta`."""

    def likeness(lemma: str) -> tuple[int, int]:
        stem = lemma if lemma in form else lemma.removesuffix("ay")
        return max(shared_start(stem, form), shared_start(stem, form[1:])), -len(lemma)

    return max(lemmas, key=likeness)


def _named(verb: Verb, stems: Stems, corpus: CorpusVerbs, taken: set[str], root_count: int) -> Conjugation:
    """`taken` has the lemmas of the grammar's roots, since a verb that shares a few forms with one is not that root."""
    by_stem: dict[str, Counter[str]] = defaultdict(Counter)
    for stem, paradigm in stems:
        by_stem[stem].update(corpus.votes(stem, paradigm))
    votes, lemmas = sum(by_stem.values(), Counter()), tuple(map(corpus.spelling, verb.lemmas))
    for other, count in votes.most_common(1):
        is_other_name = other not in taken and other[0] == lemmas[0][0]
        if count >= _FEWEST_FORMS and is_other_name and not any(map(votes.get, lemmas)):
            lemmas = (other,)
    attested = sum(map(votes.__getitem__, lemmas))

    def lemma_of(stem: str, paradigm: Paradigm) -> str:
        """A stem that replaces the root's own may have a lemma of its own."""
        lemma = _closest(lemmas, stem + min(paradigm)[0]) if len(lemmas) > 1 else lemmas[0]
        other, count = next(iter(by_stem[stem].most_common(1)), ("", 0))
        is_suppletive = count >= _FEWEST_FORMS and not by_stem[stem][lemma] and other[0] != lemma[0]
        return other if is_suppletive and attested >= _FEWEST_FORMS and not verb.derivation else lemma

    # `dhāray` is the causative of dhṛ and `cintay` a root of the tenth class, although either could be the other.
    is_likely = root_count > max(map(corpus.counts.__getitem__, lemmas)) / 10
    weight = (attested + 1) * (1.0 if not verb.derivation else 1.3 if is_likely else 0.7) + log(root_count + 1) / 100
    return Conjugation(verb._replace(lemmas=lemmas), [(*row, lemma_of(*row)) for row in stems], weight)


def divisions(lemma: str, simple: Mapping[str, str]) -> Iterator[tuple[Preverbs, str]]:
    """Each way to read a lemma as preverbs and a simple verb. `simple` has those verbs' lemmas by their keys."""
    ways = [(preverbs, verb) for preverbs, rest in without_preverbs(lemma)[1:] for verb in with_dentals(preverbs, rest)]
    ways += [((noun,), verb) for noun, verb in without_noun(lemma) if verb in ("kf", "BU", "kAray", "BAvay")]
    return ((preverbs, simple[key]) for preverbs, verb in ways if (key := spelling_key(verb)) in simple)


def simple_lemmas(found: Sequence[Conjugation]) -> dict[str, str]:
    return {spelling_key(lemma): lemma for conjugation in found for *_, lemma in conjugation.stems}


def conjugations(corpus: CorpusVerbs) -> list[Conjugation]:
    """Every root with its causative, the desiderative and intensive of those in use, and the corpus's other verbs."""
    taken = {corpus.spelling(lemma) for verb, _ in _roots() for lemma in verb.lemmas}
    roots = [_named(verb, stems, corpus, taken, 0) for verb, stems in _roots()]
    found, simple, uses = list(roots), simple_lemmas(roots), Counter(corpus.counts)
    for lemma, count in corpus.counts.items():
        for _, simple_lemma in list(divisions(lemma, simple))[:1]:
            uses[simple_lemma] += count
    for number, root in enumerate(roots):
        count, is_tenth_class = max(map(uses.__getitem__, root.verb.lemmas)), root.verb.dhatu.gana == Gana.Curadi
        derivations = [] if is_tenth_class else ["causative"] + ["intensive"] * bool(count)
        for derivation in derivations + ["desiderative"] * bool(count):
            found += [_named(verb, stems, corpus, taken, count) for verb, stems in _derived(number, derivation)]
    simple = simple_lemmas(found)
    for lemma in sorted(corpus.counts, key=lambda lemma: (len(lemma), lemma)):
        if spelling_key(lemma) not in simple and not any(divisions(lemma, simple)):
            simple[spelling_key(lemma)] = lemma
            verb, stems = _unlisted(lemma)
            found.append(Conjugation(verb, [(*row, lemma) for row in stems], 1.0))
    return sorted(found, key=lambda conjugation: -conjugation.weight)
