"""The torch side of the word scorer: its small network, and the lexicon as it lies among the weights."""

import torch
from torch import Tensor, nn

from ..sanskrit.search.doubt import doubt_feature_count
from ..sanskrit.search.lexicon import BUCKETS, Lexicon, PackedLexicon
from ..sanskrit.search.word_scorer import feature_count


class StoredLexicon(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.register_buffer("bucket_sizes", torch.zeros(BUCKETS, dtype=torch.int16))
        self.register_buffer("low_bits", torch.zeros(size, dtype=torch.int16))
        self.register_buffer("log_counts", torch.zeros(size, dtype=torch.uint8))

    def read(self, version: int) -> Lexicon:
        return Lexicon(PackedLexicon._make(buffer.cpu().numpy() for buffer in self.buffers()), version)

    def write(self, lexicon: Lexicon) -> None:
        for name, array in lexicon.packed._asdict().items():
            self.register_buffer(name, torch.tensor(array, device=self.get_buffer(name).device))


class WordScorer(nn.Module):
    """Corrects the decoder's score for each word, given the word before. Untrained, it changes nothing."""

    def __init__(self, lexicon_size: int, knows_forms: bool) -> None:
        super().__init__()
        self.lexicon = StoredLexicon(lexicon_size)
        self.reset(knows_forms)

    def reset(self, knows_forms: bool, hidden_size: int = 48) -> None:
        """Makes it untrained, and keeps its lexicon."""
        self.hidden = nn.Linear(feature_count(knows_forms), hidden_size)
        self.output = nn.Linear(hidden_size, 1)
        self.direct = nn.Linear(feature_count(knows_forms), 1)
        for parameter in (*self.output.parameters(), *self.direct.parameters()):
            nn.init.zeros_(parameter)

    def forward(self, features: Tensor) -> Tensor:
        decoder_score, rest = features[:, :1], features[:, 1:]
        bounded = torch.cat([decoder_score.clamp(min=-8) / 4, rest], dim=1)
        return (decoder_score + self.direct(bounded) + self.output(nn.functional.gelu(self.hidden(bounded))))[:, 0]


class Trust(nn.Module):
    """The log-odds that a chosen word is right, as a correction of those that the lattice gives it."""

    def __init__(self, knows_forms: bool, hidden_size: int = 24) -> None:
        super().__init__()
        self.hidden = nn.Linear(doubt_feature_count(knows_forms), hidden_size)
        self.output = nn.Linear(hidden_size, 1)
        self.direct = nn.Linear(doubt_feature_count(knows_forms), 1)

    def forward(self, features: Tensor) -> Tensor:
        correction = self.direct(features) + self.output(nn.functional.gelu(self.hidden(features)))
        return 3 * features[:, 0] + correction[:, 0]
