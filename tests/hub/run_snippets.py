"""Runs the `python` blocks and the `$ scriptio` lines of Markdown files, and prints how many each had.

A file's blocks share their variables. Commands run in this process unless they need a shell, to import torch once.
"""

import contextlib
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from unittest import mock

from scriptio.cli.main import main

_BLOCK = re.compile(r"^```(python|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)
_COMMAND = re.compile(r"^\$ ((?:scriptio|echo|printf) (?:.*\\\n)*.*)", re.MULTILINE)


def run_command(line: str) -> int:
    lexer = shlex.shlex(line.replace("\\\n", ""), posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    words = list(lexer)
    if words[0] != "scriptio" or any(word[:1] in tuple("|<>&;") or "$" in word for word in words):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        shell = ["bash", "-o", "pipefail", "-c", line]
        return subprocess.run(shell, env=os.environ | {"PATH": path}, stdout=sys.stderr, check=False).returncode
    # The demo would serve until it is interrupted.
    serving = mock.patch("gradio.Blocks.block_thread", lambda page: page.close())
    try:
        with serving if words[1] == "demo" else contextlib.nullcontext():
            return main(words[1:])
    except SystemExit as stop:
        return int(stop.code or 0)


def run_file(path: Path) -> int:
    count, variables = 0, {"__name__": "__main__"}
    for kind, block in _BLOCK.findall(path.read_text(encoding="utf-8")):
        if kind == "python":
            exec(compile(block, str(path), "exec"), variables)
            count += 1
        for line in _COMMAND.findall(block) if kind == "console" else ():
            if status := run_command(line):
                sys.exit(f"{path}: `{line}` ended with status {status}")
            count += 1
    return count


if __name__ == "__main__":
    with contextlib.redirect_stdout(sys.stderr):
        counts = [run_file(Path(name)) for name in sys.argv[1:]]
    print(json.dumps(counts))
