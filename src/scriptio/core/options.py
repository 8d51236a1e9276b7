"""What the options of both jobs share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple, Self

from ..errors import ScriptioError

TERMS = ("universal", "traditional")


class UserWord(NamedTuple):
    """A row of the user's own dictionary."""

    text: str
    details: Mapping[str, str]  # It has the row's other filled cells, by the names of their columns.
    place: str  # This is the file and the line, for messages.


@dataclass(kw_only=True)
class Options:
    """Each option is checked when the object is made, before any model is loaded.

    Args:
        analyze: give each word its lemma and grammar. None does so if the model can.
        dictionary: the user's own words.
        terms: in which the grammar is given.
    """

    analyze: bool | None = False
    dictionary: Sequence[UserWord] = ()
    terms: str = TERMS[0]

    def __post_init__(self) -> None:
        if self.terms not in TERMS:
            raise ScriptioError(f"unknown terms {self.terms!r}: choose from {', '.join(TERMS)}")

    @classmethod
    def names(cls) -> tuple[str, ...]:
        return tuple(option.name for option in fields(cls))

    @classmethod
    def among(cls, values: Mapping[str, Any]) -> Self:
        """From a function's arguments or a parsed command line, which may hold other values too."""
        return cls(**{name: values[name] for name in cls.names() if name in values})
