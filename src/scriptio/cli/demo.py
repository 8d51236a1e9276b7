"""Open a page on this machine in which to review and correct a text."""

import argparse

from ..errors import ScriptioError
from ..runtime.folders import model_folder, task_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help="on 127.0.0.1 (default: the first free one from 7860)")
    parser.add_argument(
        "--model", action="append", default=[], help="a folder or a Hub id to use for its language; may be given twice"
    )


def run(options: argparse.Namespace) -> int:
    if options.port is not None and not 1 <= options.port <= 65535:
        raise ScriptioError("--port must be from 1 to 65535")
    models = {task_of(model_folder(model)).language: model for model in options.model}
    if len(models) < len(options.model):
        raise ScriptioError("give at most one --model for each language")

    from ..demo.app import launch

    launch(port=options.port, models=models)
    return 0
