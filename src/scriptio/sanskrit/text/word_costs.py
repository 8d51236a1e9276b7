"""What it costs to take one written word for Sanskrit, and for a word of another language. See finding.py."""

import re
from math import inf
from typing import NamedTuple

from ..notation.devanagari import SVARA_MARK
from ..notation.schemes import DEVANAGARI, INDIAN_SCRIPTS
from ..notation.scripts import WITHOUT_V
from ..notation.sounds import VOWELS, plain, usual
from ..notation.word_cache import word_cache
from .languages import EUROPEAN, MIDDLE_INDIC, NAMES, SANSKRIT, language, ngrams_of, sanskrit_cost
from .reasons import NOT_SPELT_SO, OTHER_SCRIPT
from .written import WrittenWord

# In the units of languages.py. scripts/measures/finding.py measures their effect on validation text.
BORROWED_STEM, _BORROWED_FORM, _BORROWED_WITH_ACCENT = 3.5, 5.5, 14.0
_BORROWED_PER_SOUND, _USUAL_LOAN_LENGTH = 0.3, 10  # A longer word is a phrase, and those are seldom borrowed.
_BEYOND_THE_TABLE = 3.0  # The Hindi table has the usual loans already.
_NAME_DISCOUNT = 3.0
_CAPITAL, _CAPITAL_IN_ASCII, _MIXED_CASE = 2.3, 5.0, 10.0
_ODD_SPELLING = 3.0  # A short e or o costs this, and so does a candrabindu where sandhi makes none.
_PARTICLE, _LONGEST_PARTICLE = 24.0, 3
_RARER_LANGUAGE = 1.0  # Each word of Prakrit costs this.
_MOST_AGAINST_A_WORD = 14.0  # Sanskrit has misprints and odd words too
_STRANGE = 6.5  # Against a roman word that no language is known to have, more than this counts for half.
_PLAINLY_FOREIGN = 9.0
_UNJUDGED = 20.0
_STEM_FINALS = "aAiIuU"
_HINDI_FINALS, _LONGEST_HINDI_WORD = VOWELS + "M~", 14
_LONGEST_MODERN_WORD, _OVERLONG_PER_SOUND = 22, 2.0  # A longer word is a Sanskrit compound, even without an ending.
_ODD_CANDRABINDU = re.compile("[iue]~(?![lSzs])|a~[^lSzsyv]")
_NOT_IN_PRAKRIT = re.compile("[fFxEOHSz]|[^aAiIuUeoM]$")


class Costs(NamedTuple):
    sanskrit: float
    borrowed: float  # This is its cost as a Sanskrit word in a sentence of another language.
    other: float  # This is its cost as a word of the language that goes with its script.
    reason: str  # It names that language.
    is_listed: bool = False  # That language is known to have the word.
    prakrit: float = inf


def _borrowing(sounds: str) -> float:
    if not sounds.isascii():
        return _BORROWED_WITH_ACCENT
    length = _BORROWED_PER_SOUND * max(len(sounds) - _USUAL_LOAN_LENGTH, 0)
    return length + (BORROWED_STEM if sounds[-1] in _STEM_FINALS else _BORROWED_FORM)


def _as_prakrit(sounds: str, ngrams: list[str]) -> float:
    if _NOT_IN_PRAKRIT.search(sounds) or not sounds.isascii():
        return inf
    return language(MIDDLE_INDIC).cost(sounds, ngrams) + _RARER_LANGUAGE


@word_cache
def _roman_costs(typed: str, sounds: str | None, is_ascii_scheme: bool) -> Costs:
    european, letters = language(EUROPEAN), typed.lower().partition("'")[0].partition("’")[0]
    is_mixed_case = typed[1:] != typed[1:].lower() and not typed.isupper()
    is_listed = letters in european and not is_mixed_case
    if sounds is None:
        other = european.cost(letters) + (_MIXED_CASE if is_mixed_case else 0)
        reason = NAMES[EUROPEAN] if is_listed or (typed.isascii() and not is_mixed_case) else NOT_SPELT_SO
        return Costs(other + (_MOST_AGAINST_A_WORD if typed.isascii() else _STRANGE), inf, other, reason, is_listed)
    sounds = usual(sounds)
    ngrams = ngrams_of(plain(sounds))
    sanskrit = sanskrit_cost(sounds, ngrams)
    borrowed = sanskrit + _borrowing(sounds)
    if typed != letters and not is_ascii_scheme and not typed.isupper():
        if is_mixed_case and typed.isascii():
            return Costs(sanskrit + _MOST_AGAINST_A_WORD, inf, sanskrit + _MIXED_CASE, NOT_SPELT_SO)
        sanskrit += _CAPITAL_IN_ASCII if typed.isascii() else _CAPITAL
        borrowed -= _NAME_DISCOUNT
    other = european.cost(letters) if max(letters) < "Ā" and not is_mixed_case else inf
    if not is_listed and sanskrit > other + _STRANGE:  # Two n-gram models are less sure than a list.
        sanskrit = (sanskrit + other + _STRANGE) / 2
    sanskrit = min(sanskrit, other + _MOST_AGAINST_A_WORD)
    return Costs(sanskrit, borrowed, other, NAMES[EUROPEAN], is_listed, _as_prakrit(sounds, ngrams))


