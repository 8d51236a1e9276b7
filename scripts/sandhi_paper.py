"""Train and score the sandhi paper's n-gram translation, on its own pādas or on as much of the DCS."""

import argparse
import sys

from scriptio.baselines.options import add_run_arguments, budget_of
from scriptio.cli.main import Parser, guarded
from scriptio.cli.messages import tell


def run(options: argparse.Namespace) -> int:
    from scriptio.baselines.sandhi.experiment import run_experiment

    path = run_experiment(options.data, options.systems, budget_of(options), options.corpora, options.output)
    tell(f"the results are in {path}")
    return 0


if __name__ == "__main__":
    parser = Parser(description=__doc__)
    parser.add_argument("data", choices=("padas", "dcs"))
    parser.add_argument(
        "systems",
        nargs="*",
        metavar="SYSTEM",
        help="word, 2-gram to 6-gram, or scriptio (default: all of them; for the DCS, 3-gram to 5-gram)",
    )
    add_run_arguments(parser, usual_minutes=20)
    sys.exit(guarded(run, parser.parse_args()))
