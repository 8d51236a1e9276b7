"""Abutsu's Azuma-kudari, edited. For validation only."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from xml.etree import ElementTree

from ...errors import ScriptioError
from ..corpus import Corpus, Row
from ..sources import Source
from .rows import COLUMNS, UNSCORED, punctuated_row, without_marks

FILE = "①解釈本文データ国会図書館所蔵『阿佛東くだり』.xml"
_TEI = "{http://www.tei-c.org/ns/1.0}"
_POEM_EDGE = "\0"  # XML can't hold this character.


def _running_text(element: ElementTree.Element) -> str:
    name = element.tag.removeprefix(_TEI)
    if name in ("note", "del", "sic") or element.get("type") == "furigana_text":
        return ""
    text = (element.text or "") + "".join(_running_text(child) + (child.tail or "") for child in element)
    return _POEM_EDGE + without_marks(text) + _POEM_EDGE if name == "l" else text


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    try:
        sections = ElementTree.parse(folders[0] / FILE).iterfind(f".//{_TEI}body//{_TEI}ab")
    except (OSError, ElementTree.ParseError) as error:
        raise ScriptioError(f"could not read {folders[0] / FILE}: {error}") from error
    for number, section in enumerate(sections, start=1):
        text = "".join(_running_text(section).split()).replace("〳〵", "〱").replace("〴〵", "〲")
        edges = list(accumulate(len(without_marks(part)) for part in text.split(_POEM_EDGE)[:-1]))
        poems = zip(edges[::2], edges[1::2], strict=True)
        row = punctuated_row(str(number), re.sub(f"{_POEM_EDGE}+", UNSCORED, text), poems)
        tally.update({"characters": len(row["input"]), "poems": len(row["poems"])})
        yield "validation", row


CORPUS = Corpus(
    name="azuma",
    title="Abutsu's Azuma-kudari, punctuated",
    language="ja",
    license="other",
    redistributable=False,
    description=f"""
One row for each section, in the corrected reading. The text has no brackets, and the gaps at the edges of poems are
unscored.
{COLUMNS}
There is only a validation split.
""",
    credit="""
The National Diet Library's copy, encoded by the TEI Consortium's East Asian/Japanese group with Ikuura Hiroyuki.
The repository states no terms.
""",
    sources=[Source("TEI-EAJ/jpn_classical", "1d5574e3c5bfa9ad3a18e852a96ffcc9dd62b1c4", files=[FILE])],
    read=_read,
)
