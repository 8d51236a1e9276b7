"""A verb's forms by Pāṇini's rules, from vidyut, with the tags that the DCS would give them."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

from vidyut.prakriya import (
    Data,
    Dhatu,
    DhatuPada,
    Gana,
    Krt,
    Lakara,
    Pada,
    Pratipadika,
    Prayoga,
    Purusha,
    Sanadi,
    Vacana,
    Vyakarana,
)

from ...corpora.sanskrit.dhatupatha import ROOTS_FILE, SOURCE
from ...sanskrit.grammar.declension import Paradigm, declined
from ...sanskrit.grammar.features import parsed, written
from ...sanskrit.notation.sounds import pausa
from ...sanskrit.sandhi.spelling import spelling_key

Stems = list[tuple[str, Paradigm]]

_PRESENT_SYSTEM = {
    Lakara.Lat: "Mood=Ind|Tense=Pres",
    Lakara.Lan: "Mood=Ind|Tense=Impf",
    Lakara.Lot: "Mood=Imp|Tense=Pres",
    Lakara.VidhiLin: "Mood=Opt|Tense=Pres",
}
_COMMON_TENSES = {Lakara.Lit: "Mood=Ind|Tense=Past", Lakara.Lrt: "Mood=Ind|Tense=Fut"}
_OTHER_TENSES = {
    Lakara.Lun: "Mood=Ind|Tense=Past",
    Lakara.Lut: "Formation=peri|Mood=Ind|Tense=Fut",
    Lakara.Lrn: "Mood=Cond|Tense=Fut",
    Lakara.AshirLin: "Mood=Prec|Tense=Past",
}
_PERSONS = {Purusha.Prathama: "3", Purusha.Madhyama: "2", Purusha.Uttama: "1"}
_NUMBERS = {Vacana.Eka: "Sing", Vacana.Dvi: "Dual", Vacana.Bahu: "Plur"}
# The first of these sūtras that a derivation applies names the kind of its aorist.
_AORISTS = {
    "3.1.48": "red", "3.1.49": "red", "3.1.45": "sa", "3.1.46": "sa", "2.4.77": "root", "2.4.78": "root",
    "2.4.79": "root", "7.2.73": "sis", "7.2.35": "is", "3.1.44": "s",
}  # fmt: skip
_PERIPHRASTIC = re.compile("A[mYM](?:As|baBUv|cak)")
_PRESENT_PARTICIPLE = "Tense=Pres|VerbForm=Part"
_PARTICIPLES = {
    Krt.Satf: _PRESENT_PARTICIPLE,
    Krt.SAnac: _PRESENT_PARTICIPLE,
    Krt.kta: "VerbForm=Part",
    Krt.ktavatu: "VerbForm=Part",
    Krt.kvasu: "Tense=Past|VerbForm=Part",
    Krt.kAnac: "Tense=Past|VerbForm=Part",
    **dict.fromkeys((Krt.tavya, Krt.anIyar, Krt.yat, Krt.Ryat, Krt.kyap), "VerbForm=Gdv"),
}
_SUFFIXES = {"causative": [Sanadi.Ric], "desiderative": [Sanadi.san], "intensive": [Sanadi.yaN, Sanadi.yaNluk]}
_GRAMMAR, _GRAMMAR_WITH_STEPS = Vyakarana(log_steps=False), Vyakarana()
_SHORTEST_STEM = 3  # Forms that differ within this many sounds get stems of their own.


class Verb(NamedTuple):
    """A root, or a verb that is derived from one."""

    # These are made by rule, as `jvalay` and `jvālay` are. The corpus may have another name for it.
    lemmas: tuple[str, ...]
    root: str
    derivation: str
    dhatu: Dhatu


def _texts(request: Dhatu | Pratipadika | Pada) -> list[str]:
    return sorted({derivation.text for derivation in _GRAMMAR.derive(request)})


def _lemmas(dhatu: Dhatu) -> tuple[str, ...]:
    """In the DCS's convention: `gā` for gai and `tṛ` for tṝ, and for a derived verb its present stem, as `gamay`."""
    root, citations = _bare_root(dhatu), _texts(dhatu)
    presents = _texts(Pada.Tinanta(dhatu, Prayoga.Kartari, Lakara.Lat, Purusha.Prathama, Vacana.Eka))
    stems = sorted({present[: -len("ati")] for present in presents})
    if Sanadi.yaN in dhatu.sanadi:
        lemmas = [stem.removesuffix("y") for stem in stems]
    elif dhatu.sanadi and Sanadi.yaNluk not in dhatu.sanadi:
        lemmas = stems
    elif dhatu.gana == Gana.Curadi or any(text[-1] in "ai" and text[:-1] != root != text for text in citations):
        # An example is `gopāya`.
        is_only_present = root in citations or any(text.endswith("Aya") for text in citations)
        lemmas = [stem for stem in stems if stem.endswith(("y", "s"))] + [root] * is_only_present
    else:
        lemmas = citations
    finals = {"a": "", "F": "f", "e": "A", "E": "A", "o": "A"}
    return tuple(dict.fromkeys(lemma[:-1] + finals.get(lemma[-1], lemma[-1]) for lemma in lemmas))


