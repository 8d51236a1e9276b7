"""Upstream files: a pinned commit of a GitHub repository, downloaded once or taken from a local folder."""

import os
import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import quote
from zipfile import ZipFile

from filelock import FileLock
from huggingface_hub import cached_assets_path
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.file_download import http_get
from tqdm import tqdm

from ..errors import ScriptioError, first_line
from ..runtime.folders import digest_of
from ..runtime.outages import despite_outages

# As sha256sum writes them, for <owner>/<repository>/<path>. scripts/source_digests.py makes the file.
DIGESTS = Path(__file__).with_name("sources.sha256")
_AT_ONCE = 4


class _Progress(tqdm):
    """Shown only for a download that takes a while."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings | {"delay": 2, "leave": False, "disable": None})


@cache
def pinned_digests() -> dict[str, str]:
    lines = (line.partition("  ") for line in DIGESTS.read_text(encoding="utf-8").splitlines())
    return {name: digest for digest, _, name in lines}


@dataclass(frozen=True)
class Source:
    repository: str  # It has the form owner/name.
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
        try:
            with FileLock(cached.with_suffix(".lock")):
                if self.files:
                    with ThreadPoolExecutor(_AT_ONCE) as pool:
                        list(pool.map(lambda name: self._download_file(name, cached), self.files))
                elif not cached.is_dir():
                    self._download_archive(cached)
        except Exception as error:  # The client lets its HTTP library's errors through, and they share no base class.
            reason = first_line(error).rstrip(".")
            raise ScriptioError(f"could not download {self.repository}: {reason}. Run it again to go on") from error
        return cached

    def _download_file(self, name: str, cached: Path) -> None:
        if (cached / name).exists():
            return
        partial = cached.with_suffix(".partial") / name
        self._fetch(f"raw/{self.commit}/{quote(name)}", partial)
        try:
            self._check(partial, name)
            (cached / name).parent.mkdir(parents=True, exist_ok=True)
            partial.replace(cached / name)
        finally:
            partial.unlink(missing_ok=True)

    def _download_archive(self, cached: Path) -> None:
        scratch = cached.with_suffix(".partial")
        self._fetch(f"archive/{self.commit}.zip", scratch / "archive.zip")
        try:
            with ZipFile(scratch / "archive.zip") as archive:
                archive.extractall(scratch / "files")  # This checks each file's CRC, and keeps it inside the folder.
            tree = next((scratch / "files").iterdir())  # GitHub wraps it in one folder.
            for path in tree.rglob("*"):
                self._check(path, path.relative_to(tree).as_posix())
            tree.rename(cached)
        finally:
            shutil.rmtree(scratch)

    def _fetch(self, path: str, target: Path) -> None:
        """Goes on from what `target` holds. It waits as long as a 429 or a 503 asks, and resumes after a break."""
        url = f"{os.environ.get('SCRIPTIO_GITHUB_URL', 'https://github.com')}/{self.repository}/{path}"
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("ab") as file:
            try:
                despite_outages(lambda: http_get(url, file, resume_size=file.tell(), tqdm_class=_Progress))
            except HfHubHTTPError as error:
                # With that status, the file is whole already.
                if error.response.status_code != HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                    raise

    def _check(self, path: Path, name: str) -> None:
        pinned = pinned_digests().get(f"{self.repository}/{name}")
        if pinned and digest_of(path) != pinned:
            raise ValueError(f"{name} is not the file that was pinned, by its SHA-256")
