"""The sandhi model: an encoder, a decoder that rewrites one sound at a time, and word-level knowledge."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import initialization as init
from transformers.utils import ModelOutput

from ..core.ngrams import NgramVocabulary
from ..runtime.network import Graph
from ..sanskrit.grammar.dictionary import Dictionary
from ..sanskrit.grammar.evidence import MOST_TAGS, TAG, Evidence, TagInputs, word_arrays
from ..sanskrit.notation.sounds import Phrase, plain
from ..sanskrit.search.doubt import DOUBT_FEATURES
from ..sanskrit.search.encoding import COPY_ID, FIRST_SOUND_ID, phrase_from, token_ids
from ..sanskrit.search.graphs import (
    CHOOSE,
    LEAST_PROBABILITY,
    MOST_CANDIDATES,
    PROPOSE,
    SCORE,
    TRUST,
    ChoiceInputs,
    ProposalInputs,
    ScoreInputs,
)
from ..sanskrit.search.lexicon import Lexicon
from ..sanskrit.search.model import SearchModel
from ..sanskrit.search.search import Search
from ..sanskrit.search.word_scorer import FEATURES
from .configuration_sandhi import SandhiConfig
from .graphs import GraphModel
from .layers import gather_rows
from .network_sandhi import Decoder, Encoder
from .scorer_sandhi import Trust, WordScorer
from .tagger_sandhi import Tagger

IGNORED = -100
_PROPOSAL_WEIGHT, _SEAM_WEIGHT, _TAG_WEIGHT = 0.5, 0.3, 0.3


@dataclass
class SandhiOutput(ModelOutput):
    loss: Tensor | None = None
    logits: Tensor | None = None  # (batch, sounds, rewrites)
    tag_logits: Tensor | None = None  # (batch, words, tags)


class SandhiModel(GraphModel):
    config_class = SandhiConfig
    base_model_prefix = "sandhi"

    def __init__(self, config: SandhiConfig) -> None:
        super().__init__(config)
        self.encoder = Encoder(config)
        self.decoder = Decoder(config)
        self.scorer = WordScorer(config.lexicon_size)
        self.trust = Trust() if config.fits_confidence else None
        self.tagger = Tagger(config) if config.tags else None
        self.post_init()

    def _init_weights(self, module: nn.Module) -> None:
        if module in (self.encoder.accents, self.scorer.output, self.scorer.direct):  # silent until they are trained
            for parameter in module.parameters():
                init.zeros_(parameter)
        elif isinstance(module, nn.Embedding):
            init.normal_(module.weight, std=0.1)
            if module.padding_idx is not None and not getattr(module.weight, "_is_hf_initialized", False):
                init.zeros_(module.weight[module.padding_idx])

    def forward(
        self,
        input_ids: Tensor,
        sound_ids: Tensor,
        gap_ids: Tensor,
        attention_mask: Tensor | None = None,
        labels: Tensor | None = None,
        seam_labels: Tensor | None = None,
        word_ends: Tensor | None = None,
        trait_ids: Tensor | None = None,
        candidate_tags: Tensor | None = None,
        support: Tensor | None = None,
        tag_labels: Tensor | None = None,
        **unused: Any,
    ) -> SandhiOutput:
        """The decoder's logits, given the `labels` before each position or, without them, its own first guesses.

        The tagger learns from `tag_labels`, for the words whose last sounds are at `word_ends`. The three arguments
        between those are the fields of `TagInputs`.
        """
        encoded = self.encoder(input_ids, sound_ids, gap_ids)
        here = self.decoder.here(encoded)
        proposals = self.decoder.propose(here, sound_ids)
        written = proposals.argmax(-1) if labels is None else labels.clamp(min=COPY_ID)

        positions = torch.arange(written.shape[1], device=written.device)
        edits = torch.where(written != COPY_ID, positions, -1)
        last = functional.pad(edits.cummax(1).values, (1, 0), value=-1)[:, :-1]
        at_last_edit = self.decoder.at_last_edit(encoded)
        at_last = gather_rows(at_last_edit, last.clamp(min=0))
        state = self.decoder.state(here, at_last, written.gather(1, last.clamp(min=0)) * (last >= 0), positions - last)
        logits = self.decoder.choose(state, sound_ids)
        if labels is None:
            return SandhiOutput(logits=logits)

        loss = functional.cross_entropy(logits.flatten(0, 1), labels.flatten())
        loss = loss + _PROPOSAL_WEIGHT * functional.cross_entropy(proposals.flatten(0, 1), labels.flatten())
        if seam_labels is not None:
            known = seam_labels != IGNORED
            odds = self.decoder.seam_logit(state[known], written[known]).float()
            seam_loss = functional.binary_cross_entropy_with_logits(odds, seam_labels[known].float(), reduction="sum")
            loss = loss + _SEAM_WEIGHT * seam_loss / (labels != IGNORED).sum()
        if self.tagger is None or word_ends is None or tag_labels is None:
            return SandhiOutput(loss=loss, logits=logits)

        states = torch.cat([gather_rows(here, word_ends), gather_rows(at_last_edit, word_ends)], dim=-1)
        tag_logits = self.tagger(states, trait_ids, candidate_tags, support)
        tag_loss = functional.cross_entropy(tag_logits.flatten(0, 1), tag_labels.flatten(), reduction="sum")
        loss = loss + _TAG_WEIGHT * tag_loss / (labels != IGNORED).sum()
        return SandhiOutput(loss=loss, logits=logits, tag_logits=tag_logits)

    def generate(self, input_ids: Tensor, sound_ids: Tensor, gap_ids: Tensor, **unused: Any) -> Tensor:
        """The best words as token ids, for `tokenizer.batch_decode`. The pipeline gives spans and confidences too."""
        phrases = [phrase_from(*row) for row in zip(sound_ids.tolist(), gap_ids.tolist(), strict=True)]
        search = Search(SearchModel.of(self, self._vocabulary_of(input_ids, phrases)))
        found = iter(search.segment([phrase for phrase in phrases if phrase.sounds], with_detours=False))
        texts = [" ".join(token.form for token in next(found).tokens) if one.sounds else "" for one in phrases]
        rows = [torch.from_numpy(token_ids(text)) for text in texts]
        return nn.utils.rnn.pad_sequence(rows, batch_first=True).to(self.device)

    def _vocabulary_of(self, input_ids: Tensor, phrases: Sequence[Phrase]) -> NgramVocabulary:
        """As much of the tokenizer's vocabulary as these inputs show, which is all that their search needs."""
        ngrams: dict[int, str] = {}
        for phrase, row in zip(phrases, self.encoder.ngrams.ngram_ids(input_ids).tolist(), strict=True):
            letters = plain(phrase.sounds)
            for end, ids in enumerate(row[: len(letters)], start=1):
                ngrams |= {number: letters[end - n : end] for n, number in enumerate(ids, start=1) if number}
        return NgramVocabulary([ngrams.get(i, "") for i in range(self.config.vocab_size)], self.config.ngram_order)

    def lexicon(self) -> Lexicon:
        return self.scorer.lexicon.read(self.config.lexicon_version)

    def set_lexicon(self, lexicon: Lexicon) -> None:
        self.scorer.lexicon.write(lexicon)
        self.config.lexicon_size, self.config.lexicon_version = len(lexicon), lexicon.version

    def set_trust(self, trust: Trust | None) -> None:
        self.trust, self.config.fits_confidence = trust, trust is not None

    def dictionary(self) -> Dictionary:
        if self.tagger is None:
            return Dictionary.empty()
        return Dictionary.unpacked(self.table("tagger.dictionary"), self.config.tags)

    def set_dictionary(self, dictionary: Dictionary) -> None:
        """The tagger is made, or grows, to have the dictionary's tags, which begin with the model's own."""
        packed = torch.from_numpy(dictionary.packed())
        self.config.tags, self.config.dictionary_size = list(dictionary.tags), len(packed)
        self.tagger = Tagger.grown_from(self.tagger, self.config).to(self.device).train(self.training)
        self.tagger.dictionary.copy_(packed)

    # The graphs, whose inputs and outputs are described in sanskrit/search/graphs.py and sanskrit/grammar/evidence.py.

    def propose(
        self, input_ids: Tensor, sound_ids: Tensor, gap_ids: Tensor, constraint_ids: Tensor, penalties: Tensor
    ) -> tuple[Tensor, ...]:
        encoded = self.encoder(input_ids, sound_ids, gap_ids)
        here = self.decoder.here(encoded)
        logits = self.decoder.propose(here, sound_ids) + functional.embedding(constraint_ids, penalties)
        # Most sounds are beyond doubt only copied. A bound shows that for far less than their softmax would cost.
        logits = logits.flatten(0, 1).float()
        doubt = logits[:, COPY_ID + 1 :].amax(1) - logits[:, COPY_ID] + log(len(self.config.rewrites))
        doubtful = (doubt > log(LEAST_PROBABILITY)).nonzero()[:, 0]
        probabilities = logits.index_select(0, doubtful).softmax(-1)
        steps = (probabilities[:, COPY_ID] < 1 - LEAST_PROBABILITY).nonzero()[:, 0]
        places, probabilities = doubtful.index_select(0, steps), probabilities.index_select(0, steps)
        rows, positions = places // input_ids.shape[1], places % input_ids.shape[1]
        encoded, here = (states.flatten(0, 1).index_select(0, places) for states in (encoded, here))
        # A tiny model may know fewer rewrites than there are candidates.
        top, labels = functional.pad(probabilities, (0, MOST_CANDIDATES)).topk(MOST_CANDIDATES)
        labels = labels.clamp(max=len(self.config.rewrites) - 1)
        return rows, positions, labels, top, here, self.decoder.at_last_edit(encoded)

    def choose(
        self,
        here: Tensor,
        at_last_edit: Tensor,
        labels: Tensor,
        sound_ids: Tensor,
        step: Tensor,
        earlier_step: Tensor,
        last_edit: Tensor,
        distance: Tensor,
    ) -> tuple[Tensor, ...]:
        state = self.decoder.state(here[step], at_last_edit[earlier_step], last_edit, distance)
        log_probabilities = self.decoder.choose(state, sound_ids[step]).float().log_softmax(-1)
        return log_probabilities.gather(1, labels[step]), self.decoder.seam_logit(state[:, None], labels[step])

    def score(self, features: Tensor) -> tuple[Tensor]:
        return (self.scorer(features),)

    def trust_words(self, features: Tensor) -> tuple[Tensor]:
        assert self.trust is not None
        return (self.trust(features).float().sigmoid(),)

    def tag(self, states: Tensor, trait_ids: Tensor, candidate_tags: Tensor, support: Tensor) -> tuple[Tensor, ...]:
        assert self.tagger is not None
        probabilities = self.tagger(states, trait_ids, candidate_tags, support).float().softmax(-1)
        top, tags = probabilities.topk(min(MOST_TAGS, len(self.config.tags)))
        return tags, top

    def graph_examples(self) -> dict[Graph[Any, Any], NamedTuple]:
        sounds, zeros = np.full((2, 3), FIRST_SOUND_ID), np.zeros(2, dtype=np.int64)
        penalties = np.zeros((1, len(self.config.rewrites)), dtype=np.float32)
        states = np.zeros((2, self.config.decoder_size), dtype=np.float32)
        labels = np.zeros((2, MOST_CANDIDATES), dtype=np.int64)
        examples: dict[Graph[Any, Any], NamedTuple] = {
            PROPOSE: ProposalInputs(sounds, sounds, np.zeros_like(sounds), np.zeros_like(sounds), penalties),
            CHOOSE: ChoiceInputs(states, states, labels, zeros, zeros, zeros, zeros, zeros),
            SCORE: ScoreInputs(np.zeros((2, FEATURES), dtype=np.float32)),
        }
        if self.trust:
            examples[TRUST] = ScoreInputs(np.zeros((2, DOUBT_FEATURES), dtype=np.float32))
        if self.tagger:
            words = word_arrays([[Evidence(Dictionary.empty()).describe("ca", False)] * 3] * 2)
            examples[TAG] = TagInputs(np.zeros((2, 3, 2 * self.config.decoder_size), dtype=np.float32), *words)
        return examples
