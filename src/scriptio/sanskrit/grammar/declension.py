"""The paradigms of nouns, adjectives and participles. Those of irregular words come from the corpus alone."""

import re
from collections.abc import Iterator
from functools import cache

from ..notation.sounds import CONSONANTS, VOWELS, is_own_retroflex
from .features import parsed, written

Paradigm = frozenset[tuple[str, str]]  # Each pair is an ending and its tag.

_CASES = ("Nom", "Acc", "Ins", "Dat", "Abl", "Gen", "Loc", "Voc")
_NUMBERS = ("Sing", "Dual", "Plur")
_DENTAL_NASAL = re.compile(f"n(?=[{VOWELS}mvy])")
Cells = dict[tuple[str, str], str]  # The keys are case and number. A slash parts alternatives.


def _cells(singular: str, dual: str, plural: str) -> Cells:
    """The singular has all eight cases. The dual has its three forms, and the plural its six."""
    direct, instrumental, genitive = dual.split()
    duals = [direct, direct, *[instrumental] * 3, genitive, genitive, direct]
    plurals = plural.split()
    rows = (singular.split(), duals, [*plurals[:4], *plurals[3:], plurals[0]])
    return {
        (case, number): ending
        for number, row in zip(_NUMBERS, rows, strict=True)
        for case, ending in zip(_CASES, row, strict=True)
    }


def _neuter(masculine: Cells, direct: str, vocative: str = "") -> Cells:
    """`direct` has the nominatives of the three numbers, which are the accusatives and vocatives too."""
    pairs = zip(_NUMBERS, direct.split(), strict=True)
    cells = masculine | {(case, number): ending for number, ending in pairs for case in ("Nom", "Acc", "Voc")}
    return cells | {("Voc", "Sing"): vocative or cells["Nom", "Sing"]}


def _consonantal(nominative: str, strong: str, weak: str, middle: str, locative: str, vocative: str = "") -> Cells:
    """From the stem's three grades, its nominative and vocative singular, and its locative plural."""

    def each(stems: str, ending: str) -> str:
        return "/".join(stem + ending for stem in stems.split("/"))

    oblique = " ".join(each(weak, ending) for ending in ("A", "e", "aH", "aH", "i"))
    return _cells(
        f"{nominative} {each(strong, 'am')} {oblique} {vocative or nominative}",
        f"{each(strong, 'O')} {middle}ByAm {each(weak, 'oH')}",
        f"{each(strong, 'aH')} {each(weak, 'aH')} {middle}BiH {middle}ByaH {each(weak, 'Am')} {locative}",
    )


def _feminine_in_i(stem: str) -> Cells:
    """`stem` stands before the ī, and may have alternatives."""
    cells = _cells("I Im yA yE yAH yAH yAm i", "yO IByAm yoH", "yaH IH IBiH IByaH InAm Izu")
    return {cell: "/".join(start + ending for start in stem.split("/")) for cell, ending in cells.items()}


def _with_consonant(cells: Cells, neuter: str, feminine: str) -> dict[str, Cells]:
    return {"Masc": cells, "Neut": _neuter(cells, neuter), "Fem": _feminine_in_i(feminine) if feminine else cells}


def _joined(first: Cells, second: Cells) -> Cells:
    return {cell: f"{ending}/{second[cell]}" for cell, ending in first.items()}


_A = _cells("aH am ena Aya At asya e a", "O AByAm ayoH", "AH An EH eByaH AnAm ezu")
_LONG_A = _cells("A Am ayA AyE AyAH AyAH AyAm e", "e AByAm ayoH", "AH AH ABiH AByaH AnAm Asu")
_A_STEMS = {"Masc": _A, "Neut": _neuter(_A, "am e Ani", "a"), "Fem": _LONG_A}
_I_STEMS = {
    "Masc": _cells("iH im inA aye eH eH O e", "I iByAm yoH", "ayaH In iBiH iByaH InAm izu"),
    "Fem": _cells("iH im yA aye/yE eH/yAH eH/yAH O/yAm e", "I iByAm yoH", "ayaH IH iBiH iByaH InAm izu"),
    "Neut": _cells("i i inA ine inaH inaH ini i/e", "inI iByAm inoH", "Ini Ini iBiH iByaH InAm izu"),
}
_U_STEMS = {
    "Masc": _cells("uH um unA ave oH oH O o", "U uByAm voH", "avaH Un uBiH uByaH UnAm uzu"),
    "Fem": _cells("uH um vA ave/vE oH/vAH oH/vAH O/vAm o", "U uByAm voH", "avaH UH uBiH uByaH UnAm uzu"),
    "Neut": _cells("u u unA une unaH/oH unaH/oH uni u/o", "unI uByAm unoH", "Uni Uni uBiH uByaH UnAm uzu"),
}
_AGENTS = _cells("A Aram rA re uH uH ari aH", "ArO fByAm roH", "AraH Fn fBiH fByaH FnAm fzu")
_LONG_U = _cells(
    "UH Um/uvam vA/uvA vE/uve vAH/uvaH vAH/uvaH vAm/uvi u", "vO/uvO UByAm voH", "vaH/uvaH UH UBiH UByaH UnAm Uzu"
)
_PRESENT = _with_consonant(_consonantal("an/at", "ant/at", "at", "ad", "atsu"), "at atI/antI anti", "ant/at")
_PERFECT = {
    stem: _with_consonant(
        _consonantal(f"{stem}An", f"{stem}AMs", weak, f"{stem}ad", f"{stem}atsu", f"{stem}an"),
        f"{stem}at {weak}I {stem}AMsi",
        weak,
    )
    for stem, weak in (("iv", "uz"), ("Iv", "yuz/iyuz"), ("fv", "ruz"), ("uv", "uvuz"), ("Uv", "Uvuz"), ("v", "uz"))
}


