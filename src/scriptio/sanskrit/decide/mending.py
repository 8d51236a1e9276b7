"""The guarantee that no letter is lost: a word that doesn't join back into its text is put back as it was typed.

The network may read `gyānaṃ` as `yānam`, as if its `g` belonged to a word before the line. That fails the check in
sandhi/rejoining.py. The nearest thing that passes is `gyānam`, with the typed start and the restored end. Where no one
word can be mended so, more and more of the text around it stays as typed. All such words are flagged.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...core.tokens import Token
from ..notation.sounds import SPACE, Phrase
from ..sandhi.rejoining import unjoined_in_place, unjoined_words
from ..search.doubt import MOST_IF_IMPOSSIBLE
from ..search.paths import Repair, Segmentation

_MOST_WIDENINGS = 8  # If so many words on either side don't suffice, the whole phrase stays as typed.


def with_every_letter(found: Segmentation, phrase: Phrase, following: str | None) -> Segmentation:
    """`following` is as for `unjoined_words`. What the user has decided stays, whether it joins or not."""
    given_up: set[tuple[str, int, int]] = set()  # Each is a token's form and its span.
    while True:
        tokens, repairs = found.tokens, list[Repair]()
        for fault in unjoined_words(tokens, phrase, following):
            if tokens[fault][:3] in given_up:
                continue
            repair = _repair(tokens, fault, phrase, following)
            if repair is None:
                given_up.add(tokens[fault][:3])
            elif not repairs or repair.start > repairs[-1].end:  # One that touches the last waits for the next round.
                repairs.append(repair)
        if not repairs:
            return found
        found = found.with_repairs(repairs)
        given_up.update(token[:3] for repair in repairs for token in repair.tokens)


def _repair(tokens: Sequence[Token], fault: int, phrase: Phrase, following: str | None) -> Repair | None:
    """The smallest that joins. There is none if the fault lies in a decided word."""
    for start, end, repaired in _possible_repairs(tokens, fault, phrase):
        if start < end <= len(tokens) and not any(token.decided for token in tokens[start:end]):
            before, after = tokens[max(start - 2, 0) : start], tokens[end : end + 2]
            faults = unjoined_in_place(before, repaired, after, phrase, following)
            if start <= fault and before and before[-1].decided:
                faults.discard(-1)  # An emended word joins nothing, and that is not its neighbour's fault.
            if not faults and repaired != list(tokens[start:end]):
                return Repair(start, end, repaired)
    return None


def _possible_repairs(tokens: Sequence[Token], fault: int, phrase: Phrase) -> Iterator[Repair]:
    """The fault may lie in its own token or at the start of the next."""
    for number in range(fault, min(fault + 2, len(tokens))):
        for form in _forms_near(tokens[number], phrase.sounds):
            yield Repair(number, number + 1, [_flagged(tokens[number]._replace(form=form))])
    reaches = [(left, right) for left in range(_MOST_WIDENINGS) for right in range(_MOST_WIDENINGS)]
    for left, right in [*sorted(reaches, key=sum), (len(tokens), len(tokens))]:
        start, end = max(fault - left, 0), min(fault + 1 + right, len(tokens))
        yield Repair(start, end, _as_typed(phrase, tokens[start].first, tokens[end - 1].last))


def _forms_near(token: Token, sounds: str) -> list[str]:
    """The token's typed sounds, with as much of its restored start and end as may be."""
    from rapidfuzz.distance import Levenshtein

    form, typed = token.form, sounds[token.first : token.last + 1]
    bodies = [form[0] + typed[1:], typed]
    forms = [body[: len(body) - cut] + form[-kept:] for body in bodies for cut, kept in ((1, 1), (1, 2), (0, 1))]
    return sorted(dict.fromkeys([*forms, *bodies]), key=lambda other: Levenshtein.distance(form, other))


def _as_typed(phrase: Phrase, first: int, last: int) -> list[Token]:
    """A token for each written word."""
    cuts = [position + 1 for position in range(first, last) if phrase.gaps[position] == SPACE]
    spans = pairwise([first, *cuts, last + 1])
    return [_flagged(Token(phrase.sounds[start:end], start, end - 1, 1.0)) for start, end in spans]


def _flagged(token: Token) -> Token:
    return token._replace(confidence=min(token.confidence, MOST_IF_IMPOSSIBLE), flagged=True)
