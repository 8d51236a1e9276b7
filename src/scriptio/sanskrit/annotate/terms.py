"""Gives each analysis in Pāṇini's terms too, as its `xpos`: `laṭ-prathamapuruṣa-ekavacana-parasmaipada`."""

from collections.abc import Iterator

from ...core.tokens import Grammar
from ..grammar.finite import lakara
from ..notation.orthography import spell
from ..notation.sounds import plain
from ..options import SplitOptions
from ..render.split import Split
from ..search.model import SearchModel

_TERMS = {
    "Gender": {"Masc": "puMliNga", "Fem": "strIliNga", "Neut": "napuMsakaliNga"},
    "Case": {
        "Nom": "praTamA", "Acc": "dvitIyA", "Ins": "tftIyA", "Dat": "caturTI", "Abl": "paYcamI", "Gen": "zazWI",
        "Loc": "saptamI", "Voc": "samboDana",
    },
    "Person": {"3": "praTamapuruza", "2": "maDyamapuruza", "1": "uttamapuruza"},
    "Number": {"Sing": "ekavacana", "Dual": "dvivacana", "Plur": "bahuvacana"},
    "Compound": {"Yes": "pUrvapada"},
}  # fmt: skip
_PADAS = {"Act": ["parasmEpada"], "Mid": ["Atmanepada"], "Pass": ["Atmanepada", "karmaRi"]}
_DERIVATIONS = {"causative": "Rijanta", "desiderative": "sannanta", "intensive": "yaNanta"}
# A participle's suffix, by its tense and voice. One in -ta has neither.
_PARTICIPLES = {
    ("Pres", "Act"): ["Satf"], ("Pres", "Mid"): ["SAnac"], ("Pres", "Pass"): ["karmaRi", "SAnac"],
    ("Fut", "Act"): ["lfw", "Satf"], ("Fut", "Mid"): ["lfw", "SAnac"], ("Past", "Act"): ["kvasu"],
    ("Past", "Mid"): ["kAnac"], (None, "Act"): ["ktavatu"],
}  # fmt: skip


def add_terms(docs: list[Split], model: SearchModel, options: SplitOptions) -> list[Split]:
    for doc in (doc for doc in docs if options.terms == "traditional" and "analyses" in doc.word_layers):
        words = [(analyses, utterance.notation) for utterance in doc.evidence for analyses in utterance.analyses]
        layers = doc.word_layers
        for form, written, (analyses, notation) in zip(layers["form"], layers["analyses"], words, strict=True):
            for number, analysis in enumerate(analyses):
                terms = (spell(term, notation) for term in _terms(plain(form), analysis, model))
                written[number] = written[number]._replace(xpos="-".join(terms))
    return docs


def _terms(word: str, analysis: Grammar, model: SearchModel) -> Iterator[str]:
    features = analysis.features
    if analysis.upos == "VERB":
        origin = model.tagger.origin(word, analysis.lemma)
        yield from [_DERIVATIONS[origin.derivation]] if origin and origin.derivation else ()
        yield from filter(None, [lakara(word, features), *_suffix(word, analysis)])
    elif not features:
        yield "upasarga" if analysis.upos == "ADP" else "avyaya"
    yield from (names[features[name]] for name, names in _TERMS.items() if features.get(name) in names)
    if "Person" in features:
        yield from _PADAS.get(features.get("Voice", ""), ())


def _suffix(word: str, analysis: Grammar) -> list[str]:
    """The kṛt suffix of a verb that is not finite."""
    features = analysis.features
    if features.get("VerbForm") == "Part":
        return _PARTICIPLES.get((features.get("Tense"), features.get("Voice", "")), ["kta"])
    absolutive = (
        "lyap" if word.endswith(("ya", "yA")) and "tvAy" not in word else "Ramul" if word[-1] == "m" else "ktvA"
    )
    names = {"Gdv": "kftya", "Inf": "tumun" if word.endswith("um") else "tumarTa", "Conv": absolutive}
    return [names[features["VerbForm"]]] if features.get("VerbForm") in names else []
