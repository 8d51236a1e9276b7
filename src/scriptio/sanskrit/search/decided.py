"""Puts the user's words into a lattice, in place of all that it had there, so that the search runs around them.

The lattice's own edges remain on either side, and the word scorer chooses those that join a decided word by a rule.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from ...core.tokens import Token
from .lattice import START, Edge, Lattice

_SURE_SEAM = 20.0  # This is a logit.


class DecidedToken(NamedTuple):
    token: Token
    end_before: int  # The word before it ends here: in the token's first sound if they fuse, and else just before.

    def moved(self, distance: int) -> "DecidedToken":
        token = self.token._replace(first=self.token.first + distance, last=self.token.last + distance)
        return DecidedToken(token, self.end_before + distance)

    def touches(self, other: "DecidedToken") -> bool:
        return self.token.first <= other.token.last and other.token.first <= self.token.last


def around_decided(lattice: Lattice, decided: Sequence[DecidedToken]) -> Lattice:
    """The lattice must have a word end before and after each decided token."""
    old, ruled_out = lattice.edges, set(_ruled_out(lattice.edges, decided))
    edges, reached = [old[START]], old[START].first - 1
    latest = [START]  # These edges end at the position that is reached.
    for token, end_before in decided:
        renumbered = _copy_stretch(old, edges, latest, reached, end_before, ruled_out)
        latest = [new for number, new in renumbered.items() if old[number].last == end_before] or latest
        seam_logit = _SURE_SEAM if token.seam else -_SURE_SEAM
        edges.append(Edge(token.form, token.first, token.last, 0.0, seam_logit, False, latest))
        latest, reached = [len(edges) - 1], token.last
    renumbered = _copy_stretch(old, edges, latest, reached, inf, ruled_out)
    return Lattice(edges, [renumbered[final] for final in lattice.finals if final in renumbered] or latest)


def _end_before(edges: Sequence[Edge], edge: Edge) -> int:
    return edges[START].first - 1 if edge.before[0] == START else edges[edge.before[0]].last


def _ruled_out(old: Sequence[Edge], decided: Sequence[DecidedToken]) -> Iterator[int]:
    """A word may lie wholly in the last vowel of another, as `u` in `uto`. It stays only after that word."""
    last_decided = {token.last: token.form for token, _ in decided}
    for number, edge in enumerate(old[1:], start=1):
        is_inside = edge.last in last_decided and _end_before(old, edge) == edge.last
        if is_inside and all(old[earlier].word != last_decided[edge.last] for earlier in edge.before):
            yield number


def _copy_stretch(
    old: Sequence[Edge], edges: list[Edge], latest: list[int], after: int, until: float, ruled_out: set[int]
) -> dict[int, int]:
    """Appends the old edges that lie between two word ends, and gives the new number of each."""
    renumbered: dict[int, int] = {}
    for number, edge in enumerate(old[1:] if until > after else (), start=1):
        end_before = _end_before(old, edge)
        if end_before < after or edge.last > until or number in ruled_out:
            continue
        before = [renumbered[earlier] for earlier in edge.before if earlier in renumbered]
        if before := before or (latest if end_before == after else []):
            renumbered[number] = len(edges)
            edges.append(replace(edge, before=before))
    return renumbered
