"""A beam search over the steps, which keeps every word that it finds in a graph.

Take `ceti`, with the rewrites `a i`, `ā i` and a copy for its `e`. The search holds three hypotheses there. Two have
just finished a word, and go on with `i`; the third goes on with `ce`. At the end there are five words, its edges:

    start ─┬─ ca ─── iti
           ├─ cā ─── iti
           └─ ceti

The decoder remembers only its last edit. So hypotheses that finish a word by the same rewrite at the same position have
the same future, and go on as one: their words all come before whichever word is found next. That keeps the beam
small, while the graph holds far more readings than the beam ever did.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from operator import itemgetter
from typing import NamedTuple

from ..notation.sounds import DENTALS, is_own_retroflex
from .encoding import COPY, COPY_ID
from .steps import NO_EDIT, Step

BEAM_WIDTH = 9.0  # A hypothesis may lie so far below the best at its position, in log-probability.
MOST_HYPOTHESES = 12
START = 0  # The edge with this number opens every lattice.
_EMPTY_WORD_COST = 20.0


@dataclass(slots=True)
class Edge:
    """A word that may stand between two junctions. A vowel that two words share belongs to both spans."""

    word: str
    first: int
    last: int
    score: float  # It is the decoder's log-probability.
    seam_logit: float
    has_stray_edit: bool  # A sound was changed away from the word's ends.
    before: list[int]  # These edges can come before it.


class Lattice(NamedTuple):
    edges: list[Edge]  # Each follows those that can come before it.
    finals: list[int]


@dataclass(slots=True)
class _Junction:
    """Where a word begins."""

    score: float  # It is that of the best way here.
    first: int  # The word starts at this position.
    before: list[int]  # These edges end here.


@dataclass(slots=True)
class _Hypothesis:
    score: float
    word: str  # It is the word so far.
    last_edit: int
    first_inner_edit: float  # It is the position of the earliest edit past the word's start, or infinity.
    junction: _Junction


class _Rewrite(NamedTuple):
    """What one sound becomes. The `e` of `sehi` may end `sā`, hold all of `ā`, and open `ihi`."""

    ending: str  # The current word goes on with this.
    whole_words: tuple[str, ...]
    opening: str | None  # The next word opens with this. It is None if the current one goes on.


@lru_cache(maxsize=1 << 14)
def _parsed(rewrite: str, sound: str) -> _Rewrite:
    ending, *more = rewrite.replace(COPY, sound).split(" ")
    return _Rewrite(ending, tuple(more[:-1]), more[-1] if more else None)


def _best_options(hypotheses: list[_Hypothesis], step: Step, beams: int) -> list[tuple[float, int, int, _Hypothesis]]:
    """The ways to go on that lie within the beam, best first: a score, a candidate, a history and its hypothesis."""
    options = []
    for hypothesis in hypotheses:
        history = max(hypothesis.last_edit - step.first_predecessor + 1, 0)
        scores = step.log_probabilities[history]
        for candidate in range(len(step.labels)):
            options.append((hypothesis.score + scores[candidate], candidate, history, hypothesis))
    if len(options) == 1:
        return options
    options.sort(key=itemgetter(0), reverse=True)
    least = options[0][0] - BEAM_WIDTH
    return [option for option in options[:beams] if option[0] >= least]


def _stays_retroflex(word: str, sounds: str, position: int) -> bool:
    """Only what the word before has caused can be undone: not the ṇ of `brahmaṇaḥ`, nor that of `ca ciṇi`."""
    sound, before = sounds[position], sounds[max(position - 12, 0) : position]
    crosses_augment = sound == "z" and "y" in before  # So it does in `abhy aṣiñcat`.
    return is_own_retroflex(word, sound) or not (crosses_augment or is_own_retroflex(before, sound))


def _may_be_n(sounds: str, position: int) -> bool:
    """Whether sandhi can have made this final ñ or ṇ. Those of the grammarians' `iñ` and `aṇ` are their own."""
    return position + 1 == len(sounds) or sounds[position + 1] in "cCjJSwWqQR"


def build_lattice(
    sounds: str, start: int, steps: Sequence[Step], rewrites: Sequence[str], beams: int = MOST_HYPOTHESES
) -> Lattice:
    """The words of the sounds from `start` on. The last step must end a word."""
    edges = [Edge("", start, start, 0.0, 0.0, False, [])]
    hypotheses = [_Hypothesis(0.0, "", NO_EDIT, inf, _Junction(0.0, start, [START]))]
    cursor = start
    for step in steps:
        position = step.position
        copied, sound, cursor = sounds[cursor:position], sounds[position], position + 1
        options, hypotheses = _best_options(hypotheses, step, beams), []
        junctions: dict[int, _Junction] = {}  # A key is the candidate that makes the junction.
        for score, candidate, history, old in options:
            label, word, junction = step.labels[candidate], old.word + copied, old.junction
            if label == COPY_ID or (rewrites[label] == DENTALS.get(sound) and _stays_retroflex(word, sounds, position)):
                hypotheses.append(_Hypothesis(score, word + sound, old.last_edit, old.first_inner_edit, junction))
                continue
            ending, _, opening = _parsed(rewrites[label], sound)
            if ending == "n" and opening == "" and sound in "YR" and not _may_be_n(sounds, position):
                ending = sound
            word, edit = word + ending, step.edits[candidate]
            if opening is None:
                inner_edit = min(old.first_inner_edit, position if position > junction.first + 1 else inf)
                hypotheses.append(_Hypothesis(score, word, edit, inner_edit, junction))
                continue
            if candidate not in junctions:  # The options are sorted, so this is the best way here.
                junctions[candidate] = _Junction(score, position if opening else position + 1, [])
                hypotheses.append(_Hypothesis(score, opening, edit, inf, junctions[candidate]))
            junctions[candidate].before.append(len(edges))
            own_score = score - junction.score - (0.0 if word else _EMPTY_WORD_COST)
            seam, is_stray = step.seam_logits[history][candidate], old.first_inner_edit < position - 1
            edges.append(Edge(word or sound, junction.first, position, own_score, seam, is_stray, junction.before))
        for candidate, junction in junctions.items():
            for word in _parsed(rewrites[step.labels[candidate]], sound).whole_words:
                edges.append(Edge(word, position, position, 0.0, -inf, False, junction.before))
                junction.before = [len(edges) - 1]
    return Lattice(edges, [edge for hypothesis in hypotheses for edge in hypothesis.junction.before])
