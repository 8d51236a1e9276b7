"""What the page sends. Offsets count the characters of a file's running text, which for plain text is all of it."""

from typing import Literal

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

Settings = dict[str, str | bool | float]


class Message(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, frozen=True)


class Form(Message):
    """A Sanskrit word in canonical sounds, which are the same in every notation."""

    sounds: str
    inserts: dict[int, str] = {}  # what else stands in it, such as an editor's brackets, after so many sounds


class DecidedWord(Message):
    form: Form
    start: int
    end: int
    seam: bool = False
    after: str = " "
    checked: bool = False
    typed: bool = False
    picked: str | None = None  # the key of an analysis


class Decision(Message):
    """What a reviewer said about the text from `start` up to `end`."""

    start: int = Field(ge=0)
    end: int = Field(ge=0)
    # Sanskrit: the words, and those around them at the time. Their offsets count from `start`.
    words: list[DecidedWord] | None = None
    before: list[DecidedWord] | None = None
    after: list[DecidedWord] | None = None
    # Japanese, one of these: the marks in a gap, whether a letter is voiced, or the key of a word's analysis.
    marks: str | None = Field(default=None, pattern="^」?[、。]?「?$")
    voiced: bool | None = None
    picked: str | None = None

    def moved(self, by: int) -> "Decision":
        return self.model_copy(update={"start": self.start + by, "end": self.end + by})


class Review(Message):
    text: str
    name: str = ""  # of its file, for the suffix
    settings: Settings = {}
    decisions: list[Decision] = []
    running: str | None = None  # the running text that the decisions were made on, if it is not `text`


class Typed(Message):
    text: str
    start: int
    end: int


class PickedAnalysis(Message):
    text: str
    start: int
    end: int
    lemma: str
    upos: str
    xpos: str = ""
    features: dict[str, str] = {}


class Correction(Message):
    """A row of corrections.jsonl. Only the first two fields are in every file."""

    input: str
    gold: str
    source: str | None = None  # as it was typed, if that is not `input`; the offsets below point into it
    checked: list[tuple[int, int]] | None = None
    analyses: list[PickedAnalysis] | None = None


class Work(Review):
    earlier: Review | None = None  # the text that was on screen, whose decisions come along where they can
    typed: Typed | None = None
    corrections: list[Correction] = []


class Download(Review):
    format: Literal["text", "table", "conllu", "corrections"]
    only_reviewed: bool = False


class Upload(Message):
    name: str
    content: Base64Bytes


class Locate(Message):
    file: Upload
    review: Review | None = None


class Analyse(Message):
    settings: Settings
    source: str
    words: list[str]
