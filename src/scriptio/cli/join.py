"""Join Sanskrit words by the rules of sandhi."""

import argparse

from ..files.sanskrit import JoinJob
from ..sanskrit.options import SplitOptions
from .documents import add_document_arguments, file_options, process_documents
from .split import add_scheme_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_arguments(parser)
    add_scheme_arguments(parser)


def run(options: argparse.Namespace) -> int:
    settings = SplitOptions.among(vars(options))
    return process_documents(options, JoinJob("", settings, file_options(options)))
