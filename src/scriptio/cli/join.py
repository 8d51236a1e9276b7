"""Join Sanskrit words by the rules of sandhi."""

import argparse
from collections.abc import Iterator
from functools import partial

from ..errors import ScriptioError
from ..sanskrit.options import SplitOptions
from .documents import Document, add_document_arguments, only_if_found, process_documents
from .split import add_scheme_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_arguments(parser)
    add_scheme_arguments(parser)


def run(options: argparse.Namespace) -> int:
    return process_documents(options, partial(_convert, SplitOptions(options.scheme, options.to)))


def _convert(settings: SplitOptions, document: Document) -> Iterator[str]:
    from ..sanskrit.render.joining import joined_run
    from ..sanskrit.render.transliteration import left_unread, rewrite_line
    from ..sanskrit.text.opening import NEEDS_SCHEME, read_opening
    from ..sanskrit.text.reading import read_line

    if document.is_xml:
        raise ScriptioError("join takes plain text, not XML")
    opening, texts = read_opening((line.rstrip("\r\n") for line in document.lines), settings.scheme)
    if opening.needs_scheme:
        raise ScriptioError(NEEDS_SCHEME)

    def pieces() -> Iterator[tuple[str, str, bool]]:
        for number, line in enumerate((read_line(text, settings.scheme) for text in texts), start=1):
            if line.unread_accents:
                document.tell(left_unread(number, line))
            yield line.source, rewrite_line(line, settings.to, joined_run) + "\n", bool(line.runs)

    return only_if_found(pieces(), "Sanskrit")
