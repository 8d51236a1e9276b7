"""What the encoder sees in words that are already split, as a treebank has them."""

from collections.abc import Sequence

from ...core.tokens import Token
from ..notation.sounds import NO_GAP, SPACE, Phrase
from ..sandhi.alignment import joined
from .batches import proposed_batches, whole
from .model import SearchModel
from .paths import Segmentation


def as_segmented(
    model: SearchModel, sentences: Sequence[Sequence[str]], accented: Sequence[bool]
) -> list[Segmentation]:
    """The encoder knows running text, so each sentence's words are joined for it."""
    pieces, tokens = [], []
    for words, is_accented in zip(sentences, accented, strict=True):
        alignment = joined(words)
        sounds, gaps, _ = alignment.spelled_out()
        spans = zip(words, alignment.spans(), strict=True)
        tokens.append([Token(word, first, last, 1.0, attested=False) for word, (first, last) in spans])
        # Without spaces, the text doesn't claim that a compound's members are words of their own.
        phrase = Phrase(sounds, gaps[:-1].replace(SPACE, NO_GAP) + SPACE, is_accented)
        pieces.append(whole(phrase)._replace(word_ends=[token.last for token in tokens[-1]]))
    batches = proposed_batches(model, pieces)
    states = {number: batch.states(row) for batch in batches for row, number in enumerate(batch.numbers)}
    return [Segmentation(sentence, 0.0, [], states=[states[number]]) for number, sentence in enumerate(tokens)]
