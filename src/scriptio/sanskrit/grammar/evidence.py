"""What the tagger's network is told of each word, besides what the encoder saw in the text."""

from collections.abc import Sequence
from functools import lru_cache
from math import log1p
from struct import Struct
from typing import NamedTuple
from zlib import crc32

import numpy as np

from ...runtime.network import Graph
from ..notation.sounds import ACCENT_OF
from .dictionary import Candidate, Dictionary, form_key

MOST_CANDIDATES = 12
MOST_TAGS = 6  # that the network returns for a word
TRAIT_BUCKETS = 1 << 15
_ENDING_LENGTHS = (1, 2, 3, 4, 5)
_TRAITS = len(_ENDING_LENGTHS) + 5
REMEMBERED_WORDS = 1 << 16


class Support(NamedTuple):
    """For a candidate. A model's weights depend on the order of the fields."""

    is_candidate: float  # zero in padding
    is_seen: float
    own_count: float
    share: float
    form_count: float
    accented_count: float
    accented_share: float
    tail_count: float
    ending_forms: float
    class_count: float
    upos_count: float


class TagInputs(NamedTuple):
    """Each begins with (phrases, words), padded on the right with zeros."""

    states: np.ndarray  # the decoder's view of the word's last sound: `here`, then `at_last_edit`
    trait_ids: np.ndarray  # hashes of its endings, its start, its accent and its likeliest lemma
    candidate_tags: np.ndarray  # (..., MOST_CANDIDATES)
    support: np.ndarray  # (..., MOST_CANDIDATES, the fields of `Support`)


class Tags(NamedTuple):
    """Each is (phrases, words, MOST_TAGS), the likeliest first."""

    tags: np.ndarray
    probabilities: np.ndarray


TAG = Graph("tag", TagInputs, Tags)
_ROW = Struct(f"={_TRAITS + MOST_CANDIDATES * (1 + len(Support._fields))}f")


class Described(NamedTuple):
    candidates: list[Candidate]
    row: bytes  # its traits, tags and support; bytes are joined into a table much faster than lists are


def _accent_pattern(word: str) -> str:
    """Whether the first syllable has an accent, and those of the last three: `ágne` is a vocative, `agne` too."""
    accents = "".join([str(ACCENT_OF[sound]) for sound in word if sound in ACCENT_OF])
    return f"{accents[:1]} {max(accents, default='')} {accents[-3:]}"


def _trait_ids(word: str, accented: bool, candidates: Sequence[Candidate]) -> list[int]:
    key, accent = form_key(word), _accent_pattern(word) if accented else ""
    traits = [key[-size:] for size in _ENDING_LENGTHS]
    # Rare words and lemmas would only crowd the buckets; their candidates say what there is to say.
    is_common = bool(candidates) and candidates[0].count > 30
    lemma = candidates[0].lemma if candidates and candidates[0].upos_count > 60 else ""
    traits += [key[:3], key if is_common else "", lemma, accent, accent and accent + key[-2:]]
    return [1 + crc32(trait.encode(), kind) % (TRAIT_BUCKETS - 1) for kind, trait in enumerate(traits)]


class Evidence:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.describe = lru_cache(REMEMBERED_WORDS)(self._describe)

    def _describe(self, word: str, accented: bool) -> Described:
        candidates = self.dictionary.candidates(word, accented)
        total, accented_total = sum([one.count for one in candidates]), sum([one.accented_count for one in candidates])
        by_tag = {one.tag: one for one in reversed(candidates)}  # each tag with its best lemma
        best = [one for one in candidates if by_tag[one.tag] is one][:MOST_CANDIDATES]
        missing = MOST_CANDIDATES - len(best)
        values: list[float] = [*_trait_ids(word, accented, best), *[one.tag for one in best], *[0] * missing]
        for one in best:
            values += Support(
                is_candidate=1,
                is_seen=one.count > 0,
                own_count=log1p(one.count) / 4,
                share=one.count / (total + 1),
                form_count=log1p(total) / 4,
                accented_count=log1p(one.accented_count) / 2,
                accented_share=one.accented_count / (accented_total + 1),
                tail_count=log1p(one.tail_count) / 2,
                ending_forms=log1p(one.ending_forms) / 4,
                class_count=log1p(one.class_count) / 4,
                upos_count=log1p(one.upos_count) / 4,
            )
        return Described(candidates, _ROW.pack(*values, *[0] * (missing * len(Support._fields))))


def word_arrays(phrases: Sequence[Sequence[Described]]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The last three fields of `TagInputs`."""
    shape = (len(phrases), max(map(len, phrases)))
    rows = b"".join([b"".join([word.row for word in words]).ljust(shape[1] * _ROW.size, b"\0") for words in phrases])
    table = np.frombuffer(rows, dtype=np.float32).reshape(*shape, -1)
    traits, tags, support = np.split(table, [_TRAITS, _TRAITS + MOST_CANDIDATES], axis=-1)
    return traits.astype(np.int64), tags.astype(np.int64), support.reshape(*shape, MOST_CANDIDATES, -1).copy()
