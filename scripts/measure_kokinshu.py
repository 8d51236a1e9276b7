"""Lays out the Kokinshū in several ways, and prints the share of its poems that get no mark inside."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import scriptio


class Entry(NamedTuple):
    headnote: str
    author: str
    poem: str


class Layout(NamedTuple):
    indents: Entry
    between: str = "\n"


LAYOUTS = {
    "poems flush": Layout(Entry("　" * 2, "　" * 6, "")),
    "poems indented": Layout(Entry("", "", "　" * 2)),
    "all flush": Layout(Entry("", "", "")),
    "poems flush, an empty line after each": Layout(Entry("　" * 2, "　" * 6, ""), "\n\n"),
}


def entries(text: str) -> Iterator[Entry]:
    fields: dict[str, str] = {}
    for tag, content in re.findall("(?m)^￥([ＫＨＷ])(.*)", text):
        fields[tag] = re.sub(r"／＊\d.*|[／＊△]", "", content).replace("＋＋", "〱")
        if tag == "Ｗ":
            yield Entry(*(fields.pop(name, "") for name in "ＫＨＷ"))


def laid_out(entry: Entry, layout: Layout) -> str:
    return "\n".join(indent + line for indent, line in zip(layout.indents, entry, strict=True) if line)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the text of NIJL's book 200007092, with its line tags, in CP932")
    parser.add_argument("--model", default="heian")
    parser.add_argument("--skip", type=int, default=0, help="leave out so many poems at the start")
    options = parser.parse_args()
    anthology = list(entries(options.file.read_text(encoding="cp932", errors="replace")))[options.skip :]
    for name, layout in LAYOUTS.items():
        result = scriptio.punctuate(layout.between.join(laid_out(entry, layout) for entry in anthology), options.model)
        lines = {line.strip("　「」、。") for line in result.text.split("\n")}
        clean = sum(entry.poem in lines for entry in anthology)
        others = {result.source[poem.start : poem.end] for poem in result.poems} - {entry.poem for entry in anthology}
        print(f"{name}: {clean} of {len(anthology)} ({clean / len(anthology):.1%}); {len(others)} other spans as poems")
