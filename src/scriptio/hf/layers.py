"""Network layers that the Sanskrit and the Japanese models share.

Their states are (length, batch, size), as both runtimes compute an LSTM, so nothing is transposed between layers.
"""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional


class NgramEmbedding(nn.Module):
    """Embeds the tokens of `NgramTokenizer`, with all the shorter n-grams that each one stands for."""

    suffix_ids: Tensor

    def __init__(self, vocab_size: int, size: int, order: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.order, self.dropout = order, dropout
        self.table = nn.Embedding(vocab_size, size, padding_idx=0)
        self.register_buffer("suffix_ids", torch.zeros(vocab_size, dtype=torch.int32))

    def set_vocabulary(self, suffix_ids: np.ndarray) -> None:
        """Adopt `tokenizer.suffix_ids()`. Tokens that are new start at zero, so the outputs stay as they were."""
        weight = self.table.weight.detach()
        grown = functional.pad(weight, (0, 0, 0, len(suffix_ids) - len(weight)))
        self.table = nn.Embedding.from_pretrained(grown, freeze=False, padding_idx=0)
        self.suffix_ids = torch.as_tensor(suffix_ids, dtype=torch.int32, device=weight.device)

    def ngram_ids(self, input_ids: Tensor) -> Tensor:
        """(batch, length, order): column n - 1 has the n-gram that ends at each position, or padding."""
        chain = [input_ids]
        for _ in range(self.order - 1):
            chain.append(self.suffix_ids[chain[-1]].long())
        longest_first = torch.stack(chain, dim=-1)
        column = (longest_first > 0).sum(-1, keepdim=True) - 1 - torch.arange(self.order, device=input_ids.device)
        return longest_first.gather(-1, column.clamp(min=0)) * (column >= 0)

    def forward(self, input_ids: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each is (length, batch, size): the character, the n-grams that end with it, and those that start with it."""
        ids = self.ngram_ids(input_ids)
        if self.training and self.dropout:
            kept = torch.rand(ids.shape, device=ids.device) >= self.dropout
            kept[..., 0] = True
            ids = ids * kept
        ending = ids.permute(2, 1, 0)
        starting = torch.stack([functional.pad(ending[n], (0, 0, 0, n))[n:] for n in range(self.order)])
        return self.table(ending[0]), self.table(ending[1:]).sum(0), self.table(starting[1:]).sum(0)


def gather_steps(states: Tensor, steps: Tensor) -> Tensor:
    """states[steps[i, b], b] for every i and b; a lookup of whole rows is far quicker than `gather` on a CPU."""
    batch = steps.shape[1]
    return functional.embedding(steps * batch + torch.arange(batch, device=steps.device), states.flatten(0, 1))


def gather_rows(states: Tensor, positions: Tensor) -> Tensor:
    """states[b, positions[b, i]] for every b and i: the same, with the batch first."""
    return gather_steps(states.transpose(0, 1), positions.T).transpose(0, 1)


def mirrored_steps(present: Tensor) -> Tensor:
    """The steps that turn each sequence round and leave its padding at the end. Both are (length, batch)."""
    steps = torch.arange(present.shape[0], device=present.device)[:, None]
    return torch.where(present, present.sum(0) - 1 - steps, steps)


class BiLSTM(nn.Module):
    """One bidirectional layer whose outputs don't depend on the padding at the end.

    Packed sequences would do the same, but they miss the fused CPU kernels.
    """

    def __init__(self, input_size: int, hidden_size: int) -> None:
        super().__init__()
        self.rightward = nn.LSTM(input_size, hidden_size)
        self.leftward = nn.LSTM(input_size, hidden_size)

    def forward(self, states: Tensor, mirrored: Tensor, for_leftward: Tensor | None = None) -> Tensor:
        """(length, batch, 2 * hidden_size). The leftward direction reads `states` too, unless it is given its own."""
        leftward = _outputs(self.leftward, gather_steps(states if for_leftward is None else for_leftward, mirrored))
        return torch.cat([_outputs(self.rightward, states), gather_steps(leftward, mirrored)], dim=-1)


def _outputs(lstm: nn.LSTM, states: Tensor) -> Tensor:
    """On a GPU it computes in the precision of its weights. Autocast would give cuDNN fp16 even when asked for bf16."""
    precision = next(lstm.parameters()).dtype
    if not states.is_cuda and precision != torch.float64:
        return lstm(states)[0]
    with torch.autocast(states.device.type, enabled=False):
        return lstm(states.to(precision))[0].to(states.dtype)
