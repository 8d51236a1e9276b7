"""Samples as tensors: the tagger's inputs, and a target for everything that it is trained to predict."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor

from ...core.ngrams import code_points
from ...hf.tokenization_ngram import NgramTokenizer
from ...japanese.decode.labels import LABEL_FLAGS
from ...japanese.text.letters import DEVOICE, VOICEABLE
from ...japanese.text.reading import CLOSE, REPEATED, VOICED
from .samples import Sample
from .units import SOME_VERSE, UNKNOWN, Unit

IGNORED = -100
_PARTS_OF_SPEECH = (
    "名詞", "代名詞", "副詞", "形状詞", "接頭辞", "接尾辞", "感動詞", "接続詞",
    "助詞-格助詞", "助詞-係助詞", "助詞-接続助詞", "助詞-副助詞", "助詞-終助詞",
)  # fmt: skip
_INFLECTED = ("動詞", "形容詞", "助動詞")
_FORMS = ("未然形", "連用形", "終止形", "連体形", "已然形", "命令形")
_WORD_CLASSES = [(pos, form) for pos in _INFLECTED for form in _FORMS] + [(pos, "") for pos in _PARTS_OF_SPEECH]
TAG_COUNT = 2 * (len(_WORD_CLASSES) + 1)  # each class at the end of a word and before it
_LABEL_OF_MARKS = np.full(2 * UNKNOWN, IGNORED)
_LABEL_OF_MARKS[LABEL_FLAGS] = np.arange(len(LABEL_FLAGS))
_VOICEABLE = code_points("".join(VOICEABLE))
_UNREADABLE = 0xFFFD


class _Tags(dict[tuple[str, str], int]):
    def __missing__(self, key: tuple[str, str]) -> int:
        pos, form = key
        matches = (i for i, (p, f) in enumerate(_WORD_CLASSES) if pos.startswith(p) and form.startswith(f))
        return self.setdefault(key, 2 * next(matches, len(_WORD_CLASSES)) if pos else IGNORED)


_TAGS = _Tags()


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


def _arrays(sample: Sample, random: np.random.Generator) -> dict[str, np.ndarray]:
    units, text = sample.units, "".join(sample.spellings)
    sizes = np.array([len(spelling) for spelling in sample.spellings])
    ends, points = sizes.cumsum(), code_points(text.translate(DEVOICE))
    voiced, is_kana = points != code_points(text), points < ord("ゝ")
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

    gap_targets, gap_weights = np.zeros((len(points) + 1, 3)), np.ones((len(points) + 1, 3))
    gap_targets[ends] = np.transpose([*_poem_edges(units), _phrase_ends(units)])
    gap_targets[0] = units[0].verse == 1, False, True
    gap_weights[:, 2] = sample.work.has_morphology
    # What a word's kana don't account for is shared out among its kanji.
    kanji_counts = np.add.reduceat(~is_kana, ends - sizes)
    morae = np.array([len(unit.kana) for unit in units])
    morae = np.repeat((morae - sizes + kanji_counts) / np.maximum(kanji_counts, 1), sizes).clip(0, 5)
    has_reading = np.repeat([bool(unit.pos) for unit in units], sizes)
    verses = np.repeat([unit.verse for unit in units], sizes)
    quoted = np.repeat([unit.quoted for unit in units], sizes)
    tags = np.repeat([_TAGS[unit.pos, unit.form] for unit in units], sizes)
    tags[ends - 1] += tags[ends - 1] != IGNORED
    may_be_voiced = np.isin(points, _VOICEABLE) & ~shown_voiced & sample.work.has_dakuten
    always = np.ones_like(is_kana)
    return {
        "letters": points,
        "points": np.where(chance[3] < np.where(is_kana, 0.003, 0.04), _UNREADABLE, points),
        "token_type_ids": flags,
        "labels": _LABEL_OF_MARKS[marks],
        "gap_targets": gap_targets,
        "gap_weights": gap_weights,
        "letter_targets": np.stack([voiced, verses > 0, quoted, morae], axis=1),
        "letter_weights": np.stack(
            [may_be_voiced, always, always & (sample.work.editor == 0), has_reading & ~is_kana], axis=1
        ),
        "tags": tags,
        "verses": np.where((verses == 0) | (verses == SOME_VERSE), IGNORED, verses - 1),
    }


def collate(samples: Sequence[Sample], tokenizer: NgramTokenizer, random: np.random.Generator) -> dict[str, Tensor]:
    rows = [_arrays(sample, random) for sample in samples]
    padded = {}
    for name, first in rows[0].items():
        shape = (len(rows), max(len(row[name]) for row in rows), *first.shape[1:])
        filling = IGNORED if name in ("labels", "tags", "verses") else 0
        padded[name] = np.full(shape, filling, dtype=np.float32 if first.ndim == 2 else np.int64)
        for target, row in zip(padded[name], rows, strict=True):
            target[: len(row[name])] = row[name]
    padded["input_ids"] = tokenizer.encode_points(padded.pop("points"))
    padded["letters"] = tokenizer.encode_points(padded["letters"][..., None])[..., 0]
    padded["editors"] = np.array([sample.work.editor for sample in samples])
    return {name: torch.from_numpy(array) for name, array in padded.items()}
