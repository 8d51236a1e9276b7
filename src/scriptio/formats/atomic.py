"""Writes a file whole or not at all."""

import errno
import os
import shutil
import stat
from collections.abc import Iterable
from pathlib import Path
from secrets import token_hex


def write_atomically(path: Path, pieces: Iterable[str]) -> None:
    """Whatever goes wrong, in the writing or in making the pieces, a file that was there stays as it was."""
    if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
        with path.open("w", encoding="utf-8", newline="") as stream:
            stream.writelines(pieces)
        return
    # A rename would replace a read-only file, which its owner has marked as one to keep.
    if path.exists() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only; write the result somewhere else", str(path))
    path = path.resolve()
    partial = path.with_name(f".scriptio-{token_hex(6)}.partial")
    try:
        with partial.open("x", encoding="utf-8", newline="") as stream:
            if path.exists():
                shutil.copymode(path, partial)
            stream.writelines(pieces)
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(path)
    except OSError as error:
        if error.filename in (None, str(partial)):
            error.filename = str(path)
        raise
    finally:
        partial.unlink(missing_ok=True)
