import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scriptio.core.edits import Edit
from scriptio.files.sanskrit import sanskrit
from scriptio.formats.context import Context, FileOptions
from scriptio.formats.delimited import read_rows
from scriptio.formats.document import open_document

ROWS = [
    ["id", "meta", "text", "translation"],
    ["1", "Rama", 'tathaiva "rāmo", ca\nso\'pi vanam', "and so, he too went to the forest"],
    ["2", "Rama", "rāmo vanaṃ gacchatīti", "the meta of it"],
    ["3", "", "", ""],
]


def split(text):
    for old, new in {
        "tathaiva": "tathā eva",
        "rāmo": "rāmaḥ",
        "so'pi": "saḥ api",
        "gacchatīti": "gacchati iti",
    }.items():
        text = text.replace(old, new)
    return text


def saved(rows, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows(rows)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", saved(ROWS)),
        ("a.csv", "\ufeff" + saved(ROWS, delimiter=";")),
        ("a.csv", "sep=;\r\n" + saved(ROWS, delimiter=";")),
        ("a.csv", saved(ROWS, quoting=csv.QUOTE_ALL, lineterminator="\n").removesuffix("\n")),
        ("a.csv", saved([["ceti meta", "", "", ""], [], *ROWS])),
        ("a.csv", saved(ROWS[1:], delimiter="\t")),
        ("a.TSV", saved(ROWS, delimiter="\t")),
        ("a.tsv", saved(ROWS)),
        ("a.txt", saved(ROWS, delimiter="\t")),
        ("a.tsv", '1\t"rāmo vanaṃ gacchatīti\tRama\n2\ttathaiva vanaṃ rāmo"\tRama\n3\t"tathaiva" rāmo vanam\tRama\n'),
        ("a.csv", "text\ntathaiva rāmo vanam\n"),
        ("a.csv", '1, "rāmo gacchati, tathaiva ca"\n'),
        ("a.csv", 'id, text, by\n1, "rāmo gacchati,\n tathaiva ""ca""" , "A, B"\n2, "rāmo" vanaṃ gacchati, "C\n'),
        ("a.csv", '1,rāmo "vanaṃ" gacchati\n'),
        # A first row that is a word is no header.
        ("a.csv", "tathaiva\nrāmo vanaṃ gacchati\n"),
        ("a.csv", "tathaiva,likewise\nrāmo vanaṃ gacchati,he goes to the forest\n"),
        ("a.csv", "1,tathaiva\n"),
    ],
)
def test_only_the_cells_of_the_text_column_change(convert, name, content):
    done = convert("split", name, content)
    assert done.out == split(content)
    assert "reading column " in done.err


def test_the_columns_are_named_and_can_be_chosen(convert):
    assert "column text, and leaving id, meta, translation" in convert("split", "a.csv", saved(ROWS)).err
    for column in ("meta", "2"):
        assert convert("split", "a.csv", saved(ROWS), "--column", column).out == saved(ROWS).replace("Rama", "rama")
    assert "no column 'txet': its header has id, meta" in convert("split", "a.csv", saved(ROWS), "--column", "txet").err
    assert "no column '9'" in convert("split", "a.csv", saved(ROWS), "--column", "9").err


@pytest.mark.parametrize("header", ["śloka", "saṃhitāpāṭhaḥ", "मूलम्", "Verse", "data", "wording"])
def test_a_header_may_look_like_sanskrit(convert, header):
    assert "taking line 1 for the header" in convert("split", "a.csv", f"{header}\nrāmo vanaṃ gacchati\n").err


def test_a_short_japanese_text_is_no_header(convert):
    rows = "春はきにけり\nむかしむかし男ありけり\n"
    for header in ("", "詞書\n"):
        assert convert("punctuate", "a.csv", header + rows).out == header + rows.replace("けり", "けり。")


@pytest.mark.parametrize("text", ["rāmo vanaṃ gacchati", "rāmo"])
def test_a_lone_sanskrit_row_among_english_ones_is_split(convert, text):
    english = "1,he goes to the forest\n2,meta\n" + "".join(f"3,this is line {number} of it\n" for number in range(90))
    table = f"id,text\n{english}4,{text}\n{english}"
    assert convert("split", "a.csv", table).out == split(table)


def test_a_long_cell_reads_and_the_csv_modules_limit_stays(convert):
    limit = csv.field_size_limit(131_072)
    try:
        table = 'id,text,note\n1,rāmo vanaṃ gacchati,"' + "a long note, this\n" * 10_000 + '"\n'
        assert convert("split", "a.csv", table).out == split(table)
        assert csv.field_size_limit() == 131_072
    finally:
        csv.field_size_limit(limit)


def test_the_user_can_say_whether_there_is_a_header(convert):
    table = "ceti\ttranslation\ntathaiva rāmo vanam\tso too, the man\n"
    assert "taking line 1 for the header" in convert("split", "a.tsv", table).err
    assert convert("split", "a.tsv", table, "--no-header").out.startswith("ca iti\t")
    assert convert("split", "a.tsv", "ceti\nceti\n", "--header").out == "ceti\nca iti\n"


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
def test_a_japanese_table_for_excel_keeps_its_header_titles_and_translation(convert, name):
    table = "作品,本文,訳\r\nかぐや姫の生ひ立ち,むかし男ありけり女ありけり,男がいたけりな。\r\n伊勢,これも今は昔のことなりけり,昔のことだ。\r\n竹取,今は昔竹取の翁ありけり,昔いた。\r\n土佐,男もすなる日記ありけり,日記だ。\r\n"
    expected = table.replace("ありけり", "ありけり。").replace("なりけり", "なりけり。")
    assert convert("punctuate", name, table.encode("cp932")).out == "\ufeff" + expected


