"""Files through `split` and `join`."""

from __future__ import annotations

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain, islice, zip_longest
from typing import TYPE_CHECKING, TypeVar

from ..core.edits import Change, Edit
from ..errors import ScriptioError
from ..formats.conllu_input import WORD_SEPARATOR
from ..formats.context import FileOptions, Fit, Language
from ..formats.cursor import Cursor
from ..formats.runs import Role, Run
from ..loading import load_splitter
from ..runtime.folders import ModelName, checked_folder
from ..sanskrit.options import SplitOptions
from ..sanskrit.text.broken_words import PRINTERS_HYPHEN, WORD_BREAK, lines_of, whole_lines
from ..sanskrit.text.left import left_message
from ..tasks import SANDHI
from .job import IN_PLACE, FileJob, Messages, Output, Piece, Place

if TYPE_CHECKING:
    from ..formats.document import Document
    from ..sanskrit.render.rewriting import Rewritten
    from ..sanskrit.render.split import Split

_Result = TypeVar("_Result", "Split", "Rewritten")
_LINE = re.compile(r"(?!\Z)([^\r\n]*)(\r\n|[\r\n]|\Z)")
_LONGEST_LABEL = 12  # letters


def _json_line(result: Split, place: Place) -> str:
    return place.json_line(result.to_dict())


def _conllu(result: Split, place: Place) -> str:
    from ..sanskrit.render.conllu import to_conllu

    return to_conllu(result, place.id)


def _table(result: Split, place: Place) -> str:
    from ..sanskrit.render.table import to_table

    return to_table(result, place.id)


_WITH_GRAMMAR = ("table", "conllu")
OUTPUTS: Mapping[str, Output[Split]] = {
    "table": Output(".table.txt", _table),
    "jsonl": Output(".jsonl", _json_line),
    "conllu": Output(".conllu", _conllu),
}


def usual_top_k(output_format: str) -> int:
    return 1 if output_format == IN_PLACE else SplitOptions.top_k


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


def _with_words_whole(run: Run) -> list[Run]:
    """In a structured file a word that a hyphen breaks stays on its two lines, so the break is read as markup."""
    if "\n" not in run.text and "\r" not in run.text:
        return [run]
    breaks, offset = [], 0
    for line, end in zip(*lines_of(run.text), strict=True):
        breaks += [(offset + found.start(), offset + found.end()) for found in WORD_BREAK.finditer(line)]
        offset += len(line + end)
    return _line_by_line(run.with_role(breaks, Role.MARKUP))


class _Lines:
    """A document's text a line at a time, and then the run under each line."""

    def __init__(self, document: Document, cursor: Cursor, joins_broken_words: bool) -> None:
        self.cursor, self.lengths = cursor, deque[int]()
        self.joins = joins_broken_words and document.format == "text"
        prepare = _with_words_whole if joins_broken_words else _line_by_line
        self.runs = cursor.runs(None if document.format == "text" else prepare)

    def __iter__(self) -> Iterator[str]:
        lines: Iterable[tuple[str, str]] = (line for run in self.runs for line in _LINE.findall(run.text))
        for text, end in whole_lines(lines) if self.joins else lines:
            self.lengths.append(len(text) + len(end))
            yield text

    def take(self) -> Run:
        return self.cursor.take(self.lengths.popleft())


def _with_own_scheme(options: SplitOptions, document: Document, lines: _Lines) -> tuple[SplitOptions, Iterator[str]]:
    """An ITRANS file names its scheme, unless it is one in name only."""
    rest = iter(lines)
    if document.format != "itx" or options.scheme:
        return options, rest
    opening = list(islice(rest, 100))
    is_ascii = 2 * sum(line.isascii() for line in opening) > len(opening)
    return replace(options, scheme="itrans" if is_ascii else None), chain(opening, rest)


def _counting_what_is_left(results: Iterable[_Result], document: Document) -> Iterator[_Result]:
    left = Counter[str]()
    for result in results:
        left.update(stretch.reason for stretch in result.left)
        yield result
    if left:
        document.context.closing_messages.append(left_message(left))


