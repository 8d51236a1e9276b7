"""What the search asks of a sandhi network. `SandhiModel` has a method for each graph."""

from typing import NamedTuple

import numpy as np

from ...runtime.network import Graph

MOST_CANDIDATES = 5  # rewrites that are followed up at one position
LEAST_PROBABILITY = 5e-4  # of a rewrite that is


class ProposalInputs(NamedTuple):
    input_ids: np.ndarray  # these three are `EncodedPhrases`
    sound_ids: np.ndarray
    gap_ids: np.ndarray
    constraint_ids: np.ndarray  # for each sound, its row of `penalties`
    penalties: np.ndarray  # (constraints, rewrites), added to the logits


class Proposals(NamedTuple):
    """A row for each sound of a batch that may well be more than copied, in the batch's order."""

    rows: np.ndarray
    positions: np.ndarray
    labels: np.ndarray  # (sounds, MOST_CANDIDATES): rewrite ids, the likeliest first
    probabilities: np.ndarray  # theirs, whatever was chosen before them
    here: np.ndarray  # what the decoder needs to know of the sound when it decides there
    at_last_edit: np.ndarray  # and when it decides further on, after an edit there


class ChoiceInputs(NamedTuple):
    """Questions of the form: how likely is each candidate at this sound, after that edit at that earlier one?"""

    here: np.ndarray  # these three are those of `Proposals`
    at_last_edit: np.ndarray
    labels: np.ndarray
    sound_ids: np.ndarray  # of the same sounds
    step: np.ndarray  # for each question, a row of those four
    earlier_step: np.ndarray  # the row of its last edit
    last_edit: np.ndarray  # that edit's rewrite id, or the copy's if there was none
    distance: np.ndarray  # in sounds, from that edit or from the start


class Choices(NamedTuple):
    """Each is (questions, MOST_CANDIDATES)."""

    log_probabilities: np.ndarray
    seam_logits: np.ndarray  # the log-odds that the rewrite's first boundary lies inside a compound


class ScoreInputs(NamedTuple):
    features: np.ndarray  # (arcs, features), or for `TRUST` (words, features)


class Scores(NamedTuple):
    scores: np.ndarray  # (arcs,), or for `TRUST` each word's probability of being right


PROPOSE = Graph("propose", ProposalInputs, Proposals)
CHOOSE = Graph("choose", ChoiceInputs, Choices)
SCORE = Graph("score", ScoreInputs, Scores)
TRUST = Graph("trust_words", ScoreInputs, Scores)
