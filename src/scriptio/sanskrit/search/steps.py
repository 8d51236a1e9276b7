"""Asks the network, for a whole batch at once, everything that the beam search can come to need.

In `ceti` the network is sure that `c` and `t` are only copied, so the search needn't stop there. At `e` it proposes
`a i`, `ā i` and a few more, and at the last `i` the end of a word. Those two positions are the steps.

How likely a rewrite is depends on the last edit before it: after `a i` the word is `iti`, and after a copy `ceti`.
Only a few edits can be that last one, so each step is scored after every one of them, before the search begins.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from ...runtime.calls import parts, start_run
from ..notation.sounds import AVAGRAHA, GAPS, SPACE
from .encoding import COPY_ID, EncodedPhrases
from .graphs import CHOOSE, LEAST_PROBABILITY, MOST_CANDIDATES, PROPOSE, ChoiceInputs, ProposalInputs, Proposals
from .model import SearchModel

NO_EDIT = -1
_MOST_PREDECESSORS = 24
_FORBIDDEN = -1e4
_SOUNDS_AT_ONCE = 768


class Step(NamedTuple):
    """A position at which some rewrite other than a plain copy is likely enough to follow up.

    Every such rewrite is an edit, with a number. The scores have a row for each history, with a value for each
    candidate. The first row is for no edit so far, and row n + 1 for the last edit `first_predecessor + n`.
    """

    position: int
    labels: list[int]  # the candidates' rewrite ids
    edits: list[int]  # their numbers
    first_predecessor: int
    log_probabilities: list[list[float]]
    seam_logits: list[list[float]]


def proposal_inputs(model: SearchModel, phrases: EncodedPhrases, ends: Sequence[int] = ()) -> ProposalInputs:
    """What the text itself settles: a typed space is a boundary, and a word ends at each phrase's end in `ends`."""
    must_end = np.zeros(phrases.gap_ids.shape, dtype=np.int64)
    must_end[np.arange(len(ends)), np.array(ends, dtype=np.int64) - 1] = 1
    penalties = np.zeros((2, len(GAPS), len(model.rewrites)), dtype=np.float32)  # by `must_end`, then by gap
    penalties[:, GAPS.index(SPACE), ~model.has_boundary] += _FORBIDDEN
    penalties[:, GAPS.index(AVAGRAHA), model.ends_word] += _FORBIDDEN  # that would lose the elided vowel
    penalties[1, :, ~model.ends_word] += _FORBIDDEN
    return ProposalInputs(*phrases, must_end * len(GAPS) + phrases.gap_ids, penalties.reshape(2 * len(GAPS), -1))


def start_proposing(model: SearchModel, inputs: ProposalInputs) -> Callable[[], Proposals]:
    """Set the network going on a batch, in parts. The function that is returned waits for it, and gives the result."""
    *by_sound, penalties = inputs
    running = {}  # by the part's first row
    for rows, width in parts(model.network, np.count_nonzero(inputs.sound_ids, axis=1).tolist(), _SOUNDS_AT_ONCE):
        part = ProposalInputs._make([*(array[rows, :width].copy() for array in by_sound), penalties])
        running[rows.start] = start_run(model.network, PROPOSE, part)

    @cache
    def finish() -> Proposals:
        done = {first: wait() for first, wait in running.items()}
        placed = [part._replace(rows=part.rows + first) for first, part in done.items()]
        return Proposals._make(map(np.concatenate, zip(*placed, strict=True)))

    return finish


def _first_predecessors(rows: np.ndarray, edits_before: np.ndarray, must_edit: np.ndarray) -> np.ndarray:
    """For each step, the earliest edit that can be the last before it: none before a step that had to make one."""
    opens_row = np.diff(rows, prepend=-1) > 0
    floor = np.where(opens_row, edits_before, np.roll(edits_before * must_edit, 1))
    return np.maximum(np.maximum.accumulate(floor), edits_before - _MOST_PREDECESSORS)


def find_steps(
    model: SearchModel, sound_ids: np.ndarray, proposals: Proposals, spans: Sequence[tuple[int, int]]
) -> list[list[Step]]:
    """The steps within each row's span; the sounds around it are only context."""
    starts, ends = np.array(spans).T
    inside = (proposals.positions >= starts[proposals.rows]) & (proposals.positions < ends[proposals.rows])
    if not inside.all():
        proposals = Proposals._make(column[inside] for column in proposals)
    rows, positions, labels = proposals.rows, proposals.positions, proposals.labels

    is_candidate = proposals.probabilities >= LEAST_PROBABILITY
    is_edit = is_candidate & (labels != COPY_ID)
    candidate_counts, edit_counts = is_candidate.sum(1), is_edit.sum(1)
    edits_before = np.cumsum(edit_counts) - edit_counts
    first_predecessors = _first_predecessors(rows, edits_before, must_edit=edit_counts == candidate_counts)

    # One question for each step and each of its histories.
    history_counts = edits_before - first_predecessors + 1
    first_questions = np.cumsum(history_counts) - history_counts
    step = np.repeat(np.arange(len(rows)), history_counts)
    history = np.arange(len(step)) - first_questions[step]
    has_edit = history > 0
    edit = np.where(has_edit, first_predecessors[step] + history - 1, 0)
    earlier_step = np.nonzero(is_edit)[0][edit]
    questions = ChoiceInputs(
        proposals.here,
        proposals.at_last_edit,
        labels,
        sound_ids[rows, positions],
        step,
        earlier_step,
        last_edit=np.where(has_edit, labels[is_edit][edit], COPY_ID),
        distance=positions[step] - np.where(has_edit, positions[earlier_step], starts[rows[step]] - 1),
    )
    answers = model.network.run(CHOOSE, questions)
    scores = answers.log_probabilities.tolist()
    seams = answers.seam_logits.tolist() if model.splits_compounds else [[-np.inf] * MOST_CANDIDATES] * len(scores)

    steps: list[list[Step]] = [[] for _ in spans]
    edit_numbers = np.cumsum(is_edit).reshape(is_edit.shape) - 1
    last_questions = first_questions + history_counts
    columns = (
        rows,
        positions,
        labels,
        candidate_counts,
        edit_numbers,
        first_predecessors,
        first_questions,
        last_questions,
    )
    for row, position, own, count, edits, first, low, high in zip(*(c.tolist() for c in columns), strict=True):
        steps[row].append(Step(position, own[:count], edits, first, scores[low:high], seams[low:high]))
    return steps


def states_at(proposals: Proposals, positions: Sequence[Sequence[int]], rows: Sequence[int] = ()) -> np.ndarray:
    """(rows, positions, size): the decoder's two views of some sounds, all steps, in these rows or else in each."""
    width, counts = int(proposals.positions.max()) + 1, np.array([len(own) for own in positions])
    wanted = np.repeat(rows or range(len(counts)), counts) * width + np.concatenate(positions)
    steps = np.searchsorted(proposals.rows * width + proposals.positions, wanted)
    states = np.zeros((len(counts), counts.max(), 2 * proposals.here.shape[1]), dtype=np.float32)
    states[np.arange(counts.max()) < counts[:, None]] = np.hstack(
        [proposals.here[steps], proposals.at_last_edit[steps]]
    )
    return states
