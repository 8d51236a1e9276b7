"""Reads the best words, their probabilities and their alternatives off a lattice.

An arc is an edge after one of the edges that can come before it, and has a score. A path's probability is the
exponential of its arcs' total, as a share of all paths'. If `ca iti`, `cā iti` and `ceti` have 0.7, 0.2 and 0.1, the
best words are `ca` with 0.7 and `iti` with 0.9, since a word is the same word whichever way its neighbours are read.
The other two paths are detours: `cā` in place of `ca`, and `ceti` in place of both.
"""

import heapq
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import exp, inf, log1p
from typing import NamedTuple

from ...core.tokens import Token
from .lattice import START, Lattice

LEAST_ALTERNATIVE = 1e-4


class Detour(NamedTuple):
    """Other tokens in the place of the best path's tokens from `start` up to `end`."""

    start: int
    end: int
    tokens: list[Token]
    loss: float  # in log-probability
    edges: Sequence[int] = ()  # of its way round the best path, numbered within their lattice


class Segmentation(NamedTuple):
    tokens: list[Token]
    log_probability: float
    detours: list[Detour]  # the likeliest first
    arcs: Sequence[int] = ()  # that lead to the tokens, numbered within their lattice


class _Sweep(NamedTuple):
    """For each edge, what lies between it and one end of the lattice."""

    total: list[float]  # the logarithm of the sum over all paths
    best: list[float]  # the best path's score
    neighbour: list[int]  # the nearest edge on that path, or START where there is none


def _sweep(count: int, origins: Sequence[int], arcs: Sequence[tuple[int, int, float]]) -> _Sweep:
    """Each arc is the edge that it leaves, the edge that it reaches, and its score."""
    total, best, neighbour = [-inf] * count, [-inf] * count, [START] * count
    for origin in origins:
        total[origin] = best[origin] = 0.0
    for source, target, score in arcs:
        new, old = total[source] + score, total[target]
        if old == -inf:
            total[target] = new
        else:
            total[target] = new + log1p(exp(old - new)) if new > old else old + log1p(exp(new - old))
        if best[source] + score > best[target]:
            best[target], neighbour[target] = best[source] + score, source
    return _Sweep(total, best, neighbour)


