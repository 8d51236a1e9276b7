"""What the page asks of the server, in either language.

The server keeps nothing. Each request brings the text, the settings and all the decisions. The text goes through the
same job as a file does at the command line, and the decisions are laid over each part of the result: a line of
Sanskrit, or a passage of Japanese.
"""

import json
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import accumulate, takewhile
from pathlib import PurePath
from typing import Any, Generic, NamedTuple

from pydantic import ValidationError

from ..errors import ScriptioError
from ..files.job import FileJob, Messages, Piece, Result, Worked
from ..formats.context import Context, FileOptions
from ..formats.document import open_document
from .carrying import Carrier
from .limits import check_length, checked_file, text_of
from .requests import Correction, DecidedWord, Decision, Download, Locate, Review, Settings, Typed, Work

READING = FileOptions(encoding="utf-8")  # the text has been decoded already, whatever it declares


class Setting(NamedTuple):
    """A field of the form: a choice, a tick, or a probability."""

    name: str
    label: str
    value: str | bool | float  # by default
    choices: Sequence[tuple[str, str]] | None = None  # each a label and a value

    def checked(self, value: object) -> Any:
        is_offered = self.choices is None or value in [option for _, option in self.choices]
        if not is_offered or isinstance(value, str) != isinstance(self.value, str):
            raise ScriptioError(f"{value!r} is no choice for “{self.label}”")
        return value


class Part(ABC, Generic[Result]):
    """One result under review. Its offsets count from its own start."""

    @abstractmethod
    def take(self, decision: Decision) -> bool:
        """Whether the decision has a place here. It overrules those that were taken before."""

    @abstractmethod
    def take_correction(self, correction: Correction) -> None: ...

    def take_typed(self, typed: Typed) -> None:
        raise ScriptioError("words can't be typed in this language")

    @abstractmethod
    def view(self) -> dict[str, Any]:
        """For the page's script."""

    @abstractmethod
    def revised(self) -> Result: ...

    @abstractmethod
    def correction(self) -> Correction | None:
        """None if there is nothing in the language."""


class _Run(NamedTuple, Generic[Result]):
    writer: FileJob[Result]
    worked: Worked[Result]
    parts: list[Part[Result]]
    starts: list[int]
    running: str
    notes: list[str]


def _same(text: str) -> str:
    return " ".join(text.split())