def _bare_root(dhatu: Dhatu) -> str:
    """Without the Dhātupāṭha's markers, and before any suffix: `vand` for `vadi~`, and `kath` for `katha`."""
    steps = _GRAMMAR_WITH_STEPS.derive(Dhatu.mula(dhatu.aupadeshika, Gana.Kryadi))[0].history
    return [step.result[0] for step in steps if len(step.result) == 1][-1].removesuffix("a")


def dhatupatha() -> Iterator[Verb]:
    """Its roots, without the preverbs that a few of them always have."""
    sources = os.environ.get("SCRIPTIO_SOURCES")
    folder = (SOURCE.folder(Path(sources) if sources else None) / ROOTS_FILE).parent
    for entry in Data(str(folder)).load_dhatu_entries():
        dhatu = entry.dhatu.with_prefixes([])
        if lemmas := _lemmas(dhatu):
            yield Verb(lemmas, _bare_root(dhatu), "", dhatu)


def derived(verb: Verb, derivation: str) -> Iterator[Verb]:
    for suffix in _SUFFIXES[derivation]:
        dhatu = verb.dhatu.with_sanadi([suffix])
        if lemmas := _lemmas(dhatu):
            yield Verb(lemmas, verb.root, derivation, dhatu)


def unlisted(lemma: str) -> Verb:
    """A verb that only the corpus has. Most are denominatives, and all are taken to be thematic."""
    if lemma.endswith("ay"):
        return Verb((lemma,), lemma, "", Dhatu.mula(lemma[:-1], Gana.Curadi))
    return Verb((lemma,), lemma, "", Dhatu.mula(f"{lemma}a~^", Gana.Bhvadi))


@cache
def _tag(features: str, person: str, number: str, formation: str) -> str:
    more = {"Person": person, "Number": number} | ({"Formation": formation} if formation else {})
    return f"VERB {written(parsed(features) | more)}"


def _finite(dhatu: Dhatu, prayoga: Prayoga, lakara: Lakara, features: str, pada: DhatuPada) -> list[tuple[str, str]]:
    forms, grammar = [], _GRAMMAR_WITH_STEPS if lakara == Lakara.Lun else _GRAMMAR
    for (purusha, person), (vacana, number) in product(_PERSONS.items(), _NUMBERS.items()):
        for derivation in grammar.derive(Pada.Tinanta(dhatu, prayoga, lakara, purusha, vacana, dhatu_pada=pada)):
            form, formation = derivation.text, ""
            if lakara == Lakara.Lun and form.endswith("i") and person == "3":
                forms.append((form, _tag(f"{features}|Voice=Pass", person, number, "")))
                continue
            if lakara == Lakara.Lun:
                sutras = {step.code for step in derivation.history}
                formation = next((kind for sutra, kind in _AORISTS.items() if sutra in sutras), "them")
            elif lakara == Lakara.Lit and _PERIPHRASTIC.search(form):
                formation = "peri"
            forms.append((form, _tag(features, person, number, formation)))
        if not forms:
            break  # The verb lacks this pada.
    return forms


def _factored(forms: Iterable[tuple[str, str]]) -> Stems:
    groups = defaultdict(set)
    for form, tag in forms:
        key = spelling_key(pausa(form, keep_r=False))
        groups[key[:_SHORTEST_STEM]].add((key, tag))
    stems = []
    for group in groups.values():
        stem = commonprefix([key for key, _ in group])  # noqa: RUF071
        stems.append((stem, frozenset((key[len(stem) :], tag) for key, tag in group)))
    return stems


def _third_singular(forms: Iterable[tuple[str, str]]) -> list[str]:
    return [form for form, tag in forms if "Number=Sing|Person=3" in tag]


