"""How well the words of a reading go together, by their tags.

`yuktā́ grā́vāṇaḥ` may be `yuktā́` or `yuktā́ḥ`, for all that the sounds say. With `yuktā́ḥ` both words are nominative
masculine plurals. With `yuktā́` the line has one more kind of noun, which agrees with nothing. This module counts such
things, and a model has a weight for each count.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from .evidence import Tags

_CASES = ("Nom", "Voc", "Acc", "Ins", "Dat", "Abl", "Gen", "Loc")
_NUMBERS, _GENDERS, _PERSONS = ("Sing", "Dual", "Plur"), ("Masc", "Fem", "Neut"), ("1", "2", "3")
_NOMINATIVE, _VOCATIVE, _SECOND, _THIRD = 0, 1, 1, 2


class Agreement(NamedTuple):
    """A value for each reading. The tags are only likely, so each count is an expected one."""

    sureness: np.ndarray  # This is the log-probability of the likeliest tags.
    strangers: np.ndarray  # The dictionary has no analysis for these words.
    nominals: np.ndarray
    kinds: np.ndarray  # Nominals are of one kind if they share case, number and gender.
    has_verb: np.ndarray  # Only a finite verb counts.
    subjects: np.ndarray  # A nominative and a verb in the third person both have these numbers.
    stray_subjects: np.ndarray  # There is a verb, but a nominative has these numbers and no verb does.
    addressees: np.ndarray  # A vocative and a verb in the second person both have these numbers.


def _chance_of_any(chances: np.ndarray, axis: int = 1) -> np.ndarray:
    return 1 - np.prod(1 - chances, axis=axis)


class AgreementCounter:
    def __init__(self, features_by_tag: Sequence[Mapping[str, str]]) -> None:
        def table(name: str, values: Sequence[str]) -> np.ndarray:
            return np.array(
                [[features.get(name) == value for value in values] for features in features_by_tag], dtype=np.float32
            )

        number, gender = table("Number", _NUMBERS), table("Gender", _GENDERS)
        gender[~gender.any(1)] = 1 / len(_GENDERS)  # A word such as `aham` fits any gender.
        self._nominal = np.einsum("tc,tn,tg->tcng", table("Case", _CASES), number, gender)
        self._finite = np.einsum("tp,tn->tpn", table("Person", _PERSONS), number)

    def count(self, found: Tags, is_word: np.ndarray, is_stranger: np.ndarray) -> Agreement:
        """All three begin with (readings, words)."""
        chances = found.probabilities * is_word[..., None]
        nominal = np.einsum("rwt,rwtcng->rwcng", chances, self._nominal[found.tags])
        finite = np.einsum("rwt,rwtpn->rwpn", chances, self._finite[found.tags])
        by_case, by_person = _chance_of_any(nominal.sum(-1)), _chance_of_any(finite)
        has_verb = _chance_of_any(finite.sum((2, 3)))
        lacks_verb = 1 - _chance_of_any(finite.sum(2))  # Each grammatical number has its own chance.
        return Agreement(
            sureness=(np.log(found.probabilities[..., 0] + 1e-3) * is_word).sum(1),
            strangers=(is_stranger & is_word).sum(1),
            nominals=nominal.sum((1, 2, 3, 4)),
            kinds=_chance_of_any(nominal).sum((1, 2, 3)),
            has_verb=has_verb,
            subjects=(by_case[:, _NOMINATIVE] * by_person[:, _THIRD]).sum(1),
            stray_subjects=(by_case[:, _NOMINATIVE] * lacks_verb).sum(1) * has_verb,
            addressees=(by_case[:, _VOCATIVE] * by_person[:, _SECOND]).sum(1),
        )
