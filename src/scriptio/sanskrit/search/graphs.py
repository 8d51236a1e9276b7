"""What the search asks of a sandhi network. `SandhiModel` has a method for each graph."""

from typing import NamedTuple

import numpy as np

from ...runtime.network import Graph

MOST_CANDIDATES = 5  # So many rewrites are followed up at one position.
LEAST_PROBABILITY = 5e-4  # A less likely rewrite is not followed up.


class ProposalInputs(NamedTuple):
    input_ids: np.ndarray  # These three are `EncodedPhrases`.
    sound_ids: np.ndarray
    gap_ids: np.ndarray
    constraint_ids: np.ndarray  # Each sound has a row of `penalties`.
    penalties: np.ndarray  # These are added to the logits. The shape is (constraints, rewrites).


class Proposals(NamedTuple):
    """A row for each sound of a batch that may well be more than copied, in the batch's order."""

    rows: np.ndarray
    positions: np.ndarray
    labels: np.ndarray  # These are rewrite ids with the likeliest first, as (sounds, MOST_CANDIDATES).
    probabilities: np.ndarray  # These belong to the labels, whatever was chosen before them.
    here: np.ndarray  # The decoder needs to know this of the sound when it decides there.
    at_last_edit: np.ndarray  # It needs this when it decides further on, after an edit there.


class ChoiceInputs(NamedTuple):
    """Questions of the form: how likely is each candidate at this sound, after that edit at that earlier one?"""

    here: np.ndarray  # These three are those of `Proposals`.
    at_last_edit: np.ndarray
    labels: np.ndarray
    sound_ids: np.ndarray  # These belong to the same sounds.
    step: np.ndarray  # Each question has a row of those four.
    earlier_step: np.ndarray  # This is the row of its last edit.
    last_edit: np.ndarray  # This is that edit's rewrite id, or the copy's if there was none.
    distance: np.ndarray  # This counts sounds from that edit or from the start.


class Choices(NamedTuple):
    """Each is (questions, MOST_CANDIDATES)."""

    log_probabilities: np.ndarray
    seam_logits: np.ndarray  # These are the log-odds that the rewrite's first boundary lies inside a compound.


class ScoreInputs(NamedTuple):
    features: np.ndarray  # The shape is (arcs, features), or for `TRUST` (words, features).


class Scores(NamedTuple):
    scores: np.ndarray  # Each arc has a score, or for `TRUST` each word has its probability of being right.


PROPOSE = Graph("propose", ProposalInputs, Proposals)
CHOOSE = Graph("choose", ChoiceInputs, Choices)
SCORE = Graph("score", ScoreInputs, Scores)
TRUST = Graph("trust_words", ScoreInputs, Scores)
