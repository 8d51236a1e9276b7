"""Files through a job and into one index, or into the concordance of a lemma."""

import io
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..errors import ScriptioError
from ..formats.context import FileOptions
from ..formats.text import Lines
from ..japanese.options import PunctuateOptions
from ..sanskrit.options import SplitOptions
from ..writers.index import INDEX_FORMATS
from ..writers.index.concordance import Concordance
from ..writers.index.gathering import Gatherer
from ..writers.index.writing import WrittenIndex
from ..writers.records import Writer
from .arguments import corrections_from, options_from
from .japanese import PunctuateJob
from .job import FileJob, Worked
from .plan import Plan, Transfer, plan_transfers
from .sanskrit import SplitJob
from .transfers import Converter, label_of

LANGUAGES = ("sanskrit", "japanese")
_OPENING_CHARACTERS = 200_000
_JAPANESE_LETTER = re.compile("[ぁ-ヺｦ-ﾝ一-鿿\U0001b001-\U0001b11e]")
_SANSKRIT_LETTER = re.compile("[āīūṛṃṁḥśṣṇñ\u0304\u0323\u0900-\u0d7f\U00011180-\U0001137f]")
_ONLY_FOR = {"sanskrit": ("scheme", "to", "accents", "compounds"), "japanese": ("dakuten",)}


def _language_of(plan: Plan, given: bytes | None, encoding: str | None) -> str:
    """By the opening of the first file that shows one. An ASCII scheme of Sanskrit shows nothing."""
    for source, _ in plan.transfers:
        if source and source.exists() and not source.is_file():
            raise ScriptioError(f"{source} can be read only once, so name its language with --language")
        japanese = sanskrit = size = 0
        # What can't be read is reported when its turn comes.
        with suppress(OSError, ScriptioError), source.open("rb") if source else io.BytesIO(given or b"") as stream:
            for line in Lines(stream, encoding):
                opening = line[:_OPENING_CHARACTERS]
                japanese += len(_JAPANESE_LETTER.findall(opening))
                sanskrit += len(_SANSKRIT_LETTER.findall(opening))
                if (size := size + len(line)) > _OPENING_CHARACTERS:
                    break
        if japanese or sanskrit:
            # Only one in five of the letters of romanised Sanskrit has a diacritic.
            return "japanese" if japanese > 5 * sanskrit else "sanskrit"
    return "sanskrit"


def _gathering(job: FileJob, gatherer: Gatherer) -> FileJob:
    gathering = copy(job)
    gathering.output_format, gathering.markup = "index", False
    gathering.writer = Writer("", gatherer.add, needs_grammar=True)
    return gathering


def index_of(job: FileJob, worked: Worked, output_format: str = "html") -> str:
    """The index of one file that a job has analysed."""
    with closing(WrittenIndex(output_format)) as index:
        "".join(_gathering(job, index).written(worked))
        return "".join(index.written(Path(worked.name).stem, job.presentation(worked.document.format)))


@dataclass
class IndexConverter(Converter):
    """All files go into one index, so they are taken in turn. The processes share the work within each."""

    def __post_init__(self) -> None:
        self.gatherer, self.folder = Gatherer(), Path()

    def gather(self, plan: Plan, gatherer: Gatherer) -> Iterator[str]:
        """Does the work, and gives a message for each input that fails. Nothing of that input is counted."""
        self.job, self.gatherer = _gathering(self.job, gatherer), gatherer
        parents = [source.absolute().parent for source, _ in plan.transfers if source]
        with suppress(ValueError):  # There are none, or they are on several drives.
            self.folder = Path(os.path.commonpath(parents))
        return self.failures(plan)

    def label(self, source: Path | None) -> str:
        """It stands in citations, so it lacks the folders that all the files share."""
        is_inside = source and source.absolute().is_relative_to(self.folder)
        return label_of(source.absolute().relative_to(self.folder) if source and is_inside else source)

    def failure_of(self, transfer: Transfer, is_one_of_many: bool) -> str | None:
        first = len(self.gatherer.spots)
        if failure := super().failure_of(transfer, is_one_of_many):
            self.gatherer.forget_from(first)
        return failure

    def _failures_in_processes(self, transfers: list[Transfer]) -> Iterator[str | None]:
        return (self.failure_of(transfer, is_one_of_many=True) for transfer in transfers)


def index_plan(names: Sequence[str], output: str | None) -> Plan:
    """A file that is named twice, or by its folder too, is counted once."""
    if output and Path(output).is_dir():
        raise ScriptioError(f"{output} is a folder, but the index is one file")
    plan = plan_transfers(names, None)
    plan.transfers = list(
        {source and source.resolve(): Transfer(source, None) for source, _ in plan.transfers}.values()
    )
    if output and Path(output).is_file():
        for source in (source for source, _ in plan.transfers if source and source.exists()):
            if source.samefile(output):
                raise ScriptioError(f"{output} is also an input; write the result somewhere else")
    return plan


def index_job(plan: Plan, given: bytes | None, reading: FileOptions, values: Mapping[str, Any]) -> FileJob:
    """`values` are the command's options, or the function's keywords. `given` is standard input."""
    if (lemma := values["lemma"]) is not None and not (isinstance(lemma, str) and lemma.strip()):
        raise ScriptioError(f"expected a lemma, not {lemma!r}")
    if values["language"] not in (None, *LANGUAGES):
        raise ScriptioError(f"unknown language {values['language']!r}: choose from {', '.join(LANGUAGES)}")
    language = values["language"] or ("sanskrit" if values["scheme"] else _language_of(plan, given, reading.encoding))
    for other, names in _ONLY_FOR.items():
        if other != language and (name := next((name for name in names if values[name]), None)):
            option = "from" if name == "scheme" else name
            raise ScriptioError(f"--{option} is for {other.title()}, and the text is read as {language.title()}")
    job, kind, model = (
        (SplitJob, SplitOptions, "auto") if language == "sanskrit" else (PunctuateJob, PunctuateOptions, "heian")
    )
    options, corrections = options_from(kind, {**values, "analyze": True}), corrections_from(values["corrections"])
    return job(
        values["model"] or model, options, reading, "jsonl", False, values["device"], corrections, values["jobs"]
    )


def format_of(output_format: str | None, output: str | None) -> str:
    """By default, the name of the output tells."""
    by_name = {".tsv": "tsv", ".html": "html", ".htm": "html"}.get(Path(output or "").suffix.lower(), "text")
    if output_format not in (None, *INDEX_FORMATS):
        raise ScriptioError(f"unknown format {output_format!r}: choose from {', '.join(INDEX_FORMATS)}")
    return output_format or by_name


def gatherer_for(lemma: str | None, output_format: str) -> WrittenIndex | Concordance:
    return WrittenIndex(output_format) if lemma is None else Concordance(lemma, output_format)


def index_text(gatherer: WrittenIndex | Concordance, plan: Plan, job: FileJob) -> Iterable[str]:
    names = [Path(label_of(source)).stem for source, _ in plan.transfers if source]
    title = ", ".join(names[:3]) + f" and {len(names) - 3} more" * (len(names) > 3)
    return gatherer.written(title, job.presentation("text"))
