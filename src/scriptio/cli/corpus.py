"""Build a corpus as a `datasets` folder, or list them."""

import argparse
import os
from pathlib import Path

from ..corpora import NAMES, get_corpus
from .messages import tell


def add_corpora_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--corpora",
        type=Path,
        metavar="DIR",
        default=os.environ.get("SCRIPTIO_CORPORA", "corpora"),
        help="where built corpora lie, each in a folder of its name (default: $SCRIPTIO_CORPORA, or ./corpora)",
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("list", help="name the corpora, with their licences")
    build = actions.add_parser("build", help="read a corpus's pinned sources, and write Parquet files and a card")
    build.add_argument("names", nargs="+", choices=NAMES, metavar="NAME", help=", ".join(NAMES))
    build.add_argument(
        "--sources",
        type=Path,
        metavar="DIR",
        default=os.environ.get("SCRIPTIO_SOURCES"),
        help="local sources, as DIR/<owner>/<repository> (default: $SCRIPTIO_SOURCES, or download them)",
    )
    add_corpora_argument(build)


def run(options: argparse.Namespace) -> int:
    if options.action == "list":
        for corpus in map(get_corpus, NAMES):
            print(f"{corpus.name:10} {corpus.license:16} {corpus.title}")
        return 0
    for name in options.names:
        sizes = get_corpus(name).build(options.corpora / name, options.sources)
        tell(f"wrote {options.corpora / name}: " + ", ".join(f"{size:,} {split}" for split, size in sizes.items()))
    return 0
