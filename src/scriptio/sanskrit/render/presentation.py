"""Sanskrit for the reader and the index: the order of the varṇamālā, bound members, and links to Monier-Williams."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from urllib.parse import quote

from ...core.columns import PREFIX, SUFFIX, WORD, Headword, Presentation
from ...core.doc import Word
from ...core.tokens import Grammar
from ..notation.orthography import Notation, spell
from ..notation.schemes import ASCII_SCHEMES, DEVANAGARI, INDIAN_SCRIPTS
from ..notation.scripts import as_devanagari
from ..notation.sounds import plain, usual
from ..text.written import written_words
from .abbreviations import abbreviated

# Ambuda guesses the scheme of a query, and can't mistake Devanagari.
_DICTIONARY = "https://ambuda.org/tools/dictionaries/mw/"
_ALPHABET = "aAiIuUfFxXeEoOMHkKgGNcCjJYwWqLQRtTdDnpPbBmyrlvSzsh"
_IN_ORDER = str.maketrans(_ALPHABET, "".join(chr(0x100 + place) for place in range(len(_ALPHABET))))
_NASAL_BEFORE = {sound: row[-1] for row in ("kKgGN", "cCjJY", "wWqQR", "tTdDn", "pPbBm") for sound in row}
_INDECLINABLE = frozenset({"PART", "ADV", "ADP"})
_PREFIXES = frozenset(
    "a an sa su ku dus dur ati aDi anu apa aBi ava A ud upa ni nis nir parA pari pra prati vi sam".split()  # noqa: SIM905
)
_SUFFIXES = frozenset("tva tA tara tama vat mat maya tas Sas ka in vin".split())  # noqa: SIM905


def _filed(sounds: str) -> str:
    """In dictionaries an anusvāra before a stop is that row's nasal, and a visarga before a sibilant is one."""
    sounds = re.sub("M(?=(.))", lambda found: _NASAL_BEFORE.get(found[1], "M"), sounds)
    return re.sub("H(?=([Szs]))", r"\1", sounds).translate(_IN_ORDER)


def _link(sounds: str, root: str) -> str:
    """Monier-Williams has `jagat` for the DCS's `jagant`, and a causative such as `gamay` under its root."""
    headword = root if root and sounds.endswith("ay") else re.sub("(?<=..)ant$", "at", sounds)
    return headword and _DICTIONARY + quote(spell(headword, Notation.named(DEVANAGARI)))


@lru_cache(maxsize=1 << 14)
def _read(lemma: str, scheme: str | None) -> tuple[str, Notation]:
    """A lemma's sounds, and the notation in which it is spelt."""
    scheme = scheme if scheme in ASCII_SCHEMES and lemma.isascii() else None
    words = written_words(lemma, as_devanagari(lemma), scheme)
    sounds = plain(usual("".join(word.spelling.sounds for word in words if word.spelling)))
    script = words[0].scheme if words else None
    return sounds, Notation.named(script) if script in (*INDIAN_SCRIPTS, *ASCII_SCHEMES) else Notation.of(lemma)


@lru_cache(maxsize=1 << 14)
def _headword(
    lemma: str, upos: str, origin: tuple[str, ...], is_first: bool, is_later: bool, scheme: str | None
) -> Headword:
    """`origin` is a verb's preverbs and root. The flags say if its compound has members after and before it."""
    sounds, notation = _read(lemma, scheme)
    is_privative = upos == "PART" and sounds in ("a", "an")  # It never stands alone.
    kind = PREFIX if is_privative or (is_first and upos in _INDECLINABLE and sounds in _PREFIXES) else WORD
    kind = SUFFIX if is_later and upos not in ("PRON", "VERB") and sounds in _SUFFIXES else kind
    initial = spell(sounds[0] + "a" * (sounds[0] not in _ALPHABET[:14]), notation) if sounds else ""
    link = _link(sounds, _read(origin[-1], scheme)[0] if origin else "")
    key = _filed(sounds) or lemma, *(_read(part, scheme)[0] for part in origin)
    base = " + ".join([*origin[:-1], f"√{origin[-1]}"]) if origin else ""
    return Headword(lemma, abbreviated(Grammar(lemma, upos, {}, 1.0)), key, key, initial, kind, "", base, link)


class SanskritPresentation(Presentation):
    language = "sa"
    fonts = ("NotoSerif", "NotoSerifDevanagari")
    dictionary = "Monier-Williams, at ambuda.org"

    def __init__(self, scheme: str | None) -> None:
        """`scheme` is that of the results, which matters only if it is one in plain ASCII."""
        self.scheme = scheme

    def headwords(self, words: Sequence[Word]) -> Iterator[Headword | None]:
        is_later = False
        for word in words:
            is_first = bool(word.get("seam"))
            origin = (*word.get("preverbs", ()), word.root) if word.get("root") else ()
            yield _headword(word.lemma, word.upos, origin, is_first, is_later, self.scheme) if word.lemma else None
            is_later = is_first

    def is_called(self, headword: Headword, lemma: str) -> bool:
        typed = unicodedata.normalize("NFC", lemma).strip("-√")
        return headword.key[0] == (_filed(_read(typed, self.scheme)[0]) or typed)
