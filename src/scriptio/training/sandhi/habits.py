"""The habits in which editions differ, and a line respelt in those of an edition drawn at random.

One edition has `phalaṃ dadāti karmaṇā`, and another `phalandadāti karmmaṇā`. What happens between two words is a
variant in the rule table, and the words stay `phalam dadāti`. What happens inside a word is its spelling, and
stays in it: `karmmaṇā`.
"""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random

from ...sanskrit.notation.sounds import ANY_VOWEL
from ...sanskrit.sandhi.alignment import Alignment, Form
from ...sanskrit.sandhi.junctions import Outcome, outcomes
from ...sanskrit.sandhi.rules import DOUBLED, STANDARD_NAMES
from ...sanskrit.sandhi.spelling import LIKE_STOPS, NASAL_OF, STOPS

_VOWEL = f"[{''.join(sorted(ANY_VOWEL))}]"
# This share of the editions always follows a habit, and the others do at this rate.
_STEADY_SHARE, _UNSTEADY_RATE = 0.7, 0.6


@dataclass(frozen=True)
class Habit:
    name: str
    share: float  # This is its share of the lines in training.
    rules: Collection[str] = ()  # It takes the variants of these names wherever they apply.
    inside: str | None = None  # This pattern matches what it spells otherwise inside a word.
    spelling: Callable[[re.Match[str]], str] = lambda match: ""


HABITS = (
    Habit("final m as the stop's nasal", 0.17, {"m + stop → its nasal", "m + labial → m", "m + hn → n"}),
    Habit("nasalised semivowel", 0.04, {"m + semivowel, nasalised"}, "(?<=M)[yvl]", lambda match: match[0] * 2),
    Habit("final n as ṃ", 0.01, {"n + consonant → ṃ", "n + dental → ṃ"}),
    Habit("final m as ṃ before a vowel", 0.015, {"m written ṃ"}),
    Habit(
        "doubling after r",
        0.15,
        {"r + consonant, doubled", "ri + vowel → ryy", "ru + vowel → rvv"},
        f"(?<=r)[{''.join(DOUBLED)}](?={_VOWEL}|[yv].)",
        lambda match: DOUBLED[match[0]],
    ),
    Habit("doubling before a semivowel", 0.02, (), f"(?<={_VOWEL})[ktdD](?=[yrv].)", lambda match: DOUBLED[match[0]]),
    Habit("ch for cch", 0.18, {"vowel + ch, not doubled", "t + ś → ch"}, "(?<=.)c(?=C.)"),
    Habit("cch after a long vowel", 0.05, {"ā + ch → cch"}),
    Habit(
        "single stop in a cluster",
        0.15,
        {"t + tv, tr → tv, tr", "t + dv, dhy → dv, dhy", "t + jñ, jv → jñ, jv"},
        f"(?<=.){LIKE_STOPS}(?=.[yrvY].)|(?<=N)k(?=t.)",
    ),
    Habit("anusvāra inside a word", 0.17, (), f"(?<={_VOWEL})[NYRnm](?=[{STOPS}].)", lambda match: "M"),
    Habit("the stop's nasal inside a word", 0.12, (), f"M(?=([{STOPS}nm]).)", lambda match: NASAL_OF[match[1]]),
    Habit("visarga as the next sibilant", 0.12, {"ḥ + sibilant, doubled"}, "H(?=([Szs]).)", lambda match: match[1]),
    Habit("visarga lost before a cluster", 0.04, {"ḥ lost before s + consonant"}),
    Habit("ś kept after t and n", 0.08, {"t + ś → c ś", "n + ś → ñ ś"}),
    Habit("a stop between n and a sibilant", 0.04, {"n + s → nt s (Vedic)", "n + ś → ñc ch", "ṅ + s → ṅk s (Vedic)"}),
    Habit("ch for ś after any stop", 0.04, {"stop + ś → ch"}),
    Habit("stops only voiced", 0.05, {"stop + nasal → voiced", "stop + h → voiced"}),
    Habit("l without its nasal", 0.1, {"n + l → l", "n + l → lm̐"}),
    Habit("glides kept before a vowel", 0.02, {"e + vowel → ay", "ai + vowel → āy"}),
    Habit("glides lost before a vowel", 0.03, {"o + vowel → a", "au + vowel → ā"}),
)


def drawn(habits: Sequence[Habit], random: Random) -> dict[str, float]:
    """An edition: how often it follows each of its habits, by name."""
    adopted = [habit for habit in habits if random.random() < habit.share]
    return {habit.name: 1.0 if random.random() < _STEADY_SHARE else _UNSTEADY_RATE for habit in adopted}


def _respelt_inside(form: Form, habits: Sequence[Habit]) -> Form:
    if form.word != form.spelled:
        return form
    word = form.word
    for habit in habits:
        if habit.inside:
            word = re.sub(habit.inside, habit.spelling, word)
    return Form(word, word)


def _respelt_junction(junction: Outcome, first: str, second: str, habits: Sequence[Habit]) -> Outcome:
    if junction.rule in STANDARD_NAMES:
        for variant in outcomes(first, second)[1:]:
            if any(variant.rule in habit.rules for habit in habits):
                return variant
    return junction


def respelt(alignment: Alignment, edition: dict[str, float], random: Random) -> Alignment:
    habits = [habit for habit in HABITS if habit.name in edition]
    followed = [[habit for habit in habits if random.random() < edition[habit.name]] for _ in alignment.forms]
    forms = [_respelt_inside(form, word_habits) for form, word_habits in zip(alignment.forms, followed, strict=True)]
    # A word of one sound may have lost it to the junction before, so its own junction stays.
    junctions = [
        _respelt_junction(junction, form.spelled, after.spelled, word_habits) if len(form.word) > 1 else junction
        for junction, form, after, word_habits in zip(alignment.junctions, forms, forms[1:], followed, strict=False)
    ]
    return Alignment(forms, [*junctions, alignment.junctions[-1]])
