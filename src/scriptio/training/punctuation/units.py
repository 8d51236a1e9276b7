"""Training text as units: words or runs of letters, each with its other spellings and the marks after it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np

from ...corpora.japanese.genji_alignment import sounded_out, with_lemma_kanji, with_repeat_mark
from ...corpora.japanese.rows import UNSCORED
from ...japanese.dictionary.tagset import NO_CLASS, word_class
from ...japanese.text.letters import DEVOICE, HALF_VOICE, VOICE, has_handakuten, is_kana, spelled_plainly
from ...japanese.text.reading import CLOSE, COMMA, MARKS, OPEN, STOP, VOICED, Reading, read
from .scribes import as_scribes_write, is_epistolary

Row = Mapping[str, Any]
UNKNOWN = 256  # This flag says that a unit's marks are not known.
UNTAGGED = "?"  # A word with this part of speech is cut rightly, but its grammar is not known.
SOME_VERSE = 6  # This is for a poem whose verses are not told apart.
_RUN = re.compile("[ぁ-ゖ]+|[^ぁ-ゖ]+")
_STEM_AND_ENDING = re.compile("([^ぁ-ゖ]+)([ぁ-ゖ]*)")
# Meiji authors often put a comma where a sentence plainly ends.
_SENTENCE_ENDINGS = ("けり", "なり", "たり", "べし", "如し", "ごとし", "あらず", "からず", "かな", "むや", "せり")


class Unit(NamedTuple):
    text: str  # This and the other spellings are plain letters with their dakuten.
    kana: str
    kanji: str
    raw: str
    marks: int = 0
    quoted: bool = False
    verse: int = 0  # In a poem, it is from 1 to 5 or SOME_VERSE.
    lemma: str = ""
    pos: str = ""
    conjugation: str = ""
    form: str = ""
    lemma_reading: str = ""  # Only an annotated corpus gives this and the next.
    pronunciation: str = ""
    has_dakuten: bool = True  # If so, they are written wherever they belong.

    @property
    def word_class(self) -> int:
        if not self.pronunciation:
            return NO_CLASS
        return word_class(self.lemma, self.lemma_reading + self.pronunciation[: 1 if self.form else None])

    def spellings(self) -> set[str]:
        """All of them, as the tagger reads them: without dakuten."""
        return {spelling.translate(DEVOICE) for spelling in (self.text, self.kana, self.kanji, self.raw)}


def gold_marks(gold: str) -> tuple[Reading, np.ndarray]:
    """The reading of a punctuated text, and the marks in each of its gaps."""
    reading = read(gold)
    marks = reading.gaps & MARKS
    marks[marks & STOP > 0] &= ~COMMA
    unscored = [found.start() for found in re.finditer(UNSCORED, gold)]
    marks[np.searchsorted(reading.starts, unscored)] = UNKNOWN
    return reading, marks


def _quoted(marks: np.ndarray) -> list[bool]:
    """For each letter, whether it lies between brackets."""
    steps = ((marks & OPEN > 0).astype(int) - (marks & CLOSE > 0))[:-1].tolist()
    return [depth > 0 for depth in accumulate(steps, lambda depth, step: max(depth + step, 0))]


def join_passages(passages: Iterable[tuple[int, list[Unit]]]) -> list[Unit]:
    """One run of units from passages, each given with the marks before its first letter."""
    units: list[Unit] = []
    for first_marks, passage in passages:
        if units and first_marks & OPEN:
            units[-1] = units[-1]._replace(marks=units[-1].marks | OPEN)
        units += passage
    return units


def word_units(rows: Sequence[Row]) -> list[Unit]:
    """The words of a corpus with morphology, with the kana spelling that it and its transcription use for each."""
    rows = [{"raw_spelling": [None] * len(row["pos"]), "verse": [0] * len(row["pos"]), **row} for row in rows]
    attested: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in rows:
        for lemma, sound, surface, raw in zip(
            row["lemma"], row["pronunciation"], row["surface"], row["raw_spelling"], strict=True
        ):
            for spelling, weight in ((surface, 5), (raw, 1)):
                if spelling and len(spelling) >= len(sound) - 1 and not re.search("[^ぁ-ゖ]", spelling):
                    attested[lemma, sound][spelling] += weight
    known: dict[tuple[str, ...], tuple[str, str, str]] = {}

    def spellings(surface: str, lemma: str, lemma_reading: str, sound: str, pos: str) -> tuple[str, str, str]:
        text = kana = spelled_plainly(surface)
        if not all(map(is_kana, text)):
            usual = attested[lemma, sound].most_common(1)
            return text, spelled_plainly(usual[0][0]) if usual else sounded_out(text, sound), text
        kanji = None if pos.startswith("助") else with_lemma_kanji(kana, spelled_plainly(lemma), lemma_reading)
        return text, kana, kanji or with_repeat_mark(text)

    def section(row: Row) -> tuple[int, list[Unit]]:
        reading, marks = gold_marks(row["gold"])
        if len(reading) != len(row["input"]):
            return 0, []
        quoted, units, end = _quoted(marks), [], 0
        words = zip(row["surface"], row["lemma"], row["lemma_reading"], row["pronunciation"], row["pos"], strict=True)
        for index, word in enumerate(words):
            text, kana, kanji = known.get(word) or known.setdefault(word, spellings(*word))
            end += len(text)
            grammar = word[1], word[4], row["conjugation"][index], row["form"][index], word[2], word[3]
            raw = row["raw_spelling"][index] or kana
            units.append(Unit(text, kana, kanji, raw, int(marks[end]), quoted[end - 1], row["verse"][index], *grammar))
        return int(marks[0]), units

    return join_passages(map(section, rows))


class Readings:
    """How a run of kanji is usually read, given the kana that follows it."""

    def __init__(self, words: Iterable[Unit] = (), rows_with_ruby: Iterable[Row] = ()) -> None:
        counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        spelled = Counter((written, word.kana) for word in words for written in {word.text, word.kanji})
        for (written, kana), count in spelled.items():
            parts = _STEM_AND_ENDING.fullmatch(written)
            if parts and kana.endswith(parts[2]) and len(kana) > len(parts[2]):
                counts[parts[1], parts[2][:1]][kana[: len(kana) - len(parts[2])]] += count
        for row in rows_with_ruby:
            for ruby in row["ruby"]:
                base = spelled_plainly(row["input"][ruby["start"] : ruby["end"]])
                following = row["input"][ruby["end"] : ruby["end"] + 1]
                alone = not is_kana(following) or following in "のをにはもとがで"
                counts[base, "" if alone else following][spelled_plainly(ruby["reading"])] += 1
        self.usual = {key: readings.most_common(1)[0][0] for key, readings in counts.items()}

    def in_kana(self, run: str, following: str) -> str:
        return self.usual.get((run, following)) or self.usual.get((run, "")) or run


def with_voicing(text: str, reading: Reading) -> str:
    letters = list(reading.letters)
    for index in np.flatnonzero(reading.flags & VOICED).tolist():
        is_half = has_handakuten(text[reading.starts[index] : reading.ends[index]])
        letters[index] = letters[index].translate(HALF_VOICE if is_half else VOICE)
    return "".join(letters)


def text_units(
    row: Row, readings: Readings, tidy: bool = False, words: Sequence[Unit] | None = None
) -> tuple[int, list[Unit]]:
    """For text without morphology: its machine-made `words` with their marks, or else runs of kana or of kanji.

    `tidy` brings the marks nearer to the Genji's habits.
    """
    reading, marks = gold_marks(row["gold"])
    text = with_voicing(row["gold"], reading)
    if tidy:
        marks[marks & CLOSE > 0] &= ~STOP
        for gap in np.flatnonzero(marks == COMMA):
            marks[gap] = UNKNOWN if text.endswith(_SENTENCE_ENDINGS, 0, gap) else COMMA
    starts = read(row["input"]).starts if row.get("ruby") or row.get("poems") else reading.starts
    poems = np.searchsorted(starts, row.get("poems") or np.zeros((0, 2))).tolist()
    quoted, units = _quoted(marks), []
    if words:
        for word, end in zip(words, accumulate(len(word.text) for word in words), strict=True):
            verse = SOME_VERSE * any(first < end <= last for first, last in poems)
            units.append(word._replace(marks=int(marks[end]), quoted=quoted[end - 1], verse=verse))
        return int(marks[0]), units
    ruby = {
        tuple(np.searchsorted(starts, [note["start"], note["end"]]).tolist()): spelled_plainly(note["reading"])
        for note in row.get("ruby") or ()
    }
    edges = {run.start() for run in _RUN.finditer(text)} | {len(text), *np.flatnonzero(marks).tolist()}
    edges |= {edge for span in [*ruby, *poems] for edge in span}
    is_letter = is_epistolary(text)
    for start, end in pairwise(sorted(edges)):
        run = text[start:end]
        kana = ruby.get((start, end)) or readings.in_kana(run, text[end : end + 1])
        kana = kana if all(map(is_kana, kana.translate(DEVOICE))) else run
        verse = SOME_VERSE * any(first <= start < last for first, last in poems)
        raw = as_scribes_write(run) if is_letter else kana
        units.append(Unit(run, kana, run, raw, int(marks[end]), quoted[start], verse))
    return int(marks[0]), units
