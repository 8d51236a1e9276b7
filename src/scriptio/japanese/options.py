"""The options of `punctuate`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Literal, get_args

from ..errors import ScriptioError

MARK_KINDS = ("stop", "comma", "quote")
# The probability from which each thing is put in. A trained model brings its own, chosen on validation data.
DEFAULT_THRESHOLDS = {"stop": 0.4, "comma": 0.45, "quote": 0.35, "poem": 0.3, "dakuten": 0.5}
Threshold = float | Mapping[str, float] | None
# Which poems go in 「」: those that neither a line of their own nor markup sets off, or all, or none.
PoemBrackets = Literal["inline", "always", "never"]
POEM_BRACKETS = get_args(PoemBrackets)
OUT_OF_REACH = 2.0


@dataclass(frozen=True)
class Options:
    thresholds: Mapping[str, float]
    dakuten: bool = False
    probabilities: bool = False
    analyze: bool = False
    poem_brackets: PoemBrackets = "inline"

    def __post_init__(self) -> None:
        if self.poem_brackets not in POEM_BRACKETS:
            raise ScriptioError(f"poem_brackets must be one of {', '.join(POEM_BRACKETS)}, not {self.poem_brackets!r}")


def thresholds_for(defaults: Mapping[str, float], marks: Iterable[str], threshold: Threshold) -> dict[str, float]:
    """The model's thresholds with the user's in their place, and out of reach for the marks not wanted."""
    if not isinstance(marks, Iterable):
        raise ScriptioError(f"marks must name any of {', '.join(MARK_KINDS)}, not {marks!r}")
    kinds = [kind.strip() for kind in marks.split(",") if kind.strip()] if isinstance(marks, str) else list(marks)
    if unknown := [kind for kind in kinds if kind not in MARK_KINDS]:
        raise ScriptioError(f"unknown mark {unknown[0]!r}: choose from {', '.join(MARK_KINDS)}")
    own = {} if threshold is None else threshold
    own = own if isinstance(own, Mapping) else dict.fromkeys(MARK_KINDS, own)
    for name, value in own.items():
        if name not in defaults:
            raise ScriptioError(f"no threshold is named {name!r}: choose from {', '.join(defaults)}")
        if not isinstance(value, Real) or not 0 < value <= 1:
            raise ScriptioError(f"a threshold must be a number above 0 and at most 1, not {value!r}")
    return {**defaults, **own} | {kind: OUT_OF_REACH for kind in MARK_KINDS if kind not in kinds}
