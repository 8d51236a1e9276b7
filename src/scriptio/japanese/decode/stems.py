"""Stems and lemmas of inflected words, by UniDic's name for their conjugation.

UniDic's lemma is today's form of a word: 流るる, of the 文語下二段-ラ行, has the stem 流 and the lemma 流れる.
"""

import re
from functools import cache
from typing import NamedTuple

from ..text.letters import DEVOICE

# The kana of each row in the order a, i, u, e.
ROWS = {
    "ア": "あいうえ", "カ": "かきくけ", "ガ": "がぎぐげ", "サ": "さしすせ", "ザ": "ざじずぜ", "タ": "たちつて",
    "ダ": "だぢづで", "ナ": "なにぬね", "ハ": "はひふへ", "バ": "ばびぶべ", "マ": "まみむめ", "ヤ": "やいゆえ",
    "ラ": "らりるれ", "ワ": "わゐうゑ",
}  # fmt: skip
_TODAY = str.maketrans("ひふへゐゑぢづ", "いうえいえじず")
_REGULAR_VERB = re.compile(f"(四段|五段|[上下][一二]段)-([{''.join(ROWS)}])")
_ADJECTIVE_ENDING = "く|う|き|い|けれ|か[らりるれむつ]?"


class Paradigm(NamedTuple):
    endings: re.Pattern[str]  # in plain letters
    lemma_ending: str


@cache
def paradigm(conjugation: str) -> Paradigm | None:
    """None for a word that doesn't inflect, and for the irregular ones, which the lexicon lists in full."""
    if conjugation == "文語形容詞-シク":
        return Paradigm(re.compile(f"し(?:{_ADJECTIVE_ENDING})?$"), "しい")
    if conjugation in ("文語形容詞-ク", "形容詞"):
        return Paradigm(re.compile(f"(?:し|{_ADJECTIVE_ENDING})$"), "い")
    if conjugation.endswith("サ行変格"):
        return Paradigm(re.compile("(?:し|す[るれ]?|せ[よい]?)$"), "する")
    if not (verb := _REGULAR_VERB.search(conjugation)):
        return None
    kind, row = verb[1], ROWS[verb[2]]
    _, i, u, e = list(row.translate(_TODAY))
    if kind in ("四段", "五段"):  # the last four kana are the sound changes, as in 書いて and 取つて
        return Paradigm(re.compile(f"[{row.translate(DEVOICE)}いうつむ]$"), u)
    return Paradigm(re.compile(f"[{row.translate(DEVOICE)}]?[るれよ]?$"), (i if kind[0] == "上" else e) + "る")


def stem_length(letters: str, conjugation: str) -> int:
    """At least one letter."""
    own = paradigm(conjugation)
    ending = own.endings.search(letters, 1) if own else None
    return ending.start() if ending else len(letters)
