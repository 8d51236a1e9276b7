"""Reads the best words, their probabilities and their alternatives off a lattice.

An arc is an edge after one of the edges that can come before it, and has a score. A path's probability is the
exponential of its arcs' total, as a share of all paths'. If `ca iti`, `cā iti` and `ceti` have 0.7, 0.2 and 0.1, the
best words are `ca` with 0.7 and `iti` with 0.9, since a word is the same word whichever way its neighbours are read.
Each of the other two paths is a substitution: `cā` in place of `ca`, and `ceti` in place of both.
"""

import heapq
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, count, pairwise
from math import exp, inf, log, log1p
from typing import NamedTuple

import numpy as np

from ...core.tokens import Token
from .batches import EncoderStates
from .lattice import START, Lattice

LEAST_ALTERNATIVE = 1e-4


class Substitution(NamedTuple):
    """Other tokens in the place of the best path's tokens from `start` up to `end`."""

    start: int
    end: int
    tokens: list[Token]
    loss: float  # It is so much less likely than the best path, in log-probability.
    edges: Sequence[int] = ()  # These make its way round the best path.


class Repair(NamedTuple):
    """Tokens that must take the place of those from `start` up to `end`."""

    start: int
    end: int
    tokens: list[Token]


class Segmentation(NamedTuple):
    tokens: list[Token]
    log_probability: float
    substitutions: list[Substitution]  # The likeliest comes first.
    arcs: Sequence[int] = ()  # These lead to the tokens, and are numbered through the whole batch.
    states: Sequence[EncoderStates] = ()  # If they were asked for, each piece has its own.

    def with_repairs(self, repairs: Sequence[Repair]) -> "Segmentation":
        """The repairs are in order, and don't overlap. A substitution that touches one is dropped."""
        if not repairs:
            return self
        tokens: list[Token] = []
        new_numbers, done = dict[int, int](), 0
        for start, end, repaired in [*repairs, Repair(len(self.tokens), len(self.tokens), [])]:
            new_numbers |= zip(range(done, start), count(len(tokens)), strict=False)
            tokens += [*self.tokens[done:start], *repaired]
            done = end
        substitutions = [
            other._replace(start=new_numbers[other.start], end=new_numbers[other.end - 1] + 1)
            for other in self.substitutions
            if other.start < other.end and all(number in new_numbers for number in range(other.start, other.end))
        ]
        ceiling = log(max(min(token.confidence for token in tokens), 1e-9))
        return Segmentation(tokens, min(self.log_probability, ceiling), substitutions, (), self.states)

    def states_by_piece(self) -> Iterator[tuple[list[Token], np.ndarray]]:
        """Each piece's tokens, with what the encoder saw at the end of each."""
        ends, done = [token.last for token in self.tokens], 0
        for states in self.states:
            first, done = done, bisect_left(ends, states.end)
            if first < done:
                yield self.tokens[first:done], states.at(ends[first:done])


class _Sweep(NamedTuple):
    """For each edge, what lies between it and one end of the lattice."""

    total: list[float]  # It is the logarithm of the sum over all paths.
    best: list[float]  # It is the best path's score.
    neighbour: list[int]  # It is the nearest edge on that path, or START where there is none.


