"""The decoder, on made-up probabilities."""

import numpy as np
import pytest

from scriptio.core.decisions import DecidedMarks
from scriptio.core.spans import Span
from scriptio.japanese.decode.deciding import Fitted, Passage, decide
from scriptio.japanese.decode.metre import scansion_of
from scriptio.japanese.decode.windows import Probabilities
from scriptio.japanese.dictionary.entries import Dictionary, Entry, Lexeme
from scriptio.japanese.dictionary.tagset import Tagset
from scriptio.japanese.options import MARK_KINDS, PunctuateOptions
from scriptio.japanese.render.layout import lay_out
from scriptio.japanese.text.reading import read

OF_LETTERS = ("voiced", "in_poem", "quoted", "morae", "word_end", "half_voiced", "nominal", "attributive", "binding")
VERSES = ("年の内に", "春はきにけり", "一とせを", "こそとやいはん", "ことしとやいはん")
POEM = "".join(VERSES)


def decided(text, spans=None, poem_brackets="inline", decisions=(), vectors=None, **given):
    """Each keyword is a probability for every gap or letter, or maps some of them to theirs.

    All else is zero, but every letter may be speech and may end a word, and a kanji has two morae.
    """
    reading = read(text)
    arrays = {name: np.zeros(len(reading) + (name not in OF_LETTERS)) for name in Probabilities._fields[:-2]}
    for name, values in ({"quoted": 1, "word_end": 1, "morae": 2} | given).items():
        if isinstance(values, dict):
            arrays[name][list(values)] = list(values.values())
        else:
            arrays[name][:] = values
    passage, chances = (
        Passage(text, reading, given=spans, decisions=decisions),
        Probabilities(**arrays, span_vectors=vectors),
    )
    options = PunctuateOptions(MARK_KINDS, dakuten=True, poem_brackets=poem_brackets)
    return passage, chances, decide(passage, chances, options, Fitted.of({"voicing_pairs": ["しぼれ"]}), [])


def punctuated(text, **given):
    return lay_out(*decided(text, **given), PunctuateOptions())


def with_verses(text, **given):
    """The tagger sees a phrase start at each line and at each verse of `POEM`, and wants a comma everywhere."""
    letters = read(text).letters
    verses = [read(verse).letters for verse in VERSES]
    starts = [gap for gap in range(len(letters)) if letters.startswith(tuple(verses), gap)]
    starts += [len(read(text[:offset])) for offset, char in enumerate(text) if char == "\n"]
    return punctuated(text, **{"phrase_start": dict.fromkeys(starts, 1), "in_poem": 0.05, "comma": 0.9} | given)


def texts_of(result, spans):
    return [result.source[span.start : span.end] for span in spans]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"open": {0: 0.6}, "close": {5: 0.9, 8: 0.5}}, "「あはれなり」といふ"),
        ({"open": {0: 0.1}, "close": {5: 0.9}}, "あはれなりといふ"),  # Only the end is sure.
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


@pytest.mark.parametrize(("option", "form"), [("inline", "「{}」"), ("always", "「{}」"), ("never", "{}")])
@pytest.mark.parametrize("wanted", [0, 1])
def test_a_poem_in_running_text_is_found_by_its_metre_and_bracketed_by_the_option(option, form, wanted):
    poem = "かきりとてわかるるみちのかなしきにいかまほしきはいのちなりけり"
    verses = dict.fromkeys([3 + 5, 3 + 12, 3 + 17, 3 + 24], 1.0)
    # The tagger likes an end after 24 morae as much as the true one.
    edges = {"poem_start": {3: 0.5}, "poem_end": {27: 0.5, 34: 0.5}, "open": {3: wanted}, "close": {34: wanted}}
    result = punctuated(f"よめる{poem}とあり", poem_brackets=option, phrase_start=verses, comma={3: 1, 20: 1}, **edges)
    assert texts_of(result, result.poems) == [poem]
    assert result.text == f"よめる、{form.format(poem)}とあり"


