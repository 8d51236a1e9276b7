"""Machine-made word labels, for text that has none.

A trained tagger knows classical grammar, but cuts Sino-Japanese words into single kanji. MeCab is its opposite. So
MeCab's opinion is added to the tagger's odds, most of all between kanji, and the dictionary then decides as it does for
a user. A word that stays in doubt gets no label. In the Kokinshū, its own parsing takes MeCab's place.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from random import Random
from typing import NamedTuple

import numpy as np
import regex
import torch

from ...core.ngrams import TextEncoder, code_points
from ...corpora.japanese.genji_alignment import sounded_out, with_lemma_kanji
from ...corpora.japanese.school_tags import possible_forms, unidic_conjugation
from ...japanese.decode.analyzer import UNLISTED, Analyzer, Evidence, FoundWord
from ...japanese.decode.windows import Probabilities, predict
from ...japanese.dictionary.conjugation import written_ending
from ...japanese.dictionary.entries import Dictionary
from ...japanese.dictionary.tagset import tagset_of
from ...japanese.text.letters import DEVOICE, are_kana, is_kana, plain_letter, spelled_plainly
from ...japanese.text.reading import MARKS, VOICED, Reading, read
from ...runtime.network import Network
from ..loop import has_fast_bf16
from .unidic import UnidicWord, mecab_words
from .units import SOME_VERSE, UNKNOWN, UNTAGGED, Row, Unit, with_voicing

_SURE_CUT, _SURE_TAGS = 0.75, 0.6
# By how many of a gap's two letters are kana: the weight of the tagger's log odds, and what MeCab's cut adds to them.
_TAGGER_WEIGHTS, _MECAB_ODDS = np.array([0.2, 0.6, 0.7]), np.array([3.5, 1.6, 1.0])
_TAG_ODDS, _PARSED_ODDS = 3.0, 9.0
_RUBY_ODDS = 2.0
_LETTERS_AT_ONCE, _MOST_OF_A_WORK = 60_000, 20_000
_KATAKANA_WORD = regex.compile("(?<=[^ァ-ヺー])[ァ-ヺー]{2,12}(?=[ぁ-ゖ、。・])")
_HALVES = ("名詞-普通名詞", "名詞-固有名詞", "記号", "接尾辞-名詞的-一般", "形状詞")
_BARE_FORMS = ("連用形-一般", "連用形-イ音便", "連用形-促音便", "終止形-一般", "連体形-一般", "未然形-一般")


class Opinion(NamedTuple):
    """Of one word, from outside the tagger. Each tag is the start of the names that it stands for."""

    start: int
    end: int
    pos: str = ""
    conjugation: str = ""
    forms: tuple[str, ...] = ()


def _is_half(word: UnidicWord) -> bool:
    """Whether it may be one kanji of a two-kanji word that MeCab doesn't know."""
    return len(word.spelling) == 1 and not is_kana(word.spelling) and word.pos.startswith(_HALVES)


def _mecab_opinions(gold: str, reading: Reading) -> Iterator[Opinion]:
    """MeCab is right about the parts of speech of words in kanji, and seldom about classical inflection."""
    words = mecab_words(gold)
    offsets = list(accumulate((len(word.spelling) for word in words), initial=0))
    edges = np.searchsorted(reading.starts, offsets).tolist() if offsets[-1] == len(gold) else []
    place = 0
    while place < len(edges) - 1:
        word, following = words[place], words[place + 1 : place + 2]
        is_pair = _is_half(word) and any(map(_is_half, following)) and "和" not in (word.origin, following[0].origin)
        is_pair |= _is_half(word) and any(map(_is_half, following)) and _stands_alone(gold, offsets[place])
        is_nominal = not word.form and not is_kana(word.spelling[0]) and not word.pos.startswith("記号")
        pos = "名詞" if is_pair else word.pos if is_nominal and word.lemma else ""
        if word.pos.startswith("助詞") and not is_kana(word.spelling[0]) and word.spelling.endswith("て"):
            # Today 以て and 於て are particles, but in older text they are verbs with a particle.
            yield Opinion(edges[place], edges[place + 1] - 1, "動詞")
            yield Opinion(edges[place + 1] - 1, edges[place + 1])
        elif edges[place] < edges[place + 1 + is_pair]:
            yield Opinion(edges[place], edges[place + 1 + is_pair], pos)
        place += 1 + is_pair


def _stands_alone(text: str, offset: int) -> bool:
    """Whether two kanji have a particle or a mark after them, and no kanji before."""
    return (
        not regex.match(r"\p{Han}", text[offset - 1 : offset]) and text[offset + 2 : offset + 3] in "のをにはとが、す"
    )