def _sweep(size: int, origins: Sequence[int], arcs: Sequence[tuple[int, int, float]]) -> _Sweep:
    """Each arc is the edge that it leaves, the edge that it reaches, and its score."""
    total, best, neighbour = [-inf] * size, [-inf] * size, [START] * size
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
    """From `first_arc` on, `arc_scores` has one for each edge and each edge before it. `offset` is added to the tokens'
    positions.
    """

    def __init__(
        self, lattice: Lattice, arc_scores: Sequence[float] | Mapping[int, float], first_arc: int = 0, offset: int = 0
    ) -> None:
        self.lattice, self.edges, self.first_arc, self.offset = lattice, lattice.edges, first_arc, offset
        numbers = count(first_arc)
        self.arcs = arcs = [
            (earlier, later, arc_scores[next(numbers)])
            for later, edge in enumerate(self.edges)
            for earlier in edge.before
        ]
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
        self.losses = [  # Each is that of the best way through another edge that is likely enough.
            (number, self.after.best[START] - self.before.best[number] - self.after.best[number])
            for number, probability in enumerate(self.probabilities)
            if number not in on_best_path and probability >= LEAST_ALTERNATIVE
        ]

    def best_arcs(self) -> list[int]:
        """The arc that leads to each edge of the best path."""
        firsts = list(accumulate([len(edge.before) for edge in self.edges], initial=self.first_arc))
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

    def substitutions(self, reach: float = inf) -> list[Substitution]:
        """For each likely edge off the best path, the best way through it, as far as that differs.

        Only those are given that lose no more than `reach`.
        """
        losses = [(number, loss) for number, loss in self.losses if loss <= reach]
        if not losses:
            return []
        edges, came_from, goes_to = self.edges, self.before.neighbour, self.after.neighbour
        places = {number: place for place, number in enumerate(self.best_path)}
        best_words = [edges[number].word for number in self.best_path]
        substitutions: dict[tuple[int, int, tuple[str, ...]], Substitution] = {}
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
            if words != best_words[start:end] and (key not in substitutions or loss < substitutions[key].loss):
                substitutions[key] = Substitution(
                    start, end, [self.token(link) for link in chain], max(loss, 0.0), way_round
                )
        return sorted(substitutions.values(), key=lambda substitution: substitution.loss)

    def with_gains(self, substitutions: Sequence[Substitution], gains: Sequence[float]) -> "Paths":
        """The paths once these substitutions, the likeliest first, have each gained so much on the best path.

        One that shares edges with a likelier one has that one's gain already. The rest goes to an edge of its own.
        """
        by_edge: dict[int, float] = {}
        for substitution, gain in zip(substitutions, gains, strict=True):
            if unshared := [edge for edge in substitution.edges if edge not in by_edge]:
                rest = gain - sum([by_edge.get(edge, 0.0) for edge in substitution.edges])
                by_edge |= dict.fromkeys(unshared, 0.0) | {unshared[0]: rest}
        scores = [score + by_edge.get(later, 0.0) for _, later, score in self.arcs]
        return Paths(self.lattice, dict(enumerate(scores, self.first_arc)), self.first_arc, self.offset)

    def segmentation(self, with_substitutions: bool = True) -> Segmentation:
        log_probability = self.after.best[START] - self.after.total[START]
        substitutions = self.substitutions() if with_substitutions else []
        return Segmentation(self.best_tokens(), log_probability, substitutions, self.best_arcs())


def combinations(substitutions: Sequence[tuple[float, int, int]]) -> Iterator[tuple[float, list[int]]]:
    """The sets of substitutions that don't overlap, in order of their summed loss, from the empty one on.

    Each is given as its loss, start and end. A set has their numbers from right to left, the order to apply them in.
    """
    queue: list[tuple[float, tuple[int, ...]]] = [(0.0, ())]
    while queue:
        loss, chosen = heapq.heappop(queue)
        yield loss, sorted(chosen, key=lambda number: substitutions[number][1], reverse=True)
        for number in range(chosen[-1] + 1 if chosen else 0, len(substitutions)):
            added_loss, start, end = substitutions[number]
            if all(end <= substitutions[taken][1] or substitutions[taken][2] <= start for taken in chosen):
                heapq.heappush(queue, (loss + added_loss, (*chosen, number)))


def concatenated(parts: Sequence[Segmentation]) -> Segmentation:
    if len(parts) == 1:
        return parts[0]
    starts = accumulate((len(part.tokens) for part in parts), initial=0)
    substitutions = [
        substitution._replace(start=substitution.start + start, end=substitution.end + start)
        for part, start in zip(parts, starts, strict=False)
        for substitution in part.substitutions
    ]
    tokens = [token for part in parts for token in part.tokens]
    substitutions.sort(key=lambda substitution: substitution.loss)
    states = [piece_states for part in parts for piece_states in part.states]
    return Segmentation(tokens, sum(part.log_probability for part in parts), substitutions, (), states)
