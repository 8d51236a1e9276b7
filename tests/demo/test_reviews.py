"""What the server gives the page, and what it refuses."""

import pytest

import scriptio
from scriptio.demo.japanese import punctuate_for_review
from scriptio.demo.limits import MOST_CHARACTERS, MOST_KILOBYTES, take_upload
from scriptio.demo.sanskrit import split_for_review
from scriptio.errors import ScriptioError


def test_corrections_in_two_schemes_can_be_read_without_naming_one():
    (line,) = split_for_review("rAmo vanaM gacchati", scheme="hk", to="devanagari")["lines"]
    assert (line["source"], line["input"]) == ("rAmo vanaM gacchati", "rāmo vanaṃ gacchati")


def test_every_added_mark_has_its_gap_and_none_can_be_doubled():
    text = "むかし男ありけり。その男曙（あけぼの）に\n来ていはくいかに"
    thresholds = dict.fromkeys(("stop", "comma", "quote"), 0.02)
    (passage,) = punctuate_for_review(text, "heian", thresholds)["passages"]
    marks = scriptio.punctuate(text, threshold=thresholds).marks
    assert "".join(gap[2] for gap in passage["gaps"]) == "".join(mark.mark for mark in marks) != ""
    at_the_stop = next(gap for gap in passage["gaps"] if gap[1] == text.index("その"))
    assert at_the_stop[3].keys() == {"「", "」"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "there is no text"),
        ("ā" * (MOST_CHARACTERS + 1), "over the limit of 50,000"),
        ("This is only a note in English.", "found no"),
        ("<?xml version='1.0'?><TEI/>", "plain text"),
    ],
    ids=["empty", "long", "english", "xml"],
)
def test_refusals(text, message):
    with pytest.raises(ScriptioError, match=message):
        split_for_review(text)
    with pytest.raises(ScriptioError, match=message):
        punctuate_for_review(text, "heian")


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"\0\1\xff\0", "binary"), (b"a" * (MOST_KILOBYTES * 1024 + 1), "200 kB")],
    ids=["binary", "large"],
)
def test_a_refused_upload_is_deleted_too(tmp_path, content, message):
    (tmp_path / "upload").write_bytes(content)
    with pytest.raises(ScriptioError, match=message):
        take_upload(tmp_path / "upload")
    assert not any(tmp_path.iterdir())
