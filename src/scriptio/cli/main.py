"""The entry point: reads the command line, and turns every expected failure into one line."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NoReturn

from .. import __version__
from ..errors import ScriptioError, describe
from ..extras import naming_extras
from .messages import tell

# Each module has `add_arguments(parser)` and `run(options) -> int`, and imports heavy libraries inside `run`.
COMMANDS = ("split", "punctuate", "join", "index", "corpus", "train", "graphs", "evaluate", "hub", "demo")
# The extra that has all that a command needs. Any other names that of the package which it misses.
_EXTRAS = {"corpus": "train", "train": "train", "graphs": "train", "hub": "train", "demo": "demo"}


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
        command.set_defaults(run=module.run, extra=_EXTRAS.get(name))
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # On Windows it may be cp1252, which has no Sanskrit or Japanese.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = build_parser().parse_args(arguments)
    return guarded(options.run, options)


def guarded(run: Callable[[argparse.Namespace], int], options: argparse.Namespace) -> int:
    """Run a command, and give its exit status."""
    # As an exception, so that partial files are removed.
    previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with naming_extras(extra=getattr(options, "extra", None)):
            status = run(options)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        _discard_output()
        return 141
    except KeyboardInterrupt:
        tell("interrupted")
        return 130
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
