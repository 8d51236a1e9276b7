import io
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from scriptio.formats import text as text_files

VERSE, WORDS = "yó hatvā́him áriṇāt saptá síndhūn", "yáḥ hatvā́ áhim áriṇāt saptá síndhūn"
JAPANESE = "今は昔竹取の翁といふものありけり\n野山にまじりて竹を取りつつよろづのことに使ひけり\n"
COMMAND = [sys.executable, "-m", "scriptio"]


def test_one_line_out_for_each_line_in_and_the_model_is_reported(cli):
    done = cli("split", stdin=f"A note on the hymn\n\n{VERSE}\nrāmo 'pi")
    assert done.out == f"A note on the hymn\n\n{WORDS}\nrāmaḥ api\n"
    assert done.err.splitlines()[0] == "scriptio: using the vedic model, since the opening lines have accents"
    assert "classical" in cli("split", "--text", "rāmo 'pi").err


def test_jsonl_and_conllu(cli):
    row = json.loads(cli("split", "--text", VERSE, "--format", "jsonl", "--top-k", 2).out)
    assert (row["line"], row["text"], row["words"][0]["rule"]) == (1, WORDS, "as + voiced → o")
    lines = cli("split", "--text", "yó hatvā́him|| 3", "--format", "conllu").out.splitlines()
    assert lines[:3] == ["# sent_id = 1", "# text = yó hatvā́him|| 3", "# ref = 3"]
    rows = [line.split("\t") for line in lines[3:-1]]
    assert {len(row) for row in rows} == {10}
    assert [row[:2] for row in rows] == [
        ["1", "yó"],
        ["2-3", "hatvā́him"],
        ["2", "hatvā́"],
        ["3", "áhim"],
        ["4", "||"],
        ["5", "3"],
    ]
    assert rows[0][9].startswith("Unsandhied=yáḥ|Confidence=")
    assert rows[1][9] == "SpaceAfter=No"


def test_join_undoes_split(cli):
    assert cli("join", stdin=f"{WORDS} ||\n").out == f"{VERSE} ||\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp932"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_encodings_and_line_ends_give_the_same_result(cli, encoding, line_end):
    def saved(text):
        return ("\ufeff" * (encoding == "utf-16-be") + text.replace("\n", line_end)).encode(encoding)

    assert cli("punctuate", stdin=saved(JAPANESE)).out == cli("punctuate", stdin=JAPANESE).out.replace("\n", line_end)
    if encoding != "cp932":
        assert cli("split", stdin=saved(f"{VERSE}\nअ॒ग्निमी॑ळे\n")).out == f"{WORDS}\nअ॒ग्निम् ई॒ळे॒\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp932"])
@pytest.mark.parametrize("sample_size", [40, 41, 77])
def test_a_file_longer_than_the_sample_is_read_whole(tmp_path, monkeypatch, encoding, sample_size):
    monkeypatch.setattr(text_files, "_SAMPLE_BYTES", sample_size)
    content = "上なる" + JAPANESE * 5
    (tmp_path / "a.txt").write_bytes(content.encode(encoding))
    assert text_files.read_text(tmp_path / "a.txt") == content


