"""Punctuated prose in classical grammar from Aozora Bunko."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import regex

from ...japanese.text.letters import KANJI, LOST_LETTER, could_be_waka, spelled_plainly
from ...japanese.text.reading import NOTE
from ..corpus import Corpus, Row
from ..sources import Source
from .aozora_works import FILES
from .rows import COLUMNS, punctuated_row, without_marks

# Whole works are held out, by their card numbers.
VALIDATION = {"975": "方丈記", "2078": "舞姫", "2083": "みちの記", "830": "突貫紀行", "47091": "『聊斎志異』より"}
TEST = {"1897": "墨汁一滴", "322": "源おじ"}
_MARKUP = regex.compile(
    rf"(?:｜(?P<base>[^｜《》]{{1,30}})|(?P<base>(?:{KANJI}|{LOST_LETTER})+))《(?P<ruby>[^《》]+)》|{NOTE}|[｜『』\s]"
)
_AOZORA_NOTE = regex.compile("(※?)［＃(?:[^［］]|［[^［］]*］)*］")
_RUNNING_TEXT = regex.compile(rf"(?:[ぁ-ゖゝゞァ-ヾ〱〲{LOST_LETTER}。、「」・]|{KANJI})")
_BALANCED = regex.compile("[^「」]*(?:「[^「」]*」[^「」]*)*")


def _body(text: str) -> list[str]:
    """The lines between the header and the colophon."""
    text = regex.split("(?m)^底本[：:]", text)[0]
    parts = regex.split("(?m)^-{20,}$", text, maxsplit=2)
    return (parts[2] if len(parts) == 3 else text.partition("\n\n")[2]).split("\n")


def strip_markup(line: str) -> tuple[str, list[dict[str, int | str]]]:
    """The running text of a line, and its ruby with offsets that don't count the marks."""
    line = _AOZORA_NOTE.sub(lambda note: LOST_LETTER if note[1] else "", line)
    line = line.replace("／＼", "〱").replace("／″＼", "〲").translate(str.maketrans("，．！？", "、。。。"))
    text, done, offset = "", 0, 0
    ruby: list[dict[str, int | str]] = []
    for markup in _MARKUP.finditer(line):
        between, base = line[done : markup.start()], markup["base"] or ""
        start = offset + len(without_marks(between))
        text, done, offset = text + between + base, markup.end(), start + len(without_marks(base))
        if base:
            ruby.append({"start": start, "end": offset, "reading": markup["ruby"]})
    return regex.sub("([。、])[。、]+", r"\1", text + line[done:]), ruby


def _is_prose(text: str) -> bool:
    """Headings, tables, verse, kanbun and unpunctuated quotations are not."""
    hiragana = len(regex.findall("[ぁ-ゖ]", text))
    return (
        text.endswith(("。", "」", "、"))
        and hiragana >= max(0.25 * len(text), 3)
        and len(_RUNNING_TEXT.findall(text)) >= 0.95 * len(text)
        and not regex.search("[^。、]{110}", text)
    )


def _is_waka(text: str) -> bool:
    letters = spelled_plainly(text)
    kana = len(regex.findall("[ぁ-ゖ]", letters))
    morae = kana + 1.8 * (len(letters) - kana)
    plain = len(_RUNNING_TEXT.findall(text)) == len(without_marks(text)) == len(text)
    return plain and could_be_waka(letters) and 29 <= morae <= 35


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    for path in sorted(folders[0].glob("cards/*/files/*/*.txt")):
        work, text = path.name.split("_")[0], path.read_text(encoding="cp932", errors="replace")
        split = "validation" if work in VALIDATION else "test" if work in TEST else "train"
        title = strip_markup(text.partition("\n")[0])[0]
        tally["works"] += 1
        for number, line in enumerate(_body(text)):
            gold, ruby = strip_markup(line)
            if not _BALANCED.fullmatch(gold):
                gold = regex.sub("([。、])[。、]+", r"\1", regex.sub("[「」]", "", gold))
            is_waka = _is_waka(gold)
            if is_waka or _is_prose(gold):
                row = punctuated_row(f"{work}:{number}", gold, [(0, len(gold))] if is_waka else [])
                tally.update({"characters": len(row["input"]), "poems": is_waka})
                yield split, row | {"work": work, "title": title, "ruby": ruby}
            elif gold:
                tally["lines dropped"] += 1


CORPUS = Corpus(
    name="aozora",
    title="Prose in classical Japanese grammar from Aozora Bunko",
    language="ja",
    license="other",
    redistributable=True,
    description=f"""
One row for each paragraph of the Hōjōki and of works, mostly of the Meiji period, in classical grammar.
Headings, tables, notes and 『』 are left out. An unpunctuated line of a waka's length counts as a poem.
{COLUMNS}
`work` is the card number, and `ruby` holds the readings with their offsets in `input`.

Whole works are held out: {"、".join(VALIDATION.values())} for validation, and {"、".join(TEST.values())} for testing.
""",
    credit="""
Typed and proofread by the volunteers of Aozora Bunko, who are named in each source file's colophon. The works are
out of copyright, and Aozora Bunko's handling rules allow passing them on.
""",
    sources=[Source("aozorahack/aozorabunko_text", "0984f7dc18a2270bdfd2ff99bf14fd1b3ebb4f65", files=FILES)],
    read=_read,
)
