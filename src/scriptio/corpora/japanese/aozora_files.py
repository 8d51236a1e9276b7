"""Aozora Bunko's files: their header and colophon, ruby and notes."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import regex

from ...japanese.text.letters import KANJI, LOST_LETTER
from ...japanese.text.markup import AOZORA_NOTE, NOTE
from .rows import without_marks

REPOSITORY, COMMIT = "aozorahack/aozorabunko_text", "0984f7dc18a2270bdfd2ff99bf14fd1b3ebb4f65"
CREDIT = """
Typed and proofread by the volunteers of Aozora Bunko, who are named in each source file's colophon. The works are
out of copyright, and Aozora Bunko's handling rules allow passing them on.
"""
Ruby = dict[str, int | str]
_MARKUP = regex.compile(
    rf"(?:｜(?P<base>[^｜《》]{{1,30}})|(?P<base>(?:{KANJI}|{LOST_LETTER})+))《(?P<ruby>[^《》]+)》|{NOTE}|[｜『』\s]"
)
_AOZORA_NOTE = regex.compile(f"(※?){AOZORA_NOTE}")
_NOTE_NUMBER = regex.compile("([〇一二三四五六七八九]+)［＃「\\1」は行右小書き］")
_BALANCED = regex.compile("[^「」]*(?:「[^「」]*」[^「」]*)*")


def read_files(folder: Path, names: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The card number and the text of each of the files that the folder has."""
    for path in filter(Path.exists, (folder / name for name in sorted(names))):
        yield path.name.split("_")[0], path.read_text(encoding="cp932", errors="replace")


def body_lines(text: str) -> list[str]:
    """The lines between the header and the colophon."""
    text = regex.split("(?m)^底本[：:]", text)[0]
    parts = regex.split("(?m)^-{20,}$", text, maxsplit=2)
    return (parts[2] if len(parts) == 3 else text.partition("\n\n")[2]).split("\n")


def strip_markup(line: str) -> tuple[str, list[Ruby]]:
    """The running text of a line, and its ruby with offsets that don't count the marks."""
    line = _NOTE_NUMBER.sub("", line).replace("※［＃二の字点、1-2-22］", "々")
    line = _AOZORA_NOTE.sub(lambda note: LOST_LETTER if note[1] else "", line)
    line = line.replace("／＼", "〱").replace("／″＼", "〲").translate(str.maketrans("，．！？", "、。。。"))
    text, done, offset = "", 0, 0
    ruby: list[Ruby] = []
    for markup in _MARKUP.finditer(line):
        between, base = line[done : markup.start()], markup["base"] or ""
        start = offset + len(without_marks(between))
        text, done, offset = text + between + base, markup.end(), start + len(without_marks(base))
        if base:
            ruby.append({"start": start, "end": offset, "reading": markup["ruby"]})
    text += line[done:]
    if not _BALANCED.fullmatch(text):
        text = regex.sub("[「」]", "", text)
    return regex.sub("([。、])[。、]+", r"\1", text), ruby
