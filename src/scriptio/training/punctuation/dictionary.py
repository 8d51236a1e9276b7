"""Builds a model's dictionary from its annotated corpora, the Kokinshū and UniDic.

UniDic is a dictionary of today's language. Its verbs and adjectives are put back into their classical conjugations,
and every word also gets the spellings that older texts use: in kana, and without okurigana.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import exp
from typing import NamedTuple

from ...corpora.japanese.genji_alignment import with_repeat_mark
from ...corpora.japanese.school_tags import unidic_conjugation
from ...japanese.dictionary.conjugation import FINAL, paradigm, written_ending
from ...japanese.dictionary.entries import (
    WITHOUT_OKURIGANA,
    Dictionary,
    Entry,
    Lexeme,
    Stem,
    entries_of_stem,
    voicing_of,
)
from ...japanese.dictionary.sounds import TO_KATAKANA, in_modern_kana, key_of, pronounced, with_vowel
from ...japanese.dictionary.tagset import NO_CLASS, Tagset
from ...japanese.text.letters import DEVOICE, TO_HIRAGANA, is_kana, plain_letter, spelled_plainly
from .unidic import UnidicWord, mecab_words, unidic_words
from .units import Row, Unit

# An entry's weight stands for its count in the annotated corpora. These are the guesses for one that they lack.
_UNSEEN = 0.08
_IN_KANA, _RESPELT = 0.3, 0.5  # These are factors for a spelling that no source shows.
_USUAL_COST, _COST_SCALE = 9000, 3500
_RAREST_NAME = 9000  # A name that no training text has may cost this at most.
_RAREST_WORD_IN_KANA = 8000
_INNER_KANA = re.compile("(?<=[^ぁ-ゖ])[ぁ-ゖ]{1,2}(?=[^ぁ-ゖ])")
_LAST_KANA = re.compile("(?<=[^ぁ-ゖ])[ぁ-ゖ]$")
_KATAKANA = re.compile("[ァ-ヺ]")
# These verbs were 上一段 even in the classical language.
_ONE_ROW_VERBS = re.compile("(?:見|み|着|似|煮|干|射|鋳|居|率|率い|用い)る$")
# Today's える and いる were mostly of the row of ハ. These are the rest.
_OF_YA_ROW = re.compile("[甘怯脅覚聞こ越超肥凍冴栄映聳絶潰費萎生冷増殖吠吼見燃萌悶癒煮消饐魘]える$|[老悔報]いる$")
_OF_WA_ROW = re.compile("[植飢餓据]える$")
_LIGATURES = {"より": "ゟ"}
_NOT_TAKEN = ("補助記号", "記号", "感動詞-フィラー", "空白")


class _Split(NamedTuple):
    """A dictionary form without its ending."""

    conjugation: str
    spelling: str
    kana: str
    sound: str


def _classical(word: UnidicWord) -> _Split | None:
    """None for a form that is only modern, such as the potential 書ける."""
    name, spelling, kana = word.conjugation, spelled_plainly(word.spelling), word.kana
    kind, _, row = name.partition("-")
    row = "ハ行" if row in ("ワア行", "ア行") and len(kana) > 2 - (kind == "五段") else row
    if row == "ハ行" and kind != "五段":
        row = "ワ行" if _OF_WA_ROW.search(word.lemma) else "ヤ行" if _OF_YA_ROW.search(word.lemma) else row
    if inflection := paradigm(name):
        size = len(inflection.endings[FINAL])
    elif word.base_kana != word.lemma_reading and not word.lemma_reading.endswith(("スル", "ズル")):
        return None
    elif word.lemma_reading.endswith(("スル", "ズル")) and kind != "五段":
        name, size = "文語サ行変格", 2 if kind == "サ行変格" else 0
    elif kind == "形容詞":
        name, size = ("文語形容詞-シク", 2) if kana.endswith(("シイ", "ジイ")) else ("文語形容詞-ク", 1)
    elif kind == "五段":
        name, size = "文語ナ行変格" if row == "ナ行" else f"文語四段-{row}", int(word.base_kana == word.lemma_reading)
    elif kind == "上一段" and _ONE_ROW_VERBS.search(word.lemma):
        name, size = f"文語上一段-{'ワ行' if kana.endswith('イル') else row}", 1
    else:
        name, size = f"文語{kind[0]}二段-{'ダ行' if kind + row == '上一段ザ行' else row}", 2
    if not size or not paradigm(name) or len(kana) < size:
        return None
    written = next(count for count in range(size, -1, -1) if all(map(is_kana, spelling[len(spelling) - count :])))
    stem_kana = spelled_plainly(kana[:-size])
    return _Split(name, spelling[: len(spelling) - written], stem_kana, word.pronunciation[:-size])


def _kana_spellings(kana: str, is_chinese: bool = False) -> set[str]:
    """Today's kana, and the older spellings that a key doesn't equate with them."""
    found = {kana, kana.replace("じ", "ぢ").replace("ず", "づ")}
    if is_chinese:
        for pattern, vowel in (
            ("([おこごそぞとどのほぼもよろ])(?=う)", "a"),
            ("([きぎしじちにひびみり])よ(?=う)", "e"),
        ):
            old = re.sub(pattern, lambda match: with_vowel(match[1].translate(TO_KATAKANA), vowel), kana)  # noqa: B023
            found.add(old.translate(TO_HIRAGANA))
    return found


def _short_spellings(spelling: str) -> set[str]:
    """取り扱ひ as 取扱ひ and 取扱."""
    joined = _INNER_KANA.sub("", spelling)
    return {joined, _LAST_KANA.sub("", joined)} - {spelling}


def _spellings(word: Unit) -> list[str]:
    """A verb in the kanji 候 is 候う, whether a scribe meant さぶらふ or さうらふ by it."""
    spellings = dict.fromkeys([word.text, word.kana, word.kanji, word.raw])
    return [spelling for spelling in spellings if not (word.form and spelling[0] == "候" != word.lemma[0])]


def _word_of(entry: Entry) -> tuple[str, str, int, int]:
    lemma, reading, _, pos, conjugation, _ = entry.lexeme
    return lemma, reading, pos, conjugation


def _identity(entry: Entry) -> tuple[object, ...]:
    return key_of(entry.spelling), voicing_of(entry.spelling), *_word_of(entry), entry.form


class _Builder:
    def __init__(self, tagset: Tagset) -> None:
        self.tagset = tagset
        self.counted: dict[Entry, float] = defaultdict(float)
        self.guessed: dict[Entry, float] = {}
        self.stems: dict[Stem, float] = {}
        self.counts: Counter[tuple[str, str]] = Counter()  # The keys are a lemma and its reading.
        # The classical conjugations have the same keys.
        self.conjugations: dict[tuple[str, str], set[str]] = defaultdict(set)

    def lexeme(self, lemma: str, reading: str, sound: str, pos: str, conjugation: str) -> Lexeme | None:
        numbers = self.tagset.numbers(pos, conjugation, "")
        return numbers and Lexeme(lemma, reading, sound, *numbers[:2])

    def guess(self, entry: Entry, weight: float) -> None:
        self.guessed[entry] = max(weight, self.guessed.get(entry, 0))

    def add_stem(self, stem: Stem, weight: float) -> None:
        self.stems[stem] = max(weight, self.stems.get(stem, 0))

    def add_annotated(self, words: Mapping[Unit, int]) -> None:
        counts: Counter[Unit] = Counter()
        for word, count in words.items():
            counts[word._replace(marks=0, quoted=False, verse=0)] += count
        for word, count in counts.items():
            numbers = self.tagset.numbers(word.pos, word.conjugation, word.form)
            if not numbers or not word.lemma:
                continue
            names = word.lemma, word.lemma_reading
            lexeme = Lexeme(*names, word.pronunciation, *numbers[:2], word.word_class)
            ligatures = [_LIGATURES[word.text]] if word.text in _LIGATURES and word.pos.startswith("助詞") else []
            for spelling in dict.fromkeys([*_spellings(word), *ligatures]):
                self.counted[Entry(spelling, lexeme, numbers[2])] += count * (1 if spelling == word.text else _RESPELT)
            self.counts[names] += count
            if word.conjugation.startswith("文語"):
                self.conjugations[names].add(word.conjugation)
                self._add_annotated_stem(word, lexeme, count)

    def _add_annotated_stem(self, word: Unit, lexeme: Lexeme, count: int) -> None:
        is_voiced = word.lemma.endswith(("ずる", "じい"))
        inflection = paradigm(word.conjugation, is_voiced)
        ending = inflection.endings.get(word.form) if inflection else None
        if ending is None or not word.pronunciation.endswith(sound := pronounced(ending, starts_word=False)):
            return
        lexeme = lexeme._replace(sound=word.pronunciation.removesuffix(sound))
        for spelling in _spellings(word):
            size = written_ending(spelling, word.conjugation, word.form)
            if size is not None and "〱" not in spelling:
                self.add_stem(Stem(spelling[: len(spelling) - size], lexeme, is_voiced), _UNSEEN * (1 + count) ** 0.5)

    def add_unidic(self, texts: Iterable[str]) -> None:
        """`texts` show which of its words older books use. MeCab is trusted only on words with a kanji."""
        seen = Counter(word for text in texts for word in mecab_words(text) if not is_kana(word.spelling[0]))
        spelt: Counter[tuple[str, ...]] = Counter()
        for word, count in seen.items():
            self.counts[word.lemma, word.lemma_reading] += count
            spelt[word.spelling, word.lemma, word.lemma_reading, word.pos] += count
        listed = [
            (word, cost)
            for word, cost in unidic_words()
            if word.lemma and (word.form in ("", FINAL) or word.conjugation.startswith("文語"))
            if all(map(plain_letter, word.spelling)) and not word.pos.startswith(_NOT_TAKEN)
        ]
        for word, _ in listed:
            if word.conjugation.startswith("文語"):
                self.conjugations[word.lemma, word.lemma_reading].add(word.conjugation)
        for word, cost in listed:
            count = self.counts[word.lemma, word.lemma_reading]
            weight = _UNSEEN * (1 + count) ** 0.5 * exp((_USUAL_COST - max(cost, 4000)) / _COST_SCALE)
            if word.form:
                self._add_inflected(word, weight, count > 0)
            else:
                self._add_uninflected(
                    word, cost, weight, spelt[word.spelling, word.lemma, word.lemma_reading, word.pos]
                )

    def _add_uninflected(self, word: UnidicWord, cost: int, weight: float, count: int) -> None:
        lexeme = self.lexeme(word.lemma, word.lemma_reading, word.pronunciation, word.pos, "")
        spelling, is_name = spelled_plainly(word.spelling), word.origin == "固"
        is_in_kana, is_seen = all(map(is_kana, spelling)), self.counts[word.lemma, word.lemma_reading] > 0
        if _KATAKANA.search(word.spelling) or "ー" in spelling or word.origin == "外":
            is_wanted = count > 0 and len(spelling) > 1 + is_in_kana
        elif is_name:
            is_wanted = count > 0 or (not is_in_kana and cost <= _RAREST_NAME and "人名-名" not in word.pos)
        else:
            is_wanted = not is_in_kana or is_seen or word.origin == "和" or cost <= _RAREST_WORD_IN_KANA
        if not lexeme or not is_wanted or word.pos.startswith("助"):
            return
        weight = weight * _RESPELT**is_name + 0.2 * count**0.75
        self.guess(Entry(spelling, lexeme, 0), weight)
        if is_name or word.origin == "外":
            return
        for short in sorted(_short_spellings(spelling)) if is_seen else ():
            self.guess(Entry(short, lexeme, 0), weight * WITHOUT_OKURIGANA)
        kana = spelled_plainly(word.kana)
        if len(kana) > 1 and (is_in_kana or (count > 2 and len(kana) > 2) or (word.origin == "和" and count > 0)):
            for other in sorted({*_kana_spellings(kana, word.origin == "漢"), with_repeat_mark(kana)}):
                self.guess(Entry(other, lexeme, 0), min(weight, 1) * _IN_KANA)

    def _add_inflected(self, word: UnidicWord, weight: float, is_seen: bool) -> None:
        names = word.lemma, word.lemma_reading
        if _KATAKANA.search(word.spelling) or "ー" in word.spelling:
            return
        is_regular = paradigm(word.conjugation) is not None and word.form != "ク語法"
        if word.conjugation.startswith("文語") and not is_regular:
            lexeme = self.lexeme(*names, word.pronunciation, word.pos, word.conjugation)
            if lexeme and word.form in self.tagset.forms and (is_seen or word.form != "ク語法"):
                spelling = spelled_plainly(word.spelling)
                for written in {spelling, spelling if is_kana(spelling[0]) else spelling[0] + spelling[2:]}:
                    self.guess(Entry(written, lexeme, self.tagset.forms.index(word.form)), weight)
            return
        split = _classical(word) if word.form == FINAL else None
        if split is None or not split.spelling or split.spelling[0] == "候" != word.lemma[0]:
            return
        # Where a source has the verb's classical conjugation, that is its row: 消える is of ヤ, and 植える of ワ.
        attested = self.conjugations.get(names) or set()
        same_kind = sorted(name for name in attested if name.partition("-")[0] == split.conjugation.partition("-")[0])
        is_guessed = "二段" in split.conjugation and not word.conjugation.startswith("文語")
        for conjugation in same_kind if same_kind and is_guessed else [split.conjugation]:
            lexeme = self.lexeme(*names, split.sound, word.pos, conjugation)
            if not lexeme:
                continue
            is_voiced = word.lemma_reading.endswith(("ズル", "ジイ"))
            spellings = {split.spelling: 1.0}
            if is_seen:
                spellings = dict.fromkeys(sorted(_short_spellings(split.spelling)), WITHOUT_OKURIGANA) | spellings
                spellings = dict.fromkeys(sorted(_kana_spellings(split.kana) - {""}), _IN_KANA) | spellings
            is_doubtful = bool(attested) and conjugation not in attested
            for spelling, factor in spellings.items():
                self.add_stem(Stem(spelling, lexeme, is_voiced), weight * factor * WITHOUT_OKURIGANA**is_doubtful)

    def add_school_words(self, rows: Iterable[Row]) -> None:
        """The Kokinshū's nouns, verbs and adjectives. A word that the dictionary has by now keeps its lemma."""
        stems = defaultdict(list)
        for stem in self.stems:
            stems[key_of(stem.spelling), self.tagset.conjugations[stem.lexeme.conjugation]].append(stem)
        sounds = {(key_of(entry.spelling), entry.lexeme.sound) for entry in (*self.counted, *self.guessed)}
        columns = ("school_surface", "school_kana", "school_tag", "school_base", "school_base_kana")
        words = Counter(word for row in rows for word in zip(*(row[name] for name in columns), strict=True))
        for (surface, kana, tag, base, base_kana), count in words.items():
            if tag.startswith("名") and "ゝ" not in surface[:1]:
                sound = pronounced(kana)
                reading = in_modern_kana(sound).translate(TO_KATAKANA)
                pos = "名詞-固有名詞-地名-一般" if "地名" in tag else "名詞-普通名詞-一般"
                lexeme = self.lexeme(reading if "地名" in tag else surface, reading, sound, pos, "")
                written = spelled_plainly(kana if len(kana) == len(surface) and is_kana(surface[0]) else surface)
                for spelling in {written, spelled_plainly(kana)}:
                    if lexeme and (key_of(spelling), sound) not in sounds:
                        self.guess(Entry(spelling, lexeme, 0), count)
            elif (conjugation := unidic_conjugation(tag)) and paradigm(conjugation) and len(base) > 1:
                self._add_school_stem(conjugation, base, base_kana, count, stems)

    def _add_school_stem(
        self, conjugation: str, base: str, kana: str, count: int, known: Mapping[tuple[str, str], Sequence[Stem]]
    ) -> None:
        spellings = [spelled_plainly(base[:-1]), spelled_plainly(kana[:-1])]
        is_voiced = kana[-1] != kana[-1].translate(DEVOICE) and conjugation[2:4] in ("サ行", "形容")
        inflection, sound = paradigm(conjugation, is_voiced), pronounced(kana[:-1])
        alike = (stem for spelling in spellings for stem in known.get((key_of(spelling), conjugation), ()))
        lexeme = next((stem.lexeme for stem in alike if stem.lexeme.sound == sound), None)
        if lexeme is None and inflection:
            reading = (in_modern_kana(sound) + inflection.lemma_ending).translate(TO_KATAKANA)
            pos = "形容詞-一般" if "形容詞" in conjugation else "動詞-一般"
            lexeme = self.lexeme(base[:-1] + inflection.lemma_ending, reading, sound, pos, conjugation)
        for spelling in spellings if lexeme else ():
            self.add_stem(Stem(spelling, lexeme, is_voiced), _RESPELT * count)  # type: ignore[arg-type]

    def weights(self) -> dict[Entry, float]:
        for stem, weight in self.stems.items():
            is_common = self.counts[stem.lexeme[:2]] > 1 or weight >= _RESPELT
            for entry, factor in entries_of_stem(stem, self.tagset, is_common):
                self.guess(entry, weight * factor)
        # Spellings with one key are one entry. A guess is needed only where no corpus has the word in that form.
        weights: dict[Entry, float] = defaultdict(float)
        firsts: dict[tuple[object, ...], Entry] = {}
        for entry, count in self.counted.items():
            if self._fits(entry, count):
                weights[firsts.setdefault((*_identity(entry), entry.lexeme.sound), entry)] += count
        taken = set(map(_identity, self.counted))
        for entry, weight in sorted(self.guessed.items(), key=lambda item: -item[1]):
            if _identity(entry) not in taken:
                taken.add(_identity(entry))
                # The tagger has never had to tell this spelling of the word from another word.
                weights[entry._replace(lexeme=entry.lexeme._replace(word_class=NO_CLASS))] = weight
        return weights

    def _fits(self, entry: Entry, count: float) -> bool:
        """A rare word whose letters can't be the form that it is tagged as is a slip of its corpus."""
        conjugation, form = self.tagset.conjugations[entry.lexeme.conjugation], self.tagset.forms[entry.form]
        inflection = paradigm(conjugation)
        if count > 2 or not inflection or form not in inflection.endings or not is_kana(entry.spelling[-1]):
            return True
        return written_ending(entry.spelling, conjugation, form) is not None


def build_dictionary(
    tagset: Tagset, words: Mapping[Unit, int], school_rows: Iterable[Row] = (), texts: Sequence[str] | None = None
) -> Dictionary:
    """`words` are those of the annotated corpora, with their counts. UniDic is used if there are `texts`."""
    builder = _Builder(tagset)
    builder.add_annotated(words)
    if texts is not None:
        builder.add_unidic(texts)
    builder.add_school_words(school_rows)
    return Dictionary.of(builder.weights(), tagset)
