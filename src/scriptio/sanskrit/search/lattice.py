"""A beam search that keeps every word it finds, and what can be read off the resulting word graph."""

from collections.abc import Sequence
from math import exp, inf, log1p
from operator import itemgetter
from typing import NamedTuple

from ...hf.configuration_sandhi import COPY, COPY_ID
from ..notation.sounds import DENTALS, is_own_retroflex
from .choices import MOST_CANDIDATES, Step

BEAM_WIDTH = 9.0  # in log-probability, below the best hypothesis at the same position
MOST_HYPOTHESES = 12
LEAST_ALTERNATIVE = 1e-4
_EMPTY_WORD_COST = 20.0
START = 0  # the number of the edge that opens every lattice


class Edge(NamedTuple):
    """A word that may stand between two junctions. A vowel that two words share belongs to both spans."""

    word: str
    first: int
    last: int
    score: float  # the decoder's log-probability
    seam_logit: float
    has_stray_edit: bool  # a sound was changed away from the word's ends
    before: list[int]  # the edges that can come before it


class Lattice(NamedTuple):
    edges: list[Edge]  # each after those that can come before it
    finals: list[int]


def build_lattice(sounds: str, start: int, steps: Sequence[Step], rewrites: Sequence[str]) -> Lattice:
    edges = [Edge("", start, start, 0.0, 0.0, False, [])]
    # A hypothesis: its score, the word so far, its last edit, the position of its earliest edit inside
    # the word, and the junction where the word began (its score, the word's first position, the edges to it).
    hypotheses = [(0.0, "", -1, inf, (0.0, start, [START]))]
    cursor = start
    for position, labels, edits, first_predecessor, log_probabilities, seam_logits in steps:
        passed, sound = sounds[cursor:position], sounds[position]
        cursor = position + 1
        options = []
        for hypothesis in hypotheses:
            row = max(hypothesis[2] - first_predecessor + 1, 0) * MOST_CANDIDATES
            for k in range(len(labels)):
                options.append((hypothesis[0] + log_probabilities[row + k], k, row, hypothesis))
        if len(options) > 1:
            options.sort(key=itemgetter(0), reverse=True)
            least = options[0][0] - BEAM_WIDTH
            options = [option for option in options[:MOST_HYPOTHESES] if option[0] >= least]

        hypotheses = []
        arrivals: dict[int, list[int]] = {}
        for score, k, row, (_, text, last_edit, inner_edit, junction) in options:
            rewrite = rewrites[labels[k]]
            if labels[k] == COPY_ID or (rewrite == DENTALS.get(sound) and is_own_retroflex(text + passed, sound)):
                hypotheses.append((score, text + passed + sound, last_edit, inner_edit, junction))
                continue
            ending, *more = rewrite.replace(COPY, sound).split(" ")
            word, (score_before, first, before) = text + passed + ending, junction
            if not more:
                inner_edit = min(inner_edit, position if position > first + 1 else inf)
                hypotheses.append((score, word, edits[k], inner_edit, junction))
                continue
            own = score - score_before - _EMPTY_WORD_COST * (not word)
            is_new = k not in arrivals
            arrivals.setdefault(k, []).append(len(edges))
            edges.append(
                Edge(word or sound, first, position, own, seam_logits[row + k], inner_edit < position - 1, before)
            )
            if is_new:  # the options are sorted, so this is the best way here
                hypotheses.append((score, more[-1], edits[k], inf, (score, position + (not more[-1]), arrivals[k])))
        for k, arrived in arrivals.items():
            # A word of one vowel can vanish whole into the sound of its neighbours.
            for word in rewrites[labels[k]].replace(COPY, sound).split(" ")[1:-1]:
                edges.append(Edge(word, position, position, 0.0, -inf, False, arrived.copy()))
                arrived[:] = [len(edges) - 1]
    return Lattice(edges, [edge for hypothesis in hypotheses for edge in hypothesis[4][2]])


