"""The sandhi model's `labels`, which are the right words as token ids, and what the network learns from them."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from ..core.ngrams import UNKNOWN_ID
from ..sanskrit.notation.sounds import HYPHEN, plain
from ..sanskrit.search.encoding import ALPHABET, FIRST_SOUND_ID, phrase_from, token_ids
from ..sanskrit.search.targets import rewrite_labels, target_of
from .configuration_sandhi import SandhiConfig
from .standard import IGNORED

SEAM_ID = UNKNOWN_ID  # A vocabulary has no hyphen, and no sound is unknown.


def label_ids(words: str) -> list[int]:
    ids = token_ids(words).tolist()
    return [SEAM_ID if sound == HYPHEN else number for sound, number in zip(words, ids, strict=True)]


def _words_of(ids: Sequence[int]) -> str:
    if max(ids, default=0) >= FIRST_SOUND_ID + len(ALPHABET):
        raise ValueError("labels must come from tokenizer(text, text_target=words)")
    return "".join(HYPHEN if number == SEAM_ID else ALPHABET[number - FIRST_SOUND_ID] for number in ids if number > 0)


def rewrite_and_seam_targets(sound_ids: Tensor, labels: Tensor, config: SandhiConfig) -> tuple[Tensor, Tensor]:
    """Each has one for each sound. A line whose words don't join into its text teaches nothing."""
    rewrite_ids = {rewrite: number for number, rewrite in enumerate(config.rewrites)}
    rewrites, seams = np.full((2, *sound_ids.shape), IGNORED)
    for row, (own_sounds, own_labels) in enumerate(zip(sound_ids.tolist(), labels.tolist(), strict=True)):
        phrase, words = phrase_from(own_sounds, []), _words_of(own_labels)
        if not (
            target := target_of(phrase.sounds, words if phrase.accented else plain(words), config.splits_compounds)
        ):
            continue
        sounds, _, of_sounds = target.alignment.spelled_out()
        rewrites[row, : len(of_sounds)] = [
            rewrite_ids.get(label, IGNORED) for label in rewrite_labels(sounds, of_sounds)
        ]
        ends = [position for position, rewrite in enumerate(of_sounds) for _ in range(rewrite.count(" "))]
        if config.splits_compounds:  # Where two words end at one sound, the first counts.
            for end, is_seam in reversed(list(zip(ends, target.seams, strict=True))):
                seams[row, end] = is_seam
    return torch.from_numpy(rewrites).to(labels.device), torch.from_numpy(seams).to(labels.device)
