"""What the page asks of the server, in either language.

The browser holds the review. A text goes through the same job as a file does at the command line, once, and the server
remembers the last few results. After that, a decision has only its own line or passage searched again. A download is
the job's own output for the whole file, under the same decisions.
"""

from abc import ABC, abstractmethod
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from pathlib import PurePath
from typing import Any, NamedTuple

from ..core import decisions as core
from ..core.doc import Doc
from ..errors import ScriptioError
from ..files.corrections import Corrections, Interpreter
from ..files.indexing import index_of
from ..files.job import IN_PLACE, FileJob, Messages, Worked
from ..formats.context import Context, FileOptions
from ..formats.document import open_document
from ..loading import Reviewer
from .carrying import Carrier
from .limits import MOST_SAVED_BYTES, check_length, checked_file, text_of
from .part import Decisions, Part, Surroundings
from .requests import Download, Load, Open, Review, Settings, Show
from .saving import FILE_NAME, Saved, read_saved, saved_text, with_rows
from .sheet import Sheet

READING = FileOptions(encoding="utf-8")  # The text has been decoded already, whatever it declares.
SCREEN_FORMAT = "jsonl"  # It has room for all that a job can give.
CORRECTIONS, MARKUP, INDEX = "corrections", "markup", "index"
_KEPT_SHEETS = 6
_FEW_PARTS = 8  # If more have decisions, it is quicker to take the whole text through the job again.


class Setting(NamedTuple):
    """A field of the form: a choice, a tick, or a probability."""

    name: str
    label: str
    value: str | bool | float  # This is the default.
    choices: Sequence[tuple[str, str]] | None = None  # Each is a label and a value.

    def checked(self, value: object) -> Any:
        is_offered = self.choices is None or value in [option for _, option in self.choices]
        if not is_offered or isinstance(value, str) != isinstance(self.value, str):
            raise ScriptioError(f"{value!r} is no choice for “{self.label}”")
        return value


class _InTurn:
    """Gives a job the decisions of a sheet's parts. Parts with the same text are met in their order."""

    def __init__(self, decided: Iterable[tuple[Part, Decisions]] = ()) -> None:
        self._waiting: dict[str, deque[Decisions]] = defaultdict(deque)
        for part, decisions in decided:
            self._waiting[part.source].append(decisions)

    def decisions(self, interpret: Callable[..., Sequence[core.Decision]], text: str) -> list[core.Decision]:
        waiting = self._waiting.get(text)
        return [decision.for_search() for decision in waiting.popleft()] if waiting else []


def _sentence(note: str) -> str:
    return f"{note[:1].upper()}{note[1:]}."


def _count(decisions: int) -> str:
    return "1 of your decisions" if decisions == 1 else f"{decisions:,} of your decisions"