@pytest.mark.parametrize(
    "layout",
    [
        "　　{}\n　　　　　　{}\n{}",
        "{}\n{}\n　　{}",
        "{}\r\n{}\r\n{}\r\n",
        "￥Ｋ{}\n￥Ｈ{}\n￥Ｗ{}\n",
        "［＃３字下げ］{}\n［＃地付き］{}\n{}",
    ],
)
def test_an_anthology_however_it_is_indented(layout):
    note, name = "ふるとしに春たちける日よめる", "在原元方"
    text = layout.format(note, name, POEM)
    result = with_verses(text, open=1, close=1)
    assert result.text == text
    assert (texts_of(result, result.headings), texts_of(result, result.poems)) == ([note, name], [POEM])
    assert [sentence[-4:] for sentence in result.sentences()] == [note[-4:], name, POEM[-4:]]


def test_a_headnote_of_a_poems_length_is_no_poem():
    note = "あひしりて侍ける人のあつまのかたへまかりけるををくるとて"
    result = with_verses(f"　　{note}\n{POEM}", comma={5: 1, len(note): 1})
    assert result.text == f"　　あひしりて、{note[5:]}\n{POEM}"
    assert (texts_of(result, result.headings), texts_of(result, result.poems)) == ([note], [POEM])


@pytest.mark.parametrize("poem", [POEM, "／".join(VERSES), "\n　　".join(VERSES), POEM.replace("こそ", "\n　　こそ")])
@pytest.mark.parametrize(("option", "form"), [("inline", "{}"), ("always", "「{}」"), ("never", "{}")])
def test_a_poem_on_lines_of_its_own(poem, option, form):
    result = with_verses(f"　　{poem}\n", poem_brackets=option, stop=0.9)
    assert result.text == f"　　{form.format(poem)}\n"


def test_a_line_of_wrapped_prose_is_no_poem_even_if_it_scans():
    prose = "あ" * len(POEM) + "\n"
    starts = [2 * len(POEM) + POEM.index(verse) for verse in VERSES[1:]]
    assert not punctuated(f"{prose * 2}{POEM}\n{prose * 2}", phrase_start=dict.fromkeys(starts, 1), in_poem=0.05).poems


@pytest.mark.parametrize("title", ["竹取物語", "巻之一", "竹取の翁", "いとうがしする事", "　　春歌上"])
def test_a_title_takes_no_mark_and_the_prose_before_it_ends_in_a_stop(title):
    prose = "今は昔竹取の翁といふものありけり野山にまじりて竹を取りけり"
    result = punctuated(f"{title}\n{prose}\n{title}\n{prose}", comma=0.9, stop=0.3)
    assert texts_of(result, result.headings) == [title.strip()] * 2
    first, before, second, _ = result.text.split("\n")
    assert (first, before[-2:], second) == (title, "り。", title)


def test_a_table_of_contents():
    text = "三いとうをてうぶくする事\n四おなじくいとうがしする事\n十一おなじくすまふの事"
    assert punctuated(text, comma=1).sentences() == text.split()


def test_a_short_line_of_prose_is_no_title_unless_it_reads_as_a_noun():
    assert punctuated("ありけり", stop={4: 1}).text == "ありけり。"
    assert punctuated("御座候也", stop={4: 1}).text == "御座候也。"
    assert punctuated("かぐや姫の生ひ立ち", stop=1, nominal=1).text == "かぐや姫の生ひ立ち"


def test_what_markup_gives_takes_no_mark_inside():
    spans = [Span(0, 2, "heading"), Span(3, 5, "name"), Span(6, 10, "poem"), Span(6, 8, "poem"), Span(8, 10, "poem")]
    result = punctuated("題目は業平のうたよみと", spans=spans, comma=1)
    assert result.text == "題目は、業平、の、うたよみと"
    assert result.poems == [(6, 10, 1)]
    assert result.sentences() == ["題目", "は、業平、の、", "うたよみ", "と"]
    assert punctuated("うたよみと", spans=[Span(0, 4, "poem")], open=1, close=1).text.startswith("うたよみ")


def test_no_mark_falls_inside_a_word():
    assert punctuated("申候得者此", stop={2: 0.9}, comma={4: 0.9}, word_end={0: 1, 1: 0.1, 3: 1}).text == "申候得者、此"


