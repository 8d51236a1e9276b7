"""Writes each utterance of a document anew, with no model. Joining and transliterating both work so."""

import warnings
from collections.abc import Callable, Iterable, Iterator

from ...core.doc import Doc
from ...core.edits import Edit
from ...errors import LINE_TOO_LONG, LONGEST_TEXT, SchemeNeeded, ScriptioError, ScriptioWarning
from ..notation.orthography import Notation
from ..notation.schemes import INDIAN_SCRIPTS
from ..notation.svara import RIGVEDA
from ..options import SplitOptions
from ..text.broken_words import lines_of
from ..text.opening import Opening, read_opening
from ..text.reading import read_line
from ..text.utterances import Line, Utterance
from .split import numbered
from .writing import notation_for, om_in

UtteranceWriter = Callable[[Line, Utterance, Notation], str]


def utterance_edits(line: Line, texts: Iterable[str]) -> list[Edit]:
    """They put these texts in place of the line's utterances."""
    edits = []
    for utterance, text, following in zip(line.utterances, texts, [*line.utterances[1:], None], strict=False):
        touches_next = following is not None and following.starts[0] == utterance.ends[-1]  # ॐ may do so.
        edits.append(
            Edit(line.offset(utterance.starts[0]), line.offset(utterance.ends[-1] - 1) + 1, text + " " * touches_next)
        )
    return edits


def _rewritten(source: str, opening: Opening, options: SplitOptions, write: UtteranceWriter) -> Doc:
    if len(source) > LONGEST_TEXT:
        raise ScriptioError(LINE_TOO_LONG)
    school = options.accents or opening.school
    line = read_line(source, options.scheme, school, options.find)
    if line.unread_accents:  # The line stays as it is, so as not to lose them.
        return Doc(source, left=line.left, warnings=[f"left as it is, since {line.unread_accents} can't be read"])
    notations = [notation_for(utterance, options.to, opening.notation, school) for utterance in line.utterances]
    pairs = list(zip(line.utterances, notations, strict=True))
    edits = utterance_edits(
        line, [om_in(utterance, notation.scheme) or write(line, utterance, notation) for utterance, notation in pairs]
    )
    notes = []
    for utterance in (utterance for utterance, notation in pairs if notation.scheme not in INDIAN_SCRIPTS):
        notes += utterance.slip_notes()
        if school not in (None, RIGVEDA):
            places = [choice.start for choice in utterance.open_accents if not choice.is_remote]
            notes += [f"the marks leave an accent in {utterance.word_at(place)} open" for place in places]
    return Doc(source, edits, left=line.left, warnings=notes)


def rewritten_lines(lines: Iterable[str], options: SplitOptions, write: UtteranceWriter) -> Iterator[Doc]:
    """A result for each of a document's whole lines, which have no line ends. Raises `SchemeNeeded` at once."""
    opening, lines = read_opening(lines, options.scheme, options.find)
    if opening.scheme_problem:
        raise SchemeNeeded(opening.scheme_problem)
    return (_rewritten(line, opening, options, write) for line in lines)


def rewritten_text(text: str, options: SplitOptions, write: UtteranceWriter) -> str:
    """For the functions of the package: what can't be done is a warning."""
    lines, ends = lines_of(text, options.scheme)
    try:
        results = list(rewritten_lines(lines, options, write))
    except SchemeNeeded as error:
        warnings.warn(str(error), ScriptioWarning, stacklevel=4)
        return text
    for number, result in numbered(results):
        for message in result.warnings:
            warnings.warn(f"line {number}: {message}", ScriptioWarning, stacklevel=4)
    return "".join([result.text + end for result, end in zip(results, ends, strict=True)])