class Found(NamedTuple):
    word: str
    first: int
    last: int
    seam: bool  # whether the next word belongs to the same compound
    confidence: float


class Detour(NamedTuple):
    """Other words in the place of the best path's words from `start` up to `end`."""

    start: int
    end: int
    words: list[Found]
    loss: float  # in log-probability


class Analysis(NamedTuple):
    words: list[Found]
    log_probability: float
    detours: list[Detour]


def _add_logs(a: float, b: float) -> float:
    if a < b:
        a, b = b, a
    return a if b == -inf else a + log1p(exp(b - a))


def analyse(lattice: Lattice, arc_scores: Sequence[float], offset: int, with_detours: bool) -> Analysis:
    """The best words and their probabilities. `arc_scores` has one for each edge and each edge before it."""
    edges, count = lattice.edges, len(lattice.edges)
    arcs = [(earlier, later) for later, edge in enumerate(edges) for earlier in edge.before]
    forward, best_to, came_from = [0.0] + [-inf] * (count - 1), [0.0] + [-inf] * (count - 1), [START] * count
    for (earlier, later), score in zip(arcs, arc_scores, strict=True):
        forward[later] = _add_logs(forward[later], forward[earlier] + score)
        if best_to[earlier] + score > best_to[later]:
            best_to[later], came_from[later] = best_to[earlier] + score, earlier
    backward, best_from, goes_to = [-inf] * count, [-inf] * count, [START] * count
    for final in lattice.finals:
        backward[final] = best_from[final] = 0.0
    for (earlier, later), score in zip(reversed(arcs), reversed(arc_scores), strict=True):
        backward[earlier] = _add_logs(backward[earlier], backward[later] + score)
        if best_from[later] + score > best_from[earlier]:
            best_from[earlier], goes_to[earlier] = best_from[later] + score, later

    probabilities = [exp(into + out - backward[START]) for into, out in zip(forward, backward, strict=True)]
    same_word: dict[str, list[int]] = {}
    for number, edge in enumerate(edges):
        same_word.setdefault(edge.word, []).append(number)

    def found(number: int) -> Found:
        # A word is the same word whichever way its neighbours are read.
        word, first, last, _, seam_logit, _, _ = edges[number]
        total = sum(probabilities[n] for n in same_word[word] if edges[n].first <= last and first <= edges[n].last)
        return Found(word, first + offset, last + offset, seam_logit > 0, min(total, 1.0))

    path = [goes_to[START]]
    while goes_to[path[-1]] != START:
        path.append(goes_to[path[-1]])
    words = [found(number) for number in path]
    detours: dict[tuple, Detour] = {}
    place = {number: i for i, number in enumerate(path)}
    for number in range(1, count) if with_detours else ():
        if number in place or probabilities[number] < LEAST_ALTERNATIVE:
            continue
        chain = [number]
        while came_from[chain[0]] != START and came_from[chain[0]] not in place:
            chain.insert(0, came_from[chain[0]])
        while goes_to[chain[-1]] != START and goes_to[chain[-1]] not in place:
            chain.append(goes_to[chain[-1]])
        start, end = place.get(came_from[chain[0]], -1) + 1, place.get(goes_to[chain[-1]], len(path))
        while len(chain) > 1 and end - start > 1 and edges[chain[-1]].word == words[end - 1].word:
            chain, end = chain[:-1], end - 1
        while len(chain) > 1 and end - start > 1 and edges[chain[0]].word == words[start].word:
            chain, start = chain[1:], start + 1
        loss = best_from[START] - best_to[number] - best_from[number]
        key = (start, end, *(edges[n].word for n in chain))
        if key[2:] != tuple(word.word for word in words[start:end]) and (
            key not in detours or loss < detours[key].loss
        ):
            detours[key] = Detour(start, end, [found(n) for n in chain], max(loss, 0.0))
    return Analysis(words, best_from[START] - backward[START], sorted(detours.values(), key=lambda d: d.loss))
