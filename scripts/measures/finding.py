"""Measure on validation text how well Sanskrit is told from what stands beside it. No model is needed."""

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

import scriptio
from scriptio.corpora.corpus import read_split
from scriptio.evaluation.word_scores import percent
from scriptio.sanskrit.text.finding import find
from scriptio.sanskrit.text.reading import read_line

SIGLA = ("B", "K1", "Ñ2 V1", "(om. D)", "[Ms. A]", "(sic)", "MBh 1.2.3", "(तै. उ. २। ९। १)")
FRAMES = ("{line} [{note}]", "{line} ({note})", "{line}\t{note}", "{note}\t{line}", "{line} | {note}", "{line} {note}")


def sounds(line: str) -> list[str]:
    return [utterance.sounds for utterance in read_line(line).utterances]


def share(outcomes: Sequence[bool]) -> float:
    return percent(sum(outcomes), len(outcomes))


def sanskrit_lines(corpora: Path) -> dict[str, list[str]]:
    dcs, rigveda = (read_split(corpora, name, "validation") for name in ("dcs", "rigveda"))
    roman = [row["text"] for row in dcs]
    unspaced = [re.sub("(?<=[kṅṭtdnpmyrlvśṣscjñgḍb]) ", "", line).replace(" '", "'") for line in roman]
    lines = {
        "DCS": roman,
        "DCS, split": [" ".join(row["words"]) for row in dcs],
        "Rigveda": [row["text"] for row in rigveda],
        "Rigveda in Devanagari, no marks": [re.sub("[\u0951\u0952१३]", "", row["devanagari"] or "") for row in rigveda],
    }
    lines["DCS, split, in devanagari"] = [
        scriptio.transliterate(line.replace("-", " "), "devanagari", scheme="iast") for line in lines["DCS, split"]
    ]
    for script, step in (("devanagari", 1), ("bengali", 4), ("telugu", 4), ("malayalam", 4)):
        lines[f"DCS in {script}"] = [scriptio.transliterate(line, script, scheme="iast") for line in unspaced[::step]]
    return lines


def finding_figures(corpora: Path, other_languages: Sequence[Path]) -> dict[str, float]:
    """Each file has sentences of another language, one on a line. The first is English."""
    random, sanskrit = Random(0), sanskrit_lines(corpora)
    others = {path.stem: path.read_text(encoding="utf-8").splitlines() for path in other_languages}
    figures = {f"read whole: {name}": share([not find(line).left for line in sanskrit[name]]) for name in sanskrit}
    figures |= {f"left whole: {name}": share([not sounds(line) for line in others[name]]) for name in others}
    english = [note for note in next(iter(others.values())) if not re.search(r"[()\[\]]", note)]
    for name in ("DCS", "DCS in devanagari", "Rigveda"):
        for frame in (*FRAMES, "{line} {siglum}"):
            pairs = [
                (line, frame.format(line=line, note=random.choice(english), siglum=random.choice(SIGLA)))
                for line in random.sample(sanskrit[name], 500)
            ]
            figures[f"{name} in {frame}"] = share([sounds(mixed) == sounds(line) for line, mixed in pairs])
    return figures
