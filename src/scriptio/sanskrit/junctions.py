"""Applies the rule table, accents included, to the end of one word and the start of the next."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from .rules import FUSED, NO_CHANGE, PAUSE, PRONOUNS, RETROFLEX_INITIALS, RULES, Change, Rule
from .sounds import ACCENT_OF, AVAGRAHA, NO_ACCENT, NO_GAP, SVARITA, UDATTA, accent_in, plain, with_accent

_FINAL_PATTERNS = [re.compile(f"(?:{rule.final})$") for rule in RULES]
_INITIAL_PATTERNS = [re.compile(rule.initial) for rule in RULES]


class Outcome(NamedTuple):
    """`left` replaces the first word's last `drop_left` sounds, and `right` the second's first `drop_right`."""

    rule: str
    drop_left: int
    left: str
    drop_right: int
    right: str  # holds the vowel when two fuse, since it can go on to fuse with a third
    link: str


# Word ends that the rules treat alike share one representative, which keeps the caches below small and warm.
_REPRESENTATIVES: dict[tuple, str] = {}


@cache
def _finals(tail: str) -> dict[int, int]:
    """By rule number, how many of a word's last sounds each rule that can follow it is about."""
    found = (pattern.search(tail) for pattern in _FINAL_PATTERNS)
    return {number: len(match[0]) for number, match in enumerate(found) if match}


@cache
def _initials(head: str) -> dict[int, int]:
    found = (pattern.match(head) for pattern in _INITIAL_PATTERNS)
    return {number: len(match[0]) for number, match in enumerate(found) if match}


@cache
def _like_tail(tail: str) -> str:
    kept = tail[-1:] if tail[-1:] in ACCENT_OF else tail[-2:]
    return _REPRESENTATIVES.setdefault(("tail", kept, *_finals(plain(tail)).items()), tail)


@cache
def _like_head(head: str) -> str:
    kept = head if head in RETROFLEX_INITIALS else head[:1]
    return _REPRESENTATIVES.setdefault(("head", kept, *_initials(plain(head)).items()), head)


def _tail(word: str) -> str:
    return _like_tail("^" + word if len(word) < 5 and plain(word) in PRONOUNS else word[-3:])


def outcomes(first: str, second: str) -> tuple[Outcome, ...]:
    """Every way to join two words in pausa form. The standard one comes first, and the pause last."""
    return _outcomes(_tail(first), _like_head(second[:2]))


@cache
def _outcomes(tail: str, head: str) -> tuple[Outcome, ...]:
    initials = _initials(plain(head))
    matches = [(RULES[n], size, initials[n]) for n, size in _finals(plain(tail)).items() if n in initials]
    standard = next((match for match in matches if not match[0].is_variant), (NO_CHANGE, 0, 0))
    pause = [] if standard[0] is NO_CHANGE else [(PAUSE, 0, 0)]
    dental = head if head in RETROFLEX_INITIALS else head[:1]
    found: list[Outcome] = []
    for rule, final, initial in [standard, *(match for match in matches if match[0].is_variant), *pause]:
        for outcome in _accented(rule, tail[len(tail) - final :], head[:initial]):
            found.append(outcome)
            if dental in RETROFLEX_INITIALS and not outcome.drop_right and rule is not PAUSE:
                name = "initial turns retroflex" if rule is NO_CHANGE else f"{rule.name}; initial turns retroflex"
                found.append(outcome._replace(rule=name, drop_right=len(dental), right=RETROFLEX_INITIALS[dental]))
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
    elif first and second == NO_ACCENT:  # the vowel became a glide, and hands its accent on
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
    return _explain(_tail(first), _like_head(second[:2]), head_is_open, before, after)


@lru_cache(maxsize=1 << 17)
def _explain(tail: str, head: str, head_is_open: bool, before: str, after: str) -> str | None:
    for outcome in _outcomes(tail, head):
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
