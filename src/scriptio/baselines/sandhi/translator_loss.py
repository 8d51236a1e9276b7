"""A translator's cross-entropy, without ever holding all its logits. On a CPU, those took a third of each step."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import MarianMTModel

from .translator import PAD_ID, START_ID

_TOKENS_AT_ONCE = 256  # The logits of so many stay in the processor's cache.


class _OutputCrossEntropy(torch.autograd.Function):
    """The mean of `cross_entropy(states @ weight.T, labels)`. The gradients come from the same softmax."""

    @staticmethod
    def forward(context: Any, states: Tensor, weight: Tensor, labels: Tensor) -> Tensor:
        kind = states.device.type
        table = weight.to(torch.get_autocast_dtype(kind) if torch.is_autocast_enabled(kind) else weight.dtype)
        total, of_states, of_weight = weight.new_zeros(()), [], torch.zeros_like(weight)
        for part, gold in zip(
            states.to(table.dtype).split(_TOKENS_AT_ONCE), labels.split(_TOKENS_AT_ONCE), strict=True
        ):
            errors = (part @ table.T).softmax(-1, dtype=table.dtype)
            right = torch.arange(len(gold), device=gold.device), gold
            total -= errors[right].float().clamp(min=1e-30).log().sum()
            # In bf16, p - 1 would round to nothing as p nears 1; the other tokens' sum doesn't.
            errors[right] = 0.0
            errors[right] = -errors.sum(1, dtype=errors.dtype)
            of_states.append(errors @ table)
            of_weight += errors.T @ part
        context.save_for_backward(torch.cat(of_states).to(states.dtype) / len(labels), of_weight / len(labels))
        return total / len(labels)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:  # type: ignore[override]
        of_states, of_weight = context.saved_tensors
        return gradient * of_states, gradient * of_weight, None


class TranslatorLoss(nn.Module):
    """What the training loop trains: the model, with its loss as the output."""

    def __init__(self, model: MarianMTModel) -> None:
        super().__init__()
        self.model = model

    def forward(self, sources: Tensor, targets: Tensor) -> Tensor:
        written = functional.pad(targets, (1, 0), value=START_ID)[:, :-1]
        states = self.model.model(
            input_ids=sources, attention_mask=sources != PAD_ID, decoder_input_ids=written, use_cache=False
        ).last_hidden_state
        present = targets != PAD_ID
        return _OutputCrossEntropy.apply(states[present], self.model.lm_head.weight, targets[present])
