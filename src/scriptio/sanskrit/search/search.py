"""From phrases of any length to their tokens.

For `ceti`, the network proposes rewrites such as `e` → `a i` (steps.py), a beam search makes a graph of the words
that those give (lattice.py), the lexicon and the rules score each word after each other (word_scorer.py), and the best
path is `ca iti` (paths.py), unless a close rival has better grammar (rivals.py). Its words get confidences (doubt.py)
and, if asked, their analyses. This module cuts long phrases, makes batches, and leads each batch along that way.
The network runs in the background, on later batches, while Python searches the earlier ones.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from ...core.batching import batches_by_length, read_ahead
from ...core.tokens import Grammar, Token
from ..grammar.tagger import Analyses
from ..notation.sounds import GAPS, NO_GAP, SPACE, Phrase, vowel_count
from ..sandhi.alignment import joined
from .doubt import MOST_IF_IMPOSSIBLE, Suspects, suspects, with_confidences
from .encoding import encode_phrases
from .graphs import SCORE, TRUST, Proposals, ScoreInputs
from .lattice import MOST_HYPOTHESES, Lattice, build_lattice
from .model import SearchModel
from .paths import Paths, Segmentation, concatenated
from .rivals import Contest, contests, rescored
from .steps import find_steps, proposal_inputs, start_proposing, states_at
from .word_scorer import ArcFeatures, arc_features

BATCH_SOUNDS = 8192
_BATCHES_AHEAD = 12  # that the network may run before their results are used, which bounds the memory
_PIECE = 160  # sounds; a phrase of more than twice as many is cut at word boundaries
_CUT_RANGE, _CONTEXT = 40, 24


class Piece(NamedTuple):
    """The sounds from `start` to `end` of a window, which begins at `offset` in its phrase."""

    window: Phrase
    start: int
    end: int
    offset: int


class _Batch(NamedTuple):
    numbers: list[int]  # of its pieces, among all
    pieces: list[Piece]
    sound_ids: np.ndarray
    proposals: Callable[[], Proposals]  # waits for the network

    @property
    def accented(self) -> list[bool]:
        return [piece.window.accented for piece in self.pieces]


_Searched = tuple[_Batch, list[Segmentation]]


def _piece(phrase: Phrase, start: int, end: int) -> Piece:
    low, high = max(start - _CONTEXT, 0), end + _CONTEXT
    return Piece(Phrase(phrase.sounds[low:high], phrase.gaps[low:high], phrase.accented), start - low, end - low, low)


def whole(phrase: Phrase) -> Piece:
    return Piece(phrase, 0, len(phrase.sounds), 0)


def _analysed(found: Segmentation, analyses: Sequence[tuple[Grammar, ...]]) -> Segmentation:
    return found._replace(tokens=[Token(*token[:-1], own) for token, own in zip(found.tokens, analyses, strict=True)])


class Search:
    """`batch_sounds` bounds how many sounds are searched at once; the results don't depend on it."""

    def __init__(self, model: SearchModel, batch_sounds: int = BATCH_SOUNDS, beams: int = MOST_HYPOTHESES) -> None:
        self.model, self.batch_sounds, self.beams = model, batch_sounds, beams

    def segment(
        self, phrases: Sequence[Phrase], with_detours: bool = True, with_grammar: bool = False
    ) -> list[Segmentation]:
        return self.start(phrases, with_detours, with_grammar)()

    def start(
        self, phrases: Sequence[Phrase], with_detours: bool = True, with_grammar: bool = False
    ) -> Callable[[], list[Segmentation]]:
        """Set the network going. The function that is returned does the rest, and gives the result."""
        pieces = [self._pieces(phrase) for phrase in phrases]
        batches = self._batches([piece for own in pieces for piece in own])

        def finish() -> list[Segmentation]:
            found: dict[int, Segmentation] = {}
            searched = ((batch, self._segmentations(batch, with_detours)) for batch in batches)
            for batch, own in self._with_grammar(searched) if with_grammar else searched:
                found.update(zip(batch.numbers, own, strict=True))
            bounds = accumulate(map(len, pieces), initial=0)
            return [concatenated([found[number] for number in range(*span)]) for span in pairwise(bounds)]

        return finish

    def lattices(self, pieces: Sequence[Piece]) -> Iterator[tuple[list[int], list[Lattice]]]:
        """Batch by batch, the pieces' numbers and their word graphs."""
        return ((batch.numbers, self._lattices(batch)) for batch in self._batches(pieces))

    def _batches(
        self, pieces: Sequence[Piece], end_with_words: bool = True, known_ends: Sequence[Sequence[int]] = ()
    ) -> Iterator[_Batch]:
        def started(numbers: list[int]) -> _Batch:
            # Most of the network reads syllables, so rows with as many of those are put side by side.
            numbers.sort(key=lambda number: -vowel_count(pieces[number].window.sounds))
            own = [pieces[number] for number in numbers]
            phrases = encode_phrases([piece.window for piece in own], self.model.vocabulary)
            inputs = proposal_inputs(self.model, phrases, [piece.end for piece in own] if end_with_words else ())
            for row, number in enumerate(numbers if known_ends else ()):
                inputs.constraint_ids[row, known_ends[number]] = GAPS.index(SPACE)
            return _Batch(numbers, own, phrases.sound_ids, start_proposing(self.model, inputs))

        lengths = [len(piece.window.sounds) for piece in pieces]
        return read_ahead(map(started, batches_by_length(lengths, self.batch_sounds)), _BATCHES_AHEAD)

    def _lattices(self, batch: _Batch) -> list[Lattice]:
        spans = [(piece.start, piece.end) for piece in batch.pieces]
        steps = find_steps(self.model, batch.sound_ids, batch.proposals(), spans)
        return [
            build_lattice(piece.window.sounds, piece.start, own, self.model.rewrites, self.beams)
            for piece, own in zip(batch.pieces, steps, strict=True)
        ]

    def suspects(self, phrases: Sequence[Phrase]) -> Iterator[tuple[list[int], list[Segmentation], Suspects]]:
        """Batch by batch, the numbers of some short phrases, their best words, and what `TRUST` is told of those."""
        for batch in self._batches(list(map(whole, phrases))):
            found, first_arcs, features = self._best_paths(batch, with_detours=False)
            yield batch.numbers, found, suspects(self.model.lexicon, found, first_arcs, features)

    def contests(self, phrases: Sequence[Phrase], reach: float) -> Iterator[tuple[int, Contest]]:
        """For those of some short phrases whose best words have rivals, with the number of each."""
        for batch in self._batches(list(map(whole, phrases))):
            paths, _, _ = self._paths(batch)
            for contest in contests(self.model, batch.proposals(), paths, batch.accented, reach):
                yield batch.numbers[contest.row], contest

    def analyse_words(self, sentences: Sequence[Sequence[str]], accented: Sequence[bool]) -> Analyses:
        """The analyses of words that are already split. The encoder knows running text, so they are joined for it."""
        pieces, ends = [], []
        for words, is_accented in zip(sentences, accented, strict=True):
            sounds, gaps, rewrites = joined(words).spelled_out()
            # Without spaces, the text doesn't claim that a compound's members are words of their own.
            pieces.append(whole(Phrase(sounds, gaps[:-1].replace(SPACE, NO_GAP) + SPACE, is_accented)))
            ends.append([position for position, rewrite in enumerate(rewrites) for _ in range(rewrite.count(" "))])
        found: dict[int, list[tuple[Grammar, ...]]] = {}
        for batch in self._batches(pieces, known_ends=ends):
            states = states_at(batch.proposals(), [ends[number] for number in batch.numbers])
            analyses = self.model.tagger.start([sentences[number] for number in batch.numbers], batch.accented, states)
            found.update(zip(batch.numbers, analyses(), strict=True))
        return [found[number] for number in range(len(sentences))]

    def _paths(self, batch: _Batch) -> tuple[list[Paths], list[int], ArcFeatures]:
        """With the number of each lattice's first arc, and the features of all the arcs."""
        lattices = self._lattices(batch)
        features = arc_features(self.model.lexicon, lattices, [piece.window for piece in batch.pieces])
        scores = self.model.network.run(SCORE, ScoreInputs(features.table)).scores.tolist()
        bounds = list(accumulate((sum([len(edge.before) for edge in one.edges]) for one in lattices), initial=0))
        paths = [
            Paths(lattice, scores[low:high], piece.offset)
            for lattice, piece, (low, high) in zip(lattices, batch.pieces, pairwise(bounds), strict=True)
        ]
        return paths, bounds, features

    def _best_paths(self, batch: _Batch, with_detours: bool) -> tuple[list[Segmentation], list[int], ArcFeatures]:
        paths, first_arcs, features = self._paths(batch)
        if self.model.agreement_weights:
            paths = rescored(self.model, batch.proposals(), paths, batch.accented)
        return [one.segmentation(with_detours) for one in paths], first_arcs, features

    def _segmentations(self, batch: _Batch, with_detours: bool) -> list[Segmentation]:
        found, first_arcs, features = self._best_paths(batch, with_detours)
        if self.model.fits_confidence:
            words = suspects(self.model.lexicon, found, first_arcs, features)
            trust = self.model.network.run(TRUST, ScoreInputs(words.features)).scores
            found = with_confidences(found, np.where(words.is_impossible, trust.clip(max=MOST_IF_IMPOSSIBLE), trust))
        return found

    def _with_grammar(self, searched: Iterable[_Searched]) -> Iterator[_Searched]:
        """The tagger runs on a batch while the next is searched."""
        started = ((batch, found, self._start_tagging(batch, found)) for batch, found in searched)
        for batch, found, analyses in read_ahead(started, 1):
            yield batch, list(map(_analysed, found, analyses()))

    def _start_tagging(self, batch: _Batch, found: list[Segmentation]) -> Callable[[], Analyses]:
        ends = [
            [token.last - piece.offset for token in one.tokens] for one, piece in zip(found, batch.pieces, strict=True)
        ]
        words = [[token.form for token in one.tokens] for one in found]
        return self.model.tagger.start(words, batch.accented, states_at(batch.proposals(), ends))

    def _pieces(self, phrase: Phrase) -> list[Piece]:
        """A long phrase is divided at typed spaces or, with none near, where a word most surely ends."""
        length = len(phrase.sounds)
        if length <= 2 * _PIECE:
            return [whole(phrase)]
        targets = range(_PIECE, length - _PIECE // 2, _PIECE)
        cuts = [phrase.gaps.find(SPACE, target - _CUT_RANGE, target + _CUT_RANGE) + 1 for target in targets]
        unspaced = [number for number, cut in enumerate(cuts) if not cut]
        ranges = [_piece(phrase, targets[number] - _CUT_RANGE, targets[number] + _CUT_RANGE) for number in unspaced]
        for batch in self._batches(ranges, end_with_words=False):
            for number, cut in zip(batch.numbers, self._surest_word_ends(batch), strict=True):
                cuts[unspaced[number]] = cut
        return [_piece(phrase, start, end) for start, end in pairwise([0, *cuts, length])]

    def _surest_word_ends(self, batch: _Batch) -> list[int]:
        proposals, sureness = batch.proposals(), np.zeros(batch.sound_ids.shape)
        of_word_ends = proposals.probabilities * self.model.ends_word[proposals.labels]
        sureness[proposals.rows, proposals.positions] = of_word_ends.sum(1).round(3)
        return [
            piece.offset + piece.start + int(row[piece.start : piece.end].argmax()) + 1
            for piece, row in zip(batch.pieces, sureness, strict=True)
        ]
