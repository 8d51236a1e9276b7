"""Applies the rule table, accents included, to the end of one word and the start of the next."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from .rules import FUSED, NO_CHANGE, PAUSE, PRONOUNS, RETROFLEX_INITIALS, RULES, Change, Rule
from .sounds import ACCENT_OF, AVAGRAHA, NO_ACCENT, NO_GAP, SVARITA, UDATTA, accent_in, plain, with_accent


class Outcome(NamedTuple):
    """`left` replaces the first word's last `drop_left` sounds, and `right` the second's first `drop_right`."""

    rule: str
    drop_left: int
    left: str
    drop_right: int
    right: str  # holds the vowel when two fuse, since it can go on to fuse with a third
    link: str


def outcomes(first: str, second: str) -> tuple[Outcome, ...]:
    """Every way to join two words in pausa form. The standard one comes first, and the pause last."""
    is_pronoun = len(first) < 5 and plain(first) in PRONOUNS
    return _outcomes("^" + first if is_pronoun else first[-3:], second[:2])


@cache
def _matching_rules(tail: str, head: str) -> list[tuple[Rule, str, str]]:
    found = [(rule, final, start[0]) for rule, final in _rules_after(tail) if (start := re.match(rule.initial, head))]
    standard = next((match for match in found if not match[0].is_variant), (NO_CHANGE, "", ""))
    pause = [] if standard[0] is NO_CHANGE else [(PAUSE, "", "")]
    return [standard, *(match for match in found if match[0].is_variant), *pause]


@cache
def _rules_after(tail: str) -> list[tuple[Rule, str]]:
    return [(rule, end[0]) for rule in RULES if (end := re.search(f"(?:{rule.final})$", tail))]


@lru_cache(maxsize=1 << 18)
def _outcomes(tail: str, head: str) -> tuple[Outcome, ...]:
    found: list[Outcome] = []
    for rule, final, initial in _matching_rules(plain(tail), plain(head)):
        for outcome in _accented(rule, tail[len(tail) - len(final) :], head[: len(initial)]):
            found.append(outcome)
            dental = head[:2] if head[:2] in RETROFLEX_INITIALS else head[:1]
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
            accents = [SVARITA, UDATTA] if rule.link == AVAGRAHA or plain(final + initial) == "ii" else [UDATTA, SVARITA]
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


def explain(first: str, second: str, before: str, after: str) -> str | None:
    """The rule that joins two words into the text, or None.

    `before` is the text up to and including the sound that the junction falls in or after, `after` the rest.
    """
    for outcome in outcomes(first, second):
        left, right = first[: len(first) - outcome.drop_left] + outcome.left, outcome.right
        if outcome.link == FUSED:
            if before[-1:] == right:
                return outcome.rule
            continue
        right += second[outcome.drop_right :]
        ending, start = left[-max(len(outcome.left), 1) :], right[: max(len(outcome.right), 1)]
        # A short word may have changed at its other end as well; that junction is checked in its own turn.
        start_is_open = len(second) <= 2 and second[0] in ACCENT_OF and second[1:] in "H"
        if before.endswith(ending) and (start_is_open or after.startswith(start) or outcome.link == AVAGRAHA):
            return outcome.rule
        if start and before[-1:] == merged(ending[-1:], start[0]):
            return outcome.rule
    return None
