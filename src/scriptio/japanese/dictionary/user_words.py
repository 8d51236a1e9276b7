"""The user's own words, as a dictionary beside the model's."""

from collections.abc import Iterator, Sequence

import regex

from ...core.options import UserWord
from ...errors import ScriptioError
from ..text.letters import DEVOICE, is_kana, plain_letter, spelled_plainly
from .conjugation import FINAL, MAY_BE_VOICED, paradigm
from .entries import LONGEST_WORD, Dictionary, Entry, Lexeme, Stem, entries_of_stem
from .school_terms import CLASS_NAMES, school_class
from .sounds import TO_KATAKANA, in_modern_kana, pronounced
from .tagset import Tagset

_WEIGHT = 100.0
_USUAL_POS = {
    "": "名詞-普通名詞-一般", "名詞": "名詞-普通名詞-一般", "NOUN": "名詞-普通名詞-一般",
    "固有名詞": "名詞-固有名詞-一般",
    "PROPN": "名詞-固有名詞-一般", "人名": "名詞-固有名詞-人名-一般", "地名": "名詞-固有名詞-地名-一般", "VERB": "動詞",
    "ADJ": "形容詞", "ADV": "副詞", "形容動詞": "形状詞-一般", "形状詞": "形状詞-一般",
}  # fmt: skip


def _conjugation(word: UserWord, tagset: Tagset) -> str:
    """In UniDic's terms or a school's: 文語四段-ハ行, ハ行四段 or ハ行四段活用."""
    given = word.details.get("conjugation", "").removesuffix("活用")
    names = (name for name in tagset.conjugations if given in (name, school_class(name).removesuffix("活用")))
    name = next((name for name in names if paradigm(name)), "")
    if given and not name:
        raise ScriptioError(f"{word.place}: unknown conjugation {given!r}; write one such as {CLASS_NAMES}")
    return name


def _entries(word: UserWord, tagset: Tagset) -> Iterator[Entry]:
    spelling, conjugation = spelled_plainly(word.text), _conjugation(word, tagset)
    if not all(map(plain_letter, word.text)) or len(spelling) > LONGEST_WORD:
        raise ScriptioError(f"{word.place}: a word is up to {LONGEST_WORD} kana and kanji, and {word.text!r} is not")
    kana = word.details.get("reading") or (word.text if all(map(is_kana, spelling)) else "")
    if not regex.fullmatch("[ぁ-ゖァ-ヶー]*", kana):
        raise ScriptioError(f"{word.place}: a reading is written in kana, and {kana!r} is not")
    given = word.details.get("pos") or ("形容詞" if "形容詞" in conjugation else "動詞" if conjugation else "")
    pos = next((name for name in tagset.parts_of_speech if name.startswith(_USUAL_POS.get(given, given))), None)
    if pos is None:
        raise ScriptioError(
            f"{word.place}: unknown part of speech {given!r}; write one such as 名詞, 人名, 地名 or 動詞"
        )
    if pos.startswith(("動詞", "形容詞")) != bool(conjugation):
        raise ScriptioError(
            f"{word.place}: a verb or an adjective, and no other word, has a conjugation: {CLASS_NAMES}"
        )
    sound, numbers = pronounced(kana), (tagset.parts_of_speech.index(pos), tagset.conjugations.index(conjugation))
    reading = in_modern_kana(sound, kana.translate(TO_KATAKANA)).translate(TO_KATAKANA)
    lexeme = Lexeme(word.details.get("lemma", word.text), reading, sound, *numbers)
    is_voiced = conjugation in MAY_BE_VOICED and spelling[-1] != spelling[-1].translate(DEVOICE)
    if not (inflection := paradigm(conjugation, is_voiced)):
        yield Entry(spelling, lexeme, tagset.forms.index(""))
        return
    if not word.text.endswith(ending := inflection.endings[FINAL]) or word.text == ending:
        raise ScriptioError(f"{word.place}: give the dictionary form, which in this conjugation ends in {ending}")
    stem = Stem(spelling[:-1], lexeme._replace(sound=pronounced(kana[:-1])), is_voiced)
    for entry, _ in entries_of_stem(stem, tagset):
        yield entry if kana else entry._replace(lexeme=lexeme, ending="")


def user_dictionary(words: Sequence[UserWord], tagset: Tagset) -> Dictionary:
    return Dictionary.of({entry: _WEIGHT for word in words for entry in _entries(word, tagset)}, tagset)
