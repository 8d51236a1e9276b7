"""The decoder, on made-up probabilities."""

import numpy as np
import pytest

from scriptio.japanese.decode.decisions import decide
from scriptio.japanese.decode.windows import Probabilities
from scriptio.japanese.options import DEFAULT_THRESHOLDS, Options
from scriptio.japanese.render.layout import lay_out
from scriptio.japanese.text.reading import read

OF_LETTERS = ("voiced", "in_poem", "quoted", "morae")


def punctuated(text, **given):
    """Each keyword maps a gap or a letter to its probability. All else is zero, and every letter may be speech."""
    reading = read(text)
    arrays = {name: np.zeros(len(reading) + (name not in OF_LETTERS)) for name in Probabilities._fields}
    arrays["quoted"][:] = 1
    for name, values in given.items():
        arrays[name][list(values)] = list(values.values())
    chances, options = Probabilities(**arrays), Options(DEFAULT_THRESHOLDS, dakuten=True, probabilities=False)
    return lay_out(text, reading, chances, decide(text, reading, chances, options, goes_on=False), with_gaps=False)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"open": {0: 0.6}, "close": {5: 0.9, 8: 0.5}}, "「あはれなり」といふ"),
        ({"open": {0: 0.1}, "close": {5: 0.9}}, "「あはれなり」といふ"),  # a sure end carries a doubtful start
        ({"open": {0: 0.1}, "close": {5: 0.4}}, "あはれなりといふ"),
        ({"close": {5: 1.0}}, "あはれなりといふ"),
        ({"open": {0: 0.9, 3: 0.8}, "close": {3: 0.8, 5: 0.9}}, "「あはれ」「なり」といふ"),
        ({"stop": {5: 0.5}, "comma": {5: 0.5, 3: 0.6}}, "あはれ、なり。といふ"),
        ({"stop": {0: 1.0}, "comma": {8: 1.0}}, "あはれなりといふ"),
        ({"voiced": {0: 1.0, 5: 0.9, 7: 0.1}}, "あはれなりどいふ"),
    ],
)
def test_marks(given, expected):
    assert punctuated("あはれなりといふ", **given).text == expected


def test_no_pair_crosses_the_texts_own_and_no_mark_is_doubled():
    assert punctuated("あは「れな」り、といふ", open={0: 1}, close={6: 1}, stop={5: 1}).text == "あは「れな」り、といふ"


def test_a_poem_is_found_by_its_metre_and_takes_no_mark_inside():
    poem = "かきりとてわかるるみちのかなしきにいかまほしきはいのちなりけり"
    verses = dict.fromkeys([3 + 5, 3 + 12, 3 + 17, 3 + 24], 1.0)
    # The tagger likes an end after 24 morae as much as the true one.
    result = punctuated(f"よめる{poem}とあり", poem_start={3: 0.5}, poem_end={27: 0.5, 34: 0.5}, phrase_start=verses, comma={3: 1, 20: 1})  # fmt: skip
    assert [(one.start, one.end) for one in result.poems] == [(3, 34)]
    assert result.text == f"よめる、{poem}とあり"
