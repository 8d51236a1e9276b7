"""Accents for the DCS's unaccented Vedic words: guessed from the Rigveda's, or read off an accented text.

Guessed accents only teach the network that accented text has more words than the Rigveda. They never reach the lexicon.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from ...sanskrit.notation.sounds import ACCENT_OF, SVARITA, UDATTA, plain, with_accent
from ...sanskrit.sandhi.alignment import Alignment, Form, align, align_choices
from .labels import LabelledWord

_SUFFIX_LENGTHS = (5, 4, 3, 2, 1)
# What it costs to give a word an accent that the Rigveda doesn't show for it, or to leave it without one.
_NEW_WORD, _NEW_ACCENT, _ODD_SVARITA, _MAY_LACK_ACCENT, _LACKS_ACCENT = 1.0, 2.5, 1.5, 0.3, 4.0


def _accents(word: str) -> list[int]:
    return [ACCENT_OF[sound] for sound in word if sound in ACCENT_OF]


def _accented_syllable(word: str) -> int:
    return next(number for number, accent in enumerate(_accents(word)) if accent)


def _accented(word: str, syllable: int, accent: int = UDATTA) -> str:
    vowels = [i for i, sound in enumerate(word) if sound in ACCENT_OF]
    if not vowels:
        return word
    i = vowels[max(min(syllable, len(vowels) - 1), -len(vowels))]
    return word[:i] + with_accent(word[i], accent) + word[i + 1 :]


class Accents:
    def __init__(self, words: Iterable[LabelledWord]) -> None:
        """`words` have real accents."""
        self.forms: dict[str, list[str]] = defaultdict(list)
        self.by_form_and_lemma: dict[tuple[str, str], list[str]] = defaultdict(list)
        self.by_lemma: dict[str, Counter[int]] = defaultdict(Counter)  # Syllables are counted from the start.
        self.by_start: dict[str, int] = {}
        self.by_ending: dict[str, list[int]] = defaultdict(list)  # Syllables are counted from the end.
        for form, _, label in words:
            if label and (label.is_vocative or (label.is_finite and form.isascii())):
                continue  # Their accent is the sentence's, and not their own.
            self.forms[plain(form)].append(form)
            self.by_form_and_lemma[plain(form), label.lemma if label else ""].append(form)
            if label and not label.is_verb and not form.isascii():
                self.by_lemma[label.lemma][_accented_syllable(form)] += 1
        for bare, forms in self.forms.items():
            for form in sorted(form for form in set(forms) if form != bare):
                for size in _SUFFIX_LENGTHS:
                    self.by_ending[bare[-size:]].append(_accented_syllable(form) - len(_accents(form)))
                for size in range(max(len(bare) - 4, 4), len(bare) + 1):
                    self.by_start[bare[:size]] = _accented_syllable(form)

    def guess(self, word: LabelledWord, random: Random) -> str:
        """The known accent of the word, of its lemma, of a word with the same stem, or of one with the same ending."""
        form, _, label = word
        if form in self.forms:
            return random.choice(self.by_form_and_lemma.get((form, label.lemma if label else "")) or self.forms[form])
        if label and label.has_augment and form[0] in "aAE":
            return _accented(form, 0)
        if label and not label.is_verb and label.lemma in self.by_lemma:
            return _accented(form, self.by_lemma[label.lemma].most_common(1)[0][0])
        for size in range(len(form), max(len(form) - 4, 4) - 1, -1):
            if form[:size] in self.by_start:
                return _accented(form, self.by_start[form[:size]])
        alike = (self.by_ending.get(form[-size:], []) for size in _SUFFIX_LENGTHS)
        return _accented(form, random.choice(next((found for found in alike if len(found) > 3), [-1])))

    def guess_in_sentence(self, word: LabelledWord, opens: bool, is_main: bool, random: Random) -> str:
        """A vocative, and the verb of a main clause, have an accent only where they open the sentence."""
        if word.label and word.label.is_vocative:
            return _accented(word.form, 0) if opens else word.form
        return word.form if word.label and word.label.is_finite and is_main and not opens else self.guess(word, random)

    def read(self, sounds: str, words: Sequence[LabelledWord]) -> Alignment | None:
        """The words with the accents that make these sounds. Where two vowels fuse, the known accents decide."""
        bare = align(plain(sounds), [word.form for word in words])
        if not bare:
            return None
        return align_choices(sounds, [self._choices(form, word) for form, word in zip(bare.forms, words, strict=True)])

    def _choices(self, form: Form, word: LabelledWord) -> list[Form]:
        known = self.forms.get(form.word, [])
        may_lack = form.word in known or (word.label and (word.label.is_finite or word.label.is_vocative))
        choices = [form._replace(cost=_MAY_LACK_ACCENT if may_lack else _LACKS_ACCENT)]
        for syllable in range(len(_accents(form.word))):
            for accent in (UDATTA, SVARITA):
                accented, spelled = (_accented(sounds, syllable, accent) for sounds in (form.word, form.spelled))
                cost = (_NEW_ACCENT if known else _NEW_WORD) + (_ODD_SVARITA if accent == SVARITA else 0.0)
                choices.append(
                    Form(
                        accented, spelled, 0.5 - known.count(accented) / (2 * len(known)) if accented in known else cost
                    )
                )
        return choices
