"""Gives each word its analyses, which are lemmas with their parts of speech, conjugations and forms, and its base."""

from ...core.decisions import with_decided_first
from ...core.tokens import Grammar
from ..decode.analyzer import UNLISTED, Choice
from ..dictionary.tagset import CONJUGATION, FORM, Tagset, upos_of
from ..model import PunctuationModel
from ..options import PunctuateOptions
from ..render.layout import DIGITS
from ..render.punctuated import Punctuated

_UNKNOWN_DOUBT = 0.5  # The lemma of a word that no dictionary has is a guess, however sure its tags are.
_LEAST_PROBABILITY = 0.02  # Any analysis but a word's first has at least this.


def _analyses(choices: list[tuple[Choice, str]], tagset: Tagset) -> list[Grammar]:
    """Choices that differ only in how they are read are one analysis."""
    shares: dict[tuple[str, int, int, int], float] = {}
    for choice, lemma in choices:
        key = lemma, choice.pos, choice.conjugation, choice.form
        shares[key] = shares.get(key, 0) + choice.probability * (_UNKNOWN_DOUBT if choice.row == UNLISTED else 1)
    analyses: list[Grammar] = []
    for (lemma, pos, conjugation, form), share in shares.items():
        xpos, features = (
            tagset.parts_of_speech[pos],
            {CONJUGATION: tagset.conjugations[conjugation], FORM: tagset.forms[form]},
        )
        features = {name: value for name, value in features.items() if value}
        if not analyses or share >= _LEAST_PROBABILITY:
            analyses.append(Grammar(lemma, upos_of(xpos), features, round(min(share, 1), DIGITS), xpos))
    return analyses


def add_grammar(docs: list[Punctuated], model: PunctuationModel, options: PunctuateOptions) -> list[Punctuated]:
    for doc in (doc for doc in docs if doc.word_layers):
        analyses, bases, are_known, confidences = [], [], [], []
        for word in doc.evidence.words if doc.has_words else ():
            found = _analyses([(choice, word.names(choice).lemma) for choice in word.choices], model.tagset)
            analyses.append(with_decided_first(found, word.decided))
            bases.append(word.names(word.choices[0]).base)
            are_known.append(word.choices[0].row != UNLISTED or word.decided is not None)
            # A word's confidence is that of its two edges and of its analysis together.
            confidences.append(round(word.probability * analyses[-1][0].confidence, DIGITS))
        doc.word_layers.update(confidence=confidences, analyses=analyses, base=bases, known=are_known)
    return docs
