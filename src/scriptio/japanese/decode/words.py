"""Gathers all that is known of where a passage's words end, and has the analyzer cut it.

A gap that has a mark always ends a word. Ruby, katakana and the user's dictionary shift the tagger's odds.
"""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np
import regex

from ...core.decisions import Focus
from ..dictionary.entries import VOICED_PLACES, Dictionary
from ..text.letters import is_kana
from ..text.reading import VOICED, Reading
from ..text.ruby import ruby_of
from .analyzer import UNLISTED, Analyzer, Evidence, FoundWord
from .deciding import Choices, Passage
from .windows import Probabilities

_HINT_ODDS, _USER_ODDS = 5.0, 12.0
_DAKUTEN_ODDS, _SHORT_WORD_VOTE = 4.0, 0.3
_LEAST_EDGE = 0.02  # A user's word in kana is found only where the tagger allows a cut at both its ends.
# Amid hiragana, a run of katakana is a name or a foreign word.
_KATAKANA_WORD = regex.compile("(?<![ァ-ヺー])[ァ-ヺ][ァ-ヺー]{1,11}+(?=[ぁ-ゖ・])")


def _log_odds(chances: Probabilities) -> np.ndarray:
    """For each gap, that it lies between words."""
    cuts = np.append(1, chances.word_end).clip(1e-4, 1 - 1e-4)
    return np.log(cuts / (1 - cuts))


def _favour(log_odds: np.ndarray, start: int, end: int, odds: float) -> None:
    log_odds[start + 1 : end] -= odds
    log_odds[[start, end]] += odds


def with_user_words(reading: Reading, chances: Probabilities, dictionary: Dictionary) -> Probabilities:
    """The user's words of two letters or more stay whole. Of two that overlap, the longer counts."""
    log_odds, is_taken = _log_odds(chances), np.zeros(len(reading), dtype=bool)
    starts, sizes, _ = dictionary.matches(reading.letters)
    least = np.log(_LEAST_EDGE)
    for size, start in sorted(zip(sizes.tolist(), starts.tolist(), strict=True), key=lambda match: -match[0]):
        edges = ((start, start), (start + size, start + size - 1))
        has_edges = all(log_odds[gap] > least or not is_kana(reading.letters[letter]) for gap, letter in edges)
        if size > 1 and has_edges and not is_taken[start : start + size].any():
            is_taken[start : start + size] = True
            _favour(log_odds, start, start + size, _USER_ODDS)
    return chances._replace(word_end=1 / (1 + np.exp(-log_odds[1:])))


def with_dictionary_dakuten(reading: Reading, chances: Probabilities, analyzer: Analyzer) -> Probabilities:
    """The odds of each dakuten, once the entries of the words that the letters make have had their say."""
    assert chances.grammar is not None
    evidence = Evidence(reading.letters, reading.flags & VOICED > 0, np.append(1, chances.word_end), chances.grammar)
    votes = np.zeros(len(reading))
    for start, end, probability, choices in analyzer.words(evidence):
        for choice in (choice for choice in choices if choice.row != UNLISTED):
            voicing = analyzer.dictionaries[choice.dictionary].spellings.cell("voicing", choice.row)
            # A short word's entry only repeats what the tagger has made of it.
            weight = probability * choice.probability * (1 if end - start > 2 else _SHORT_WORD_VOTE)
            for place in range(min(end - start, VOICED_PLACES)):
                votes[start + place] += weight if voicing >> place & 1 else -weight
    shifted = chances.voiced * np.exp(_DAKUTEN_ODDS * votes)
    return chances._replace(voiced=shifted / (shifted + 1 - chances.voiced))


def find_words(
    passage: Passage, chances: Probabilities, choices: Choices, analyzer: Analyzer, focus: Focus = None
) -> list[FoundWord]:
    """For as much of the passage as the choices settle."""
    reading, log_odds = passage.reading, _log_odds(chances)
    for start, end, _ in ruby_of(passage.text, reading):
        is_one_word = end - start == 2 or _is_listed(reading.letters[start:end], analyzer.dictionaries)
        log_odds[start + 1 : end] -= _HINT_ODDS * is_one_word
    for word in _KATAKANA_WORD.finditer(passage.text):
        start, end = np.searchsorted(reading.starts, word.span()).tolist()
        _favour(log_odds, start, end, _HINT_ODDS)
    cuts = 1 / (1 + np.exp(-log_odds))
    for decided in choices.decided.words:
        cuts[decided.first + 1 : decided.last + 1] = 0
    wholes = [*choices.structure.poems, *choices.structure.set_apart]
    wholes += [(decided.first, decided.last + 1) for decided in choices.decided.words]
    signs = np.searchsorted(reading.starts, [start for start, _ in reading.signs]).tolist()
    cuts[[*signs, *np.flatnonzero(choices.marks).tolist(), *(edge for whole in wholes for edge in whole)]] = 1
    is_voiced = reading.flags & VOICED > 0
    is_voiced[[voiced.letter for voiced in choices.voiced]] = True
    count = int(np.searchsorted(reading.starts, choices.end))
    assert chances.grammar is not None
    return analyzer.words(
        Evidence(reading.letters[:count], is_voiced[:count], cuts[: count + 1], chances.grammar[:count]),
        focus and (bisect_left(reading.starts, focus[0]), bisect_left(reading.starts, focus[1])),
    )


def _is_listed(spelling: str, dictionaries: Sequence[Dictionary]) -> bool:
    return any(dictionary.keys([spelling])[0] >= 0 for dictionary in dictionaries)
