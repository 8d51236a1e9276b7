"""The parts of the search, on made-up scores."""

from math import exp, log
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scriptio.sanskrit.notation.sounds import Phrase
from scriptio.sanskrit.search.lattice import BEAM_WIDTH, START, Edge, Lattice, build_lattice
from scriptio.sanskrit.search.lexicon import Lexicon
from scriptio.sanskrit.search.paths import Paths
from scriptio.sanskrit.search.steps import Step
from scriptio.sanskrit.search.word_keys import Counted, describe, keys
from scriptio.sanskrit.search.word_scorer import UNRULED_COST, Counts, Traits, arc_features

REWRITES = ["=", "= ", "a i", "A i", "A A i", "n", "u i", "n", "n ", "=H "]


def steps(*choices):
    """From (position, {rewrite: probability}), each the same after any edit."""
    made, edits = [], 0
    for position, chances in choices:
        numbers = [edits + number for number in range(len(chances))]
        scores = [[log(chance) for chance in chances.values()]] * (edits + 1)
        made.append(Step(position, list(map(REWRITES.index, chances)), numbers, 0, scores, [[-9.0] * 5] * (edits + 1)))
        edits += len(chances)
    return made


def lattice_of(sounds, *choices):
    return build_lattice(sounds, 0, steps(*choices, (len(sounds) - 1, {"= ": 1})), REWRITES)


def all_paths(lattice):
    """Each path's words and score."""

    def ending_in(number):
        edge = lattice.edges[number]
        if number == START:
            return [((), 0.0)]
        return [((*words, edge.word), score + edge.score) for one in edge.before for words, score in ending_in(one)]

    return [path for final in lattice.finals for path in ending_in(final)]


def by_the_decoder(lattice):
    return Paths(lattice, [edge.score for edge in lattice.edges for _ in edge.before]).segmentation()


CETI = lattice_of("ceti", (1, {"a i": 0.7, "A i": 0.2, "=": 0.1}))


def test_the_lattice_holds_every_reading_with_its_probability():
    readings = {words: exp(score) for words, score in all_paths(CETI)}
    assert readings == pytest.approx({("ca", "iti"): 0.7, ("cA", "iti"): 0.2, ("ceti",): 0.1})


def test_a_word_is_as_sure_as_all_the_readings_that_have_it():
    best = by_the_decoder(CETI)
    assert [(token.form, token.first, token.last) for token in best.tokens] == [("ca", 0, 1), ("iti", 1, 3)]
    assert [token.confidence for token in best.tokens] == pytest.approx([0.7, 0.9])
    assert exp(best.log_probability) == pytest.approx(0.7)


def test_a_detour_covers_only_the_words_that_differ():
    substitutions = by_the_decoder(CETI).substitutions
    assert [(one.start, one.end, [token.form for token in one.tokens]) for one in substitutions] == [(0, 1, ["cA"]), (0, 2, ["ceti"])]  # fmt: skip
    assert [exp(-one.loss) for one in substitutions] == pytest.approx([0.2 / 0.7, 0.1 / 0.7])


@pytest.mark.parametrize(("odds", "words"), [(0.3, []), (0.2, ["cA"]), (0.1, ["cA", "ceti"])])
def test_only_the_substitutions_within_reach_are_given(odds, words):
    paths = Paths(CETI, [edge.score for edge in CETI.edges for _ in edge.before])
    assert [one.tokens[0].form for one in paths.substitutions(reach=-log(odds))] == words


@given(st.floats(-3, 3), st.floats(-3, 3))
def test_each_detour_gains_what_it_is_given(first, second):
    paths = Paths(CETI, [edge.score for edge in CETI.edges for _ in edge.before])
    odds = [0.7, 0.2 * exp(first), 0.1 * exp(second)]
    best = paths.with_gains(paths.substitutions(), [first, second]).segmentation()
    assert exp(best.log_probability) == pytest.approx(max(odds) / sum(odds))
    assert odds[["ca", "cA", "ceti"].index(best.tokens[0].form)] == pytest.approx(max(odds))


def test_a_detour_does_not_share_in_the_gain_of_one_that_it_overlaps():
    edges = [Edge("", 0, 0, 0.0, 0.0, False, [])] + [
        Edge(word, first, first + 1, log(chance), -9.0, False, [before])
        for word, first, chance, before in [("ca", 0, 0.5, 0), ("cA", 0, 0.5, 0), ("iti", 1, 1, 1), ("iti", 1, 0.6, 2), ("Iti", 1, 0.4, 2)]
    ]  # fmt: skip
    paths = Paths(Lattice(edges, [3, 4, 5]), [edge.score for edge in edges[1:]])
    changed = paths.with_gains(paths.substitutions(), [log(2), 0.0])
    assert changed.probabilities[3:] == pytest.approx([0.5 / 1.3, 0.6 / 1.3, 0.2 / 1.3])


