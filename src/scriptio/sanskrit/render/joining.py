"""Forward sandhi on a user's text."""

from itertools import pairwise

from ..notation.sounds import AVAGRAHA, HYPHEN, NO_GAP, SPACE, pausa, plain
from ..sandhi.alignment import joined
from ..sandhi.pronouns import with_visarga
from ..sandhi.rules import PAUSE, R_FINAL
from ..text.reading import Run
from .transliteration import rewrite_runs
from .writing import Notation, spaced, spell_all


def join_words(text: str, source: str | None = None, target: str | None = None) -> str:
    """Apply sandhi between the words of each line. A hyphen joins the members of a compound."""
    return rewrite_runs(text, source, target, joined_run)


def _underlying(word: str, is_member: bool) -> str:
    word = pausa(word)
    if plain(word) in R_FINAL and word != "ántaH":  # "end", unlike antár, "within"
        return word[:-1] + "r"
    return word if is_member else with_visarga(word)


def joined_run(run: Run, notation: Notation) -> str:
    cuts = [i + 1 for i, gap in enumerate(run.gaps) if gap != NO_GAP or run.gap_text(i)]
    spans = list(pairwise([0, *cuts]))
    words = [
        _underlying(
            "a" * (start > 0 and run.gaps[start - 1] == AVAGRAHA) + run.sounds[start:end], run.gaps[end - 1] == HYPHEN
        )
        for start, end in spans
    ]
    typed = [run.gap_text(end - 1) for _, end in spans[:-1]]
    # Punctuation between two words is a pause, and stays.
    pauses = [
        bool(text.strip()) and run.gaps[end - 1] in (SPACE, NO_GAP)
        for text, (_, end) in zip(typed, spans, strict=False)
    ]
    sounds, gaps, rewrites = joined(words, [PAUSE.name if pause else None for pause in pauses]).spelled_out()
    inserts = spaced(sounds, gaps, notation.scheme)
    boundaries = [i for i, rewrite in enumerate(rewrites) for _ in range(rewrite.count(" "))]
    for position, text, is_pause, (_, end) in zip(boundaries, typed, pauses, spans, strict=False):
        if is_pause:
            inserts[position] = text
        elif run.gaps[end - 1] == HYPHEN:
            inserts[position] = inserts[position].strip()
    return spell_all(sounds, inserts, notation, run.accented)
