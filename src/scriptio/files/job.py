"""One file through one job.

worked = job.work(stream, "gita.xml", messages)    # The format gives runs of text, and the job a Doc for each.
"".join(job.written(worked))                       # This is the file with the results in it, or their records.
"""

import os
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, BinaryIO, ClassVar, NamedTuple

from ..core.columns import Columns, Presentation
from ..core.doc import Doc, Left
from ..core.driver import checked_jobs
from ..errors import ScriptioError
from ..formats.context import Context, FileOptions, Language
from ..formats.cursor import Cursor
from ..formats.runs import Run, plain_run
from ..loading import Reviewer
from ..runtime.folders import ModelName
from ..writers.place import Place
from ..writers.records import WRITERS, Writer

if TYPE_CHECKING:
    from ..formats.document import Document

IN_PLACE = "text"  # This output format is the input's own.
_MOST_HELD_BACK = 1_000_000  # So many characters wait for the first word of the language.


class Messages(NamedTuple):
    tell: Callable[[str], None]  # It is told what was chosen, and what was left.
    warn: Callable[[str], None]  # It is told what was done, but not in full.


class Piece(NamedTuple):
    run: Run  # Its text starts with the document's source.
    doc: Doc


@dataclass(frozen=True)
class Worked:
    document: "Document"
    cursor: Cursor
    pieces: Iterable[Piece]  # They are made as they are asked for.
    messages: Messages
    name: str = ""  # This is the file's.


