"""Options, long input, streaming, and what holds for any text."""

import json
import re
import unicodedata
from dataclasses import replace
from itertools import accumulate, pairwise

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from scriptio.errors import LONGEST_TEXT, ScriptioError
from scriptio.japanese.model import PunctuationModel
from scriptio.japanese.options import PunctuateOptions
from scriptio.japanese.punctuator import Punctuator
from scriptio.japanese.render.columns import columns
from scriptio.japanese.render.punctuated import Mark, Poem, Punctuated
from scriptio.japanese.text.document import BLOCK
from scriptio.japanese.text.letters import has_japanese
from scriptio.writers.conllu import conllu
from scriptio.writers.place import Place

SENTENCES = "今は昔竹取の翁といふものありけり野山にまじりて竹を取りつつよろづのことに使ひけり"
PIECES = [
    *"あかはつゝゞ〱々男山カｶﾞ□。、「」『』（）《》｜【】※／″＼゛ー　 a1.",
    *["\n", "\r\n", "\n\n", "\u3099", "\ufe00", "\u200d", "\U0001b034", "［＃", "］", "ありけり", "\0", "\ud800"],
    *[
        "《振り仮名：",
        "《見せ消ち：",
        "《割書：",
        "｛",
        "｝",
        "＿レ",
        "￣ヲ",
        "％",
        "￥Ｗ",
        "<Image:1>",
        "〔",
        "〕",
        "＋＋",
    ],
]
texts = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=60).map("".join)
quick = settings(max_examples=200, deadline=None, derandomize=True, database=None)


def without_added_marks(result):
    chars = list(result.text)
    for count, mark in reversed(list(enumerate(result.marks))):
        assert chars.pop(mark.offset + count) == mark.mark
    return "".join(chars)


def assert_balanced(result):
    assert re.fullmatch("(「」)*", "".join(mark.mark for mark in result.marks if mark.mark in "「」"))


@quick
@given(texts)
def test_taking_out_the_added_marks_gives_back_the_input(reckless, text):
    (result,) = reckless.punctuate([text], probabilities=True)
    assert without_added_marks(result) == text
    assert_balanced(result)
    grapheme_edges = {0, *accumulate(map(len, regex.findall(r"\X", text)))}
    assert {mark.offset for mark in result.marks} <= grapheme_edges
    assert has_japanese(text) or not result.marks
    assert len(re.findall("(?=[。、]{2})", result.text)) <= len(re.findall("(?=[。、]{2})", text))
    assert "".join("".join(result.sentences()).split()) == "".join(result.text.split())


@quick
@given(texts, st.booleans())
def test_words_cover_the_letters_and_no_mark_falls_inside_one(analyst, text, dakuten):
    (result,) = analyst.punctuate([text], analyze=True, dakuten=dakuten)
    assert replace(result, word_layers={}) == analyst.punctuate([text], dakuten=dakuten)[0]
    assert all(first.end <= second.start for first, second in pairwise(result.words))
    assert not any(word.start < mark.offset < word.end for word in result.words for mark in result.marks)
    assert all(0 <= word.confidence <= 1 and word.lemma for word in result.words)
    rows = [
        line.split("\t")
        for line in conllu(result, Place("", 1), columns(PunctuateOptions())).split("\n")
        if line[:1].isdigit()
    ]
    assert all(len(row) == 10 for row in rows)
    assert [row[1] for row in rows if "Added=Yes" in row[9]] == [mark.mark for mark in result.marks]
    assert len(rows) >= len(result.words) + len(result.marks)


@quick
@given(texts)
def test_restoring_dakuten_changes_nothing_else(reckless, text):
    def unvoiced(some):
        return re.sub("[\u3099ﾞ″]", "", unicodedata.normalize("NFD", some)).translate(str.maketrans("〲〴", "〱〳"))

    assert unvoiced(reckless.punctuate([text], dakuten=True, marks=[])[0].text) == unvoiced(text)


@quick
@given(texts, st.integers(1, 9))
def test_a_stream_gives_what_one_call_gives(reckless, text, size):
    pieces = reckless.stream(text[start : start + size] for start in range(0, len(text), size))
    assert "".join(piece.text for piece in pieces) == reckless.punctuate([text])[0].text


