"""What the page sends.

A review's offsets count the characters of its running text, which has each line or passage of the file and then a line
end. So no two of them share an offset. In a request about one line or passage, they count from its start.
"""

import json
from typing import Any, Literal, Self

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, field_validator
from pydantic.alias_generators import to_camel

from ..core import decisions
from ..core.decisions import DecidedLetter, DecidedMarks, DecidedWords
from ..core.tokens import Grammar
from .migration import upgraded_decisions

Settings = dict[str, str | bool | float]
Kind = Literal["words", "marks", "letter"]


class Message(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, frozen=True)

    def to_page(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


class Analysis(Message):
    lemma: str
    upos: str
    xpos: str = ""
    features: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, grammar: Grammar) -> Self:
        return cls(lemma=grammar.lemma, upos=grammar.upos, xpos=grammar.xpos, features=tuple(grammar.features.items()))

    def grammar(self) -> Grammar:
        return Grammar(self.lemma, self.upos, dict(self.features), 1.0, self.xpos)


class Decision(Message):
    """One of `core.decisions`, as the browser stores it. Sanskrit is in IAST, whatever the settings."""

    kind: Kind
    start: int = Field(ge=0)
    end: int = Field(ge=0)
    text: str
    analyses: tuple[Analysis | None, ...] = ()
    checked: bool = True
    shows_accents: bool = False
    margins: tuple[int, int] | None = None
    typed: bool = False  # No alternative for a neighbour may take it away.

    @classmethod
    def of(cls, decision: decisions.Decision, source: str) -> Self:
        if isinstance(decision, DecidedMarks):
            offset, marks, checked = decision
            return cls(kind="marks", start=offset, end=offset, text=marks, checked=checked)
        if isinstance(decision, DecidedLetter):
            offset, letter, checked = decision
            return cls(kind="letter", start=offset, end=min(offset + 1, len(source)), text=letter, checked=checked)
        return cls(
            kind="words",
            start=decision.start,
            end=decision.end,
            text=decision.text,
            analyses=tuple(Analysis.of(analysis) if analysis else None for analysis in decision.analyses),
            checked=decision.checked,
            shows_accents=decision.shows_accents,
            margins=decision.margins,
        )

    def for_search(self) -> decisions.Decision:
        if self.kind == "marks":
            return DecidedMarks(self.start, self.text, self.checked)
        if self.kind == "letter":
            return DecidedLetter(self.start, self.text, self.checked)
        analyses = [analysis.grammar() if analysis else None for analysis in self.analyses]
        return DecidedWords(
            self.start, self.end, self.text, analyses, self.checked, "iast", self.shows_accents, self.margins
        )

    def changed(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    def moved(self, distance: int) -> Self:
        return self.changed(start=self.start + distance, end=self.end + distance)


class Review(Message):
    text: str
    name: str = ""  # It is that of the text's file, for the suffix.
    settings: Settings = {}
    decisions: list[Decision] = []
    running: str | None = None  # The decisions were made on this running text, if it is not `text`.

    @field_validator("decisions", mode="before")
    @classmethod
    def _upgraded(cls, stored: Any) -> Any:
        return upgraded_decisions(stored) if isinstance(stored, list) else stored


class Upload(Message):
    name: str
    content: Base64Bytes


class Open(Review):
    earlier: Review | None = None  # The box held this text before. Its decisions follow an edit of it.
    is_edit: bool = False  # The user changed the earlier text in place. Otherwise the two texts have to show that.


class Load(Message):
    file: Upload
    settings: Settings = {}
    review: Review | None = None  # It is on the screen.


class Download(Review):
    format: str
    only_reviewed: bool = False


class Selection(Message):
    kind: Kind
    start: int = Field(ge=0)
    end: int = Field(ge=0)
    text: str = ""  # It tells apart the words that have one span.
    letter: int | None = None  # The user pointed at the Japanese letter that is here.


class Show(Message):
    """A place to show. The user may first have done one thing there."""

    key: str  # It names the text and its settings.
    part: int = Field(ge=0)
    decisions: tuple[Decision, ...] = ()
    at: Selection
    step: Literal[-1, 0, 1] = 0  # It goes to the place before or after.
    choice: str | None = None  # This is a choice's id.
    typed: str | None = None


def key_of(analysis: Analysis) -> str:
    return json.dumps([analysis.lemma, analysis.upos, analysis.xpos, sorted(analysis.features)], ensure_ascii=False)
