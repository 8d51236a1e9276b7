"""Japanese for the reader and the index: the order of the gojūon, furigana, and links to a classical dictionary."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from urllib.parse import quote

import regex

from ...core.columns import PREFIX, SUFFIX, WORD, Headword, Presentation, Rubied, Unit
from ...core.doc import Doc, Word
from ..decode.analyzer import CONJUGATION
from ..text.letters import DEVOICE, KANJI, LOST_LETTER, TO_HIRAGANA, spelled_plainly
from ..text.reading import RUBY

_DICTIONARY = "https://kobun.weblio.jp/content/"
_KINDS = {"接頭辞": PREFIX, "接尾辞": SUFFIX}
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
_KANJI_OR_NOT = regex.compile(rf"(?P<kanji>{KANJI}+)|(?s:.)")
_RUBY_BASE = regex.compile(rf"(?r)(?<=｜)[^｜《》\r\n]{{1,40}}|(?:{KANJI}|[{LOST_LETTER}ヶ]){{1,40}}|\X")


def _hiragana(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(TO_HIRAGANA)


def _filed(reading: str) -> str:
    """Dakuten and small kana count only among words that are otherwise the same. ー is the vowel before it."""
    letters = reading.translate(DEVOICE).translate(_FULL_SIZE)
    return regex.sub("(?<=(.))ー", lambda found: _VOWEL_OF.get(found[1], found[1]), letters)


@lru_cache(maxsize=1 << 14)
def _headword(lemma: str, xpos: str, conjugation: str, reading: str, base: str) -> Headword:
    classes = xpos.split("-")
    pos = " ".join(filter(None, ["-".join(classes[: 1 + xpos.startswith(_WITH_CLASSES)]), conjugation]))
    spelling = lemma.partition("-")[0] or lemma  # UniDic glosses some homonyms, as in なり-断定.
    reading = _hiragana(reading) or (_hiragana(spelling) if not regex.search(KANJI, spelling) else "")
    filed = _filed(reading)
    # Words without a reading come last, by their characters.
    key = (filed, reading, lemma) if "ぁ" <= filed[:1] <= "ん" else ("\U0010ffff", "", lemma)
    initial = filed[0] if key[1] else _WITHOUT_READING
    link = _DICTIONARY + quote(base or spelling, safe="")
    kind = _KINDS.get(classes[0], WORD)
    return Headword(lemma, pos, key, initial, kind, reading, base if base != lemma else "", link)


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
    return spelled_plainly(kana).translate(DEVOICE).translate(str.maketrans("はひふへほゐゑを", "わいうえおいえお"))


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
            if word.lemma and word.upos not in ("PUNCT", "SYM", "X") and not word.text.isdecimal():
                features = word.features or {}
                reading, conjugation = features.get("lForm", ""), features.get(CONJUGATION, "")
                yield _headword(word.lemma, word.xpos or "", conjugation, reading, word.get("base") or "")
            else:
                yield None

    def is_called(self, headword: Headword, lemma: str) -> bool:
        names = headword.lemma, headword.lemma.partition("-")[0], headword.base, headword.reading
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
                else:
                    reading = unit.words[0].get("reading") if unit.words else ""
                    parts += ((None, part) for part in furigana(unit.text, reading or ""))
            text: list[Rubied] = []
            for ruby, group in groupby(parts, lambda part: part[0]):
                shown = [part for _, part in group]
                text += [Rubied("".join(part.text for part in shown), ruby[1])] if ruby else shown
            yield text
