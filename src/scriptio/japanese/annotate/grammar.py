"""Gives each word its analyses: lemmas with their parts of speech, conjugations and forms."""

from ...core.decisions import with_decided_first
from ..model import PunctuationModel
from ..options import PunctuateOptions
from ..render.layout import DIGITS
from ..render.punctuated import Punctuated


def add_grammar(docs: list[Punctuated], model: PunctuationModel, options: PunctuateOptions) -> list[Punctuated]:
    for doc in (doc for doc in docs if doc.has_words):
        tokens, chances, typed = doc.evidence.tokens, doc.evidence.chances, doc.evidence.typed_letters
        found = model.analyzer.analyzed(tokens, chances.grammar, typed)
        analyses = list(map(with_decided_first, found, (token.analysis for token in tokens)))
        doc.word_layers["analyses"] = analyses
        # A word's confidence is that of its two edges and of its analysis together.
        doc.word_layers["confidence"] = [
            round(token.confidence * best.confidence, DIGITS)
            for token, (best, *_) in zip(tokens, analyses, strict=True)
        ]
    return docs
