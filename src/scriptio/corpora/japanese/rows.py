"""The row that every Japanese corpus shares: `id`, `input`, `gold` and `poems`."""

from collections.abc import Iterable
from typing import Any

UNSCORED = "¦"  # In `gold`, this marks a gap about which nothing is known.
_NOT_INPUT = str.maketrans("", "", "。、「」『』" + UNSCORED)
COLUMNS = f"""
`input` is the bare text and `gold` the same text with 。、「」. A `{UNSCORED}` in `gold` stands in a gap whose
marks are not known, and which is not scored. `poems` holds the `[start, end]` of each waka in `input`.
"""


def split_by_last_digit(number: int) -> str:
    """The split of a chapter, play or letter."""
    return {5: "test", 8: "validation"}.get(number % 10, "train")


def without_marks(gold: str) -> str:
    return gold.translate(_NOT_INPUT)


def punctuated_row(row_id: str, gold: str, poems: Iterable[tuple[int, int]] = ()) -> dict[str, Any]:
    return {"id": row_id, "input": without_marks(gold), "gold": gold, "poems": [list(span) for span in poems]}
