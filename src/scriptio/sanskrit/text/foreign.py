"""Tells Sanskrit from what stands around it: references, titles, and notes in other languages."""

import re

from ..notation.roman import LATIN, MARKS

NOTE_MARKS = "⁰¹²³⁴-⁹₀-₉†‡"
_LETTER = f"[{LATIN}{MARKS}]"
_CAPITAL = "[A-ZĀĪŪṚṢŚ]"
_WORD = re.compile(f"{_LETTER}+")
_REFERENCE = (
    rf"(?<!{_LETTER}){_LETTER}+_[\w,.]*"  # RV_1,1.1
    rf"|(?<!{_LETTER})[A-Za-z]{{1,3}}(?=\d)"  # v12
    rf"|(?:(?<=\d)(?<!{_LETTER}\d)[a-h]{{1,4}}|(?<=\d[ .\t])[a-h])(?!{_LETTER})"  # 1.1.1ab, 1.1.1 c
    r"|https?://\S+|(?<!\S)[^\s@]+@[\w.-]+|</?[A-Za-z]+(?:/|\s\w+=[^<>]{0,300})>|</[A-Za-z]+>"
)
_REFERENCES = re.compile(
    rf"{_REFERENCE}|(?<!{_LETTER}){_CAPITAL}{_LETTER}{{0,12}}(?=[.,]? ?\d)(?![13]{_LETTER})"  # MBh 1.2, Ṛgveda 2.12
)
_REFERENCES_IN_ASCII_SCHEMES = re.compile(rf"{_REFERENCE}|\b[A-Z]{{2,4}}(?= ?\d)")
_ENGLISH = """the of and to is was this that these by on or be not see note notes hymn hymns book chapter verse part
page text title line lines end here has had but all also his her its our you your my second third introduction"""
_OTHERS = "der die und von les des une est है हैं में और नहीं यह लिए किया"
_COMMON_FOREIGN_WORDS = frozenset(f"{_ENGLISH} {_OTHERS}".split())
_NO_SANSKRIT_LETTER = re.compile("[fqwxz]")
_NO_SANSKRIT_SPELLING = re.compile(
    "[aeiou][aeo]|[eiou][iu]|sh|ck|c[klrst]|(?:ll|ss|ng|rs|ts|ds|ns|st)$|^[^aeiou]*[^aeiouyv]$"
)
_ASCII_SCHEME_SIGNS = re.compile(r"[a-z][A-Z]|aa|ii|uu|[a-z]\.[dhlmnrst]|\"[sn]|~n|[aAiIuUeo]/[a-z]|\bz[ryv]|R\^i")
_OTHER_SCRIPT = re.compile(rf"[^\W\d_{LATIN}{NOTE_MARKS}\u0900-\u097f\u1cd0-\u1cff\ua8e0-\ua8ffʼ]")
_PROSE_SHARE = 0.25
_LONGEST_ENGLISH_WORD = 14


def without_references(line: str, is_ascii_scheme: bool) -> str:
    """The line with each reference blanked out, at the same length."""
    pattern = _REFERENCES_IN_ASCII_SCHEMES if is_ascii_scheme else _REFERENCES
    return pattern.sub(lambda match: "\0" * len(match[0]), line) if re.search(r"[\d_@/]", line) else line


def _is_foreign(word: str, is_ascii_scheme: bool) -> bool:
    lower = word.lower()
    if lower in _COMMON_FOREIGN_WORDS:
        return word[1:].islower() or not is_ascii_scheme
    if is_ascii_scheme or not word.isascii():
        return False
    is_mixed_case = not (word[1:].islower() or word.isupper() or len(word) == 1)
    is_misspelt = len(word) <= _LONGEST_ENGLISH_WORD and len(word) > 2 and _NO_SANSKRIT_SPELLING.search(lower)
    return bool(is_mixed_case or is_misspelt or _NO_SANSKRIT_LETTER.search(lower))


def is_prose(line: str, is_ascii_scheme: bool) -> bool:
    """Whether the line, its references blanked, is mainly in another language, or a title."""
    words = _WORD.findall(line)
    devanagari = re.findall("[\u0900-\u0963]+", line)
    foreign = sum(_is_foreign(word, is_ascii_scheme) for word in words) + len(_OTHER_SCRIPT.findall(line))
    foreign += 2 * sum(word in _COMMON_FOREIGN_WORDS for word in devanagari)
    if words and not devanagari and not is_ascii_scheme and "".join(words).isascii():
        return bool(foreign) or all(word[0].isupper() for word in words) or bool(_ASCII_SCHEME_SIGNS.search(line))
    return foreign >= _PROSE_SHARE * (len(words) + len(devanagari)) and foreign > 0


def is_quotation(text: str) -> bool:
    """Whether a stretch of a line in another language is Sanskrit all the same, and more than a name or a term."""
    words = text.split()
    if len(words) < 3 or any(word[:1].isupper() for word in words[1:]) or _COMMON_FOREIGN_WORDS.intersection(words):
        return False
    return 2 * sum(not word.isascii() for word in words) > len(words)


def is_aside(line: str, start: int, end: int) -> bool:
    """Whether a stretch that stands apart is a lone word which ends as no Sanskrit does before a pause: `3 times`.

    After a daṇḍa it may open the next sentence, and go on in the next line.
    """
    follows_danda = re.search(r"[|/।॥]\s*$", line[max(start - 8, 0) : start])
    return line[start:end].isalpha() and line[end - 1] in "bdglrs" and not follows_danda


def without_foreign_words(line: str, is_ascii_scheme: bool) -> str:
    return _WORD.sub(lambda word: "\0" * len(word[0]) if _is_foreign(word[0], is_ascii_scheme) else word[0], line)


def looks_like_ascii_scheme(lines: list[str]) -> bool:
    """Whether the lines are in Harvard-Kyoto or the like, which can't be told apart reliably."""
    written = [without_references(line, is_ascii_scheme=True) for line in lines if re.search("[A-Za-z]{3}", line)]
    if not written or not all(word.isascii() for line in lines for word in re.findall(r"\w+", line)):
        return False
    english = (sum(word in _COMMON_FOREIGN_WORDS for word in line.lower().split()) for line in written)
    signs = sum(
        bool(_ASCII_SCHEME_SIGNS.search(line)) and not count for line, count in zip(written, english, strict=True)
    )
    return signs >= len(written) / 3
