"""The tagger: a Bi-LSTM over letters and their n-grams, which classifies the gaps between the letters."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers.modeling_outputs import BaseModelOutput
from transformers.utils import ModelOutput, can_return_tuple

from ..japanese.decode.graphs import ANALYZE, TAG, TagInputs
from ..japanese.decode.labels import GAP_EXTRAS, LABELS, LETTER_OUTPUTS, MARKS_OF_LABEL, WORD_OUTPUTS, span_vector_size
from ..japanese.dictionary.match_flags import MATCH_FLAG_COUNT
from ..japanese.dictionary.tagset import Tagset, is_nominal
from ..japanese.text.reading import FLAG_COUNT
from ..runtime.network import Graph
from .configuration_punctuation import PunctuationConfig
from .graphs import GraphModel
from .layers import BiLSTM, NgramEmbedding, mirrored_steps
from .standard import check_inputs, label_count, summed_cross_entropy


@dataclass
class PunctuationOutput(ModelOutput):
    loss: Tensor | None = None
    logits: Tensor | None = None  # These score the marks after each letter, as (batch, length, labels).
    # The shape is (batch, length + 1, labels + GAP_EXTRAS), from the gap before the first letter.
    gap_logits: Tensor | None = None
    letter_logits: Tensor | None = None  # The shape is (batch, length, LETTER_OUTPUTS and any WORD_OUTPUTS).
    # These describe the word that each letter is in, as (batch, length, Tagset.columns).
    grammar_logits: Tensor | None = None
    span_vectors: Tensor | None = None  # The shape is (batch, length + 1, span_vector_size).
    hidden_states: tuple[Tensor, ...] | None = None  # The embeddings come first, then each layer's states.


class WordLayer(nn.Module):
    """Says where words end and what their grammar is, and passes that on to the gaps at either side of each letter."""

    def __init__(self, tagset: Tagset, hidden: int, size: int, lexicon_size: int) -> None:
        super().__init__()
        self.tagset, self.columns = tagset, tagset.columns
        self.register_buffer("lexicon", torch.zeros(lexicon_size, dtype=torch.uint8) if lexicon_size else None)
        self.layer = nn.Linear(2 * hidden, size)
        self.letter_head = nn.Linear(size, len(WORD_OUTPUTS))
        self.grammar_head = nn.Linear(size, self.columns.lemma.stop)
        self.to_gaps = nn.Linear(2 * (1 + len(tagset.parts_of_speech) + len(tagset.forms)), hidden, bias=False)
        # From zero, so that a trained tagger which is given this layer starts out as it was.
        for module in (self.letter_head, self.grammar_head, self.to_gaps):
            nn.init.zeros_(module.weight)

    def forward(self, states: Tensor, present: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The logits of WORD_OUTPUTS and of the grammar, and what to add to each gap's state."""
        words = functional.relu(self.layer(states))
        letter_logits, grammar_logits = self.letter_head(words), self.grammar_head(words)
        pos, form = (grammar_logits[..., columns].softmax(-1) for columns in (self.columns.pos, self.columns.form))
        beliefs = torch.cat([letter_logits[..., :1].sigmoid(), pos, form], dim=-1) * present[..., None]
        return letter_logits, grammar_logits, self.to_gaps(_around_gaps(beliefs, beliefs))


def _bits(numbers: Tensor, first: int, count: int) -> Tensor:
    return numbers[..., None] // numbers.new_tensor([1 << bit for bit in range(first, first + count)]) % 2


def _around_gaps(before: Tensor, after: Tensor) -> Tensor:
    """For each gap, `before` at the letter on its left and `after` at the letter on its right."""
    return torch.cat([functional.pad(before, (0, 0, 1, 0)), functional.pad(after, (0, 0, 0, 1))], dim=-1)


