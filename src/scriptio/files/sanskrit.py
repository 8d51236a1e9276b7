"""Files through `split` and `join`."""

from __future__ import annotations

import io
import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate, chain, count, islice, zip_longest
from typing import TYPE_CHECKING, ClassVar

from ..core.edits import Edit
from ..errors import ScriptioError
from ..formats.conllu_input import WORD_SEPARATOR, read_sentences
from ..formats.context import Fit, Language
from ..formats.cursor import Cursor
from ..formats.runs import Role, Run
from ..loading import load_splitter
from ..runtime.folders import checked_folder
from ..sanskrit.options import SplitOptions
from ..sanskrit.text.broken_words import PRINTERS_HYPHEN, WORD_BREAK, lines_of, whole_lines
from ..tasks import SANDHI
from ..writers.conllu import word_row
from ..writers.records import WRITERS, Writer, text_line
from .job import IN_PLACE, FileJob, Messages, Piece

if TYPE_CHECKING:
    from ..core.columns import Columns, Presentation
    from ..core.doc import Doc
    from ..formats.document import Document

_LINE = re.compile(r"(?!\Z)([^\r\n]*)(\r\n|[\r\n]|\Z)")
_PADAPATHA = "padapatha"
_LONGEST_LABEL = 12  # A single word of no more letters than this may be a label.
_WITH_RUNNING_LINES = ("text", "tei", "markdown", "itx")  # In the other formats, each cell or sentence stands alone.


def usual_top_k(output_format: str) -> int:
    return 1 if output_format in (IN_PLACE, _PADAPATHA) else SplitOptions.top_k


def _fit(scheme: str | None, text: str) -> Fit:
    from ..sanskrit.text.finding import is_sanskrit

    if not is_sanskrit(text, scheme):
        return Fit.NONE
    words = text.split()
    is_name = scheme is None and all(word.istitle() for word in words)
    if len(words) == 1 and len(words[0]) <= _LONGEST_LABEL:
        return Fit.NONE if is_name else Fit.WORD
    return Fit.WORD if is_name else Fit.TEXT


def sanskrit(scheme: str | None) -> Language:
    return Language("Sanskrit", frozenset({"sa", "san", "vsn", "cls"}), True, partial(_fit, scheme), PRINTERS_HYPHEN)


def _line_by_line(run: Run) -> list[Run]:
    ends = [line.end() for line in _LINE.finditer(run.text)][:-1]
    return run.divided(ends) if ends else [run]


def _with_words_whole(scheme: str | None, run: Run) -> list[Run]:
    """In a structured file a broken word stays on its two lines, so the break is read as markup."""
    if "\n" not in run.text and "\r" not in run.text:
        return [run]
    breaks, offset = [], 0
    for line, end in zip(*lines_of(run.text, scheme), strict=True):
        breaks += [(offset + found.start(), offset + found.end()) for found in WORD_BREAK.finditer(line)]
        offset += len(line + end)
    return _line_by_line(run.with_role(breaks, Role.MARKUP))


class _Lines:
    """A document's text a line at a time, and then the run under each line."""

    def __init__(self, document: Document, cursor: Cursor, scheme: str | None) -> None:
        self.cursor, self.lengths, self.scheme = cursor, deque[int](), scheme
        self.is_plain_text = document.format == "text"
        self.runs = cursor.runs(None if self.is_plain_text else partial(_with_words_whole, scheme))

    def __iter__(self) -> Iterator[str]:
        lines: Iterable[tuple[str, str]] = (line for run in self.runs for line in _LINE.findall(run.text))
        for text, end in whole_lines(lines, self.scheme) if self.is_plain_text else lines:
            self.lengths.append(len(text) + len(end))
            yield text

    def piece(self, doc: Doc) -> Piece:
        return Piece(self.cursor.take(self.lengths.popleft()), doc)


def _with_own_scheme(options: SplitOptions, document: Document, lines: _Lines) -> tuple[SplitOptions, Iterator[str]]:
    """An ITRANS file names its scheme, unless it is one in name only."""
    rest = iter(lines)
    if document.format != "itx" or options.scheme:
        return options, rest
    opening = list(islice(rest, 100))
    is_ascii = 2 * sum(line.isascii() for line in opening) > len(opening)
    return replace(options, scheme="itrans" if is_ascii else None), chain(opening, rest)


