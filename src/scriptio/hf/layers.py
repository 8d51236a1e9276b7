"""Network layers that the Sanskrit and the Japanese models share."""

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

    def forward(self, input_ids: Tensor) -> Tensor:
        """(batch, length, 3 * size): the character, the n-grams that end with it, and those that start with it."""
        ids = self.ngram_ids(input_ids)
        if self.training and self.dropout:
            kept = torch.rand(ids.shape, device=ids.device) >= self.dropout
            kept[..., 0] = True
            ids = ids * kept
        character, *longer = self.table(ids).unbind(2)
        ending = starting = torch.zeros_like(character)
        for reach, grams in enumerate(longer, start=1):
            ending = ending + grams
            starting = starting + functional.pad(grams, (0, 0, 0, reach))[:, reach:]
        return torch.cat([character, ending, starting], dim=-1)


def gather_rows(states: Tensor, positions: Tensor) -> Tensor:
    """states[b, positions[b, i]] for every b and i; `index_select` is far quicker than `gather` on a CPU."""
    batch, length, size = states.shape
    rows = positions + length * torch.arange(batch, device=positions.device)[:, None]
    return states.reshape(-1, size).index_select(0, rows.reshape(-1)).view(batch, -1, size)


class BiLSTM(nn.Module):
    """One bidirectional layer whose outputs don't depend on right padding.

    Packed sequences would do the same, but they miss the fused CPU kernels.
    """

    def __init__(self, input_size: int, hidden_size: int) -> None:
        super().__init__()
        self.rightward = nn.LSTM(input_size, hidden_size, batch_first=True)
        self.leftward = nn.LSTM(input_size, hidden_size, batch_first=True)

    def forward(self, states: Tensor, lengths: Tensor) -> Tensor:
        """(batch, length, 2 * hidden_size)"""
        steps = torch.arange(states.shape[1], device=states.device)
        mirrored = torch.where(steps < lengths[:, None], lengths[:, None] - 1 - steps, steps)
        leftward = gather_rows(self.leftward(gather_rows(states, mirrored))[0], mirrored)
        return torch.cat([self.rightward(states)[0], leftward], dim=-1)
