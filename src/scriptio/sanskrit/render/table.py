"""A line's words with their lemmas and grammar, for people to read."""

from ...formats.word_table import aligned
from .abbreviations import abbreviated
from .split import Split, Word

_HEADER = ("word", "lemma", "grammar", "confidence", "or")
_WORTH_SHOWING = 0.05  # the confidence of an alternative


def _row(word: Word) -> tuple[str, ...]:
    others = [
        f"{other.text} ({other.probability:.2f})" for other in word.alternatives if other.probability >= _WORTH_SHOWING
    ]
    text = word.text + ("-" if word.seam else "")
    if not word.analyses:
        return text, "", "", f"{word.confidence:.2f}", "; ".join(others)
    best, *rest = word.analyses
    for other in (other for other in rest if other.confidence >= _WORTH_SHOWING):
        lemma = f"{other.lemma}: " if other.lemma != best.lemma else ""
        others.append(f"{lemma}{abbreviated(other)} ({other.confidence:.2f})")
    return text, best.lemma, abbreviated(best), f"{best.confidence:.2f}", "; ".join(others)


def to_table(line: Split, name: str) -> str:
    """The line under its name, then a row for each word. Empty for an empty line."""
    heading = f"{name}: {' '.join(line.source.split())}\n"
    if not line.words:
        return heading + "\n" if line.source.strip() else ""
    return heading + aligned([_HEADER, *map(_row, line.words)]) + "\n"
