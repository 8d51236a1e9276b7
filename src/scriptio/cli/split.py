"""Undo the sandhi of Sanskrit text."""

import argparse
import json
from collections.abc import Iterator
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING

from ..loading import load_splitter
from ..runtime.folders import checked_folder
from ..sanskrit.notation.schemes import SCHEMES
from ..sanskrit.options import COMPOUND_MODES, SplitOptions
from ..tasks import SANDHI
from .documents import Document, add_device_argument, add_document_arguments, only_if_found, process_documents

if TYPE_CHECKING:
    from ..sanskrit.render.split import Split


def add_scheme_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--from", dest="scheme", metavar="SCHEME", help="needed for hk, slp1, itrans and velthuis")
    parser.add_argument("--to", metavar="SCHEME", help=f"{', '.join(SCHEMES)} (default: the input's own)")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_arguments(parser)
    parser.add_argument("--model", default="auto", help="auto, vedic, classical, a folder or a Hub id (default: auto)")
    add_scheme_arguments(parser)
    parser.add_argument("--format", choices=("text", "jsonl", "conllu"), default="text")
    parser.add_argument(
        "--top-k", type=int, metavar="K", help="readings to give; in text, tab-separated (default: 1 in text, else 5)"
    )
    parser.add_argument("--compounds", choices=COMPOUND_MODES, help="how to write the members (default: split)")
    parser.add_argument(
        "--keep-sandhi", action="store_true", help="mark the boundaries and leave the sounds as written"
    )
    add_device_argument(parser)


def run(options: argparse.Namespace) -> int:
    top_k = options.top_k if options.top_k is not None else 1 if options.format == "text" else SplitOptions.top_k
    settings = SplitOptions(options.scheme, options.to, top_k, options.compounds, options.keep_sandhi)
    if options.model != "auto":
        checked_folder(options.model, SANDHI)
    suffix = "" if options.format == "text" else f".{options.format}"
    return process_documents(options, partial(_convert, options, settings), suffix)


def _split(
    options: argparse.Namespace, settings: SplitOptions, document: Document, lines: Iterator[str]
) -> Iterator[tuple[int, "Split"]]:
    split = load_splitter(options.model, settings, options.device).stream(lines, joins_broken_words=not document.is_xml)
    unreported = split.chosen_model
    for number, result in split.numbered():
        if result.words and unreported:
            accents = "accents" if split.opening.accented else "no accents"
            document.tell(f"using the {unreported} model, since the opening lines have {accents}")
            unreported = None
        for message in result.warnings:
            document.tell(f"line {number}: {message}")
        yield number, result


def _convert(options: argparse.Namespace, settings: SplitOptions, document: Document) -> Iterator[str]:
    from ..formats.tei import SANSKRIT, TeiDocument
    from ..formats.tei_edits import split_edits
    from ..sanskrit.render.conllu import to_conllu

    def formatted(number: int, result: "Split") -> str:
        if options.format == "jsonl":
            place = {"file": document.name} if document.name else {}
            return json.dumps(place | {"line": number} | result.to_dict(), ensure_ascii=False) + "\n"
        if options.format == "conllu":
            return to_conllu(result, f"{document.name}:{number}".lstrip(":"))
        others = [] if settings.keep_sandhi else [reading.text for reading in result.readings[1:]]
        columns = (text.split("\n") for text in (result.text, *others))
        return "".join("\t".join(row) + "\n" for row in zip_longest(*columns, fillvalue=""))

    tei = TeiDocument(document.lines, SANSKRIT) if document.is_xml else None
    lines = iter(tei.text.split("\n")) if tei else document.lines
    results = _split(options, settings, document, lines)
    if tei and options.format == "text":
        whole = [result for _, result in results]
        return only_if_found(
            [(tei.text, tei.edited(split_edits(whole)), any(line.words for line in whole))], "Sanskrit"
        )
    pieces = ((result.source, formatted(number, result), bool(result.words)) for number, result in results)
    return only_if_found(pieces, "Sanskrit")
