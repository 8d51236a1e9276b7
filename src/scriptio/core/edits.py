"""Changes to a text, as the Render stage gives them and the Format stage lays them on a file."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple


class Edit(NamedTuple):
    """`text` takes the place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str
    joins_next: bool = False  # The insertion belongs to what follows it, and so goes after any markup there.


def apply_edits(source: str, edits: Iterable[Edit]) -> str:
    """Edits must not overlap. Insertions at one place keep their order, and come before a replacement there."""
    pieces, done = [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        pieces += [source[done : edit.start], edit.text]
        done = max(done, edit.end)
    return "".join([*pieces, source[done:]])


def moved_offsets(offsets: Iterable[int], edits: Iterable[Edit]) -> list[int]:
    """Where places in a source lie once it is edited: before anything that is inserted there."""
    in_order = sorted(edits)
    starts = [edit.start for edit in in_order]
    growth = list(accumulate((len(edit.text) - (edit.end - edit.start) for edit in in_order), initial=0))
    return [offset + growth[bisect_left(starts, offset)] for offset in offsets]


class TaggedWord(NamedTuple):
    start: int  # It counts the characters of its change's text.
    end: int
    lemma: str
    upos: str
    features: Mapping[str, str]
    certainty: float


class Change(NamedTuple):
    """A mark, if the edit is an insertion. Otherwise a reading of the text under the edit, which may be that text."""

    edit: Edit
    certainty: float
    words: Sequence[TaggedWord] = ()
