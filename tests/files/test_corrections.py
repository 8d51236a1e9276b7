"""`--corrections`, with the shipped models."""

import json
from pathlib import Path

import pytest

import scriptio

pytestmark = pytest.mark.with_models
STORED = Path(__file__).parents[1] / "demo" / "stored"
KURU = {"input": "dharmakṣetre kurukṣetre", "gold": "dharmakṣetre kuru-kṣetre"}
VANE = {"input": "rāmo vanaṃ gacchati", "gold": "rāmaḥ vane gacchati"}
ISE = {"input": "むかし男ありけり", "gold": "むか、し男ありけり。"}


@pytest.fixture
def corrected(convert):
    def run(command, name, content, rows, *options):
        Path("rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        hyphens = ("--compounds", "hyphen") if command == "split" else ()
        return convert(command, name, content, "--corrections", "rows.jsonl", *hyphens, *options)

    return run


def tei(body):
    return f"<TEI><text><body>{body}</body></text></TEI>"


@pytest.mark.parametrize("model", ["classical", "vedic"])
@pytest.mark.parametrize(
    "markup", ["<persName>{}</persName>", "<app><lem>{}</lem><rdg>kurukṣetraṃ</rdg></app>", "{}<note>A note</note>"]
)
def test_markup_stays_round_a_word_that_is_split(corrected, markup, model):
    line = f"<l>dharmakṣetre {markup}</l>"
    done = corrected("split", "a.xml", tei(line.format("kurukṣetre")), [KURU], "--model", model)
    assert done.out == tei(line.format("kuru-kṣetre"))


@pytest.mark.parametrize(
    ("name", "frame"),
    [
        ("a.txt", "{}\n"),
        ("a.xml", tei("<p>{}</p>")),
        ("a.md", "# A title\n\n> {}\n"),
        ("a.csv", "id,text\n1,{}\n"),
        ("a.tsv", "id\ttext\n1\t{}\n"),
        ("a.json", '[{{"text": "{}"}}]'),
        ("a.jsonl", '{{"text": "{}"}}\n'),
    ],
)
@pytest.mark.parametrize(("command", "row"), [("split", VANE), ("punctuate", ISE)])
def test_every_format_obeys(corrected, name, frame, command, row):
    done = corrected(command, name, frame.format(row["input"]), [row])
    assert done.out == frame.format(row["gold"]) and "applied 1 of 1" in done.err


def test_an_itrans_file_obeys(corrected):
    row = {"input": "rAmo vanaM gachChati", "gold": "rAmaH vane gachChati"}
    assert corrected("split", "a.itx", row["input"] + "\n", [row]).out == row["gold"] + "\n"


def test_a_treebank_takes_the_analyses(corrected):
    analysis = {"text": "vanam", "start": 0, "end": 5, "lemma": "van", "upos": "VERB"}
    words = "".join(f"{n}\t{word}" + "\t_" * 8 + "\n" for n, word in enumerate(["vanam", "ca"], start=1))
    done = corrected(
        "split", "a.conllu", words + "\n", [{"input": "vanam ca", "gold": "vanam ca", "analyses": [analysis]}]
    )
    assert "1\tvanam\tvan\tVERB\t" in done.out


def test_a_decision_stays_out_of_the_passages_beside_it(corrected):
    row = {"input": "いかにせむとて", "gold": "「いかにせむとて、」"}
    passages = ["むかし男ありけり", row["input"], "その男いひけり"]
    for name, join in [
        ("a.xml", lambda texts: tei("".join(f"<p>{text}</p>" for text in texts))),
        ("a.txt", "\n\n".join),
    ]:
        results = [scriptio.punctuate(text).text for text in passages]
        done = corrected("punctuate", name, join(passages), [row])
        assert done.out.rstrip() == join([results[0], row["gold"], results[2]])


def test_a_row_takes_no_part_of_a_word(corrected):
    rows = [{"input": "vanaṃ gaccha", "gold": "vane gaccha"}, {"input": "वनं गच्छत", "gold": "वने गच्छत"}]
    done = corrected("split", "a.txt", "rāmo vanaṃ gacchati\nरामो वनं गच्छति\n", rows)
    assert done.out == "rāmaḥ vanam gacchati\nरामः वनम् गच्छति\n" and "applied 0 of 2" in done.err


@pytest.mark.parametrize(
    ("rows", "changed"),
    [
        ([VANE], [True, True, True]),
        ([VANE | {"occurrence": 3, "checked": []}], [False, False, True]),
        ([VANE | {"occurrence": 3}, {"input": "atha rāmo vanaṃ gacchati", "gold": "atha rāmaḥ vanam gacchati"}], [False, False, True]),
        ([VANE | {"gold": "rāmaḥ vanam gacchati", "checked": []}, VANE | {"checked": []}], [False, False, True]),
    ],
    ids=["by hand", "counted", "counted beside a longer row", "in turn"],
)  # fmt: skip
def test_a_refrain_is_corrected_where_its_row_says(corrected, rows, changed):
    done = corrected("split", "a.txt", "{0}\natha {0}\n{0}\n".format(VANE["input"]), rows)
    assert ["vane" in line for line in done.out.splitlines()] == changed


def test_the_rows_that_were_not_applied_are_counted_and_named(corrected):
    rows = [VANE, KURU, {"input": "tac chrutvā vacanaṃ", "gold": "kim idam bhoḥ"}]
    done = corrected("split", "a.txt", "rāmo vanaṃ gacchati\ntac chrutvā vacanaṃ\n", rows)
    assert done.out == "rāmaḥ vane gacchati\ntat śrutvā vacanam\n" and "applied 1 of 3 rows" in done.err
    assert "doesn't have their input: line 2" in done.err and "doesn't fit their input: line 3" in done.err


@pytest.mark.parametrize("path", sorted(STORED.glob("*.jsonl")), ids=lambda path: path.stem)
def test_the_files_of_earlier_versions_apply_whole(tmp_path, path):
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    book = tmp_path / "book.txt"
    book.write_text("\n\n".join(row.get("source", row["input"]) for row in rows), encoding="utf-8")
    if "japanese" in path.name:
        result = scriptio.punctuate_file(book, corrections=path)
    else:
        result = scriptio.split_file(
            book, corrections=path, compounds="hyphen", scheme="hk" if "kyoto" in path.name else None
        )
    assert result.text.split() == " ".join(row["gold"] for row in rows).split()
    assert any(f"applied {len(rows)} of {len(rows)}" in message for message in result.messages)