@word_cache
def _indian_costs(sounds: str, script: str, has_short_e_or_o: bool) -> Costs:
    is_oddly_spelt = has_short_e_or_o or _ODD_CANDRABINDU.search(sounds)
    sounds = usual(sounds)
    ngrams = ngrams_of(sounds)
    sanskrit = sanskrit_cost(sounds, ngrams)
    borrowed, prakrit = sanskrit + _borrowing(sounds), _as_prakrit(sounds, ngrams)
    if script == DEVANAGARI:
        borrowed += _BEYOND_THE_TABLE
    if script not in NAMES:  # Grantha and Śāradā serve no living language
        return Costs(sanskrit, borrowed, inf, NOT_SPELT_SO, prakrit=prakrit)
    vernacular, spelled = language(script), sounds.replace("b", "v") if script in WITHOUT_V else sounds
    other = vernacular.cost(spelled, ngrams if spelled == sounds else None)
    if script == DEVANAGARI:  # The languages of the southern scripts have long words of their own.
        other += _OVERLONG_PER_SOUND * max(len(sounds) - _LONGEST_MODERN_WORD, 0)
    sanskrit = min(sanskrit + (_ODD_SPELLING if is_oddly_spelt else 0), other + _MOST_AGAINST_A_WORD)
    if spelled in vernacular and len(sounds) <= _LONGEST_PARTICLE and sanskrit - other > _PLAINLY_FOREIGN:
        sanskrit = other + _PARTICLE  # It holds a sentence together, however many loans that has.
    return Costs(sanskrit, borrowed, other, NAMES[script], spelled in vernacular, prakrit)


_IN_ANOTHER_SCRIPT = Costs(_UNJUDGED + _MOST_AGAINST_A_WORD, inf, _UNJUDGED, OTHER_SCRIPT)
_WITH_OTHER_LETTERS = Costs(_UNJUDGED + _PLAINLY_FOREIGN, inf, _UNJUDGED, NOT_SPELT_SO)
_WITH_SVARA_MARKS = Costs(_UNJUDGED, _UNJUDGED + _BORROWED_WITH_ACCENT, inf, NOT_SPELT_SO)


def word_costs(word: WrittenWord, text: str) -> Costs:
    typed, spelling = text[word.start : word.end], word.spelling
    if word.scheme is None:
        return _IN_ANOTHER_SCRIPT
    if word.scheme not in INDIAN_SCRIPTS:
        return _roman_costs(typed, spelling and spelling.sounds, word.scheme != "iast")
    if spelling is None:
        return _WITH_OTHER_LETTERS
    if any(spelling.marks):
        return _WITH_SVARA_MARKS
    return _indian_costs(spelling.sounds, word.scheme, "ॆ" in typed or "ॊ" in typed)


def is_plainly_foreign(word: WrittenWord, costs: Costs) -> bool:
    """Whether it is left even on its own among Sanskrit, as `and` and है are.

    A shorter roman word may be a particle in sandhi, and a longer Hindi one is often a Sanskrit word too.
    """
    if word.spelling is None:
        return True
    if word.scheme in INDIAN_SCRIPTS:
        fits = costs.is_listed and len(word.spelling.sounds) <= _LONGEST_PARTICLE
    else:
        fits = word.end - word.start >= 3
    return fits and costs.sanskrit - costs.other > _PLAINLY_FOREIGN


@word_cache
def at_a_glance(typed: str, sounds: str, scheme: str) -> bool | None:
    """True for a word that only Sanskrit could have, False for one that needs a closer look, and else None.

    It asks no n-grams, which take as long as all the rest of reading.
    """
    if scheme == DEVANAGARI:
        if SVARA_MARK.search(typed):
            return True
        rival, spelled = scheme, sounds
        is_sure = sounds[-1] not in _HINDI_FINALS or len(sounds) > _LONGEST_HINDI_WORD
    elif typed.islower():
        rival, spelled = EUROPEAN, typed
        is_sure = max(typed) >= "Ā"
    else:
        return False
    if language(rival).listed_cost(spelled) < language(SANSKRIT).listed_cost(sounds):
        return False
    return True if is_sure and (_NOT_IN_PRAKRIT.search(sounds) or not sounds.isascii()) else None
