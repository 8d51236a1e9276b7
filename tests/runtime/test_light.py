"""The base install: no torch, no transformers, and no trace on the machine."""

import os
import shutil
import subprocess
import sys

import pytest

from scriptio.runtime.folders import PRETRAINED

ABSENT = ("torch", "transformers", "tokenizers", "accelerate", "datasets", "onnx", "pyarrow")
WITHOUT_EXTRAS = f"import sys; sys.modules.update(dict.fromkeys({ABSENT}))\n"


@pytest.fixture
def light(tmp_path):
    """Runs a program that can't import the extras' packages, in an empty home folder."""
    home = tmp_path / "home"
    home.mkdir()
    own = {name: value for name, value in os.environ.items() if not name.startswith(("ORT_", "XDG_", "CI"))}
    own |= {"HOME": str(home), "PYTHONUTF8": "1"}

    def run(program, *arguments):
        command = [sys.executable, "-c", WITHOUT_EXTRAS + program, *map(str, arguments)]
        return subprocess.run(command, env=own, capture_output=True, encoding="utf-8", check=False)

    run.home = home
    run.command = lambda *arguments: run("from scriptio.cli.main import main; sys.exit(main())", *arguments)
    return run


@pytest.mark.parametrize(
    ("job", "text", "expected"),
    [
        ("split", "rāmo 'pi", "rāmaḥ api"),
        ("join", "rāmaḥ api", "rāmo 'pi"),
        ("punctuate", "むかし男ありけり", "男ありけり。"),
    ],
)
def test_the_jobs_need_no_extra_and_leave_nothing_behind(light, job, text, expected):
    done = light.command(job, "--text", text)
    assert done.returncode == 0 and expected in done.stdout
    assert not list(light.home.iterdir())  # ONNX Runtime's telemetry would store an identifier there


def test_the_demo_needs_no_torch(light):
    program = "from scriptio.demo.app import build, SanskritDesk; from scriptio.demo.requests import Open\n"
    done = light(program + "build({}); print(len(SanskritDesk().open(Open(text='rāmo vanam'))['parts']))")
    assert done.stdout == "1\n", done.stderr


@pytest.mark.parametrize(
    ("arguments", "extra"),
    [
        (("split", "--device", "cuda", "--text", "rāmo 'pi"), "torch"),
        (("train", "classical", "-o", "never-made"), "train"),
        (("graphs", "folder"), "train"),
    ],
)
def test_a_command_names_the_extra_that_it_needs(light, arguments, extra):
    done = light.command(*arguments)
    assert done.returncode == 1 and done.stderr.count("\n") == 1 and f"`{extra}` extra" in done.stderr


def test_python_names_the_extra_too(light):
    program = "import scriptio\ntry: scriptio.model_path('vedic')\nexcept ImportError as error: print(error)"
    assert "`torch` extra" in light(program).stdout


def test_a_folder_without_graphs_says_what_it_needs(light, tmp_path):
    shutil.copytree(PRETRAINED / "heian", tmp_path / "tuned", ignore=shutil.ignore_patterns("onnx"))
    done = light.command("punctuate", "--model", tmp_path / "tuned", "--text", "むかし男ありけり")
    assert done.returncode == 1 and "no ONNX graphs" in done.stderr and "`torch` extra" in done.stderr
