"""Writes the tokens of one utterance as words of the user's own line."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from ...core.doc import Layers, word_layers
from ...core.tokens import Token
from ..notation.sounds import SPACE
from ..options import SEAM_MARKS
from ..sandhi.alignment import rejoined
from ..sandhi.junctions import explain
from ..text.broken_words import with_breaks
from ..text.utterances import Line, Utterance, word_span
from .writing import WordWriter

DIGITS = 4  # A probability is rounded to so many.


class WrittenWords(NamedTuple):
    """Each field has a value for every word."""

    tokens: list[Token]  # A compound that is written as one word has one token here.
    members: list[int]  # The word was made of so many of the tokens that were found.
    texts: list[str]
    starts: list[int]
    ends: list[int]
    afters: list[str]  # This is what follows the word in the result.

    @property
    def text(self) -> str:
        """Without what follows the last word."""
        return "".join(map(str.__add__, self.texts, [*self.afters[:-1], ""]))


@dataclass(slots=True)
class UtteranceLayout:
    line: Line
    utterance: Utterance
    writer: WordWriter
    compounds: str
    after: str  # This is what follows the utterance.

    def written(self, found: Sequence[Token], following: Token | None = None) -> WrittenWords:
        """`following` is the token after them, unless they end the utterance."""
        line, utterance, writer = self.line, self.utterance, self.writer
        tokens, members = self._as_words(found)
        words = WrittenWords(tokens, members, [], [], [], [])
        for token, successor in zip(tokens, [*tokens[1:], following], strict=True):
            last, (start, end) = token.last, word_span(line, utterance, token)
            sharer = successor.form if successor is not None and successor.first == last else None
            if successor is None:
                after = self.after
            else:
                usual = SEAM_MARKS[self.compounds] if token.seam else SPACE
                after = writer.separator(last, usual, token.seam, sharer) if successor.last > last else usual
            if line.kept:
                until = line.offset(utterance.starts[successor.first]) if successor else end
                after = with_breaks(after, line.source, start, until)
            words.texts.append(writer.write(token.form, token.first, last, shares_last=sharer is not None))
            words.starts.append(start)
            words.ends.append(end)
            words.afters.append(after)
        return words

    def _as_words(self, found: Sequence[Token]) -> tuple[list[Token], list[int]]:
        if self.compounds != "join":
            return list(found), [1] * len(found)
        words, sizes, members = [], [], []
        for token in found:
            members.append(token)
            if not token.seam or token is found[-1]:
                confidence = min(member.confidence for member in members)
                form, is_flagged = rejoined(members, self.writer.sounds), any(member.flagged for member in members)
                words.append(
                    token._replace(form=form, first=members[0].first, confidence=confidence, flagged=is_flagged)
                )
                sizes.append(len(members))
                members = []
        return words, sizes


class PlacedWords(NamedTuple):
    """Some of an utterance's tokens, and the words that they make."""

    layout: UtteranceLayout
    found: Sequence[Token]
    following: Token | None
    words: WrittenWords

    @classmethod
    def of(cls, layout: UtteranceLayout, found: Sequence[Token], following: Token | None = None) -> "PlacedWords":
        return cls(layout, found, following, layout.written(found, following))

    def successors(self) -> list[Token | None]:
        return [*self.words.tokens[1:], self.following]

    def rules(self) -> list[str | None]:
        """The rule that joins each word to the next. There is none before a pause."""
        pairs, sounds = list(zip(self.found, [*self.found[1:], self.following], strict=True)), self.layout.writer.sounds
        heads = (pairs[end - 1] for end in accumulate(self.words.members))
        return [after and explain(token.form, after.form, sounds, token.last) for token, after in heads]

    def seams(self) -> list[bool]:
        return [token.seam and bool(after) for token, after in zip(self.words.tokens, self.successors(), strict=True)]

    def flags(self) -> list[bool]:
        """A word is flagged if it stands as typed, or no rule joins it to the next. A decided word never is."""
        return [
            token.flagged or bool(successor and not rule and not token.decided and not successor.decided)
            for token, successor, rule in zip(self.words.tokens, self.successors(), self.rules(), strict=True)
        ]


def layers_of(stretches: Sequence[PlacedWords]) -> Layers:
    """The layers of all their words. Those that the text doesn't need are made when they are asked for."""
    tokens = [token for stretch in stretches for token in stretch.words.tokens]
    layers = word_layers(
        texts=[text for stretch in stretches for text in stretch.words.texts],
        forms=[token.form for token in tokens],
        starts=[start for stretch in stretches for start in stretch.words.starts],
        ends=[end for stretch in stretches for end in stretch.words.ends],
        confidences=[round(token.confidence, DIGITS) for token in tokens],
    )
    for name, values_of in (("seam", PlacedWords.seams), ("rule", PlacedWords.rules), ("flagged", PlacedWords.flags)):
        layers[name] = partial(_gathered, values_of, stretches)
    return layers


def _gathered(values_of: Callable[[PlacedWords], Iterable[object]], stretches: Sequence[PlacedWords]) -> list[object]:
    return [value for stretch in stretches for value in values_of(stretch)]