def _participles(stems: Iterable[str], features: str) -> Stems:
    return [row for stem in stems for row in declined(spelling_key(stem), f"VERB {features}")]


def _participle_of(form: str) -> str:
    """From the third person singular of a thematic tense."""
    return form[:-1] if form.endswith("ti") else form[:-2] + "mAna"


def _present_system(dhatu: Dhatu) -> Stems:
    stems = []
    for (lakara, features), pada in product(_PRESENT_SYSTEM.items(), DhatuPada.choices()):
        stems += _factored(_finite(dhatu, Prayoga.Kartari, lakara, features, pada))
    for suffix in (Krt.Satf, Krt.SAnac):
        stems += _participles(_texts(Pratipadika.krdanta(dhatu, suffix)), _PRESENT_PARTICIPLE)
    return stems


def _in_both_padas(dhatu: Dhatu) -> Stems:
    """Preverbs and poets give a thematic verb the pada that the Dhātupāṭha denies it, as in `vijayate`."""
    plurals = _texts(Pada.Tinanta(dhatu, Prayoga.Kartari, Lakara.Lat, Purusha.Uttama, Vacana.Bahu))
    thematic = {found[1] for plural in plurals if (found := re.fullmatch("(..+)Ama(?:H|he)", plural))}
    if len(plurals) != 1 or dhatu.gana not in (Gana.Bhvadi, Gana.Divadi, Gana.Tudadi, Gana.Curadi):
        return []
    return [row for stem in sorted(thematic) for row in _present_system(Dhatu.mula(f"{stem}a~^", Gana.Tudadi))]


def _passive(dhatu: Dhatu) -> Stems:
    stems = []
    for lakara, features in _PRESENT_SYSTEM.items():
        forms = _finite(dhatu, Prayoga.Karmani, lakara, f"{features}|Voice=Pass", DhatuPada.Atmanepada)
        stems += _factored(forms)
        if lakara == Lakara.Lat:
            stems += _participles(map(_participle_of, _third_singular(forms)), f"{_PRESENT_PARTICIPLE}|Voice=Pass")
    return stems


def _other_tenses(dhatu: Dhatu, tenses: dict[Lakara, str]) -> Stems:
    """Outside the present, the passive has the forms of the middle, and the DCS doesn't tell them apart."""
    stems = []
    for lakara, features in tenses.items():
        active = _finite(dhatu, Prayoga.Kartari, lakara, features, DhatuPada.Parasmaipada)
        middle = _finite(dhatu, Prayoga.Kartari, lakara, features, DhatuPada.Atmanepada)
        if not middle or lakara == Lakara.Lun:
            middle += _finite(dhatu, Prayoga.Karmani, lakara, features, DhatuPada.Atmanepada)
        stems += _factored(active) + _factored(middle)
        if lakara == Lakara.Lrt:
            stems += _participles(map(_participle_of, _third_singular(active + middle)), "Tense=Fut|VerbForm=Part")
    return stems


def _non_finite(dhatu: Dhatu) -> Stems:
    stems = []
    for suffix, features in _PARTICIPLES.items():
        texts = _texts(Pratipadika.krdanta(dhatu, suffix))
        stems += _participles((text for text in texts if not _PERIPHRASTIC.search(text)), features)
    # The absolutive in -ya needs a preverb. This one changes no sound of the verb.
    prefixed = [text[len("sam") :] for text in _texts(Pratipadika.krdanta(dhatu.with_prefixes(["sam"]), Krt.ktvA))]
    absolutives = [(text, "VERB VerbForm=Conv") for text in (*_texts(Pratipadika.krdanta(dhatu, Krt.ktvA)), *prefixed)]
    infinitives = [(text, "VERB VerbForm=Inf") for text in _texts(Pratipadika.krdanta(dhatu, Krt.tumun))]
    return stems + [row for form in absolutives + infinitives for row in _factored([form])]


def conjugated(verb: Verb) -> Stems:
    """A desiderative gets only its commoner tenses, and an intensive only its present system."""
    stems = _present_system(verb.dhatu)
    if verb.derivation != "intensive":
        tenses = _COMMON_TENSES if verb.derivation == "desiderative" else _COMMON_TENSES | _OTHER_TENSES
        stems += _passive(verb.dhatu) + _other_tenses(verb.dhatu, tenses) + _non_finite(verb.dhatu)
    if not verb.derivation:
        stems += _in_both_padas(verb.dhatu)
    return list(dict.fromkeys(stems))