def test_a_word_of_one_vowel_can_vanish_into_its_neighbours():
    tokens = by_the_decoder(lattice_of("sehi", (1, {"A A i": 1}))).tokens
    assert [(token.form, token.first, token.last) for token in tokens] == [("sA", 0, 1), ("A", 1, 1), ("ihi", 1, 3)]


def test_a_reading_outside_the_beam_is_dropped():
    lattice = lattice_of("ceti", (1, {"a i": 1, "=": exp(-BEAM_WIDTH - 1)}))
    assert [words for words, _ in all_paths(lattice)] == [("ca", "iti")]


def test_a_words_own_retroflex_is_never_undone():
    assert {words for words, _ in all_paths(lattice_of("rAmeRa", (4, {"n": 0.9, "=": 0.1})))} == {("rAmeRa",)}


def test_a_step_is_scored_by_the_last_edit_before_it():
    first = steps((1, {"a i": 0.5, "A i": 0.5}))[0]
    last = Step(3, [1], [2], 0, [[0.0], [log(0.1)], [log(0.9)]], [[0.0]] * 3)
    assert [token.form for token in by_the_decoder(build_lattice("ceti", 0, [first, last], REWRITES)).tokens] == ["cA", "iti"]  # fmt: skip


@given(st.lists(st.floats(0.05, 0.95), min_size=1, max_size=3))
def test_the_best_path_and_its_probability_are_those_of_brute_force(chances):
    choices = [(2 * number + 1, {"a i": chance, "=": 1 - chance}) for number, chance in enumerate(chances)]
    lattice = lattice_of("ce" * len(chances) + "ti", *choices)
    scores = [score for _, score in all_paths(lattice)]
    best = by_the_decoder(lattice)
    assert len(scores) == 2 ** len(chances)
    assert exp(best.log_probability) == pytest.approx(exp(max(scores)) / sum(map(exp, scores)))


def test_the_scorer_sees_counts_pairs_and_rules():
    lattice = lattice_of("ceti", (1, {"a i": 0.5, "u i": 0.5}))
    ca, iti = describe(["ca"]), describe(["iti"])
    lexicon = Lexicon.empty().with_keys(np.concatenate([keys(Counted.WORD, ca)] * 3 + [keys(Counted.PAIR, iti, ca)]))
    rows = arc_features(
        SimpleNamespace(lexicon=lexicon, knows_forms=False), [lattice], [Phrase("ceti", "... ", False)]
    ).table
    arcs = [(lattice.edges[one].word, edge.word) for edge in lattice.edges for one in edge.before]
    features = {arc: dict(zip(Traits._fields + Counts._fields, row, strict=False)) for arc, row in zip(arcs, rows, strict=True)}  # fmt: skip
    assert features["", "ca"]["word"] == pytest.approx(log(1 + 3) / 4, abs=0.01) and features["", "cu"]["word"] == 0
    assert features["ca", "iti"]["pair"] > 0 == features["cu", "iti"]["pair"]
    # No rule makes `ceti` of `cu iti`.
    assert (features["ca", "iti"]["decoder_score"], features["cu", "iti"]["decoder_score"]) == (0, -UNRULED_COST)


KEYS = st.lists(st.integers(0, 2**32 - 1) | st.integers(2**16 - 20, 2**16 + 20), max_size=30)


@given(KEYS, KEYS)
def test_a_lexicon_gives_each_key_its_count(numbers, others):
    counted = np.array(numbers * 2, dtype=np.uint32)
    lexicon = Lexicon.empty().with_keys(counted)
    found = np.expm1(lexicon.look_up(np.array(numbers + others, dtype=np.uint32)))
    assert found == pytest.approx([2 * numbers.count(one) for one in numbers + others], rel=0.06)


@pytest.mark.parametrize(
    ("sounds", "choices", "words"),
    [
        ("praRaH", [(2, {"= ": 1}), (3, {"n": 1})], ("pra", "naH")),
        ("caciRi", [(1, {"= ": 1}), (4, {"n": 1})], ("ca", "ciRi")),
        ("tAYjanAn", [(2, {"n ": 1})], ("tAn", "janAn")),
        ("iYapi", [(1, {"n ": 1})], ("iY", "api")),
    ],
)
def test_a_nasal_is_restored_only_where_sandhi_can_have_changed_it(sounds, choices, words):
    assert [path for path, _ in all_paths(lattice_of(sounds, *choices))] == [words]
