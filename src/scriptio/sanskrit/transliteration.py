"""Whole texts from one notation into another, and words joined by sandhi."""

import re
from collections.abc import Callable
from itertools import pairwise

from .alignment import joined
from .devanagari import OM
from .reading import Line, Run, read_line
from .rules import PRONOUNS, R_FINAL
from .schemes import DEVANAGARI, scheme_named
from .sounds import AVAGRAHA, HYPHEN, NO_GAP, SPACE, pausa, plain
from .writing import Notation, spaced, spell_all, spell_run

LINE_BREAK = re.compile("(\r\n|[\n\r])")


def replace_runs(line: Line, texts: list[str]) -> str:
    """The line with these texts in place of its runs, and all else as it was."""
    bounds = [0, *(line.offset(edge) for run in line.runs for edge in (run.starts[0], run.ends[-1])), len(line.source)]
    between = [line.source[start:end] for start, end in zip(bounds[::2], bounds[1::2], strict=True)]
    # ॐ is a word even where no space sets it off.
    between[1:-1] = [text or " " for text in between[1:-1]]
    return "".join(map(str.__add__, between, [*texts, ""]))


def notation_for(run: Run, target: str | None, usual: Notation | None = None) -> Notation:
    if target or run.scheme != "iast":
        return Notation.named(target or run.scheme)
    return Notation.of(run.text[run.starts[0] : run.ends[-1]], usual)


def _rewrite(text: str, source: str | None, target: str | None, write: Callable[[Run, Notation], str]) -> str:
    source, target = source and scheme_named(source), target and scheme_named(target)
    parts = LINE_BREAK.split(text)
    for i, line in enumerate([read_line(part, source) for part in parts[::2]]):
        notations = [notation_for(run, target) for run in line.runs]
        texts = [
            OM if run.is_om and notation.scheme == DEVANAGARI else write(run, notation)
            for run, notation in zip(line.runs, notations, strict=True)
        ]
        parts[2 * i] = replace_runs(line, texts)
    return "".join(parts)


def transliterate(text: str, target: str, source: str | None = None) -> str:
    """The text's Sanskrit in another scheme, accents included."""
    return _rewrite(text, source, target, spell_run)


def join(text: str, source: str | None = None, target: str | None = None) -> str:
    """Apply sandhi between the words of each line. A hyphen joins the members of a compound."""
    return _rewrite(text, source, target, _joined_run)


def _underlying(word: str, is_member: bool) -> str:
    word = pausa(word)
    if plain(word) in R_FINAL and word != "ántaH":  # "end", unlike antár, "within"
        return word[:-1] + "r"
    return word + "H" if plain(word) + "H" in PRONOUNS and not is_member else word


def _joined_run(run: Run, notation: Notation) -> str:
    cuts = [i + 1 for i, gap in enumerate(run.gaps) if gap != NO_GAP or run.gap_text(i)]
    spans = list(pairwise([0, *cuts]))
    words = [
        _underlying("a" * (start > 0 and run.gaps[start - 1] == AVAGRAHA) + run.sounds[start:end], run.gaps[end - 1] == HYPHEN)
        for start, end in spans
    ]
    typed = [run.gap_text(end - 1) for _, end in spans[:-1]]
    # Punctuation between two words is a pause, and stays.
    pauses = [bool(text.strip()) and run.gaps[end - 1] in (SPACE, NO_GAP) for text, (_, end) in zip(typed, spans, strict=False)]
    sounds, gaps, rewrites = joined(words, pauses).spelled_out()
    inserts = spaced(sounds, gaps, notation.scheme)
    boundaries = [i for i, rewrite in enumerate(rewrites) for _ in range(rewrite.count(" "))]
    for position, text, is_pause, (_, end) in zip(boundaries, typed, pauses, spans, strict=False):
        if is_pause:
            inserts[position] = text
        elif run.gaps[end - 1] == HYPHEN:
            inserts[position] = inserts[position].strip()
    return spell_all(sounds, inserts, notation, run.accented)
