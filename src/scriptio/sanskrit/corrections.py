"""A row of a corrections file, or any words that a user gives, as decisions: one for each word."""

import unicodedata
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Levenshtein

from ..core.decisions import Correction, DecidedWords, Decision
from .decide.placing import PlacedWord, can_stand_apart, placed_words
from .notation.orthography import to_iast
from .notation.sounds import HYPHEN, SPACE, plain
from .options import SplitOptions
from .render.words import word_span
from .text.reading import read_line
from .text.utterances import Line

_LEAST_LIKENESS = 0.5  # An editor emends letters, but a gold with fewer in common belongs to another line.


def _decision(line: Line, words: Sequence[PlacedWord]) -> DecidedWords:
    spans = [word_span(line, line.utterances[word.utterance], word.token) for word in words]
    text = "".join(to_iast(word.token.form) + (HYPHEN if word.token.seam else SPACE) for word in words).rstrip()
    shows_accents = all(word.shows_accents for word in words)
    return DecidedWords(spans[0][0], spans[-1][1], text, scheme="iast", shows_accents=shows_accents)


def word_by_word(line: Line, words: Sequence[PlacedWord]) -> list[DecidedWords]:
    """So that each can be changed alone. A word that needs a neighbour to find its place shares a decision with it."""
    groups: list[list[PlacedWord]] = []
    for word in words:
        if (
            groups
            and groups[-1][-1].utterance == word.utterance
            and not can_stand_apart(groups[-1][-1].token, word.token)
        ):
            groups[-1].append(word)
        else:
            groups.append([word])
    return [_decision(line, group) for group in groups]


def _cuts_word(text: str, offset: int) -> bool:
    sides = text[max(offset - 1, 0) : offset + 1]
    return len(sides) == 2 and offset > 0 and all(unicodedata.category(side)[0] in "LM" for side in sides)


def _is_alike(line: Line, words: Sequence[PlacedWord]) -> bool:
    typed = "".join(line.utterances[number].sounds[token.first : token.last + 1] for number, token, _ in words)
    gold = "".join(word.token.form for word in words)
    return Levenshtein.normalized_similarity(plain(typed), plain(gold)) >= _LEAST_LIKENESS


def _checked(decisions: Sequence[DecidedWords], spans: Sequence[tuple[int, int]]) -> Iterator[int]:
    """A span is one word's if any has just that. Otherwise it is for all the words that lie in it or hold it."""
    for first, last in spans:
        touched = {
            number: (start, end)
            for number, (start, end, *_) in enumerate(decisions)
            if first <= start <= end <= last or start <= first <= last <= end
        }
        yield from [number for number, span in touched.items() if span == (first, last)] or touched


def _with_analyses(line: Line, decisions: list[DecidedWords], row: Correction) -> list[DecidedWords]:
    """Words that share a vowel share offsets too, so an analysis goes to the word there that has its letters."""
    for start, end, text, analysis in row.analyses:
        if not (words := placed_words(line, DecidedWords(start, end, text, analysis))):
            continue
        form, picked = to_iast(plain(words[-1].token.form)), words[-1].token.analysis
        candidates = [
            (Levenshtein.distance(form, decision.text), abs(decision.start - start) + abs(decision.end - end), number)
            for number, decision in enumerate(decisions)
            if decision.start < end and start < decision.end
        ]
        if candidates and picked:
            number, picked = min(candidates)[-1], picked._replace(lemma=to_iast(picked.lemma))
            decisions[number] = decisions[number]._replace(analysis=picked, checked=True)
    return decisions


def decisions_of(options: SplitOptions, text: str, start: int, end: int, row: Correction) -> list[Decision]:
    """For the stretch of the line from `start` up to `end`, which must not cut a written word."""
    if _cuts_word(text, start) or _cuts_word(text, end):
        return []
    line = read_line(text, options.scheme, options.accents, options.find)
    words = placed_words(line, DecidedWords(start, end, row.gold))
    if not words or not (row.checked or _is_alike(line, words)):
        return []
    decisions = word_by_word(line, words)
    if row.checked is not None:
        checked = set(_checked(decisions, row.checked))
        decisions = [decision._replace(checked=number in checked) for number, decision in enumerate(decisions)]
    return list(_with_analyses(line, decisions, row))
