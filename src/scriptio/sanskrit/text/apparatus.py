"""What is known to be no running text by its shape alone: markup, addresses, references, citations and sigla."""

import re
from collections.abc import Iterator
from functools import cache

from ...core.doc import Left
from ..notation.roman import LATIN, MARKS
from ..notation.schemes import ASCII_SCHEMES
from .reasons import MARKUP, REFERENCE, SIGLUM

_ROMAN = f"[{LATIN}{MARKS}]"
_INDIAN = "[\u0900-\u0963]"
_CAPITAL = "[A-ZĀĪŪṚṢŚÇÑṄṆṬḌ]"
_START, _END = f"(?<!{_ROMAN})", f"(?!{_ROMAN})"
_NUMBER_IN_PARTS = r"\d+(?:[.,:।|] ?\d+)+"

# An editor supplies letters between < and >, so a bare name is a tag only if it is one of HTML's or TEI's.
BLOCK_TAGS = "p|br|hr|div|h[1-6]|li|ol|ul|dd|dl|dt|t[dhr]|table|l|lg|lb|head|body|html|title|details|summary|pre|note"
_INLINE_TAGS = "b|em|hi|pb|del|ins|sub|sup|span|code|cite|mark|small|strong"
_MARKUP = (
    r"</[A-Za-z][\w:-]*>|<[A-Za-z][\w:-]*(?: ?/|\s[\w:-]+=[^<>]{0,500})>",
    rf"<(?i:{BLOCK_TAGS}|{_INLINE_TAGS})(?: open)?>|(?<!\S)<i>",
    r"<(?P<name>[A-Za-z]{1,20})>(?=.{0,500}?</(?P=name)>)|<!--.{0,2000}?(?:-->|$)|&#?\w{1,10};",
    r"!?\[[^\[\]]{0,300}\]\([^\s()]{0,500}[./#][^\s()]{0,500}(?: \"[^\"]{0,200}\")?\)|\[\^\w{1,20}\]|`[^`']{1,300}`",
    r"\\(?:begin|end|label|ref|cite|input|include|usepackage|documentclass)(?:\[[^\]]{0,200}\])?\{[^{}]{0,200}\}",
    r"^\s*%.*",
    # This is a row of GRETIL's table of letters.
    rf"^[A-Za-z][A-Za-z ]{{2,24}}(?:\t|  )\s{{0,40}}[{LATIN}][{MARKS}]?\s*$",
    r"(?:https?://|www\.)[^\s<>()\[\]]+|(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+",
    r"(?<![\w/.-])[\w/.-]{1,200}\.(?:txt|xml|html?|pdf|md|itx|tex|csv|png|jpg|org|com|net)\b",
)
_TEX_COMMAND = r"\\[A-Za-z]{2,}"  # It doesn't hold in SLP1, where a backslash is the anudātta.
_REFERENCES = (
    rf"{_START}(?:{_CAPITAL}{_ROMAN}{{0,30}}_\d|{_ROMAN}{{1,30}}_\d+[.,]\d)[\w,.]*",  # RV_1,1.1
    rf"(?<=\d)(?<!{_ROMAN}\d)[a-h]{{1,4}}{_END}|(?<=\d[ .\t])[a-h]{_END}",  # It matches 1.1.1ab and 1.1.1 c.
    rf"{_START}[b-df-hj-np-tv-z]{{1,3}}\.? ?(?=\d)",  # It matches v12 and p. 3.
)
_ABBREVIATION = f"(?:{_ROMAN}{{1,5}}|{_INDIAN}{{1,6}})\\."
_ANY_START = f"(?<!{_ROMAN}|{_INDIAN})"
_INDIAN_CITATIONS = (
    rf"(?<!{_INDIAN}){_INDIAN}{{1,12}}(?:॰|०(?!\d))",  # It matches ऋ०.
    r"(?<=[(\[])[कखगघङ](?=[)\]])",
)
_CITATIONS = (
    rf"(?<=[(\[])(?:(?:{_ROMAN}|{_INDIAN}){{1,30}}[.,]? ?){{1,3}}?{_NUMBER_IN_PARTS}(?=[^\s()\[\]]{{0,8}}[)\]])",
    rf"(?<=[(\[]){_ABBREVIATION} ?(?=\d)",  # It matches (अ. ३).
    rf"{_ANY_START}(?:{_ABBREVIATION} ?){{2,6}}(?=[\d)\]])",  # It matches तै. उ. २। ९। १.
)
_WITH_CAPITALS = (
    rf"{_START}{_CAPITAL}{_ROMAN}{{0,30}}(?=[.,]? ?{_NUMBER_IN_PARTS})",  # It matches Ṛgveda 2.12.
    rf"{_START}{_CAPITAL}{_ROMAN}{{1,30}}(?:(?<=a)|\.)(?= ?(?:\d|[IVX]+\b))",  # Adhyāya 2, Pāṇ. 3
    rf"{_START}[a-z]{{2,4}}\.(?= {_CAPITAL}{{1,3}}\d?{_END})",  # It matches om. B.
)
_SIGLUM = (
    rf"{_START}(?![ĀŌO] |[AEIOUĀĪŪṚ][a-z]){_CAPITAL}(?:{_CAPITAL}|[{MARKS}b-df-hj-np-tv-z]){{0,3}}{_END}"
    rf"(?!['’][a-z]|[\]>⟩]{_ROMAN})\d*"
)
_IN_ASCII_SCHEMES = (r"\b[A-Z]{2,4}(?= ?\d)|\b[B-DF-HJ-NP-TV-Z]\d?(?![\w^.~])", r"(?<=\()[a-h](?=\))")
_MAY_HAVE_ANY = re.compile(r"[\d<&\[(`\\%@/.॰\t]|  ")


@cache
def _pattern(scheme: str | None, with_names: bool, has_capitals: bool) -> re.Pattern[str]:
    """`with_names` adds what could also be a word of the text."""
    markup = _MARKUP if scheme == "slp1" else (*_MARKUP, _TEX_COMMAND)
    references, sigla = [*_REFERENCES], ["(?!)"]
    if with_names and scheme in ASCII_SCHEMES:
        sigla += _IN_ASCII_SCHEMES
    elif with_names:
        references += [*_INDIAN_CITATIONS, *_CITATIONS, r"(?<![^\s(])[a-h](?=\)(?:\s|$))"]
        if has_capitals:
            references += _WITH_CAPITALS
            sigla.append(_SIGLUM)
    kinds = {"markup": markup, "reference": references, "siglum": sigla}
    return re.compile("|".join(f"(?P<{kind}>{'|'.join(patterns)})" for kind, patterns in kinds.items()))


def apparatus(text: str, scheme: str | None, with_names: bool) -> Iterator[Left]:
    # In a line that is all in capitals, they tell nothing.
    has_capitals = text != text.lower() and (not text.isupper() or len(text) < 8)
    if has_capitals or _MAY_HAVE_ANY.search(text):
        for found in _pattern(scheme if scheme in ASCII_SCHEMES else None, with_names, has_capitals).finditer(text):
            reason = MARKUP if found["markup"] else REFERENCE if found["reference"] else SIGLUM
            yield Left(found.start(), found.end(), reason)
