"""Cuts a passage into words, and gives each its lemma, grammar and reading.

The tagger is sure of most gaps. Where it isn't, several stretches may be words, and each is weighed by its edges and
by what the dictionary offers for it. For あへ that is 会う, a 四段 verb, and 敢える, a 下二段 one. An offer is scored
by the tagger's view of its tags and of its lemma, and a little by how common it is. Against the offers stands a word
that no dictionary has, with the likeliest tags that its letters allow, and it pays the more the commoner the spelling
is. The best way through the stretches gives the words, and the share of all ways that have a word is its probability.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import inf
from typing import NamedTuple

import numpy as np

from ...core.decisions import Focus, is_in_focus
from ...core.ngrams import code_points
from ..dictionary.conjugation import RARE_FORMS, paradigm
from ..dictionary.entries import LONGEST_WORD, VOICED_PLACES, Dictionary
from ..dictionary.forms import Names, guessed_names, listed_names
from ..dictionary.sounds import as_heard, key_of
from ..dictionary.tagset import NO_CLASS, Tagset
from ..text.letters import VOICEABLE, are_among, are_kana, is_kana
from .voicing import is_among_dakuten

_SURE = 0.998  # A gap is sure once a cut, or the lack of one, is so likely.
_LEAST_LOG_PROBABILITY = -8.0  # A stretch is weighed only if its edges reach this.
_CLASS_WEIGHT, _COUNT_WEIGHT, _RARITY_WEIGHT = 0.5, 0.4, 0.2
_NOVELTY_COST, _NOVELTY_GROWTH = 4.0, 0.5  # The cost grows with each unit of the logarithm of the spelling's count.
_INFLECTION_COST, _BARE_CONJUGATION_WEIGHT = 2.0, 0.4
_DICTIONARY_WEIGHT = 0.7  # In the choice of a cut, the tagger's view of the edges weighs 1.
# What an offer pays if the text has a dakuten that it lacks, or lacks one of its own where dakuten are written.
_EXTRA_DAKUTEN, _MISSING_DAKUTEN = 4.0, 2.5
_USER_ODDS = 12.0  # Any dictionary after the first is the user's.
_LEAST_PROBABILITY = 0.01  # Any choice but a word's first must reach this.
_CHUNK = 4096  # So many letters bound the table of every stretch against every tag.
_LONGEST_ENDING = 4
_OPEN_CLASSES = ("名詞", "副詞", "形状詞-一般", "形状詞-タリ", "感動詞", "動詞", "形容詞", "漢文", "経文", "歌・呪文")
UNLISTED = -1


class Choice(NamedTuple):
    """One analysis of a word."""

    dictionary: int
    row: int  # This is an index into that dictionary's spellings, or UNLISTED.
    pos: int
    conjugation: int
    form: int
    probability: float  # It assumes that the word is cut rightly.


class FoundWord(NamedTuple):
    start: int
    end: int
    probability: float  # This is the probability of its cut.
    choices: list[Choice]  # The likeliest comes first.


class Evidence(NamedTuple):
    """What is known of a passage's letters."""

    letters: str
    is_voiced: np.ndarray
    cuts: np.ndarray  # Each gap has the probability that it lies between words.
    grammar: np.ndarray  # The shape is (letters, Tagset.columns).


class _Offers(NamedTuple):
    """Analyses, of many stretches at once."""

    stretches: np.ndarray  # Each offer belongs to one stretch.
    sources: np.ndarray  # Each offer has a dictionary and a row.
    tags: np.ndarray  # Each offer has a part of speech, a conjugation and a form.
    scores: np.ndarray


def _log_softmax(logits: np.ndarray) -> np.ndarray:
    shifted = logits - logits.max(axis=1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))


