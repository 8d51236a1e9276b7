"""scriptio beside an earlier version of itself. A ratio above 1 says that this version is the faster."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from .comparisons import ONE_LINE
from .timing import best_in_turns, once_loaded, read_texts, whole_process

_CALLS = {"split": "scriptio.split(some)", "punctuate": "[result.text for result in scriptio.punctuate(some)]"}
_BETWEEN_TEXTS = {"split": "\n", "punctuate": "\n\n"}
_MOST_SINGLE_CALLS = 400
_SHORT_TEXT = 100  # A text for a call of its own is cut to so many characters.


def _command_seconds(*arguments: str | Path, **environment: str) -> float:
    return whole_process("-m", "scriptio", *arguments, **environment).seconds


def _ratio(title: str, ours: partial[float], theirs: partial[float]) -> None:
    seconds = best_in_turns({"ours": ours, "theirs": theirs})
    print(f"{title}: {seconds['theirs'] / seconds['ours']:.2f} ({seconds['ours']:.2f} s)", flush=True)


def _short_texts(texts: Sequence[str]) -> list[str]:
    cut = [text[start : start + _SHORT_TEXT] for text in texts for start in range(0, len(text), _SHORT_TEXT)]
    return cut[:_MOST_SINGLE_CALLS]


def against_earlier(job: str, path: Path, earlier: Path) -> None:
    texts, title = read_texts(path), f"{job} {path.stem}"
    together = partial(once_loaded, "import scriptio", _CALLS[job], texts)
    _ratio(f"{title}, from Python", together, partial(together, earlier))
    singly = partial(once_loaded, "import scriptio", f"list(map(scriptio.{job}, some))", _short_texts(texts))
    _ratio(f"{title}, a call for each line", singly, partial(singly, earlier))
    with TemporaryDirectory() as folder:
        file = Path(folder, "input.txt")
        file.write_text(_BETWEEN_TEXTS[job].join(texts), encoding="utf-8")
        command = partial(_command_seconds, job, file)
        _ratio(f"{title}, the command", command, partial(command, PYTHONPATH=str(earlier)))


def two_jobs(job: str, path: Path) -> None:
    with TemporaryDirectory() as folder:
        file = Path(folder, "input.txt")
        file.write_text(_BETWEEN_TEXTS[job].join(read_texts(path)), encoding="utf-8")
        command = partial(_command_seconds, job, file, "--jobs", OMP_NUM_THREADS="1")
        _ratio(f"{job} {path.stem}, --jobs 2 against --jobs 1", partial(command, "2"), partial(command, "1"))


def cold_start_against(earlier: Path) -> None:
    for job, text in ONE_LINE.items():
        command = partial(_command_seconds, job, "--text", text)
        _ratio(f"cold start, {job}", command, partial(command, PYTHONPATH=str(earlier)))
        ours, theirs = (
            whole_process("-m", "scriptio", job, "--text", text, **environment).peak_megabytes
            for environment in ({}, {"PYTHONPATH": str(earlier)})
        )
        print(f"memory, {job}: {ours:.0f} MB against {theirs:.0f} MB")