def _annotated_conllu(source: str, doc: Doc) -> str:
    """A CoNLL-U sentence, with the analyses that its own words were given."""
    from ..sanskrit.render.columns import analysis_misc

    (given,) = read_sentences(io.StringIO(source, newline=""))
    numbers = dict(zip(accumulate((len(word.form) + 1 for word in given.words), initial=0), count(), strict=False))
    rows = {numbers[word.start]: word_row(0, "", word, word.features or {}, analysis_misc(word)) for word in doc.words}
    return given.annotated(rows)


class _SanskritJob(FileJob):
    why_left = "as not Sanskrit"

    @property
    def language(self) -> Language:
        return sanskrit(self.options.scheme)

    def result_type(self) -> type[Doc]:
        from ..sanskrit.render.split import Split

        return Split

    def columns(self) -> Columns:
        from ..sanskrit.render.columns import columns

        return columns(self.options)

    def presentation(self, input_format: str) -> Presentation:
        from ..sanskrit.render.presentation import SanskritPresentation

        return SanskritPresentation(
            self.options.to or self.options.scheme or ("itrans" if input_format == "itx" else None)
        )


class SplitJob(_SanskritJob):
    writers: ClassVar[dict[str, Writer]] = {**WRITERS, _PADAPATHA: Writer(".padapatha.txt", text_line)}

    def __post_init__(self) -> None:
        if self.output_format == _PADAPATHA:
            self.options = replace(self.options, padapatha=True)
        super().__post_init__()
        if self.model != "auto":
            checked_folder(self.model, SANDHI)

    def pieces(self, document: Document, cursor: Cursor, messages: Messages) -> Iterator[Piece]:
        lines = _Lines(document, cursor, self.options.scheme)
        options, texts = _with_own_scheme(self.options, document, lines)
        if options.top_k > 1 and not self.writer and document.format not in ("text", "conllu"):
            messages.tell(f"{document.format} has room for one reading only; --format jsonl gives the others")
        if options.padapatha and document.format == "conllu":
            raise ScriptioError("a padapāṭha is made from running text, and not from CoNLL-U")
        splitter = load_splitter(self.model, options, self.device, self.reviewer, self.jobs)
        if document.format == "conllu":
            split = splitter.analyse_words(text.split(WORD_SEPARATOR) for text in texts)
        else:
            split = splitter.stream(texts, run_on=document.format in _WITH_RUNNING_LINES)
        if options.analyze is None and not split.model.has_tagger:
            messages.warn("this model can't analyse words, since it has no tagger; they are only split")
        unreported = split.chosen_model
        for doc in split.lines:
            if unreported and doc.has_words:
                accents = "accents" if split.opening.accented else "no accents"
                messages.tell(f"using the {unreported} model, since the opening lines have {accents}")
                unreported = None
            yield lines.piece(doc)

    def has_language(self, doc: Doc) -> bool:
        return doc.has_words

    def writer_for(self, document: Document) -> Writer | None:
        return None if document.format == "conllu" and self.output_format in (IN_PLACE, "conllu") else self.writer

    def in_place(self, run: Run, doc: Doc, document: Document) -> str:
        """In plain text, any other readings follow the best after tabs."""
        if document.format == "conllu":
            return run.before + _annotated_conllu(run.source, doc)
        best = super().in_place(run, doc, document)
        if self.options.top_k == 1 or self.options.keep_sandhi or document.format != "text":
            return best
        others = [run.edited([Edit(0, len(doc.source), reading.text)]) for reading in doc.layers["readings"][1:]]
        columns = (text[len(run.before) :].removesuffix("\n").split("\n") for text in (best, *others))
        return run.before + "".join("\t".join(row) + "\n" for row in zip_longest(*columns, fillvalue=""))


class JoinJob(_SanskritJob):
    """It needs no model, and writes only the input's own format."""

    writers: ClassVar[dict[str, Writer]] = {}

    def pieces(self, document: Document, cursor: Cursor, messages: Messages) -> Iterator[Piece]:
        from ..sanskrit.render.joining import joined_lines

        if document.format == "tei":
            raise ScriptioError("join doesn't take XML, since its tags may stand where words fuse")
        if document.format == "conllu":
            raise ScriptioError("join doesn't take CoNLL-U, which has a word on each line")
        lines = _Lines(document, cursor, self.options.scheme)
        options, texts = _with_own_scheme(self.options, document, lines)
        return map(lines.piece, joined_lines(texts, options))

    def has_language(self, doc: Doc) -> bool:
        return bool(doc.edits or doc.warnings)
