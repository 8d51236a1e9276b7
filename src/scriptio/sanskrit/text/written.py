"""Cuts a line into its written words, and reads the letters of each."""

import re
from functools import cache
from typing import NamedTuple

from ..notation.devanagari import OM, STROKES, WORD, read_indian_word
from ..notation.roman import LATIN, read_roman_word, with_plain_signs, word_pattern
from ..notation.schemes import ASCII_SCHEMES, DEVANAGARI, INDIAN_SCRIPTS
from ..notation.scripts import WITHOUT_V, script_of, uses_other_scripts
from ..notation.sounds import Spelling
from ..notation.tamil import TAMIL, shows_sanskrit
from ..notation.word_cache import word_cache
from .languages import sanskrit_cost

NOTE_MARKS = "⁰¹²³⁴-⁹₀-₉†‡"
LOST_LETTERS = "□■\ufffd"
OM_SPELLING = Spelling("oM", (0, 0), (1, 1))
_OTHER_SCRIPT = rf"[^\W\d_{LATIN}{NOTE_MARKS}\u0900-\u097f\u1cd0-\u1cff\ua8e0-\ua8ffʼªº½¼¾①-⓿]+"
_HAS_OTHER_LETTERS = re.compile("[\u0370-\u1dff\u1f00-\u1fff\u2c00-\U0010ffff]")
_COLON_ODDS = 3.0  # A colon is so much likelier a visarga in a line that has no real one, and unlikelier in others.


class WrittenWord(NamedTuple):
    start: int
    end: int
    scheme: str | None  # None for a script that is not read
    spelling: Spelling | None  # None if Sanskrit is not spelt so


@cache
def _words(scheme: str, with_other_scripts: bool) -> re.Pattern[str]:
    # A word with a lost letter is one word, so that what remains of it is not taken for whole ones.
    roman = f"(?P<roman>(?:{word_pattern(scheme)}|[{LOST_LETTERS}])+)"
    if not with_other_scripts:
        return re.compile(roman)
    indian = f"(?P<indian>[{LOST_LETTERS}]*{WORD.pattern}(?:[{LOST_LETTERS}]+(?:{WORD.pattern})?)*)"
    return re.compile(f"{indian}|{roman}|(?P<om>{OM})|(?P<other>{_OTHER_SCRIPT})")


def written_words(typed: str, text: str, scheme: str | None) -> list[WrittenWord]:
    """`text` is the `typed` line with every Indian script as Devanagari, and with blanks for what is not to be read."""
    roman_scheme = scheme if scheme and scheme in ASCII_SCHEMES else "iast"
    text, words = with_plain_signs(text, roman_scheme), []
    has_other_scripts = uses_other_scripts(typed)
    is_plain_tamil = has_other_scripts and scheme != TAMIL and not shows_sanskrit(typed)
    for word in _words(roman_scheme, bool(_HAS_OTHER_LETTERS.search(text))).finditer(text):
        (start, end), kind = word.span(), word.lastgroup
        if kind == "roman" and scheme not in INDIAN_SCRIPTS:
            words.append(WrittenWord(start, end, roman_scheme, read_roman_word(word[0], roman_scheme)))
        elif kind == "indian" and not (is_plain_tamil and script_of(typed[start:end]) == TAMIL):
            words.append(_indian_word(word, script_of(typed[start:end]) if has_other_scripts else DEVANAGARI))
        elif kind == "om":
            words.append(WrittenWord(start, end, script_of(typed[start : start + 4]), OM_SPELLING))
        else:
            words.append(WrittenWord(start, end, None, None))
    return words


def _indian_word(word: re.Match[str], script: str) -> WrittenWord:
    letters, (start, end) = word[0], word.span()
    if letters[-1] == ":" and not _is_visarga(word):
        letters, end = letters[:-1], end - 1
    spelling = read_indian_word(letters)
    if spelling and script in WITHOUT_V:
        spelling = spelling._replace(sounds=_with_b(spelling.sounds))
    return WrittenWord(start, end, script, spelling)


def _is_visarga(word: re.Match[str]) -> bool:
    """Whether the colon that ends a word is one. In `राम:` it is, and in `उवाच:` it is not."""
    spelling = read_indian_word(word[0])
    if spelling is None or word.string.startswith("-", word.end()):
        return False
    if word[0][-2] in STROKES:
        return True
    has_real_visarga = word.string.find("ः", max(word.start() - 200, 0), word.end() + 200) >= 0
    odds = -_COLON_ODDS if has_real_visarga and not any(spelling.marks) else _COLON_ODDS
    return sanskrit_cost(spelling.sounds) < sanskrit_cost(spelling.sounds[:-1]) + odds


@word_cache
def _with_b(sounds: str) -> str:
    """Bengali and Odia have one letter for b and v. Each is read as that which makes the likelier word."""
    chosen = list(sounds)
    for position in [match.start() for match in re.finditer("v", sounds)]:
        before, after = "".join(chosen[max(position - 12, 0) : position]), sounds[position + 1 : position + 12]
        chosen[position] = min("vb", key=lambda sound: sanskrit_cost(before + sound + after))
    return "".join(chosen)