class Desk(ABC):
    title: str
    action: str
    examples: Mapping[str, str]
    settings: Sequence[Setting]
    separator: str  # It stands between the rows of a corrections file when they are made a text.
    part_type: Callable[[Doc, Surroundings], Part]

    def __init__(self) -> None:
        self._sheets: dict[str, Sheet] = {}  # The one that was used last is at the end.

    @abstractmethod
    def job(self, settings: Settings, output_format: str, reviewer: Reviewer, markup: bool = False) -> FileJob: ...

    @abstractmethod
    def interpreter(self, settings: Settings) -> Interpreter: ...

    def settings_for(self, text: str, settings: Settings) -> Settings:
        """For the rows of a corrections file that doesn't have its own."""
        return settings

    def in_use(self, settings: Settings, sheet: Sheet) -> Settings:
        """With whatever the text itself has chosen, so that no download chooses otherwise."""
        return settings

    def checked(self, given: Settings) -> Settings:
        return {setting.name: setting.checked(given.get(setting.name, setting.value)) for setting in self.settings}

    def open(self, request: Open) -> dict[str, Any]:
        key, sheet = self._sheet(request)
        by_part, lost = sheet.by_part(request)
        answer: dict[str, Any] = {}
        if earlier := request.earlier:
            if request.is_edit or Carrier(earlier.running or earlier.text, sheet.running).is_revision:
                by_part, lost = sheet.by_part(earlier)
                answer["replacesEarlier"] = request.is_edit and not lost
            else:
                answer["couldFollow"] = len(earlier.decisions) - sheet.by_part(earlier)[1]
        notes = [f"{_count(lost)} stayed with the text before, which is under “Earlier texts”."] if lost else []
        return answer | self._screen(key, sheet, request, by_part, notes)

    def load(self, request: Load) -> dict[str, Any]:
        """A corrections file brings its own text, unless it has none and the one on the screen has all its rows."""
        saved = read_saved(text_of(request.file, MOST_SAVED_BYTES), request.file.name)
        review = saved.review or request.review
        if not review or not (saved.review or self._has_all_rows(review, saved)):
            text = self.separator.join(row.source for row in saved.rows.values())
            review = Review(text=text, settings=self.settings_for(text, self.checked(request.settings)))
        review = review.model_copy(update={"settings": self._offered(review.settings)})
        key, sheet = self._sheet(review)
        corrections, interpret = Corrections(saved.rows, request.file.name), self.interpreter(review.settings)
        by_part = with_rows(sheet, sheet.by_part(review)[0], saved, corrections, interpret)
        notes = [f"{note}." for note in (corrections.summary(), *corrections.problems())]
        return {"text": review.text, "name": review.name} | self._screen(key, sheet, review, by_part, notes)

    def show(self, request: Show) -> dict[str, Any]:
        if not (sheet := self._remembered(request.key)):
            return {"isForgotten": True}
        if request.part >= len(sheet.parts) or not sheet.parts[request.part].has_places:
            raise ScriptioError("the text has no such place")
        part, decisions, answer = sheet.parts[request.part], request.decisions, dict[str, Any]()
        if not (at := part.stepped(decisions, request.at, request.step) if request.step else request.at):
            return {"isAtEdge": True}
        if request.typed is not None or request.choice is not None:
            check_length(len(request.typed or ""))
            if request.choice is None:
                made = part.with_typed(decisions, at, request.typed or "")
            else:
                made = part.panel(decisions, at).chosen(request.choice)
            decisions = part.settled(decisions, made, focus := part.focus(at))
            start, end = part.covered(doc := part.result(decisions, focus), focus)
            answer = {
                "decisions": [decision.to_page() for decision in decisions],
                "places": [place for place in part.places(doc, decisions) if start <= place.start <= place.end <= end],
                "covered": (start, end),
            }
        panel = part.panel(decisions, at)
        return answer | {
            "place": panel.place,
            "letter": panel.letter,
            "choices": [choice.to_page() for choice in panel.choices],
            "analyses": [choice.to_page() for choice in panel.analyses],
            "word": panel.word and part.word_view(panel.word),
            "warning": panel.warning,
            "typed": panel.typed,
        }

    def download(self, request: Download) -> dict[str, str]:
        settings, (_, sheet) = self.checked(request.settings), self._sheet(request)
        by_part = sheet.by_part(request)[0]
        if request.format == CORRECTIONS:
            review = request.model_copy(update={"settings": settings})
            return {"name": FILE_NAME, "content": saved_text(sheet, by_part, review, request.only_reviewed)}
        settings = self.in_use(settings, sheet)
        reviewer, is_markup = _InTurn(zip(sheet.parts, by_part, strict=True)), request.format == MARKUP
        job = self.job(
            settings, {MARKUP: IN_PLACE, INDEX: "html"}.get(request.format, request.format), reviewer, is_markup
        )
        file = PurePath(request.name or ("text.xml" if sheet.file_format == "tei" else "text.txt"))
        worked = replace(_worked(job, request, lambda _: None), name=file.name)
        content = index_of(job, worked) if request.format == INDEX else "".join(job.written(worked))
        kind = {MARKUP: "tagged", INDEX: "index"}.get(request.format, "scriptio")
        return {"name": f"{file.stem}-{kind}{job.suffix or file.suffix}", "content": content}

    def _offered(self, settings: Settings) -> Settings:
        """A review may have been saved where another model was on offer."""
        offered = {setting.name: setting.choices for setting in self.settings}
        kept = {
            name: value
            for name, value in settings.items()
            if (choices := offered.get(name)) is None or value in [option for _, option in choices]
        }
        return self.checked(kept)

    def _has_all_rows(self, review: Review, saved: Saved) -> bool:
        corrections, interpret = Corrections(saved.rows, ""), self.interpreter(self.checked(review.settings))
        for part in self._sheet(review)[1].parts:
            corrections.decisions(interpret, part.source)
        return not corrections.problems()

    def _remembered(self, key: str, new: Sheet | None = None) -> Sheet | None:
        """The dictionary is replaced and never changed, since requests come on several threads."""
        if sheet := new or self._sheets.get(key):
            others = [(other, kept) for other, kept in self._sheets.items() if other != key]
            self._sheets = dict([*others, (key, sheet)][-_KEPT_SHEETS:])
        return sheet

    def _sheet(self, review: Review) -> tuple[str, Sheet]:
        settings, content = self.checked(review.settings), checked_file(review.text)
        key = sha256(ascii([review.name, settings]).encode() + content).hexdigest()
        if sheet := self._remembered(key):
            return key, sheet
        job, notes = self.job(settings, SCREEN_FORMAT, _InTurn()), list[str]()
        unread = open_document(BytesIO(content), review.name, Context(job.language, READING, lambda _: None))
        check_length(sum(len(run.text) for run in unread.runs))
        worked = _worked(job, review, notes.append)
        pieces, columns = list(worked.pieces), job.shown_columns(worked.document.format)
        # Writing refuses a text in another language, and says what was left.
        plain_job = self.job(settings, IN_PLACE, _InTurn())
        "".join(plain_job.written(replace(worked, pieces=pieces)))
        sheet = Sheet(
            pieces,
            worked.document.format,
            list(map(_sentence, notes)),
            lambda doc, has_room: self.part_type(doc, Surroundings(settings, columns, has_room)),
        )
        self._remembered(key, sheet)
        return key, sheet

    def _screen(
        self, key: str, sheet: Sheet, review: Review, by_part: Sequence[Decisions], notes: Sequence[str]
    ) -> dict[str, Any]:
        settings, decided = self.checked(review.settings), list(zip(sheet.parts, by_part, strict=True))
        job = self.job(settings, SCREEN_FORMAT, _InTurn(decided))
        if sum(map(bool, by_part)) > _FEW_PARTS:
            docs = [doc for _, whole in _worked(job, review, lambda _: None).pieces for doc in whole.parts or [whole]]
        else:
            docs = [part.result(decisions) for part, decisions in decided]
        idle = sum(len(some) - len(part.obeyed(doc, some)) for (part, some), doc in zip(decided, docs, strict=True))
        notes = [*notes, f"No place was found for {_count(idle)} here; nothing was deleted."] if idle else notes
        has_grammar = any("analyses" in doc.word_layers for doc in docs)
        writers = [name for name, writer in job.writers.items() if has_grammar or not writer.needs_grammar]
        return {
            "key": key,
            "settings": settings,
            "running": sheet.running_for(review.text),
            "parts": list(sheet.views(by_part, docs)),
            "notes": [*notes, *sheet.notes],
            "downloads": [
                IN_PLACE,
                *[MARKUP] * (sheet.file_format == "tei"),
                *writers,
                *[INDEX] * has_grammar,
                CORRECTIONS,
            ],
        }


def _worked(job: FileJob, review: Review, tell: Callable[[str], None]) -> Worked:
    return job.work(BytesIO(checked_file(review.text)), review.name, Messages(tell, tell))
