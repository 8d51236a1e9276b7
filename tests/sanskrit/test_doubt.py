"""What makes a word strange, on a lexicon of a few words."""

import numpy as np
import pytest

from scriptio.core.tokens import Token
from scriptio.sanskrit.notation.sounds import Phrase
from scriptio.sanskrit.search.doubt import suspects, with_confidences
from scriptio.sanskrit.search.lattice import START, Edge, Lattice
from scriptio.sanskrit.search.lexicon import Lexicon
from scriptio.sanskrit.search.paths import Detour, Paths, Segmentation
from scriptio.sanskrit.search.word_keys import Counted, describe, keys, sequence_keys
from scriptio.sanskrit.search.word_scorer import arc_features

KNOWN = ["tat", "savituH", "savitA", "pitA", "karma"]
LEXICON = Lexicon.empty().with_keys(np.concatenate([keys(Counted.WORD, describe(KNOWN)), sequence_keys(KNOWN)[0]]))


def impossible(text, words):
    """`text` has a space after each word's last sound."""
    edges, first = [Edge("", 0, 0, 0.0, 0.0, False, [])], 0
    for number, (typed, word) in enumerate(zip(text.split(), words.split(), strict=True), START):
        edges.append(Edge(word, first, first + len(typed) - 1, 0.0, -9.0, False, [number]))
        first += len(typed)
    lattice, phrase = Lattice(edges, [len(edges) - 1]), Phrase(text.replace(" ", ""), "." * first, False)
    found = Paths(lattice, [0.0] * (len(edges) - 1)).segmentation(with_detours=False)
    return suspects(LEXICON, [found], [0], arc_features(LEXICON, [lattice], [phrase])).is_impossible.tolist()


@pytest.mark.parametrize(
    ("text", "words", "expected"),
    [
        ("tat savituH", "tat savituH", [False, False]),
        ("tat karmma", "tat karmma", [False, False]),  # known in another spelling
        ("tat pituH", "tat pituH", [False, False]),  # unknown, but like known words
        ("tat hsavituH", "tat hsavituH", [False, True]),
        ("savituS pitA", "savituS pitA", [True, False]),  # no word ends so
        ("savito pitA", "savitA pitA", [True, True]),  # no rule joins them so
    ],
)
def test_words_that_cannot_be(text, words, expected):
    assert impossible(text, words) == expected


def test_no_reading_is_surer_than_the_confidences_allow():
    found = Segmentation([Token("ca", 0, 1, 0.6)], np.log(0.6), [Detour(0, 1, [Token("cA", 0, 1, 0.4)], 0.4)])
    (surer,), (less_sure,) = (with_confidences([found], np.array([value])) for value in (0.9, 0.1))
    assert surer.detours[0].tokens[0].confidence == pytest.approx(0.1)
    assert np.exp(less_sure.log_probability) == pytest.approx(0.1)


def test_an_old_lexicon_keeps_its_keys():
    assert keys(Counted.WORD, describe(["sattva", "hantum"], version=1)).tolist() == [2422967952, 3751340343]
