"""Reads a line in any notation into canonical sounds, with offsets back into the line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ..notation.devanagari import OM, SCHOOL_SIGNS, WORD, read_word
from ..notation.roman import LATIN, MARKS, units
from ..notation.schemes import ASCII_SCHEMES, DEVANAGARI
from ..notation.sounds import (
    ACCENT_OF,
    AVAGRAHA,
    CONSONANTS,
    HYPHEN,
    NO_GAP,
    SPACE,
    SVARITA_VOWELS,
    Phrase,
    plain,
    usual,
    with_accent,
)
from ..notation.svara import SCHOOLS, Origin, Syllable, read_accents
from .broken_words import WORD_BREAK
from .foreign import NOTE_MARKS, is_prose, is_quotation, without_foreign_words, without_references

AVAGRAHAS, HYPHENS = "'’ʼ‘ऽ", "-‐‑"
_BRACKETS = "()[]<>{}⟨⟩"
_SILENT = "\u200b-\u200d\u2060\u00ad\ufeff"
# Sāmaveda numerals and letters, other schools' signs, private-use characters, and svara strokes on roman letters.
_UNREAD_ACCENT = (
    "[\ua8e0-\ua8f1\u1cd0-\u1cd4\u1cd7-\u1cd9\u1cdc-\u1ce0\u1ced\u1cf4\u1cf7-\u1cf9\u0953\u0954]"
    f"|(?<=[{LATIN}{MARKS}\u0900-\u0963])[\ue000-\uf8ff\U000f0000-\U0010fffd]+"
    f"|[\u030d\u030e\u032d]|(?<=[aiueoāīūṛAIUEO\u0304\u0323\u0325])[\u0331\u0320\u0332]|(?<=[{LATIN}{MARKS}])[\u0951\u0952]"
)
_SAMAVEDA_NUMERALS = re.compile("(?<=[\u0902-\u094d])(?:[१३]?२[१३]?|[१३]{2})[रकउ]?(?=[\u0905-\u0939])")
_ALL_NUMERALS_IN_WORDS = "(?<=[\u0901-\u094d])[१२३]+"
_WORD = re.compile(f"[{LATIN}{MARKS}]+")
_QUOTATION = re.compile(r"(?<!\w)['‘][^'‘’]{1,300}(?<! )['’](?!\w)")  # so its first sign is no avagraha
_LIGHT_GAP = re.compile(
    rf"[3३]?(?:[^\S\t\n\r]|[{AVAGRAHAS}{re.escape(_BRACKETS)}{NOTE_MARKS},;\"“”*°+]"
    rf"|(?<=[(\[])[?!](?=[)\]])|[{HYPHENS}](?![{HYPHENS}]))*"
)


Letter = tuple[int, int, str]  # start, end, sound


class OpenAccents(NamedTuple):
    """Other accents that the sounds from `start` up to `end` may have, for all that their svara marks say."""

    start: int
    end: int
    others: list[str]  # those sounds, accented in each other way


@dataclass
class Run:
    """A stretch of Sanskrit with no daṇḍa, number or foreign word in it."""

    text: str  # the line that the offsets point into
    scheme: str
    sounds: str
    gaps: str
    starts: list[int]
    ends: list[int]
    accented: bool = False
    syllables: Sequence[Syllable] = ()  # with their svara marks, if the run has any
    open_accents: Sequence[OpenAccents] = ()
    slips: Sequence[int] = ()  # the vowels whose svara marks fit no accents

    @property
    def phrase(self) -> Phrase:
        return Phrase(usual(self.sounds), self.gaps, self.accented)

    @property
    def is_om(self) -> bool:
        return self.text[self.starts[0]] == OM

    def gap_text(self, position: int) -> str:
        return self.text[self.ends[position] : self.starts[position + 1]]

    def drop_accents(self) -> None:
        self.sounds, self.accented = plain(self.sounds), False
        self.open_accents = self.slips = ()


@dataclass
class Line:
    source: str
    runs: list[Run] = field(default_factory=list)
    unread_accents: str | None = None  # what stopped the accents from being read
    kept: list[int] | None = None  # where each character of the runs' text is in the source, if any were left out

    def offset(self, position: int) -> int:
        return position if self.kept is None else self.kept[position]


def read_line(source: str, scheme: str | None = None, school: str | None = None) -> Line:
    """Find the Sanskrit in a line. IAST, ISO 15919 and Devanagari need no scheme.

    `school` is the accent system of its svara marks. By default it is the one that they fit best.
    """
    line, text = Line(source), source
    ignored = f"{WORD_BREAK.pattern}|" * ("\n" in source or "\r" in source) + f"[{_SILENT}]"
    if not source.isascii() and (sign := re.search(_UNREAD_ACCENT, source) or _SAMAVEDA_NUMERALS.search(source)):
        line.unread_accents = f"the sign U+{ord(sign[0][0]):04X}"
        ignored += f"|{_UNREAD_ACCENT}|{_ALL_NUMERALS_IN_WORDS}"
    if left_out := {i for match in re.finditer(ignored, source) for i in range(*match.span())}:
        line.kept = [i for i in range(len(source) + 1) if i not in left_out]
        text = "".join(source[i] for i in line.kept[:-1])

    is_ascii_scheme = scheme in ASCII_SCHEMES
    masked = without_references(text, is_ascii_scheme)
    if scheme != DEVANAGARI and _WORD.search(masked):
        roman = scheme if scheme and is_ascii_scheme else "iast"
        line.runs += _roman_runs(text, without_foreign_words(masked, is_ascii_scheme), roman)
    if re.search("[\u0904-\u0950]", text):
        runs, marks_were_read = _devanagari_runs(text, school)
        # Beside Devanagari, roman letters without a diacritic are a label.
        line.runs = [run for run in line.runs if not text[run.starts[0] : run.ends[-1]].isascii()] + runs
        line.runs.sort(key=lambda run: run.starts[0])
        if not marks_were_read:
            line.unread_accents = line.unread_accents or "svara marks (U+0951, U+0952) that fit no known system"
    if line.runs and is_prose(masked, is_ascii_scheme):
        line.runs = [run for run in line.runs if is_quotation(text[run.starts[0] : run.ends[-1]])]
    if line.unread_accents:
        for run in line.runs:
            run.drop_accents()
    return line


@lru_cache(maxsize=1024)
def _gap_kind(text: str, may_elide: bool) -> str | None:
    """None where the text ends a run."""
    if not _LIGHT_GAP.fullmatch(text):
        return None
    bare = text.strip(_BRACKETS + " ")  # an editor who supplies an avagraha sets it in brackets
    if may_elide and bare and bare[-1] in AVAGRAHAS and (text[-1] != " " or not bare.strip(AVAGRAHAS + " ")):
        return AVAGRAHA
    if any(char.isspace() or char in ",;+" for char in text):
        return SPACE
    return HYPHEN if any(char in HYPHENS for char in text) else NO_GAP


def _runs(text: str, scheme: str, letters: list[Letter]) -> list[Run]:
    if not letters:
        return []
    starts, ends, sounds = map(list, zip(*letters, strict=True))
    gaps: list[str | None] = [NO_GAP] * (len(letters) - 1) + [None]
    for i in [i for i, (end, start) in enumerate(zip(ends, starts[1:], strict=False)) if start > end]:
        between = text[ends[i] : starts[i + 1]]
        between = between.replace(".a", "'") if scheme in ("itrans", "velthuis") else between
        may_elide = between != " " and plain(sounds[i]) in "eoA"
        may_elide = may_elide and not _QUOTATION.match(text, ends[i] + len(between.rstrip(_BRACKETS)) - 1)
        gaps[i] = _gap_kind(between, may_elide)
    runs, first = [], 0
    for last in [i + 1 for i, gap in enumerate(gaps) if gap is None]:
        own_gaps = "".join(gap or SPACE for gap in gaps[first:last])
        run = Run(text, scheme, "".join(sounds[first:last]), own_gaps, starts[first:last], ends[first:last])
        if not ACCENT_OF.keys().isdisjoint(run.sounds):
            runs.append(_with_opening_avagraha(run))
        first = last
    return runs


def _with_opening_avagraha(run: Run) -> Run:
    """An avagraha that opens a run stands for its `a`, unless it is the first of a pair of quotation marks."""
    start = run.starts[0]
    before = run.text[max(start - 2, 0) : start]
    if not before or before[-1] not in AVAGRAHAS.replace("‘", "") or before[:-1].isalnum():
        return run
    if run.sounds[0] in ACCENT_OF or _QUOTATION.match(run.text, start - 1):
        return run
    return Run(run.text, run.scheme, "a" + run.sounds, NO_GAP + run.gaps, [start - 1, *run.starts], [start, *run.ends])


def _roman_runs(text: str, masked: str, scheme: str) -> list[Run]:
    if scheme in ("itrans", "velthuis"):
        masked = re.sub(r"(?<=[eoAa ])\.a", "''", masked)
    if scheme in ASCII_SCHEMES and scheme != "slp1" and not re.search("/[A-Za-z]", masked):
        masked = masked.replace("/", "|")  # with none inside a word, the slashes are daṇḍas and not accents
    found = units(masked, scheme)
    bounds = list(accumulate((len(unit) for unit, _ in found), initial=0))
    letters = [
        (start, end, sounds) for start, end, (_, sounds) in zip(bounds, bounds[1:], found, strict=False) if sounds
    ]
    if strangers := [bounds[i] for i, (unit, sounds) in enumerate(found) if not sounds and _WORD.match(unit)]:
        is_stranger = set(strangers).__contains__
        masked = _WORD.sub(
            lambda word: "\0" * len(word[0]) if any(map(is_stranger, range(*word.span()))) else word[0], masked
        )
        return _roman_runs(text, masked, scheme)
    if any(len(sounds) > 1 for _, _, sounds in letters):
        letters = [(start, end, sound) for start, end, sounds in letters for sound in sounds]
    if "1" in text or "3" in text:  # some editions write the kampa after a svarita in roman too
        letters = [
            (s, e + (sound in SVARITA_VOWELS and text[e : e + 1] in ("1", "3")), sound) for s, e, sound in letters
        ]
    runs = _runs(text, scheme, letters)
    accented = any(not run.sounds.isascii() for run in runs)
    for run in runs:
        run.accented = accented
    return runs


def _devanagari_runs(text: str, school: str | None) -> tuple[list[Run], bool]:
    letters: list[Letter] = []
    marks: list[int] = []
    for word in WORD.finditer(text):
        if read := read_word(word[0]):
            shift = word.start().__add__
            letters += zip(map(shift, read.starts), map(shift, read.ends), read.sounds, strict=True)
            marks += read.marks
    runs, all_read, used = _runs(text, DEVANAGARI, letters), True, 0
    schools = [school] if school else [name for name, signs in SCHOOL_SIGNS.items() if signs.search(text)] or SCHOOLS
    for run in runs:
        vowels = [i for i, sound in enumerate(run.sounds) if sound in ACCENT_OF]
        implied = run.text[run.starts[0]] in AVAGRAHAS  # that `a` has no mark of its own
        own_marks, vowels = marks[used : used + len(vowels) - implied], vowels[implied:]
        used += len(vowels)
        if any(own_marks):
            all_read &= _read_accents(run, vowels, own_marks, schools)
    oms = [
        Run(text, DEVANAGARI, "oM", NO_GAP + SPACE, [om.start()] * 2, [om.end()] * 2) for om in re.finditer(OM, text)
    ]
    return runs + oms, all_read


def _accented(sounds: str, vowels: Sequence[int], accents: Sequence[int]) -> str:
    changed = list(sounds)
    for position, accent in zip(vowels, accents, strict=True):
        changed[position] = with_accent(changed[position], accent)
    return "".join(changed)


def _read_accents(run: Run, vowels: list[int], marks: list[int], schools: Sequence[str]) -> bool:
    run.syllables = [
        Syllable(mark, _origin(run, vowel), before < 0 or SPACE in run.gaps[before:vowel])
        for mark, vowel, before in zip(marks, vowels, [-1, *vowels], strict=False)
    ]
    read = read_accents(run.syllables, schools)
    if read is None:
        return False
    run.sounds, run.accented = _accented(run.sounds, vowels, read.accents), True
    run.slips, run.open_accents = [vowels[number] for number in read.slips], []
    for doubt in read.doubts:
        own = vowels[doubt.start : doubt.start + len(doubt.others[0])]
        start, end = own[0], own[-1] + 1
        others = [_accented(run.sounds[start:end], [i - start for i in own], other) for other in doubt.others]
        run.open_accents.append(OpenAccents(start, end, others))
    return True


def _origin(run: Run, vowel: int) -> Origin:
    sounds = run.sounds
    if run.gaps[vowel] == AVAGRAHA:
        return Origin.ELISION
    if vowel < 2 or sounds[vowel - 1] not in "yv" or sounds[vowel - 2] not in CONSONANTS:
        return Origin.LONG_VOWEL if sounds[vowel] in "IUeo" else Origin.NONE
    opens_word = vowel >= 3 and (run.gaps[vowel - 3] == SPACE or sounds[vowel - 3] in "nrd")
    is_particle = sounds[vowel - 2 : vowel] in ("vy", "ny", "hy", "nv") or sounds.startswith(
        ("svar", "svaH"), vowel - 2
    )
    return Origin.PARTICLE if opens_word and is_particle else Origin.GLIDE
