"""What the tagger's network is told of each word, besides what the encoder saw in the text."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from struct import Struct
from typing import NamedTuple
from zlib import crc32

import numpy as np

from ...runtime.network import Graph
from ..notation.sounds import ACCENT_OF
from .dictionary import REMEMBERED_WORDS, Candidate, Dictionary
from .keys import form_key

MOST_CANDIDATES = 12
MOST_TAGS = 6  # The network returns so many for a word.
TRAIT_BUCKETS = 1 << 15
_ENDING_LENGTHS = (1, 2, 3, 4, 5)
_TRAITS = len(_ENDING_LENGTHS) + 5


class Support(NamedTuple):
    """For each candidate. A model's weights depend on the order of the fields."""

    is_candidate: np.ndarray  # This is zero in padding.
    is_seen: np.ndarray
    own_count: np.ndarray
    share: np.ndarray
    form_count: np.ndarray
    accented_count: np.ndarray
    accented_share: np.ndarray
    tail_count: np.ndarray
    ending_forms: np.ndarray
    class_count: np.ndarray
    upos_count: np.ndarray
    is_generated: np.ndarray  # This and the rest are only for a model that knows the generated forms.
    stem_uses: np.ndarray
    new_preverbs: np.ndarray
    has_generated_rival: np.ndarray
    weight_share: np.ndarray


def support_size(knows_forms: bool) -> int:
    return len(Support._fields) if knows_forms else Support._fields.index("is_generated")


class TagInputs(NamedTuple):
    """Each begins with (phrases, words), padded on the right with zeros."""

    states: np.ndarray  # This is the decoder's view of the word's last sound: `here`, then `at_last_edit`.
    trait_ids: np.ndarray  # These are hashes of its endings, its start, its accent and its likeliest lemma.
    candidate_tags: np.ndarray  # The shape is (..., MOST_CANDIDATES).
    support: np.ndarray  # The shape is (..., MOST_CANDIDATES, the fields of `Support`).


class Tags(NamedTuple):
    """Each is (phrases, words, MOST_TAGS), the likeliest first."""

    tags: np.ndarray
    probabilities: np.ndarray


TAG = Graph("tag", TagInputs, Tags)
_HEAD = Struct(f"={_TRAITS + 2}f")
_CANDIDATE = Struct("=12f")
_COUNTS = attrgetter(
    "tag", "count", "accented_count", "tail_count", "ending_forms", "class_count", "upos_count",
    "is_generated", "stem_uses", "new_preverbs", "weight",
)  # fmt: skip
_ROW_BYTES = _HEAD.size + MOST_CANDIDATES * _CANDIDATE.size
_ACCENT_DIGITS = {vowel: str(accent) for vowel, accent in ACCENT_OF.items()}


class Described(NamedTuple):
    candidates: list[Candidate]
    # This holds its traits, two totals and each candidate's counts. Bytes make a table faster than lists do.
    row: bytes


def _accent_pattern(word: str) -> str:
    """Whether the first syllable has an accent, and those of the last three: `ágne` is a vocative, `agne` too."""
    accents = "".join([_ACCENT_DIGITS[sound] for sound in word if sound in _ACCENT_DIGITS])
    return f"{accents[:1]} {max(accents, default='')} {accents[-3:]}"


def _trait_ids(word: str, accented: bool, candidates: Sequence[Candidate]) -> list[int]:
    key, accent = form_key(word), _accent_pattern(word) if accented else ""
    traits = [key[-size:] for size in _ENDING_LENGTHS]
    # Rare words and lemmas would only crowd the buckets; their candidates say what there is to say.
    is_common = bool(candidates) and candidates[0].count > 30
    lemma = candidates[0].lemma if candidates and candidates[0].upos_count > 60 else ""
    traits += [key[:3], key if is_common else "", lemma, accent, accent and accent + key[-2:]]
    return [1 + crc32(trait.encode(), kind) % (TRAIT_BUCKETS - 1) for kind, trait in enumerate(traits)]


def _packed(candidate: Candidate) -> bytes:
    return _CANDIDATE.pack(True, *_COUNTS(candidate))


class Evidence:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.describe = lru_cache(REMEMBERED_WORDS)(self._describe)

    def _describe(self, word: str, accented: bool) -> Described:
        candidates = self.dictionary.candidates(word, accented)
        by_tag: dict[int, Candidate] = {}  # Each tag keeps its best lemma.
        total = accented_total = 0
        for candidate in candidates:
            by_tag.setdefault(candidate.tag, candidate)
            total, accented_total = total + candidate.count, accented_total + candidate.accented_count
        best = list(by_tag.values())[:MOST_CANDIDATES]
        row = [_HEAD.pack(*_trait_ids(word, accented, best), total, accented_total), *map(_packed, best)]
        return Described(candidates, b"".join(row).ljust(_ROW_BYTES, b"\0"))


def word_arrays(phrases: Sequence[Sequence[Described]], knows_forms: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The last three fields of `TagInputs`."""
    shape = (len(phrases), max(map(len, phrases)))
    rows = b"".join([b"".join([word.row for word in words]).ljust(shape[1] * _ROW_BYTES, b"\0") for words in phrases])
    table = np.frombuffer(rows, dtype=np.float32).reshape(*shape, -1)
    traits, total, accented_total, rest = np.split(table, [_TRAITS, _TRAITS + 1, _TRAITS + 2], axis=-1)
    columns = np.moveaxis(rest.reshape(*shape, MOST_CANDIDATES, -1), -1, 0).copy()
    is_candidate, tags, count, accented_count, tail_count, ending_forms, class_count, upos_count = columns[:8]
    is_generated, stem_uses, new_preverbs, weight = columns[8:]
    support = Support(
        is_candidate=is_candidate,
        is_seen=count > 0,
        own_count=np.log1p(count) / 4,
        share=count / (total + 1),
        form_count=np.log1p(total) / 4 * is_candidate,
        accented_count=np.log1p(accented_count) / 2,
        accented_share=accented_count / (accented_total + 1),
        tail_count=np.log1p(tail_count) / 2,
        ending_forms=np.log1p(ending_forms) / 4,
        class_count=np.log1p(class_count) / 4,
        upos_count=np.log1p(upos_count) / 4,
        is_generated=is_generated,
        stem_uses=np.log1p(stem_uses) / 2,
        new_preverbs=new_preverbs,
        has_generated_rival=(is_candidate - is_generated) * is_generated.max(-1, keepdims=True),
        weight_share=is_generated * weight / (weight.sum(-1, keepdims=True) + 0.1),
    )[: support_size(knows_forms)]
    return traits.astype(np.int64), tags.astype(np.int64), np.stack(support, axis=-1, dtype=np.float32)