class SplitJob(FileJob["Split"]):
    def __init__(
        self,
        model: ModelName,
        options: SplitOptions,
        reading: FileOptions,
        output_format: str = IN_PLACE,
        markup: bool = False,
        device: str = "auto",
    ) -> None:
        self.annotates_conllu = output_format in (IN_PLACE, "conllu")
        if options.analyze and output_format == IN_PLACE and not markup:
            output_format = "table"  # running text has no room for an analysis
        super().__init__(sanskrit(options.scheme), reading, OUTPUTS, output_format, markup)
        if model != "auto":
            checked_folder(model, SANDHI)
        if output_format in _WITH_GRAMMAR and not options.analyze:
            options = replace(options, analyze=None)
        self.model, self.options, self.device = model, options, device

    def pieces(self, document: Document, cursor: Cursor, messages: Messages) -> Iterator[Piece[Split]]:
        lines = _Lines(document, cursor, joins_broken_words=True)
        options, texts = _with_own_scheme(self.options, document, lines)
        if options.top_k > 1 and not self.output and document.format not in ("text", "conllu"):
            messages.tell(f"{document.format} has room for one reading only; --format jsonl gives the others")
        splitter = load_splitter(self.model, options, self.device)
        if document.format == "conllu":
            split = splitter.analyse_words(text.split(WORD_SEPARATOR) for text in texts)
        else:
            split = splitter.stream(texts, joins_broken_words=False)
        if options.analyze is None and not split.model.has_tagger:
            messages.warn("this model can't analyse words, since it has no tagger; they are only split")
        unreported = split.chosen_model
        for result in _counting_what_is_left(split.lines, document):
            run = lines.take()
            if result.words and unreported:
                accents = "accents" if split.opening.accented else "no accents"
                messages.tell(f"using the {unreported} model, since the opening lines have {accents}")
                unreported = None
            for message in result.warnings:
                messages.warn(f"line {run.line}: {message}")
            yield Piece(run, result)

    def has_language(self, result: Split) -> bool:
        return bool(result.words)

    def edits(self, result: Split) -> list[Edit]:
        from ..sanskrit.render.edits import word_edits

        return word_edits(result)

    def changes(self, result: Split) -> Iterable[Change]:
        from ..sanskrit.render.edits import word_changes

        return word_changes(result)

    def output_for(self, document: Document) -> Output[Split] | None:
        return None if document.format == "conllu" and self.annotates_conllu else self.output

    def in_place(self, run: Run, result: Split, document: Document) -> str:
        """In plain text, any other readings follow the best after tabs."""
        if document.format == "conllu":
            from ..sanskrit.render.conllu import annotated

            return run.before + annotated(run.source, result)
        best = super().in_place(run, result, document)
        if len(result.readings) < 2 or self.options.keep_sandhi or document.format != "text":
            return best
        others = [run.edited([Edit(0, len(result.source), reading.text)]) for reading in result.readings[1:]]
        columns = (text[len(run.before) :].removesuffix("\n").split("\n") for text in (best, *others))
        return run.before + "".join("\t".join(row) + "\n" for row in zip_longest(*columns, fillvalue=""))


class JoinJob(FileJob["Rewritten"]):
    def __init__(self, options: SplitOptions, reading: FileOptions) -> None:
        super().__init__(sanskrit(options.scheme), reading, {})
        self.options = options

    def pieces(self, document: Document, cursor: Cursor, messages: Messages) -> Iterator[Piece[Rewritten]]:
        from ..sanskrit.render.joining import joined_lines

        if document.format == "tei":
            raise ScriptioError("join doesn't take XML, since its tags may stand where words fuse")
        if document.format == "conllu":
            raise ScriptioError("join doesn't take CoNLL-U, which has a word on each line")
        if document.format == "conllu":
            raise ScriptioError("join doesn't take CoNLL-U")
        lines = _Lines(document, cursor, joins_broken_words=True)
        options, texts = _with_own_scheme(self.options, document, lines)
        for result in _counting_what_is_left(joined_lines(texts, options), document):
            run = lines.take()
            for message in result.warnings:
                messages.warn(f"line {run.line}: {message}")
            yield Piece(run, result)

    def has_language(self, result: Rewritten) -> bool:
        return result.has_sanskrit