class Labeller:
    def __init__(self, network: Network, tokenizer: TextEncoder, dictionary: Dictionary) -> None:
        self.network, self.tokenizer, self.dictionary = network, tokenizer, dictionary
        self.tagset = tagset_of(network.settings)
        self.analyzer, self.random = Analyzer([dictionary], self.tagset), Random(0)
        self._columns: dict[tuple[int, str | tuple[str, ...]], list[int]] = {}

    def _predicted(self, texts: Sequence[str]) -> Iterator[tuple[Reading, Probabilities]]:
        blocks = np.cumsum([len(text) for text in texts]) // _LETTERS_AT_ONCE
        for first, last in pairwise([*np.unique(blocks, return_index=True)[1].tolist(), len(texts)]):
            readings = [read(text) for text in texts[first:last]]
            with torch.autocast("cpu", torch.bfloat16, enabled=has_fast_bf16(torch.device("cpu"))):
                predictions = predict(readings, self.network, self.tokenizer, analyze=True)
            yield from zip(readings, predictions, strict=True)

    def _favoured(self, grammar: np.ndarray, opinion: Opinion, odds: float) -> None:
        tagset = self.tagset
        for column, names in enumerate((tagset.parts_of_speech, tagset.conjugations, tagset.forms)):
            if wanted := (opinion.pos, opinion.conjugation, opinion.forms)[column]:
                if (column, wanted) not in self._columns:
                    numbered = enumerate(names, start=tagset.columns[column].start)
                    self._columns[column, wanted] = [number for number, name in numbered if name.startswith(wanted)]
                grammar[opinion.start : opinion.end, self._columns[column, wanted]] += odds

    def _words(self, reading: Reading, log_odds: np.ndarray, grammar: np.ndarray) -> list[FoundWord]:
        cuts = np.where(reading.gaps & MARKS > 0, 1, 1 / (1 + np.exp(-log_odds)))
        return self.analyzer.words(Evidence(reading.letters, reading.flags & VOICED > 0, cuts, grammar))

    def _unit(self, word: FoundWord, text: str, kana: str | None) -> Unit:
        """`kana` is the word's reading, where the text gives it."""
        choice, tagset = word.choices[0], self.tagset
        if word.probability < _SURE_CUT:
            return Unit(text, kana or text, text, text)
        pos = tagset.parts_of_speech[choice.pos]
        conjugation, form = tagset.conjugations[choice.conjugation], tagset.forms[choice.form]
        alike = (other for other in word.choices if other[3:5] == choice[3:5])
        if sum(other.probability for other in alike if tagset.parts_of_speech[other.pos][:2] == pos[:2]) < _SURE_TAGS:
            return Unit(text, kana or text, text, text, pos=UNTAGGED)
        kanji, lemma = None, ""
        if choice.row != UNLISTED:
            lemma, lemma_reading, sound, *_ = self.dictionary.lexeme(choice.row)
            kana = kana or sounded_out(text, sound + self.dictionary.spellings.cell("ending", choice.row))
            if not pos.startswith("助") and all(map(plain_letter, lemma)):
                kanji = with_lemma_kanji(text, spelled_plainly(lemma), lemma_reading)
        # Many authors leave out the last kana of a word that starts with a kanji: 就て, 其人.
        is_bare = len(text) > 1 and is_kana(text[-1].translate(DEVOICE)) and not is_kana(text[-2].translate(DEVOICE))
        is_bare &= (form in _BARE_FORMS and written_ending(text, conjugation, form) == 1) or pos in ("連体詞", "副詞")
        raw = text[:-1] if is_bare and self.random.random() < 0.6 else text
        return Unit(text, kana or text, kanji or text, raw, lemma=lemma, pos=pos, conjugation=conjugation, form=form)

    def prose(self, rows: Sequence[Row]) -> Iterator[list[Unit]]:
        """The words of each row, without their marks. Of a long work only the first rows get any."""
        for _, group in groupby(rows, lambda row: row.get("work")):
            work = list(group)
            count = 1 + int(np.searchsorted(np.cumsum([len(row["gold"]) for row in work]), _MOST_OF_A_WORK))
            yield from self._prose(work[:count])
            yield from ([] for _ in work[count:])

    def _prose(self, rows: Sequence[Row]) -> Iterator[list[Unit]]:
        for row, (reading, chances) in zip(rows, self._predicted([row["gold"] for row in rows]), strict=True):
            assert chances.grammar is not None
            gold, grammar = row["gold"], chances.grammar
            kana_counts = np.convolve(are_kana(code_points(reading.letters)), [1, 1])
            opinions = list(_mecab_opinions(gold, reading))
            is_cut = np.isin(np.arange(len(reading) + 1), [opinion.end for opinion in opinions])
            log_odds = _log_odds(chances) * _TAGGER_WEIGHTS[kana_counts]
            log_odds += (2 * is_cut - 1) * _MECAB_ODDS[kana_counts] * bool(opinions)
            for opinion in opinions:
                if opinion.pos:
                    grammar[opinion.start : opinion.end] *= 0.6
                    self._favoured(grammar, opinion, _TAG_ODDS)
            for found in _KATAKANA_WORD.finditer(gold):
                start, end = np.searchsorted(reading.starts, found.span()).tolist()
                log_odds[start:end], log_odds[[start, end]] = -_PARSED_ODDS, _PARSED_ODDS
                self._favoured(grammar, Opinion(start, end, "名詞"), _PARSED_ODDS)
            ruby, starts = {}, read(row["input"]).starts if row.get("ruby") else reading.starts
            for note in row.get("ruby") or ():
                start, end = np.searchsorted(starts, [note["start"], note["end"]]).tolist()
                ruby[start] = end, spelled_plainly(note["reading"])
                log_odds[start + 1 : end] -= _RUBY_ODDS * (end - start == 2)
            text = with_voicing(gold, reading)
            yield [
                self._unit(word, text[word.start : word.end], _read_by_ruby(text, word, ruby))
                for word in self._words(reading, log_odds, grammar)
            ]

    def anthology(self, rows: Sequence[Row]) -> Iterator[list[Unit]]:
        """Each poem after its headnote, whose marks and dakuten are not known. Every other poem has its author."""
        lead_ins = [row["headnote"] + row["author"] * (int(row["id"]) % 2) for row in rows]
        poems = [[_with_its_dakuten(*word) for word in _spelt_out(row)] for row in rows]
        texts = [lead_in + "".join(poem) for lead_in, poem in zip(lead_ins, poems, strict=True)]
        for row, lead_in, poem, (reading, chances) in zip(rows, lead_ins, poems, self._predicted(texts), strict=True):
            assert chances.grammar is not None
            text, edges = (
                spelled_plainly(lead_in) + "".join(poem),
                list(accumulate(map(len, poem), initial=len(lead_in))),
            )
            tags = dict(zip(row["school_kana"], row["school_tag"], strict=True))
            log_odds = _log_odds(chances)
            log_odds[edges] += _TAG_ODDS
            for (start, end), kana in zip(pairwise(edges), row["kana"], strict=True):
                tag = tags.get(kana, "") if row["school_kana"].count(kana) == 1 else ""
                conjugation = unidic_conjugation(tag)
                pos = "名詞" if tag.startswith("名") else "形容詞" if "形容詞" in conjugation else ""
                opinion = Opinion(start, end, pos, conjugation, () if "形動" in tag else possible_forms(tag))
                self._favoured(chances.grammar, opinion, _PARSED_ODDS if conjugation else _TAG_ODDS)
                log_odds[start + 1 : end] -= _PARSED_ODDS if conjugation else _TAG_ODDS
                log_odds[[start, end]] += _PARSED_ODDS * bool(conjugation)
            verses = np.repeat([0, *row["verse"]], [len(lead_in), *map(len, poem)])
            log_odds[1:-1][np.diff(verses) > 0] = 2 * _PARSED_ODDS
            kana_of = dict(zip(pairwise(edges), map(spelled_plainly, row["kana"]), strict=True))
            units = []
            for word in self._words(reading, log_odds, chances.grammar):
                unit = self._unit(word, text[word.start : word.end], kana_of.get(word[:2]))
                verse = int(verses[word.start]) if verses[-1] == 5 or word.end <= len(lead_in) else SOME_VERSE
                marks = UNKNOWN * (not verse or word.end == len(text))
                units.append(unit._replace(raw=unit.text, marks=marks, verse=verse, has_dakuten=verse > 0))
            yield units


