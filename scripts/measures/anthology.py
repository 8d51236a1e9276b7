"""Lays out the Kokinshū in several ways, and gives the share of its poems that get no mark inside."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import scriptio
from scriptio.evaluation.word_scores import percent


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


def anthology_figures(file: Path) -> dict[str, float]:
    """The file is the text of NIJL's book 200007092, with its line tags, in CP932."""
    anthology, figures = list(entries(file.read_text(encoding="cp932", errors="replace"))), {}
    for name, layout in LAYOUTS.items():
        result = scriptio.punctuate(layout.between.join(laid_out(entry, layout) for entry in anthology))
        lines = {line.strip("　「」、。") for line in result.text.split("\n")}
        figures[name] = percent(sum(entry.poem in lines for entry in anthology), len(anthology))
    return figures
