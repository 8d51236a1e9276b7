"""Samples as tensors: the tagger's inputs, and a target for everything that it is trained to predict."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor

from ...core.ngrams import code_points
from ...hf.standard import IGNORED
from ...hf.tokenization_ngram import NgramTokenizer
from ...japanese.decode.labels import LABEL_FLAGS
from ...japanese.dictionary.entries import COMMON, Dictionary, Matches
from ...japanese.dictionary.match_flags import flags_of_matches
from ...japanese.dictionary.sounds import key_of
from ...japanese.dictionary.tagset import NO_CLASS, Tagset
from ...japanese.text.letters import DEVOICE, HALF_VOICEABLE, HALF_VOICED, VOICEABLE, are_among, are_kana
from ...japanese.text.reading import CLOSE, FLAG_COUNT, MARKS, OPEN, REPEATED, VOICED
from .samples import Sample
from .units import SOME_VERSE, UNKNOWN, UNTAGGED, Unit

_LABEL_OF_MARKS = np.full(2 * UNKNOWN, IGNORED)
_LABEL_OF_MARKS[LABEL_FLAGS] = np.arange(len(LABEL_FLAGS))
_UNREADABLE = 0xFFFD
_UNTAGGED = (IGNORED,) * 4
# The dictionary has every word of the training text, and must seem to lack some. A caller may also give no matches.
_MOST_HIDDEN, _WITHOUT_MATCHES = 0.3, 0.04


class GrammarTargets:
    """Each word's class in each of the tagset's columns. Its lemma counts only where another is spelt the same."""

    def __init__(self, tagset: Tagset, words: Iterable[Unit]) -> None:
        self.numbers = cache(tagset.numbers)
        classes = defaultdict(set)
        for word in words:
            for spelling in word.spellings():
                classes[key_of(spelling), word.pos].add(word.word_class)
        self.homographs = {key for key, rivals in classes.items() if len(rivals) > 1}

    def of(self, word: Unit, spelling: str) -> tuple[int, ...]:
        numbers = self.numbers(word.pos, word.conjugation, word.form)
        if numbers is None:
            return _UNTAGGED
        is_homograph = word.word_class != NO_CLASS and (key_of(spelling), word.pos) in self.homographs
        return *numbers, word.word_class if is_homograph else IGNORED


def _poem_edges(units: Sequence[Unit]) -> tuple[list[bool], list[bool]]:
    """For each unit, whether a poem starts after it and whether one ends with it."""
    starts, ends = [], []
    for unit, following in zip(units, [*units[1:], units[-1]], strict=True):
        is_closed = unit.marks & (CLOSE | UNKNOWN) > 0
        is_last = unit.verse in (5, SOME_VERSE) and (is_closed or following.verse < unit.verse)
        ends.append(is_last)
        starts.append(following is not unit and following.verse > 0 and (is_last or not unit.verse))
    return starts, ends


def _phrase_ends(units: Sequence[Unit]) -> list[bool]:
    """For each unit, whether the next one could begin a verse."""
    bound = ("助", "接尾辞")
    return [unit.pos != "接頭辞" and not following.pos.startswith(bound) for unit, following in pairwise(units)] + [
        True
    ]


def _openings(opens: np.ndarray, closes: np.ndarray) -> np.ndarray:
    """For each gap that closes a span, the gap that opens it, if that lies in the window."""
    openings, opened = np.full(len(opens), IGNORED), list[int]()
    for gap in np.flatnonzero(opens | closes).tolist():
        if closes[gap] and opened:
            openings[gap] = opened.pop()
        if opens[gap]:
            opened.append(gap)
    return openings


def _match_flags(dictionary: Dictionary, letters: str, random: np.random.Generator) -> np.ndarray:
    matches = dictionary.matches(letters)
    is_common = dictionary.traits.column("kinds")[matches.keys] & COMMON > 0
    is_kept = random.random(len(is_common)) >= _MOST_HIDDEN * random.random() * np.where(is_common, 0.2, 1)
    is_kept &= random.random() >= _WITHOUT_MATCHES
    return flags_of_matches(dictionary, Matches._make(column[is_kept] for column in matches), len(letters))


def _arrays(
    sample: Sample, grammar: GrammarTargets | None, dictionary: Dictionary | None, random: np.random.Generator
) -> dict[str, np.ndarray]:
    units, text = sample.units, "".join(sample.spellings)
    sizes = np.array([len(spelling) for spelling in sample.spellings])
    ends, points = sizes.cumsum(), code_points(text.translate(DEVOICE))
    voiced, is_kana = points != code_points(text), are_kana(points)
    chance = random.random((4, len(points)))

    marks = np.zeros(len(points) + 1, dtype=np.int64)
    marks[0], marks[ends] = sample.first_marks, [unit.marks for unit in units]
    shown_voiced = voiced & (chance[0] < sample.dakuten_kept)
    repeated = np.append(False, points[1:] == points[:-1]) & is_kana & (chance[1] < sample.repeats_marked)
    flags = (
        shown_voiced * VOICED
        + repeated * REPEATED
        + (marks[1:] & sample.kinds_shown) * (chance[2] < sample.marks_shown)
    )
    if dictionary:
        flags |= _match_flags(dictionary, text.translate(DEVOICE), random) << FLAG_COUNT

    gap_targets, gap_weights = np.zeros((len(points) + 1, 3)), np.ones((len(points) + 1, 3))
    gap_targets[ends] = np.transpose([*_poem_edges(units), _phrase_ends(units)])
    gap_targets[0] = units[0].verse == 1, False, True
    is_cut = np.repeat([bool(unit.pos) for unit in units], sizes)
    is_tagged = np.repeat([unit.pos not in ("", UNTAGGED) for unit in units], sizes)
    gap_weights[:, 2] = np.append(True, is_tagged) & np.append(is_tagged, True)
    # What a word's kana don't account for is shared out among its kanji.
    kanji_counts = np.add.reduceat(~is_kana, ends - sizes)
    morae = np.array([len(unit.kana) for unit in units])
    morae = np.repeat((morae - sizes + kanji_counts) / np.maximum(kanji_counts, 1), sizes).clip(0, 5)
    has_reading = is_tagged & np.repeat([max(unit.kana) <= "ゖ" for unit in units], sizes)
    verses = np.repeat([unit.verse for unit in units], sizes)
    quoted = np.repeat([unit.quoted for unit in units], sizes)
    tags = [grammar.of(*pair) if grammar else _UNTAGGED for pair in zip(units, sample.spellings, strict=True)]
    is_word_end = np.zeros_like(is_kana)
    is_word_end[ends - 1] = True
    # Without morphology, only a mark shows where a word ends. The window may end in mid-word.
    is_end_known = is_cut | np.append(is_cut[1:], False) | (marks[1:] & MARKS > 0)
    is_end_known[-1] = marks[-1] & MARKS > 0
    may_be_voiced = are_among(points, VOICEABLE) & ~shown_voiced & sample.work.has_dakuten
    may_be_voiced &= np.repeat([unit.has_dakuten for unit in units], sizes)
    half_voiced = are_among(code_points(text), HALF_VOICED)
    may_be_half_voiced = voiced & are_among(points, HALF_VOICEABLE)
    always = np.ones_like(is_kana)
    return {
        "letters": points,
        "points": np.where(chance[3] < np.where(is_kana, 0.003, 0.04), _UNREADABLE, points),
        "token_type_ids": flags,
        "labels": _LABEL_OF_MARKS[marks],
        "openings": np.stack([_openings(marks & OPEN > 0, marks & CLOSE > 0), _openings(*gap_targets.T[:2] > 0)], 1),
        "gap_targets": gap_targets,
        "gap_weights": gap_weights,
        "letter_targets": np.stack([voiced, verses > 0, quoted, morae, is_word_end, half_voiced], axis=1),
        "letter_weights": np.stack(
            [
                may_be_voiced,
                always,
                always & (sample.work.editor == 0),
                has_reading & ~is_kana,
                is_end_known,
                may_be_half_voiced,
            ],
            axis=1,
        ),
        "tags": np.repeat(tags, sizes, axis=0),
        "verses": np.where((verses == 0) | (verses == SOME_VERSE), IGNORED, verses - 1),
    }


def collate(
    samples: Sequence[Sample],
    tokenizer: NgramTokenizer,
    grammar: GrammarTargets | None,
    dictionary: Dictionary | None,
    random: np.random.Generator,
) -> dict[str, Tensor]:
    rows = [_arrays(sample, grammar, dictionary, random) for sample in samples]
    padded = {}
    for name, first in rows[0].items():
        shape = (len(rows), max(len(row[name]) for row in rows), *first.shape[1:])
        filling = IGNORED if name in ("labels", "openings", "tags", "verses") else 0
        padded[name] = np.full(shape, filling, dtype=np.float32 if name.endswith(("targets", "weights")) else np.int64)
        for target, row in zip(padded[name], rows, strict=True):
            target[: len(row[name])] = row[name]
    padded["input_ids"] = tokenizer.encode_points(padded.pop("points"))
    padded["letters"] = tokenizer.encode_points(padded["letters"][..., None])[..., 0]
    padded["editors"] = np.array([sample.work.editor for sample in samples])
    return {name: torch.from_numpy(array) for name, array in padded.items()}
