"""Word-level knowledge: how likely a word is after another, from counts and from the sandhi rules."""

import re
from collections.abc import Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np
import torch
from torch import Tensor, nn

from ..notation.sounds import VOWELS, Phrase, plain
from ..sandhi.junctions import explain
from ..sandhi.rules import PAUSE, STANDARD_NAMES
from .lattice import Lattice
from .lexicon import Lexicon

UNRULED_COST = 12.0  # more than the beam is wide, so that any split which joins back wins
_WORD, _STEM, _ACCENTED_WORD, _ACCENTED_STEM, _LENGTH, _ACCENTS = range(6)
# What is counted. Each is a salt for its keys.
WORD, STEM, ACCENTED_WORD, ACCENTED_STEM, MEMBER, PAIR, STEM_PAIR, OUTSIDE_WORD, OUTSIDE_STEM = range(1, 10)
_NASAL_BEFORE_STOP = re.compile("[NYRnm](?=[kKgGcCjJwWqQtTdDpPbB])")
_ENDING = re.compile(f"(?:[aA]?[{VOWELS}][^{VOWELS}]*|e[nR]a|Aya|asya|ezu|A[nR][iA]m?|[ae]?B[iy]a?H|ayoH?)$")
_COUNTS = 13
FEATURES = 2 * _COUNTS + 12


@lru_cache(maxsize=1 << 16)
def _describe(word: str) -> tuple[int, ...]:
    """Hashes that don't depend on an edition's spelling, then the word's length and how many accents it has."""
    spelled = _NASAL_BEFORE_STOP.sub("M", word.replace("cC", "C").replace("Lh", "Q").replace("L", "q"))
    bare = plain(spelled)
    ending = _ENDING.search(bare, max(len(bare) - 6, 1))
    stem = ending.start() if ending else len(bare)
    forms = (re.sub("r$", "H", bare), bare[:stem], spelled, spelled[:stem])
    return (*(crc32(form.encode()) for form in forms), len(word), sum(not sound.isascii() for sound in word))


def describe(words: Sequence[str]) -> np.ndarray:
    return np.array(list(map(_describe, words)), dtype=np.uint64).reshape(-1, 6)


def _key(kind: int, hashes: np.ndarray, before: np.ndarray | int = 0) -> np.ndarray:
    mixed = (hashes + (np.uint64(before) << np.uint64(32))) ^ np.uint64(kind * 0x9E3779B97F4A7C15 % 2**64)
    mixed = (mixed ^ (mixed >> np.uint64(31))) * np.uint64(0xBF58476D1CE4E5B9)
    return (mixed >> np.uint64(32)).astype(np.uint32)


def keys(kind: int, words: np.ndarray, before: np.ndarray | None = None) -> np.ndarray:
    """The lexicon's keys for described words and, for the kinds that are pairs, the words before them."""
    columns = {
        STEM: _STEM,
        STEM_PAIR: _STEM,
        OUTSIDE_STEM: _STEM,
        ACCENTED_WORD: _ACCENTED_WORD,
        ACCENTED_STEM: _ACCENTED_STEM,
    }
    return _key(kind, words[:, columns.get(kind, _WORD)], 0 if before is None else before[:, _WORD])


class WordScorer(nn.Module):
    """Corrects the decoder's score for each word, given the word before. Untrained, it changes nothing."""

    def __init__(self, lexicon_size: int, hidden_size: int = 48) -> None:
        super().__init__()
        self.lexicon = Lexicon(lexicon_size)
        self.hidden = nn.Linear(FEATURES, hidden_size)
        self.output = nn.Linear(hidden_size, 1)
        self.direct = nn.Linear(FEATURES, 1)

    def knows(self, words: Sequence[str]) -> np.ndarray:
        described = describe(words)
        return self.lexicon.look_up(keys(WORD, described)) + self.lexicon.look_up(keys(OUTSIDE_WORD, described)) > 0

    def features(self, lattices: Sequence[Lattice], phrases: Sequence[Phrase]) -> np.ndarray:
        """One row for each edge and each edge before it, in the lattices' order."""
        earlier, later, rules = [], [], []
        base = 0
        for (edges, _), phrase in zip(lattices, phrases, strict=True):
            sounds = phrase.sounds
            for number, edge in enumerate(edges, base):
                for previous in edge.before:
                    earlier.append(base + previous)
                    later.append(number)
                    first = edges[previous]
                    rules.append(_rule_kind(explain(first.word, edge.word, sounds, first.last)) if previous else 0)
            base += len(edges)
        words, _, _, scores, seams, strays, _ = zip(
            *(edge for lattice in lattices for edge in lattice.edges), strict=True
        )
        accented = np.repeat([phrase.accented for phrase in phrases], [len(lattice.edges) for lattice in lattices])
        described, look_up = describe(words), self.lexicon.look_up
        kinds = (WORD, STEM, MEMBER, OUTSIDE_WORD, OUTSIDE_STEM, ACCENTED_WORD, ACCENTED_STEM)
        own = np.stack([look_up(keys(kind, described)) for kind in kinds], axis=1)
        own[:, -2:] *= accented[:, None]
        left, right, rule = np.array(earlier), np.array(later), np.array(rules)
        pairs = np.stack([look_up(keys(kind, described[right], described[left])) for kind in (PAIR, STEM_PAIR)], axis=1)
        counts = np.concatenate([own[right], pairs, own[left][:, [0, 2, 3, 5]]], axis=1)
        length, accents = described[:, _LENGTH].astype(np.float32), described[:, _ACCENTS]
        seam, is_unknown = np.tanh(np.array(seams) / 4), own[:, 0] + own[:, 3] == 0
        others = [
            np.array(scores)[right] - UNRULED_COST * ((rule == _UNRULED) | (np.array(strays) & is_unknown)[right]),
            np.log(length[right]) - 1.5,
            np.minimum(length[right], 24) / 8 * is_unknown[right],
            length[left] == 0,
            seam[right],
            seam[left],
            accented[right],
            (accents[right] == 0) & accented[right],
            accents[right] > 1,
            rule == _PAUSE,
            rule == _VARIANT,
            np.array(strays)[right],
        ]
        return np.column_stack([*others, counts / 4, counts > 0]).astype(np.float32)

    def forward(self, features: Tensor) -> Tensor:
        decoder_score, rest = features[:, :1], features[:, 1:]
        bounded = torch.cat([decoder_score.clamp(min=-8) / 4, rest], dim=1)
        return (decoder_score + self.direct(bounded) + self.output(nn.functional.gelu(self.hidden(bounded))))[:, 0]


_STANDARD, _VARIANT, _PAUSE, _UNRULED = range(4)


@lru_cache(maxsize=1024)
def _rule_kind(rule: str | None) -> int:
    if rule is None:
        return _UNRULED
    return _PAUSE if rule == PAUSE.name else _STANDARD if rule in STANDARD_NAMES else _VARIANT
