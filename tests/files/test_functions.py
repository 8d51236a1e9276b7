"""The functions for files, and folders."""

import io
import json
import os
from pathlib import Path

import pytest

import scriptio
from scriptio.files.job import Messages
from scriptio.files.sanskrit import SplitJob
from scriptio.formats.context import FileOptions
from scriptio.sanskrit.options import SplitOptions


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("texts").mkdir()
    Path("texts/a.txt").write_text("ceti\n")


def test_the_function_gives_what_the_command_gives(convert):
    done = convert("split", "a.csv", "n,text\r\n1,tathaiva rāmo vanam\r\n")
    text, messages = scriptio.split_file(Path("a.csv"))
    assert text == done.out == "n,text\r\n1,tathā eva rāmaḥ vanam\r\n"
    assert [f"scriptio: {message}" for message in messages] == done.err.splitlines()
    assert scriptio.split_file("a.csv", "b.csv", column=2, ignore="rāmo").text is None
    assert scriptio.join_file("b.csv").text == "n,text\r\n1,tathaiva rāmo vanam\r\n"


def test_japanese_records():
    Path("a.md").write_bytes("# 題\n\n男ありけり女ありけり\n".encode("euc_jp"))
    assert scriptio.punctuate_file("a.md", format="sentences", encoding="euc-jp").text == "男ありけり。\n女ありけり。\n"


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (["texts/a.txt", "texts/a.txt"], {}, "also an input"),
        (["missing.txt"], {}, "No such file"),
        ([b"ceti"], {}, "not bytes"),
        (["texts"], {"format": "pdf"}, "unknown format"),
        (["texts"], {"input_format": "docx"}, "unknown input format"),
        (["texts"], {"format": "jsonl", "markup": True}, "--markup writes TEI"),
    ],
)
def test_bad_calls(arguments, options, cause):
    with pytest.raises(scriptio.ScriptioError, match=cause):
        scriptio.split_file(*arguments, **options)
    assert Path("texts/a.txt").read_text() == "ceti\n"


@pytest.mark.parametrize("function", [scriptio.split, scriptio.punctuate, scriptio.join])
def test_a_document_in_a_string_is_not_taken_for_running_text(function):
    with pytest.raises(scriptio.ScriptioError, match="split_file"):
        function("<TEI><text><body>ceti ありけり</body></text></TEI>")


def test_what_a_folder_run_passes_over_is_named():
    Path("other").mkdir()
    Path("texts/link").symlink_to("../other")
    Path("texts/scan.png").write_bytes(b"\0")
    with pytest.warns(scriptio.ScriptioWarning) as caught:
        scriptio.split_file("texts", "out")
    assert ["link" in str(caught[0].message), "scan.png" in str(caught[1].message)] == [True, True]
    assert Path("out/a.txt").read_text() == "ca iti\n"


def test_an_original_behind_a_link_in_the_folder_is_not_replaced():
    Path("book2").mkdir()
    Path("book2/a.txt").write_text("precious")
    Path("texts/book2").symlink_to("../book2")
    with pytest.raises(scriptio.ScriptioError, match="also an input"):
        scriptio.split_file("texts", "texts/book2")
    assert scriptio.split_file("book2/../texts/a.txt", "texts/../b.txt").text is None


def test_an_unreadable_subfolder_is_a_failure_and_the_rest_is_done(cli, monkeypatch):
    def scandir(path, real=os.scandir):  # modes don't stop root
        if Path(path).name == "locked":
            raise PermissionError(13, "Permission denied", path)
        return real(path)

    Path("texts/locked").mkdir()
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", scandir)
        done = cli("split", "texts", "-o", "out")
    assert (done.status, "locked: Permission denied" in done.err) == (1, True)
    assert Path("out/a.txt").read_text() == "ca iti\n"


def test_a_name_that_is_not_utf8(cli):
    name = os.fsdecode(b"\x8c\xc3.txt")
    try:
        Path("texts", name).write_text("ceti")
    except OSError:
        pytest.skip("this file system takes only UTF-8 names")
    assert cli("split", "texts", "-o", "out", "--format", "jsonl").status == 0
    assert json.loads(Path("out", f"{name}.jsonl").read_bytes())["file"] == "texts/\\x8c\\xc3.txt"


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("a.txt", "tathaiva vanam {}\n"),
        ("a.csv", "{0},tathaiva vanam {0}\n"),
        ("a.jsonl", '{{"t": "tathaiva vanam {}"}}\n'),
    ],
)
def test_the_first_result_comes_before_the_file_is_read_whole(name, line):
    stream = io.BytesIO("".join(map(line.format, range(60_000))).encode())
    job = SplitJob("auto", SplitOptions(top_k=1), FileOptions())
    assert "tathā eva" in next(job.written(job.work(stream, name, Messages(print, print))))
    assert stream.tell() < len(stream.getvalue()) / 2
