"""Punctuate classical Japanese text."""

import argparse

from ..files.japanese import PunctuateJob
from ..japanese.options import POEM_BRACKETS, PunctuateOptions
from .documents import add_document_arguments, add_job_arguments, run_job


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_arguments(parser)
    parser.add_argument("--model", default="heian", help="heian, a folder or a Hub id (default: heian)")
    parser.add_argument("--marks", help="any of stop,comma,quote to add, or none (default: those that the text lacks)")
    parser.add_argument("--threshold", type=float, metavar="P", help="add a mark from this probability on")
    parser.add_argument("--dakuten", action="store_true", help="restore the voicing marks too")
    parser.add_argument(
        "--poem-brackets",
        choices=POEM_BRACKETS,
        default="inline",
        help="which poems go in 「」 (default: those inside a line of prose)",
    )
    parser.add_argument("--probabilities", action="store_true", help="with --format jsonl: give them for every gap")
    add_job_arguments(parser, PunctuateJob)


def run(options: argparse.Namespace) -> int:
    return run_job(options, PunctuateJob, PunctuateOptions)
