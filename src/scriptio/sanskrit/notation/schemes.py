"""How each scheme spells each sound. The letters come from indic-transliteration."""

import tomllib
from functools import cache
from pathlib import Path

from ...errors import ScriptioError
from .sounds import CANDRABINDU, LETTERS, VOWELS

DEVANAGARI = "devanagari"
INDIAN_SCRIPTS = (
    DEVANAGARI, "bengali", "grantha", "gujarati", "kannada", "malayalam", "newa", "oriya", "sharada", "tamil", "telugu",
)  # fmt: skip
LIBRARY_NAMES = {"tamil": "tamil_superscripted"}  # The library has other names for these.
DIACRITIC_SCHEMES = ("iast", "iso")
ASCII_SCHEMES = ("hk", "slp1", "itrans", "velthuis")
SCHEMES = (*DIACRITIC_SCHEMES, *ASCII_SCHEMES, *INDIAN_SCRIPTS)
_OTHER_NAMES = {"iso15919": "iso", "harvardkyoto": "hk", "deva": DEVANAGARI, "odia": "oriya", "sarada": "sharada"}
_FURTHER_SPELLINGS = {
    "hk": {"OM": "oM"},
    "slp1": {"Z": "H", "V": "H"},  # These are the jihvāmūlīya and the upadhmānīya.
    "itrans": {"OM": "oM", "AUM": "oM", ".h": "", "{\\m+}": "M"},  # The virāma is typed as .h.
    "velthuis": {"O": "oM"},
}


def scheme_named(name: str) -> str:
    key = name.lower().replace("-", "").replace("_", "").replace(" ", "")
    if _OTHER_NAMES.get(key, key) not in SCHEMES:
        raise ScriptioError(f"unknown scheme {name!r}: choose from {', '.join(SCHEMES)}")
    return _OTHER_NAMES.get(key, key)


@cache
def library_tables(scheme: str) -> dict[str, dict[str, str]]:
    """One scheme's tables. The library's own module loads all eighty schemes, which takes a fifth of a second."""
    import indic_transliteration

    kind = "brahmic" if scheme in INDIAN_SCRIPTS else "roman"
    folder = Path(indic_transliteration.__file__).parent / "sanscript" / "schemes" / "data" / kind
    return tomllib.loads((folder / f"{LIBRARY_NAMES.get(scheme, scheme)}.toml").read_text(encoding="utf-8"))


def _library_table(scheme: str, groups: tuple[str, ...]) -> dict[str, str]:
    return {
        sound: library_tables(scheme)[group][letter]
        for group in groups
        for letter, sound in library_tables("slp1")[group].items()
        if len(sound) == 1 and sound in LETTERS + CANDRABINDU
    }


@cache
def letters(scheme: str) -> dict[str, str]:
    """Each unaccented sound's usual spelling."""
    table = _library_table(scheme, ("vowels", "consonants", "yogavaahas"))
    if scheme == "iast":
        table |= {CANDRABINDU: "m̐", "L": "ḷ"}
    return table


@cache
def vowel_signs() -> dict[str, str]:
    """Devanagari's spelling of each vowel after a consonant."""
    return dict(zip(VOWELS, ["", *"ािीुूृॄॢॣेैोौ"], strict=True))


@cache
def ascii_spellings(scheme: str) -> dict[str, str]:
    """The sounds for every spelling that an ASCII scheme accepts."""
    tables = library_tables(scheme)
    sounds = {spelling: sound for sound, spelling in letters(scheme).items()}
    if scheme == "itrans":
        sounds |= {tables["consonants"]["क्ष"]: "kz", tables["consonants"]["ज्ञ"]: "jY"}
    for usual, others in tables.get("alternates", {}).items():
        if usual in sounds:
            sounds |= dict.fromkeys(others, sounds[usual])
    return sounds | _FURTHER_SPELLINGS[scheme]