class PunctuationEncoder(GraphModel):
    """The layers without their heads, which is what `AutoModel` loads."""

    config_class = PunctuationConfig
    base_model_prefix = "punctuation"
    reads_long_sequences = True
    _keys_to_ignore_on_load_unexpected = [r"^(gap_layer|gap_head|letter_head|span_head|words)\."]  # noqa: RUF012

    def __init__(self, config: PunctuationConfig) -> None:
        super().__init__(config)
        size, hidden = config.embedding_size, config.hidden_size
        self.embedding = NgramEmbedding(config.vocab_size, size, config.order, config.ngram_dropout)
        self.flag_embedding = nn.Linear(FLAG_COUNT, size, bias=False)
        self.match_embedding = None
        if config.reads_matches:
            self.match_embedding = nn.Linear(MATCH_FLAG_COUNT, 2 * hidden, bias=False)
            nn.init.zeros_(self.match_embedding.weight)  # A trained tagger thus starts out as it was.
        upper = [BiLSTM(2 * hidden, hidden) for _ in range(config.num_hidden_layers - 1)]
        self.layers = nn.ModuleList([BiLSTM(2 * size, hidden), *upper])
        self._add_heads(config)
        self.post_init()

    def _add_heads(self, config: PunctuationConfig) -> None:
        pass

    def _init_weights(self, module: nn.Module) -> None:
        # The other layers keep torch's own initialisation.
        if isinstance(module, nn.Embedding) and not getattr(module.weight, "_is_hf_initialized", False):
            nn.init.normal_(module.weight[1:], std=0.1)

    def _dropout(self, states: Tensor) -> Tensor:
        """One mask for a whole sequence, as suits a recurrent network."""
        if not self.training:
            return states
        return states * functional.dropout(torch.ones_like(states[:1]), self.config.dropout)

    def encode(
        self,
        input_ids: Tensor,
        attention_mask: Tensor | None,
        token_type_ids: Tensor | None,
        output_attentions: bool | None,
    ) -> tuple[list[Tensor], Tensor]:
        """The embeddings and each layer's states, and which letters are not padding."""
        present = input_ids > 0 if attention_mask is None else attention_mask.bool()
        check_inputs(present, output_attentions)
        letter, ending, starting = self.embedding(input_ids * present)
        if token_type_ids is not None:
            letter = letter + self.flag_embedding(_bits(token_type_ids.T, 0, FLAG_COUNT).to(letter.dtype))
        embedded = torch.cat([letter, ending, starting], dim=-1)
        letter, ending, starting = map(self._dropout, (letter, ending, starting))
        # At first each direction sees only the n-grams that it has passed, so that both can train as language models.
        rightward, leftward = torch.cat([letter, ending], dim=-1), torch.cat([letter, starting], dim=-1)
        mirrored = mirrored_steps(present.T)
        states = [embedded, self._dropout(self.layers[0](rightward, mirrored, leftward))]
        state = states[-1]
        if self.match_embedding is not None and token_type_ids is not None:
            matches = _bits(token_type_ids.T, FLAG_COUNT, MATCH_FLAG_COUNT)
            state = state + self.match_embedding(matches.to(letter.dtype))
        for layer in self.layers[1:]:
            state = state + self._dropout(layer(state, mirrored))
            states.append(state)
        *lower, last = (state.transpose(0, 1).contiguous() for state in states)
        return [*lower, last * present[..., None]], present

    @can_return_tuple
    def forward(
        self,
        input_ids: Tensor,
        attention_mask: Tensor | None = None,
        token_type_ids: Tensor | None = None,
        output_hidden_states: bool | None = None,
        output_attentions: bool | None = None,
    ) -> BaseModelOutput:
        states, _ = self.encode(input_ids, attention_mask, token_type_ids, output_attentions)
        return BaseModelOutput(states[-1], tuple(states) if self.gives_hidden_states(output_hidden_states) else None)


