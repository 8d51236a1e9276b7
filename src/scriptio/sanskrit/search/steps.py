"""Asks the network, for a whole batch at once, everything that the beam search can come to need.

In `ceti` the network is sure that `c` and `t` are only copied, so the search needn't stop there. At `e` it proposes
`a i`, `ā i` and a few more, and at the last `i` the end of a word. Those two positions are the steps.

How likely a rewrite is depends on the last edit before it: after `a i` the word is `iti`, and after a copy `ceti`.
Only a few edits can be that last one, so each step is scored after every one of them, before the search begins.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .encoding import COPY_ID
from .graphs import CHOOSE, LEAST_PROBABILITY, ChoiceInputs, Choices, Proposals
from .model import SearchModel

NO_EDIT = -1
_MOST_PREDECESSORS = 24
_QUESTIONS_AT_ONCE = 4096  # Text that is nothing like Sanskrit asks a hundred times as many as Sanskrit does.


class Step(NamedTuple):
    """A position at which some rewrite other than a plain copy is likely enough to follow up.

    Every such rewrite is an edit, with a number. The scores have a row for each history, with a value for each
    candidate. The first row is for no edit so far, and row n + 1 for the last edit `first_predecessor + n`.
    """

    position: int
    labels: list[int]  # These are the candidates' rewrite ids.
    edits: list[int]  # These are the candidates' numbers as edits.
    first_predecessor: int
    log_probabilities: list[list[float]]
    seam_logits: list[list[float]]


def _first_predecessors(rows: np.ndarray, edits_before: np.ndarray, must_edit: np.ndarray) -> np.ndarray:
    """For each step, the earliest edit that can be the last before it: none before a step that had to make one."""
    floor = edits_before.copy()  # It stays so for the first step of a row.
    floor[1:] = np.where(rows[1:] > rows[:-1], edits_before[1:], (edits_before * must_edit)[:-1])
    return np.maximum(np.maximum.accumulate(floor), edits_before - _MOST_PREDECESSORS)


def find_steps(
    model: SearchModel, sound_ids: np.ndarray, proposals: Proposals, spans: Sequence[tuple[int, int]]
) -> Iterator[list[Step]]:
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
    log_probabilities, seam_logits = _answers(model, questions)

    edit_numbers = np.cumsum(is_edit).reshape(is_edit.shape) - 1
    last_questions = first_questions + history_counts
    columns = (positions, labels, candidate_counts, edit_numbers, first_predecessors, first_questions, last_questions)
    # A row's lists are made only when it is searched, so that they are gone before the collector looks at them.
    for first, end in pairwise(np.searchsorted(rows, np.arange(len(spans) + 1)).tolist()):
        base, until = first_questions.item(first), last_questions.item(end - 1)
        scores, seams = log_probabilities[base:until].tolist(), seam_logits[base:until].tolist()
        steps = []
        for position, candidates, count, edits, predecessor, low, high in zip(
            *(column[first:end].tolist() for column in columns), strict=True
        ):
            histories = slice(low - base, high - base)
            steps.append(Step(position, candidates[:count], edits, predecessor, scores[histories], seams[histories]))
        yield steps


def _answers(model: SearchModel, questions: ChoiceInputs) -> Choices:
    by_question = ("step", "earlier_step", "last_edit", "distance")
    parts = []
    for first in range(0, len(questions.step), _QUESTIONS_AT_ONCE):
        part = {name: getattr(questions, name)[first : first + _QUESTIONS_AT_ONCE] for name in by_question}
        parts.append(model.network.run(CHOOSE, questions._replace(**part)))
    return Choices._make(map(np.concatenate, zip(*parts, strict=True)))
