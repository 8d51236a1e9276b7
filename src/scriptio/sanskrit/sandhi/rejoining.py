"""Checks that words, joined by the rules, give back every letter of their text.

Accents don't count, and nor does the difference between a retroflex and its dental, which sandhi makes at a distance.
No sandhi is assumed with a word that isn't there: the first word opens as the text does, and the last ends as it does.
"""

from collections.abc import Iterator, Sequence

from ...core.tokens import Token
from ..notation.sounds import AVAGRAHA, DENTALS, SPACE, Phrase, plain
from .junctions import merged, outcomes

_AS_DENTALS = {point: point for point in range(128)} | str.maketrans(DENTALS)
# Editions write a final in these ways even before a pause. Each pair is the text's letter, and then the word's.
_FINAL_SPELLINGS = frozenset({"Mm", "sH", "rH", "Hr", "dt", "gk", "qw", "bp"})
_CONTEXT_WORDS = 2

_Way = tuple[int, str]  # So many sounds are accounted for, and the current word is this after its first junction.


def unjoined_words(tokens: Sequence[Token], phrase: Phrase, following: str | None = "") -> Iterator[int]:
    """The number of each token that doesn't give back its sounds, up to and including the junction after it.

    `following` is the sounds with which the text goes on after the phrase. It is empty at a pause, and None where the
    phrase breaks off in a lacuna.
    """
    sounds, forms = plain(phrase.sounds), [plain(token.form) for token in tokens]
    if _joined_in_the_standard_way(forms) == sounds:
        return
    text, ways = sounds.translate(_AS_DENTALS), {(0, forms[0])}
    for number, form in enumerate(forms[1:]):
        ways = {way for earlier in ways for way in _ways_on(earlier, form, text, phrase.gaps)}
        if not ways:
            yield number
            first = tokens[number + 1].first
            ways = {(first, form), (first, sounds[first] + form[1:])}
    if not any(_ends_text(word, sounds[done:], following) for done, word in ways):
        yield len(tokens) - 1


def unjoined_in_place(
    before: Sequence[Token], tokens: Sequence[Token], after: Sequence[Token], phrase: Phrase, following: str | None
) -> set[int]:
    """The same for a few tokens among their neighbours, in a phrase of any length. The last one `before` has -1."""
    before, after = before[-_CONTEXT_WORDS:], after[:_CONTEXT_WORDS]
    window = [*before, *tokens, *after]
    low, high = window[0].first, window[-1].last + 1
    moved = [token._replace(first=token.first - low, last=token.last - low) for token in window]
    faults = unjoined_words(moved, Phrase(phrase.sounds[low:high], phrase.gaps[low:high], False), following)
    return {fault - len(before) for fault in faults} & set(range(-1, len(tokens)))


def _joined_in_the_standard_way(forms: Sequence[str]) -> str:
    """Most lines are made so, and this tells it in a third of the time that trying every rule takes."""
    text, word = "", forms[0]
    for form in forms[1:]:
        _, drop_left, left, drop_right, right, _ = outcomes(word, form)[0]
        text += word[: len(word) - drop_left] + left
        word = right + form[drop_right:] or form
    return text + word


def _ways_on(way: _Way, following: str, text: str, gaps: str) -> Iterator[_Way]:
    done, word = way
    for _, drop_left, left, drop_right, right, _ in outcomes(word, following):
        settled = (word[: len(word) - drop_left] + left).translate(_AS_DENTALS)
        rest, end = right + following[drop_right:], done + len(settled)
        if not rest:
            continue
        # A word of one or two sounds may change again at its other end.
        if text.startswith(settled, done) and (len(rest) < 3 or text.startswith(rest[0].translate(_AS_DENTALS), end)):
            yield end, rest
            continue
        # Roman letters run `t h` together as `th`, but not if a space follows.
        digraph = settled and gaps[end - 1 : end] != SPACE and merged(settled[-1], rest[0])
        if digraph and text.startswith(settled[:-1] + digraph, done):
            yield end - 1, digraph + rest[1:]


def _ends_text(word: str, rest: str, following: str | None) -> bool:
    def is_rest(spelled: str) -> bool:
        return spelled[-1:] == rest[-1:] and spelled.translate(_AS_DENTALS) == rest.translate(_AS_DENTALS)

    if is_rest(word):
        return True
    if following is None or not rest:
        return False
    if rest[-1] + word[-1] in _FINAL_SPELLINGS and is_rest(word[:-1] + rest[-1]):
        return True
    following = plain(following)
    junctions = outcomes(word, following) if following else ()
    return any(
        is_rest(word[: len(word) - junction.drop_left] + junction.left)
        for junction in junctions
        if junction.link == AVAGRAHA or (junction.link == SPACE and following.startswith(junction.right))
    )
