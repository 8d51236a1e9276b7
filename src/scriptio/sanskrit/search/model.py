"""All that the search needs of a sandhi model, on whichever runtime it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from ...core.ngrams import NgramVocabulary
from ...runtime.network import Network
from .lexicon import Lexicon, PackedLexicon


@dataclass(frozen=True)
class SearchModel:
    network: Network
    vocabulary: NgramVocabulary
    lexicon: Lexicon
    rewrites: Sequence[str]  # by id
    reads_accents: bool
    splits_compounds: bool

    @classmethod
    def of(cls, network: Network, vocabulary: NgramVocabulary) -> Self:
        packed = PackedLexicon._make(network.table(f"scorer.lexicon.{name}") for name in PackedLexicon._fields)
        settings = network.settings
        return cls(
            network,
            vocabulary,
            Lexicon.unpacked(packed),
            settings["rewrites"],
            settings["reads_accents"],
            settings["splits_compounds"],
        )

    @cached_property
    def has_boundary(self) -> np.ndarray:
        """For each rewrite."""
        return np.array([" " in rewrite for rewrite in self.rewrites])

    @cached_property
    def ends_word(self) -> np.ndarray:
        """For each rewrite, whether nothing of the next word is in it."""
        return np.array([rewrite.endswith(" ") for rewrite in self.rewrites])
