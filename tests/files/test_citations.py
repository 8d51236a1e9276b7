"""Each record and each word has the citation that its source gives."""

import csv
import io
import json

import pandas
import pytest

from scriptio.writers.tsv import tsv


def tei(body):
    return f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{body}</body></text></TEI>'


@pytest.fixture
def refs(convert):
    """Those of each record that has text, in order."""

    def run(name, content, command="split"):
        done = convert(command, name, content, "--format", "jsonl")
        assert done.status == 0, done.err
        records = [record for record in map(json.loads, done.out.splitlines()) if record["source"].strip()]
        return [cited["ref"] for record in records for cited in record.get("refs", [record])]

    return run


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("rāmo\n\nceti\n", ["a.txt:1", "a.txt:3"]),
        ("rāmo |\nceti || 1.9 ||\nrāmo |\nceti ||1.10||\n", ["1.9", "1.9", "1.10", "1.10"]),
        ("rāmo /\nceti // Ragh_1.3 //\n", ["Ragh_1.3", "Ragh_1.3"]),
        ("rāmo |\n\nceti || BhG 2.47 ||\n", ["BhG 2.47", "BhG 2.47"]),
        ("तथैव ।\nतथैव ॥ १-१० ॥\nतथैव ।।२।३।।\n", ["1-10", "1-10", "2.3"]),
        ("rāmo\n\nrāmo |\nceti\n|| 4 ||\n", ["a.txt:1", "4", "4", "4"]),
        ("atha rāmo ||\nceti 4 ||\n", ["a.txt:1", "4"]),
        ("rāmo || 1 || ceti || 2 || rāmo\nceti || 3 ||\n", ["1", "2", "3", "3"]),
        ("RV_1,1.1a rāmo\nRV_1,1.1c ceti || 1 ||\n", ["RV_1,1.1a", "RV_1,1.1c"]),
        ("01001001a rāmo\n1.1.2ab ceti\n", ["01001001a", "1.1.2ab"]),
        ("7. rāmo |\nceti ||\nrāmo\n", ["7", "7", "a.txt:3"]),
        ("rāmo |\nceti || (1.2)\nrāmo\nceti [3.4]\n", ["1.2", "1.2", "a.txt:3", "3.4"]),
        ("rāmo || 2 ||\nceti || 1 ||\nceti || 2 ||\n", ["2", "1 (line 2)", "2 (line 3)"]),
        ("rāmo [12] ceti\nAdhyāya 2\nrāmo (3) ceti\n", ["a.txt:1", "a.txt:2", "a.txt:3"]),
        ("rāmo\n" * 9 + "ceti || 5 ||\n", ["a.txt:1", *["5"] * 9]),
    ],
)
def test_numbers_in_sanskrit_lines(refs, text, expected):
    assert refs("a.txt", text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ありけり\nなりけり\n", ["a.txt:1", "a.txt:2"]),
        ("１　春は来にけり\n２　袖ひちて\n0003春霞\n", ["1", "2", "0003"]),
        ("春は来にけり（12）\n袖ひちて\u300013\n", ["12", "13"]),
        ("第九段\n\nありけり\nなりけり\n\n（一〇）\nありけり\n", ["第九段", "第九段", "一〇"]),
        ("12月になりけり\n一　ありけり\n三日になりけり\n", ["a.txt:1", "a.txt:2", "a.txt:3"]),
    ],
)
def test_numbers_in_japanese_lines(refs, text, expected):
    assert refs("a.txt", text, "punctuate") == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<div n="1"><lg xml:id="Ragh_1.3"><l><seg n="a">rāmo</seg></l><l n="2">ceti</l></lg></div>', ["Ragh_1.3"] * 2),
        ('<div n="2"><div n="1"><lg n="14"><l n="a">rāmo</l></lg><p n="3.5">ceti</p></div></div>', ["2.1.14", "3.5"]),
        (
            '<lg><l xml:id="v1">rāmo</l><l>ceti</l></lg><lg><l n="7">ceti</l><l n="8">ceti</l></lg>',
            ["v1", "v1", "7", "8"],
        ),
        (
            '<lg><l n="1">rāmo</l><l n="2">ceti</l></lg><lg><l n="3">rāmo</l><l n="4">ceti</l></lg>',
            ["1", "2", "3", "4"],
        ),
        ('<div n="2"><lg><l>rāmo |</l><l>ceti || 3 ||</l></lg><p>rāmo</p></div>', ["2.3", "2.3", "2"]),
        ('<div n="2"><lg><l n="a">rāmo |</l><l n="b">ceti || 3 ||</l></lg></div>', ["2.3", "2.3"]),
        ('\n<p xml:id="d1e204">rāmo</p>\n<p>ceti<note>rāmo gacchati</note></p>', ["a.xml:2", "a.xml:3", "a.xml"]),
        ('<lg><l n="1">rāmo</l></lg>\n<lg><l n="1">ceti</l></lg>', ["a.xml:1", "a.xml:2"]),
        ('<p><milestone n="4"/>rāmo <milestone n="5"/>ceti</p>', ["4", "5"]),
        ('<p><pb n="5"/><lb/>rāmo <lb/>ceti <pb n="6"/>rāmo <lb/>ceti</p>', ["p. 5.1", "p. 5.2", "p. 6.1", "p. 6.2"]),
    ],
)
def test_tei(refs, body, expected):
    assert refs("a.xml", tei(body)) == expected


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.csv", 'text,ID\nrāmo gacchatīti,1.10\n"tathaiva ceti",x\n', ["1.10", "x"]),
        ("a.csv", "id,chapter,verse,text\n1,2,47,rāmo gacchatīti\n2,2,48,tathaiva ceti\n", ["2.47", "2.48"]),
        ("a.csv", "work_id,verse,text\nBhG,47,rāmo gacchatīti\nBhG,48,tathaiva ceti\n", ["47", "48"]),
        ("a.tsv", "01.001.01\ta\trāmo gacchatīti\n01.001.02\ta\ttathaiva ceti\n", ["01.001.01", "01.001.02"]),
        ("a.csv", "text,note\nrāmo gacchatīti,one\ntathaiva ceti || 5 ||,two\n", ["a.csv:2", "5"]),
        ("a.jsonl", '{"text": "rāmo gacchatīti", "id": 1.10}\n{"text": "tathaiva ceti"}\n', ["1.10", "a.jsonl:2"]),
        ("a.json", '{"chapter": 2, "verses": [{"verse": 47, "text": "rāmo gacchatīti"}]}', ["2.47"]),
    ],
)
def test_records(refs, name, content, expected):
    assert refs(name, content) == expected


