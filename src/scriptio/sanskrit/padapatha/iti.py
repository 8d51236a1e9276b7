"""Which words the padapāṭha follows with iti: those whose last vowel takes no sandhi, and those with a hidden r."""

from ...core.doc import Word
from ..notation.sounds import VOICELESS_CONSONANTS, plain, vowel_count
from .cuts import key_of
from .tables import pada_tables

_LEAST_CHANCE = 0.02  # The tagger is wrong at least so often.
_NEARLY_ALWAYS = 0.8
_SHARE_OF_MIXED_PADAS = 0.25  # Where a word is sometimes a dual, the tagger has the rest of the say.
# Each of these multiplies the odds. A pragṛhya vowel stays as it is before another, and others seldom do.
_IF_IN_HIATUS, _IF_CHANGED = 20, 1 / 200


def may_be_pragrhya(form: str) -> bool:
    return plain(form[-1]) in "IUeo"


def hides_r(form: str, following: str) -> bool:
    """Whether the saṃhitā would show no r at the word's end, even if it had one. At a pause nothing follows."""
    return form[-1] in "Hr" and following[:1] in VOICELESS_CONSONANTS + "r"


def _tally(form: str) -> tuple[int, ...]:
    table = pada_tables()["iti"]
    rows = table.look_up(form) or (table.look_up(key_of(form)) if may_be_pragrhya(form) else [])
    return rows[0] if rows else (0, 0, 0)


def _chance_of_dual(word: Word) -> float:
    """Only the best analysis is asked, since the number of others is an option."""
    if not word.analyses:
        return 0.0
    chance = min(word.analyses[0].confidence / max(word.confidence, _LEAST_CHANCE), 1 - _LEAST_CHANCE)
    return chance if word.analyses[0].features.get("Number") == "Dual" else (1 - chance) / 2


def chance_of_pragrhya(word: Word, stays: bool | None) -> float:
    """`stays` is whether the text keeps the word's last vowel where another word would change it, if it shows that."""
    if plain(word.form[-1]) == "o":
        return 1.0
    count, with_iti, _ = _tally(word.form)
    # The tagger knows the context, and the padas know the words that are pragṛhya without being duals.
    share = _SHARE_OF_MIXED_PADAS if 0 < with_iti < _NEARLY_ALWAYS * count else count / (count + 2)
    chance = share * with_iti / max(count, 1) + (1 - share) * _chance_of_dual(word)
    odds = chance / (1 - chance) * (1 if stays is None else _IF_IN_HIATUS if stays else _IF_CHANGED)
    return odds / (1 + odds)


def has_r(form: str) -> bool:
    """Whether a word's visarga stands for r, and the padapāṭha says so."""
    count, with_iti, _ = _tally(form)
    return 2 * with_iti >= count if count else form[-1] == "r"


def is_repeated(word: Word) -> bool:
    """Whether a word with a hidden r is said again after its iti, as verbs mostly are."""
    _, with_iti, repeated = _tally(word.form)
    return 2 * repeated >= with_iti if with_iti else word.upos == "VERB" or vowel_count(word.form) == 1
