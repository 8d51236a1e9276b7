"""What a word is called and how it sounds: from its entry, or else from its own letters."""

from collections.abc import Sequence
from typing import NamedTuple

from ..text.letters import DEVOICE, REPEAT_KANJI, TO_HIRAGANA, VOICE, is_kana, spelled_plainly
from .conjugation import FINAL, paradigm, written_ending
from .entries import Dictionary
from .sounds import TO_KATAKANA, pronounced

_VOICE_SA_ROW = str.maketrans("シスセ", "ジズゼ")
_ADJECTIVAL_AUXILIARIES = ("文語助動詞-ベシ", "文語助動詞-ゴトシ")


class Names(NamedTuple):
    """UniDic calls these lemma, lForm, orthBase and pron. What isn't known is empty."""

    lemma: str
    lemma_reading: str
    base: str
    pronunciation: str


def _stem(word: str, conjugation: str, form: str) -> tuple[str, bool] | None:
    """The word without its ending, and whether that ending is voiced."""
    plain = spelled_plainly(word)
    size = written_ending(plain, conjugation, form)
    if size is None:
        return None
    ending = plain[len(plain) - size :][:1]
    return word[: len(word) - size], ending != ending.translate(DEVOICE)


def _in_script_of(word: str, ending: str) -> str:
    return ending.translate(TO_KATAKANA) if word != word.translate(TO_HIRAGANA) else ending


def _with_dakuten(word: str, voicing: int) -> str:
    return "".join(letter.translate(VOICE) if voicing >> place & 1 else letter for place, letter in enumerate(word))


def listed_names(word: str, dictionary: Dictionary, row: int, conjugation: str, form: str) -> Names:
    """`word` has one character for each letter. Its base keeps its own kanji: 帰り has 帰る, and the lemma 返る."""
    lemma, lemma_reading, sound, *_ = dictionary.lexeme(row)
    pronunciation = sound + dictionary.spellings.cell("ending", row)
    base = word = _with_dakuten(word, dictionary.spellings.cell("voicing", row))
    if not sound:  # An earlier version's word list has no readings, and a user's may have none.
        pronunciation = pronunciation or pronounced(word) * all(map(is_kana, word))
    is_in_kana = all(map(is_kana, spelled_plainly(word)))
    if found := _stem(word, conjugation, form):
        stem, is_voiced = found
        # The text may have 撰ず where UniDic has only 撰す.
        if is_voiced and lemma.endswith("する") and pronunciation.startswith(("シ", "ス", "セ"), len(sound)):
            lemma, lemma_reading = lemma[:-2] + "ずる", lemma_reading[:-2] + "ズル"
            pronunciation = sound + pronunciation[len(sound) :].translate(_VOICE_SA_ROW)
        inflection = paradigm(conjugation, is_voiced or lemma.endswith(("ずる", "じい")))
        assert inflection is not None
        # 得, 寝 and 経 are their whole dictionary forms, since their kanji is read as the ending.
        is_whole = bool(stem) and lemma_reading in ("エル", "ネル", "ヘル")
        base = stem if is_whole else stem + _in_script_of(word, inflection.endings[FINAL])
    elif conjugation == "文語カ行変格":
        base = word.rstrip("るれよい") if "来" in spelled_plainly(word) else word.rstrip("るれよい")[:-1] + "く"
    elif conjugation.startswith("文語助動詞") and not is_in_kana:
        base = word[0] + "し" * (conjugation in _ADJECTIVAL_AUXILIARIES)
    elif form not in ("", FINAL) or conjugation.startswith("文語助動詞"):
        base = lemma_reading.translate(TO_HIRAGANA) if is_in_kana and lemma_reading else lemma
    return Names(lemma, lemma_reading, base, pronunciation)


def _guessed_sound(letters: str, dictionaries: Sequence[Dictionary]) -> str:
    """Kana by the rules, and each kanji by its commonest reading. Beside another kanji, a Chinese one is likelier."""
    if all(map(is_kana, letters)):
        return pronounced(letters)
    sounds = []
    for place, letter in enumerate(letters):
        if is_kana(letter) or letter == "ー":
            sounds.append(pronounced(letter, starts_word=not place))
            continue
        if letter == REPEAT_KANJI and sounds:
            sounds.append(sounds[-1])
            continue
        is_joined = sum(not is_kana(other) for other in letters[max(place - 1, 0) : place + 2]) > 1
        readings = [
            (is_joined and _sounds_chinese(sound), dictionary.spellings.cell("weight", row), sound)
            for dictionary in dictionaries
            for row in dictionary.spellings.rows(letter)
            if (sound := dictionary.lexeme(row).sound)
        ]
        if not readings:
            return ""
        sounds.append(max(readings)[-1])
    return "".join(sounds)


def _sounds_chinese(sound: str) -> bool:
    return len(sound) == 1 or (len(sound) <= 3 and sound[1] in "ンーイクツャュョ")


def guessed_names(word: str, dictionaries: Sequence[Dictionary], conjugation: str, form: str) -> Names:
    """For a word that no dictionary has."""
    # Plain letters have lost the difference between む and ん, and between つ and っ.
    letters = (
        typed if is_kana(typed) else plain
        for typed, plain in zip(word.translate(TO_HIRAGANA), spelled_plainly(word), strict=True)
    )
    sound = _guessed_sound("".join(letters), dictionaries)
    stem, is_voiced = _stem(word, conjugation, form) or (word, False)
    if inflection := paradigm(conjugation, is_voiced):
        return Names(stem + inflection.lemma_ending, "", stem + _in_script_of(word, inflection.endings[FINAL]), sound)
    return Names(word, "", word, sound)