class Desk(ABC, Generic[Result]):
    title: str
    action: str
    examples: Mapping[str, str]
    settings: Sequence[Setting]
    separator: str  # between parts

    @abstractmethod
    def job(self, settings: Settings) -> FileJob[Result]:
        """Its results have all that a review needs."""

    @abstractmethod
    def writer(self, settings: Settings, output_format: str) -> FileJob[Result]:
        """Only to write results with."""

    @abstractmethod
    def part(self, result: Result, settings: Settings) -> Part[Result]: ...

    @abstractmethod
    def analyses(self, settings: Settings) -> bool:
        """Whether the model gives lemmas and grammar."""

    def checked(self, given: Settings) -> Settings:
        return {setting.name: setting.checked(given.get(setting.name, setting.value)) for setting in self.settings}

    def work(self, request: Work) -> dict[str, Any]:
        run, answer = self._run(request), {}
        hidden = self._take(run, request)[0]
        if earlier := request.earlier:
            unplaced, lost = self._take(run, earlier)
            is_whole = not lost and Carrier(earlier.running or earlier.text, run.running).is_revision
            hidden, answer = hidden + unplaced, {"replacesEarlier": is_whole}
            if lost:
                run.notes.append(f"{lost} of your decisions belong to the text before; it is under “Earlier texts”.")
        for part, correction in self._matched(run, request.corrections):
            part.take_correction(correction)
        if typed := request.typed:
            number = bisect_right(run.starts, typed.start) - 1
            start = run.starts[number]
            run.parts[number].take_typed(Typed(text=typed.text, start=typed.start - start, end=typed.end - start))
        if hidden:
            run.notes.append(f"{len(hidden)} of your decisions have no place under these settings; they are kept.")
        return answer | {
            "parts": [part.view() | {"start": start} for part, start in zip(run.parts, run.starts, strict=True)],
            "hidden": [decision.model_dump(mode="json", exclude_none=True) for decision in hidden],
            "running": None if run.running == request.text else run.running,
            "notes": run.notes,
            "analyzed": self.analyses(self.checked(request.settings)),
        }

    def download(self, request: Download) -> dict[str, str]:
        is_corrections = request.format == "corrections"
        run = self._run(request, "text" if is_corrections else request.format)
        self._take(run, request)
        if is_corrections:
            rows = [
                row for part in run.parts if (row := part.correction()) and (row.checked or not request.only_reviewed)
            ]
            lines = (
                json.dumps(row.model_dump(mode="json", exclude_none=True), ensure_ascii=False) + "\n" for row in rows
            )
            return {"name": "corrections.jsonl", "content": "".join(lines)}
        pieces = [Piece(piece.run, part.revised()) for piece, part in zip(run.worked.pieces, run.parts, strict=True)]
        content = "".join(run.writer.written(replace(run.worked, pieces=pieces)))
        file = PurePath(request.name or ("text.xml" if run.worked.document.format == "tei" else "text.txt"))
        return {"name": f"{file.stem}-scriptio{run.writer.suffix or file.suffix}", "content": content}

    def locate(self, request: Locate) -> dict[str, Any]:
        """A file's corrections, and their text: the one on screen if they all are in it, or else their own."""
        corrections = []
        for number, line in enumerate(text_of(request.file).split("\n"), start=1):
            try:
                corrections += [Correction.model_validate_json(line)] if line.strip() else []
            except ValidationError as error:
                raise ScriptioError(f'{request.file.name}, line {number}: expected "input" and "gold"') from error
        text = self.separator.join(row.source or row.input for row in corrections)
        if request.review and len(list(self._matched(self._run(request.review), corrections))) == len(corrections) > 0:
            text = request.review.text
        return {"text": text, "corrections": [row.model_dump(mode="json", exclude_none=True) for row in corrections]}

    def _run(self, review: Review, output_format: str = "text") -> _Run[Result]:
        settings, content = self.checked(review.settings), checked_file(review.text)
        job, writer, notes = self.job(settings), self.writer(settings, output_format), list[str]()
        unread = open_document(BytesIO(content), review.name, Context(job.language, READING, lambda _: None))
        check_length(sum(len(run.text) for run in unread.runs))
        worked = job.work(BytesIO(content), review.name, Messages(notes.append, notes.append))
        worked = replace(worked, pieces=list(worked.pieces))
        "".join(writer.written(worked))  # this refuses a text in another language, and says what was left
        texts = [piece.run.text for piece in worked.pieces]
        parts = [self.part(piece.result, settings) for piece in worked.pieces]
        starts = list(accumulate(map(len, texts[:-1]), initial=0))
        sentences = [f"{note[:1].upper()}{note[1:]}." for note in notes]
        return _Run(writer, worked, parts, starts, "".join(texts), sentences)

    def _take(self, run: _Run[Result], review: Review) -> tuple[list[Decision], int]:
        """Gives the decisions that are in the text but have no place in its result, and counts those that are not."""
        carrier, hidden, lost = Carrier(review.running or review.text, run.running), [], 0
        for old in review.decisions:
            if (shift := carrier.shift(old.start, old.end)) is None:
                lost += 1
                continue
            decision = _without_moved_neighbours(old, carrier, shift).moved(shift)
            number = bisect_right(run.starts, decision.start) - 1
            # A gap at the very end of a part is also at the start of the next.
            candidates = range(number, max(number - 2, -1), -1)
            if not any(run.parts[own].take(decision.moved(-run.starts[own])) for own in candidates):
                hidden.append(decision)
        return hidden, lost

    def _matched(
        self, run: _Run[Result], corrections: Sequence[Correction]
    ) -> Iterator[tuple[Part[Result], Correction]]:
        """Each correction with the first part that has its text and that has none yet."""
        waiting: dict[str, list[Part[Result]]] = {}
        for part in run.parts if corrections else ():
            if own := part.correction():
                waiting.setdefault(_same(own.input), []).append(part)
        for correction in corrections:
            if parts := waiting.get(_same(correction.input)):
                yield parts.pop(0), correction


def _without_moved_neighbours(decision: Decision, carrier: Carrier, shift: int) -> Decision:
    if carrier.old == carrier.new or not decision.words:
        return decision

    def stays(word: DecidedWord) -> bool:
        return carrier.shift(decision.start + word.start, decision.start + word.end) == shift

    before = list(takewhile(stays, reversed(decision.before or [])))[::-1]
    return decision.model_copy(update={"before": before, "after": list(takewhile(stays, decision.after or []))})
