"""What a format is told: the user's options, and the little that it needs to know of the language."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from ..errors import ScriptioError
from .references import NO_REFERENCE, Reference
from .text import codec_named

INPUT_FORMATS = ("text", "tei", "markdown", "csv", "tsv", "json", "jsonl", "itx", "conllu")


class Fit(IntEnum):
    """How much a text looks like one to work on. A table's columns that fit best are the ones processed."""

    NONE = 0  # It is another language, a number or a name.
    WORD = 1  # It is a word or a label in the language.
    DONE = 2  # It is running text that seems to need no work, such as a modern translation.
    TEXT = 3


class Language(NamedTuple):
    name: str
    codes: frozenset[str]  # These are values of xml:lang.
    is_spaced: bool  # Spaced text comes in words and lines, and other text runs on across white space.
    fit: Callable[[str], Fit]
    hyphen: str | None = None  # This pattern matches the hyphen with which its printers break a word.


@dataclass(frozen=True)
class FileOptions:
    """How to read a file. The functions for files describe each."""

    input_format: str | None = None
    encoding: str | None = None
    columns: Sequence[str] = ()
    header: bool | None = None
    ignore: Sequence[str] = ()

    def __post_init__(self) -> None:
        if self.input_format not in (None, *INPUT_FORMATS):
            raise ScriptioError(f"unknown input format {self.input_format!r}: choose from {', '.join(INPUT_FORMATS)}")
        if self.encoding is not None:
            codec_named(self.encoding)
        for pattern in self.ignore:
            try:
                re.compile(pattern)
            except re.error as error:
                raise ScriptioError(f"the pattern to ignore, {pattern}, is no regular expression: {error}") from error


@dataclass
class Context:
    language: Language
    options: FileOptions
    tell: Callable[[str], None]
    left: Counter[str] = field(default_factory=Counter)  # These places have text in the language that is not to change.
    left_texts: list[tuple[str, str, Reference]] = field(default_factory=list)  # Each is such a place, with its text.

    def fit(self, text: str) -> Fit:
        for pattern in self.options.ignore:
            text = re.sub(pattern, "", text)
        return self.language.fit(text) if text.strip() else Fit.NONE

    def leave(self, place: str, text: str, reference: Reference = NO_REFERENCE) -> None:
        """Count text that the format keeps from the job, if the user might have expected it to be done."""
        if self.fit(text):
            self.left[place] += 1
            self.left_texts.append((place, text.strip(), reference))