@pytest.mark.parametrize("filling", [SENTENCES + "\n", "野山《のやま》にまじりて", "あ" + " " * 5000], ids=range(3))
def test_a_passage_longer_than_a_block_streams_in_pieces(reckless, filling):
    lines = [filling] * (BLOCK * 22 // 10 // len(filling))
    options = {"threshold": {"stop": 0.9, "comma": 0.9, "quote": 0.5}}
    taken = 0

    def counted():
        nonlocal taken
        for line in lines:
            taken += 1
            yield line

    stream = reckless.stream(counted(), **options)
    pieces = [next(stream)]
    assert taken < len(lines)
    pieces += stream
    assert max(len(piece.source) for piece in pieces) <= BLOCK
    whole = reckless.punctuate(["".join(lines)], **options)[0]
    assert Punctuated.joined(pieces) == whole
    assert without_added_marks(whole) == "".join(lines)
    assert whole.text.count("野山《のやま》") == whole.source.count("野山《のやま》")
    assert_balanced(whole)


def test_the_edges_of_windows_and_blocks_leave_no_trace(heian):
    repeats = BLOCK // len(SENTENCES) + 100
    (result,) = heian.punctuate([SENTENCES * repeats], marks=["stop"], probabilities=True)
    assert result.text == SENTENCES.replace("けり", "けり。") * repeats
    assert [gap.offset for gap in result.gaps] == list(range(len(result.source) + 1))


def test_results_depend_on_neither_batch_nor_order(heian):
    batch = [SENTENCES[:16], SENTENCES * 40, "", SENTENCES[3:], SENTENCES]
    together = heian.punctuate(batch, probabilities=True)
    backwards = Punctuator(PunctuationModel(heian.model.network, heian.model.tokenizer, 1)).punctuate(
        batch[::-1], probabilities=True
    )
    for result, other in zip(together, backwards[::-1], strict=True):
        assert result.text == other.text
        assert [gap.stop for gap in result.gaps] == pytest.approx([gap.stop for gap in other.gaps], abs=2e-4)


def test_marks_carry_the_probability_of_their_gap(heian):
    (result,) = heian.punctuate([SENTENCES], probabilities=True)
    (stop,) = [mark for mark in result.marks if mark.offset == SENTENCES.index("野")]
    assert stop == (16, "。", result.gaps[stop.offset].stop)
    assert stop.probability > 0.8
    assert json.loads(json.dumps(result.to_dict()))["marks"][-1]["mark"] == "。"
    assert "gaps" not in heian.punctuate([SENTENCES])[0].to_dict()


def test_marks_and_threshold(heian):
    def added(**options):
        return [mark.mark for mark in heian.punctuate([SENTENCES], **options)[0].marks]

    assert set(added(marks="comma")) == {"、"}
    assert added(marks=["stop"]) == ["。", "。"]
    assert len(added(threshold=0.001)) > len(added()) > len(added(threshold=1))
    assert "、" not in added(threshold={"comma": 1})


@pytest.mark.parametrize(
    ("batch", "options", "message"),
    [
        (["あ"], {"marks": ["colon"]}, "unknown mark 'colon'"),
        (["あ"], {"threshold": 0}, "above 0"),
        (["あ"], {"threshold": float("nan")}, "above 0"),
        (["あ"], {"threshold": {"period": 0.5}}, "no threshold is named"),
        (["あ"], {"poem_brackets": True}, "one of inline, always, never"),
        (["あ"], {"analyze": True}, "can't analyse words"),
        ([None], {}, "expected text, not NoneType"),
        ("あ", {}, "a list of texts"),
    ],
)
def test_bad_arguments(reckless, batch, options, message):
    with pytest.raises(ScriptioError, match=message):
        reckless.punctuate(batch, **options)


def test_the_limit(reckless):
    text = "あ" * (LONGEST_TEXT + 1)
    with pytest.raises(ScriptioError, match="over the limit of 20,000,000"):
        reckless.punctuate([text])
    with pytest.raises(ScriptioError, match="over the limit"):
        next(reckless.stream([text]))


def test_sentences_keep_their_brackets_and_lose_their_line_breaks():
    source = "「あな憂（注。）。」とい\nふ返し歌歌歌とぞ\n\nA note\nin English"
    start = source.index("歌")
    marks = [Mark(start - 2, "。", 1), Mark(start, "、", 1), Mark(start, "「", 1), Mark(start + 3, "」", 1)]
    assert Punctuated.of(source, marks, [Poem(start, start + 3, 1)]).sentences() == [
        "「あな憂（注。）。」といふ。",
        "返し、",
        "「歌歌歌」",
        "とぞ",
        "A note",
        "in English",
    ]
