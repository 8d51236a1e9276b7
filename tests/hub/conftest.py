import os
import subprocess
import sys
from dataclasses import replace

import pytest
from huggingface_hub import constants

from scriptio.cli.main import main
from scriptio.corpora import get_corpus

from .fake_hub import TOKEN, FakeHub


@pytest.fixture(scope="session")
def tiny_corpora(tmp_path_factory):
    """One corpus that may be passed on, and one that may not."""
    root = tmp_path_factory.mktemp("corpora")
    rows = {
        "rigveda": [("train", {"id": "1", "text": "sá íd", "devanagari": "स इत्", "words": ["sáḥ", "ít"]})],
        "genji": [("test", {"id": "1", "input": "ありけり", "gold": "ありけり。"})],
    }
    for name, own in rows.items():
        replace(get_corpus(name), sources=[], read=lambda *_, own=own: own).build(root / name)
    return root


@pytest.fixture(scope="session")
def exported(tmp_path_factory, tiny_corpora):
    folder = tmp_path_factory.mktemp("export")
    assert main(["hub", "export", str(folder), "--corpora", str(tiny_corpora)]) == 0
    return folder


@pytest.fixture
def hub(monkeypatch):
    server = FakeHub()
    monkeypatch.setattr(constants, "ENDPOINT", server.url)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", True)
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    yield server
    server.stop()


@pytest.fixture
def python(tmp_path):
    """Runs a new interpreter with empty caches, which reaches the given loopback Hub or none. Returns its output."""

    def run(*arguments, cwd, hub=None):
        settings = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "SCRIPTIO_"))}
        settings |= {"HF_HOME": str(tmp_path / "cache"), "HF_UPDATE_DOWNLOAD_COUNTS": "0", "PYTHONUTF8": "1"}
        settings |= {"HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_XET": "1", "PYTHONDONTWRITEBYTECODE": "1"}
        settings |= {"HF_ENDPOINT": hub.url, "HF_TOKEN": TOKEN} if hub else {"HF_HUB_OFFLINE": "1"}
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=cwd, env=settings, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", check=False
        )
        assert done.returncode == 0, done.stderr[-4000:]
        return done.stdout

    return run
