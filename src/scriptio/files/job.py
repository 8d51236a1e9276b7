"""One file through one job.

worked = job.work(stream, "gita.xml", messages)    # The format gives runs of text, and the job a Doc for each.
"".join(job.written(worked))                       # This is the file with the results in it, or their records.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, BinaryIO, ClassVar, NamedTuple

from ..core.columns import Columns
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
        """Of `name`, only the suffix counts."""
        from ..formats.document import open_document

        document = open_document(stream, name, Context(self.language, self.reading, messages.tell))
        if self.markup and document.format != "tei":
            raise ScriptioError(f"--markup is for TEI, and this is read as {document.format}")
        cursor = Cursor(document.runs)
        return Worked(document, cursor, self.pieces(document, cursor, messages), messages)

    def written(self, worked: Worked, label: str = "") -> Iterator[str]:
        """The output, in bounded memory. `label` names the file in records.

        It fails in place of giving anything if the file has words, and none of them is in the language.
        """
        write, context = self._writing(worked.document, label), worked.document.context
        held, left, notices = list[str](), Counter[str](), dict[str, None]()
        size, has_words, is_found = 0, False, False
        for run, doc in worked.pieces:
            held.append(write(run, doc))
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
        if self.writer_for(worked.document):  # What the format kept from the job has its records last.
            unread = (self.result_type()(text, left=[Left(0, len(text), why)]) for why, text in context.left_texts)
            rest = "".join(write(plain_run(doc.source, 0), doc) for doc in unread)
        yield "".join(held) + rest
        closing = [*notices, self._left_message(left), kept_by_format and f"left as typed: {kept_by_format}"]
        for message in filter(None, closing):
            context.tell(message)

    def _left_message(self, counts: Counter[str]) -> str:
        reasons = "; ".join(f"{reason}: {count:,}" for reason, count in counts.most_common())
        stretches = "1 stretch" if counts.total() == 1 else f"{counts.total():,} stretches"
        return f"left {stretches} as typed, {self.why_left} ({reasons})" if counts else ""

    def _writing(self, document: "Document", label: str) -> Callable[[Run, Doc], str]:
        if self.markup:
            from ..formats.tei_markup import MarkupWriter
            from ..writers.changes import changes

            markup = MarkupWriter()
            return lambda run, doc: markup.written(run, changes(doc))
        if (writer := self.writer_for(document)) is None:
            return lambda run, doc: self.in_place(run, doc, document)
        write, columns, next_place = writer.write, self.columns(), Place(label, 0)

        def record(run: Run, doc: Doc) -> str:
            nonlocal next_place
            repeat = next_place.repeat + 1 if run.line == next_place.line else 1
            place = Place(label, run.line, run.column, repeat, next_place.offset)
            next_place = place._replace(offset=place.offset + len(run.text))
            return write(doc, place, columns)

        return record
