"""Gold and training pairs, as spreadsheets save them."""

import csv
import io
import json

import pytest

from scriptio import ScriptioError
from scriptio.evaluation.gold import file_gold

PAIRS = {
    "Sanskrit": [("tathaiva", "tathā eva"), ('so \'pi, "gacchati"; ceti', 'saḥ api, "gacchati"; ca iti'), ("रामो गच्छति", "rāmaḥ gacchati")],
    "Japanese": [("むかし男ありけり", "むかし、男ありけり。"), ("たゝ泣く\nあはれと", "たゞ泣く。\n「あはれ」と"), ("女もありけり", "女もありけり。")],
}  # fmt: skip
HEADERS = [
    None,
    ("input", "gold"),
    ("sandhied", "unsandhied"),
    ("text", "text split"),
    ("Column1", "Column2"),
    ("saṃhitā", "padapāṭha"),
    ("saṃhitā pāṭha", "pada pāṭha"),
    ("मूलम्", "पदच्छेदः"),
    ("テキスト", "テキスト（正解）"),
    ("The line as it is printed", "The line as it is read"),
]


def gold_of(tmp_path, rows, name="gold.csv", delimiter=",", encoding="utf-8-sig"):
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerows(rows)
    (tmp_path / name).write_bytes(stream.getvalue().encode(encoding))
    gold = file_gold(tmp_path / name)
    return gold.language, [row.gold for row in gold.rows]


def expected(language):
    return language, [gold for _, gold in PAIRS[language]]


@pytest.mark.parametrize("language", PAIRS)
@pytest.mark.parametrize("header", HEADERS)
def test_any_header_is_passed_over(tmp_path, language, header):
    assert gold_of(tmp_path, [header, *PAIRS[language]] if header else PAIRS[language]) == expected(language)


@pytest.mark.parametrize("language", PAIRS)
@pytest.mark.parametrize(
    ("name", "delimiter", "encoding"),
    [("a.csv", ";", "utf-8"), ("a.TSV", "\t", "utf-8"), ("a.txt", "\t", "utf-16"), ("a.txt", ",", "utf-8")],
)
def test_a_sheet_with_a_title_and_further_columns_in_any_order(tmp_path, language, name, delimiter, encoding):
    rows = [(number, gold, "checked, すみ", text) for number, (text, gold) in enumerate(PAIRS[language])]
    sheet = [
        ("My corrections", "", "", ""),
        (),
        ("no.", "right", "note", "line"),
        *rows,
        ("", "", "", ""),
        (4, "", "", ""),
    ]
    assert gold_of(tmp_path, sheet, name, delimiter, encoding) == expected(language)


def test_the_header_settles_which_of_several_columns_is_gold(tmp_path):
    rows = [(text, text, gold) for text, gold in PAIRS["Sanskrit"]]
    assert gold_of(tmp_path, [("Input", "model", "Gold"), *rows]) == expected("Sanskrit")
    with pytest.raises(ScriptioError, match="columns 1, 2, 3 all hold the text"):
        gold_of(tmp_path, rows)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([("むかし男ありけり。", "昔、男がいた。"), ("女もありけり。", "女もいた。")], "no two hold the same text"),
        ([("rāmo gacchati", "Rama goes"), ("tathaiva ca", "and likewise")], "no two of its columns"),
        ([("rāmo vanaṃ gacchati", ""), *PAIRS["Sanskrit"]], "line 1: expected a text and its words"),
        ([*PAIRS["Japanese"], ("いまはむかし", "今は昔。")], 'line 6: "gold" differs'),
        ([("r?mo gacchati", "r?ma? gacchati"), ("ceti", "ca iti")], "line 1: . stands for letters"),
    ],
)
def test_what_cannot_be_told_is_refused(tmp_path, rows, message):
    with pytest.raises(ScriptioError, match=message):
        gold_of(tmp_path, rows, "gold.txt", "\t")


def test_one_json_array_is_read_as_json_lines_are(tmp_path):
    records = [{"input": text, "gold": gold} for text, gold in PAIRS["Japanese"]]
    (tmp_path / "gold.json").write_text(json.dumps(records, indent=1))
    assert [row.gold for row in file_gold(tmp_path / "gold.json").rows] == expected("Japanese")[1]


def test_a_chj_table_with_english_names_or_none(tmp_path):
    words = [("B", "あり"), ("I", "けり"), ("I", "。"), ("B", "さて")]
    named = [("s1", 10 * place, 10 * place + 10, tag, word, "動詞") for place, (tag, word) in enumerate(words)]
    header = ("sample_id", "start", "end", "boundary", "key", "pos")
    assert gold_of(tmp_path, [header, *reversed(named)]) == ("Japanese", ["ありけり。さて"])
    unnamed = [
        ("s1", "corpus", start, end, tag, word, word, "", pos, "", "", "", "和")
        for _, start, end, tag, word, pos in named
    ]
    assert gold_of(tmp_path, unnamed, "a.txt", "\t") == ("Japanese", ["ありけり。さて"])
