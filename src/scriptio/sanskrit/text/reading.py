"""Reads the Sanskrit that is found in a line into utterances of canonical sounds, with offsets back into the line."""

import re
from bisect import insort
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ...core.doc import Left
from ..notation.devanagari import MARK_OF, SCHOOL_SIGNS, STROKE_ABOVE, STROKES, SVARA_MARK
from ..notation.roman import LATIN, MARKS
from ..notation.schemes import INDIAN_SCRIPTS
from ..notation.scripts import as_devanagari
from ..notation.sounds import ACCENT_OF, NO_GAP, SPACE, Spelling, plain, usual
from ..notation.svara import SCHOOLS
from .accents import read_marks
from .broken_words import WORD_BREAK
from .finding import find
from .gaps import AVAGRAHAS, BRACKETS, LACUNA, QUOTATION, gap_kind
from .reasons import NOT_SPELT_SO
from .utterances import Line, Utterance
from .written import OM_SPELLING, WrittenWord, written_words

_ELIDED_A = Spelling("a", (0,), (1,))
_ENDS_SENTENCE = re.compile("[|।॥/.]")
_SILENT = "[\u200b-\u200d\u2060\u00ad\ufeff]"
# These are the signs of the Sāmaveda's songs and of other schools.
_VEDIC_SIGNS = (
    "\ua8e0\ua8e4-\ua8ea\ua8ed\ua8ee\ua8f0\u1cd0-\u1cd2\u1cd4\u1cd7\u1cd9\u1cdc-\u1ce0\u1ced\u1cf4\u1cf7-\u1cfa"
    "\u0953\u0954\U00011366-\U00011374"
)
_UNREAD_SIGNS = _VEDIC_SIGNS + "\u030d\u030e\u032d"
_STRAY_MARKS = "\u0300-\u036f\u1dc0-\u1dff\u0955\u0956"
_DEVANAGARI = "\u0900-\u097f\u1cd0-\u1cff\ua8e0-\ua8ff"
_PRIVATE_USE = "\ue000-\uf8ff\U000f0000-\U0010fffd"
_UNREAD_ACCENT = (
    f"[{_UNREAD_SIGNS}]|(?<=[{_DEVANAGARI}])[{_STRAY_MARKS}]+|(?<=[{LATIN}{MARKS}\u0900-\u0963])[{_PRIVATE_USE}]+"
    f"|(?<=[aiueoāīūṛAIUEO\u0304\u0323\u0325])[\u0331\u0320\u0332]|(?<=[{LATIN}{MARKS}])[{STROKES}]+"
)
_ITRANS_ACCENT = r"\\[_'\"`]"
_SAMAVEDA_NUMERALS = "(?<=[\u0902-\u094d])(?:[१३]?२[१३]?|[१३]{2})[रकउ]?(?=[\u0905-\u0939])"
_ALL_NUMERALS_IN_WORDS = "(?<=[\u0901-\u094d])[१२३]+"
_VEDIC_SIGN_ON_A_LETTER = re.compile(f"(?<=[\u0901-\u094d])[{_VEDIC_SIGNS}१२३]")
# Most lines have nothing to leave out, and this tells so at a glance.
_MAY_LEAVE_OUT = re.compile(
    f"[\n\r\\\\{_SILENT[1:-1]}{_UNREAD_SIGNS}{_PRIVATE_USE}\u0331\u0320\u0332]"
    f"|[१२३][\u0905-\u0939]|[{STROKES}](?<=[^{_DEVANAGARI}].)|[{_STRAY_MARKS}](?<=[{_DEVANAGARI}].)"
)


def read_line(
    source: str, scheme: str | None = None, school: str | None = None, finds: bool = True, next_line: str = ""
) -> Line:
    """IAST, ISO 15919 and the Indian scripts need no `scheme`.

    `school` is the accent system of the svara marks; by default, the one that they fit best. Unless it `finds`,
    every word that can be read is taken for Sanskrit. `next_line` is the start of the one with which the text goes on.
    """
    line = Line(source)
    text = _without_unread_signs(line, scheme) if _MAY_LEAVE_OUT.search(source) else source
    words, left = find(text, scheme, finds)
    has_marks = SVARA_MARK.search(text) is not None
    for group, gaps in _stretches(text, words):
        utterance = _utterance(text, group, gaps)
        if ACCENT_OF.keys().isdisjoint(utterance.sounds):
            insort(left, Left(utterance.starts[0], utterance.ends[-1], NOT_SPELT_SO))
            continue
        line.utterances.append(utterance)
        marks = _marks_of(text, group) if has_marks else ()
        # Among marked words, a lone syllable with no mark has the udātta, as in a padapāṭha's यः । ह॒त्वा ।
        is_marked = any(marks) or (len(marks) == 1 and not utterance.is_om)
        if is_marked and not read_marks(utterance, marks, [school] if school else _schools_shown(text)):
            line.unread_accents = line.unread_accents or "svara marks (U+0951, U+0952) that fit no known system"
    _note_what_follows(line.utterances, next_line, scheme)
    roman = [utterance for utterance in line.utterances if utterance.scheme not in INDIAN_SCRIPTS]
    if not "".join([utterance.sounds for utterance in roman]).isascii():
        for utterance in roman:
            utterance.accented = True
    if not line.utterances:
        line.unread_accents = None
    if line.unread_accents:
        for utterance in line.utterances:
            utterance.drop_accents()
    line.left = left and [Left(line.offset(start), line.offset(end - 1) + 1, reason) for start, end, reason in left]
    return line


