"""The sandhi model: an encoder, a decoder that rewrites one sound at a time, and word-level knowledge."""

from dataclasses import dataclass
from math import log
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import GenerationConfig
from transformers import initialization as init
from transformers.generation import GenerateBeamEncoderDecoderOutput
from transformers.modeling_outputs import BaseModelOutput
from transformers.utils import ModelOutput, can_return_tuple

from ..runtime.network import Graph
from ..sanskrit.grammar.dictionary import Dictionary
from ..sanskrit.grammar.evidence import MOST_TAGS, TAG, Evidence, TagInputs, word_arrays
from ..sanskrit.grammar.stored import dictionary_of
from ..sanskrit.notation.sounds import plain
from ..sanskrit.search.doubt import doubt_feature_count
from ..sanskrit.search.encoding import ALPHABET, COPY_ID, FIRST_SOUND_ID, phrase_from, token_ids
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
from ..sanskrit.search.lattice import MOST_HYPOTHESES
from ..sanskrit.search.lexicon import Lexicon
from ..sanskrit.search.model import SearchModel
from ..sanskrit.search.word_scorer import feature_count
from .configuration_sandhi import SandhiConfig
from .generation_sandhi import best_readings, vocabulary_of
from .graphs import GraphModel
from .layers import gather_rows
from .network_sandhi import Decoder, Encoder
from .scorer_sandhi import Trust, WordScorer
from .standard import IGNORED, check_inputs, label_count, summed_cross_entropy
from .tagger_sandhi import Tagger
from .targets_sandhi import rewrite_and_seam_targets

_PROPOSAL_WEIGHT, _SEAM_WEIGHT, _TAG_WEIGHT = 0.5, 0.3, 0.3
_WITHOUT_ACCENTS = [*range(FIRST_SOUND_ID), *token_ids(plain(ALPHABET)).tolist()] * 2  # A sound's id is the index.


@dataclass
class SandhiOutput(ModelOutput):
    loss: Tensor | None = None
    logits: Tensor | None = None  # The shape is (batch, sounds, rewrites).
    tag_logits: Tensor | None = None  # The shape is (batch, words, tags).
    encoder_hidden_states: tuple[Tensor, ...] | None = None


class SandhiEncoder(GraphModel):
    """The encoder alone, which is what `AutoModel` loads."""

    config_class = SandhiConfig
    base_model_prefix = "sandhi"
    _keys_to_ignore_on_load_unexpected = [r"^(decoder|scorer|trust|tagger)\."]  # noqa: RUF012

    def __init__(self, config: SandhiConfig) -> None:
        super().__init__(config)
        self.encoder = Encoder(config)
        self._add_heads(config)
        self.post_init()

    def _add_heads(self, config: SandhiConfig) -> None:
        pass

    def _silent_modules(self) -> tuple[nn.Module, ...]:
        """They add nothing until they are trained."""
        return (self.encoder.accents,)

    def _init_weights(self, module: nn.Module) -> None:
        if module in self._silent_modules():
            for parameter in module.parameters():
                init.zeros_(parameter)
        elif isinstance(module, nn.Embedding):
            init.normal_(module.weight, std=0.1)
            if module.padding_idx is not None and not getattr(module.weight, "_is_hf_initialized", False):
                init.zeros_(module.weight[module.padding_idx])

    def _readable(self, sound_ids: Tensor, attention_mask: Tensor | None, output_attentions: bool | None) -> Tensor:
        """The sounds without what is masked, and without accents if the model doesn't read them."""
        sound_ids = sound_ids if attention_mask is None else sound_ids * attention_mask
        check_inputs(sound_ids > 0, output_attentions)
        return sound_ids if self.config.reads_accents else sound_ids.new_tensor(_WITHOUT_ACCENTS)[sound_ids]

    @can_return_tuple
    def forward(
        self,
        input_ids: Tensor,
        sound_ids: Tensor,
        gap_ids: Tensor,
        attention_mask: Tensor | None = None,
        output_hidden_states: bool | None = None,
        output_attentions: bool | None = None,
    ) -> BaseModelOutput:
        states = self.encoder.states(input_ids, self._readable(sound_ids, attention_mask, output_attentions), gap_ids)
        return BaseModelOutput(states[-1], states if self.gives_hidden_states(output_hidden_states) else None)


