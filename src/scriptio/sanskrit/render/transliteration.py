"""Whole texts from one notation into another."""

import warnings
from collections.abc import Callable

from ...errors import ScriptioWarning
from ..notation.devanagari import OM
from ..notation.schemes import DEVANAGARI, scheme_named
from ..text.broken_words import LINE_BREAK
from ..text.reading import Line, Run, read_line
from .writing import Notation, spell_run


def _replace_runs(line: Line, texts: list[str]) -> str:
    """The line with these texts in place of its runs, and all else as it was."""
    bounds = [0, *(line.offset(edge) for run in line.runs for edge in (run.starts[0], run.ends[-1])), len(line.source)]
    between = [line.source[start:end] for start, end in zip(bounds[::2], bounds[1::2], strict=True)]
    # ॐ is a word even where no space sets it off.
    between[1:-1] = [text or " " for text in between[1:-1]]
    return "".join(map(str.__add__, between, [*texts, ""]))


def notation_for(run: Run, target: str | None, usual: Notation | None = None) -> Notation:
    if target or run.scheme != "iast":
        return Notation.named(target or run.scheme)
    return Notation.of(run.text[run.starts[0] : run.ends[-1]], usual)


def rewrite_line(line: Line, target: str | None, write: Callable[[Run, Notation], str]) -> str:
    """The line with each run written anew. If its accents can't be read it stays as it is, so as not to lose them."""
    if line.unread_accents:
        return line.source
    notations = [notation_for(run, target) for run in line.runs]
    texts = [
        OM if run.is_om and notation.scheme == DEVANAGARI else write(run, notation)
        for run, notation in zip(line.runs, notations, strict=True)
    ]
    return _replace_runs(line, texts)


def left_unread(number: int, line: Line) -> str:
    return f"line {number}: left as it is, since {line.unread_accents} can't be read"


def rewrite_runs(text: str, source: str | None, target: str | None, write: Callable[[Run, Notation], str]) -> str:
    source, target = source and scheme_named(source), target and scheme_named(target)
    parts = LINE_BREAK.split(text)
    for i, line in enumerate(read_line(part, source) for part in parts[::2]):
        if line.unread_accents:
            warnings.warn(left_unread(i + 1, line), ScriptioWarning, stacklevel=4)
        parts[2 * i] = rewrite_line(line, target, write)
    return "".join(parts)


def transliterate(text: str, target: str, source: str | None = None) -> str:
    """The text's Sanskrit in another scheme, accents included."""
    return rewrite_runs(text, source, target, spell_run)
