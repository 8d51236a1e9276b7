"""Time scriptio beside its peers, beside its own bare model, at a cold start, and on ten times the input.

Inputs are JSON lines with an `input` or a `text`, or plain text. Peers are used where they are installed,
and only through their local code.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import scriptio

HERITAGE_LINES = 10  # it takes about a second for each
BARE_IMPORT = "import torch; from transformers import PreTrainedConfig, PreTrainedModel, TokenizersBackend"


def read_texts(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    if path.suffix != ".jsonl":
        return lines
    return [row.get("input") or row["text"] for row in map(json.loads, lines)]


def seconds(action: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        action()
        times.append(time.perf_counter() - started)
    return min(times)


def without_accents(line: str) -> str:
    """The peers read IAST only."""
    decomposed = unicodedata.normalize("NFD", scriptio.transliterate(line, "iast").replace("m̐", "ṃ")).replace(
        "s\u0301", "ś"
    )
    return unicodedata.normalize("NFC", decomposed.translate(dict.fromkeys([0x300, 0x301, 0x308])))


def peers() -> dict[str, tuple[Callable[[str], object], int | None]]:
    found: dict[str, tuple[Callable[[str], object], int | None]] = {}
    with suppress(ImportError):
        from process_sanskrit.splitter import Parser

        parser = Parser(input_encoding="iast", output_encoding="iast")
        found["process-sanskrit"] = (lambda line: parser.split(line, limit=1), None)
    with suppress(ImportError):
        from sanskrit_heritage import HeritageSegmenter

        segmenter = HeritageSegmenter(input_encoding="RN", output_encoding="RN")
        # It answers with question marks where its binary doesn't run.
        if not segmenter.use_web_fallback and not segmenter.segment("tathaiva").startswith("?"):
            found["sanskrit-heritage"] = (segmenter.segment, HERITAGE_LINES)
    return found


def split_speed(path: Path) -> None:
    lines = read_texts(path)
    scriptio.split(lines[:50])
    # One pass each: a second would find the words of the first in the caches.
    ours = len(lines) / seconds(lambda: scriptio.split(lines))
    print(f"split {path.stem}: {ours:.0f} lines/s")
    for name, (split, most) in peers().items():
        bare = [without_accents(line) for line in lines[:most]]
        split(bare[0])
        theirs = len(bare) / seconds(lambda split=split, bare=bare: [split(line) for line in bare])
        print(f"  {name}: {theirs:.1f} lines/s, ratio {ours / theirs:.2f}")


def punctuate_speed(path: Path) -> None:
    import torch

    from scriptio.japanese.punctuator import Punctuator
    from scriptio.runtime.folders import load

    texts, (model, tokenizer) = read_texts(path), load("heian", "Japanese")
    batches = Punctuator(model, tokenizer).model_inputs(texts)
    with torch.inference_mode():
        bare = seconds(lambda: [model(**inputs).logits.sum().item() for inputs in batches], repeats=2)
    ours = seconds(lambda: [result.text for result in scriptio.punctuate(texts)], repeats=2)
    rate = sum(map(len, texts)) / ours
    print(f"punctuate {path.stem}: {rate:.0f} characters/s, {bare / ours:.0%} of the bare model's rate")


class Usage(NamedTuple):
    seconds: float
    processor_seconds: float
    peak_megabytes: float


def run(*command: str | Path) -> Usage:
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, *command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return Usage(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def cold_start() -> None:
    commands = {
        "bare import": ("-c", BARE_IMPORT),
        "split": ("-m", "scriptio", "split", "--text", "yó hatvā́him áriṇāt saptá síndhūn"),
        "punctuate": ("-m", "scriptio", "punctuate", "--text", "むかし男ありけり"),
    }
    rounds = [{name: run(*command).seconds for name, command in commands.items()} for _ in range(3)]
    best = {name: min(times[name] for times in rounds) for name in commands}
    print(
        "cold start: "
        + ", ".join(f"{name} {took:.2f} s ({took / best['bare import']:.2f})" for name, took in best.items())
    )


def scaling(command: str, path: Path) -> None:
    lines = [line for text in read_texts(path) for line in text.splitlines()]
    for shape, separator in (("many lines", "\n"), ("one line", " " * (command == "split"))):
        with tempfile.TemporaryDirectory() as folder:
            measured = []
            for times in (1, 10):
                (file := Path(folder) / "input.txt").write_text(separator.join(lines * times), encoding="utf-8")
                measured.append(run("-m", "scriptio", command, file))
        (_, time_1, memory_1), (_, time_10, memory_10) = measured
        print(
            f"{command}, {shape}: {time_1:.1f} s of processor time and {memory_1:.0f} MB; ten times the input takes "
            f"{time_10 / time_1:.1f} times as long and {memory_10 / memory_1:.2f} times the memory"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sanskrit", type=Path, nargs="*", default=[])
    parser.add_argument("--japanese", type=Path, nargs="*", default=[])
    parser.add_argument("--cold-start", action="store_true")
    parser.add_argument("--scaling", action="store_true", help="time the command on each input, and on ten times it")
    options = parser.parse_args()
    if options.cold_start:
        cold_start()
    for command, speed, paths in (
        ("split", split_speed, options.sanskrit),
        ("punctuate", punctuate_speed, options.japanese),
    ):
        for path in paths:
            scaling(command, path) if options.scaling else speed(path)