class SandhiModel(SandhiEncoder):
    accepts_loss_kwargs = True

    def _add_heads(self, config: SandhiConfig) -> None:
        if config.num_labels != SandhiConfig().num_labels:
            raise ValueError("this model's labels are its rewrites; for others, put a head of your own on AutoModel")
        self.decoder = Decoder(config)
        self.scorer = WordScorer(config.lexicon_size, config.knows_forms)
        self.trust = Trust(config.knows_forms) if config.fits_confidence else None
        self.tagger = Tagger(config) if config.tags else None
        self.generation_config = GenerationConfig(num_beams=MOST_HYPOTHESES)

    def _silent_modules(self) -> tuple[nn.Module, ...]:
        return self.encoder.accents, self.scorer.output, self.scorer.direct

    @can_return_tuple
    def forward(
        self,
        input_ids: Tensor,
        sound_ids: Tensor,
        gap_ids: Tensor,
        attention_mask: Tensor | None = None,
        labels: Tensor | None = None,
        output_hidden_states: bool | None = None,
        output_attentions: bool | None = None,
        num_items_in_batch: Tensor | int | None = None,
        rewrite_targets: Tensor | None = None,
        seam_targets: Tensor | None = None,
        word_ends: Tensor | None = None,
        trait_ids: Tensor | None = None,
        candidate_tags: Tensor | None = None,
        support: Tensor | None = None,
        tag_targets: Tensor | None = None,
    ) -> SandhiOutput:
        """The decoder's logits, given the right rewrites before each position or, without them, its own first guesses.

        `labels` are the right words, from `tokenizer(text, text_target=words)`. A caller who has lined them up with
        the sounds gives `rewrite_targets` and `seam_targets` in their place. The tagger learns from `tag_targets`, for
        the words whose last sounds are at `word_ends`. The three arguments between those are the fields of `TagInputs`.
        """
        sound_ids = self._readable(sound_ids, attention_mask, output_attentions)
        if labels is not None:
            rewrite_targets, seam_targets = rewrite_and_seam_targets(sound_ids, labels, self.config)
        by_layer = self.encoder.states(input_ids, sound_ids, gap_ids)
        hidden = by_layer if self.gives_hidden_states(output_hidden_states) else None
        here, at_last_edit = self.decoder.here(by_layer[-1]), self.decoder.at_last_edit(by_layer[-1])
        proposals = self.decoder.propose(here, sound_ids)
        if rewrite_targets is None:
            state = self._decoder_states(here, at_last_edit, proposals.argmax(-1))
            return SandhiOutput(logits=self.decoder.choose(state, sound_ids), encoder_hidden_states=hidden)

        # No step can make the decoder choose a rewrite that it doesn't allow for the sound.
        is_allowed = self.decoder.allowed[sound_ids, rewrite_targets.clamp(min=COPY_ID)]
        targets = rewrite_targets.masked_fill(~is_allowed, IGNORED)
        written = targets.clamp(min=COPY_ID)
        state = self._decoder_states(here, at_last_edit, written)
        logits, tag_logits = self.decoder.choose(state, sound_ids), None
        loss = summed_cross_entropy(logits, targets) + _PROPOSAL_WEIGHT * summed_cross_entropy(proposals, targets)
        if seam_targets is not None:
            known = seam_targets != IGNORED
            odds = self.decoder.seam_logit(state[known], written[known]).float()
            seam_loss = functional.binary_cross_entropy_with_logits(odds, seam_targets[known].float(), reduction="sum")
            loss = loss + _SEAM_WEIGHT * seam_loss
        if self.tagger is not None and word_ends is not None and tag_targets is not None:
            tag_logits = self.tagger(
                self.word_states(here, at_last_edit, word_ends), trait_ids, candidate_tags, support
            )
            loss = loss + _TAG_WEIGHT * summed_cross_entropy(tag_logits, tag_targets)
        count = label_count(targets if labels is None else labels, num_items_in_batch)
        return SandhiOutput(loss / count, logits, tag_logits, hidden)

    def word_states(self, here: Tensor, at_last_edit: Tensor, word_ends: Tensor) -> Tensor:
        """What the tagger reads of the encoder: the decoder's two views of each word's last sound."""
        return torch.cat([gather_rows(here, word_ends), gather_rows(at_last_edit, word_ends)], dim=-1)

    def _decoder_states(self, here: Tensor, at_last_edit: Tensor, written: Tensor) -> Tensor:
        positions = torch.arange(written.shape[1], device=written.device)
        edits = torch.where(written != COPY_ID, positions, -1)
        last = functional.pad(edits.cummax(1).values, (1, 0), value=-1)[:, :-1]
        at_last = gather_rows(at_last_edit, last.clamp(min=0))
        return self.decoder.state(here, at_last, written.gather(1, last.clamp(min=0)) * (last >= 0), positions - last)

    def generate(
        self,
        input_ids: Tensor,
        sound_ids: Tensor,
        gap_ids: Tensor,
        attention_mask: Tensor | None = None,
        num_beams: int | None = None,
        num_return_sequences: int | None = None,
        max_length: int | None = None,
        max_new_tokens: int | None = None,
        return_dict_in_generate: bool | None = None,
        do_sample: bool = False,
        labels: Tensor | None = None,  # Seq2SeqTrainer passes this and the next to every model.
        synced_gpus: bool | None = None,
        generation_config: GenerationConfig | None = None,
    ) -> Tensor | GenerateBeamEncoderDecoderOutput:
        """The best words as token ids, for `tokenizer.batch_decode`. The pipeline gives spans and confidences too."""
        settings = generation_config or self.generation_config
        if do_sample or settings.do_sample:
            raise ValueError("this model searches for the best words, and doesn't sample")
        sound_ids = self._readable(sound_ids, attention_mask, None)
        phrases = [phrase_from(*row) for row in zip(sound_ids.tolist(), gap_ids.tolist(), strict=True)]
        vocabulary = vocabulary_of(self.encoder.ngrams.ngram_ids(input_ids), phrases, self.config)
        count, beams = num_return_sequences or settings.num_return_sequences, num_beams or settings.num_beams
        output = best_readings(SearchModel.of(self, vocabulary), phrases, count or 1, beams or MOST_HYPOTHESES)
        # Not the settings' own max_length, which Seq2SeqTrainer sets to 20.
        output.sequences = output.sequences[:, : max_new_tokens or max_length or settings.max_new_tokens].to(
            self.device
        )
        gives_all = settings.return_dict_in_generate if return_dict_in_generate is None else return_dict_in_generate
        return output if gives_all else output.sequences

    def lexicon(self) -> Lexicon:
        return self.scorer.lexicon.read(self.config.lexicon_version)

    def set_lexicon(self, lexicon: Lexicon) -> None:
        self.scorer.lexicon.write(lexicon)
        self.config.lexicon_size, self.config.lexicon_version = len(lexicon), lexicon.version

    def set_trust(self, trust: Trust | None) -> None:
        self.trust, self.config.fits_confidence = trust, trust is not None

    def dictionary(self) -> Dictionary:
        return dictionary_of(self)

    def set_dictionary(self, dictionary: Dictionary) -> None:
        """The tagger is made, or grows, to have the dictionary's tags, which begin with the model's own."""
        self.tables, self.config.tags, self.config.dictionary_size = dictionary.tables, list(dictionary.tags), 0
        self.tagger = Tagger.grown_from(self.tagger, self.config).to(self.device).train(self.training)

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
        log_probabilities = self.decoder.choose(state, sound_ids[step]).float().log_softmax(-1).gather(1, labels[step])
        if not self.config.splits_compounds:
            return log_probabilities, torch.full_like(log_probabilities, -torch.inf)
        return log_probabilities, functional.linear(state, self.decoder.seam.weight).gather(1, labels[step])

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
        knows_forms = self.config.knows_forms
        examples: dict[Graph[Any, Any], NamedTuple] = {
            PROPOSE: ProposalInputs(sounds, sounds, np.zeros_like(sounds), np.zeros_like(sounds), penalties),
            CHOOSE: ChoiceInputs(states, states, labels, zeros, zeros, zeros, zeros, zeros),
            SCORE: ScoreInputs(np.zeros((2, feature_count(knows_forms)), dtype=np.float32)),
        }
        if self.trust:
            examples[TRUST] = ScoreInputs(np.zeros((2, doubt_feature_count(knows_forms)), dtype=np.float32))
        if self.tagger:
            words = word_arrays([[Evidence(Dictionary.empty()).describe("ca", False)] * 3] * 2, knows_forms)
            examples[TAG] = TagInputs(np.zeros((2, 3, 2 * self.config.decoder_size), dtype=np.float32), *words)
        return examples
