"""Phrases as the network's inputs, and the rewrites that it answers with."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...core.ngrams import FIRST_NGRAM_ID, NgramVocabulary, code_points
from ..notation.sounds import GAPS, NO_GAP, SOUNDS, Phrase, plain

# A rewrite is what a sound of the text becomes: `aH ` for the `o` of `yo`. A space is a word boundary.
COPY = "="  # In a rewrite, it stands for the text's own sound.
COPY_ID = 0  # The rewrite with this id is nothing but that.

ALPHABET = SOUNDS + " "
FIRST_SOUND_ID = FIRST_NGRAM_ID  # A sound's id is also its token's.
SOUND_COUNT = FIRST_SOUND_ID + len(ALPHABET)
_SOUND_IDS = np.zeros(max(map(ord, ALPHABET)) + 1, dtype=np.int64)
_SOUND_IDS[code_points(ALPHABET)] = FIRST_SOUND_ID + np.arange(len(ALPHABET))
_GAP_IDS = np.zeros(128, dtype=np.int64)
_GAP_IDS[code_points(GAPS)] = np.arange(len(GAPS))


class EncodedPhrases(NamedTuple):
    """Each is (phrases, sounds), padded on the right with zeros."""

    input_ids: np.ndarray  # These n-grams of the bare letters are the same however a text is accented and spaced.
    sound_ids: np.ndarray
    gap_ids: np.ndarray


def token_ids(sounds: str) -> np.ndarray:
    return _SOUND_IDS[code_points(sounds)]


def encode_phrases(phrases: Sequence[Phrase], vocabulary: NgramVocabulary) -> EncodedPhrases:
    shape = (len(phrases), max((len(phrase.sounds) for phrase in phrases), default=0))
    sounds = "".join(phrase.sounds.ljust(shape[1], "\0") for phrase in phrases)
    gaps = "".join(phrase.gaps.ljust(shape[1], NO_GAP) for phrase in phrases)
    ids = token_ids(sounds).reshape(shape)
    accented = np.array([phrase.accented for phrase in phrases], dtype=bool)[:, None]
    return EncodedPhrases(
        input_ids=vocabulary.encode_points(code_points(plain(sounds)).reshape(shape)),
        # In accented text every sound has a second id, since there the lack of an accent says something.
        sound_ids=ids + SOUND_COUNT * (accented & (ids > 0)),
        gap_ids=_GAP_IDS[code_points(gaps)].reshape(shape),
    )


def phrase_from(sound_ids: list[int], gap_ids: list[int]) -> Phrase:
    sounds = "".join(ALPHABET[i % SOUND_COUNT - FIRST_SOUND_ID] for i in sound_ids if i)
    return Phrase(sounds, "".join(GAPS[i] for i in gap_ids[: len(sounds)]), max(sound_ids, default=0) >= SOUND_COUNT)
