"""Gives each verb its root, its preverbs, its lakāra, and the way in which it is derived from its root."""

from collections.abc import Iterator, Sequence
from functools import partial

from ...core.tokens import Grammar
from ..grammar.finite import lakara
from ..grammar.paradigms import Origin
from ..notation.orthography import Notation, spell
from ..notation.sounds import plain
from ..options import SplitOptions
from ..render.split import Split
from ..search.model import SearchModel

_Word = tuple[str, Grammar, Notation]  # It has its form and its best analysis, in canonical sounds.
_NO_ORIGIN = Origin((), "", "")
_PREVERB_NAMES = {"ut": "ud", "niH": "nis"}  # Dictionaries list them so.


def add_verbs(docs: list[Split], model: SearchModel, options: SplitOptions) -> list[Split]:
    for doc in (doc for doc in docs if "analyses" in doc.word_layers):
        analysed = [(best, utterance.notation) for utterance in doc.evidence for best, *_ in utterance.analyses]
        words = [(form, *rest) for form, rest in zip(doc.word_layers["form"], analysed, strict=True)]
        for name, layer in (("root", _roots), ("preverbs", _preverbs), ("derivation", _derivations)):
            doc.word_layers[name] = partial(layer, words, model)
        doc.word_layers["lakara"] = partial(_lakaras, words)
    return docs


def _origins(words: Sequence[_Word], model: SearchModel) -> Iterator[tuple[Origin, Notation]]:
    for form, best, notation in words:
        origin = model.tagger.origin(plain(form), best.lemma) if best.upos == "VERB" else None
        yield origin or _NO_ORIGIN, notation


def _roots(words: Sequence[_Word], model: SearchModel) -> list[str | None]:
    return [spell(origin.root, notation) if origin.root else None for origin, notation in _origins(words, model)]


def _preverbs(words: Sequence[_Word], model: SearchModel) -> list[list[str]]:
    return [
        [spell(_PREVERB_NAMES.get(preverb, preverb), notation) for preverb in origin.preverbs]
        for origin, notation in _origins(words, model)
    ]


def _derivations(words: Sequence[_Word], model: SearchModel) -> list[str | None]:
    return [origin.derivation or None for origin, _ in _origins(words, model)]


def _lakaras(words: Sequence[_Word]) -> list[str | None]:
    names = ((lakara(plain(form), best.features), notation) for form, best, notation in words)
    return [name and spell(name, notation) for name, notation in names]