@dataclass
class FileJob(ABC):
    """What `split`, `punctuate` and `join` share. Its options are checked before any file is opened."""

    writers: ClassVar[Mapping[str, Writer]] = WRITERS
    why_left: ClassVar[str] = "not analysed"

    model: ModelName
    options: Any  # This is the job's own kind of `Options`.
    reading: FileOptions = field(default_factory=FileOptions)
    output_format: str = IN_PLACE
    markup: bool = False
    device: str = "auto"
    reviewer: Reviewer | None = None
    jobs: int = 1

    def __post_init__(self) -> None:
        checked_jobs(self.jobs)
        if self.output_format not in (IN_PLACE, *self.writers):
            known = ", ".join([IN_PLACE, *self.writers])
            raise ScriptioError(f"unknown format {self.output_format!r}: choose from {known}")
        if self.markup and self.output_format != IN_PLACE:
            raise ScriptioError(f"--markup writes TEI, so it can't go with the format {self.output_format}")
        # Running text has no room for an analysis.
        needs_table = self.options.analyze and self.output_format == IN_PLACE and not self.markup
        self.writer = self.writers.get("table" if needs_table else self.output_format)
        self.suffix = self.writer.suffix if self.writer else ""
        if self.writer and self.writer.needs_grammar and not self.options.analyze:
            self.options = replace(self.options, analyze=None)

    @property
    @abstractmethod
    def language(self) -> Language: ...

    @abstractmethod
    def result_type(self) -> type[Doc]: ...

    @abstractmethod
    def columns(self) -> Columns: ...

    @abstractmethod
    def presentation(self, input_format: str) -> Presentation: ...

    @abstractmethod
    def pieces(self, document: "Document", cursor: Cursor, messages: Messages) -> Iterator[Piece]:
        """Results for all of the cursor's text, in order."""

    @abstractmethod
    def has_language(self, doc: Doc) -> bool: ...

    def writer_for(self, document: "Document") -> Writer | None:
        """None stands for the document's own format."""
        return self.writer

    def in_place(self, run: Run, doc: Doc, document: "Document") -> str:
        return run.with_text(doc.text + run.text[len(doc.source) :]) if run.is_plain else run.edited(doc.edits)

    def work(self, stream: BinaryIO, name: str, messages: Messages) -> Worked:
        """The suffix of `name` tells the format. The name cites what has no citation of its own."""
        from ..formats.document import open_document

        document = open_document(stream, name, Context(self.language, self.reading, messages.tell))
        if self.markup and document.format != "tei":
            raise ScriptioError(f"--markup is for TEI, and this is read as {document.format}")
        cursor = Cursor(document.runs)
        return Worked(document, cursor, self.pieces(document, cursor, messages), messages, name)

    def shown_columns(self, input_format: str = "text") -> Columns:
        return replace(self.columns(), presentation=self.presentation(input_format))

    def frame(self, title: str) -> tuple[str, str]:
        """What stands before and after the records, such as a header."""
        return self.writer.frame(title, self.shown_columns()) if self.writer else ("", "")

    def written(self, worked: Worked, label: str = "", is_framed: bool = True) -> Iterator[str]:
        """The output, in bounded memory. `label` names the file in records, where there are several.

        It fails in place of giving anything if the file has words, and none of them is in the language.
        """
        context, writer = worked.document.context, self.writer_for(worked.document)
        opening, ending = self.frame(PurePath(worked.name).stem) if writer and is_framed else ("", "")
        held, left, notices = [opening], Counter[str](), dict[str, None]()
        records = writer and _Records(writer, self.shown_columns(worked.document.format), label, worked.name)
        size, has_words, is_found = 0, False, False
        for run, doc, text in records.of(worked.pieces) if records else self._in_own_format(worked):
            held.append(text)
            for message in doc.warnings:
                worked.messages.warn(f"line {run.line}: {message}")
            if doc.left or doc.notices:
                left.update(stretch.reason for stretch in doc.left)
                notices |= dict.fromkeys(doc.notices)
            is_found = is_found or self.has_language(doc)
            has_words = has_words or any(map(str.isalpha, run.before + run.source))
            if is_found or (size := size + len(held[-1])) > _MOST_HELD_BACK:
                yield "".join(held)
                held.clear()
        rest = worked.cursor.rest()
        kept_by_format = ", ".join(f"{place} ({count})" for place, count in context.left.most_common())
        if not is_found and (has_words or any(map(str.isalpha, rest))):
            but = f", except in what is left as typed: {kept_by_format}" if kept_by_format else ""
            raise ScriptioError(f"found no {self.language.name} in the text{but}")
        if records:  # What the format kept from the job has its records last.
            unread = (
                Piece(plain_run(text, 0, reference), self.result_type()(text, left=[Left(0, len(text), why)]))
                for why, text, reference in context.left_texts
            )
            rest = "".join(text for piece in unread for *_, text in records.of([piece]))
        yield "".join(held) + rest + ending
        closing = [*notices, self._left_message(left), kept_by_format and f"left as typed: {kept_by_format}"]
        for message in filter(None, closing):
            context.tell(message)

    def _left_message(self, counts: Counter[str]) -> str:
        reasons = "; ".join(f"{reason}: {count:,}" for reason, count in counts.most_common())
        stretches = "1 stretch" if counts.total() == 1 else f"{counts.total():,} stretches"
        return f"left {stretches} as typed, {self.why_left} ({reasons})" if counts else ""

    def _in_own_format(self, worked: Worked) -> Iterator[tuple[Run, Doc, str]]:
        if not self.markup:
            return ((run, doc, self.in_place(run, doc, worked.document)) for run, doc in worked.pieces)
        from ..formats.tei_markup import MarkupWriter
        from ..writers.changes import changes

        markup = MarkupWriter()
        return ((run, doc, markup.written(run, changes(doc))) for run, doc in worked.pieces)


class _Records:
    """Tells a writer where in its file each document is."""

    def __init__(self, writer: Writer, columns: Columns, label: str, name: str) -> None:
        self.writer, self.columns = writer, columns
        self.next = Place(label, 0, name=label or os.fsencode(name).decode(errors="backslashreplace"))

    def of(self, pieces: Iterable[Piece]) -> Iterator[tuple[Run, Doc, str]]:
        from ..formats.citations import cited  # Its patterns are slow to compile, and only records need them.

        for run, doc, citations in cited(pieces, self.next.name):
            repeat = self.next.repeat + 1 if run.line == self.next.line else 1
            place = self.next._replace(line=run.line, column=run.column, repeat=repeat, citations=citations)
            last_ref = citations[-1].ref if doc.source.strip() else place.last_ref
            self.next = place._replace(offset=place.offset + len(run.text), last_ref=last_ref)
            yield run, doc, self.writer.write(doc, place, self.columns)
