"""What the text commands share: their options for files, standard output, and the progress bar."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ..core.options import TERMS, Options
from ..errors import ScriptioError
from ..files.arguments import corrections_from, options_from
from ..files.job import IN_PLACE, FileJob, Messages
from ..formats.context import INPUT_FORMATS, FileOptions
from .messages import tell

if TYPE_CHECKING:
    from ..files.plan import Plan
    from ..files.transfers import Converter

_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def add_document_arguments(
    parser: argparse.ArgumentParser, output_help: str = "a file to write; for several inputs, a folder"
) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="files or folders (default: standard input)")
    parser.add_argument("--text", help="the text itself, in place of a file")
    parser.add_argument("-o", "--output", metavar="OUT", help=output_help)
    reading = parser.add_argument_group("how to read the input")
    reading.add_argument("--input-format", choices=INPUT_FORMATS, help="(default: by the file's name and opening)")
    add_encoding_argument(reading)
    reading.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="NAME",
        help="a table's column, by name or number, or a JSON key; may be repeated (default: those in the language)",
    )
    reading.add_argument(
        "--header", action=argparse.BooleanOptionalAction, help="whether a table has one (default: by its first rows)"
    )
    reading.add_argument(
        "--ignore", action="append", default=[], metavar="REGEX", help="markup to leave as typed; may be repeated"
    )


def add_encoding_argument(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--encoding", metavar="NAME", help="such as cp1252 (default: UTF-8, UTF-16, CP932 or EUC-JP)")


def add_job_arguments(parser: argparse.ArgumentParser, job: type[FileJob]) -> None:
    """Those that `split` and `punctuate` share."""
    parser.add_argument("--format", choices=(IN_PLACE, *job.writers), default=IN_PLACE)
    parser.add_argument("--markup", action="store_true", help="in TEI, tag all that is added or changed")
    parser.add_argument("--analyze", action="store_true", help="give the words, with their lemmas and grammar")
    add_analysis_arguments(parser)


def add_analysis_arguments(parser: argparse.ArgumentParser) -> None:
    """Those that `index` has too."""
    parser.add_argument("--terms", choices=TERMS, default=TERMS[0], help="those in which to give the grammar")
    parser.add_argument("--dictionary", metavar="FILE", help="a table of your own words")
    parser.add_argument("--corrections", metavar="FILE", help="a corrections file to obey, such as the demo saves")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="share the work among so many processes")
    add_device_argument(parser)


def add_device_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--device", default="auto", help="cpu, cuda, ... (default: a GPU if there is one)")


def file_options(options: argparse.Namespace) -> FileOptions:
    encoding = options.encoding or ("utf-8" if options.text is not None else None)
    return FileOptions(options.input_format, encoding, options.column, options.header, options.ignore)


def run_job(arguments: argparse.Namespace, job: type[FileJob], kind: type[Options]) -> int:
    options, corrections = options_from(kind, vars(arguments)), corrections_from(arguments.corrections)
    settings = arguments.format, arguments.markup, arguments.device, corrections, arguments.jobs
    return process_documents(arguments, job(arguments.model, options, file_options(arguments), *settings))


@contextmanager
def at_full_speed() -> Iterator[None]:
    """The stages make many small objects and no cycles. Only the command may act on that, since it owns its process."""
    thresholds = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def input_names(options: argparse.Namespace) -> list[str]:
    from ..files.plan import STANDARD_STREAM

    if options.text is not None and options.files:
        raise ScriptioError("give either files or --text, not both")
    return options.files or ([STANDARD_STREAM] if options.text is None else [])


def given_text(options: argparse.Namespace) -> bytes | None:
    return None if options.text is None else options.text.removesuffix("\n").encode(errors="surrogateescape") + b"\n"


@at_full_speed()
def process_documents(options: argparse.Namespace, job: FileJob) -> int:
    from ..files.plan import plan_transfers
    from ..files.transfers import Converter

    plan = plan_transfers(input_names(options), options.output, job.suffix)
    converter = Converter(job, Messages(tell, tell), sys.stdout.write, given_text(options))
    shows_results = not any(target for _, target in plan.transfers)
    return status_of(plan, converter, converter.failures(plan), shows_results)


def status_of(plan: "Plan", converter: "Converter", work: Iterable[str], shows_results: bool) -> int:
    """Does the work. An input that fails is reported, the rest are done, and the exit status is then 1."""
    from tqdm import tqdm

    # oneDNN keeps a plan for every shape of batch. They save no time here, and memory would grow with the input.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "0")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")  # A model that runs on torch loads in a moment.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    size = sum(source.stat().st_size for source, _ in plan.transfers if source and os.path.isfile(source))  # noqa: PTH113
    # A bar would get in the way of results that go to the same terminal.
    is_hidden = not size or (shows_results and sys.stdout.isatty())
    failures = 0
    with tqdm(total=size, unit="B", unit_scale=True, disable=is_hidden or None, delay=2, leave=False) as bar:
        converter.progress = None if bar.disable else bar.update
        for message in work:
            failures += 1
            tell(message)
    if failures and plan.is_many:
        tell(f"{failures} of {len(plan.transfers) + len(plan.unreadable)} inputs failed")
    return int(failures > 0)
