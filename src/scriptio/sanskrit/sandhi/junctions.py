"""Applies the rule table, accents included, to the end of one word and the start of the next."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from ..notation.sounds import ACCENT_OF, AVAGRAHA, NO_ACCENT, NO_GAP, SVARITA, UDATTA, accent_in, plain, with_accent
from .pronouns import is_pronoun
from .rules import FUSED, NO_CHANGE, PAUSE, RETROFLEX_INITIALS, RULES, Change, Rule

_Sizes = tuple[tuple[int, int], ...]  # Each is the number of a rule that matches, and how many sounds it matches.


class _Patterns:
    """One for each rule, all tried in a single pass. `place` has a `{}` where in the sounds each must lie."""

    def __init__(self, patterns: Sequence[str], place: str) -> None:
        names = {pattern: f"pattern{number}" for number, pattern in enumerate(dict.fromkeys(patterns))}
        placed = (place.format(f"(?P<{name}>{pattern})") for pattern, name in names.items())
        self._all = re.compile("".join(f"(?={pattern}|)" for pattern in placed))
        self._group_of_rule = [self._all.groupindex[names[pattern]] - 1 for pattern in patterns]
        self._sizes = cache(self._sizes_in)

    def matched(self, sounds: str) -> _Sizes:
        match = self._all.match(sounds)
        assert match  # Every part may be empty.
        return self._sizes(match.groups())

    def _sizes_in(self, groups: tuple[str | None, ...]) -> _Sizes:
        by_rule = (groups[group] for group in self._group_of_rule)
        return tuple((number, len(sounds)) for number, sounds in enumerate(by_rule) if sounds is not None)


_final_rules = cache(_Patterns([rule.final for rule in RULES], ".*?{}$").matched)
_initial_rules = cache(_Patterns([rule.initial for rule in RULES], "{}").matched)


class Outcome(NamedTuple):
    """`left` replaces the first word's last `drop_left` sounds, and `right` the second's first `drop_right`."""

    rule: str
    drop_left: int
    left: str
    drop_right: int
    right: str  # It holds the vowel when two fuse, since that can go on to fuse with a third.
    link: str

    def join(self, first: str, second: str) -> str:
        return first[: len(first) - self.drop_left] + self.left + self.right + second[self.drop_right :]


@dataclass(frozen=True, eq=False)
class _Edge:
    """All that the rules can see of a word's end or start. Words that look alike to them share one, and its caches."""

    sounds: str
    rules: dict[int, int]  # Each rule that may apply, by its number, is about so many of the sounds.


@cache
def _edge(sounds: str, rules: _Sizes) -> _Edge:
    return _Edge(sounds, dict(rules))


@cache
def _ending_in(tail: str) -> _Edge:
    return _edge(tail[-1:] if tail[-1:] in ACCENT_OF else tail[-2:], _final_rules(plain(tail)))


@cache
def _starting_with(head: str) -> _Edge:
    return _edge(head if head in RETROFLEX_INITIALS else head[:1], _initial_rules(plain(head)))


@lru_cache(maxsize=1 << 14)
def _end_of(word: str) -> _Edge:
    return _ending_in("^" + word if len(word) < 5 and is_pronoun(word) else word[-3:])


def outcomes(first: str, second: str) -> tuple[Outcome, ...]:
    """Every way to join two words in pausa form. The standard one comes first, and the pause last."""
    return _outcomes(_end_of(first), _starting_with(second[:2]))


@cache
def _outcomes(end: _Edge, start: _Edge) -> tuple[Outcome, ...]:
    tail, head = end.sounds, start.sounds
    matches = [(RULES[n], size, start.rules[n]) for n, size in end.rules.items() if n in start.rules]
    standard = next((match for match in matches if not match[0].is_variant), (NO_CHANGE, 0, 0))
    pause = [] if standard[0] is NO_CHANGE else [(PAUSE, 0, 0)]
    found: list[Outcome] = []
    for rule, final, initial in [standard, *(match for match in matches if match[0].is_variant), *pause]:
        for outcome in _accented(rule, tail[len(tail) - final :], head[:initial]):
            found.append(outcome)
            if head in RETROFLEX_INITIALS and not outcome.drop_right and rule is not PAUSE:
                name = "initial turns retroflex" if rule is NO_CHANGE else f"{rule.name}; initial turns retroflex"
                found.append(outcome._replace(rule=name, drop_right=len(head), right=RETROFLEX_INITIALS[head]))
    return tuple(found)


