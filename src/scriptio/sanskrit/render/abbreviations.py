"""An analysis as grammars and dictionaries abbreviate it: `m. nom. sg.`, `3 sg. impf.`, `pres. part. f. acc. du.`"""

from collections.abc import Mapping

from ...core.tokens import Grammar
from ..grammar.finite import is_reduplicated, lakara
from ..grammar.preverbs import without_preverbs
from ..notation.sounds import plain

_PARTS_OF_SPEECH = {
    "NOUN": "noun", "PROPN": "name", "VERB": "verb", "ADJ": "adj.", "PRON": "pron.", "NUM": "num.", "ADV": "adv.",
    "ADP": "prep.", "PART": "pcl.", "CCONJ": "conj.", "SCONJ": "conj.", "INTJ": "interj.",
}  # fmt: skip
_VALUES = {
    "Mood": {"Ind": "", "Imp": "impv.", "Jus": "inj.", "Sub": "subj."},
    "Case": {"Ins": "instr."},
    "Gender": {"Masc": "m.", "Fem": "f.", "Neut": "n."},
    "Number": {"Sing": "sg.", "Dual": "du.", "Plur": "pl."},
    "Person": {"1": "1", "2": "2", "3": "3"},
    "Tense": {"Plp": "plupf.", "Pqp": "plupf."},
    "VerbForm": {"Conv": "abs."},
    "Compound": {"Yes": "in compound"},
}
_FINITE_ORDER = ("Person", "Number", "Tense", "Mood", "Voice")
_ORDER = ("Tense", "Voice", "VerbForm", "Gender", "Case", "Number", "Compound")


def _tense(features: Mapping[str, str], word: str) -> str | None:
    """The DCS has one past tense for perfects and aorists, and names the formation of an aorist."""
    tense, formation = features.get("Tense"), features.get("Formation")
    if formation == "peri":
        return "periphr. perf." if tense == "Past" else "periphr. fut."
    if tense == "Past" and features.get("Mood", "Ind") != "Ind":
        is_perfect = (
            not formation
            and features["Mood"] != "Prec"
            and any(is_reduplicated(rest) for _, rest in without_preverbs(word))
        )
        return "perf." if is_perfect else "aor."
    if tense == "Past":
        return "aor." if formation or lakara(word, features) == "luN" else "perf."
    return "past" if tense is None and features.get("VerbForm") == "Part" else None


def abbreviated(grammar: Grammar, word: str = "") -> str:
    """`word` is in canonical sounds. It tells a perfect from an aorist where the features don't."""
    words = {name: _VALUES.get(name, {}).get(value, f"{value.lower()}.") for name, value in grammar.features.items()}
    if tense := _tense(grammar.features, plain(word)):
        words["Tense"] = tense
    words.pop("Formation", None)
    names = dict.fromkeys([*(_FINITE_ORDER if "Mood" in words else ()), *_ORDER, *words])
    return " ".join(filter(None, [_PARTS_OF_SPEECH.get(grammar.upos, grammar.upos.lower()), *map(words.get, names)]))
