"""Opens a model's dictionary, wherever its release kept it."""

import io
import json
from functools import lru_cache

import numpy as np

from ...core.tables import Table, Tables
from ...runtime.network import Network
from .dictionary import Dictionary, form_tables
from .endings import ENDING_COLUMNS

PACKED_DICTIONARY = "tagger.dictionary"  # Version 0.2.0 kept it in this buffer, among the weights.


@lru_cache(maxsize=1)  # `generate` opens the dictionary for every call
def _migrated(packed: bytes, tags: tuple[str, ...]) -> Tables:
    with np.load(io.BytesIO(packed)) as arrays:
        text = json.loads(arrays["text"].tobytes())
        columns = [
            np.cumsum(arrays["forms"]).tolist(),
            *(arrays[name].tolist() for name in ("lemmas", "tags", "counts")),
        ]
    keys, lemmas = text["forms"].split("\n"), list(text["lemmas"].values())
    rows = [(keys[form], lemmas[lemma], tag, count) for form, lemma, tag, count in zip(*columns, strict=True)]
    endings = (
        (ending, change, tag, forms)
        for ending, changes in text["endings"].items()
        for change, counts in changes.items()
        for tag, forms in counts
    )
    return form_tables(rows, tags) | {"endings": Table.of(endings, ENDING_COLUMNS)}


def dictionary_of(network: Network) -> Dictionary:
    tags = network.settings.get("tags")
    if not tags:
        return Dictionary.empty()
    if network.settings.get("dictionary_size"):
        return Dictionary(tags, _migrated(network.buffer(PACKED_DICTIONARY).tobytes(), tuple(tags)))
    return Dictionary(tags, network.tables)
