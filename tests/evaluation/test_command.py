"""`scriptio evaluate`, with the shipped models."""

import json
from dataclasses import replace

import pytest

import scriptio
from scriptio.cli.main import main
from scriptio.corpora import get_corpus

LINES = ["tataḥ sa rājā nagaraṃ jagāma", "trayī vārttā daṇḍanītiśceti mānavāḥ"]
TOSA = "男もすなる日記といふものを、女もしてみむとてするなり。そのよし、いさゝかものにかきつく。"


@pytest.fixture
def evaluate(capsys):
    def run(*arguments):
        status = main(["evaluate", *map(str, arguments)])
        output, message = capsys.readouterr()
        return json.loads(output) if status == 0 else message

    return run


def write(path, text):
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("scheme", ["iast", "devanagari", "slp1"])
def test_a_models_own_output_is_perfect_in_any_scheme(evaluate, tmp_path, scheme):
    named = scheme if scheme == "slp1" else None
    lines = scriptio.split([scriptio.transliterate(line, scheme) for line in LINES], scheme=named, compounds="hyphen")
    gold = write(tmp_path / "gold.tsv", "\n".join(f"{line.source}\t{line.text}" for line in lines))
    scores = evaluate(gold, *["--from", scheme] * bool(named))
    assert (scores["word_f1"], scores["exact"], scores["top_5"], scores["errors_by_kind"]) == (100, 100, 100, {})
    assert scores["settings"]["model"] == "classical"


def test_the_report_of_a_japanese_text(evaluate, tmp_path):
    gold = write(tmp_path / "<b>.txt", TOSA.replace("女も", "<i>女、も"))
    scores = evaluate(gold, "-o", tmp_path / "report")
    assert {"stop_f1", "comma_f1", "stop_pr_auc"} <= scores.keys()
    assert json.loads((tmp_path / "report/metrics.json").read_bytes()) == scores
    page = (tmp_path / "report/report.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;.txt" in page and "&lt;i&gt;女、も" in page and "<i>" not in page
    for picture in ("pr_curves.png", "reliability.png"):
        assert (tmp_path / "report" / picture).read_bytes().startswith(b"\x89PNG")
    assert evaluate(gold, "--threshold", "0.9", "-o", tmp_path / "report")["settings"]["threshold"] == 0.9


def test_a_built_corpus(evaluate, tmp_path):
    row = {"id": "1", "text": "índram abhí", "devanagari": "इन्द्र॑म॒भि", "words": ["índram", "ábhi", "ca"]}
    rows = [("test", row), ("test", row | {"devanagari": None})]
    replace(get_corpus("rigveda"), sources=[], read=lambda *_: rows).build(tmp_path / "rigveda")
    arguments = ["rigveda", "--corpora", tmp_path]
    strict = evaluate(*arguments, "--devanagari", "-o", tmp_path / "report")
    assert (strict["settings"]["lines"], strict["settings"]["model"], strict["exact"]) == (1, "vedic", 0)
    assert "Errors by kind" in (tmp_path / "report/report.html").read_text(encoding="utf-8")
    assert evaluate(*arguments, "--no-accents")["word_f1"] > strict["word_f1"]
    assert "has no train split" in evaluate(*arguments, "--split", "train")


@pytest.mark.parametrize(
    ("text", "arguments", "message"),
    [
        ("rāmo gacchati\trāmaḥ gacchati\nno tab\n", [], "line 2"),
        ("input\tgold\n", [], "no rows"),
        ("rāmo gacchati\trāmaḥ gacchati\n", ["--threshold", "0.5"], "--threshold is for Japanese"),
        ("rāmo gacchati\trāmaḥ gacchati\n", ["--split", "test"], "for a corpus"),
        ("むかし男ありけり。", [], "nothing to score"),
        (TOSA, ["--no-accents"], "--accents is for Sanskrit"),
    ],
)
def test_bad_input_gets_one_line(evaluate, tmp_path, text, arguments, message):
    said = evaluate(write(tmp_path / "gold.txt", text), *arguments)
    assert message in said and said.count("\n") == 1


def test_other_files_are_not_overwritten(evaluate, tmp_path):
    mine = write(tmp_path / "metrics.json", "mine")
    assert "not from an earlier report" in evaluate(write(tmp_path / "gold.txt", TOSA), "-o", tmp_path)
    assert mine.read_text() == "mine"
