"""Takes a second look where a typed space seems to lie a sound away from the end of a word.

The search takes every space for a word's end. But some editions cut before a fused vowel, as in `tath aiva`, and
printed Vedic texts carry a word's last consonant over, as in `prāṇa mannena`. Where such a space has a word beside it
that the model doubts, the utterance is read again without it. The new reading stands if an attested word ends just past
the space, and the model is surer of the words there.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ...core.tokens import Token
from ..notation.sounds import ANY_VOWEL, CONSONANTS, SPACE, plain
from ..sandhi.early_spaces import FUSED_VOWELS
from ..search.doubt import MOST_IF_IMPOSSIBLE
from ..search.paths import Segmentation
from ..text.gaps import is_bare_space
from ..text.utterances import Utterance

_CARRIED_OVER = "rmndyvgqb"  # A word's last consonant is one of these before a vowel.

# It searches utterances, each of which comes with its place among all of them.
Searcher = Callable[[dict[int, Utterance]], dict[int, Segmentation]]


def with_better_spacing(utterances: Sequence[Utterance], found: dict[int, Segmentation], search: Searcher) -> None:
    """Takes such spaces out of the utterances' gaps, and puts the new readings in `found`."""
    suspects = {number: list(_suspect_spaces(utterances[number], words.tokens)) for number, words in found.items()}
    while suspects := {number: spaces for number, spaces in suspects.items() if spaces}:
        closed = {number: _without_spaces(utterances[number], spaces) for number, spaces in suspects.items()}
        for number, words in search(closed).items():
            confirmed = [
                space for space in suspects[number] if _reads_better(words.tokens, found[number].tokens, space)
            ]
            if confirmed == suspects[number]:
                utterances[number].gaps, found[number], confirmed = closed[number].gaps, words, []
            suspects[number] = confirmed


def without_early_spaces(utterance: Utterance, tokens: Sequence[Token]) -> None:
    """Takes out of the utterance's gaps the spaces that the network has read across by itself."""
    end_before = -1
    for token in tokens:
        space = token.last - 1
        if space > end_before and utterance.gaps[space] == SPACE:
            utterance.gaps = utterance.gaps_without([space])
        end_before = token.last


def _suspect_spaces(utterance: Utterance, tokens: Sequence[Token]) -> Iterator[int]:
    """The position of the sound before each."""
    doubtful = list(filter(_is_doubtful, tokens))
    before_doubtful = {token.first - 1 for token in doubtful}
    edges = before_doubtful.union(*((token.first, token.last) for token in doubtful))
    for position in sorted(edge for edge in edges if 0 <= edge < len(utterance.sounds) - 1):
        before, after, third = list(plain(utterance.sounds[position : position + 3]).ljust(3))
        is_cut_vowel = before in CONSONANTS and after in FUSED_VOWELS
        is_carried_over = before in ANY_VOWEL and after in _CARRIED_OVER and third in ANY_VOWEL
        is_space = utterance.gaps[position] == SPACE and is_bare_space(utterance.gap_text(position))
        if is_space and (is_cut_vowel or (is_carried_over and position in before_doubtful)):
            yield position


def _is_doubtful(token: Token) -> bool:
    return (not token.attested or token.confidence <= MOST_IF_IMPOSSIBLE) and not token.decided


def _without_spaces(utterance: Utterance, positions: Sequence[int]) -> Utterance:
    return replace(utterance, gaps=utterance.gaps_without(positions))


def _around(tokens: Sequence[Token], space: int) -> Sequence[Token]:
    """The words from the sound before the space up to the second after it."""
    first, last = (bisect_left(tokens, position, key=lambda token: token.last) for position in (space, space + 2))
    return tokens[first : last + 1]


def _reads_better(without_space: Sequence[Token], with_space: Sequence[Token], space: int) -> bool:
    new, old = _around(without_space, space), _around(with_space, space)
    is_surer = min(token.confidence for token in new) > min(token.confidence for token in old)
    return new[0].last == space + 1 and new[0].attested and not any(token.flagged for token in new) and is_surer
