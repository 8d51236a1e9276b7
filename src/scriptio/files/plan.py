"""Which files are read, and where each result goes. All of it is settled before anything is written."""

import os
import stat
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TextIO

from ..errors import ScriptioError
from ..formats.recognition import SUFFIXES

STANDARD_STREAM = "-"


class Transfer(NamedTuple):
    source: Path | None  # None for standard input, or for a text that was given as such
    target: Path | None  # None for standard output


class _Input(NamedTuple):
    source: Path | None
    place: Path  # This is where it goes in an output folder.


@dataclass
class Plan:
    is_many: bool
    transfers: list[Transfer] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # Each is a message.
    unreadable: list[OSError] = field(default_factory=list)  # These are the errors of folders.


def plan_transfers(names: Sequence[str], output: str | None, suffix: str = "") -> Plan:
    """`names` are files and folders, or none for a given text. `suffix` is added to the names in an output folder."""
    plan = Plan(is_many=len(names) > 1 or any(Path(name).is_dir() for name in names))
    inputs = list(_inputs(names or [STANDARD_STREAM], plan))
    targets = _targets(inputs, output, suffix, plan.is_many)
    sources = {_identity(file.source or sys.stdin) for file in inputs if names} - {None}
    # An original may lie where the folder isn't read: behind a link, or in a hidden subfolder.
    folders = [_as_named(Path(name)) for name in names if Path(name).is_dir() and not suffix]
    for target in targets:
        is_original = target and target.exists() and any(map(_as_named(target).is_relative_to, folders))
        if is_original or _identity(target or sys.stdout) in sources:
            raise ScriptioError(f"{target or 'standard output'} is also an input; write the result somewhere else")
    plan.transfers = [Transfer(file.source, target) for file, target in zip(inputs, targets, strict=True)]
    return plan


def _as_named(path: Path) -> Path:
    """Absolute and without `..`, but with its links."""
    return Path(os.path.normpath(path.absolute()))


def _inputs(names: Sequence[str], plan: Plan) -> Iterator[_Input]:
    for name in names:
        path = Path(name)
        if name == STANDARD_STREAM:
            yield _Input(None, Path("stdin.txt"))
        elif path.is_dir():
            prefix = Path(path.resolve().name if len(names) > 1 else "")
            yield from (_Input(file, prefix / file.relative_to(path)) for file in _texts_in(path, plan))
        else:
            yield _Input(path, Path(path.name))


def _texts_in(folder: Path, plan: Plan) -> list[Path]:
    """An output folder that lies inside counts like any other: nothing tells earlier results from originals."""
    files: list[Path] = []
    for parent, subfolders, names in os.walk(folder, onerror=plan.unreadable.append):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        files += [Path(parent, name) for name in names if not name.startswith(".")]
        plan.passed_over += [
            f"{link}: passing over this link to a folder; name it as an input to have it read"
            for link in (Path(parent, name) for name in subfolders)
            if link.is_symlink()
        ]
    texts = sorted(file for file in files if file.suffix.lower() in SUFFIXES and not _is_special(file))
    if not texts and not plan.unreadable:
        raise ScriptioError(f"{folder} holds no text files")
    if others := sorted(set(files).difference(texts)):
        examples = ", ".join(file.name for file in others[:3])
        plan.passed_over.append(f"{folder}: passing over {len(others)} of its files as not text, such as {examples}")
    return texts


def _is_special(file: Path) -> bool:
    """A pipe or a device. What can't be examined is not: opening it will name the cause."""
    with suppress(OSError):
        return not stat.S_ISREG(file.stat().st_mode)
    return False


def _targets(inputs: list[_Input], output: str | None, suffix: str, is_many: bool) -> Sequence[Path | None]:
    if output is None or output == STANDARD_STREAM:
        return [None] * len(inputs)
    path = Path(output)
    if not (is_many or path.is_dir() or output.endswith(("/", os.sep))):
        return [path]
    if path.exists() and not path.is_dir():
        raise ScriptioError(f"{path} is a file, but several inputs need a folder for their results")
    targets = [path / f"{file.place}{suffix}" for file in inputs]
    if clashes := [target for target, count in Counter(targets).items() if count > 1]:
        raise ScriptioError(f"two inputs would both be written to {clashes[0]}; give their folders instead")
    return targets


def _identity(file: Path | TextIO) -> tuple[int, int] | None:
    """What tells a regular file from all others, however it is named."""
    with suppress(OSError, ValueError, AttributeError):
        # Resolved first, since `new/../x.txt` is x.txt as soon as the folder `new` has been made.
        status = Path(os.path.realpath(file)).stat() if isinstance(file, Path) else os.fstat(file.fileno())
        return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
    return None
