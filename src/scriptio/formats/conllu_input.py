"""Reads CoNLL-U, and fills in its words' lemmas and grammar while all else stays as it is."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from ..errors import ScriptioError
from .conllu import Row, misc_column, row_line
from .context import Context
from .references import Reference
from .runs import Role, Run, Segment, closed

WORD_SEPARATOR = "\t"  # A word may have a space in it, so a run's text parts them with tabs.
_COLUMNS = 10
# What the tagger decides, if only by leaving it out. Any other feature, such as Typo, stays unless it gives one.
_PREDICTED = re.compile("(?:Case|Compound|Formation|Gender|Mood|Number|Person|Tense|VerbForm)=|Voice=Pass")
_NUMBER = re.compile(r"\d+(?:[-.]\d+)?")


class GivenWord(NamedTuple):
    """A column that has `_` is empty here."""

    place: int  # This is an index into its sentence's lines.
    form: str  # It has no sandhi if MISC gives `Unsandhied`.
    lemma: str
    upos: str
    features: str


@dataclass(frozen=True)
class Sentence:
    line: int  # The sentence starts on this line of the file.
    lines: Sequence[str]
    words: Sequence[GivenWord]

    @property
    def text(self) -> str | None:
        return self.comment("text")

    def comment(self, name: str) -> str | None:
        found = (re.match(rf"#\s*{name}\s*=(.*)", line) for line in self.lines)
        return next((match[1].strip() for match in found if match), None)

    def annotated(self, rows: Mapping[int, Row]) -> str:
        """The sentence, with the lemma, part of speech, features and MISC values of these rows, by word."""
        lines = list(self.lines)
        for number, row in rows.items():
            word = self.words[number]
            text = lines[word.place].rstrip("\r\n")
            columns = text.split("\t")
            if row.lemma or row.upos:
                unpredicted = (pair.partition("=") for pair in word.features.split("|") if not _PREDICTED.match(pair))
                features = {name: value for name, _, value in unpredicted if value} | dict(row.features)
                new = row_line(row._replace(features=features)).split("\t")
                columns[2], columns[3], columns[5] = new[2], new[3], new[5]
            kept = [value for value in columns[9].split("|") if value.partition("=")[0] not in ("", "_", *row.misc)]
            columns[9] = "|".join(filter(None, [*kept, misc_column(row.misc)])) or "_"
            lines[word.place] = "\t".join(columns) + lines[word.place][len(text) :]
        return "".join(lines)


def looks_like_conllu(lines: Iterable[str]) -> bool:
    first = next((line for line in lines if line.strip() and not line.startswith("#")), "")
    return bool(re.match(r"1(?:-\d+)?\t", first)) and first.count("\t") == _COLUMNS - 1


def _words(lines: Sequence[str], first_line: int) -> Iterator[GivenWord]:
    for place, line in enumerate(lines):
        if line.strip() and not line.startswith("#"):
            columns = line.rstrip("\r\n").split("\t")
            if len(columns) != _COLUMNS or not _NUMBER.fullmatch(columns[0]):
                raise ScriptioError(f"line {first_line + place}: expected CoNLL-U's number and nine more columns")
            if columns[0].isdecimal():
                unsandhied = re.search(r"(?:^|\|)Unsandhied=(?!_(?:\||$))([^|]+)", columns[9])
                lemma, upos, _, features = ("" if column == "_" else column for column in columns[2:6])
                yield GivenWord(place, unsandhied[1] if unsandhied else columns[1], lemma, upos, features)


def read_sentences(lines: Iterable[str], first_line: int = 1) -> Iterator[Sentence]:
    """`lines` have their line ends. Comments and empty lines between sentences come as sentences without words."""
    for _, group in groupby(lines, lambda line: bool(line.strip())):
        block = list(group)
        yield Sentence(first_line, block, list(_words(block, first_line)))
        first_line += len(block)


def read_conllu(lines: Iterator[str], context: Context) -> Iterator[Run]:
    """A run for each sentence, whose text is a line of its words."""
    if not context.language.is_spaced:
        raise ScriptioError(f"it is CoNLL-U, which is not read for {context.language.name}")
    for sentence in read_sentences(lines):
        source, text = "".join(sentence.lines), WORD_SEPARATOR.join(word.form for word in sentence.words)
        reference = Reference(sentence.comment("ref") or sentence.comment("sent_id") or "")
        segment = Segment(source, text + "\n", Role.FIXED, reference=reference)
        yield Run([segment], sentence.line) if text else closed(source, sentence.line)
