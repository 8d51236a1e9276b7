"""Punctuate classical Japanese text."""

import argparse
import json
from collections.abc import Iterator
from functools import partial

from ..errors import ScriptioError
from ..loading import load_punctuator
from ..runtime.folders import checked_folder
from ..tasks import PUNCTUATION
from .documents import Document, add_device_argument, add_document_arguments, only_if_found, process_documents


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_arguments(parser)
    parser.add_argument("--model", default="heian", help="heian, a folder or a Hub id (default: heian)")
    parser.add_argument("--marks", default="stop,comma,quote", help="the kinds to add (default: stop,comma,quote)")
    parser.add_argument("--threshold", type=float, metavar="P", help="add a mark from this probability on")
    parser.add_argument("--dakuten", action="store_true", help="restore the voicing marks too")
    parser.add_argument("--format", choices=("text", "jsonl", "sentences"), default="text")
    parser.add_argument("--probabilities", action="store_true", help="with --format jsonl: give them for every gap")
    add_device_argument(parser)


def run(options: argparse.Namespace) -> int:
    if options.probabilities and options.format != "jsonl":
        raise ScriptioError("--probabilities needs --format jsonl")
    checked_folder(options.model, PUNCTUATION)
    suffix = {"text": "", "jsonl": ".jsonl", "sentences": ".sentences.txt"}[options.format]
    return process_documents(options, partial(_convert, options), suffix)


def _convert(options: argparse.Namespace, document: Document) -> Iterator[str]:
    from ..formats.tei import JAPANESE, TeiDocument
    from ..formats.tei_edits import punctuation_edits
    from ..japanese.render.punctuated import Punctuated
    from ..japanese.text.letters import has_japanese

    tei = TeiDocument(document.lines, JAPANESE) if document.is_xml else None
    punctuator = load_punctuator(options.model, options.device)
    settings = {name: getattr(options, name) for name in ("marks", "threshold", "dakuten", "probabilities")}
    results = punctuator.stream(tei.text.splitlines(keepends=True) if tei else document.lines, **settings)
    if tei and options.format == "text":
        edited = tei.edited(punctuation_edits(Punctuated.joined(results), tei))
        return only_if_found([(tei.text, edited, has_japanese(tei.text))], "Japanese")

    def pieces() -> Iterator[tuple[str, str, bool]]:
        offset = 0
        for result in results:
            if options.format == "jsonl":
                place = {"file": document.name} if document.name else {}
                output = json.dumps(place | {"offset": offset} | result.to_dict(), ensure_ascii=False) + "\n"
            else:
                output = result.text if options.format == "text" else "".join(f"{one}\n" for one in result.sentences())
            offset += len(result.source)
            yield result.source, output, has_japanese(result.source)

    return only_if_found(pieces(), "Japanese")
