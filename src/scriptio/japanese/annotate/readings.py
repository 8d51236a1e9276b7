"""Gives each word its reading in modern hiragana, and UniDic's readings of it and of its lemma."""

from ..dictionary.sounds import TO_KATAKANA, in_modern_kana, pronounced
from ..model import PunctuationModel
from ..options import PunctuateOptions
from ..render.layout import WordEvidence
from ..render.punctuated import Punctuated


def _readings(word: WordEvidence) -> tuple[str, str, str]:
    _, lemma_reading, _, pronunciation = word.names(word.choices[0])
    if word.ruby and not word.is_read_as_ruby(pronunciation):
        pronunciation = pronounced(word.ruby)
        return in_modern_kana(pronunciation, word.ruby.translate(TO_KATAKANA)), lemma_reading, pronunciation
    return in_modern_kana(pronunciation, lemma_reading), lemma_reading, pronunciation


def add_readings(docs: list[Punctuated], model: PunctuationModel, options: PunctuateOptions) -> list[Punctuated]:
    for doc in (doc for doc in docs if doc.word_layers):
        readings = list(map(_readings, doc.evidence.words)) if doc.has_words else []
        for place, name in enumerate(("reading", "lemma_reading", "pronunciation")):
            doc.word_layers[name] = [of_word[place] for of_word in readings]
    return docs
