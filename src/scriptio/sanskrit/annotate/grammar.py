"""Gives each word its analyses: lemmas with their parts of speech and features."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from ...core.decisions import with_decided_first
from ...core.tokens import Grammar
from ..grammar.compounds import compound_analyses
from ..grammar.finite import with_voice
from ..grammar.tagger import TaggerInput
from ..notation.orthography import spell
from ..options import SplitOptions
from ..render.layout import UtteranceEvidence
from ..render.split import Split
from ..render.words import DIGITS
from ..search.model import SearchModel

_OM = (Grammar("oM", "INTJ", {}, 1.0),)  # The sign for it is never searched, so the tagger has nothing to read.


def add_grammar(docs: list[Split], model: SearchModel, options: SplitOptions) -> list[Split]:
    if options.analyze is False or not model.has_tagger:
        return docs
    phrases = [
        TaggerInput([token.form for token in tokens], utterance.accented, states)
        for doc in docs
        for utterance in doc.evidence
        for tokens, states in utterance.found.states_by_piece()
    ]
    by_token = chain.from_iterable(model.tagger.analyses(phrases))
    for doc in docs:
        forms, confidences = iter(doc.word_layers["form"]), doc.word_layers["confidence"]
        doc.evidence = [
            utterance._replace(analyses=list(_of_words(utterance, by_token, forms, options)))
            for utterance in doc.evidence
        ]
        words = [(analyses, utterance.notation) for utterance in doc.evidence for analyses in utterance.analyses]
        # An analysis is only right if its word is.
        doc.word_layers["analyses"] = [
            [
                Grammar(spell(lemma, notation), upos, dict(features), round(chance * confidence, DIGITS))
                for lemma, upos, features, chance, _ in analyses
            ]
            for (analyses, notation), confidence in zip(words, confidences, strict=True)
        ]
    return docs


def _of_words(
    utterance: UtteranceEvidence, by_token: Iterator[Sequence[Grammar]], forms: Iterator[str], options: SplitOptions
) -> Iterator[list[Grammar]]:
    """Takes as many items from the two iterators as the utterance has tokens and words."""
    tokens = iter(utterance.found.tokens)
    for size, form in zip(utterance.members, forms, strict=False):
        *_, head = islice(tokens, size)
        *_, analyses = islice(by_token, size) if utterance.found.states else [_OM]
        if options.user_words:
            analyses = options.user_words.analyses(head.form, analyses)
        if size > 1:
            analyses = compound_analyses(form, head.form, analyses)
        if decided := head.analysis:
            decided = decided._replace(features=with_voice(form, decided.upos, decided.features))
        yield with_decided_first(analyses, decided)[: options.top_k]
