"""Word-level knowledge: what the counts and the sandhi rules say of each word after each word before it.

The decoder reads letters. For `ceti` it may like `cā iti` as much as `ca iti`, but the lexicon has seen `ca` a thousand
times as often, and `ca iti` as a pair. This module writes such facts down, a row for each arc of a lattice. A small
network, the graph `SCORE`, turns each row into a correction of the decoder's score.
"""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..grammar.known import Generation
from ..notation.sounds import SPACE, Phrase
from ..sandhi.junctions import explain
from ..sandhi.rules import PAUSE, STANDARD_NAMES
from .lattice import START, Edge, Lattice
from .lexicon import Lexicon
from .model import SearchModel
from .word_keys import Counted, Words, describe, keys

UNRULED_COST = 12.0  # This is more than the beam is wide, so that any split which joins back wins.
_LEAST_SCORE_TO_LOOK_UP = -4.0
_OF_ONE_WORD = (
    Counted.WORD,
    Counted.STEM,
    Counted.MEMBER,
    Counted.OUTSIDE_WORD,
    Counted.OUTSIDE_STEM,
    Counted.ACCENTED_WORD,
    Counted.ACCENTED_STEM,
)


class Joining(IntEnum):
    """By which kind of rule two words make the text."""

    STANDARD = 0
    VARIANT = 1
    PAUSE = 2
    NO_RULE = 3


class Arcs(NamedTuple):
    earlier: np.ndarray  # Edges are numbered through all the lattices.
    later: np.ndarray
    joining: np.ndarray


# A model's weights depend on the order of the fields in the next two records.
class Traits(NamedTuple):
    """Of each arc's later word, unless they name the previous one."""

    decoder_score: np.ndarray  # `UNRULED_COST` is subtracted if nothing accounts for its letters.
    log_length: np.ndarray
    length_if_unknown: np.ndarray
    opens_phrase: np.ndarray
    seam: np.ndarray
    previous_seam: np.ndarray
    in_accented_text: np.ndarray
    lacks_accent: np.ndarray
    has_two_accents: np.ndarray
    follows_pause: np.ndarray
    follows_variant_rule: np.ndarray
    has_stray_edit: np.ndarray


class Counts(NamedTuple):
    """Each is log(1 + count), and gives two features: itself, and whether it is above zero."""

    word: np.ndarray
    stem: np.ndarray
    member: np.ndarray
    outside_word: np.ndarray
    outside_stem: np.ndarray
    accented_word: np.ndarray
    accented_stem: np.ndarray
    pair: np.ndarray
    stem_pair: np.ndarray
    previous_word: np.ndarray
    previous_member: np.ndarray
    previous_outside_word: np.ndarray
    previous_accented_word: np.ndarray


def feature_count(knows_forms: bool) -> int:
    """After the traits and the counts come the fields of `Generation`, and whether the word has an early space."""
    return len(Traits._fields) + 2 * len(Counts._fields) + knows_forms * (len(Generation._fields) + 1)


class ArcFeatures(NamedTuple):
    table: np.ndarray  # The shape is (arcs, features).
    is_unknown: np.ndarray  # This describes the later word.
    has_no_rule: np.ndarray
    is_unaccountable: np.ndarray  # Such an arc has no rule, or a change inside an unknown word.


@lru_cache(maxsize=1024)
def _joining(rule: str | None) -> int:
    if rule is None:
        return Joining.NO_RULE.value
    if rule == PAUSE.name:
        return Joining.PAUSE.value
    return Joining.STANDARD.value if rule in STANDARD_NAMES else Joining.VARIANT.value


def _arcs(lattices: Sequence[Lattice], phrases: Sequence[Phrase]) -> Arcs:
    earlier, later, joining = [], [], []
    base, at_start = 0, Joining.STANDARD.value
    for (edges, _), (sounds, _, _) in zip(lattices, phrases, strict=True):
        for number, edge in enumerate(edges, base):
            for previous in edge.before:
                earlier.append(base + previous)
                later.append(number)
                first = edges[previous]
                is_first = previous == START
                joining.append(at_start if is_first else _joining(explain(first.word, edge.word, sounds, first.last)))
        base += len(edges)
    return Arcs(np.array(earlier), np.array(later), np.array(joining))


