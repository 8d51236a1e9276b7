"""A user's own Sanskrit lines with their words: a table, or JSON lines with `input` and `gold`."""

import re
import unicodedata
from functools import partial
from pathlib import Path

from rapidfuzz.distance import Indel

from ...errors import SchemeNeeded, ScriptioError
from ...formats.text import read_text
from ...sanskrit.notation.schemes import scheme_named
from ...sanskrit.notation.sounds import pausa, plain
from ...sanskrit.sandhi.alignment import align
from ...sanskrit.text.opening import read_opening
from ...sanskrit.text.reading import read_line
from .pairs import Pair, Pairing, is_json, json_pairs, table_pairs

_LEAST_LIKENESS = 0.6
_LIKENESS_OF_AN_EXAMPLE = 0.8  # `saṃhitā pāṭha` and `pada pāṭha` have 0.67
_COMPARED_CHARACTERS = 500
_LOST_LETTERS = re.compile(r"[^\W\d]\?+[^\W\d]|\?{3}")


def _sounds(text: str, scheme: str | None) -> str:
    return "".join(plain(run.phrase.sounds) for run in read_line(text[:_COMPARED_CHARACTERS], scheme).utterances)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", text[:_COMPARED_CHARACTERS].lower())))


def _likeness(scheme: str | None, text: str, gold: str) -> float:
    """By its letters or, between two scripts, by its sounds."""
    forms = [_letters(text), _letters(gold)]
    if forms[0].isascii() != forms[1].isascii():
        forms = [_sounds(text, scheme), _sounds(gold, scheme)]
    return Indel.normalized_similarity(*forms) if all(forms) else 0.0


def _is_same_text(scheme: str | None, text: str, gold: str) -> bool:
    return _likeness(scheme, text, gold) >= _LEAST_LIKENESS


def _is_running_text(scheme: str | None, text: str) -> bool:
    return len(text.split()) > 1 and not text.istitle() and bool(_sounds(text, scheme))


def _is_example(scheme: str | None, text: str, gold: str) -> bool:
    """A header such as `sandhied` and `unsandhied` is alike too, but its words don't join into its text."""
    if _letters(text) == _letters(gold) and re.findall(r"\d", gold) not in ([], re.findall(r"\d", text)):
        return False  # Column1 and Column2
    words = [sounds for word in re.split(r"[\s-]+", gold) if (sounds := _sounds(word, scheme or "iast"))]
    sounds = _sounds(text, scheme)
    if sounds and words and (align(sounds, words) or align(sounds, list(map(pausa, words)))):
        return True
    if _likeness(scheme, text, gold) >= _LIKENESS_OF_AN_EXAMPLE and _letters(text) not in _letters(gold):
        return _is_running_text(scheme, gold)
    return any(len(side.split()) > 2 and _is_running_text(scheme, side) for side in (text, gold))


def _work_done(text: str) -> int:
    return sum(1 + word.endswith(("ḥ", "H", "ः")) for word in text.split() if any(map(str.isalpha, word)))


def sanskrit_pairing(scheme: str | None = None) -> Pairing:
    scheme = scheme and scheme_named(scheme)
    return Pairing(
        expected="a text and its words, in two columns",
        is_same_text=partial(_is_same_text, scheme),
        is_example=partial(_is_example, scheme),
        is_running_text=partial(_is_running_text, scheme),
        work_done=_work_done,
    )


def read_own_sanskrit(path: Path, scheme: str | None = None, encoding: str | None = None) -> list[Pair]:
    text = read_text(path, encoding)
    if not text.strip():
        raise ScriptioError(f"{path} is empty")
    pairs = list(json_pairs(path, text)) if is_json(path, text) else table_pairs(path, text, sanskrit_pairing(scheme))
    if pairs is None:
        if problem := read_opening(text.splitlines(), scheme)[0].scheme_problem:
            raise SchemeNeeded(f"{path}: {problem}")
        raise ScriptioError(f"{path}: no two of its columns hold a Sanskrit text and its words")
    if not pairs:
        raise ScriptioError(f"{path} has a header and no rows")
    for pair in pairs:
        if not (pair.input.strip() and pair.gold.strip()):
            raise ScriptioError(f"{path}, line {pair.line}: expected a text and its words")
    damaged = [pair for pair in pairs if pair.gold.isascii() and _LOST_LETTERS.search(pair.gold)]
    if 3 * len(damaged) > len(pairs):
        raise ScriptioError(f"{path}, line {damaged[0].line}: ? stands for letters; save the sheet again, as CSV UTF-8")
    return pairs
