"""What an evaluation finds, in one shape for both languages."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np


class Error(NamedTuple):
    kind: str
    predicted: str
    expected: str
    row: str  # It is the row's id or line number.
    context: str


class Ranking(NamedTuple):
    """Decisions with their probabilities, for a precision-recall curve and a reliability plot."""

    probabilities: np.ndarray
    is_right: np.ndarray
    expected: int  # There were so many to find.


@dataclass(frozen=True)
class Findings:
    scores: dict[str, float]
    errors: list[Error]
    rankings: dict[str, Ranking]
    settings: dict[str, Any]

    def with_others(self, others: "Findings") -> "Findings":
        return Findings(
            self.scores | others.scores,
            self.errors + others.errors,
            self.rankings | others.rankings,
            self.settings | others.settings,
        )

    def errors_by_kind(self) -> dict[str, int]:
        return dict(Counter(error.kind for error in self.errors).most_common())

    def commonest_errors(self, most: int) -> Iterable[tuple[Error, int]]:
        """The first of each, with how often it occurs."""
        first = {error[:3]: error for error in reversed(self.errors)}
        return [(first[key], count) for key, count in Counter(error[:3] for error in self.errors).most_common(most)]

    def to_dict(self) -> dict[str, Any]:
        return {**self.scores, "errors_by_kind": self.errors_by_kind(), "settings": self.settings}
