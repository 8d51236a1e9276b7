"""A row of a corrections file as decisions: one for each word of its gold."""

from rapidfuzz.distance import Levenshtein

from ..core.decisions import Correction, DecidedWords, Decision
from .decide.placing import placed_words
from .notation.orthography import to_iast
from .notation.sounds import HYPHEN, plain
from .options import SplitOptions
from .render.words import word_span
from .text.reading import read_line

_LEAST_LIKENESS = 0.5  # An editor emends letters, but a gold with fewer in common belongs to another line.


def decisions_of(options: SplitOptions, text: str, start: int, end: int, row: Correction) -> list[Decision]:
    """For the stretch of the line from `start` up to `end`, which must not cut a written word."""
    if text[max(start - 1, 0) : start].isalpha() or text[end : end + 1].isalpha():
        return []
    line = read_line(text, options.scheme, options.accents, options.find)
    words = [
        (line.utterances[number], token) for number, token in placed_words(line, DecidedWords(start, end, row.gold))
    ]
    typed = "".join(utterance.sounds[token.first : token.last + 1] for utterance, token in words)
    if (
        Levenshtein.normalized_similarity(plain(typed), plain("".join(token.form for _, token in words)))
        < _LEAST_LIKENESS
    ):
        return []
    picked = {(word.start, word.end): word.analysis for word in row.analyses}
    decisions: list[Decision] = []
    for utterance, token in words:
        span = word_span(line, utterance, token)
        is_checked = row.checked is None or any(first <= span[0] and span[1] <= last for first, last in row.checked)
        written = to_iast(token.form) + HYPHEN * token.seam
        decisions.append(DecidedWords(*span, written, picked.get(span), is_checked or span in picked))
    return decisions
