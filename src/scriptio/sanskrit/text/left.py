"""A stretch that is left as it was typed, and why."""

from collections import Counter
from typing import NamedTuple

MARKUP, REFERENCE, SIGLUM = "markup", "reference", "siglum"
OTHER_SCRIPT, NOT_SPELT_SO, NAME = "another script", "not Sanskrit spelling", "a name or a title"
UNNAMED_SCHEME = "a scheme that was not named"


class Left(NamedTuple):
    """The characters from `start` up to `end`. The `reason` is one of the above, or the name of a language."""

    start: int
    end: int
    reason: str


def left_message(counts: Counter[str]) -> str:
    """One line for standard error."""
    reasons = "; ".join(f"{reason}: {count:,}" for reason, count in counts.most_common())
    stretches = "1 stretch" if counts.total() == 1 else f"{counts.total():,} stretches"
    return f"left {stretches} as typed, as not Sanskrit ({reasons})"
