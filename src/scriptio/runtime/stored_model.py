"""A model folder's files, read with neither torch nor transformers, and checked against each other."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from ..core.ngrams import FIRST_NGRAM_ID, PAD_ID, NgramVocabulary
from .folders import WEIGHTS_FILE, reading_model
from .graph_files import Shapes, fitting_graphs

# Other weights may be zero in a sound model, which starts them so and may never train them.
_NEVER_ZERO = ("table.weight", "weight_ih_l0", "weight_hh_l0")
_SAMPLED = 97  # One value in so many is looked at, which is enough to notice damage and costs nothing at start-up.


@dataclass(frozen=True)
class StoredModel:
    folder: Path
    settings: Mapping[str, Any]
    weights: dict[str, np.ndarray]
    vocabulary: NgramVocabulary
    graphs: Mapping[str, Shapes]  # There are none if it has to run on torch.


def read_stored_model(folder: Path) -> StoredModel:
    with reading_model(folder):
        settings, tokenizer, tokenizer_settings = (
            json.loads((folder / name).read_bytes())
            for name in ("config.json", "tokenizer.json", "tokenizer_config.json")
        )
        ids = tokenizer["model"]["vocab"]
        vocabulary = NgramVocabulary(sorted(ids, key=ids.__getitem__), int(tokenizer_settings["order"]))
        weights = load_file(folder / WEIGHTS_FILE)
        check_model(weights, vocabulary)
        return StoredModel(folder, settings, weights, vocabulary, fitting_graphs(folder, weights))


def check_model(weights: Mapping[str, np.ndarray], vocabulary: NgramVocabulary) -> None:
    """Raises ValueError for a model that would run, and give nonsense."""
    for name, weight in weights.items():
        sample = weight.reshape(-1)[::_SAMPLED]
        if not np.isfinite(sample).all() or (name.endswith(_NEVER_ZERO) and not weight.view(np.uint8).any()):
            raise ValueError(f"its weight {name} is all zeros, or not a number")
        if name.endswith("suffix_ids") and not _has_suffixes(vocabulary, weight):
            raise ValueError("its tokenizer belongs to another model")


def _has_suffixes(vocabulary: NgramVocabulary, suffix_ids: np.ndarray) -> bool:
    """The weights record which token is each one's suffix, and that is all but unique to a vocabulary."""
    tokens = vocabulary.tokens
    return len(tokens) == len(suffix_ids) and all(
        suffix_ids[number] == PAD_ID or tokens[suffix_ids[number]] == tokens[number][1:]
        for number in range(FIRST_NGRAM_ID, len(tokens), _SAMPLED)
    )
