"""The functions of `import scriptio` for files and folders. They do what the commands do, by the same code."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from .errors import ScriptioError, ScriptioWarning
from .japanese.options import MARK_KINDS, PoemBrackets, Threshold
from .runtime.folders import ModelName
from .sanskrit.options import SplitOptions

if TYPE_CHECKING:
    from .files.job import FileJob, Result
    from .formats.context import FileOptions

FileName = str | os.PathLike[str]
Columns = str | int | Sequence[str | int]


class FileResult(NamedTuple):
    text: str | None  # None if it went to `output`
    messages: list[str]  # what the command would have said on standard error


def split_file(
    path: FileName,
    output: FileName | None = None,
    *,
    model: ModelName = "auto",
    scheme: str | None = None,
    to: str | None = None,
    top_k: int | None = None,
    compounds: Literal["split", "hyphen", "join"] | None = None,
    keep_sandhi: bool = False,
    whole_vowels: bool = False,
    accents: str | None = None,
    find: bool = True,
    analyze: bool = False,
    format: str = "text",
    markup: bool = False,
    input_format: str | None = None,
    encoding: str | None = None,
    column: Columns = (),
    header: bool | None = None,
    ignore: str | Sequence[str] = (),
    device: str = "auto",
) -> FileResult:
    """Undo the sandhi in a file, or in each file of a folder. The options that aren't named here are those of `split`.

    Args:
        output: the file to write, or for a folder the folder. Without it, the result is returned as text.
        top_k: by default 1 in the format "text", and else 5.
        format: "text" gives the input's own format back. The others are those of the command, such as "jsonl".
        markup: in TEI, tag all that is added or changed.
        input_format: "text", "tei", "markdown", "csv", "tsv", "json", "jsonl", "itx" or "conllu". By default, the
            file's name and opening tell.
        encoding: the input's, in place of the one that is declared or detected.
        column: a table's columns, by name or by number from 1, or keys of JSON. By default, those in the language.
        header: whether a table has one. By default, its first rows tell.
        ignore: regular expressions for markup to leave as typed.
    """
    from .files.sanskrit import SplitJob, usual_top_k

    top_k = usual_top_k(format) if top_k is None else top_k
    options = SplitOptions(
        scheme=scheme,
        to=to,
        top_k=top_k,
        compounds=compounds,
        keep_sandhi=keep_sandhi,
        whole_vowels=whole_vowels,
        accents=accents,
        find=find,
        analyze=bool(analyze),
    )
    reading = _reading(input_format, encoding, column, header, ignore)
    return _convert(path, output, SplitJob(model, options, reading, format, markup, device))


def punctuate_file(
    path: FileName,
    output: FileName | None = None,
    *,
    model: ModelName = "heian",
    marks: Iterable[str] = MARK_KINDS,
    threshold: Threshold = None,
    dakuten: bool = False,
    probabilities: bool = False,
    analyze: bool = False,
    poem_brackets: PoemBrackets = "inline",
    format: str = "text",
    markup: bool = False,
    input_format: str | None = None,
    encoding: str | None = None,
    column: Columns = (),
    header: bool | None = None,
    ignore: str | Sequence[str] = (),
    device: str = "auto",
) -> FileResult:
    """Punctuate a file, or each file of a folder. The options are those of `punctuate` and of `split_file`."""
    from .files.japanese import PunctuateJob, Settings

    settings = Settings(
        marks=marks,
        threshold=threshold,
        dakuten=dakuten,
        probabilities=probabilities,
        analyze=analyze,
        poem_brackets=poem_brackets,
    )
    reading = _reading(input_format, encoding, column, header, ignore)
    return _convert(path, output, PunctuateJob(model, settings, reading, format, markup, device))


def join_file(
    path: FileName,
    output: FileName | None = None,
    *,
    scheme: str | None = None,
    to: str | None = None,
    accents: str | None = None,
    find: bool = True,
    input_format: str | None = None,
    encoding: str | None = None,
    column: Columns = (),
    header: bool | None = None,
    ignore: str | Sequence[str] = (),
) -> FileResult:
    """Apply sandhi in a file, or in each file of a folder. The options are those of `join` and of `split_file`."""
    from .files.sanskrit import JoinJob

    reading = _reading(input_format, encoding, column, header, ignore)
    return _convert(path, output, JoinJob(SplitOptions(scheme=scheme, to=to, accents=accents, find=find), reading))


def _reading(
    input_format: str | None, encoding: str | None, column: Columns, header: bool | None, ignore: str | Sequence[str]
) -> FileOptions:
    from .formats.context import FileOptions

    columns = [column] if isinstance(column, str | int) else column
    patterns = [ignore] if isinstance(ignore, str) else ignore
    return FileOptions(input_format, encoding, list(map(str, columns)), header, patterns)


def _name(path: object) -> str:
    if not isinstance(path, str | os.PathLike):
        raise ScriptioError(f"expected the name of a file or folder, not {type(path).__name__}")
    name = os.fspath(path)
    return "./-" if name == "-" else name  # which to the command is standard input


def _convert(path: FileName, output: FileName | None, job: FileJob[Result]) -> FileResult:
    from .files.job import Messages
    from .files.plan import plan_transfers
    from .files.transfers import Converter

    parts, messages, problems = list[str](), list[str](), list[str]()

    def warn(message: str) -> None:
        messages.append(message)
        problems.append(message)

    plan = plan_transfers([_name(path)], None if output is None else _name(output), job.suffix)
    failures = list(Converter(job, Messages(messages.append, warn), parts.append).failures(plan))
    for problem in problems:
        warnings.warn(problem, ScriptioWarning, stacklevel=3)
    if failures:
        raise ScriptioError("; ".join(failures))
    return FileResult("".join(parts) if output is None else None, messages)