def test_the_other_formats_cite_too(convert):
    text = "rāmo |\nceti || 1.10 ||\n"
    assert convert("split", "a.txt", text, "--format", "conllu").out.count("# ref = 1.10\n") == 2
    assert convert("split", "a.txt", text, "--format", "table").out.startswith("1.10: rāmo |\n")


@pytest.mark.parametrize("jobs", ["1", pytest.param("2", marks=pytest.mark.with_models)])
def test_several_files_share_one_header_and_pandas_keeps_their_citations(convert, tmp_path, jobs):
    (tmp_path / "b.txt").write_text("rāmaśca || 1.10 ||\n", "utf-8")
    done = convert("split", "a.txt", "rāmaśca || 1.1 ||\n", "b.txt", "--format", "tsv", "--jobs", jobs)
    assert done.out.startswith("\ufeffref\t")
    table = pandas.read_csv(io.BytesIO(done.out.encode()), sep="\t")
    assert table[["ref", "file", "word"]].values.tolist() == [
        ["§1.1", "a.txt", "rāmaḥ"],
        ["§1.1", "a.txt", "ca"],
        ["§1.10", "b.txt", "rāmaḥ"],
        ["§1.10", "b.txt", "ca"],
    ]
    assert table.confidence.dtype == float


@pytest.mark.parametrize("cell", ["=1+1", " @SUM(A1)", "-tva", "+a", "nan", "NA", "TRUE", "007", "1-2", "1e5", "mar 3"])
def test_a_cell_that_would_not_stay_text_is_guarded(cell):
    assert tsv([[cell]]) == f"'{cell.strip()}\n"


def test_quotes_and_breaks_stay_in_their_cell():
    rows = csv.reader(io.StringIO(tsv([['"iti', "a\tb\r\nc", "na", "17"]])), csv.excel_tab)
    assert list(rows) == [['"iti', "a b c", "na", "17"]]
