"""Punctuate classical Japanese text."""

import argparse

from ..files.japanese import OUTPUTS, PunctuateJob, Settings
from ..files.job import IN_PLACE
from ..japanese.options import POEM_BRACKETS
from .documents import add_device_argument, add_document_arguments, add_markup_argument, file_options, process_documents


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_arguments(parser)
    parser.add_argument("--model", default="heian", help="heian, a folder or a Hub id (default: heian)")
    parser.add_argument("--marks", default="stop,comma,quote", help="the kinds to add (default: stop,comma,quote)")
    parser.add_argument("--threshold", type=float, metavar="P", help="add a mark from this probability on")
    parser.add_argument("--dakuten", action="store_true", help="restore the voicing marks too")
    parser.add_argument("--analyze", action="store_true", help="give the words, with their lemmas and grammar")
    parser.add_argument(
        "--poem-brackets",
        choices=POEM_BRACKETS,
        default="inline",
        help="which poems go in 「」 (default: those inside a line of prose)",
    )
    parser.add_argument("--format", choices=(IN_PLACE, *OUTPUTS), default=IN_PLACE)
    add_markup_argument(parser)
    parser.add_argument("--probabilities", action="store_true", help="with --format jsonl: give them for every gap")
    add_device_argument(parser)


def run(options: argparse.Namespace) -> int:
    settings = Settings(
        marks=options.marks,
        threshold=options.threshold,
        dakuten=options.dakuten,
        probabilities=options.probabilities,
        analyze=options.analyze,
        poem_brackets=options.poem_brackets,
    )
    job = PunctuateJob(options.model, settings, file_options(options), options.format, options.markup, options.device)
    return process_documents(options, job)