def _counts(lexicon: Lexicon, words: Words, accented: np.ndarray, arcs: Arcs) -> Counts:
    of_words = [keys(counted, words) for counted in _OF_ONE_WORD]
    later, earlier = words.at(arcs.later), words.at(arcs.earlier)
    of_pairs = [keys(counted, later, earlier) for counted in (Counted.PAIR, Counted.STEM_PAIR)]
    word, stem, member, outside_word, outside_stem, accented_word, accented_stem = lexicon.look_up(np.array(of_words))
    pair, stem_pair = lexicon.look_up(np.array(of_pairs))
    accented_word, accented_stem = accented_word * accented, accented_stem * accented
    return Counts(
        word=word[arcs.later],
        stem=stem[arcs.later],
        member=member[arcs.later],
        outside_word=outside_word[arcs.later],
        outside_stem=outside_stem[arcs.later],
        accented_word=accented_word[arcs.later],
        accented_stem=accented_stem[arcs.later],
        pair=pair,
        stem_pair=stem_pair,
        previous_word=word[arcs.earlier],
        previous_member=member[arcs.earlier],
        previous_outside_word=outside_word[arcs.earlier],
        previous_accented_word=accented_word[arcs.earlier],
    )


def _generation(model: SearchModel, edges: Sequence[Edge], unknown: np.ndarray) -> np.ndarray:
    """A row for each edge. Only the `unknown` ones are looked up, and of those only the ones that have a chance."""
    table = np.zeros((len(edges), len(Generation._fields)), dtype=np.float32)
    if likely := [number for number in np.unique(unknown).tolist() if edges[number].score > _LEAST_SCORE_TO_LOOK_UP]:
        table[likely] = [model.known_words.generation(edges[number].word) for number in likely]
    return table


def _unshared_start(edge: Edge, edges: Sequence[Edge]) -> int:
    return edge.first if edge.before[0] == START else edges[edge.before[0]].last + 1


def _inner_spaces(lattices: Sequence[Lattice], phrases: Sequence[Phrase]) -> tuple[np.ndarray, np.ndarray]:
    """For each edge, whether a typed space stands just before its last sound, and whether one stands earlier in it."""
    distances = [
        edge.last - space
        if edge.before and (space := gaps.find(SPACE, _unshared_start(edge, edges), edge.last)) >= 0
        else 0
        for (edges, _), (_, gaps, _) in zip(lattices, phrases, strict=True)
        for edge in edges
    ]
    return np.equal(distances, 1), np.greater(distances, 1)


def arc_features(model: SearchModel, lattices: Sequence[Lattice], phrases: Sequence[Phrase]) -> ArcFeatures:
    """For each edge and each edge before it, in the lattices' order."""
    edges, arcs = [edge for lattice in lattices for edge in lattice.edges], _arcs(lattices, phrases)
    words = describe([edge.word for edge in edges], model.lexicon.version)
    accented = np.repeat([phrase.accented for phrase in phrases], [len(lattice.edges) for lattice in lattices])
    counts = _counts(model.lexicon, words, accented, arcs)

    length, accents = words.length[arcs.later].astype(np.float32), words.accents[arcs.later]
    seam = np.tanh(np.array([edge.seam_logit for edge in edges]) / 4)
    has_stray_edit = np.array([edge.has_stray_edit for edge in edges])[arcs.later]
    is_unknown = counts.word + counts.outside_word == 0
    is_unaccountable = (arcs.joining == Joining.NO_RULE) | (has_stray_edit & is_unknown)
    has_early_space, spans_space = (flags[arcs.later] for flags in _inner_spaces(lattices, phrases))
    costs = UNRULED_COST * (is_unaccountable + 3.0 * spans_space)
    traits = Traits(
        decoder_score=np.array([edge.score for edge in edges])[arcs.later] - costs,
        log_length=np.log(length) - 1.5,
        length_if_unknown=np.minimum(length, 24) / 8 * is_unknown,
        opens_phrase=words.length[arcs.earlier] == 0,
        seam=seam[arcs.later],
        previous_seam=seam[arcs.earlier],
        in_accented_text=accented[arcs.later],
        lacks_accent=(accents == 0) & accented[arcs.later],
        has_two_accents=accents > 1,
        follows_pause=arcs.joining == Joining.PAUSE,
        follows_variant_rule=arcs.joining == Joining.VARIANT,
        has_stray_edit=has_stray_edit,
    )
    logs = np.array(counts)
    columns = [np.array(traits), logs / 4, logs > 0]
    if model.knows_forms:
        columns += [_generation(model, edges, arcs.later[is_unknown])[arcs.later].T, has_early_space[None]]
    table = np.ascontiguousarray(np.concatenate(columns).T, dtype=np.float32)
    return ArcFeatures(table, is_unknown, arcs.joining == Joining.NO_RULE, is_unaccountable)