def _nasal_stem(weak: str) -> dict[str, Cells]:
    cells = _consonantal("A", "An", weak, "a", "asu", "an") | {("Loc", "Sing"): f"{weak}i/ani"}
    return {"Masc": cells, "Neut": _neuter(cells, f"a {weak}I/anI Ani"), "Fem": _joined(_feminine_in_i(weak), _LONG_A)}


def _sibilant_stem(vowel: str) -> dict[str, Cells]:
    cells = _consonantal(f"{vowel}H", f"{vowel}z", f"{vowel}z", f"{vowel}r", f"{vowel}Hzu/{vowel}zzu")
    return _with_consonant(cells, f"{vowel}H {vowel}zI {vowel.upper()}Mzi", "")


def _root_noun(final: str, stop: str) -> dict[str, Cells]:
    voiced = dict(zip("kwtp", "gqdb", strict=True))[stop]
    cells = _consonantal(stop, final, final, voiced, stop + ("zu" if stop == "k" else "su"))
    return _with_consonant(cells, f"{stop} {final}I {stop}", "")


_FINAL_STOPS = {"k": "cjShk", "w": "jSzhwq", "t": "tdD", "p": "pB"}
# A stem's end, how much of that the endings replace, the stem in a compound, and the endings by gender.
_Declension = tuple[str, str, str, dict[str, Cells]]
_NOUNS: list[_Declension] = [
    ("a", "a", "a", _A_STEMS),
    ("A", "A", "A/a", _A_STEMS),  # At the end of a compound, a feminine takes any gender.
    ("i", "i", "i", _I_STEMS),
    ("u", "u", "u", _U_STEMS),
    ("I", "I", "I", {"Fem": _feminine_in_i("")}),
    ("U", "U", "U", {"Fem": _LONG_U, "Masc": _LONG_U}),
    ("tf|wf|Df|Qf", "f", "f", {"Masc": _AGENTS, "Neut": _neuter(_AGENTS, "f fRI FRi"), "Fem": _feminine_in_i("r")}),
    ("in", "in", "i", _with_consonant(_consonantal("I", "in", "in", "i", "izu", "in"), "i inI Ini", "in")),
    (f"[{CONSONANTS}][mv]an", "an", "a", _nasal_stem("an")),
    ("[cj]an", "an", "a", _nasal_stem("Y")),
    ("an", "an", "a", _nasal_stem("n")),
    ("[mv]at", "at", "at", _with_consonant(_consonantal("An", "ant", "at", "ad", "atsu", "an"), "at atI anti", "at")),
    ("at", "at", "at", _PRESENT),
    ("[Ie]yas", "as", "aH", _with_consonant(_consonantal("An", "AMs", "as", "o", "aHsu", "an"), "aH asI AMsi", "as")),
    ("as", "as", "aH", _with_consonant(_consonantal("AH", "as", "as", "o", "aHsu", "aH"), "aH asI AMsi", "")),
    ("is", "is", "iH", _sibilant_stem("i")),
    ("us", "us", "uH", _sibilant_stem("u")),
]
_ROOT_NOUNS: list[_Declension] = [
    (f"[{VOWELS}r]{final}", final, stop, _root_noun(final, stop))
    for stop, finals in _FINAL_STOPS.items()
    for final in finals
]
_PARTICIPLES: list[_Declension] = [
    ("a", "a", "a", _A_STEMS),
    ("[tnRwDQ]avat", *next(noun[1:] for noun in _NOUNS if noun[0] == "[mv]at")),
    ("at", "at", "at", _PRESENT),
    *((f"{stem}as", f"{stem}as", f"{stem}at", cells) for stem, cells in _PERFECT.items()),
]
_DECLENSIONS = [*_NOUNS, *_ROOT_NOUNS, *_PARTICIPLES]
_ENDS = [re.compile(f"(?:{end})$") for end, *_ in _DECLENSIONS]


def _with_retroflex_nasals(before: str, ending: str) -> str:
    return _DENTAL_NASAL.sub(lambda n: "R" if is_own_retroflex(before + ending[: n.start()], "R") else "n", ending)


@cache
def _paradigm(declension: int, tag: str, is_retroflexing: bool) -> Paradigm:
    _, _, in_compound, genders = _DECLENSIONS[declension]
    upos, column = tag.split(" ")
    cells = [({"Compound": "Yes"}, in_compound)] + [
        ({"Case": case, "Gender": gender, "Number": number}, endings)
        for gender, table in genders.items()
        for (case, number), endings in table.items()
    ]
    return frozenset(
        (_with_retroflex_nasals("r" * is_retroflexing, ending), f"{upos} {written(parsed(column) | features)}")
        for features, endings in cells
        for ending in endings.split("/")
    )


def declined(lemma: str, tag: str) -> Iterator[tuple[str, Paradigm]]:
    """Stems with their paradigms. `tag` has the part of speech, and the features that all the forms share."""
    lemma = re.sub("(?<=..)ant$", "at", lemma)  # The DCS writes some of these in their strong form.
    first_participle = len(_NOUNS) + len(_ROOT_NOUNS)
    numbers = range(first_participle, len(_DECLENSIONS)) if tag.startswith("VERB") else range(first_participle)
    fitting = [number for number in numbers if _ENDS[number].search(lemma)]
    is_root_noun = bool(fitting) and len(_NOUNS) <= fitting[0] < first_participle
    for number in fitting if is_root_noun else fitting[:1]:  # A palatal may end as k or as ṭ.
        if stem := lemma.removesuffix(_DECLENSIONS[number][1]):
            yield stem, _paradigm(number, tag, is_own_retroflex(stem, "R"))
