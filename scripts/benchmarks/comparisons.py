"""scriptio beside a peer, and beside the import of transformers."""

import unicodedata
from importlib.util import find_spec
from pathlib import Path

import scriptio

from .timing import best_in_turns, once_loaded, read_texts, whole_process

_BARE_IMPORT = "import torch; from transformers import PreTrainedConfig, PreTrainedModel, TokenizersBackend"
_PEER = "from process_sanskrit.splitter import Parser; parser = Parser(input_encoding='iast', output_encoding='iast')"
_ANALYSING = "scriptio with analyze"
ONE_LINE = {"split": "yó hatvā́him áriṇāt saptá síndhūn", "punctuate": "むかし男ありけり"}


def _report(title: str, size: int, unit: str, seconds: dict[str, float]) -> None:
    ours = seconds.pop("scriptio")
    others = [f"; {theirs / ours:.2f} times {name} ({size / theirs:,.0f})" for name, theirs in seconds.items()]
    print(f"{title}: {size / ours:,.0f} {unit} a second{''.join(others)}", flush=True)


def _without_accents(line: str) -> str:
    """The peer reads only plain IAST."""
    decomposed = unicodedata.normalize("NFD", scriptio.transliterate(line, "iast").replace("m̐", "ṃ"))
    bare = decomposed.replace("s\u0301", "ś").translate(dict.fromkeys([0x300, 0x301, 0x308]))
    return unicodedata.normalize("NFC", bare)


def cold_start() -> None:
    commands = {job: ("-m", "scriptio", job, "--text", text) for job, text in ONE_LINE.items()}
    timers = {"import": ("-c", _BARE_IMPORT)} | commands
    seconds = best_in_turns({name: lambda given=given: whole_process(*given).seconds for name, given in timers.items()})
    for job, command in commands.items():
        print(
            f"cold start, {job}: {seconds[job]:.2f} s and {whole_process(*command).peak_megabytes:.0f} MB; "
            f"{seconds[job] / seconds['import']:.2f} of the {seconds['import']:.2f} s that importing transformers takes"
        )


def split_speed(path: Path) -> None:
    lines = read_texts(path)
    timers = {
        "scriptio": lambda: once_loaded("import scriptio", "scriptio.split(some)", lines),
        _ANALYSING: lambda: once_loaded("import scriptio", "scriptio.split(some, analyze=True)", lines),
    }
    if find_spec("process_sanskrit"):
        bare = list(map(_without_accents, lines))
        timers["process-sanskrit"] = lambda: once_loaded(_PEER, "[parser.split(line, limit=1) for line in some]", bare)
    _report(f"split {path.stem}", len(lines), "lines", best_in_turns(timers))


def punctuate_speed(path: Path) -> None:
    texts, call = read_texts(path), "[result.text for result in scriptio.punctuate(some)]"
    timers = {
        "scriptio": lambda: once_loaded("import scriptio", call, texts),
        _ANALYSING: lambda: once_loaded("import scriptio", call.replace("(some)", "(some, analyze=True)"), texts),
    }
    _report(f"punctuate {path.stem}", sum(map(len, texts)), "characters", best_in_turns(timers))
