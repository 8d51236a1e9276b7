"""One file through one job.

    worked = job.work(stream, "gita.xml", messages)    # the format gives runs of text, and the job a result for each
    "".join(job.written(worked))                       # the file with the results in it, or the results as records

Between the two steps a caller may put results of its own in `worked.pieces`, as a reviewer does.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, BinaryIO, Generic, NamedTuple, Protocol, TypeVar

from ..core.edits import Change, Edit
from ..errors import ScriptioError
from ..formats.context import Context, FileOptions, Language
from ..formats.cursor import Cursor
from ..formats.runs import Run

if TYPE_CHECKING:
    from ..formats.document import Document

IN_PLACE = "text"  # the output format that is the input's own
_MOST_HELD_BACK = 1_000_000  # characters


class Rewritten(Protocol):
    @property
    def source(self) -> str: ...
    @property
    def text(self) -> str: ...


Result = TypeVar("Result", bound=Rewritten)


class Messages(NamedTuple):
    tell: Callable[[str], None]  # what was chosen, and what was left
    warn: Callable[[str], None]  # what was done, but not in full


class Place(NamedTuple):
    """Where a result's text is."""

    file: str  # empty where there is only one
    line: int
    column: str | None
    repeat: int  # 1 for the first result that starts on its line, 2 for the next
    offset: int  # in the file's running text

    @property
    def id(self) -> str:
        """Unlike that of any other result."""
        number = f"{self.line}.{self.repeat}" if self.repeat > 1 else str(self.line)
        return f"{self.file}:{number}" if self.file else number

    def json_line(self, values: Mapping[str, object]) -> str:
        known = {"file": self.file, "line": self.line, "column": self.column}
        return (
            json.dumps({key: value for key, value in known.items() if value} | dict(values), ensure_ascii=False) + "\n"
        )


class Output(NamedTuple, Generic[Result]):
    """A format of records. To add one, put it in its job's table of outputs."""

    suffix: str  # for the names in an output folder
    write: Callable[[Result, Place], str]


class Piece(NamedTuple, Generic[Result]):
    run: Run  # its text starts with the result's source
    result: Result


@dataclass(frozen=True)
class Worked(Generic[Result]):
    document: "Document"
    cursor: Cursor
    pieces: Iterable[Piece[Result]]  # made as they are asked for


class FileJob(ABC, Generic[Result]):
    """What `split`, `punctuate` and `join` share. Its options are checked before any file is opened."""

    def __init__(
        self,
        language: Language,
        reading: FileOptions,
        outputs: Mapping[str, Output[Result]],
        output_format: str = IN_PLACE,
        markup: bool = False,
    ) -> None:
        if output_format not in (IN_PLACE, *outputs):
            raise ScriptioError(f"unknown format {output_format!r}: choose from {', '.join([IN_PLACE, *outputs])}")
        if markup and output_format != IN_PLACE:
            raise ScriptioError(f"--markup writes TEI, so it can't go with the format {output_format}")
        self.language, self.reading, self.markup = language, reading, markup
        self.output = outputs.get(output_format)
        self.suffix = self.output.suffix if self.output else ""

    @abstractmethod
    def pieces(self, document: "Document", cursor: Cursor, messages: Messages) -> Iterator[Piece[Result]]:
        """Results for all of the cursor's text, in order."""

    @abstractmethod
    def has_language(self, result: Result) -> bool: ...

    def edits(self, result: Result) -> list[Edit]:
        """The finer they are, the surer it is that markup stays with its word."""
        return [Edit(0, len(result.source), result.text)]

    def changes(self, result: Result) -> Iterable[Change]:
        """For `markup`."""
        return [Change(edit, 1.0) for edit in self.edits(result)]

    def output_for(self, document: "Document") -> Output[Result] | None:
        """None for the document's own format."""
        return self.output

    def in_place(self, run: Run, result: Result, document: "Document") -> str:
        if run.is_plain:
            return run.with_text(result.text + run.text[len(result.source) :])
        return run.edited(self.edits(result))

    def work(self, stream: BinaryIO, name: str, messages: Messages) -> Worked[Result]:
        """Of `name`, only the suffix counts."""
        from ..formats.document import open_document

        document = open_document(stream, name, Context(self.language, self.reading, messages.tell))
        if self.markup and document.format != "tei":
            raise ScriptioError(f"--markup is for TEI, and this is read as {document.format}")
        cursor = Cursor(document.runs)
        return Worked(document, cursor, self.pieces(document, cursor, messages))

    def written(self, worked: Worked[Result], label: str = "") -> Iterator[str]:
        """The output, in bounded memory. `label` names the file in records.

        It fails in place of giving anything if the file has words, and none of them is in the language.
        """
        write, context = self._writer(worked.document, label), worked.document.context
        held: list[str] = []
        size, has_words, is_found = 0, False, False
        for run, result in worked.pieces:
            held.append(write(run, result))
            is_found = is_found or self.has_language(result)
            has_words = has_words or any(map(str.isalpha, run.before + run.source))
            if is_found or (size := size + len(held[-1])) > _MOST_HELD_BACK:
                yield "".join(held)
                held.clear()
        rest = worked.cursor.rest()
        left = ", ".join(f"{place} ({count})" for place, count in context.left.most_common())
        if not is_found and (has_words or any(map(str.isalpha, rest))):
            but = f", except in what is left as typed: {left}" if left else ""
            raise ScriptioError(f"found no {self.language.name} in the text{but}")
        yield "".join(held) + ("" if self.output_for(worked.document) else rest)
        for message in context.closing_messages:
            context.tell(message)
        if left:
            context.tell(f"left as typed: {left}")

    def _writer(self, document: "Document", label: str) -> Callable[[Run, Result], str]:
        if self.markup:
            from ..formats.tei_markup import MarkupWriter

            markup = MarkupWriter()
            return lambda run, result: markup.written(run, self.changes(result))
        if (output := self.output_for(document)) is None:
            return lambda run, result: self.in_place(run, result, document)
        write, next_place = output.write, Place(label, 0, None, 0, 0)

        def record(run: Run, result: Result) -> str:
            nonlocal next_place
            repeat = next_place.repeat + 1 if run.line == next_place.line else 1
            place = Place(label, run.line, run.column, repeat, next_place.offset)
            next_place = place._replace(offset=place.offset + len(run.text))
            return write(result, place)

        return record