def _best_of_each(groups: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """The place of each group's highest score, in the order of the groups."""
    order = np.lexsort((-scores, groups))
    return order[np.diff(groups[order], prepend=-1) > 0]


def _stretches(cuts: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The starts and ends of all that may be words, in the order of their starts, and their edges' log probability."""
    gaps = np.flatnonzero(cuts > 1 - _SURE)
    chances = cuts[gaps].clip(max=1 - 1e-9)
    uncut_so_far = np.where(chances < _SURE, np.log1p(-chances), 2 * _LEAST_LOG_PROBABILITY).cumsum()
    firsts, lasts = np.arange(len(gaps))[:, None], np.arange(len(gaps))[:, None] + np.arange(1, LONGEST_WORD + 1)
    firsts, lasts = np.broadcast_to(firsts, lasts.shape)[lasts < len(gaps)], lasts[lasts < len(gaps)]
    inside = uncut_so_far[lasts - 1] - uncut_so_far[firsts]
    scores = inside + np.log(chances[lasts])
    kept = (scores + np.log(chances[firsts]) > _LEAST_LOG_PROBABILITY) | (lasts == firsts + 1)
    return gaps[firsts[kept]], gaps[lasts[kept]], scores[kept]


def _best_way(starts: list[int], ends: list[int], scores: list[float]) -> tuple[list[int], np.ndarray]:
    """The stretches on the best way from the first gap to the last, and the probability of each."""
    size, add = ends[-1] + 1, np.logaddexp
    best, arrivals = [0.0] + [-inf] * size, [0] * size
    before, after = [0.0] + [-inf] * size, [-inf] * (size - 1) + [0.0]
    for number, (start, end, score) in enumerate(zip(starts, ends, scores, strict=True)):
        if best[start] + score > best[end]:
            best[end], arrivals[end] = best[start] + score, number
        before[end] = before[start] + score if before[end] == -inf else add(before[end], before[start] + score)
    for start, end, score in zip(starts[::-1], ends[::-1], scores[::-1], strict=True):
        after[start] = after[end] + score if after[start] == -inf else add(after[start], after[end] + score)
    way = [arrivals[-1]]
    while starts[way[-1]]:
        way.append(arrivals[starts[way[-1]]])
    way.reverse()
    return way, np.exp([before[starts[step]] + scores[step] + after[ends[step]] - after[0] for step in way])


def _places(is_marked: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """For each stretch, a bit for each of its first letters that is marked."""
    letters = starts[:, None] + np.arange(VOICED_PLACES)
    return (is_marked.take(letters, mode="clip") & (letters < ends[:, None])) @ (1 << np.arange(VOICED_PLACES))


class Analyzer:
    def __init__(self, dictionaries: Sequence[Dictionary], tagset: Tagset) -> None:
        self.dictionaries, self.tagset = dictionaries, tagset
        self._listed_names = lru_cache(1 << 15)(listed_names)
        self._open_tags = np.array(list(self._tags_of_new_words()), dtype=np.int64).reshape(-1, 3)
        # Which of them have an ending. After a kanji, its first kana or all of it may be left out.
        self._tags_by_ending: dict[tuple[str, bool], np.ndarray] = {("", False): np.zeros(len(self._open_tags), bool)}
        for number, (_, conjugation, form) in enumerate(self._open_tags.tolist()):
            inflection = paradigm(tagset.conjugations[conjugation])
            ending = as_heard(inflection.endings[tagset.forms[form]]) if inflection else ""
            for written in ((ending, False), (ending[1:], True), ("", True)):
                self._tags_by_ending.setdefault(written, np.zeros(len(self._open_tags), bool))[number] = True
        self._is_inflected = np.array([bool(tagset.forms[form]) for form in self._open_tags[:, 2]], dtype=bool)
        major = [pos.partition("-")[0] for pos in tagset.parts_of_speech]
        self._major_pos = np.array([major.index(name) for name in major])

    def _tags_of_new_words(self) -> Iterator[tuple[int, int, int]]:
        tagset = self.tagset
        for pos, conjugation in product(tagset.parts_of_speech, tagset.conjugations):
            inflection, kind = paradigm(conjugation), "形容詞" if "形容詞" in conjugation else "動詞"
            forms: Sequence[str] = list(inflection.endings) if inflection and pos.startswith(kind) else []
            if not conjugation and not pos.startswith(("動詞", "形容詞")):
                forms = [""]
            if pos.startswith(_OPEN_CLASSES):
                yield from filter(
                    None, (tagset.numbers(pos, conjugation, form) for form in forms if form not in RARE_FORMS)
                )

    def _tags_that_fit(self, spelling: str) -> np.ndarray:
        """Which of the open tags a word can have. An inflected word needs a stem."""
        heard, fits = as_heard(spelling), self._tags_by_ending["", False].copy()
        for size in range(min(len(heard), _LONGEST_ENDING + 1)):
            for follows_kanji in {False, not is_kana(heard[-size - 1])}:
                if (tags := self._tags_by_ending.get((heard[len(heard) - size :], follows_kanji))) is not None:
                    fits |= tags
        return fits

    def names(self, word: str, choice: Choice) -> Names:
        """`word` has one character for each letter."""
        inflection = self.tagset.conjugations[choice.conjugation], self.tagset.forms[choice.form]
        if choice.row == UNLISTED:
            return guessed_names(word, self.dictionaries, *inflection)
        return self._listed_names(word, self.dictionaries[choice.dictionary], choice.row, *inflection)

    def other_readings(self, word: str, choice: Choice) -> Iterator[Choice]:
        """The entries with this spelling that could stand in the choice's place, the commonest first."""
        for number, dictionary in reversed(list(enumerate(self.dictionaries))):
            rows = dictionary.spellings.rows(key_of(word))
            for row in sorted(rows, key=lambda row: -dictionary.spellings.cell("weight", row)):
                if dictionary.spellings.cell("form", row) == choice.form:
                    yield Choice(number, row, *dictionary.lexeme(row)[3:5], choice.form, choice.probability)

    def words(self, evidence: Evidence, focus: Focus = None) -> list[FoundWord]:
        """They follow each other without a gap. The focus counts letters."""
        letters, is_voiced, cuts, grammar = evidence
        cuts, is_edited = np.concatenate([[1], cuts[1:-1], [1]]), is_among_dakuten(letters, is_voiced)
        # A long passage is taken in chunks, each of which ends at the surest cut near its full size.
        inner = (
            first + int(cuts[first : first + _CHUNK // 8].argmax())
            for first in range(_CHUNK, len(letters) - _CHUNK // 8, _CHUNK)
        )
        words: list[FoundWord] = []
        for start, end in pairwise([0, *inner, len(letters)] if letters else []):
            if not is_in_focus(start, end, focus):
                continue
            chunk_cuts = np.concatenate([[1], cuts[start + 1 : end], [1]])
            chunk = Evidence(letters[start:end], is_voiced[start:end], chunk_cuts, grammar[start:end])
            words += self._words(chunk, is_edited[start:end], start)
        return [word for word in words if is_in_focus(word.start, word.end, focus)] if focus else words

    def _words(self, evidence: Evidence, is_edited: np.ndarray, offset: int) -> Iterator[FoundWord]:
        starts, ends, edge_scores = _stretches(evidence.cuts)
        spellings = [evidence.letters[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
        so_far = np.pad(evidence.grammar.cumsum(axis=0, dtype=np.float32), ((1, 0), (0, 0)))
        means = (so_far[ends] - so_far[starts]) / (ends - starts)[:, None].astype(np.float32)
        tag_scores = [_log_softmax(means[:, columns]) for columns in self.tagset.columns]
        # Where no ending is written, the tagger can only guess at the conjugation.
        is_bare = ~are_kana(code_points(evidence.letters))[ends - 1]
        tag_scores[1][is_bare] *= _BARE_CONJUGATION_WEIGHT
        listed, counts = self._listed(evidence, is_edited, starts, ends, spellings, tag_scores)
        novel = self._novel(spellings, tag_scores, listed, counts)
        offers = _Offers._make(map(np.concatenate, zip(listed, novel, strict=True)))
        weights = np.exp(offers.scores.clip(-60).astype(np.float64))
        totals = np.bincount(offers.stretches, weights, len(starts)) + 1e-30
        scores = edge_scores + _DICTIONARY_WEIGHT * np.log(totals.clip(np.exp(-2 * _NOVELTY_COST), 2))
        way, probabilities = _best_way(starts.tolist(), ends.tolist(), scores.tolist())

        # Where the dictionary offers nothing, the tagger's own probability is all that is known.
        shares = weights / np.where(counts > 0, totals, np.exp(-_NOVELTY_COST))[offers.stretches]
        order = np.flatnonzero(np.isin(offers.stretches, way))
        order = order[np.lexsort((-shares[order], offers.stretches[order]))]
        order = order[(np.diff(offers.stretches[order], prepend=-1) > 0) | (shares[order] >= _LEAST_PROBABILITY)]
        choices: dict[int, list[Choice]] = {stretch: [] for stretch in way}
        columns = (values[order].tolist() for values in (offers.stretches, offers.sources, offers.tags, shares))
        for stretch, source, tags, share in zip(*columns, strict=True):
            choices[stretch].append(Choice._make([*source, *tags, share]))
        edges = ((values[way] + offset).tolist() for values in (starts, ends))
        return map(FoundWord, *edges, probabilities.clip(max=1).tolist(), choices.values())

    def _listed(
        self,
        evidence: Evidence,
        is_edited: np.ndarray,
        starts: np.ndarray,
        ends: np.ndarray,
        spellings: Sequence[str],
        tag_scores: Sequence[np.ndarray],
    ) -> tuple[_Offers, np.ndarray]:
        """The dictionaries' offers, and for each stretch the sum of their counts."""
        voiced = _places(evidence.is_voiced, starts, ends)
        voiceable = _places(are_among(code_points(evidence.letters), VOICEABLE), starts, ends)
        parts = []
        for number, dictionary in enumerate(self.dictionaries):
            stretches, rows = dictionary.spellings.rows_of_keys(dictionary.keys(spellings))
            voicing, lexemes = (dictionary.spellings.column(name)[rows] for name in ("voicing", "lexeme"))
            pos, conjugation, classes = (
                dictionary.lexemes.column(name)[lexemes] for name in ("pos", "conjugation", "word_class")
            )
            costs = _MISSING_DAKUTEN * ((voicing & ~voiced[stretches] > 0) & is_edited[starts[stretches]])
            costs += _EXTRA_DAKUTEN * ((voiced[stretches] & ~voicing > 0) & dictionary.has_dakuten)
            sources = np.stack([np.full_like(rows, number), rows], axis=1)
            tags = np.stack([pos, conjugation, dictionary.spellings.column("form")[rows]], axis=1).astype(np.int64)
            is_possible = voicing & ~voiceable[stretches] == 0  # The key of あそび is also that of あそい.
            columns = stretches, sources, tags, classes.astype(np.int64), dictionary.weights(rows) * np.exp(-costs)
            parts.append([column[is_possible] for column in (*columns, costs)])
        stretches, sources, tags, classes, weights, costs = map(np.concatenate, zip(*parts, strict=True))

        # The tagger learnt to tell words apart only within a part of speech, and only the words that it saw.
        _, rivals = np.unique(stretches * len(self.tagset.parts_of_speech) + tags[:, 0], return_inverse=True)
        of_classes = np.where(classes == NO_CLASS, -inf, tag_scores[3][stretches, classes % NO_CLASS])
        best = np.full(len(rivals), -1e9)
        np.maximum.at(best, rivals, of_classes)
        of_classes = np.where(classes == NO_CLASS, 0, of_classes - best[rivals])
        counts = np.bincount(stretches, weights, len(spellings))
        scores = sum(tag_scores[column][stretches, tags[:, column]] for column in range(3)) - costs / 2
        scores += _CLASS_WEIGHT * of_classes + _COUNT_WEIGHT * np.log(weights / counts[stretches])
        scores += _RARITY_WEIGHT * np.log(np.minimum(counts[stretches], 1)) + _USER_ODDS * (sources[:, 0] > 0)
        return _Offers(stretches, sources, tags, scores), counts

    def _novel(
        self, spellings: Sequence[str], tag_scores: Sequence[np.ndarray], listed: _Offers, counts: np.ndarray
    ) -> _Offers:
        """The likeliest tags that a stretch's letters allow, unless the dictionary's offers leave no room for them."""
        stretches = np.flatnonzero(np.bincount(listed.stretches, np.exp(listed.scores), len(spellings)) < 0.3)
        if not len(self._open_tags):
            return _Offers._make(column[:0] for column in listed)
        table = sum(tag_scores[column][stretches][:, self._open_tags[:, column]] for column in range(3))
        fits = [self._tags_that_fit(spellings[stretch]) for stretch in stretches.tolist()]
        table = np.where(np.reshape(fits, np.shape(table)), table, -1e9)
        # The dictionary lacks far fewer verbs and adjectives than nouns.
        table -= _INFLECTION_COST * np.outer(counts[stretches] > 0, self._is_inflected)
        tags = np.zeros((len(spellings), 3), dtype=np.int64)
        tags[stretches] = self._open_tags[table.argmax(axis=1)]
        scores = np.full(len(spellings), -inf)
        scores[stretches] = table.max(axis=1) - _NOVELTY_COST - _NOVELTY_GROWTH * np.log1p(counts[stretches])

        # A noun that the tagger takes for another kind of noun is still the dictionary's word.
        wanted = tags[listed.stretches]
        is_alike = (listed.tags[:, 1:] == wanted[:, 1:]).all(axis=1)
        is_alike &= self._major_pos[listed.tags[:, 0]] == self._major_pos[wanted[:, 0]]
        alike = np.flatnonzero(is_alike)[_best_of_each(listed.stretches[is_alike], listed.scores[is_alike])]
        sources = np.full((len(spellings), 2), UNLISTED)
        sources[listed.stretches[alike]] = listed.sources[alike]
        scores[listed.stretches[(listed.tags == wanted).all(axis=1)]] = -inf
        stretches = np.flatnonzero(scores > -inf)
        return _Offers(stretches, sources[stretches], tags[stretches], scores[stretches])
