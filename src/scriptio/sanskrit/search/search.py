"""From phrases of any length to their tokens.

For `ceti`, the network proposes rewrites such as `e` → `a i` (batches.py, steps.py), and a beam search makes a graph of
the words that those give (lattice.py). Any words that the user has decided take their place in it (decided.py). The
lexicon and the rules score each word after each other (word_scorer.py), and the best path is `ca iti` (paths.py),
unless a close rival has better grammar (rivals.py). Its words then get their confidences (doubt.py).
"""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise
from operator import attrgetter
from typing import NamedTuple

from ...core.driver import Driver
from ..notation.sounds import Phrase
from .batches import BATCH_SOUNDS, Batch, Piece, batch_numbers, proposed
from .decided import DecidedToken, around_decided
from .doubt import with_confidences
from .graphs import SCORE, ScoreInputs
from .lattice import MOST_HYPOTHESES, Lattice, build_lattice
from .model import SearchModel
from .paths import Paths, Segmentation, concatenated
from .pieces import pieces_of
from .rivals import rescored
from .steps import find_steps
from .word_scorer import ArcFeatures, arc_features


class SearchSettings(NamedTuple):
    with_substitutions: bool = False
    with_states: bool = False  # The tagger needs them.
    beams: int = MOST_HYPOTHESES


BEST_WORDS_ONLY = SearchSettings()


def segment(
    model: SearchModel,
    phrases: Sequence[Phrase],
    settings: SearchSettings = BEST_WORDS_ONLY,
    decided: Sequence[Sequence[DecidedToken]] | None = None,
) -> list[Segmentation]:
    """`decided` has the user's words for each phrase, in order."""
    by_phrase = list(map(partial(pieces_of, model), phrases, decided or [()] * len(phrases)))
    pieces = [piece for phrase_pieces in by_phrase for piece in phrase_pieces]
    batches = list(batch_numbers(pieces))
    found: dict[int, Segmentation] = {}
    # A very long line fills a block by itself, so its batches have to be spread over the cores here.
    is_long = sum(len(phrase.sounds) for phrase in phrases) > 2 * BATCH_SOUNDS
    with Driver(uses_threads=is_long and model.network.leaves_cores_free) as driver:
        searched = driver.map(
            lambda numbers: _segmentations(model, proposed(model, pieces, numbers), settings), batches
        )
        for numbers, segmentations in zip(batches, searched, strict=True):
            found.update(zip(numbers, segmentations, strict=True))
    bounds = pairwise(accumulate(map(len, by_phrase), initial=0))
    return [concatenated([found[number] for number in range(first, end)]) for first, end in bounds]


def lattices_of(model: SearchModel, batch: Batch, beams: int = MOST_HYPOTHESES) -> list[Lattice]:
    steps = find_steps(model, batch.sound_ids, batch.proposals, [(piece.start, piece.end) for piece in batch.pieces])
    lattices = []
    for piece, piece_steps in zip(batch.pieces, steps, strict=True):
        lattice = build_lattice(piece.window.sounds, piece.start, piece_steps, model.rewrites, beams)
        lattices.append(around_decided(lattice, piece.decided) if piece.decided else lattice)
    return lattices


def scored_paths(model: SearchModel, batch: Batch, beams: int = MOST_HYPOTHESES) -> tuple[list[Paths], ArcFeatures]:
    """The paths through each row's lattice, and the features of all the arcs."""
    lattices = lattices_of(model, batch, beams)
    features = arc_features(model, lattices, [piece.window for piece in batch.pieces])
    scores = model.network.run(SCORE, ScoreInputs(features.table)).scores.tolist()
    paths, first_arc = [], 0
    for lattice, piece in zip(lattices, batch.pieces, strict=True):
        paths.append(Paths(lattice, scores, first_arc, piece.offset))
        first_arc += len(paths[-1].arcs)
    return paths, features


def best_paths(
    model: SearchModel, batch: Batch, settings: SearchSettings = BEST_WORDS_ONLY
) -> tuple[list[Segmentation], ArcFeatures]:
    """Each row's best words, with their shares of the lattice for confidences."""
    paths, features = scored_paths(model, batch, settings.beams)
    return [row.segmentation(settings.with_substitutions) for row in rescored(model, batch, paths)], features


def _segmentations(model: SearchModel, batch: Batch, settings: SearchSettings) -> list[Segmentation]:
    found = with_confidences(model, *best_paths(model, batch, settings))
    found = list(map(_with_decided_tokens, found, batch.pieces))
    if not settings.with_states:
        return found
    return [segmentation._replace(states=[batch.states(row)]) for row, segmentation in enumerate(found)]


def _with_decided_tokens(found: Segmentation, piece: Piece) -> Segmentation:
    """An edge knows only a word's letters and span, and a decided token has more."""
    if not piece.decided:
        return found
    place_of = attrgetter("form", "first", "last")
    decided = {place_of(word.token): word.token for word in (word.moved(piece.offset) for word in piece.decided)}
    tokens = [decided.get(place_of(token), token)._replace(attested=token.attested) for token in found.tokens]
    return found._replace(tokens=tokens)