@pytest.mark.parametrize(("name", "labels"), [("a.tsv", "12"), ("a.txt", "甲乙")])
def test_cells_do_not_run_into_each_other(convert, name, labels):
    table = "むかしむかし男ありけ\t{}\nりその女もまたありけり\t{}\n".format(*labels)
    done = convert("punctuate", name, table)
    assert (done.out, "reading column 1" in done.err) == (table.replace("けり", "けり。"), True)


def test_numbered_lines_are_plain_text(convert):
    assert convert("punctuate", "a.txt", "1オ\tむかしむかし男ありけ\n1ウ\tりその女もまたありけり\n").err == ""


def test_a_column_that_starts_late_is_found(convert):
    table = "id,text,more\n" + "1,rāmo vanaṃ gacchati,\n" * 3000 + "2,,tathaiva vanaṃ gacchati\n"
    assert convert("split", "a.csv", table).out == split(table)


def test_a_column_of_titles_is_left(convert):
    table = "".join(f"rāmāyaṇa meta vanam,{text} vanaṃ gacchati\n" for text in ("rāmo", "tathaiva", "so'pi"))
    assert convert("split", "a.csv", table).out == split(table)


def test_a_translation_that_quotes_sanskrit_is_left(convert):
    table = "rāmo vanaṃ gacchati\tHe goes to the forest, which is what the words tathaiva rāmaḥ mean here\n"
    assert convert("split", "a.tsv", table).out == table.replace("rāmo", "rāmaḥ")


def test_a_broken_table_is_refused_by_its_line(convert):
    assert "line 3: its quotation marks" in convert("split", "a.csv", 'id,text\n1,ceti\n2,"rāmo\n3,ceti\n').err
    assert "line 2: it is not valid JSON" in convert("split", "a.jsonl", '{"text": "ceti"}\n{"text": \n').err


def test_records_name_their_cell(convert):
    rows = map(json.loads, convert("split", "a.csv", saved(ROWS), "--format", "jsonl").out.splitlines())
    assert [(row["line"], row["column"], row["text"]) for row in rows] == [
        (2, "text", 'tathā eva "rāmaḥ", ca'),
        (3, "text", "saḥ api vanam"),
        (4, "text", "rāmaḥ vanaṃ gacchati iti"),
    ]


RECORDS = [
    {"meta": {"meta": "Rama", "n": 1.50}, "text": 'tathaiva "rāmo"/\nso\'pi 😀', "tags": ["meta"]},
    {"text": "rāmo vanaṃ gacchatīti", "lines": ["tathaiva vanaṃ gacchati"]},
]


@pytest.mark.parametrize("ensure_ascii", [True, False])
@pytest.mark.parametrize("name", ["a.jsonl", "a.json", "a.txt"])
def test_json_keeps_its_keys_its_spacing_and_its_way_of_escaping(convert, name, ensure_ascii):
    def lines(change):
        records = [json.loads(change(json.dumps(record, ensure_ascii=False))) for record in RECORDS]
        return "".join(
            json.dumps(record, ensure_ascii=ensure_ascii).replace("/", "\\/") + " \r\n" for record in records
        )

    assert convert("split", name, lines(str)).out == lines(split)


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
def test_a_whole_json_document(convert, name):
    source = json.dumps(RECORDS, indent=4, ensure_ascii=False)
    assert convert("split", name, source).out == split(source)
    assert convert("split", name, source, "--column", "meta.meta").out == source.replace("Rama", "rama")


CELL = st.text('ak ,;"\t\n', max_size=6)


@given(st.lists(st.lists(CELL, min_size=2, max_size=3), max_size=4), st.sampled_from(",;"))
def test_rows_are_read_as_the_csv_module_wrote_them(cells, delimiter):
    source = saved(cells, delimiter=delimiter)
    rows = list(read_rows(io.StringIO(source, newline=""), delimiter))
    assert [row.cells for row in rows] == cells
    assert "".join(delimiter.join(row.sources) + row.end for row in rows) == source


@given(
    st.lists(st.tuples(CELL, CELL), min_size=1, max_size=4), CELL, st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
)
def test_any_new_text_stays_inside_its_cell(rows, wanted, quoting):
    source = saved([("id", "text"), ("1", "a"), *rows], quoting=quoting)
    options = FileOptions(columns=["text"])
    document = open_document(io.BytesIO(f"sep=,\n{source}".encode()), "a.csv", Context(sanskrit(None), options, print))
    edited = "".join(run.edited([Edit(0, len(run.text), wanted)] if run.text else []) for run in document.runs)
    assert list(csv.reader(io.StringIO(edited, newline="")))[3:] == [[other, text and wanted] for other, text in rows]
