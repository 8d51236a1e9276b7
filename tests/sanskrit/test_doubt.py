"""What makes a word strange, on a lexicon of a few words."""

from types import SimpleNamespace

import numpy as np
import pytest

from scriptio.sanskrit.notation.sounds import Phrase
from scriptio.sanskrit.search.doubt import confidence_features, with_confidences
from scriptio.sanskrit.search.graphs import Scores
from scriptio.sanskrit.search.lattice import START, Edge, Lattice
from scriptio.sanskrit.search.lexicon import Lexicon
from scriptio.sanskrit.search.paths import Paths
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
    found = Paths(lattice, [0.0] * (len(edges) - 1)).segmentation(with_substitutions=False)
    arcs = arc_features(SimpleNamespace(lexicon=LEXICON, knows_forms=False), [lattice], [phrase])
    return confidence_features(LEXICON, [found], arcs).is_impossible.tolist()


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


def trusted(confidence):
    """The words of `ca`, which may be `cā`, under a model that gives the first this confidence."""
    edges = [Edge(word, 0, 1, 0.0, -9.0, False, before) for word, before in (("", []), ("ca", [0]), ("cA", [0]))]
    lattice = Lattice(edges, [1, 2])
    network = SimpleNamespace(run=lambda *_: Scores(np.array([confidence])))
    model = SimpleNamespace(
        fits_confidence=True,
        knows_forms=False,
        lexicon=Lexicon.empty().with_keys(keys(Counted.WORD, describe(["ca"]))),
        network=network,
    )
    arcs = arc_features(model, [lattice], [Phrase("ca", ". ", False)])
    return with_confidences(model, [Paths(lattice, np.log([0.6, 0.4]).tolist()).segmentation()], arcs)[0]


def test_no_reading_is_surer_than_the_confidences_allow():
    surer, less_sure = trusted(0.9), trusted(0.1)
    assert surer.substitutions[0].tokens[0].confidence == pytest.approx(0.1)
    assert np.exp(less_sure.log_probability) == pytest.approx(0.1)


def test_an_old_lexicon_keeps_its_keys():
    assert keys(Counted.WORD, describe(["sattva", "hantum"], version=1)).tolist() == [2422967952, 3751340343]
