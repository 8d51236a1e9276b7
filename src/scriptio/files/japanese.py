"""Files through `punctuate`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..errors import ScriptioError
from ..formats.context import Fit, Language
from ..formats.cursor import Cursor
from ..loading import load_punctuator
from ..runtime.folders import checked_folder
from ..tasks import PUNCTUATION
from ..writers.records import WRITERS, Writer
from .job import FileJob, Messages, Piece

if TYPE_CHECKING:
    from ..core.columns import Columns, Presentation
    from ..core.doc import Doc
    from ..formats.document import Document
    from ..japanese.render.punctuated import Punctuated
    from ..writers.place import Place

_LONGEST_LABEL = 7


def _sentences(doc: Punctuated, place: Place, columns: Columns) -> str:
    return "".join(f"{sentence}\n" for sentence in doc.sentences())


def _has_japanese(text: str) -> bool:
    from ..japanese.text.letters import has_japanese

    return has_japanese(text)


def _fit(text: str) -> Fit:
    if not _has_japanese(text):
        return Fit.NONE
    if "。" in text:
        return Fit.DONE
    return Fit.TEXT if len(text.strip()) > _LONGEST_LABEL else Fit.WORD


JAPANESE = Language("Japanese", frozenset({"ja", "jpn", "ojp", "jp"}), False, _fit)


class PunctuateJob(FileJob):
    writers = WRITERS | {"sentences": Writer(".sentences.txt", _sentences)}
    language = JAPANESE

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.options.analyze and self.output_format == "sentences":
            raise ScriptioError("--analyze needs a format with room for words, such as table, jsonl or conllu")
        if self.options.probabilities and self.output_format != "jsonl":
            raise ScriptioError("--probabilities needs --format jsonl")
        checked_folder(self.model, PUNCTUATION)

    def result_type(self) -> type[Doc]:
        from ..japanese.render.punctuated import Punctuated

        return Punctuated

    def columns(self) -> Columns:
        from ..japanese.render.columns import columns

        return columns(self.options)

    def presentation(self, input_format: str) -> Presentation:
        from ..japanese.render.presentation import JapanesePresentation

        return JapanesePresentation()

    def pieces(self, document: Document, cursor: Cursor, messages: Messages) -> Iterator[Piece]:
        from ..japanese.punctuator import Source

        punctuator = load_punctuator(self.model, self.options, self.device, self.reviewer, self.jobs)
        analyze = self.options.analyze is not False  # A table of this language has nothing to show without words.
        if document.format == "text":
            docs = punctuator.stream((run.text for run in cursor.runs()), analyze=analyze)
        else:
            docs = punctuator.documents((Source([run.text], run.spans) for run in cursor.runs()), analyze=analyze)
        return (Piece(cursor.take(len(doc.source)), doc) for doc in docs)

    def has_language(self, doc: Doc) -> bool:
        return bool(doc.has_words or doc.layers["headings"]) or _has_japanese(doc.source)
