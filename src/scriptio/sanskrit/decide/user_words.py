"""Finds the user's own words where the search has cut them up, or has run them into a word that it doesn't know."""

from collections.abc import Container, Iterator, Sequence

from ...core.tokens import Token
from ..notation.sounds import ANY_VOWEL, NO_GAP, Phrase
from ..sandhi.alignment import rejoined
from ..search.decided import DecidedToken

_MOST_MEMBERS = 8
_SHORTEST_PART = 5  # A shorter word may lie inside another by chance.


def whole_user_words(tokens: Sequence[Token], phrase: Phrase, words: Container[str]) -> Iterator[DecidedToken]:
    """Of two that overlap, the earlier counts, and then the longer."""
    first = 0
    while first < len(tokens):
        end_before, size = tokens[first - 1].last if first else -1, 1
        for members in _runs(tokens[first : first + _MOST_MEMBERS], phrase):
            whole = members[-1]._replace(form=rejoined(members, phrase.sounds), first=members[0].first, decided=True)
            if token := next((way for way in _ways(whole, members, phrase.sounds) if way.form in words), None):
                if len(members) > 1 or token != whole:
                    yield DecidedToken(token, end_before if token.first == whole.first else token.first - 1)
                size = len(members)
                break
        first += size


def _runs(tokens: Sequence[Token], phrase: Phrase) -> Iterator[Sequence[Token]]:
    """Those from the first token on that no typed sign parts, the longest first."""
    for size in range(len(tokens), 0, -1):
        if size == 1 or not phrase.gaps[tokens[0].first + 1 : tokens[size - 1].last].strip(NO_GAP + "-'"):
            yield tokens[:size]


def _ways(whole: Token, members: Sequence[Token], sounds: str) -> Iterator[Token]:
    """The members as one word; and that without some sounds at an edge where the lexicon lacks the member."""
    yield whole
    form, first, last = whole.form, whole.first, whole.last
    for cut in range(1, members[0].last - first) if not members[0].attested else ():
        is_typed = form[cut : cut + _SHORTEST_PART] == sounds[first + cut : first + cut + _SHORTEST_PART]
        if is_typed and len(form) - cut >= _SHORTEST_PART and cut > 1:
            yield whole._replace(form=form[cut:], first=first + cut)
    for end in range(last - 2, members[-1].first, -1) if not members[-1].attested else ():
        start = form[: end + 1 - first]
        if len(start) >= _SHORTEST_PART and start[1:] == sounds[first + 1 : end + 1] and start[-1] in ANY_VOWEL:
            yield whole._replace(form=start, last=end, seam=start[-1] == "a")
