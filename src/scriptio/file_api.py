"""The functions of `import scriptio` for files and folders. They do what the commands do, by the same code."""

from __future__ import annotations

import inspect
import warnings
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from . import api
from .core.options import Options
from .errors import ScriptioError, ScriptioWarning
from .files.arguments import FileName, checked_name, corrections_from, options_from
from .japanese.options import PunctuateOptions
from .runtime.folders import ModelName
from .sanskrit.options import SplitOptions

if TYPE_CHECKING:
    from .files.job import FileJob
    from .formats.context import FileOptions
    from .writers.index.concordance import Occurrence
    from .writers.index.gathering import IndexEntry

Function = TypeVar("Function", bound=Callable[..., Any])


class FileResult(NamedTuple):
    text: str | None  # It is None if the result went to `output`.
    messages: list[str]  # The command would have said these on standard error.


def _reading(
    *,
    input_format: str | None = None,
    encoding: str | None = None,
    column: str | int | Iterable[str | int] = (),
    header: bool | None = None,
    ignore: str | Iterable[str] = (),
) -> FileOptions:
    from .formats.context import FileOptions

    columns = list(map(str, [column] if isinstance(column, str | int) else column))
    return FileOptions(input_format, encoding, columns, header, [ignore] if isinstance(ignore, str) else list(ignore))


def _keywords(function: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    parameters = inspect.signature(function).parameters
    return {name: parameter for name, parameter in parameters.items() if parameter.kind is parameter.KEYWORD_ONLY}


def _taking_keywords_of(for_text: Callable[..., Any]) -> Callable[[Function], Function]:
    """Spells out `**keywords` in a function's signature, so that `help` and an editor show them."""

    def with_signature(function: Function) -> Function:
        signature = inspect.signature(function)
        *named, _ = signature.parameters.values()
        others = (_keywords(for_text) | _keywords(_reading)).values()
        added = [parameter for parameter in others if parameter.name not in signature.parameters]
        function.__signature__ = signature.replace(parameters=[*named, *added])  # type: ignore[attr-defined]
        return function

    return with_signature


@_taking_keywords_of(api.split)
def split_file(
    path: FileName,
    output: FileName | None = None,
    *,
    model: ModelName = "auto",
    format: str = "text",
    markup: bool = False,
    top_k: int | None = None,
    corrections: FileName | None = None,
    jobs: int = 1,
    device: str = "auto",
    **keywords: Any,
) -> FileResult:
    """Undo the sandhi in a file, or in each file of a folder. It takes all the keywords of `split`, and these.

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

    keywords["top_k"] = usual_top_k(format) if top_k is None else top_k
    options, reading = _settings(SplitOptions, split_file, keywords)
    job = SplitJob(model, options, reading, format, markup, device, corrections_from(corrections), jobs)
    return _convert(path, output, job)


@_taking_keywords_of(api.punctuate)
def punctuate_file(
    path: FileName,
    output: FileName | None = None,
    *,
    model: ModelName = "heian",
    format: str = "text",
    markup: bool = False,
    corrections: FileName | None = None,
    jobs: int = 1,
    device: str = "auto",
    **keywords: Any,
) -> FileResult:
    """Punctuate a file, or each file of a folder. It takes the keywords of `punctuate`, and those of `split_file`."""
    from .files.japanese import PunctuateJob

    options, reading = _settings(PunctuateOptions, punctuate_file, keywords)
    job = PunctuateJob(model, options, reading, format, markup, device, corrections_from(corrections), jobs)
    return _convert(path, output, job)


@_taking_keywords_of(api.join)
def join_file(path: FileName, output: FileName | None = None, **keywords: Any) -> FileResult:
    """Apply sandhi in a file, or in each file of a folder. It takes the keywords of `join`, and those for reading."""
    from .files.sanskrit import JoinJob

    return _convert(path, output, JoinJob("", *_settings(SplitOptions, join_file, keywords)))


def index(
    paths: FileName | Iterable[FileName],
    output: FileName | None = None,
    *,
    lemma: str | None = None,
    format: str | None = None,
    language: str | None = None,
    model: ModelName | None = None,
    scheme: str | None = None,
    to: str | None = None,
    accents: str | None = None,
    find: bool = True,
    compounds: str | None = None,
    dakuten: bool = False,
    terms: str = "universal",
    dictionary: FileName | None = None,
    corrections: FileName | None = None,
    jobs: int = 1,
    device: str = "auto",
    input_format: str | None = None,
    encoding: str | None = None,
    column: str | int | Iterable[str | int] = (),
    header: bool | None = None,
    ignore: str | Iterable[str] = (),
) -> list[IndexEntry] | list[Occurrence]:
    """The lemmas of files and folders, in the language's alphabetical order. Other keywords are as for `split_file`.

    Args:
        output: a file to write the index to as well.
        lemma: give each occurrence of this lemma in its context, in place of the index.
        format: that of `output`, which is "text", "tsv" or "html". By default, its name tells.
        language: "sanskrit" or "japanese". By default, that of the first file.
    """
    values = dict(locals())
    from .files.indexing import IndexConverter, format_of, gatherer_for, index_job, index_plan, index_text
    from .files.job import Messages
    from .formats.atomic import write_atomically

    names = [_name(path) for path in (paths if isinstance(paths, Iterable) and not isinstance(paths, str) else [paths])]
    if not names:
        raise ScriptioError("expected at least one file")
    target, problems = None if output is None else _name(output), list[str]()
    plan, reading = index_plan(names, target), _reading(**{name: values[name] for name in _keywords(_reading)})
    job = index_job(plan, None, reading, values)
    with closing(gatherer_for(lemma, format_of(format, target))) as gatherer:
        converter = IndexConverter(job, Messages(lambda message: None, problems.append), len)
        _report(list(converter.gather(plan, gatherer)), problems, stacklevel=3)
        if target:
            Path(target).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(Path(target), index_text(gatherer, plan, job))
        return gatherer.records()


def _report(failures: list[str], problems: list[str], stacklevel: int) -> None:
    for problem in problems:
        warnings.warn(problem, ScriptioWarning, stacklevel=stacklevel)
    if failures:
        raise ScriptioError("; ".join(failures))


def _settings(
    kind: type[Options], function: Callable[..., Any], keywords: Mapping[str, Any]
) -> tuple[Options, FileOptions]:
    """The job's options, and how to read the file."""
    if unknown := sorted(keywords.keys() - _keywords(function).keys()):
        raise TypeError(f"{function.__name__}() got an unexpected keyword argument {unknown[0]!r}")
    for_reading = {name: keywords[name] for name in keywords.keys() & _keywords(_reading).keys()}
    return options_from(kind, keywords), _reading(**for_reading)


def _name(path: object) -> str:
    name = checked_name(path)
    return "./-" if name == "-" else name  # To the command, that would be standard input.


def _convert(path: FileName, output: FileName | None, job: FileJob) -> FileResult:
    from .files.job import Messages
    from .files.plan import plan_transfers
    from .files.transfers import Converter

    parts, messages, problems = list[str](), list[str](), list[str]()

    def warn(message: str) -> None:
        messages.append(message)
        problems.append(message)

    plan = plan_transfers([_name(path)], None if output is None else _name(output), job.suffix)
    failures = list(Converter(job, Messages(messages.append, warn), parts.append).failures(plan))
    _report(failures, problems, stacklevel=4)
    return FileResult("".join(parts) if output is None else None, messages)