class PunctuationForTokenClassification(PunctuationEncoder):
    accepts_loss_kwargs = True

    def _add_heads(self, config: PunctuationConfig) -> None:
        if config.num_labels != len(LABELS):
            raise ValueError(f"this model has {len(LABELS)} labels; for others, put a head of your own on AutoModel")
        hidden = config.hidden_size
        self.gap_layer = nn.Linear(2 * hidden, hidden)
        self.gap_head = nn.Linear(hidden, len(LABELS) + len(GAP_EXTRAS))
        self.letter_head = nn.Linear(2 * hidden, len(LETTER_OUTPUTS))
        self.span_head = None
        if config.span_key_size:
            self.span_head = nn.Linear(3 * hidden, span_vector_size(config.span_key_size))
            nn.init.normal_(self.span_head.weight, std=0.005)
        self.words = None
        if config.tagset:
            self.words = WordLayer(Tagset(**config.tagset), hidden, config.word_size, config.lexicon_size)

    @can_return_tuple
    def forward(
        self,
        input_ids: Tensor,
        attention_mask: Tensor | None = None,
        token_type_ids: Tensor | None = None,
        labels: Tensor | None = None,
        output_hidden_states: bool | None = None,
        output_attentions: bool | None = None,
        num_items_in_batch: Tensor | int | None = None,
    ) -> PunctuationOutput:
        """`token_type_ids` holds each letter's flags, such as its dakuten. `labels` are the marks after each."""
        by_layer, present = self.encode(input_ids, attention_mask, token_type_ids, output_attentions)
        states = by_layer[-1]
        around = _around_gaps(*states.chunk(2, dim=-1))
        gaps = self.gap_layer(around)
        letter_logits, grammar_logits = self.letter_head(states), None
        if self.words is not None:
            word_logits, grammar_logits, from_words = self.words(states, present)
            letter_logits, gaps = torch.cat([letter_logits, word_logits], dim=-1), gaps + from_words
        gaps = functional.relu(gaps)
        gap_logits = self.gap_head(gaps)
        logits = gap_logits[:, 1:, : len(LABELS)]
        return PunctuationOutput(
            loss=None
            if labels is None
            else summed_cross_entropy(logits, labels) / label_count(labels, num_items_in_batch),
            logits=logits,
            gap_logits=gap_logits,
            letter_logits=letter_logits,
            grammar_logits=grammar_logits,
            span_vectors=None if self.span_head is None else self.span_head(torch.cat([around, gaps], dim=-1)),
            hidden_states=tuple(by_layer) if self.gives_hidden_states(output_hidden_states) else None,
        )

    # The graphs, whose inputs and outputs are described in japanese/decode/graphs.py.

    def tag(self, input_ids: Tensor, token_type_ids: Tensor) -> tuple[Tensor, Tensor]:
        return self._probabilities(self(input_ids, token_type_ids=token_type_ids))

    def analyze(self, input_ids: Tensor, token_type_ids: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        output = self(input_ids, token_type_ids=token_type_ids)
        return *self._probabilities(output), output.grammar_logits

    def _probabilities(self, output: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        classes, edges = output["gap_logits"].float().split([len(LABELS), len(GAP_EXTRAS)], dim=-1)
        marks = classes.softmax(-1) @ classes.new_tensor(MARKS_OF_LABEL)
        letters, morae = output["letter_logits"].float(), LETTER_OUTPUTS.index("morae")
        of_letters = [letters[..., :morae].sigmoid(), letters[..., morae : morae + 1]]
        if self.words is not None:
            tagset, columns = self.words.tagset, self.words.columns
            pos, form = (
                output["grammar_logits"][..., part].float().softmax(-1) for part in (columns.pos, columns.form)
            )
            of_letters += [
                letters[..., morae + 1 :].sigmoid(),
                pos @ pos.new_tensor([[is_nominal(name)] for name in tagset.parts_of_speech]),
                form @ form.new_tensor([[name.startswith("連体形")] for name in tagset.forms]),
                pos @ pos.new_tensor([[name == "助詞-係助詞"] for name in tagset.parts_of_speech]),
            ]
        vectors = [] if self.span_head is None else [output["span_vectors"].float()]
        return torch.cat([marks, edges.sigmoid(), *vectors], dim=-1), torch.cat(of_letters, dim=-1)

    def graph_examples(self) -> dict[Graph[Any, Any], NamedTuple]:
        ones = np.ones((2, 3), dtype=np.int64)
        graphs: list[Graph[Any, Any]] = [TAG] if self.words is None else [TAG, ANALYZE]
        return dict.fromkeys(graphs, TagInputs(ones, ones))
