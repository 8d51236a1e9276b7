"""The tagger's loss, with the extra targets that exist only in training."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from ...hf.modeling_punctuation import PunctuationForTokenClassification
from ...japanese.decode.labels import LABELS
from .batches import IGNORED, TAG_COUNT

PREDICTED_LETTERS = 384  # the commonest; the language models lump the rest together


@dataclass(frozen=True)
class LossWeights:
    """The `[data.loss]` table. The marks weigh 1."""

    dakuten: float = 1.0
    poems: float = 0.3
    metre: float = 0.15
    quoted: float = 0.1
    morphology: float = 0.3
    language_model: float = 0.1


def _cross_entropy(logits: Tensor, targets: Tensor) -> Tensor:
    return functional.cross_entropy(logits.flatten(0, 1), targets.flatten(), ignore_index=IGNORED, reduction="sum")


def _binary_entropies(logits: Tensor, targets: Tensor, weights: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits, targets, weights, reduction="none").sum((0, 1))


class Objective(nn.Module):
    def __init__(self, tagger: PunctuationForTokenClassification, weights: LossWeights, editors: int = 1) -> None:
        super().__init__()
        self.tagger, self.weights = tagger, weights
        hidden = tagger.config.hidden_size
        # How freely each editor uses each mark, so that their differences don't blur the tagger's probabilities.
        self.editor_bias = nn.Embedding.from_pretrained(torch.zeros(editors, len(LABELS)), freeze=False, padding_idx=0)
        self.tag_head = nn.Linear(2 * hidden, TAG_COUNT)
        self.verse_head = nn.Linear(2 * hidden, 5)
        self.next_letter_head = nn.Linear(hidden, PREDICTED_LETTERS)
        self.last_letter_head = nn.Linear(hidden, PREDICTED_LETTERS)

    def forward(self, batch: dict[str, Tensor]) -> Tensor:
        weights, labels = self.weights, batch["labels"]
        output = self.tagger(batch["input_ids"], token_type_ids=batch["token_type_ids"], output_hidden_states=True)
        first, last, _ = output.hidden_states
        marks, extras = output.gap_logits.float().split(len(LABELS), dim=-1)
        loss = _cross_entropy(marks + self.editor_bias(batch["editors"])[:, None], labels)

        present = batch["input_ids"] > 0
        poem_start, poem_end, phrase_start = _binary_entropies(extras, batch["gap_targets"], batch["gap_weights"])
        (logits, morae), (targets, true_morae), (known, morae_known) = (
            tensor.float().split(3, dim=-1)
            for tensor in (output.letter_logits, batch["letter_targets"], batch["letter_weights"])
        )
        dakuten, in_poem, quoted = _binary_entropies(logits, targets, known)
        loss = loss + poem_start + poem_end + weights.poems * in_poem
        loss = loss + weights.dakuten * dakuten + weights.quoted * quoted
        loss = loss + weights.metre * (phrase_start + ((morae - true_morae) ** 2 * morae_known).sum())

        if weights.morphology:
            loss = loss + weights.morphology * _cross_entropy(self.tag_head(last), batch["tags"])
            loss = loss + weights.poems * _cross_entropy(self.verse_head(last), batch["verses"])
        if weights.language_model:
            letters = torch.where(batch["letters"] < PREDICTED_LETTERS, batch["letters"], 1).where(present, IGNORED)
            rightward, leftward = first.chunk(2, dim=-1)
            forwards = _cross_entropy(self.next_letter_head(rightward[:, :-1]), letters[:, 1:])
            backwards = _cross_entropy(
                self.last_letter_head(leftward[:, 1:]), letters[:, :-1].where(present[:, 1:], IGNORED)
            )
            loss = loss + weights.language_model * (forwards + backwards)
        return loss / present.sum()
