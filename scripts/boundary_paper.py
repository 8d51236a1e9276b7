"""Train and score the boundary paper's Bi-LSTM and random forest, on the Genji or on an export of the CHJ."""

import argparse
import sys
from pathlib import Path

from scriptio.baselines.options import add_run_arguments, budget_of
from scriptio.cli.main import Parser, guarded
from scriptio.cli.messages import tell


def run(options: argparse.Namespace) -> int:
    from scriptio.baselines.boundaries.experiment import run_experiment
    from scriptio.baselines.boundaries.morphemes import exported_data, genji_data

    budget = budget_of(options)
    if options.chj:
        name, data = "chj", exported_data(options.chj)
    else:
        name, data = "genji" + "-random" * options.random_split, genji_data(options.corpora, options.random_split)
    tell(f"the results are in {run_experiment(name, data, options.systems, budget, options.output)}")
    return 0


if __name__ == "__main__":
    parser = Parser(description=__doc__)
    parser.add_argument(
        "systems",
        nargs="*",
        metavar="SYSTEM",
        help="lstm-10, lstm-20, lstm-40, lstm-60, forest-4, forest-10, forest-20 or heian (default: all of them)",
    )
    parser.add_argument("--chj", type=Path, nargs="+", metavar="FILE", help="your tables of the CHJ, split at random")
    parser.add_argument("--random-split", action="store_true", help="split the Genji 70/30 at random, not by chapter")
    add_run_arguments(parser, usual_minutes=5)
    sys.exit(guarded(run, parser.parse_args()))
