"""A row of a corrections file, or any words that a user gives, as decisions: one for each word."""

import unicodedata
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Levenshtein

from ..core.decisions import Correction, DecidedWords, Decision
from .decide.placing import PlacedWord, can_stand_apart, margins_of, placed_words
from .notation.orthography import to_iast
from .notation.sounds import HYPHEN, SPACE, plain
from .options import SplitOptions
from .text.reading import read_line
from .text.utterances import Line, word_span

_LEAST_LIKENESS = 0.5  # An editor emends letters, but a gold with fewer in common belongs to another line.
_NEAR = 3  # A word that the text lacks may be placed so many characters from where it was.


def _decision(line: Line, words: Sequence[PlacedWord]) -> DecidedWords:
    spans = [word_span(line, line.utterances[word.utterance], word.token) for word in words]
    text = "".join(to_iast(word.token.form) + (HYPHEN if word.token.seam else SPACE) for word in words).rstrip()
    shows_accents = all(word.shows_accents for word in words)
    picked = [word.token.analysis for word in words]
    analyses = [analysis._replace(lemma=to_iast(analysis.lemma)) if analysis else None for analysis in picked]
    start, end = spans[0][0], spans[-1][1]
    margins = margins_of(line, start, end, words)
    return DecidedWords(start, end, text, analyses * any(picked), True, "iast", shows_accents, margins)


def _groups(words: Sequence[PlacedWord]) -> list[list[PlacedWord]]:
    """Each word alone, unless it has no sounds of its own, as one may that the text lacks."""
    groups: list[list[PlacedWord]] = []
    for word in words:
        group = [word]
        while groups and not all(can_stand_apart(earlier, word) for earlier in groups[-1]):
            group = groups.pop() + group
        groups.append(group)
    return groups


def whole_words(line: Line, start: int, end: int, text: str) -> list[PlacedWord]:
    """The words of a text that stands for all the sounds of a span."""
    return placed_words(line, DecidedWords(start, end, text, margins=(0, 0)))


def word_by_word(line: Line, words: Sequence[PlacedWord]) -> list[DecidedWords]:
    """So that each can be changed alone."""
    return [_decision(line, group) for group in _groups(words)]


def _cuts_word(text: str, offset: int) -> bool:
    sides = text[max(offset - 1, 0) : offset + 1]
    return len(sides) == 2 and offset > 0 and all(unicodedata.category(side)[0] in "LM" for side in sides)


def _is_alike(line: Line, words: Sequence[PlacedWord]) -> bool:
    typed = "".join(line.utterances[number].sounds[token.first : token.last + 1] for number, token, _ in words)
    gold = "".join(word.token.form for word in words)
    return Levenshtein.normalized_similarity(plain(typed), plain(gold)) >= _LEAST_LIKENESS


def _checked(spans: Sequence[tuple[int, int]], row: Correction) -> Iterator[int]:
    """A span is one word's if any has just that. Otherwise it is for all the words that lie in it or hold it."""
    for first, last in row.checked or ():
        touched = [
            number
            for number, (start, end) in enumerate(spans)
            if first <= start <= end <= last or start <= first <= last <= end
        ]
        yield from [number for number in touched if spans[number] == (first, last)] or touched


def _with_analyses(
    line: Line, words: list[PlacedWord], spans: Sequence[tuple[int, int]], row: Correction
) -> list[PlacedWord]:
    """Words that share a vowel share offsets too, so an analysis goes to the word there that has its letters."""
    for start, end, text, analysis in row.analyses:
        for _, picked, _ in placed_words(line, DecidedWords(start, end, text, [analysis]))[:1]:
            candidates = [
                (plain(picked.form) != plain(words[number].token.form), abs(first - start) + abs(last - end), number)
                for number, (first, last) in enumerate(spans)
                if first < end + _NEAR and start - _NEAR < last
            ]
            if candidates and not min(candidates)[0]:
                word = words[number := min(candidates)[-1]]
                words[number] = word._replace(token=word.token._replace(analysis=picked.analysis))
    return words


def decisions_of(options: SplitOptions, text: str, start: int, end: int, row: Correction) -> list[Decision]:
    """For the stretch of the line from `start` up to `end`, which must not cut a written word."""
    if _cuts_word(text, start) or _cuts_word(text, end):
        return []
    line = read_line(text, options.scheme, options.accents, options.find)
    words = whole_words(line, start, end, row.gold)
    if not words or not (row.checked or _is_alike(line, words)):
        return []
    spans = [word_span(line, line.utterances[word.utterance], word.token) for word in words]
    checked, decisions, done = set(_checked(spans, row)), list[Decision](), 0
    for group in _groups(_with_analyses(line, words, spans, row)):
        decision, numbers = _decision(line, group), range(done, done := done + len(group))
        is_checked = row.checked is None or bool(decision.analyses) or not checked.isdisjoint(numbers)
        decisions.append(decision._replace(checked=is_checked))
    return decisions
