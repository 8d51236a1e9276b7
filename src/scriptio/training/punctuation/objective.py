"""The tagger's loss, with the extra targets that exist only in training."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from ...hf.modeling_punctuation import PunctuationForTokenClassification
from ...hf.standard import IGNORED, summed_cross_entropy
from ...japanese.decode.labels import LABELS, LETTER_OUTPUTS, WORD_OUTPUTS, split_span_vectors

PREDICTED_LETTERS = 384  # The language models predict the commonest letters, and lump the rest together.


@dataclass(frozen=True)
class LossWeights:
    """The `[data.loss]` table. The marks weigh 1."""

    dakuten: float = 1.0
    poems: float = 0.3
    metre: float = 0.15
    quoted: float = 0.1
    verses: float = 0.3
    word_ends: float = 0.7
    pos: float = 0.35
    conjugation: float = 0.15
    form: float = 0.3
    lemma: float = 0.3
    language_model: float = 0.1
    openings: float = 1.0


def _binary_entropy(logits: Tensor, targets: Tensor, weights: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits, targets, weights, reduction="none").sum((0, 1))


def _opening_loss(vectors: Tensor, openings: Tensor) -> Tensor:
    """Each gap that closes a span has to pick the gap that opens it, out of all those before it."""
    rows, ends, kinds = (openings != IGNORED).nonzero(as_tuple=True)
    keys, queries, insides = split_span_vectors(vectors)
    so_far = insides.cumsum(1)[rows, :, kinds]
    with torch.autocast(vectors.device.type, enabled=False):
        logits = (keys[rows] * queries[rows, ends, kinds][:, None]).sum(-1) - so_far
    is_later = torch.arange(vectors.shape[1], device=vectors.device) >= ends[:, None]
    return functional.cross_entropy(logits.masked_fill(is_later, -1e9), openings[rows, ends, kinds], reduction="sum")


def _silent_head(size: int, classes: int) -> nn.Linear:
    """A head that starts at zero, and so sends no noise into a tagger that is already trained."""
    head = nn.Linear(size, classes)
    nn.init.zeros_(head.weight)
    return head


class Objective(nn.Module):
    def __init__(self, tagger: PunctuationForTokenClassification, weights: LossWeights, editors: int = 1) -> None:
        super().__init__()
        self.tagger, self.weights = tagger, weights
        hidden = tagger.config.hidden_size
        # How freely each editor uses each mark, so that their differences don't blur the tagger's probabilities.
        self.editor_bias = nn.Embedding.from_pretrained(torch.zeros(editors, len(LABELS)), freeze=False, padding_idx=0)
        self.verse_head = _silent_head(2 * hidden, 5)
        self.next_letter_head = _silent_head(hidden, PREDICTED_LETTERS)
        self.last_letter_head = _silent_head(hidden, PREDICTED_LETTERS)

    def forward(self, batch: dict[str, Tensor]) -> Tensor:
        weights, labels = self.weights, batch["labels"]
        output = self.tagger(batch["input_ids"], token_type_ids=batch["token_type_ids"], output_hidden_states=True)
        _, first, *_ = output.hidden_states
        last = output.hidden_states[-1]
        marks, extras = output.gap_logits.float().split(len(LABELS), dim=-1)
        loss = summed_cross_entropy(marks + self.editor_bias(batch["editors"])[:, None], labels)

        present = batch["input_ids"] > 0
        poem_start, poem_end, phrase_start = _binary_entropy(extras, batch["gap_targets"], batch["gap_weights"])
        loss = loss + poem_start + poem_end + weights.metre * phrase_start
        loss = loss + self._letter_loss(output.letter_logits.float(), batch["letter_targets"], batch["letter_weights"])
        loss = loss + weights.verses * summed_cross_entropy(self.verse_head(last), batch["verses"])
        if output.span_vectors is not None:
            loss = loss + weights.openings * _opening_loss(output.span_vectors.float(), batch["openings"])
        if self.tagger.words is not None:
            shares = weights.pos, weights.conjugation, weights.form, weights.lemma
            sizes = [columns.stop - columns.start for columns in self.tagger.words.columns]
            is_tagged = batch["tags"][..., 0] != IGNORED
            logits, tags = output.grammar_logits[is_tagged][None], batch["tags"][is_tagged][None]
            for share, part_logits, targets in zip(shares, logits.split(sizes, dim=-1), tags.unbind(-1), strict=True):
                loss = loss + share * summed_cross_entropy(part_logits, targets)
        if weights.language_model:
            letters = torch.where(batch["letters"] < PREDICTED_LETTERS, batch["letters"], 1).where(present, IGNORED)
            rightward, leftward = first.chunk(2, dim=-1)
            forwards = summed_cross_entropy(self.next_letter_head(rightward[:, :-1]), letters[:, 1:])
            backwards = summed_cross_entropy(
                self.last_letter_head(leftward[:, 1:]), letters[:, :-1].where(present[:, 1:], IGNORED)
            )
            loss = loss + weights.language_model * (forwards + backwards)
        return loss / present.sum()

    def _letter_loss(self, outputs: Tensor, targets: Tensor, known: Tensor) -> Tensor:
        shares = {
            "voiced": self.weights.dakuten,
            "in_poem": self.weights.poems,
            "quoted": self.weights.quoted,
            "morae": self.weights.metre,
            "word_end": self.weights.word_ends,
            "half_voiced": self.weights.dakuten,
        }
        loss = outputs.new_zeros(())
        for column, name in enumerate((LETTER_OUTPUTS + WORD_OUTPUTS)[: outputs.shape[-1]]):
            predicted, target, weight = (tensor[..., column] for tensor in (outputs, targets, known))
            error = (
                ((predicted - target) ** 2 * weight).sum()
                if name == "morae"
                else _binary_entropy(predicted, target, weight)
            )
            loss = loss + shares[name] * error
        return loss
