"""The Kokinshū: each poem with its headnote, its verses and words, and its parsing in school grammar."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

from ...errors import ScriptioError
from ...japanese.text.letters import plain_letter
from ..corpus import Corpus, Row
from ..sources import Source
from .rows import COLUMNS, UNSCORED, punctuated_row, split_by_last_digit

TEXT_FILE, GRAMMAR_FILE = "data/kokin-annotated.xml", "kokin-pos.txt"
_TEI = "{http://www.tei-c.org/ns/1.0}"
# These are like a poem in Ise, Tosa or a validation work, so no model may train on them.
SHARED_POEMS = frozenset({
    17, 53, 62, 63, 133, 139, 147, 349, 406, 410, 411, 419, 476, 477, 501, 522, 616, 617, 618, 620, 622, 623, 632, 644,
    645, 646, 689, 705, 706, 707, 708, 709, 718, 724, 746, 747, 784, 785, 807, 850, 861, 863, 866, 868, 871, 879, 884,
    900, 901, 905, 923, 969, 970, 971, 972, 984, 994, 1090,
})  # fmt: skip
_VARIANT_VERSE = re.compile(r"\S+/記号-一般-異本.句目/.*?異本終了/\S+")


def _without_variants(element: ElementTree.Element) -> ElementTree.Element:
    for aside in [child for child in element.iter() if child.tag in (f"{_TEI}rdg", f"{_TEI}rt")]:
        tail = aside.tail
        aside.clear()
        aside.tail = tail
    return element


def _letters(text: str) -> str:
    return "".join(filter(plain_letter, text.replace("〳〵", "〱").replace("〴〵", "〲")))


def _text(element: ElementTree.Element | None) -> str:
    return "" if element is None else _letters("".join(element.itertext()))


def _parsings(path: Path) -> Iterator[tuple[int, dict[str, list[str]]]]:
    """Each poem's number and columns. A word is written as いは/ハ四-未:言ふ:いふ/いは."""
    for line in path.read_text(encoding="utf-8-sig").splitlines():
        number, *tokens = _VARIANT_VERSE.sub("", line).split()
        fields = [token.split("/") for token in tokens if token.count("/") == 2 and "記号" not in token]
        words = [(_letters(text), kana, *f"{grammar}::".split(":")[:3]) for text, grammar, kana in fields]
        columns = zip(*(word for word in words if word[0]), strict=True)
        names = ("school_surface", "school_kana", "school_tag", "school_base", "school_base_kana")
        yield int(number) % 10_000, dict(zip(names, map(list, columns), strict=True))


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    try:
        entries = ElementTree.parse(folders[0] / TEXT_FILE).iterfind(f".//{_TEI}div[@type='和歌']")
        parsings = dict(_parsings(folders[1] / GRAMMAR_FILE))
    except (OSError, ElementTree.ParseError) as error:
        raise ScriptioError(f"could not read the Kokinshū: {error}") from error
    unparsed: dict[str, list[str]] = {name: [] for name in next(iter(parsings.values()))}
    for entry in map(_without_variants, entries):
        notes = {"詞書": "", "作者名": ""}
        for child in entry:
            if child.get("type") in notes:
                notes[child.attrib["type"]] = _text(child)
            if child.tag != f"{_TEI}l" or not child.get("n", "").isdigit():
                continue
            (headnote, author), notes = notes.values(), dict.fromkeys(notes, "")
            number = int(child.attrib["n"])
            words = [
                (_text(word), *word.get("lemmaRef", "").removeprefix("#").partition(".")[::2], verse)
                for verse, segment in enumerate(child.iter(f"{_TEI}seg"), start=1)
                for word in segment.iter(f"{_TEI}w")
                if _text(word)
            ]
            poem, split = _text(child), split_by_last_digit(number)
            if (number in SHARED_POEMS and split != "test") or poem != "".join(word[0] for word in words):
                tally["poems left out"] += 1
                continue
            lead_in = headnote + author
            gold = "".join(letter + UNSCORED for letter in lead_in) + poem
            row = punctuated_row(str(number), gold, [(len(lead_in), len(lead_in) + len(poem))])
            row |= zip(("surface", "kana", "base", "verse"), map(list, zip(*words, strict=True)), strict=True)
            yield split, row | {"headnote": headnote, "author": author} | parsings.get(number, unparsed)


CORPUS = Corpus(
    name="kokinshu",
    title="The Kokin wakashū, with its headnotes and its words in school grammar",
    language="ja",
    license="cc-by-4.0",
    redistributable=True,
    description=f"""
One row for each poem, run on after its `headnote` and `author`. The text has no marks and no dakuten.
{COLUMNS}
`surface`, `kana`, `base` and `verse` have one value for each word of the poem. The `school_` columns are another
transcription of poems 1 to 1000, with each word's class and form (`ハ四-未`), or an auxiliary's sense and form.

Poems whose number ends in 5 are the test split, and those that end in 8 the validation split. Outside the test split,
poems that Ise, Tosa or a validation work has too are left out.
""",
    credit="""
The Karoku manuscript of the National Institute of Japanese Literature, transcribed and encoded by Ikuura Hiroyuki and
others, with the words of the kokin-tei-merge project (CC BY 4.0). The school grammar is from kugire-data, by Hilofumi
Yamamoto, Xudong Chen and Bor Hodošček (MIT License, copyright 2024 Hilofumi Yamamoto).
""",
    sources=[
        Source("idiig/kokin-tei-merge", "7a8363c9b6a7bf5750a82a6b567ea212def78048", files=[TEXT_FILE]),
        Source("yamagen/kugire-data", "195f22c274fbe6abb0defe49bcb04d480a34fa2c", files=[GRAMMAR_FILE]),
    ],
    read=_read,
)
