"""The options that the experiments' commands share."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from ..cli.corpus import add_corpora_argument
from ..errors import ScriptioError

if TYPE_CHECKING:
    from .runs import Budget


def add_run_arguments(parser: argparse.ArgumentParser, usual_minutes: float) -> None:
    parser.add_argument(
        "--minutes",
        type=float,
        help=f"of training for each system (default: {usual_minutes}, or no limit with --paper)",
    )
    parser.add_argument("--paper", action="store_true", help="take the paper's full setting")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default="runs/papers",
        metavar="DIR",
        help="for the models and results; the same command goes on with what it finds there (default: %(default)s)",
    )
    add_corpora_argument(parser)
    parser.set_defaults(usual_minutes=usual_minutes)


def budget_of(options: argparse.Namespace) -> "Budget":
    from .runs import Budget

    if options.minutes is not None and not options.minutes > 0:
        raise ScriptioError("--minutes must be above 0")
    if options.seed < 0:
        raise ScriptioError("--seed must not be negative")
    return Budget(options.minutes or (None if options.paper else options.usual_minutes), options.paper, options.seed)
