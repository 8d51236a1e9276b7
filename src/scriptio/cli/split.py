"""Undo the sandhi of Sanskrit text."""

import argparse

from ..files.sanskrit import SplitJob, usual_top_k
from ..sanskrit.notation.schemes import SCHEMES
from ..sanskrit.notation.svara import SCHOOL_NAMES
from ..sanskrit.options import COMPOUND_MODES, SplitOptions
from .documents import add_document_arguments, add_job_arguments, run_job


def add_scheme_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--from", dest="scheme", metavar="SCHEME", help="needed for hk, slp1, itrans and velthuis")
    parser.add_argument("--to", metavar="SCHEME", help=f"{', '.join(SCHEMES)} (default: the input's own)")
    parser.add_argument(
        "--accents", metavar="SCHOOL", help=f"whose marks: {', '.join(SCHOOL_NAMES)} (default: the marks tell)"
    )
    parser.add_argument(
        "--no-find", dest="find", action="store_false", help="take every word for Sanskrit, whatever it looks like"
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_document_arguments(parser)
    parser.add_argument("--model", default="auto", help="auto, vedic, classical, a folder or a Hub id (default: auto)")
    add_scheme_arguments(parser)
    parser.add_argument(
        "--top-k", type=int, metavar="K", help="readings to give; in text, tab-separated (default: 1 in text, else 5)"
    )
    parser.add_argument(
        "--compounds", choices=COMPOUND_MODES, help="how to write the members (default: split, but join with vedic)"
    )
    parser.add_argument(
        "--keep-sandhi", action="store_true", help="mark the boundaries and leave the sounds as written"
    )
    parser.add_argument(
        "--whole-vowels", action="store_true", help="with --keep-sandhi, don't part two words that share a vowel"
    )
    add_job_arguments(parser, SplitJob)


def run(options: argparse.Namespace) -> int:
    if options.top_k is None:
        options.top_k = usual_top_k(options.format)
    return run_job(options, SplitJob, SplitOptions)
