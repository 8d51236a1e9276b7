"""All that the search needs of a sandhi model, on whichever runtime it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

import numpy as np

from ...core.ngrams import NgramVocabulary
from ...errors import ScriptioError
from ...runtime.network import Network
from ..grammar.tagger import WordTagger
from .lexicon import Lexicon, PackedLexicon

NO_TAGGER = "this model can't analyse words, since it has no tagger; fine-tuning it on a CoNLL-U file adds one"


@dataclass(frozen=True)
class SearchModel:
    network: Network
    vocabulary: NgramVocabulary
    lexicon: Lexicon
    rewrites: Sequence[str]  # by id
    reads_accents: bool
    splits_compounds: bool
    fits_confidence: bool = False  # whether it has the graph `TRUST`
    agreement_weights: Mapping[str, float] = field(default_factory=dict)  # without any, the grammar has no say

    @classmethod
    def of(cls, network: Network, vocabulary: NgramVocabulary) -> Self:
        packed = PackedLexicon._make(network.buffer(f"scorer.lexicon.{name}") for name in PackedLexicon._fields)
        settings = network.settings
        return cls(
            network,
            vocabulary,
            Lexicon(packed, settings.get("lexicon_version", 1)),
            settings["rewrites"],
            settings["reads_accents"],
            settings["splits_compounds"],
            settings.get("fits_confidence", False),
            settings.get("agreement_weights", {}),
        )

    @property
    def has_tagger(self) -> bool:
        return bool(self.network.settings.get("tags"))

    @cached_property
    def tagger(self) -> WordTagger:
        if not self.has_tagger:
            raise ScriptioError(NO_TAGGER)
        return WordTagger(self.network)

    @cached_property
    def has_boundary(self) -> np.ndarray:
        """For each rewrite."""
        return np.array([" " in rewrite for rewrite in self.rewrites])

    @cached_property
    def ends_word(self) -> np.ndarray:
        """For each rewrite, whether nothing of the next word is in it."""
        return np.array([rewrite.endswith(" ") for rewrite in self.rewrites])