@pytest.mark.parametrize(("text", "voiced"), [("いつはい", "いつぱい"), ("イツハイ", "イツパイ"), ("ｲﾂﾊｲ", "ｲﾂﾊﾟｲ")])
def test_handakuten_keep_the_script(text, voiced):
    assert punctuated(text, voiced={2: 1}, half_voiced=0.9).text == voiced


def test_a_letter_stays_as_it_is_when_it_is_unsure_which_voicing_it_takes():
    assert punctuated("いつはい", voiced={2: 0.9}, half_voiced=0.5).text == "いつはい"


def test_a_text_that_has_its_dakuten_gets_only_the_surest():
    assert punctuated("みつのこほれるを", voiced={4: 0.9}).text == "みつのこぼれるを"
    assert punctuated("みづのこほれるを", voiced={4: 0.9}).text == "みづのこほれるを"
    assert punctuated("みづのこほれるを", voiced={4: 0.999}).text == "みづのこぼれるを"


def test_more_is_needed_where_a_dakuten_makes_another_word_or_is_in_a_poem():
    assert punctuated("袖しほれほ", voiced={2: 0.95, 4: 0.6}).text == "袖しほれぼ"
    assert punctuated("袖しほれほ", voiced={2: 0.999}).text == "袖しぼれほ"
    assert punctuated("ほとほ", spans=[Span(0, 2, "poem")], voiced={0: 0.7, 2: 0.7}).text == "ほとぼ"


def test_a_pair_too_unsure_to_add_is_offered_and_the_text_gets_its_stop():
    result = punctuated("あはれなりさて", open={0: 0.3, 2: 0.25}, close={5: 0.95}, phrase_start={5: 1})
    assert result.text == "あはれなり。さて"
    ((start, end, probability, is_added),) = result.quotations
    assert (start, end, is_added) == (0, 5, False) and 0.2 < probability < 0.6


def test_a_bracket_has_the_probability_of_its_pair():
    result = punctuated("あはれなりといふ", open={0: 0.9}, close={5: 0.95})
    assert [mark.probability for mark in result.marks] == [result.quotations[0].probability] * 2


def test_the_close_points_to_its_opening():
    vectors = np.zeros((9, 5), dtype=np.float32)  # A key, two queries and two scores for lying inside.
    vectors[2, 0], vectors[5, 1] = 3, 3
    assert (
        punctuated("をのこなりといふ", vectors=vectors, open={0: 0.7, 2: 0.7}, close={5: 0.95}).text
        == "をの「こなり」といふ"
    )


@pytest.mark.parametrize(
    ("decisions", "expected"),
    [
        ([DecidedMarks(2, "「")], "あは「れなり」といふ"),
        ([DecidedMarks(6, "」")], "「あはれなりと」いふ"),
        ([DecidedMarks(0, ""), DecidedMarks(5, "")], "あはれなりといふ"),
        ([DecidedMarks(1, "「"), DecidedMarks(3, "」")], "あ「はれ」なりといふ"),
    ],
)
def test_the_users_brackets_are_paired_first(decisions, expected):
    assert punctuated("あはれなりといふ", decisions=decisions, open={0: 0.9}, close={5: 0.9}).text == expected


@pytest.mark.parametrize(("binding", "expected"), [(0, "花そ散りける山"), (1, "花そ散りける。山")])
def test_no_stop_parts_an_attributive_from_its_noun_unless_a_particle_asks_for_that_form(binding, expected):
    grammar = {"attributive": {4: 1, 5: 1}, "nominal": {6: 1}, "binding": {1: binding}}
    assert punctuated("花そ散りける山", spans=[], stop={6: 0.6}, **grammar).text == expected


def test_the_metre_is_scanned_from_the_dictionarys_readings():
    tagset = Tagset(["名詞"], [""], [""])
    cuckoo = Dictionary.of({Entry("郭公", Lexeme("郭公", "", "ホトトギス", 0, 0), 0): 1}, tagset)
    passage, chances, _ = decided("郭公鳴く", word_end={1: 1, 3: 1})
    assert scansion_of(passage.reading, chances, [cuckoo], np.ones(4, dtype=bool)).morae.tolist() == [0, 2.5, 5, 7, 8]
