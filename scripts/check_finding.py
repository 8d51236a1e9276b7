"""Measure on validation text how well Sanskrit is told from what stands beside it. No model is needed."""

import argparse
import json
import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

import scriptio
from scriptio.cli.corpus import add_corpora_argument
from scriptio.corpora.corpus import read_split
from scriptio.sanskrit.text.finding import find
from scriptio.sanskrit.text.reading import read_line

SIGLA = ("B", "K1", "Ñ2 V1", "(om. D)", "[Ms. A]", "(sic)", "MBh 1.2.3", "(तै. उ. २। ९। १)")
FRAMES = ("{line} [{note}]", "{line} ({note})", "{line}\t{note}", "{note}\t{line}", "{line} | {note}", "{line} {note}")


def sounds(line: str) -> list[str]:
    return [run.sounds for run in read_line(line).utterances]


def share(kind: str, outcomes: Sequence[tuple[str, bool]], shown: int) -> float:
    for line in [line for line, is_right in outcomes if not is_right][:shown]:
        print(f"{kind}: {line}    {[(line[start:end], reason[:8]) for start, end, reason in find(line).left]}")
    return round(100 * sum(is_right for _, is_right in outcomes) / len(outcomes), 2)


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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_corpora_argument(parser)
    parser.add_argument("others", nargs="+", type=Path, help="sentences of other languages, one a line; English first")
    parser.add_argument("--show", type=int, default=0, help="how many failures to print of each kind")
    options, random, figures = parser.parse_args(), Random(0), {}
    sanskrit = sanskrit_lines(options.corpora)
    others = {path.stem: path.read_text(encoding="utf-8").splitlines() for path in options.others}
    for name, lines in sanskrit.items():
        figures[f"read whole: {name}"] = share(name, [(line, not find(line).left) for line in lines], options.show)
    for name, lines in others.items():
        figures[f"left whole: {name}"] = share(name, [(line, not sounds(line)) for line in lines], options.show)
    english = [note for note in next(iter(others.values())) if not re.search(r"[()\[\]]", note)]
    for name in ("DCS", "DCS in devanagari", "Rigveda"):
        for frame in (*FRAMES, "{line} {siglum}"):
            pairs = [
                (line, frame.format(line=line, note=random.choice(english), siglum=random.choice(SIGLA)))
                for line in random.sample(sanskrit[name], 500)
            ]
            outcomes = [(mixed, sounds(mixed) == sounds(line)) for line, mixed in pairs]
            figures[f"{name} in {frame}"] = share(frame, outcomes, options.show // 4)
    print(json.dumps(figures, indent=2, ensure_ascii=False))
