"""Files through `punctuate`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, TypedDict

from ..core.edits import Change, Edit
from ..errors import ScriptioError
from ..formats.context import FileOptions, Fit, Language
from ..formats.cursor import Cursor
from ..formats.runs import Run
from ..japanese.options import PoemBrackets, Threshold
from ..loading import load_punctuator
from ..runtime.folders import ModelName, checked_folder
from ..tasks import PUNCTUATION
from .job import IN_PLACE, FileJob, Messages, Output, Piece, Place

if TYPE_CHECKING:
    from ..formats.document import Document
    from ..japanese.punctuator import Punctuator
    from ..japanese.render.punctuated import Punctuated

_BATCH_CHARACTERS = 200_000
_LONGEST_LABEL = 7


def _json_line(result: Punctuated, place: Place) -> str:
    return place.json_line({"offset": place.offset, **result.to_dict()})


def _sentences(result: Punctuated, place: Place) -> str:
    return "".join(f"{sentence}\n" for sentence in result.sentences())


def _table(result: Punctuated, place: Place) -> str:
    from ..japanese.render.records import to_table

    return to_table(result)


def _conllu(result: Punctuated, place: Place) -> str:
    from ..japanese.render.records import to_conllu

    return to_conllu(result, place.id)


OUTPUTS: Mapping[str, Output[Punctuated]] = {
    "table": Output(".table.txt", _table),
    "jsonl": Output(".jsonl", _json_line),
    "conllu": Output(".conllu", _conllu),
    "sentences": Output(".sentences.txt", _sentences),
}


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


class Settings(TypedDict, total=False):
    """The keywords of `Punctuator.punctuate`."""

    marks: Iterable[str]
    threshold: Threshold
    dakuten: bool
    probabilities: bool
    analyze: bool
    poem_brackets: PoemBrackets


def _batches(runs: Iterable[Run]) -> Iterator[list[Run]]:
    batch, size = [], 0
    for run in runs:
        batch.append(run)
        if (size := size + len(run.text)) >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch


class PunctuateJob(FileJob["Punctuated"]):
    def __init__(
        self,
        model: ModelName,
        settings: Settings,
        reading: FileOptions,
        output_format: str = IN_PLACE,
        markup: bool = False,
        device: str = "auto",
    ) -> None:
        if settings.get("analyze") and output_format == IN_PLACE and not markup:
            output_format = "table"  # running text has no room for an analysis
        if settings.get("analyze") and output_format == "sentences":
            raise ScriptioError("--analyze needs --format table, jsonl or conllu")
        if output_format in ("table", "conllu"):
            settings = settings | {"analyze": True}
        super().__init__(JAPANESE, reading, OUTPUTS, output_format, markup)
        if settings.get("probabilities") and output_format != "jsonl":
            raise ScriptioError("--probabilities needs --format jsonl")
        checked_folder(model, PUNCTUATION)
        self.model, self.settings, self.device = model, settings, device

    def pieces(self, document: Document, cursor: Cursor, messages: Messages) -> Iterator[Piece[Punctuated]]:
        punctuator = load_punctuator(self.model, self.device)
        if document.format == "text":
            results = punctuator.stream((run.text for run in cursor.runs()), **self.settings)
        else:
            results = self._each_alone(punctuator, cursor.runs())
        return (Piece(cursor.take(len(result.source)), result) for result in results if result.source)

    def _each_alone(self, punctuator: Punctuator, runs: Iterable[Run]) -> Iterator[Punctuated]:
        for batch in _batches(runs):
            texts, given = [run.text for run in batch], [run.spans for run in batch]
            yield from punctuator.punctuate(texts, given=given, **self.settings)

    def has_language(self, result: Punctuated) -> bool:
        return _has_japanese(result.source)

    def edits(self, result: Punctuated) -> list[Edit]:
        return result.edits()

    def changes(self, result: Punctuated) -> Iterable[Change]:
        from ..japanese.render.changes import changes

        return changes(result)
