"""Write a model folder's ONNX graphs, so that it runs without torch."""

import argparse
from pathlib import Path

from .messages import tell


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR", help="model folders")


def run(options: argparse.Namespace) -> int:
    from ..hf.loading import read_any_model
    from ..hf.onnx_export import write_graphs

    for folder in options.folders:
        model, _ = read_any_model(folder)
        write_graphs(model, folder)
        tell(f"wrote the graphs of {folder}")
    return 0
