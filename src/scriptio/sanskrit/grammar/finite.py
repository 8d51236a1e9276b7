"""What the DCS's tags leave out of a verb's grammar, and its form shows: its voice, and its lakāra."""

import re
from collections.abc import Mapping

from ..notation.sounds import VOWELS, plain

# The middle endings of every tense and mood, the Vedic ones included, by person and number.
_MIDDLE_ENDINGS = {
    ("1", "Sing"): "[eE]|[Ie]ya",
    ("2", "Sing"): "[eE]|[sz]va|(?<!as)[TW]AH|[gdb]DAH|QAH",
    ("3", "Sing"): "[eE]|[twDQ](?:a|Am)|Am",
    ("1", "Dual"): "vah[eEi]",
    ("2", "Dual"): "[eE]|[TW]Am",
    ("3", "Dual"): "[eE]|(?<!y)AtAm|[eI]yAtAm|[sz]IyAstAm",
    ("1", "Plur"): "mah[eEi]",
    ("2", "Plur"): "[DQ]v(?:[eE]|am?|At)",
    ("3", "Plur"): "[eE]|t(?:a|Am)|[eI]ran",
}
_MIDDLE = {cell: re.compile(f"(?:{endings})$") for cell, endings in _MIDDLE_ENDINGS.items()}
_MIDDLE_PARTICIPLE = re.compile(
    f"A[nR](?:a|[{VOWELS}][^{VOWELS}]?|e[nR]a|Aya|asya|ay.H?|Ay..?|A[nR][iA]m?|.B.+|..u|AsaH)$"
)
_LAKARAS = {
    ("Ind", "Pres"): "law",
    ("Ind", "Impf"): "laN",
    ("Ind", "Fut"): "lfw",
    ("Ind", "Past"): "liw",
    ("Ind", "Plp"): "laN",
    ("Jus", "Pres"): "laN",
    ("Jus", "Past"): "luN",
}
_LAKARAS_OF_MOODS = {"Imp": "low", "Opt": "viDiliN", "Prec": "ASIrliN", "Cond": "lfN", "Sub": "lew"}
_REDUPLICATED = re.compile(
    "(?:c[aAiIuU][kKc]|j[aAiIuU][gGjh]|t[aAiIuU]s?[tTsz]|d[aAiIuU][dD]|p[aAiIuU][spPz]|b[aAiIuU][bB]|s[aiu][sz]|([nmyrlvS])[aAiIuU]\\1)."
)


def _is_middle(word: str, features: Mapping[str, str]) -> bool:
    cell, mood = (features["Person"], features.get("Number", "")), features.get("Mood")
    if lakara(word, features) == "liw":
        return word.endswith("e")
    if cell == ("3", "Dual") and features.get("Formation") == "root":
        return word.endswith("AtAm") and not re.search("(?:[gdDp]|sT)AtAm$", word)
    if cell == ("3", "Dual") and mood != "Opt" and word.endswith("etAm"):  # In the optative, `gacchetām` is active.
        return True
    if cell == ("1", "Sing") and features.get("Tense") != "Pres" and word.endswith("i"):
        return features.get("Tense") != "Fut"
    return cell in _MIDDLE and _MIDDLE[cell].search(word) is not None


def voice(word: str, features: Mapping[str, str]) -> str | None:
    """For an unaccented word. A participle in -ta, a gerundive, an absolutive and an infinitive have none."""
    if "Voice" in features:
        return features["Voice"]
    if "Person" in features:
        return "Mid" if _is_middle(word, features) else "Act"
    if features.get("VerbForm") != "Part":
        return None
    if features.get("Tense", "Past") != "Past":
        return "Mid" if _MIDDLE_PARTICIPLE.search(word) else "Act"
    if re.search("[tnRwDQ]av(?:A?n|an?[td].{0,4})$", word) or (
        "Tense" in features and re.search("v(?:A[nM].*|an|a[td].*)$|uz[^wi]", word)
    ):
        return "Act"
    return "Mid" if "Tense" in features and _MIDDLE_PARTICIPLE.search(word) else None


def with_voice(word: str, upos: str, features: Mapping[str, str]) -> Mapping[str, str]:
    found = voice(plain(word), features) if upos == "VERB" else None
    return {**features, "Voice": found} if found else features


def lakara(word: str, features: Mapping[str, str]) -> str | None:
    """Pāṇini's name for a finite verb's tense and mood, in canonical sounds."""
    if "Person" not in features:
        return None
    mood, tense, formation = features.get("Mood", "Ind"), features.get("Tense", ""), features.get("Formation")
    if mood in _LAKARAS_OF_MOODS:
        return _LAKARAS_OF_MOODS[mood]
    if (tense, formation) == ("Fut", "peri"):
        return "luw"
    is_aorist = formation not in (None, "peri") or (features.get("Voice") == "Pass" and word.endswith("i"))
    return "luN" if tense == "Past" and is_aorist else _LAKARAS.get((mood, tense))


def is_reduplicated(word: str) -> bool:
    """It tells the moods of the Vedic perfect, as in `mumoktu`, from those of the aorist, as in `śrudhi`."""
    return _REDUPLICATED.match(word) is not None