@pytest.mark.parametrize(
    ("arguments", "content", "cause"),
    [
        (["split", "--from", "morse"], VERSE, "unknown scheme 'morse'"),
        (["split", "missing.txt"], "", "missing.txt: No such file"),
        (["split"], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff\xfe", "binary"),
        (["split"], VERSE.encode("utf-16-le"), "byte order mark"),
        (["split", "--model", "."], VERSE, "not a scriptio model"),
        (["split", "--model", "nonsense"], VERSE, "no model 'nonsense'"),
        (["split", "--model", "heian"], VERSE, "a model for Japanese"),
        (["split", "--top-k", "0"], VERSE, "top-k"),
        (["split"], "dharmakSetre kurukSetre\ntatra gacchati\n", "--from"),
        (["split"], JAPANESE, "no Sanskrit"),
        (["split"], "Nothing but English here.\n", "no Sanskrit"),
        (["split"], "<?xml version='1.0'?><TEI><text>", "not well-formed"),
        (["punctuate"], VERSE, "no Japanese"),
        (["punctuate", "--marks", "dash"], JAPANESE, "dash"),
        (["punctuate", "--format", "pdf"], JAPANESE, "invalid choice"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_the_output_alone(cli, tmp_path, monkeypatch, arguments, content, cause):
    monkeypatch.chdir(tmp_path)
    Path("out.txt").write_text("precious")
    done = cli(*arguments, "-o", "out.txt", stdin=content)
    assert done.status != 0
    assert cause in done.err
    assert done.err.count("\n") == 1
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.txt", "precious")]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_first_line_comes_before_the_file_is_read_whole(line_end):
    stream = io.BytesIO((VERSE.strip() + line_end).encode() * 30_000)
    assert next(iter(text_files.Lines(stream))) == VERSE.strip() + line_end
    assert stream.tell() < len(stream.getvalue()) / 2


def test_a_line_past_the_limit_is_refused(cli):
    assert "over 20,000,000 characters" in cli("split", stdin="tathaiva " * 2_300_000).err


def test_folders_are_mirrored_and_one_bad_file_does_not_stop_the_rest(cli, tmp_path):
    library = tmp_path / "library"
    (library / "veda").mkdir(parents=True)
    (library / "bad.txt").write_bytes(b"\0\1\2\xff")
    (library / "epic.txt").write_text("rāmo 'pi\n", encoding="utf-8")
    (library / "veda" / "hymn.txt").write_text(VERSE, encoding="utf-8")
    done = cli("split", library, "-o", library / "out")
    assert done.status == 1
    assert "bad.txt: it is binary" in done.err
    results = {str(p.relative_to(library / "out")): p.read_text("utf-8") for p in (library / "out").rglob("*.*")}
    assert results == {"epic.txt": "rāmaḥ api\n", "veda/hymn.txt": WORDS + "\n"}


@pytest.mark.parametrize("output", ["c/book2", "c/new/../book2", "link"])
def test_a_result_never_replaces_an_original_in_a_subfolder(cli, tmp_path, monkeypatch, output):
    monkeypatch.chdir(tmp_path)
    Path("c/book2").mkdir(parents=True)
    Path("link").symlink_to("c/book2")
    Path("c/x.txt").write_text("ca iti")
    Path("c/book2/x.txt").write_text("na iti")
    done = cli("join", "c", "-o", output)
    assert (done.status, "x.txt is also an input" in done.err) == (1, True)
    assert {str(path): path.read_text() for path in Path("c").rglob("*.txt")} == {
        "c/x.txt": "ca iti",
        "c/book2/x.txt": "na iti",
    }


def test_a_read_only_output_is_refused(cli, tmp_path):
    kept = tmp_path / "kept.txt"
    kept.write_text("precious")
    kept.chmod(0o444)
    assert "kept.txt: it is read-only" in cli("join", "--text", WORDS, "-o", kept).err
    assert kept.read_text() == "precious"


def test_an_input_is_never_overwritten(cli, tmp_path):
    source = tmp_path / "hymn.txt"
    source.write_text(VERSE, encoding="utf-8")
    (tmp_path / "link.txt").symlink_to(source)
    for arguments in ([source, "-o", source], [source, "-o", tmp_path / "link.txt"], [tmp_path, "-o", tmp_path]):
        assert "also an input" in cli("split", *arguments).err
    assert source.read_text(encoding="utf-8") == VERSE


def test_import_and_help_stay_light():
    program = "import sys, scriptio.cli.main as m; m.build_parser().format_help(); print({'torch', 'transformers'} & set(sys.modules))"
    assert (
        subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "set()\n"
    )


def test_standard_error_holds_no_library_noise():
    done = subprocess.run([*COMMAND, "split", "--model", "vedic", "--text", VERSE], capture_output=True, check=True)
    assert (done.stdout.decode(), done.stderr) == (WORDS + "\n", b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_an_error():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, "join", "--text", WORDS], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "scriptio: No space left on device\n")


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "join", "--text", WORDS], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(("sign", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_an_interrupted_run_leaves_no_output(tmp_path, sign, status):
    def default_interrupt():  # a test run in the background would pass on that SIGINT is ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [*COMMAND, "join", "-o", tmp_path / "out.txt"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=default_interrupt
    ) as process:
        process.stdin.write(f"{WORDS}\n".encode() * 8000)
        process.stdin.flush()
        while not any(tmp_path.iterdir()) and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(sign)
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == status
    assert list(tmp_path.iterdir()) == []
