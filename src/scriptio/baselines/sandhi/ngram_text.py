"""A line as the tokens that are translated, and tokens as a line again."""

from collections import Counter
from collections.abc import Sequence

from ...api import ngrams

SPACE = "_"  # The paper prints + for a space in an n-gram, but its targets use that as an editor's sign.
_LEAST_OVERLAP = 2


def to_tokens(line: str, n: int | None) -> list[str]:
    """The line's overlapping n-grams or, with no n, its words."""
    return line.split() if n is None else ngrams(SPACE.join(line.split()), n)


def from_tokens(tokens: Sequence[str], n: int | None) -> str:
    return " ".join(tokens if n is None else merge(tokens).replace(SPACE, " ").split())


def merge(grams: Sequence[str]) -> str:
    """The text that overlapping n-grams cover. Each votes for its characters, and a tie goes to the earlier one."""
    votes: list[Counter[str]] = []
    start = end = 0
    for gram in grams:
        start = _place(gram, votes, start) if votes else 0
        end = start + len(gram)
        votes += [Counter() for _ in range(end - len(votes))]
        for ballot, char in zip(votes[start:], gram, strict=False):
            ballot[char] += 1
    return _leaders(votes[:end])


def _leaders(votes: Sequence[Counter[str]]) -> str:
    return "".join(ballot.most_common(1)[0][0] for ballot in votes)


def _place(gram: str, votes: Sequence[Counter[str]], previous: int) -> int:
    """One character on from the n-gram before, unless the overlap shows that one was repeated or left out."""
    for start in (previous + 1, previous, previous + 2):
        known = _leaders(votes[start : start + len(gram)])
        if gram.startswith(known) and (start == previous + 1 or len(known) >= _LEAST_OVERLAP):
            return start
    return previous + 1
