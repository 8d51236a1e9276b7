"""Historical kana, and the sounds that they stand for."""

import re

from ..text.letters import DEVOICE, TO_HIRAGANA

TO_KATAKANA = {hiragana: katakana for katakana, hiragana in TO_HIRAGANA.items()}
# Scribes confuse the kana that had come to sound alike, and modern spelling merges them. At the start of a word the
# row of は kept its consonant.
AT_START = str.maketrans("ゐゑをんっゃゅょ", "いえおむつやゆよ")
INSIDE = AT_START | str.maketrans("はひふへほ", "わいうえお")
_VOWEL_ROWS = {
    "a": "アカガサザタダナハバパマヤラワャ",
    "i": "イキギシジチヂニヒビピミイリイィ",
    "u": "ウクグスズツヅヌフブプムユルウュ",
    "e": "エケゲセゼテデネヘベペメエレエェ",
    "o": "オコゴソゾトドノホボポモヨロオョ",
}
_VOWEL = {kana: vowel for vowel, row in _VOWEL_ROWS.items() for kana in row}
_LENGTHENED_BY = {"a": "ア", "i": "イ", "u": "ウ", "e": "イ", "o": "ウ"}
_SPELT_AS = {"ー": "アイウエオ", "ワ": "ハ", "エ": "ヘ", "オ": "ヲ", "ズ": "ヅ", "ジ": "ヂ"}


def as_heard(kana: str) -> str:
    """The inside of a word, without the differences that a scribe may not keep."""
    return kana.translate(DEVOICE).translate(INSIDE)


def key_of(spelling: str) -> str:
    """The key under which a dictionary has a word in plain letters: かをる, かほる and かおる have the same."""
    plain = spelling.translate(DEVOICE)
    return plain[:1].translate(AT_START) + plain[1:].translate(INSIDE)


def with_vowel(katakana: str, vowel: str) -> str:
    return _VOWEL_ROWS[vowel][_VOWEL_ROWS[_VOWEL[katakana]].index(katakana)]


def with_long_vowel(sound: str) -> str:
    """A pronunciation, once a following う has merged with its last vowel: カ gives コー, and セ gives ショー."""
    last = sound[-1:]
    if _VOWEL.get(last) in ("i", "e"):
        glide = "ユ" if _VOWEL[last] == "i" else "ヨ"
        start = "" if last in "イエ" else with_vowel(last, "i")
        return sound[:-1] + start + (chr(ord(glide) - 1) if start else glide) + "ー"
    return sound[:-1] + with_vowel(last, "o") + "ー" if _VOWEL.get(last) == "a" else sound + "ー"


def pronounced(kana: str, starts_word: bool = True) -> str:
    """UniDic's `pron` for historical kana, by the regular changes: けふ gives キョー."""
    katakana = re.sub("([クグ])ワ", lambda pair: with_vowel(pair[1], "a"), kana.translate(TO_KATAKANA))
    kept = int(starts_word)
    katakana = katakana[:kept] + katakana[kept:].translate(str.maketrans("ハヒフヘホ", "ワイウエオ"))
    katakana = re.sub("(?<=[キギシジチヂニヒビミリ])[ヤユヨ](?=ウ)", lambda glide: chr(ord(glide[0]) - 1), katakana)
    sound = ""
    for letter in katakana.translate(str.maketrans("ヰヱヲヂヅ", "イエオジズ")):
        sound = with_long_vowel(sound) if letter == "ウ" and sound[-1:] in _VOWEL else sound + letter
    return sound


def in_modern_kana(pronunciation: str, lemma_reading: str = "") -> str:
    """A pronunciation as it is spelt today. The lemma's reading shows how, where that may be in two ways."""
    spelt = ""
    for place, sound in enumerate(pronunciation):
        model = lemma_reading[place : place + 1]
        if model and model in _SPELT_AS.get(sound, "") and lemma_reading.startswith(spelt):
            sound = model
        spelt += _LENGTHENED_BY.get(_VOWEL.get(spelt[-1:], ""), sound) if sound == "ー" else sound
    return spelt.translate(TO_HIRAGANA)


def count_morae(pronunciation: str) -> int:
    return len(re.sub("[ャュョァィゥェォヮ]", "", pronunciation))