def _marks_of(text: str, words: Sequence[WrittenWord]) -> list[int]:
    marks: list[int] = []
    for word in words:
        if marks and text[word.start] in MARK_OF:  # It was typed after a hyphen or a space, and not before.
            marks[-1] = marks[-1] or MARK_OF[text[word.start]]
        marks += word.spelling.marks if word.spelling else ()
    return marks


def _note_what_follows(utterances: Sequence[Utterance], next_line: str, scheme: str | None) -> None:
    """A line may end in sandhi with the next, as may the text before a tag. None is assumed across a lacuna."""
    for utterance, following in zip_longest(utterances, utterances[1:]):
        end = utterance.ends[-1]
        between = utterance.text[end : following.starts[0] if following else None]
        if lacuna := between and LACUNA.search(between):
            utterance.following = "" if lacuna.start() else None
        elif following:
            utterance.following = following.phrase.sounds[:2]
        elif next_line and not _ENDS_SENTENCE.search(between):
            utterance.following = _opening_sounds(next_line, scheme)


def _opening_sounds(text: str, scheme: str | None) -> str:
    words = written_words(text, as_devanagari(text), scheme)
    if not words or not words[0].spelling or LACUNA.search(text, 0, words[0].start):
        return ""
    return "a" if _opens_with_avagraha(text, words[0]) else usual(words[0].spelling.sounds[:2])


def _without_unread_signs(line: Line, scheme: str | None) -> str:
    source = line.source
    unread = _UNREAD_ACCENT + (f"|{_ITRANS_ACCENT}" if scheme == "itrans" else "")
    ignored = f"{WORD_BREAK.pattern}|{_SILENT}"
    if sign := re.search(f"{unread}|{_SAMAVEDA_NUMERALS}", source):
        line.unread_accents = f"the sign {sign[0]}" if sign[0].isascii() else f"the sign U+{ord(sign[0][0]):04X}"
        ignored += f"|{unread}|{_ALL_NUMERALS_IN_WORDS}"
    left_out = {i for match in re.finditer(ignored, source) for i in range(*match.span())}
    if not left_out:
        return source
    # A stroke stands in for a Vedic sign, so that its word is still known for Sanskrit. No accent is read from it.
    stand_ins = {match.start() for match in _VEDIC_SIGN_ON_A_LETTER.finditer(as_devanagari(source))} & left_out
    line.kept = [i for i in range(len(source) + 1) if i not in left_out or i in stand_ins]
    return "".join(STROKE_ABOVE if i in stand_ins else source[i] for i in line.kept[:-1])


def _schools_shown(text: str) -> Sequence[str]:
    letters = as_devanagari(text[:2000])
    return [school for school, signs in SCHOOL_SIGNS.items() if signs.search(letters)] or SCHOOLS


def _gap(text: str, this: WrittenWord, following: WrittenWord) -> str | None:
    if this.scheme != following.scheme or not this.spelling or not following.spelling:
        return None
    if this.spelling is OM_SPELLING or following.spelling is OM_SPELLING:
        return None
    if (between := text[this.end : following.start]) == " ":
        return SPACE
    if between.startswith("] ") and text.find("[", max(this.end - 300, 0), this.end) < 0:
        return None  # It ends the lemma in a critical apparatus.
    may_elide = plain(this.spelling.sounds[-1]) in "eoA" and following.spelling.sounds[0] not in ACCENT_OF
    may_elide = may_elide and not QUOTATION.match(text, this.end + len(between.rstrip(BRACKETS)) - 1)
    return gap_kind(between, may_elide)


def _stretches(text: str, words: Sequence[WrittenWord]) -> Iterator[tuple[list[WrittenWord], list[str]]]:
    """The words between one pause and the next, and the gap after each."""
    group, gaps = [], []
    for word, following in zip(words, [*words[1:], None], strict=False):
        gap = following and _gap(text, word, following)
        group.append(word)
        gaps.append(gap or SPACE)
        if not gap:
            yield group, gaps
            group, gaps = [], []


def _utterance(text: str, words: Sequence[WrittenWord], gaps: Sequence[str]) -> Utterance:
    spelled = [(word.start, word.spelling, gap) for word, gap in zip(words, gaps, strict=True) if word.spelling]
    if _opens_with_avagraha(text, words[0]):
        spelled.insert(0, (words[0].start - 1, _ELIDED_A, NO_GAP))
    return Utterance(
        text,
        words[0].scheme or "",
        sounds="".join([spelling.sounds for _, spelling, _ in spelled]),
        gaps="".join([gap.rjust(len(spelling.sounds), NO_GAP) for _, spelling, gap in spelled]),
        starts=[start + offset for start, spelling, _ in spelled for offset in spelling.starts],
        ends=[start + offset for start, spelling, _ in spelled for offset in spelling.ends],
    )


def _opens_with_avagraha(text: str, word: WrittenWord) -> bool:
    """One that opens an utterance stands for its `a`, unless it is the first of a pair of quotation marks."""
    before = text[max(word.start - 2, 0) : word.start]
    if not before or before[-1] not in AVAGRAHAS.replace("‘", "") or before[:-1].isalnum() or not word.spelling:
        return False
    return word.spelling.sounds[0] not in ACCENT_OF and not QUOTATION.match(text, word.start - 1)
