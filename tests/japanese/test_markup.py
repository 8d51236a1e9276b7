"""What transcribers put into a text. The tagger here wants a comma in every gap, so only the reader keeps one out."""

import re

import pytest

from scriptio.japanese.render.punctuated import Punctuated
from scriptio.japanese.text.document import Document
from scriptio.japanese.text.letters import has_japanese
from scriptio.japanese.text.reading import SEALED, read


def with_every_mark(text):
    """A comma and an opening bracket wherever one may go."""
    reading = read(text)
    gaps = [gap for gap in range(len(reading)) if not reading.gaps[gap] & SEALED]
    marks = [(reading.after[gap], "、") for gap in gaps if gap] + [(reading.before[gap], "「") for gap in gaps]
    for offset, mark in sorted(marks, reverse=True):
        text = text[:offset] + mark + text[offset:]
    return text


@pytest.mark.parametrize(
    ("text", "letters", "marked"),
    [
        ("り□■〓そ", "り□□□そ", "「り、「□■〓、「そ"),
        ("￥Ｗ袖ひ", "袖ひ", "￥Ｗ「袖、「ひ"),
        ("ま\nＬ０１い", "まい", "「ま、\nＬ０１「い"),
        ("雪の／＊３白雲のイ", "雪の", "「雪、「の／＊３白雲のイ"),
        ("よな＋＋の", "よな〱の", "「よ、「な＋＋、「の"),
        ("〔一〕いと", "いと", "〔一〕「い、「と"),
        ("い〈注〉と", "いと", "「い〈注〉、「と"),
        ("い（注（小〔中〕）釈）と", "いと", "「い（注（小〔中〕）釈）、「と"),
        ("ま\n<Image:1_2.jpg>\nせ", "ませ", "「ま、\n<Image:1_2.jpg>\n「せ"),
        ("の《振り仮名：女房｜にようばう》を", "の女房を", "「の、「《振り仮名：女房｜にようばう》、「を"),
        ("《振り仮名：恵｜《見せ消ち：カ｜メグ》》の", "恵の", "「《振り仮名：恵｜《見せ消ち：カ｜メグ》》、「の"),
        ("《見せ消ち：誤り｜正し》く", "正しく", "「《見せ消ち：誤り｜正し》、「く"),
        ("《箱：《振り仮名：山｜やま》川》に", "山川に", "「《箱：《振り仮名：山｜やま》川》、「に"),
        ("村《割書：これは｜注なり》に", "村に", "「村《割書：これは｜注なり》、「に"),
        ("％字下げ一\nあり\n※欄外の注\n", "あり", "％字下げ一\n「あ、「り\n※欄外の注\n"),
        ("候￣ヲ＿一見", "候見", "「候￣ヲ＿一、「見"),
        ("被＿レ下可［＃レ］申", "被下可申", "「被＿レ下、「可［＃レ］申"),
        ("｛在原業平｝が", "在原業平か", "「｛在原業平｝、「が"),
        ("江戸ゟ来", "江戸ゟ来", "「江、「戸ゟ、「来"),
    ],
)
def test_markup_is_not_read_and_never_split(text, letters, marked):
    assert read(text).letters == letters
    assert with_every_mark(text) == marked


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("between", "passages"),
    [
        ("\n\n<Image:200_03.jpg>\n", 1),
        ("\n\n<Image:200_03.jpg>\n\n<Image:200_04.jpg>\n\n", 1),
        ("\n【左丁】\n\n", 1),
        ("\n\n（１２ウ）\n", 1),
        ("\n\n【第二段】\n", 2),
    ],
)
def test_the_text_runs_on_across_a_page_marker(between, passages, line_end):
    text = f"ましま{between}せば".replace("\n", line_end)
    assert len(list(iter(Document([text]).next_block, None))) == passages
    assert len(Punctuated(text).sentences()) == passages


def test_a_letter_without_kana_is_japanese_and_chinese_is_not():
    assert has_japanese("右之通御断被成候旨申候")
    assert not any(map(has_japanese, ["子曰學而時習之", "這個時候得走了", "代我問候候選人"]))


@pytest.mark.parametrize(
    "sentences",
    [
        ["「あはれなり。」といひけり。"],
        ["「誰ぞ？」など問ふ。", "答へず。"],
        ["「あはれなり。」", "男泣きけり。"],
        ["「行かむ。」", "「いな。」と言ふ。"],
    ],
)
def test_a_quotation_is_part_of_the_sentence_that_quotes_it(sentences):
    assert Punctuated("".join(sentences)).sentences() == sentences


@pytest.mark.parametrize("opening", ["（", "《箱：", "［＃", "<a", "\n\n<a>"])
def test_thousands_of_stray_brackets_hide_no_text(opening):
    assert re.fullmatch("[箱]*ありけり", read(opening * 3000 + "\nありけり").letters)
