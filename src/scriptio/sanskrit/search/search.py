"""From phrases of any length to their words, in batches."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import torch

from ..notation.sounds import SPACE, Phrase
from .choices import ends_word, find_steps, proposals
from .lattice import Analysis, Lattice, analyse, build_lattice

BATCH_SOUNDS = 4096
_PIECE = 160  # sounds; a phrase of more than twice as many is cut at word boundaries
_CUT_RANGE, _CONTEXT = 40, 24


class Piece(NamedTuple):
    """The sounds from `start` to `end` of a window, which begins at `offset` in its phrase."""

    window: Phrase
    start: int
    end: int
    offset: int


def _piece(phrase: Phrase, start: int, end: int) -> Piece:
    low, high = max(start - _CONTEXT, 0), end + _CONTEXT
    return Piece(Phrase(phrase.sounds[low:high], phrase.gaps[low:high], phrase.accented), start - low, end - low, low)


def whole(phrase: Phrase) -> Piece:
    return Piece(phrase, 0, len(phrase.sounds), 0)


def lattices_of(model: Any, inputs: dict[str, torch.Tensor], pieces: Sequence[Piece]) -> list[Lattice]:
    steps = find_steps(model, inputs, [(piece.start, piece.end) for piece in pieces])
    rewrites = model.config.rewrites
    return [
        build_lattice(piece.window.sounds, piece.start, own, rewrites) for piece, own in zip(pieces, steps, strict=True)
    ]


def analyses_of(model: Any, lattices: Sequence[Lattice], pieces: Sequence[Piece], with_detours: bool) -> list[Analysis]:
    features = model.scorer.features(lattices, [piece.window for piece in pieces])
    scores = model.scorer(torch.from_numpy(features).to(model.device, model.dtype)).tolist()
    bounds = accumulate((sum(len(edge.before) for edge in lattice.edges) for lattice in lattices), initial=0)
    return [
        analyse(lattice, scores[low:high], piece.offset, with_detours)
        for lattice, piece, (low, high) in zip(lattices, pieces, pairwise(bounds), strict=True)
    ]


class Search:
    def __init__(self, model: Any, tokenizer: Any, batch_sounds: int = BATCH_SOUNDS) -> None:
        self.model, self.tokenizer, self.batch_sounds = model, tokenizer, batch_sounds

    @torch.inference_mode()
    def analyse(self, phrases: Sequence[Phrase], with_detours: bool = True) -> list[Analysis]:
        pieces = [[_piece(phrase, *span) for span in pairwise(self._cuts(phrase))] for phrase in phrases]
        flat = [piece for own in pieces for piece in own]
        analyses: dict[int, Analysis] = {}
        for numbers, lattices in self.lattices(flat):
            batch = [flat[number] for number in numbers]
            analyses.update(zip(numbers, analyses_of(self.model, lattices, batch, with_detours), strict=True))
        bounds = accumulate(map(len, pieces), initial=0)
        return [concatenated([analyses[number] for number in range(*span)]) for span in pairwise(bounds)]

    def lattices(self, pieces: Sequence[Piece]) -> Iterator[tuple[list[int], list[Lattice]]]:
        """Batch by batch, the pieces' numbers and their word graphs."""
        for numbers, inputs in self._batches(pieces):
            yield numbers, lattices_of(self.model, inputs, [pieces[number] for number in numbers])

    def _batches(self, pieces: Sequence[Piece]) -> Iterator[tuple[list[int], dict[str, torch.Tensor]]]:
        longest_first = sorted(range(len(pieces)), key=lambda number: -len(pieces[number].window.sounds))
        done = 0
        while done < len(pieces):
            size = max(self.batch_sounds // len(pieces[longest_first[done]].window.sounds), 1)
            numbers = longest_first[done : done + size]
            arrays = self.tokenizer.encode_phrases([pieces[number].window for number in numbers])
            yield numbers, {name: torch.from_numpy(array).to(self.model.device) for name, array in arrays.items()}
            done += size

    def _cuts(self, phrase: Phrase) -> list[int]:
        """Where a long phrase is divided: at a typed space or, with none near, where a word most surely ends."""
        length = len(phrase.sounds)
        targets = range(_PIECE, length - _PIECE // 2, _PIECE) if length > 2 * _PIECE else ()
        cuts = [phrase.gaps.find(SPACE, target - _CUT_RANGE, target + _CUT_RANGE) + 1 for target in targets]
        unspaced = [i for i, cut in enumerate(cuts) if not cut]
        pieces = [_piece(phrase, targets[i] - _CUT_RANGE, targets[i] + _CUT_RANGE) for i in unspaced]
        for numbers, inputs in self._batches(pieces):
            sureness = (
                proposals(self.model, inputs)[2][:, _CONTEXT : _CONTEXT + 2 * _CUT_RANGE]
                @ ends_word(self.model).float()
            )
            for number, best in zip(numbers, sureness.round(decimals=3).argmax(1).tolist(), strict=True):
                cuts[unspaced[number]] = pieces[number].offset + _CONTEXT + best + 1
        return [0, *cuts, length]


def concatenated(parts: Sequence[Analysis]) -> Analysis:
    if len(parts) == 1:
        return parts[0]
    starts = accumulate((len(part.words) for part in parts), initial=0)
    detours = [
        detour._replace(start=detour.start + start, end=detour.end + start)
        for part, start in zip(parts, starts, strict=False)
        for detour in part.detours
    ]
    words = [word for part in parts for word in part.words]
    return Analysis(words, sum(part.log_probability for part in parts), sorted(detours, key=lambda d: d.loss))
