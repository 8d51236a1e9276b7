"""The sandhi model's encoder and decoder."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..sanskrit.notation.sounds import ANY_VOWEL, GAPS
from ..sanskrit.search.encoding import ALPHABET, FIRST_SOUND_ID, SOUND_COUNT
from .configuration_sandhi import SandhiConfig
from .layers import BiLSTM, NgramEmbedding, gather_steps, mirrored_steps

_IS_VOWEL = ([False] * FIRST_SOUND_ID + [sound in ANY_VOWEL for sound in ALPHABET]) * 2  # A sound's id is the index.
_LONGEST_DISTANCE = 24


def _steps_of(flags: Tensor) -> Tensor:
    """Where each column's ones are, padded with zeros. Written so that an exported graph takes any shape."""
    steps = torch.arange(flags.shape[0], device=flags.device)[:, None]
    # The steps without a flag all write their zero to one spare row.
    found = functional.pad(torch.zeros_like(flags), (0, 0, 1, 0)).scatter(0, flags.cumsum(0) * flags, steps * flags)
    return found[1 : flags.sum(0).max() + 1]


class Encoder(nn.Module):
    """A small Bi-LSTM over the letters, and larger ones over the syllables, of which there are under half as many."""

    def __init__(self, config: SandhiConfig) -> None:
        super().__init__()
        size, letters, syllables = config.embedding_size, 2 * config.letter_size, 2 * config.syllable_size
        self.ngrams = NgramEmbedding(config.vocab_size, size, config.ngram_order, config.ngram_dropout)
        self.accents = nn.Embedding(2 * SOUND_COUNT, size, padding_idx=0)
        self.gaps = nn.Embedding(len(GAPS) ** 2, size)
        self.letters = BiLSTM(4 * size, config.letter_size)
        inputs = [letters] + [syllables] * (config.syllable_layers - 1)
        self.syllables = nn.ModuleList(BiLSTM(width, config.syllable_size) for width in inputs)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for width in [*inputs, syllables])
        self.from_syllables = nn.Linear(syllables, letters)
        self.mix = nn.Linear(letters + 4 * size, letters)
        self.final_norm = nn.LayerNorm(letters)
        self.dropout = config.dropout

    def _drop(self, states: Tensor) -> Tensor:
        # One mask for the whole line: it regularises a recurrent network better, and costs far less to draw.
        if not (self.training and self.dropout):
            return states
        return states * functional.dropout(torch.ones_like(states[:1]), self.dropout)

    def forward(self, input_ids: Tensor, sound_ids: Tensor, gap_ids: Tensor) -> Tensor:
        return self.states(input_ids, sound_ids, gap_ids)[-1]

    def states(self, input_ids: Tensor, sound_ids: Tensor, gap_ids: Tensor) -> tuple[Tensor, ...]:
        """For each sound: its embedding, its state among the letters, and that with its syllable's."""
        sound_ids, gap_ids = sound_ids.T, gap_ids.T
        present = sound_ids > 0
        character, ending, starting = self.ngrams(input_ids)
        character = character + self.accents(sound_ids * (sound_ids >= SOUND_COUNT))
        gaps_around = gap_ids * len(GAPS) + functional.pad(gap_ids, (0, 0, 1, 0), value=1)[:-1]
        embedded = torch.cat([character, ending, starting, self.gaps(gaps_around)], dim=-1)
        letters = self.letters(embedded, mirrored_steps(present))

        # A syllable ends with its vowel, or with the line.
        is_vowel = torch.tensor(_IS_VOWEL, device=sound_ids.device)[sound_ids]
        steps = torch.arange(sound_ids.shape[0], device=sound_ids.device)[:, None]
        closes = (is_vowel | (steps == present.sum(0) - 1)).long()
        ends = _steps_of(closes)
        mirrored = mirrored_steps(steps[: ends.shape[0]] < closes.sum(0))
        states = gather_steps(letters, ends)
        for depth, layer in enumerate(self.syllables):
            update = layer(self._drop(self.norms[depth](states)), mirrored)
            states = states + update if depth else update
        syllables = self.from_syllables(self._drop(self.norms[-1](states)))
        context = gather_steps(syllables, (closes.cumsum(0) - closes) * present)
        local = self.mix(self._drop(torch.cat([letters, embedded.to(letters.dtype)], dim=-1)))
        encoded = self.final_norm(functional.gelu(local + context))
        return tuple(layer.transpose(0, 1).contiguous() for layer in (embedded, letters, encoded))


class Decoder(nn.Module):
    """Chooses a sound's rewrite, given the last one written that changed anything.

    That last edit, where it was and how long ago tell the decoder which word it is in. `propose` guesses
    without them, so that the search can pass over every position where there is nothing to decide.
    """

    allowed: Tensor

    def __init__(self, config: SandhiConfig) -> None:
        super().__init__()
        size, rewrites = config.decoder_size, len(config.rewrites)
        self.here = nn.Linear(2 * config.letter_size, size)
        self.at_last_edit = nn.Linear(2 * config.letter_size, size, bias=False)
        self.last_edit = nn.Embedding(rewrites, size)
        self.distance = nn.Embedding(_LONGEST_DISTANCE + 1, size)
        self.proposal = nn.Linear(size, rewrites)
        self.choice = nn.Linear(size, rewrites)
        self.seam = nn.Embedding(rewrites, size)
        # The rewrites that each sound had in training. No others are possible, so no text can be invented.
        self.register_buffer("allowed", torch.zeros(2 * SOUND_COUNT, rewrites, dtype=torch.bool))

    def _restrict(self, logits: Tensor, sound_ids: Tensor) -> Tensor:
        return logits + functional.embedding(sound_ids, -1e4 * (~self.allowed).to(logits.dtype))

    def propose(self, here: Tensor, sound_ids: Tensor) -> Tensor:
        return self._restrict(self.proposal(functional.gelu(here)), sound_ids)

    def state(self, here: Tensor, at_last_edit: Tensor, last_edit: Tensor, distance: Tensor) -> Tensor:
        """Before the first edit, `last_edit` is the copy label."""
        history = self.last_edit(last_edit) + self.distance(distance.clamp(max=_LONGEST_DISTANCE))
        return functional.gelu(here + at_last_edit * (last_edit > 0)[..., None] + history.to(here.dtype))

    def choose(self, state: Tensor, sound_ids: Tensor) -> Tensor:
        return self._restrict(self.choice(state), sound_ids)

    def seam_logit(self, state: Tensor, rewrite: Tensor) -> Tensor:
        """The log-odds that the rewrite's first boundary lies inside a compound."""
        return (state * self.seam(rewrite)).sum(-1)
