"""The sandhi model: an encoder, a decoder that rewrites one sound at a time, and word-level knowledge."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel
from transformers import initialization as init
from transformers.utils import ModelOutput

from ..sanskrit.search.search import analyses_of, lattices_of, whole
from ..sanskrit.search.word_scorer import WordScorer
from .configuration_sandhi import COPY_ID, SandhiConfig
from .layers import gather_rows
from .network_sandhi import Decoder, Encoder
from .tokenization_sandhi import phrase_from, token_ids

IGNORED = -100
_PROPOSAL_WEIGHT, _SEAM_WEIGHT = 0.5, 0.3


@dataclass
class SandhiOutput(ModelOutput):
    loss: Tensor | None = None
    logits: Tensor | None = None  # (batch, sounds, rewrites)


class SandhiModel(PreTrainedModel):
    config_class = SandhiConfig
    base_model_prefix = "sandhi"

    def __init__(self, config: SandhiConfig) -> None:
        super().__init__(config)
        self.encoder = Encoder(config)
        self.decoder = Decoder(config)
        self.scorer = WordScorer(config.lexicon_size)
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
        **unused: Any,
    ) -> SandhiOutput:
        """The decoder's logits, given the `labels` before each position or, without them, its own first guesses."""
        encoded = self.encoder(input_ids, sound_ids, gap_ids)
        here = self.decoder.here(encoded)
        proposals = self.decoder.propose(here, sound_ids)
        written = proposals.argmax(-1) if labels is None else labels.clamp(min=COPY_ID)

        positions = torch.arange(written.shape[1], device=written.device)
        edits = torch.where(written != COPY_ID, positions, -1)
        last = functional.pad(edits.cummax(1).values, (1, 0), value=-1)[:, :-1]
        at_last = gather_rows(self.decoder.at_last_edit(encoded), last.clamp(min=0))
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
        return SandhiOutput(loss=loss, logits=logits)

    @torch.inference_mode()
    def generate(self, input_ids: Tensor, sound_ids: Tensor, gap_ids: Tensor, **unused: Any) -> Tensor:
        """The best words as token ids, for `tokenizer.batch_decode`. The pipeline gives spans and confidences too."""
        phrases = [phrase_from(*row) for row in zip(sound_ids.tolist(), gap_ids.tolist(), strict=True)]
        filled = [row for row, phrase in enumerate(phrases) if phrase.sounds]
        texts = [""] * len(phrases)
        if filled:
            pieces = [whole(phrases[row]) for row in filled]
            inputs = {"input_ids": input_ids[filled], "sound_ids": sound_ids[filled], "gap_ids": gap_ids[filled]}
            analyses = analyses_of(self, lattices_of(self, inputs, pieces), pieces, with_detours=False)
            for row, analysis in zip(filled, analyses, strict=True):
                texts[row] = " ".join(found.word for found in analysis.words)
        rows = [torch.from_numpy(token_ids(text)) for text in texts]
        return nn.utils.rnn.pad_sequence(rows, batch_first=True).to(self.device)
