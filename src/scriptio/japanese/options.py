"""The options of `punctuate`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from numbers import Real
from typing import Literal, Self, get_args

from ..core.options import Options
from ..errors import ScriptioError

MARK_KINDS = ("stop", "comma", "quote")
NO_MARKS = "none"
# Each thing is put in from this probability on. A trained model brings its own, chosen on validation data.
DEFAULT_THRESHOLDS = {"stop": 0.4, "comma": 0.45, "quote": 0.55, "poem": 0.3, "dakuten": 0.5}
Threshold = float | Mapping[str, float] | None
PoemBrackets = Literal["inline", "always", "never"]
POEM_BRACKETS = get_args(PoemBrackets)
OUT_OF_REACH = 2.0


@dataclass
class PunctuateOptions(Options):
    """
    Args:
        marks: the kinds to add. By default, those that a passage doesn't have throughout already.
        threshold: the probability from which a mark is added: one number, or a mapping by kind.
        dakuten: restore the voicing marks too.
        probabilities: give every gap's probabilities.
        poem_brackets: which poems go in 「」: those that neither a line of their own nor markup sets off, all, or none.
    """

    marks: Iterable[str] | None = None
    threshold: Threshold = None
    dakuten: bool = False
    probabilities: bool = False
    poem_brackets: PoemBrackets = "inline"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.poem_brackets not in POEM_BRACKETS:
            raise ScriptioError(f"poem_brackets must be one of {', '.join(POEM_BRACKETS)}, not {self.poem_brackets!r}")
        self.marks = None if self.marks is None else _kinds(self.marks)
        self._given_thresholds = _thresholds_by_name(self.threshold)
        unwanted = [kind for kind in MARK_KINDS if self.marks is not None and kind not in self.marks]
        self.thresholds = DEFAULT_THRESHOLDS | self._given_thresholds | dict.fromkeys(unwanted, OUT_OF_REACH)

    def with_thresholds(self, defaults: Mapping[str, float]) -> Self:
        """With a model's own thresholds, wherever the user gave none."""
        return replace(self, threshold={**defaults, **self._given_thresholds})


def _kinds(marks: Iterable[str]) -> list[str]:
    if not isinstance(marks, Iterable):
        raise ScriptioError(f"marks must name any of {', '.join(MARK_KINDS)}, not {marks!r}")
    kinds = [kind.strip() for kind in marks.split(",") if kind.strip()] if isinstance(marks, str) else list(marks)
    if kinds == [NO_MARKS]:
        return []
    if unknown := [kind for kind in kinds if kind not in MARK_KINDS]:
        raise ScriptioError(
            f"unknown mark {unknown[0]!r}: choose from {', '.join(MARK_KINDS)}, or give {NO_MARKS} alone"
        )
    return kinds


def _thresholds_by_name(threshold: Threshold) -> dict[str, float]:
    if threshold is None:
        return {}
    thresholds = dict(threshold) if isinstance(threshold, Mapping) else dict.fromkeys(MARK_KINDS, threshold)
    for name, value in thresholds.items():
        if name not in DEFAULT_THRESHOLDS:
            raise ScriptioError(f"no threshold is named {name!r}: choose from {', '.join(DEFAULT_THRESHOLDS)}")
        if not isinstance(value, Real) or not 0 < value <= 1:
            raise ScriptioError(f"a threshold must be a number above 0 and at most 1, not {value!r}")
    return thresholds
