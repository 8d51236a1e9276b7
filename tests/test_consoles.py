"""A Windows console or pipe may be cp1252."""

import json
import os
import subprocess
import sys

import pytest

from scriptio.cli.main import COMMANDS

PROGRAM = """
import json, sys
from scriptio.cli.main import main
for arguments in json.loads(sys.argv[1]):
    try:
        main(arguments)
    except SystemExit:
        pass
"""


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        ([[command, "--help"] for command in COMMANDS] + [["corpus", "list"]], "pādas"),
        (
            [["split", "--text", "rāmo 'pi"], ["punctuate", "むかし.txt"], ["split", "--to", "देव", "--text", "a"]],
            "rāmaḥ api",
        ),
    ],
)
def test_no_command_crashes_on_it(calls, expected):
    settings = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONUTF8": "0"}
    done = subprocess.run([sys.executable, "-c", PROGRAM, json.dumps(calls)], env=settings, capture_output=True, check=False)  # fmt: skip
    assert done.returncode == 0 and b"Traceback" not in done.stderr
    assert expected in done.stdout.decode()
