"""How far to trust the words that the search chose.

A word's share of the lattice only says that no rival was found. `hsavitúḥ` may have none, and still no one has seen
it, and no word begins with `hs`. So a small network, the graph `TRUST`, reads that share beside what is strange about
the word and its neighbours. It is fitted on other works in mixed spellings, with some slips of the pen put in.
"""

from collections.abc import Sequence
from math import log
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from ...core.tokens import Token
from ..notation.sounds import ANY_VOWEL
from .graphs import TRUST, ScoreInputs
from .lexicon import Lexicon
from .model import SearchModel
from .paths import Segmentation, Substitution
from .word_keys import rarest_sequences
from .word_scorer import ArcFeatures, feature_count

# This caps the confidence of a word that can't be one, or that no rule joins to its neighbour.
MOST_IF_IMPOSSIBLE = 0.5
_FINALS = ANY_VOWEL | set("HmnNRkwtpr")
_LARGEST_LOGIT = 12.0


class Doubts(NamedTuple):
    """A value for each word. A model's weights depend on the order of the fields."""

    logit: np.ndarray  # This is the logit of its share of the lattice.
    previous_logit: np.ndarray
    next_logit: np.ndarray
    rarest_sequence: np.ndarray  # An unknown word has log(1 + count) of its rarest three sounds.
    has_unseen_sequence: np.ndarray
    next_has_unseen_sequence: np.ndarray
    previous_has_unseen_sequence: np.ndarray
    is_impossible: np.ndarray


def doubt_feature_count(knows_forms: bool) -> int:
    """After the doubts come the features of the arcs into the word and out of it."""
    return len(Doubts._fields) + 2 * feature_count(knows_forms)


class ConfidenceFeatures(NamedTuple):
    table: np.ndarray  # Its shape is (words, features).
    is_impossible: np.ndarray


def confidence_features(lexicon: Lexicon, found: Sequence[Segmentation], arcs: ArcFeatures) -> ConfidenceFeatures:
    """For all the tokens of a batch, in order."""
    path_arcs = _path_arcs(found)
    tokens = [token for row in found for token in row.tokens]
    is_last = np.zeros(len(tokens), dtype=bool)
    is_last[np.cumsum([len(row.tokens) for row in found]) - 1] = True
    is_first = np.roll(is_last, 1)

    def of_next(values: np.ndarray) -> np.ndarray:
        return (np.roll(values, -1, axis=0).T * ~is_last).T

    def of_previous(values: np.ndarray) -> np.ndarray:
        return np.roll(values, 1) * ~is_first

    shares = np.array([token.confidence for token in tokens]).clip(1e-6, 1 - 1e-6)
    logit = np.log(shares / (1 - shares)).clip(max=_LARGEST_LOGIT) / 4
    unknown = np.flatnonzero(arcs.is_unknown[path_arcs])
    rarest, is_unseen, has_no_final = np.zeros(len(tokens)), *np.zeros((2, len(tokens)), dtype=bool)
    rarest[unknown] = rarest_sequences(lexicon, [tokens[number].form for number in unknown])
    is_unseen[unknown] = rarest[unknown] == 0
    has_no_final[:] = [token.form[-1] not in _FINALS for token in tokens]
    is_unruled = arcs.is_unaccountable[path_arcs]
    is_impossible = has_no_final | is_unruled | of_next(arcs.has_no_rule[path_arcs])
    doubts = Doubts(
        logit=logit,
        previous_logit=of_previous(logit - _LARGEST_LOGIT / 4),
        next_logit=of_next(logit - _LARGEST_LOGIT / 4),
        rarest_sequence=rarest / 4,
        has_unseen_sequence=is_unseen,
        next_has_unseen_sequence=of_next(is_unseen),
        previous_has_unseen_sequence=of_previous(is_unseen),
        is_impossible=is_impossible,
    )
    of_arcs = arcs.table[path_arcs]
    of_arcs[:, 0] = of_arcs[:, 0].clip(min=-8) / 4
    table = np.column_stack([*doubts, of_arcs, of_next(of_arcs)]).astype(np.float32)
    return ConfidenceFeatures(table, is_impossible | is_unseen)


def _path_arcs(found: Sequence[Segmentation]) -> np.ndarray:
    return np.array([arc for row in found for arc in row.arcs])


def _within(tokens: Sequence[Token], substitution: Substitution) -> Substitution:
    """Another reading has no more than the confidence that the best one leaves over."""
    rest = 1 - min([token.confidence for token in tokens[substitution.start : substitution.end]], default=0.0)
    least = min(substitution.tokens, key=attrgetter("confidence"))
    if least.confidence <= rest:
        return substitution
    tokens = [token._replace(confidence=rest) if token is least else token for token in substitution.tokens]
    return substitution._replace(tokens=tokens)


def with_confidences(model: SearchModel, found: Sequence[Segmentation], arcs: ArcFeatures) -> list[Segmentation]:
    """A whole reading is no likelier than the least likely of its words."""
    if not model.fits_confidence:
        return list(found)
    features = confidence_features(model.lexicon, found, arcs)
    trust = model.network.run(TRUST, ScoreInputs(features.table)).scores
    confidences = iter(np.where(features.is_impossible, trust.clip(max=MOST_IF_IMPOSSIBLE), trust).tolist())
    attested, results = iter((~arcs.is_unknown[_path_arcs(found)]).tolist()), []
    for row in found:
        tokens = [
            Token(old.form, old.first, old.last, next(confidences), old.seam, next(attested)) for old in row.tokens
        ]
        ceiling = log(max(min([token.confidence for token in tokens]), 1e-9))
        substitutions = [_within(tokens, substitution) for substitution in row.substitutions]
        results.append(Segmentation(tokens, min(row.log_probability, ceiling), substitutions))
    return results
