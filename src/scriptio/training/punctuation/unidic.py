"""UniDic, as the package unidic-lite has it, and MeCab's analysis of a text by it. Both serve only in training."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ...errors import ScriptioError
from ...japanese.text.old_kanji import MODERN_FORMS

# MeCab's sys.dic is a header, a trie, these records, and the features of each record as a line of CSV.
_HEADER_SIZE = 72
_RECORD = np.dtype([("contexts", "<u2", 3), ("cost", "<i2"), ("features", "<u4"), ("unused", "<u4")])
_FEATURE_COUNT = 26
_TO_MODERN_KANJI = str.maketrans(MODERN_FORMS)


class UnidicWord(NamedTuple):
    spelling: str
    pos: str
    conjugation: str = ""
    form: str = ""
    lemma: str = ""  # It is empty if MeCab doesn't know the word.
    lemma_reading: str = ""
    pronunciation: str = ""
    kana: str = ""
    base_kana: str = ""  # This reads the dictionary form. It differs from the lemma's reading in a variant of the word.
    origin: str = ""  # Here 和 is native, 漢 Chinese, 外 foreign, 混 mixed and 固 a name.


@cache
def _word(spelling: str, line: str) -> UnidicWord:
    features = ["" if feature == "*" else feature for feature in line.split(",")]
    pos = "-".join(filter(None, features[:4]))
    if len(features) < _FEATURE_COUNT:
        return UnidicWord(spelling, pos)
    conjugation, form, reading, lemma, listed_spelling, sound = features[4:10]
    names = lemma.partition("-")[0], reading, sound, features[17], features[20], features[12]
    return UnidicWord(spelling or listed_spelling, pos, conjugation, form, *names)


@cache
def _mecab() -> tuple[Any, Path]:
    try:
        import fugashi
        import unidic_lite
    except ImportError as error:
        raise ScriptioError("this recipe needs UniDic and MeCab: pip install 'scriptio[japanese-build]'") from error
    folder = Path(unidic_lite.DICDIR)
    return fugashi.GenericTagger(f'-r "{folder / "mecabrc"}" -d "{folder}"'), folder


def unidic_words() -> Iterator[tuple[UnidicWord, int]]:
    """Each with its cost, which is the lower the commoner the word is."""
    stored = (_mecab()[1] / "sys.dic").read_bytes()
    _, _, _, count, _, _, trie_size, records_size = np.frombuffer(stored, "<u4", 8).tolist()
    records = np.frombuffer(stored, _RECORD, count, _HEADER_SIZE + trie_size)
    lines = stored[_HEADER_SIZE + trie_size + records_size :].decode().split("\0")
    for line, cost in zip(lines, records["cost"][records["features"].argsort()].tolist(), strict=False):
        yield _word.__wrapped__("", line), cost


def mecab_words(text: str) -> list[UnidicWord]:
    """They join into the text without its spaces, but in today's kanji."""
    return [_word(node.surface, node.feature_raw) for node in _mecab()[0](text.translate(_TO_MODERN_KANJI))]
