"""Upstream files: a pinned commit of a GitHub repository, downloaded once or taken from a local folder."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from shutil import copyfileobj
from tarfile import TarError
from tarfile import open as open_tar
from tempfile import TemporaryDirectory
from urllib.parse import quote
from urllib.request import urlopen

from huggingface_hub import cached_assets_path

from ..errors import ScriptioError

TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Source:
    repository: str  # owner/name
    commit: str
    # Name the files where the repository is far larger than what is read; otherwise its archive is fetched.
    files: Sequence[str] = ()

    def folder(self, local_root: Path | None = None) -> Path:
        """The repository's files: `local_root/<owner>/<name>`, or else a cached download."""
        if local_root is not None:
            if not (local_root / self.repository).is_dir():
                raise ScriptioError(f"{local_root} has no folder {self.repository}")
            return local_root / self.repository
        cached = cached_assets_path("scriptio", self.repository, "commits") / self.commit
        if not cached.is_dir():
            try:
                with TemporaryDirectory(dir=cached.parent) as scratch:
                    download = self._download_files if self.files else self._download_archive
                    download(Path(scratch)).rename(cached)
            except (OSError, HTTPException, TarError, EOFError) as error:
                raise ScriptioError(f"could not download {self.repository}: {error}") from error
        return cached

    def _download_archive(self, scratch: Path) -> Path:
        archive = scratch / "archive.tar.gz"
        self._fetch(f"archive/{self.commit}.tar.gz", archive)
        with open_tar(archive) as tar:
            tar.extractall(scratch / "files", filter="data")
        return next((scratch / "files").iterdir())  # GitHub wraps the tree in one folder

    def _download_files(self, scratch: Path) -> Path:
        def fetch(name: str) -> None:
            self._fetch(f"raw/{self.commit}/{quote(name)}", scratch / "files" / name)

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(fetch, self.files))
        return scratch / "files"

    def _fetch(self, path: str, target: Path) -> None:
        server = os.environ.get("SCRIPTIO_GITHUB_URL", "https://github.com")
        target.parent.mkdir(parents=True, exist_ok=True)
        with urlopen(f"{server}/{self.repository}/{path}", timeout=TIMEOUT_SECONDS) as reply, target.open("wb") as file:
            copyfileobj(reply, file)
            if reply.length:  # reading in blocks doesn't notice a connection that closed early
                raise OSError(f"{path} was cut short")
