"""A line's other readings: for each word, and for the line as a whole. They are made when somebody asks for them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import exp
from typing import NamedTuple

from ...core.doc import words_of
from ...core.lazy import lazy_property
from ..sandhi.rejoining import unjoined_in_place
from ..search.paths import Segmentation, Substitution, combinations
from .split import Alternative, Reading
from .words import DIGITS, PlacedWords, layers_of


class _Option(NamedTuple):
    loss: float
    start: int  # It takes the place of the line's words from this one up to `end`.
    end: int
    text: str  # It includes what follows the last word.


class OtherReadings:
    def __init__(self, before: str, best: Sequence[PlacedWords], found: Sequence[Segmentation], top_k: int) -> None:
        """`before` is what precedes the line's first word. The next two have an item for each utterance."""
        self._before, self._best, self._found, self._top_k = before, best, found, top_k

    def by_word(self) -> list[list[Alternative]]:
        return self._weighed[0]

    def of_line(self) -> list[Reading]:
        """The best combinations of alternatives that don't overlap, in order of their summed loss."""
        options = sorted(self._weighed[1], key=lambda option: option.loss)[: 2 * self._top_k]
        texts = [text for placed in self._best for text in map(str.__add__, placed.words.texts, placed.words.afters)]
        probability = exp(sum(segmentation.log_probability for segmentation in self._found))
        readings: dict[str, Reading] = {}
        for loss, chosen in combinations([(option.loss, option.start, option.end) for option in options]):
            changed = list(texts)
            for option in map(options.__getitem__, chosen):
                changed[option.start : option.end] = [option.text]
            text = self._before + "".join(changed)
            readings.setdefault(text, Reading(text, round(probability * exp(-loss), DIGITS)))
            if len(readings) == self._top_k:
                break
        return list(readings.values())

    @lazy_property
    def _weighed(self) -> tuple[list[list[Alternative]], list[_Option]]:
        by_word: list[list[Alternative]] = []
        options: list[_Option] = []
        for best, segmentation in zip(self._best, self._found, strict=True):
            alternatives: list[list[Alternative]] = [[] for _ in best.words.texts]
            for option in self._attach(best, segmentation.substitutions if self._top_k > 1 else [], alternatives):
                options.append(option._replace(start=option.start + len(by_word), end=option.end + len(by_word)))
            by_word += alternatives
        return by_word, options

    def _attach(
        self, best: PlacedWords, substitutions: Sequence[Substitution], by_word: list[list[Alternative]]
    ) -> Iterator[_Option]:
        words, most = best.words, self._top_k - 1
        word_of_token = [number for number, size in enumerate(words.members) for _ in range(size)]
        first_tokens = list(accumulate(words.members, initial=0))
        for substitution in substitutions:
            touched = word_of_token[substitution.start : substitution.end]
            if all(len(by_word[number]) >= most for number in touched) or not _keeps_letters(best, substitution):
                continue
            start, end = touched[0], touched[-1] + 1
            # A compound that is written as one word is replaced as a whole.
            if (
                best.layout.compounds == "join"
                and substitution.tokens[-1].seam
                and first_tokens[end] == substitution.end
            ):
                end = min(end + 1, len(by_word))
            first, until = first_tokens[start], first_tokens[end]
            tokens = [
                *best.found[first : substitution.start],
                *substitution.tokens,
                *best.found[substitution.end : until],
            ]
            other = PlacedWords.of(best.layout, tokens, best.found[until] if until < len(best.found) else None)
            if other.words.texts == words.texts[start:end]:
                continue
            layers = layers_of([other])
            span = words.starts[start], words.ends[end - 1]
            alternative = Alternative(other.words.text, *span, min(layers["confidence"]), words_of(layers))
            yield _Option(substitution.loss, start, end, other.words.text + other.words.afters[-1])
            replaced = [number for number in range(start, end) if words.texts[number] not in other.words.texts]
            for number in replaced or range(start, end):
                if len(by_word[number]) < most:
                    by_word[number].append(alternative)


def _keeps_letters(best: PlacedWords, substitution: Substitution) -> bool:
    start, end, utterance = substitution.start, substitution.end, best.layout.utterance
    before, after = best.found[max(start - 2, 0) : start], best.found[end : end + 2]
    return not unjoined_in_place(before, substitution.tokens, after, utterance.phrase, utterance.following)
