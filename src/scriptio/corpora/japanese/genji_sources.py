"""The two Genjis: an edition with morphology, and a raw transcription."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from xml.etree import ElementTree

from ...errors import ScriptioError
from ..sources import Source

EDITION = Source("togiso/OpenCHJ-Genji", "4a85a539934bad6b938322ad9bbb169daa7625c6")
TRANSCRIPTION = Source(
    "kouigenjimonogatari/kouigenjimonogatari.github.io",
    "6328fa3b60bd2202310071b95ac45b7f4e10b0d2",
    files=[f"xml/master/{chapter:02}.xml" for chapter in range(1, 55)],
)
CREDIT = """
The edition is Shibuya Eiichi's text (© Shibuya Eiichi, re-edited by Miyawaki Fumitsune), with the morphology
of OpenCHJ by Ogiso Toshinobu (CC BY 4.0). The transcription is Ikeda Kikan's Kōi Genji monogatari, transcribed and
encoded by the Digital Genji project (CC0 in its TEI headers, CC BY 4.0 for the repository).
"""
SPLITS = "Chapters 5, 15, 25, 35 and 45 are the test split, and 8, 18, 28, 38 and 48 the validation split."
_TEI = "{http://www.tei-c.org/ns/1.0}"
_MARKS = {"、": "、", "，": "、", "。": "。", "．": "。", "「": "「", "」": "」", "『": "『", "』": "』"}


@dataclass
class Word:
    section: str
    surface: str
    lemma: str
    lemma_reading: str
    pos: str
    conjugation: str
    form: str
    pronunciation: str
    marks_before: str = ""  # These are opening brackets.
    marks_after: str = ""


@dataclass(frozen=True)
class Transcription:
    text: str  # It has no line breaks.
    line_ends: list[int]
    poems: list[list[int]]  # Each poem has the starts of its five verses, and its end.


def read_edition(folder: Path) -> Iterator[tuple[int, list[Word]]]:
    """Each chapter's number and words."""
    paths = sorted(path for path in folder.glob("*.txt") if re.match(r"\d\d\.\d\d", path.name))
    for chapter, sections in groupby(paths, lambda path: int(path.name[:2])):
        yield chapter, [word for path in sections for word in _read_section(path)]


def _read_section(path: Path) -> list[Word]:
    words: list[Word] = []
    opening = ""
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), start=1):
        fields = line.split("\t")
        if len(fields) != 13:
            raise ScriptioError(f"{path}, line {number}: expected 13 columns, found {len(fields)}")
        mark = _MARKS.get(fields[5])
        if mark is None:
            surface, lemma, reading, pos, conjugation, form, pronunciation = fields[5:12]
            words.append(Word(path.stem, surface, lemma, reading, pos, conjugation, form, pronunciation, opening))
            opening = ""
        elif mark in "「『" or opening or not words:
            opening += mark
        else:
            words[-1].marks_after += mark
    return words


def read_transcription(folder: Path, chapter: int) -> Transcription:
    path = folder / "xml" / "master" / f"{chapter:02}.xml"
    try:
        lines = ElementTree.parse(path).iterfind(f".//{_TEI}body//{_TEI}seg")
    except (OSError, ElementTree.ParseError) as error:
        raise ScriptioError(f"could not read {path}: {error}") from error
    text, line_ends, poems = "", [], []
    for line in lines:
        text += "".join((line.text or "").split())
        for poem in line:
            edges = [len(text)]
            for verse in poem:
                text += "".join("".join(verse.itertext()).split())
                edges.append(len(text))
            poems.append(edges)
            text += "".join((poem.tail or "").split())
        line_ends.append(len(text))
    return Transcription(text, line_ends, poems)
