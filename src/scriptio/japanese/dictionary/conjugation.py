"""The endings of classical verbs and adjectives, by UniDic's names for their conjugations and forms.

流るる, of the 文語下二段-ラ行, has the stem 流 and the ending るる. Its base, the classical dictionary form, is 流る.
UniDic's lemma is today's form of the word, 流れる.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ..text.letters import DEVOICE, VOICE, is_kana
from .sounds import as_heard

# The kana of each row in the order a, i, u, e.
ROWS = {
    "ア": "あいうえ", "カ": "かきくけ", "ガ": "がぎぐげ", "サ": "さしすせ", "ザ": "ざじずぜ", "タ": "たちつて",
    "ダ": "だぢづで", "ナ": "なにぬね", "ハ": "はひふへ", "バ": "ばびぶべ", "マ": "まみむめ", "ヤ": "やいゆえ",
    "ラ": "らりるれ", "ワ": "わゐうゑ",
}  # fmt: skip
SIX_FORMS = ("未然形-一般", "連用形-一般", "終止形-一般", "連体形-一般", "已然形-一般", "命令形")
FINAL = "終止形-一般"
RARE_FORMS = ("終止形-補助", "已然形-補助")  # Hardly any adjective but 多し has these.
_TODAY = str.maketrans("ひふへゐゑぢづ", "いうえいえじず")
_REGULAR_VERB = re.compile(f"文語(四段|上一段|[上下]二段)-([{''.join(ROWS)}])行")
# Each has the ending, and the rows of the 四段 whose continuative form may change to it.
_SOUND_CHANGES = {
    "連用形-イ音便": ("い", "カガサ"),
    "連用形-ウ音便": ("う", "ハバマ"),
    "連用形-促音便": ("っ", "タハラ"),
    "連用形-撥音便": ("ん", "バマ"),
}
_ADJECTIVE = {
    "語幹-一般": "", "未然形-一般": "く", "未然形-補助": "から", "連用形-一般": "く", "連用形-ウ音便": "う",
    "連用形-補助": "かり", FINAL: "し", "終止形-補助": "かり", "連体形-一般": "き", "連体形-イ音便": "い",
    "連体形-補助": "かる", "連体形-撥音便": "かん", "已然形-一般": "けれ", "已然形-補助": "かれ", "命令形": "かれ",
}  # fmt: skip


class Paradigm(NamedTuple):
    endings: Mapping[str, str]  # The keys are forms.
    lemma_ending: str


def _six(*endings: str) -> dict[str, str]:
    return dict(zip(SIX_FORMS, endings, strict=True))


_IRREGULAR = {
    "文語サ行変格": Paradigm(_six("せ", "し", "す", "する", "すれ", "せよ"), "する"),
    "文語ナ行変格": Paradigm(_six("な", "に", "ぬ", "ぬる", "ぬれ", "ね"), "ぬ"),
    "文語ラ行変格": Paradigm(
        _six("ら", "り", "り", "る", "れ", "れ") | {"連用形-促音便": "っ", "連体形-撥音便": "ん"}, "る"
    ),
    "文語形容詞-ク": Paradigm(_ADJECTIVE, "い"),
    "文語形容詞-シク": Paradigm({form: f"し{ending}" for form, ending in _ADJECTIVE.items()} | {FINAL: "し"}, "しい"),
}
MAY_BE_VOICED = ("文語サ行変格", "文語形容詞-シク")  # Examples are 感ず and いみじ.


@cache
def paradigm(conjugation: str, is_voiced: bool = False) -> Paradigm | None:
    """None for a word that doesn't inflect, and for auxiliaries and the like, which a dictionary lists in full."""
    if is_voiced and conjugation in MAY_BE_VOICED:
        endings, lemma_ending = _IRREGULAR[conjugation]
        voiced = {form: ending[0].translate(VOICE) + ending[1:] for form, ending in endings.items()}
        return Paradigm(voiced, lemma_ending[0].translate(VOICE) + lemma_ending[1:])
    if not (verb := _REGULAR_VERB.fullmatch(conjugation)):
        return _IRREGULAR.get(conjugation)
    kind, row = verb.groups()
    a, i, u, e = list(ROWS[row])
    if kind == "四段":
        changes = {form: ending for form, (ending, rows) in _SOUND_CHANGES.items() if row in rows}
        return Paradigm(_six(a, i, u, u, e, e) | changes, u.translate(_TODAY))
    if kind == "上一段":
        return Paradigm(_six("", "", "る", "る", "れ", "よ"), "る")
    vowel = i if kind == "上二段" else e
    return Paradigm(_six(vowel, vowel, u, f"{u}る", f"{u}れ", f"{vowel}よ"), vowel.translate(_TODAY) + "る")


def written_ending(letters: str, conjugation: str, form: str) -> int | None:
    """How many of a word's plain letters are its ending, or None if it can't be that form of that conjugation.

    After a kanji the ending may lack its first kana or all of them, as in 流る for 流るる and 給 for 給ひ.
    """
    inflection = paradigm(conjugation)
    if inflection is None or form not in inflection.endings:
        return None
    heard, ending = as_heard(letters.translate(DEVOICE)), as_heard(inflection.endings[form])
    if heard.endswith(ending):
        return len(ending)
    for kept in range(min(len(ending), len(heard)) - 1, -1, -1):
        if heard.endswith(ending[len(ending) - kept :]) and not is_kana(heard[-kept - 1]):
            return kept
    return None
