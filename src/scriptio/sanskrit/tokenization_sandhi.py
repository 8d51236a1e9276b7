"""The n-gram tokenizer for Sanskrit: it reads any notation, and keeps accents and spaces beside the letters."""

from collections.abc import Sequence

import numpy as np

from ..tokenization_ngram import NgramTokenizer, code_points
from .sounds import GAPS, NO_GAP, SOUNDS, Phrase, plain

ALPHABET = SOUNDS + " "
FIRST_SOUND_ID = 2  # a sound's id is also its token's
SOUND_COUNT = FIRST_SOUND_ID + len(ALPHABET)
_SOUND_IDS = np.zeros(max(map(ord, ALPHABET)) + 1, dtype=np.int64)
_SOUND_IDS[code_points(ALPHABET)] = FIRST_SOUND_ID + np.arange(len(ALPHABET))
_GAP_IDS = np.zeros(128, dtype=np.int64)
_GAP_IDS[code_points(GAPS)] = np.arange(len(GAPS))


def sound_ids(sounds: str, accented: bool = False) -> np.ndarray:
    """In accented text every sound has a second id, since there the lack of an accent says something."""
    ids = _SOUND_IDS[code_points(sounds)]
    return ids + SOUND_COUNT * accented * (ids > 0)


class SandhiTokenizer(NgramTokenizer):
    """N-grams of the bare letters, so that they are the same however a text is accented and spaced."""

    model_input_names = ["input_ids", "sound_ids", "gap_ids", "attention_mask"]  # noqa: RUF012
    alphabet = ALPHABET

    def encode_phrases(self, phrases: Sequence[Phrase]) -> dict[str, np.ndarray]:
        """The model's inputs, padded on the right."""
        shape = (len(phrases), max((len(phrase.sounds) for phrase in phrases), default=0))
        sounds = "".join(phrase.sounds.ljust(shape[1], "\0") for phrase in phrases)
        gaps = "".join(phrase.gaps.ljust(shape[1], NO_GAP) for phrase in phrases)
        ids = sound_ids(sounds).reshape(shape)
        accented = np.array([phrase.accented for phrase in phrases], dtype=bool)[:, None]
        return {
            "input_ids": self.encode_points(code_points(plain(sounds)).reshape(shape)),
            "sound_ids": ids + SOUND_COUNT * (accented & (ids > 0)),
            "gap_ids": _GAP_IDS[code_points(gaps)].reshape(shape),
            "attention_mask": (ids > 0).astype(np.int64),
        }
