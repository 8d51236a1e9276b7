"""The canonical token: what the Decide stage finds, annotators add to, and the Render stage writes."""

from typing import NamedTuple


class Token(NamedTuple):
    """A word in canonical letters, whatever notation the user typed it in.

    `first` and `last` count the letters that the Read stage gave. In Sanskrit `ceti`, the tokens are `ca` from 0 to 1
    and `iti` from 1 to 3: both own the vowel in which they fuse.
    """

    form: str
    first: int
    last: int
    confidence: float
    seam: bool = False  # whether the next token belongs to the same compound
