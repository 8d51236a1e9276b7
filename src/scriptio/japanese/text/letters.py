"""Single letters as the model sees them: plain hiragana without voicing marks, and today's kanji."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import regex

from .old_kanji import MODERN_FORMS

COMBINING_DAKUTEN, COMBINING_HANDAKUTEN = "\u3099", "\u309a"
REPEAT_KANA, REPEAT_KANJI, REPEAT_WORD = "ゝ", "々", "〱"
LOST_LETTER = "□"
_FIRST_KANA, _LAST_KANA = "ぁ", "ゖ"

_PLAIN = "かきくけこさしすせそたちつてとはひふへほゝ〱"
_VOICED = "がぎぐげござじずぜぞだぢづでどばびぶべぼゞ〲"
VOICEABLE = frozenset(_PLAIN)
VOICE = str.maketrans(_PLAIN, _VOICED)
HALF_VOICEABLE, HALF_VOICED = "はひふへほ", "ぱぴぷぺぽ"
HALF_VOICE = str.maketrans(HALF_VOICEABLE, HALF_VOICED)
DEVOICE = str.maketrans(_VOICED + HALF_VOICED + "ゔ", _PLAIN + HALF_VOICEABLE + "う")
TO_HIRAGANA = {point: point - 0x60 for point in [*range(ord("ァ"), ord("ヶ") + 1), ord("ヽ"), ord("ヾ")]}

# Editors write む or ん as they please, and small kana are a modern habit.
_SAME_LETTER = str.maketrans(
    dict(zip("んぁぃぅぇぉっゃゅょゎゕゖ〻仝〳〴■〓※ヿ", "むあいうえおつやゆよわかけ々々〱〲□□□事", strict=True))
    | MODERN_FORMS
)
_SYLLABLES = {
    consonant + vowel: kana
    for consonant, row in zip(
        ["", *"KSTNHMYRW"],
        "あいうえお かきくけこ さしすせそ たちつてと なにぬねの はひふへほ まみむめも やいゆえよ らりるれろ わゐうゑを".split(),  # noqa: E501, SIM905
        strict=True,
    )
    for vowel, kana in zip("AIUEO", row, strict=True)
} | {"N": "む"}

KANA = r"[ぁ-ゖゝゞァ-ヺヽヾｦ-ｯｱ-ﾝ\U0001B001-\U0001B11E]"
KANJI = r"[\p{Han}仝〆ゟヿ]"  # The last two are ligatures, which stand for a word as a kanji does.
# 候 as a verb, which Chinese lacks. It tells a letter in the epistolary style even if that has no kana.
_EPISTOLARY = "[申仕致成座存付下之]\\s*候|(?<![時等問伺守氣気节節])候\\s*[得間処處旨様樣由也而条條共哉]"
_SIGN_OF_JAPANESE = regex.compile(f"{KANA}|{_EPISTOLARY}")
_LETTER = regex.compile(f"{KANA}|{KANJI}|[ーｰ〱-〴□■〓]")
_VOICING_SIGN = regex.compile("[\u3099\u309a゛゜ﾞﾟ″]")


def has_japanese(text: str) -> bool:
    """Whether the text holds kana or the epistolary 候. Other kanji may as well be Chinese."""
    return _SIGN_OF_JAPANESE.search(text) is not None


@lru_cache(maxsize=1 << 15)
def plain_letter(grapheme: str) -> tuple[str, bool] | None:
    """The letter that a grapheme stands for and whether it is voiced, or None if it is no Japanese letter."""
    char = grapheme[0]
    if grapheme in ("／＼", "／″＼", "＋＋"):
        char = REPEAT_WORD
    elif not _LETTER.match(char):
        return None
    elif "\U0001b001" <= char <= "\U0001b11e":
        # The name gives the sound: HENTAIGANA LETTER KA-3. U+1B001 is HIRAGANA LETTER ARCHAIC YE.
        char = _SYLLABLES[unicodedata.name(char).split()[-1].split("-")[0]]
    usual = unicodedata.normalize("NFKC", char)
    char = (usual if len(usual) == 1 else char).translate(TO_HIRAGANA).translate(_SAME_LETTER)
    plain = char.translate(DEVOICE)
    return plain, plain != char or _VOICING_SIGN.search(grapheme) is not None


def has_handakuten(grapheme: str) -> bool:
    return COMBINING_HANDAKUTEN in unicodedata.normalize("NFKD", grapheme)


def spelled_plainly(text: str) -> str:
    """The text with each character as its plain letter, (han)dakuten kept and ゝ written out. The length stays."""
    letters: list[str] = []
    for char in text:
        plain, voiced = plain_letter(char) or (char, False)
        if plain == REPEAT_KANA and letters:
            plain = letters[-1].translate(DEVOICE)
        letters.append(plain.translate(HALF_VOICE if has_handakuten(char) else VOICE) if voiced else plain)
    return "".join(letters)


def is_kana(letter: str) -> bool:
    """For plain letters only."""
    return _FIRST_KANA <= letter <= _LAST_KANA


def are_kana(points: np.ndarray) -> np.ndarray:
    """`is_kana` for the code points of many plain letters."""
    return (ord(_FIRST_KANA) <= points) & (points <= ord(_LAST_KANA))


def are_among(points: np.ndarray, letters: Iterable[str]) -> np.ndarray:
    return np.isin(points, [ord(letter) for letter in letters], kind="table")


def could_be_waka(letters: str) -> bool:
    """Whether plain letters can be read as 31 morae, give or take the few that poets allow themselves."""
    kana = sum(map(is_kana, letters))
    others = len(letters) - kana
    return len(letters) <= 35 and kana + 2.6 * others >= 30 and kana >= others


def with_dakuten(grapheme: str, half: bool = False) -> str | None:
    """The grapheme voiced, in its own script and width, or None if it takes no dakuten or has one.

    `half` asks for a handakuten, of a grapheme that can take one.
    """
    letter = plain_letter(grapheme)
    if letter is None or letter[1] or letter[0] not in VOICEABLE or grapheme[0] in "っッｯゕゖヵヶ＋":
        return None
    if grapheme[0] in "／〳":
        return {"／": "／″", "〳": "〴"}[grapheme[0]] + grapheme[1:]
    if grapheme[0] == REPEAT_WORD:
        return "〲" + grapheme[1:]
    if "ｦ" <= grapheme[0] <= "ﾝ":
        return grapheme + ("ﾟ" if half else "ﾞ")
    voiced = grapheme + (COMBINING_HANDAKUTEN if half else COMBINING_DAKUTEN)
    return voiced if len(grapheme) > 1 else unicodedata.normalize("NFC", voiced)
