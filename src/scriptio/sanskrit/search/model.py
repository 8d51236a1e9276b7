"""All that the search needs of a sandhi model, on whichever runtime it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from ...core.lazy import lazy_property
from ...core.ngrams import NgramVocabulary
from ...errors import ScriptioError
from ...runtime.network import LoadedModel, Network
from ..grammar.dictionary import Dictionary
from ..grammar.known import KnownWords
from ..grammar.tagger import WordTagger
from ..notation.sounds import AVAGRAHA, GAPS, SPACE
from .lexicon import Lexicon, PackedLexicon

NO_TAGGER = "this model can't analyse words, since it has no tagger; fine-tuning it on a CoNLL-U file adds one"
_FORBIDDEN = -1e4


@dataclass
class SearchModel(LoadedModel):
    network: Network
    vocabulary: NgramVocabulary
    lexicon: Lexicon
    rewrites: Sequence[str]  # A rewrite's id is its index.
    reads_accents: bool
    splits_compounds: bool
    fits_confidence: bool = False  # If so, it has the graph `TRUST`.
    agreement_weights: Mapping[str, float] = field(default_factory=dict)  # Without any, the grammar has no say.
    knows_forms: bool = False  # If so, its networks have inputs for the forms that the grammar generates.
    reads_early_spaces: bool = False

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
            settings.get("knows_forms", False),
            settings.get("reads_early_spaces", False),
        )

    @property
    def has_tagger(self) -> bool:
        return bool(self.network.settings.get("tags"))

    @lazy_property
    def tagger(self) -> WordTagger:
        if not self.has_tagger:
            raise ScriptioError(NO_TAGGER)
        return WordTagger(self.network)

    @lazy_property
    def known_words(self) -> KnownWords:
        dictionary = self.tagger.dictionary if self.has_tagger else Dictionary.empty()
        return KnownWords(dictionary, has_whole_compounds=not self.splits_compounds)

    @lazy_property
    def ends_word(self) -> np.ndarray:
        """For each rewrite, whether nothing of the next word is in it."""
        return np.array([rewrite.endswith(" ") for rewrite in self.rewrites])

    @lazy_property
    def penalties(self) -> np.ndarray:
        """What the text itself rules out. There is a row for each gap, and then again where a word must end."""
        has_boundary = np.array([" " in rewrite for rewrite in self.rewrites])
        penalties = np.zeros((2, len(GAPS), len(self.rewrites)), dtype=np.float32)
        penalties[:, GAPS.index(SPACE), ~has_boundary] += _FORBIDDEN
        penalties[:, GAPS.index(AVAGRAHA), self.ends_word] += _FORBIDDEN  # That would lose the elided vowel.
        penalties[1, :, ~self.ends_word] += _FORBIDDEN
        return penalties.reshape(2 * len(GAPS), -1)
