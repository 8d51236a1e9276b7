"""A reviewer's words in canonical form, and their place among a model's words.

A decision must outlast a change of model. `classical` reads `haṃsarūpeṇa` as two words and `vedic` as one, so a
decision about `haṃsa` alone fits no word of `vedic`. It therefore brings along the words that stood around it, and
takes in as many of them as it needs to end where the new model's words do.
"""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..sanskrit.notation.orthography import Notation, spell
from ..sanskrit.notation.sounds import HYPHEN, SPACE
from ..sanskrit.render.split import Word
from ..sanskrit.text.reading import read_line
from .requests import DecidedWord, Decision, Form


class WordEdit(NamedTuple):
    """Other words in the place of the model's from `first` up to `end`."""

    first: int
    end: int
    words: list[DecidedWord]  # with offsets into the line


def _form(text: str, letters: Sequence[tuple[str, int, int]], start: int, end: int) -> Form:
    """Of the text from `start` up to `end`, in which each of the `letters` is a sound and its span."""
    bounds = [start, *(edge for _, *span in letters for edge in span), end]
    between = (text[low:high] for low, high in zip(bounds[::2], bounds[1::2], strict=True))
    return Form(
        sounds="".join(sound for sound, _, _ in letters), inserts={i: own for i, own in enumerate(between) if own}
    )


def _letters_by_word(text: str, scheme: str | None, finds: bool, breaks: str) -> Iterator[list[tuple[str, int, int]]]:
    line = read_line(text, scheme, finds=finds)
    for run in line.utterances:
        starts, ends = ([line.offset(offset) for offset in own] for own in (run.starts, run.ends))
        letters = list(zip(run.phrase.sounds, starts, ends, strict=True))
        cuts = [number for number, gap in enumerate(run.gaps, start=1) if gap in breaks]
        yield from (letters[low:high] for low, high in pairwise([0, *cuts]))


@lru_cache(maxsize=1 << 12)
def sounds_of(word: str, scheme: str | None) -> str:
    return "".join(run.phrase.sounds for run in read_line(word, scheme, finds=False).utterances) or word


def form_of(word: Word, scheme: str | None) -> Form:
    if word.text.isalpha() or not any(sign in word.text for sign in "-[](){}<>⟨⟩"):
        return Form(sounds=word.sounds)
    letters = [letter for own in _letters_by_word(word.text, scheme, False, SPACE) for letter in own]
    read = _form(word.text, letters, 0, len(word.text))
    return Form(sounds=word.sounds, inserts=read.inserts if len(read.sounds) == len(word.sounds) else {})


def spelled(form: Form, notation: Notation, accented: bool) -> str:
    inserts = [form.inserts.get(number, "") for number in range(len(form.sounds) + 1)]
    return inserts[0] + (spell(form.sounds, notation, accented, inserts=inserts[1:]) if form.sounds else "")


def _read_words(text: str, scheme: str | None, finds: bool) -> list[DecidedWord]:
    """Without their places. Nothing is dropped: what is not Sanskrit goes with the word beside it."""
    found = list(_letters_by_word(text, scheme, finds, SPACE + HYPHEN)) or [[]]
    words = []
    for number, letters in enumerate(found):
        is_last = number == len(found) - 1
        start, end = letters[0][1] if number else 0, len(text) if is_last else letters[-1][2]
        after = " " if is_last else text[end : found[number + 1][0][1]]
        words.append(DecidedWord(form=_form(text, letters, start, end), start=0, end=0, seam=after == "-", after=after))
    return words


def _differences(old: Sequence[object], new: Sequence[object]) -> list[tuple[slice, slice]]:
    """The stretches that differ. One that would be empty on either side takes in a neighbour."""
    same = [
        (block.a + i, block.b + i)
        for block in SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
        for i in range(block.size)
    ]
    cuts = [(0, 0)]
    for a, b in sorted({*same, *((a + 1, b + 1) for a, b in same)}):
        if cuts[-1][0] < a < len(old) and cuts[-1][1] < b < len(new):
            cuts.append((a, b))
    spans = pairwise([*cuts, (len(old), len(new))])
    return [(slice(a, next_a), slice(b, next_b)) for (a, b), (next_a, next_b) in spans]


def edits_for_text(
    text: str, scheme: str | None, finds: bool, words: Sequence[Word], first: int, end: int
) -> list[WordEdit]:
    """Edits that make the words from `first` up to `end` read as `text`. Those that change anything are `typed`."""
    old, new = words[first:end], _read_words(text, scheme, finds)
    new[-1] = new[-1].model_copy(update={"seam": old[-1].seam})
    old_keys = [(word.sounds, word.seam, *form_of(word, scheme).inserts.items()) for word in old]
    new_keys = [(word.form.sounds, word.seam, *word.form.inserts.items()) for word in new]
    edits = []
    for was, now in _differences(old_keys, new_keys):
        spans = [(word.start, word.end) for word in old[was]]
        if len(spans) != len(new[now]):
            spans = [(spans[0][0], spans[-1][1])] * len(new[now])
        flags = {"checked": True, "typed": old_keys[was] != new_keys[now]}
        placed = [
            word.model_copy(update={"start": start, "end": stop, **flags})
            for word, (start, stop) in zip(new[now], spans, strict=True)
        ]
        edits.append(WordEdit(first + was.start, first + was.stop, placed))
    return edits


def _cut(words: Sequence[Word], left: DecidedWord | None, right: DecidedWord | None) -> int | None:
    """Where the model's words divide as these two neighbours do. Words that share a vowel can leave a choice."""
    best: tuple[int, int] | None = None
    for cut, (ours_left, ours_right) in enumerate(pairwise([None, *words, None])):
        ends_alike = left is None or (ours_left is not None and ours_left.end == left.end)
        starts_alike = right is None or (ours_right is not None and ours_right.start == right.start)
        if ends_alike and starts_alike:
            pairs = (left, ours_left), (right, ours_right)
            likeness = sum(bool(a and b) and (a.start, a.end) == (b.start, b.end) for a, b in pairs if a and b)
            is_apart = ours_left is None or ours_right is None or ours_left.end <= ours_right.start
            if best is None or 2 * likeness + is_apart > best[0]:
                best = 2 * likeness + is_apart, cut
    return None if best is None else best[1]


def edit_for(decision: Decision, words: Sequence[Word]) -> WordEdit | None:
    """None if the decision's words, even with their neighbours, don't end where the model's do."""
    before, own, after = decision.before or [], decision.words or [], decision.after or []
    around: list[DecidedWord] = [
        word.model_copy(update={"start": word.start + decision.start, "end": word.end + decision.start})
        for word in (*before, *own, *after)
    ]
    neighbours = list(pairwise([None, *around, None]))

    def first_cut(places: range) -> tuple[int, int] | None:
        cuts = ((place, _cut(words, *neighbours[place])) for place in places)
        return next(((place, cut) for place, cut in cuts if cut is not None), None)

    low, high = first_cut(range(len(before), -1, -1)), first_cut(range(len(before) + len(own), len(around) + 1))
    if not own or low is None or high is None or low[1] >= high[1]:
        return None
    return WordEdit(low[1], high[1], around[low[0] : high[0]])
