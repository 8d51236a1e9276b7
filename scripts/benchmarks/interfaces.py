"""Every way in which users call scriptio, on one text and on many."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

import scriptio

from .timing import once_loaded, read_texts, whole_process

_TUNING_CHARACTERS = 15_000  # These make some 300 lines of corrections.
_SMALL_TEXT = 100  # This counts characters.
_PIPELINE = """
import scriptio
from transformers import pipeline
pipe = pipeline("{task}", model=scriptio.model_path("{model}"))
"""


def _tei(texts: Sequence[str]) -> str:
    paragraphs = "\n".join(f"<p>{escape(text)}</p>" for text in texts)
    return f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/><text><body>{paragraphs}</body></text></TEI>'


def _command(arguments: Sequence[str], content: str, name: str = "input.txt") -> float:
    with TemporaryDirectory() as folder:
        Path(folder, name).write_text(content, encoding="utf-8")
        return whole_process("-m", "scriptio", *arguments, Path(folder, name)).seconds


def _fine_tuning(model: str, texts: Sequence[str], golds: Sequence[str]) -> float:
    rows, size = [], 0
    for text, gold in zip(texts, golds, strict=True):
        rows.append(json.dumps({"input": text, "gold": gold}) + "\n")
        if (size := size + len(text)) >= _TUNING_CHARACTERS:
            break
    with TemporaryDirectory() as folder:
        return _command(["train", "--base", model, "-o", folder, "--data"], "".join(rows), "corrections.jsonl")


def _sanskrit(lines: list[str]) -> dict[str, float]:
    words, text = [result.text for result in scriptio.split(lines, top_k=1)], "\n".join(lines)
    model = "vedic" if any("\u0301" in line or "á" in line or "\u0951" in line for line in lines) else "classical"
    transliterate = "scriptio.transliterate('\\n'.join(some), 'devanagari')"
    return {
        "function": once_loaded("import scriptio", "scriptio.split(some)", lines),
        "function, a call for each line": once_loaded("import scriptio", "list(map(scriptio.split, some))", lines),
        "pipeline": once_loaded(_PIPELINE.format(task="sandhi-splitting", model=model), "pipe(some)", lines),
        "join": once_loaded("import scriptio", "scriptio.join(some)", words),
        "transliterate": once_loaded("import scriptio", transliterate, lines),
        "command": _command(["split"], text),
        "command, JSON lines": _command(["split", "--format", "jsonl"], text),
        "command, CoNLL-U": _command(["split", "--format", "conllu"], text),
        "command, TEI": _command(["split"], _tei(lines), "input.xml"),
        "command, join": _command(["join"], "\n".join(words)),
        "command, fine-tuning": _fine_tuning(model, lines, words),
    }


def _japanese(passages: list[str]) -> dict[str, float]:
    marked, text = [result.text for result in scriptio.punctuate(passages)], "\n\n".join(passages)
    return {
        "function": once_loaded("import scriptio", "scriptio.punctuate(some)", passages),
        "pipeline": once_loaded(_PIPELINE.format(task="punctuation", model="heian"), "pipe(some)", passages),
        "command": _command(["punctuate"], text),
        "command, JSON lines": _command(["punctuate", "--format", "jsonl"], text),
        "command, CoNLL-U": _command(["punctuate", "--format", "conllu"], text),
        "command, TEI": _command(["punctuate"], _tei(passages), "input.xml"),
        "command, fine-tuning": _fine_tuning("heian", passages, marked),
    }


def time_interfaces(job: str, path: Path) -> None:
    """The command's times include its start-up, and the others don't."""
    texts, measure = read_texts(path), _sanskrit if job == "split" else _japanese
    small, large = measure([texts[0][:_SMALL_TEXT]]), measure(texts)
    print(f"{job} {path.stem}: seconds for one short text, and for {sum(map(len, texts)):,} characters")
    for name in large:
        print(f"  {name:32} {small[name]:7.3f} {large[name]:7.2f}", flush=True)


def time_scaling(job: str, path: Path) -> None:
    lines = [line for text in read_texts(path) for line in text.splitlines()]
    for shape, separator in (("many lines", "\n"), ("one line", " " if job == "split" else "")):
        with TemporaryDirectory() as folder:
            file, measured = Path(folder, "input.txt"), []
            for times in (1, 10):
                file.write_text(separator.join(lines * times), encoding="utf-8")
                measured.append(whole_process("-m", "scriptio", job, file))
        once, tenfold = measured
        print(
            f"{job}, {shape}: {once.processor_seconds:.1f} s of processor time and {once.peak_megabytes:.0f} MB; ten "
            f"times the input takes {tenfold.processor_seconds / once.processor_seconds:.1f} times as long and "
            f"{tenfold.peak_megabytes / once.peak_megabytes:.2f} times the memory",
            flush=True,
        )