def _changed(change: Change, matched: str) -> str:
    if change is None:
        return matched
    return change if isinstance(change, str) else change[plain(matched)]


def _accented(rule: Rule, final: str, initial: str) -> list[Outcome]:
    """The rule's outcome for these very sounds: more than one where traditions accent it differently."""
    left, right = _changed(rule.left, final), _changed(rule.right, initial)
    first, second = accent_in(final), accent_in(initial)
    if rule.link in (FUSED, AVAGRAHA, NO_GAP):
        accents = [UDATTA if second == UDATTA else first or second]
        if first == UDATTA and second == NO_ACCENT and (rule.link == AVAGRAHA or plain(left) in "IU"):
            accents = (
                [SVARITA, UDATTA] if rule.link == AVAGRAHA or plain(final + initial) == "ii" else [UDATTA, SVARITA]
            )
        vowels = [with_accent(left, accent) for accent in accents]
        if rule.link == FUSED:
            return [Outcome(rule.name, len(final), "", len(initial), vowel, FUSED) for vowel in vowels]
        return [Outcome(rule.name, len(final), vowel, len(initial), right, rule.link) for vowel in vowels]
    if first and left[:1] in ACCENT_OF:
        left = with_accent(left[0], first) + left[1:]
    elif first and second == NO_ACCENT:  # The vowel became a glide, and hands its accent on.
        right = with_accent(right, SVARITA)
    drop_left, drop_right = len(final) * (left != final), len(initial) * (right != initial)
    return [Outcome(rule.name, drop_left, left * bool(drop_left), drop_right, right * bool(drop_right), rule.link)]


# Roman script can't tell these pairs from one sound once the space between them is gone.
DIGRAPHS = {"ai": "E", "au": "O"} | {stop + "h": stop.upper() for stop in "kgcjwqtdpb"}


def merged(first: str, second: str) -> str | None:
    """The one sound that two are read as when roman script runs them together, if there is one."""
    sound = DIGRAPHS.get(plain(first + second))
    if sound not in ACCENT_OF:
        return sound
    return None if accent_in(first) and accent_in(second) else with_accent(sound, accent_in(first) or accent_in(second))


def explain(first: str, second: str, sounds: str, position: int) -> str | None:
    """The rule that joins two words into the text, whose sound at `position` is the first word's last; or None."""
    # A word of one vowel may have changed at its other end as well; that junction is checked in its own turn.
    head_is_open = len(second) < 3 and second[0] in ACCENT_OF and second[1:] in "H"
    before, after = sounds[position - (position > 0) : position + 1], sounds[position + 1 : position + 3]
    return _explain(_end_of(first), second[:2], head_is_open, before, after)


@lru_cache(maxsize=1 << 17)
def _explain(end: _Edge, head: str, head_is_open: bool, before: str, after: str) -> str | None:
    tail = end.sounds
    for outcome in _outcomes(end, _starting_with(head)):
        if outcome.link == FUSED:
            if before[-1] == outcome.right or (head_is_open and before[-1] in ACCENT_OF):
                return outcome.rule
            continue
        ending = (tail[: len(tail) - outcome.drop_left] + outcome.left)[-max(len(outcome.left), 1) :]
        start = (outcome.right + head[outcome.drop_right :])[: max(len(outcome.right), 1)]
        if before.endswith(ending) and (head_is_open or after.startswith(start)):
            return outcome.rule
        if start and before[-1] == merged(ending[-1:], start[0]):
            return outcome.rule
    return None
