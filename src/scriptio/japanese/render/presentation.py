"""Japanese for the reader and the index: the order of the gojūon, furigana, and links to a classical dictionary."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from urllib.parse import quote

import regex

from ...core.columns import PREFIX, SUFFIX, WORD, Headword, Presentation, Rubied, Unit
from ...core.doc import Doc, Word
from ..dictionary.tagset import CONJUGATION
from ..text.letters import DEVOICE, KANJI, LOST_LETTER, TO_HIRAGANA, spelled_plainly
from ..text.reading import RUBY

_DICTIONARY = "https://kobun.weblio.jp/content/"
_KINDS = {"接頭": PREFIX, "接尾": SUFFIX}  # UniDic has 接頭辞, and schools have 接頭語.
# The finer classes of any other part of speech depend on the use, and don't tell two words apart.
_WITH_CLASSES = ("助詞", "名詞-固有名詞", "接尾辞")
_FULL_SIZE = str.maketrans("ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ")
_VOWEL_ROWS = (
    "あかさたなはまやらわ",
    "いきしちにひみりゐ",
    "うくすつぬふむゆる",
    "えけせてねへめれゑ",
    "おこそとのほもよろを",
)
_VOWEL_OF = {kana: row[0] for row in _VOWEL_ROWS for kana in row}
_WITHOUT_READING = "他"
_MODERN_AT_START = str.maketrans("ゐゑをぢづ", "いえおじず")
_MODERN = _MODERN_AT_START | str.maketrans("はひふへほ", "わいうえお")
_KANA_ENDING = regex.compile("(?r)[ぁ-ゖゝゞ]*$")
_KANJI_OR_NOT = regex.compile(rf"(?P<kanji>{KANJI}(?:{KANJI}|[〱-〵／″＼ヶ])*)|(?s:.)")
_RUBY_BASE = regex.compile(rf"(?r)(?<=｜)[^｜《》\r\n]{{1,40}}|(?:{KANJI}|[{LOST_LETTER}ヶ]){{1,40}}|\X")


def _hiragana(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(TO_HIRAGANA)


def _filed(reading: str) -> str:
    """Dakuten and small kana count only among words that are otherwise the same. ー is the vowel before it."""
    letters = reading.translate(DEVOICE).translate(_FULL_SIZE)
    return regex.sub("(?<=(.))ー", lambda found: _VOWEL_OF.get(found[1], found[1]), letters)


def _reading_of_base(base: str, lemma: str, lemma_reading: str) -> str:
    """For an inflected word, whose lemma is modern: 受く is read うく, since 受ける is read うける."""
    ending, lemma_ending = (_KANA_ENDING.search(_hiragana(word))[0] for word in (base, lemma))
    stem = "" if len(ending) == len(base) else lemma_reading.removesuffix(lemma_ending)
    reading = stem + ending
    return reading[:1].translate(_MODERN_AT_START) + stem[1:] + reading[max(len(stem), 1) :].translate(_MODERN)


@lru_cache(maxsize=1 << 14)
def _headword(lemma: str, lemma_reading: str, base: str, pos: str, conjugation: str, by_base: bool) -> Headword:
    """In school grammar a word goes by its classical form, and in UniDic by its lemma."""
    spelling = lemma.partition("-")[0] or lemma  # UniDic glosses some homonyms, as in なり-断定.
    reading = _hiragana(lemma_reading or ("" if regex.search(KANJI, spelling) else spelling))
    key, base, shown = (lemma, reading), base or spelling, lemma
    if by_base:
        shown, is_inflected = base, bool(conjugation) or pos == "助動詞"
        reading = _reading_of_base(base, spelling, reading) if reading and is_inflected else reading
    filed = _filed(reading)
    # Words without a reading come last, by their characters.
    is_filed = "ぁ" <= filed[:1] <= "ん"
    order, initial = ((filed, reading, shown), filed[0]) if is_filed else (("\U0010ffff", shown), _WITHOUT_READING)
    kind, link = _KINDS.get(pos[:2], WORD), _DICTIONARY + quote(base, safe="")
    other_form = base if base not in (shown, spelling) else ""
    return Headword(shown, f"{pos} {conjugation}".strip(), key, order, initial, kind, reading, other_form, link)


def _headword_of(word: Word, lemma: str) -> Headword:
    reading = word.get("lemma_reading") or (word.get("reading") if word.text == lemma else "")
    names, xpos = (lemma, reading or "", word.get("base") or ""), word.xpos or ""
    conjugation = (word.features or {}).get(CONJUGATION, "")
    pos = "-".join(xpos.split("-")[: 1 + xpos.startswith(_WITH_CLASSES)])
    if not (school := word.get("school")):
        return _headword(*names, pos, conjugation, by_base=False)
    headword = _headword(*names, school.part_of_speech, school.conjugation, by_base=True)
    # Schools give an auxiliary no class, but the なり of assertion is not that of hearsay.
    is_copula = "断定" in conjugation and school.part_of_speech == "助動詞"
    return headword._replace(pos=f"{headword.pos} 断定") if is_copula else headword


def furigana(text: str, reading: str) -> list[Rubied]:
    """The reading over the kanji alone, as おも over the 思 of 思ひ, or else over the whole word."""
    parts = list(_KANJI_OR_NOT.finditer(text))
    if not reading or not any(part["kanji"] for part in parts):
        return [Rubied(text)]
    if sum(bool(part["kanji"]) for part in parts) <= 4:
        heard, plain = _as_heard(reading), _as_heard(text)
        # Historical kana mostly differ from today's letter for letter, so where they don't match, their count does.
        for any_kana in (False, True):
            pattern = "".join(
                "(.+?)" if part["kanji"] else "(.)" if any_kana else f"({regex.escape(plain[part.start()])})"
                for part in parts
            )
            if found := regex.fullmatch(pattern, heard):
                shares = (reading[slice(*found.span(number))] for number in range(1, len(parts) + 1))
                return [Rubied(part[0], share * bool(part["kanji"])) for part, share in zip(parts, shares, strict=True)]
    return [Rubied(text, reading)]


def _as_heard(kana: str) -> str:
    return spelled_plainly(kana).translate(_MODERN).translate(DEVOICE)


class _TypedRuby:
    """The ruby that a source has, which stays over the letters that it was typed for."""

    def __init__(self, doc: Doc) -> None:
        self.source, self.left, self.readings = doc.source, set[int](), dict[int, tuple[int, str]]()
        for start, end, reason in doc.left:
            self.left.update(range(start, end))
            if reason == RUBY and (base := _RUBY_BASE.match(doc.source, max(start - 42, 0), start)):
                reading = doc.source[start + 1 : end - 1]
                self.readings |= dict.fromkeys(range(*base.span()), (start, reading))

    def of(self, unit: Unit) -> list[tuple[int, str] | None]:
        """For each character of the unit, the offset and the text of its ruby."""
        places = (place for place in range(unit.start, unit.end) if place not in self.left)
        letters = [place for place in places if self.source[place].strip("｜\r\n \u3000")] if self.readings else []
        return [self.readings.get(place) for place in [*letters, *[-1] * len(unit.text)][: len(unit.text)]]


class JapanesePresentation(Presentation):
    language = "ja"
    runs_on = True
    dictionary = "Weblio 古語辞典"

    def headwords(self, words: Sequence[Word]) -> Iterator[Headword | None]:
        for word in words:
            is_sign = word.upos in ("PUNCT", "SYM", "X") or word.text.isdecimal()
            yield _headword_of(word, word.lemma) if word.lemma and not is_sign else None

    def is_called(self, headword: Headword, lemma: str) -> bool:
        names = headword.lemma, headword.base, headword.reading, *headword.key, headword.key[0].partition("-")[0]
        return _hiragana(lemma) in map(_hiragana, filter(None, names))

    def running_text(self, doc: Doc, sentences: Sequence[Sequence[Unit]]) -> Iterator[list[Rubied]]:
        typed, done = _TypedRuby(doc), 0
        for units in sentences:
            parts: list[tuple[tuple[int, str] | None, Rubied]] = []
            for unit in units:
                if parts and not (gap := doc.source[done : unit.start]).strip(" \t\u3000") and gap:
                    parts.append((None, Rubied(gap[0])))
                done = max(done, unit.end)
                if any(rubies := typed.of(unit)):
                    parts += zip(rubies, map(Rubied, unit.text), strict=True)
                elif unit.words:
                    reading = unit.words[0].get("reading") or ""
                    doubt = self.doubt(unit.words[0]) if reading else ""  # Its furigana are no surer than it is.
                    parts += ((None, part._replace(style=doubt)) for part in furigana(unit.text, reading))
                else:
                    parts.append((None, Rubied(unit.text, style="aside" * doc.has_words)))
            text: list[Rubied] = []
            for ruby, group in groupby(parts, lambda part: part[0]):
                shown = [part for _, part in group]
                text += [Rubied("".join(part.text for part in shown), ruby[1])] if ruby else shown
            yield text