def _log_odds(chances: Probabilities) -> np.ndarray:
    ends = np.append(1, chances.word_end).clip(1e-5, 1 - 1e-5)
    return np.log(ends / (1 - ends))


def _read_by_ruby(text: str, word: FoundWord, ruby: dict[int, tuple[int, str]]) -> str | None:
    end, kana = ruby.get(word.start, (len(text) + 1, ""))
    reading = kana + text[end : word.end]
    return reading if end <= word.end and all(map(is_kana, reading.translate(DEVOICE))) else None


def _spelt_out(row: Row) -> Iterator[tuple[str, str]]:
    """Each word in plain letters, with its kana."""
    letters = spelled_plainly(row["input"])
    edges = accumulate(map(len, row["surface"]), initial=row["poems"][0][0])
    return ((letters[start:end], kana) for (start, end), kana in zip(pairwise(edges), row["kana"], strict=True))


def _with_its_dakuten(word: str, kana: str) -> str:
    """The kana at the word's two ends are those of its reading."""
    letters, kana = list(word), spelled_plainly(kana)
    for places in (range(min(len(word), len(kana))), range(-1, -min(len(word), len(kana)) - 1, -1)):
        for place in places:
            if not is_kana(word[place]) and len(word) != len(kana):
                break
            if kana[place].translate(DEVOICE) == word[place]:
                letters[place] = kana[place]
    return "".join(letters)
