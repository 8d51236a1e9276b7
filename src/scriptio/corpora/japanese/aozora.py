"""Punctuated prose in classical grammar from Aozora Bunko."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import regex

from ...japanese.text.letters import KANJI, LOST_LETTER, could_be_waka, spelled_plainly
from ..corpus import Corpus, Row
from ..sources import Source
from .aozora_files import COMMIT, CREDIT, REPOSITORY, body_lines, read_files, strip_markup
from .aozora_works import WORK_FILES
from .rows import COLUMNS, punctuated_row, without_marks

# Whole works are held out, by their card numbers.
VALIDATION = {"975": "方丈記", "2078": "舞姫", "2083": "みちの記", "830": "突貫紀行", "47091": "『聊斎志異』より"}
TEST = {"1897": "墨汁一滴", "322": "源おじ"}
_RUNNING_TEXT = regex.compile(rf"(?:[ぁ-ゖゝゞァ-ヾ〱〲{LOST_LETTER}。、「」・]|{KANJI})")
# What to cut from single works: the modern notes of 古事記, and the part of 北越雪譜 that card 58401 has too.
_CUTS = {
    "51731": regex.compile("(?s)［＃ここから２字下げ］.*?［＃ここで字下げ終わり］"),
    "58400": regex.compile("(?s)\n北越雪譜二編叙.*"),
}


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
    for work, text in read_files(folders[0], WORK_FILES):
        text = _CUTS[work].sub("", text) if work in _CUTS else text
        split = "validation" if work in VALIDATION else "test" if work in TEST else "train"
        title = strip_markup(text.partition("\n")[0])[0]
        tally["works"] += 1
        for number, line in enumerate(body_lines(text)):
            gold, ruby = strip_markup(line)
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
    credit=CREDIT,
    sources=[Source(REPOSITORY, COMMIT, files=WORK_FILES)],
    read=_read,
)
