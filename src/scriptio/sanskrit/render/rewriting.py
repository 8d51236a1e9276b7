"""Writes each run of a document anew, and leaves the rest. Joining and transliterating both work so, with no model."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ...core.edits import Edit, apply_edits
from ...errors import LINE_TOO_LONG, LONGEST_TEXT, SchemeNeeded, ScriptioError, ScriptioWarning
from ..notation.orthography import Notation
from ..notation.schemes import INDIAN_SCRIPTS
from ..notation.svara import RIGVEDA
from ..options import SplitOptions
from ..text.broken_words import line_count, lines_of
from ..text.left import Left
from ..text.opening import Opening, read_opening
from ..text.reading import read_line
from ..text.runs import Line, Run
from .writing import notation_for, om_in

RunWriter = Callable[[Line, Run, Notation], str]


class Rewritten(NamedTuple):
    """One line, or several that share a broken word."""

    source: str
    text: str
    has_sanskrit: bool
    left: list[Left]
    warnings: list[str]


def with_runs(line: Line, texts: Iterable[str]) -> str:
    """The line with these texts in place of its runs, and all else as it was."""
    edits = []
    for run, text, following in zip(line.runs, texts, [*line.runs[1:], None], strict=False):
        touches_next = following is not None and following.starts[0] == run.ends[-1]  # as ॐ may
        edits.append(Edit(line.offset(run.starts[0]), line.offset(run.ends[-1] - 1) + 1, text + " " * touches_next))
    return apply_edits(line.source, edits)


def _rewritten(source: str, opening: Opening, options: SplitOptions, write: RunWriter) -> Rewritten:
    if len(source) > LONGEST_TEXT:
        raise ScriptioError(LINE_TOO_LONG)
    school = options.accents or opening.school
    line = read_line(source, options.scheme, school, options.find)
    if line.unread_accents:  # it stays as it is, so as not to lose them
        return Rewritten(source, source, True, line.left, [f"left as it is, since {line.unread_accents} can't be read"])
    notations = [notation_for(run, options.to, opening.notation, school) for run in line.runs]
    pairs = list(zip(line.runs, notations, strict=True))
    text = with_runs(line, [om_in(run, notation.scheme) or write(line, run, notation) for run, notation in pairs])
    notes = []
    for run in (run for run, notation in pairs if notation.scheme not in INDIAN_SCRIPTS):
        notes += run.slip_notes()
        if school not in (None, RIGVEDA):
            places = [own.start for own in run.open_accents if not own.is_remote]
            notes += [f"the marks leave an accent in {run.word_at(place)} open" for place in places]
    return Rewritten(source, text, bool(line.runs), line.left, notes)


def rewritten_lines(lines: Iterable[str], options: SplitOptions, write: RunWriter) -> Iterator[Rewritten]:
    """A result for each of a document's whole lines, which have no line ends. Raises `SchemeNeeded` at once."""
    opening, lines = read_opening(lines, options.scheme, options.find)
    if opening.scheme_problem:
        raise SchemeNeeded(opening.scheme_problem)
    return (_rewritten(line, opening, options, write) for line in lines)


def rewritten_text(text: str, options: SplitOptions, write: RunWriter) -> str:
    """For the functions of the package: what can't be done is a warning."""
    lines, ends = lines_of(text)
    try:
        results = list(rewritten_lines(lines, options, write))
    except SchemeNeeded as error:
        warnings.warn(str(error), ScriptioWarning, stacklevel=4)
        return text
    number = 1
    for result in results:
        for message in result.warnings:
            warnings.warn(f"line {number}: {message}", ScriptioWarning, stacklevel=4)
        number += line_count(result.source)
    return "".join([result.text + end for result, end in zip(results, ends, strict=True)])
