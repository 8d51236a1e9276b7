"""Downloading sources, from a loopback server that answers as GitHub does."""

import io
import threading
import time
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from zipfile import ZipFile

import huggingface_hub
import pytest

from scriptio import ScriptioError
from scriptio.corpora import NAMES, get_corpus, sources
from scriptio.corpora.sources import Source, pinned_digests

FILES = {"a.txt": b"tathaiva " * 100, "inner/b c.txt": "むかし".encode() * 100}
LISTED, WHOLE = Source("owner/texts", "c0ffee", list(FILES)), Source("owner/texts", "c0ffee")


def zipped(files):
    with ZipFile(archive := io.BytesIO(), "w") as writer:
        for name, content in files.items():
            writer.writestr(f"texts-c0ffee/{name}", content)
    return archive.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, name = self.server, self.path.replace("%20", " ").split("/", 5)[-1]
        server.requests.append((name, self.headers["Range"], self.headers["Authorization"]))
        trouble = server.troubles.get(name, [None]).pop(0) if server.troubles.get(name) else None
        body = server.archive if name.endswith(".zip") else FILES[name]
        start = int((self.headers["Range"] or "bytes=0-")[6:-1])
        status = trouble if isinstance(trouble, int) else 416 if start >= len(body) else 206 if start else 200
        self.send_response(status)
        self.send_header("Retry-After", "7")
        self.send_header("Content-Length", str(len(body) - start))
        self.send_header("Content-Range", f"bytes {start}-{len(body) - 1}/{len(body)}")
        self.end_headers()
        body = body[start:]
        self.wfile.write({"break": body[: len(body) // 2], "corrupt": body.replace(b"a", b"b")}.get(trouble, body))

    def log_message(self, *arguments):
        pass


@pytest.fixture
def github(monkeypatch, tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.troubles, server.waits, server.archive = [], {}, [], zipped(FILES)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("SCRIPTIO_GITHUB_URL", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("HF_TOKEN", "hf_notForGitHub")
    monkeypatch.setattr(time, "sleep", server.waits.append)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(huggingface_hub.constants, "DOWNLOAD_CHUNK_SIZE", 50)
    monkeypatch.setattr(sources, "cached_assets_path", lambda *parts: huggingface_hub.cached_assets_path(*parts, assets_dir=tmp_path / "cache"))  # fmt: skip
    monkeypatch.setattr(sources, "pinned_digests", lambda: {f"owner/texts/{name}": sha256(data).hexdigest() for name, data in FILES.items()})  # fmt: skip
    yield server
    server.shutdown()
    server.server_close()


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.txt")}


@pytest.mark.parametrize("source", [LISTED, WHOLE])
def test_a_source_is_downloaded_once_and_without_the_hubs_token(github, source):
    assert contents(source.folder()) == FILES
    assert {token for _, _, token in github.requests} == {None}
    github.requests.clear()
    assert contents(source.folder()) == FILES and not github.requests


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_server_is_waited_for_as_long_as_it_asks(github, status):
    github.troubles["a.txt"] = [status]
    assert contents(LISTED.folder()) == FILES
    assert len(github.waits) == 1 and github.waits[0] >= 7


@pytest.mark.parametrize(("source", "name"), [(LISTED, "a.txt"), (WHOLE, "c0ffee.zip")])
def test_a_broken_connection_is_resumed(github, source, name):
    github.troubles[name] = ["break"]
    assert contents(source.folder()) == FILES
    assert [bool(asked_range) for asked, asked_range, _ in github.requests if asked == name] == [False, True]


def test_a_failure_keeps_the_files_that_arrived(github):
    github.troubles["inner/b c.txt"] = [404]
    with pytest.raises(ScriptioError, match="could not download owner/texts"):
        LISTED.folder()
    github.requests.clear()
    assert contents(LISTED.folder()) == FILES
    assert [name for name, _, _ in github.requests] == ["inner/b c.txt"]


def test_a_download_that_was_whole_when_its_process_died_is_used(github):
    partial = sources.cached_assets_path("scriptio", "owner/texts", "commits") / "c0ffee.partial"
    partial.mkdir()
    (partial / "archive.zip").write_bytes(github.archive)
    assert contents(WHOLE.folder()) == FILES


def test_a_file_with_another_digest_is_refused_and_fetched_again(github):
    github.troubles["a.txt"] = ["corrupt"]
    with pytest.raises(ScriptioError, match=r"a\.txt is not the file that was pinned"):
        LISTED.folder()
    assert contents(LISTED.folder()) == FILES


def test_an_archive_with_another_file_is_refused(github):
    github.archive = zipped(FILES | {"a.txt": b"changed"})
    with pytest.raises(ScriptioError, match="pinned"):
        WHOLE.folder()
    github.archive = zipped(FILES)
    assert contents(WHOLE.folder()) == FILES


def test_every_named_file_has_its_digest():
    named = {f"{one.repository}/{file}" for name in NAMES for one in get_corpus(name).sources for file in one.files}
    assert named <= pinned_digests().keys(), "run scripts/source_digests.py"
