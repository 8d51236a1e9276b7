"""The network that gives each split word a tag: a part of speech with all its features."""

from collections.abc import Sequence
from typing import Self

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..sanskrit.grammar.evidence import TRAIT_BUCKETS, support_size
from .configuration_sandhi import SandhiConfig
from .layers import BiLSTM, mirrored_steps

_TRAIT_SIZE, _SUPPORT_SIZE = 48, 24


def _parts(tags: Sequence[str]) -> dict[str, list[int]]:
    """Each part of speech and each feature, with the tags that have it. Later tags only add to the end."""
    parts: dict[str, list[int]] = {}
    for number, tag in enumerate(tags):
        for part in tag.replace("|", " ").split():
            parts.setdefault(part, []).append(number)
    return parts


class Tagger(nn.Module):
    """A Bi-LSTM over the words. The dictionary's candidates go in, for the neighbours to agree with, and each adds
    to its own tag's logit at the end. Any other tag stays possible. Tags that share a feature share its weights.
    """

    parts: Tensor

    def __init__(self, config: SandhiConfig) -> None:
        super().__init__()
        size, tags = config.tagger_size, len(config.tags)
        parts = len(_parts(config.tags))
        self.from_encoder = nn.Linear(2 * config.decoder_size, size)
        self.traits = nn.Embedding(TRAIT_BUCKETS, _TRAIT_SIZE, padding_idx=0)
        self.from_traits = nn.Linear(_TRAIT_SIZE, size)
        self.support = nn.Linear(support_size(config.knows_forms), _SUPPORT_SIZE)
        self.weights = nn.Linear(_SUPPORT_SIZE, 3)  # This gives a candidate's weight in two mixtures, and its bonus.
        self.direct = nn.Linear(support_size(config.knows_forms), 1)
        self.from_candidates = nn.Linear(2 * parts, size)  # The inputs are ordered by part, then by mixture.
        self.layers = nn.ModuleList(BiLSTM(size, size // 2) for _ in range(config.tagger_layers))
        self.norms = nn.ModuleList(nn.LayerNorm(size) for _ in range(config.tagger_layers + 1))
        self.hidden = nn.Linear(size, size)
        self.by_tag = nn.Linear(size, tags)
        self.by_part = nn.Linear(size, parts)
        self.dropout = nn.Dropout(config.dropout)
        self.register_buffer("parts", torch.zeros(tags, parts))
        if config.dictionary_size:
            self.register_buffer("dictionary", torch.zeros(config.dictionary_size, dtype=torch.uint8))

    @classmethod
    def grown_from(cls, old: Self | None, config: SandhiConfig) -> Self:
        """A tagger for the configuration's tags, with all that the old one has learnt."""
        new = cls(config)
        weights = new.state_dict()
        with torch.no_grad():
            new.traits.weight.mul_(0.1)
            # Until it has learnt something, the tagger neither disturbs the encoder nor favours a new tag.
            for layer in (new.from_encoder, new.by_tag, new.by_part):
                layer.weight.zero_()
            for layer in (new.support, new.direct) if old else ():
                layer.weight.zero_()  # The inputs that the old tagger lacks start with no weight.
            for name, weight in old.state_dict().items() if old else ():
                if name != "dictionary":
                    weights[name][tuple(map(slice, weight.shape))] = weight
            for column, tags in enumerate(_parts(config.tags).values()):
                new.parts[tags, column] = 1
        return new

    def forward(self, states: Tensor, trait_ids: Tensor, candidate_tags: Tensor, support: Tensor) -> Tensor:
        """(phrases, words, tags), from the fields of `TagInputs`."""
        mirrored, is_candidate = mirrored_steps(trait_ids[..., 0].T > 0), support[..., :1]
        weights = self.weights(functional.gelu(self.support(support)))
        shares = (weights[..., :2] - 1e4 * (1 - is_candidate)).softmax(2) * is_candidate
        mixtures = shares.transpose(2, 3) @ functional.embedding(candidate_tags, self.parts)
        words = self.from_encoder(states) + self.from_traits(self.traits(trait_ids).sum(2))
        words = (words + self.from_candidates(mixtures.transpose(2, 3).flatten(2))).transpose(0, 1)
        for norm, layer in zip(self.norms, self.layers, strict=False):
            words = words + layer(self.dropout(norm(words)), mirrored)
        hidden = functional.gelu(self.hidden(self.dropout(self.norms[-1](words.transpose(0, 1)))))
        # Summed as weights and not as logits, the two layers are one to ONNX Runtime.
        weight = self.by_tag.weight + self.parts @ self.by_part.weight
        logits = functional.linear(hidden, weight, self.by_tag.bias + self.parts @ self.by_part.bias)
        bonus = 3 * ((weights[..., 2:] + self.direct(support) + 1) * is_candidate)[..., 0]
        return logits.scatter_add(2, candidate_tags, bonus.to(logits.dtype))
