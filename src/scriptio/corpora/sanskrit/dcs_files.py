"""Reads the CoNLL-U files of the Digital Corpus of Sanskrit, and those of the treebank that was made from it."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ...sanskrit.grammar.features import universal
from ...sanskrit.notation.roman import word_sounds
from ...sanskrit.notation.sounds import pausa
from ...sanskrit.sandhi.pronouns import with_visarga
from ..sources import Source
from .dcs_repair import Token

SOURCE = Source("gasyoun/dcs-conllu", "00e12a351e3f7afa29e78b9e8c3fa45276b6e4b6")
_DAMAGED = str.maketrans({"\uffb1": "ḷ", "\uffde": "ṝ"})  # A few lemmas have these, such as kḷp.
_UNSANDHIED = re.compile(r"Unsandhied=([^|\s]+)")
# The DCS counts these as words. Inside a token they all open a compound, and `sa` is then no pronoun.
_BOUND_PREFIXES = ("a", "an")
_PREFIXES = (*_BOUND_PREFIXES, "sa", "su", "ati")


class Word(NamedTuple):
    """A word or a member of a compound."""

    label: str  # These are its sounds before a pause.
    seam: bool  # The next word belongs to the same compound.
    lemma: str  # It is in IAST.
    upos: str
    features: str


class Sentence(NamedTuple):
    id: str
    work: str
    chapter: int
    chapter_name: str
    text: str
    sounds: str
    tokens: list[Token]
    words: list[Word]

    @property
    def is_treebank(self) -> bool:
        """The treebank's sentences, numbered as 12_1, come already split and name some tenses differently."""
        return "_" in self.id

    @property
    def labels(self) -> list[str]:
        return [word.label for word in self.words]


@lru_cache(maxsize=1 << 20)
def _label(form: str, is_member: bool) -> str:
    word = pausa(word_sounds(form), keep_r=False)
    return word if is_member else with_visarga(word)


def _word(fields: list[str], is_inside_token: bool) -> Word:
    _, written_form, lemma, upos, _, column, *_, misc = fields
    form = found[1] if (found := _UNSANDHIED.search(misc)) else written_form
    upos, features = universal(upos, column)
    is_seam = "Compound=Yes" in features or form in (_PREFIXES if is_inside_token else _BOUND_PREFIXES)
    return Word(_label(form, is_seam), is_seam, sys.intern(lemma.translate(_DAMAGED)), upos, features)


def read_conllu(path: Path) -> Iterator[Sentence]:
    content = unicodedata.normalize("NFC", path.read_text(encoding="utf-8"))
    header = dict(re.findall(r"^## (\w+): (.*)$", content, re.MULTILINE))
    work, chapter = unicodedata.normalize("NFC", path.parent.name), int(header.get("chapter_id", 0))
    for block in content.split("\n\n"):
        comments = dict(re.findall(r"^# (\w+) = (.*)$", block, re.MULTILINE))
        if "text" not in comments:
            continue
        groups: list[tuple[str, list[str]]] = []
        words, token_end = [], 0
        for fields in (line.split("\t") for line in block.splitlines() if line[:1].isdigit()):
            first, _, last = fields[0].partition("-")
            if "." in first:  # This is an empty node of the treebank.
                continue
            if int(first) > token_end:
                groups.append((fields[1], []))
                token_end = int(last or first)
            if not last:
                words.append(_word(fields, is_inside_token=int(first) < token_end))
                groups[-1][1].append(words[-1].label)
        text = comments["text"].strip()
        sounds = "".join(map(word_sounds, re.sub("^'", "a", text).split()))
        tokens = [Token(word_sounds(re.sub("^'", "a", form)), tuple(labels)) for form, labels in groups]
        yield Sentence(comments["sent_id"], work, chapter, header.get("chapter", ""), text, sounds, tokens, words)


def read_work(folder: Path, work: str) -> Iterator[Sentence]:
    """The sentences of one work, in order."""
    for path in sorted(folder.rglob("*.conllu")):
        if unicodedata.normalize("NFC", path.parent.name) == work:
            yield from read_conllu(path)