class Paths:
    """`arc_scores` has one for each edge and each edge before it. `offset` is added to the tokens' positions."""

    def __init__(self, lattice: Lattice, arc_scores: Sequence[float], offset: int = 0) -> None:
        self.lattice, self.edges, self.offset = lattice, lattice.edges, offset
        scores = iter(arc_scores)
        arcs = [(earlier, later, next(scores)) for later, edge in enumerate(self.edges) for earlier in edge.before]
        self.arcs = arcs
        self.before = _sweep(len(self.edges), [START], arcs)
        self.after = _sweep(len(self.edges), lattice.finals, [(b, a, score) for a, b, score in reversed(arcs)])
        whole = self.after.total[START]
        self.probabilities = [exp(a + b - whole) for a, b in zip(self.before.total, self.after.total, strict=True)]
        self.same_word: dict[str, list[int]] = {}
        for number, edge in enumerate(self.edges):
            self.same_word.setdefault(edge.word, []).append(number)
        self.best_path = [self.after.neighbour[START]]
        while (following := self.after.neighbour[self.best_path[-1]]) != START:
            self.best_path.append(following)
        on_best_path = {START, *self.best_path}
        self.losses = [  # of the best way through each other edge that is likely enough
            (number, self.after.best[START] - self.before.best[number] - self.after.best[number])
            for number, probability in enumerate(self.probabilities)
            if number not in on_best_path and probability >= LEAST_ALTERNATIVE
        ]

    def best_arcs(self) -> list[int]:
        """The arc that leads to each edge of the best path."""
        firsts = list(accumulate([len(edge.before) for edge in self.edges], initial=0))
        return [
            firsts[edge] + self.edges[edge].before.index(earlier)
            for earlier, edge in pairwise([START, *self.best_path])
        ]

    def token(self, number: int) -> Token:
        edge, total = self.edges[number], 0.0
        for twin in self.same_word[edge.word]:
            if self.edges[twin].first <= edge.last and edge.first <= self.edges[twin].last:
                total += self.probabilities[twin]
        return Token(edge.word, edge.first + self.offset, edge.last + self.offset, min(total, 1.0), edge.seam_logit > 0)

    def best_tokens(self) -> list[Token]:
        return list(map(self.token, self.best_path))

    def detours(self, reach: float = inf) -> list[Detour]:
        """For each likely edge off the best path, the best way through it, as far as that differs.

        Only those are given that lose no more than `reach`.
        """
        losses = [(number, loss) for number, loss in self.losses if loss <= reach]
        if not losses:
            return []
        edges, came_from, goes_to = self.edges, self.before.neighbour, self.after.neighbour
        places = {number: place for place, number in enumerate(self.best_path)}
        best_words = [edges[number].word for number in self.best_path]
        detours: dict[tuple[int, int, tuple[str, ...]], Detour] = {}
        for number, loss in losses:
            chain = [number]
            while came_from[chain[0]] != START and came_from[chain[0]] not in places:
                chain.insert(0, came_from[chain[0]])
            while goes_to[chain[-1]] != START and goes_to[chain[-1]] not in places:
                chain.append(goes_to[chain[-1]])
            start, end = places.get(came_from[chain[0]], -1) + 1, places.get(goes_to[chain[-1]], len(best_words))
            way_round = chain
            while len(chain) > 1 and end - start > 1 and edges[chain[-1]].word == best_words[end - 1]:
                chain, end = chain[:-1], end - 1
            while len(chain) > 1 and end - start > 1 and edges[chain[0]].word == best_words[start]:
                chain, start = chain[1:], start + 1
            words = [edges[link].word for link in chain]
            key = (start, end, tuple(words))
            if words != best_words[start:end] and (key not in detours or loss < detours[key].loss):
                detours[key] = Detour(start, end, [self.token(link) for link in chain], max(loss, 0.0), way_round)
        return sorted(detours.values(), key=lambda detour: detour.loss)

    def with_gains(self, detours: Sequence[Detour], gains: Sequence[float]) -> "Paths":
        """The paths once these detours, the likeliest first, have each gained so much on the best path.

        A detour that shares edges with a likelier one has that one's gain already. The rest goes to an edge of its own.
        """
        by_edge: dict[int, float] = {}
        for detour, gain in zip(detours, gains, strict=True):
            if own := [edge for edge in detour.edges if edge not in by_edge]:
                rest = gain - sum([by_edge.get(edge, 0.0) for edge in detour.edges])
                by_edge |= dict.fromkeys(own, 0.0) | {own[0]: rest}
        return Paths(self.lattice, [score + by_edge.get(later, 0.0) for _, later, score in self.arcs], self.offset)

    def segmentation(self, with_detours: bool = True) -> Segmentation:
        log_probability = self.after.best[START] - self.after.total[START]
        detours = self.detours() if with_detours else []
        return Segmentation(self.best_tokens(), log_probability, detours, self.best_arcs())


def combinations(detours: Sequence[tuple[float, int, int]]) -> Iterator[tuple[float, list[int]]]:
    """The sets of detours that don't overlap, in order of their summed loss, from the empty one on.

    A detour is its loss, start and end. A set has their numbers from right to left, the order in which to apply them.
    """
    queue: list[tuple[float, tuple[int, ...]]] = [(0.0, ())]
    while queue:
        loss, chosen = heapq.heappop(queue)
        yield loss, sorted(chosen, key=lambda number: detours[number][1], reverse=True)
        for number in range(chosen[-1] + 1 if chosen else 0, len(detours)):
            own_loss, start, end = detours[number]
            if all(end <= detours[taken][1] or detours[taken][2] <= start for taken in chosen):
                heapq.heappush(queue, (loss + own_loss, (*chosen, number)))


def concatenated(parts: Sequence[Segmentation]) -> Segmentation:
    if len(parts) == 1:
        return parts[0]
    starts = accumulate((len(part.tokens) for part in parts), initial=0)
    detours = [
        detour._replace(start=detour.start + start, end=detour.end + start)
        for part, start in zip(parts, starts, strict=False)
        for detour in part.detours
    ]
    tokens = [token for part in parts for token in part.tokens]
    return Segmentation(tokens, sum(part.log_probability for part in parts), sorted(detours, key=lambda d: d.loss))
