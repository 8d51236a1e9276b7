"""The entry point: reads the command line, and turns every expected failure into one line."""

import argparse
import os
import signal
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NoReturn

from .. import __version__
from ..errors import ScriptioError
from .messages import describe, tell

# Each module has `add_arguments(parser)` and `run(options) -> int`, and imports heavy libraries inside `run`.
COMMANDS = ("split", "punctuate", "join", "corpus", "train", "evaluate", "hub", "demo")
_EXTRAS = dict.fromkeys(("accelerate", "datasets", "pyarrow", "jinja2"), "train")
_EXTRAS |= dict.fromkeys(("evaluate", "matplotlib", "sklearn"), "plots") | {"gradio": "demo"}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def build_parser() -> argparse.ArgumentParser:
    parser = Parser(prog="scriptio", description="Undo Sanskrit sandhi and punctuate classical Japanese.")
    parser.add_argument("--version", action="version", version=f"scriptio {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        module = import_module(f".{name}", __package__)
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = build_parser().parse_args(arguments)
    return guarded(options.run, options)


def guarded(run: Callable[[argparse.Namespace], int], options: argparse.Namespace) -> int:
    """Run a command, and give its exit status."""
    # As an exception, so that partial files are removed.
    previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        status = run(options)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        _discard_output()
        return 141
    except KeyboardInterrupt:
        tell("interrupted")
        return 130
    except ModuleNotFoundError as error:
        if (extra := _EXTRAS.get((error.name or "").partition(".")[0])) is None:
            raise
        tell(f"this needs {error.name}: install scriptio with its `{extra}` extra")
    except MemoryError:
        tell("out of memory; divide the input into shorter lines")
    except (ScriptioError, OSError) as error:
        tell(describe(error))
        try:
            sys.stdout.flush()
        except OSError:
            _discard_output()
    finally:
        signal.signal(signal.SIGTERM, previous)
    return 1


def _discard_output() -> None:
    """Otherwise Python tries to write it again on exit, and prints that error too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
