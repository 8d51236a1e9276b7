"""Makes the DCS's unaccented Vedic words look like the Rigveda's: divided as in a padapāṭha, and accented.

The accents are guesses from the Rigveda's own words. They only teach the network that accented text has
more words than the Rigveda, and they never reach the lexicon.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from random import Random

from ...sanskrit.notation.sounds import ACCENT_OF, UDATTA, plain, with_accent
from ...sanskrit.sandhi.alignment import align

_PREVERBS = "pári práti prá párA ápa ápi aBí áDi áti ánu áva úpa út sám níH ní ví Á".split()  # noqa: SIM905
_RELATIVES = "yaH yat yA ye yO yam yAm yena yasya yasmE yasmAt yasmin yAni yAH yAn yezAm yatra yaTA yadi yadA"
_SUBORDINATORS = frozenset({*_RELATIVES.split(), "hi", "cet"})
_INDEFINITES = {
    "kaScit": "kaH cit",
    "kiMcit": "kim cit",
    "kaScana": "kaH cana",
    "kiMcana": "kim cana",
    "kiMca": "kim ca",
}
_SUFFIX_LENGTHS = (5, 4, 3, 2, 1)
_FINITE_SHARE = 0.55

Word = tuple[str, str | None]  # and the name of the rule that joins it to the next


def _accent_place(word: str) -> tuple[int, int] | None:
    """How many syllables from the end the accent is, and which accent; None if there is none."""
    accents = [ACCENT_OF[sound] for sound in reversed(word) if sound in ACCENT_OF]
    return next(((place, accent) for place, accent in enumerate(accents) if accent), None)


def _accented(word: str, syllable: int, accent: int = UDATTA) -> str:
    vowels = [i for i, sound in enumerate(word) if sound in ACCENT_OF]
    if not vowels:
        return word
    i = vowels[max(min(syllable, len(vowels) - 1), -len(vowels))]
    return word[:i] + with_accent(word[i], accent) + word[i + 1 :]


class PadapathaStyle:
    def __init__(self, rigveda_words: Iterable[str], attested: Counter[str]) -> None:
        self.attested = attested
        self.forms: dict[str, list[str]] = defaultdict(list)
        for word in rigveda_words:
            self.forms[plain(word)].append(word)
        self.by_start: dict[str, str] = {}
        self.by_ending: dict[str, list[tuple[int, int] | None]] = defaultdict(list)
        for bare, forms in self.forms.items():
            for form in sorted(set(forms)):
                for size in _SUFFIX_LENGTHS:
                    self.by_ending[bare[-size:]].append(_accent_place(form))
                for size in range(max(len(bare) - 4, 4), len(bare) + 1) if _accent_place(form) else ():
                    self.by_start[bare[:size]] = form
        self._is_finite, self._preverbs_off = cache(self._looks_finite), cache(self._with_preverbs_off)

    def _endings_like(self, word: str) -> list[tuple[int, int] | None]:
        return next((found for n in _SUFFIX_LENGTHS if len(found := self.by_ending.get(word[-n:], [])) > 3), [None])

    def _looks_finite(self, word: str) -> bool:
        """Finite verbs are the only long words that mostly have no accent."""
        if forms := self.forms.get(word):
            return len(word) > 2 and forms.count(word) > 0.4 * len(forms)
        places = self._endings_like(word)
        return len(word) > 3 and places.count(None) > _FINITE_SHARE * len(places)

    def _with_preverbs_off(self, word: str) -> list[str]:
        known = self.forms.get(word, [])
        if word in known or len(known) > 4:
            return [word]
        options = []
        for preverb in (preverb for preverb in _PREVERBS if word.startswith(plain(preverb)[:-1])):
            size = len(preverb)
            rests = {
                word[size:]
                .replace("z", "s", word[size : size + 1] == "z")
                .replace("R", "n", word[size : size + 1] == "R")
            }
            rests |= {
                vowel + word[size:]
                for vowel in ("aiu" if preverb == "Á" else "aAiIuUeE")
                if word[size - 1 : size] in ACCENT_OF
            }
            for rest in sorted(rest for rest in rests if len(rest) > 2):
                parts = self._preverbs_off(rest) if len(rest) < len(word) else [rest]
                count = self.attested[parts[-1]] + len(self.forms.get(parts[-1], ()))
                if count and self._is_finite(parts[-1]) and align(word, [plain(preverb), rest]):
                    options.append((-len(parts), count, [preverb, *parts]))
        return max(options)[2] if options else [word]

    def divided(self, words: Sequence[Word]) -> list[Word]:
        """A main clause's preverbs as words of their own, which are accented, and `r` for a visarga that is one."""
        result: list[Word] = []
        is_main = _SUBORDINATORS.isdisjoint(word for word, _ in words)
        for word, rule in words:
            with_r = word[:-1] + "r"
            is_r = len(self.forms.get(with_r, ())) > len(self.forms.get(word, ())) or rule == "ar + voiced → ar"
            word = with_r if word.endswith("H") and is_r else word
            parts = (
                _INDEFINITES[word].split() if word in _INDEFINITES else self._preverbs_off(word) if is_main else [word]
            )
            result += [(part, None) for part in parts[:-1]] + [(parts[-1], rule)]
        return result

    def accented(self, words: Sequence[str], random: Random) -> list[str]:
        result = []
        is_main = _SUBORDINATORS.isdisjoint(words)
        for number, word in enumerate(words):
            follows_preverb = number > 0 and not words[number - 1].isascii()
            guess = word if follows_preverb or not word.isascii() else self.guess(word, random)
            if guess.isascii() and (not number or (not is_main and len(word) > 4 and self._is_finite(word))):
                guess = next(
                    (form for form in self.forms.get(word, ()) if form != word), _accented(word, random.randint(0, 1))
                )
            result.append(guess)
        return result

    def guess(self, word: str, random: Random) -> str:
        """The Rigveda's accent for the word, for a word with the same stem, or for one with the same ending."""
        if word in self.forms:
            return random.choice(self.forms[word])
        if self._is_finite(word):
            return word
        starts = (word[:size] for size in range(len(word), max(len(word) - 4, 4) - 1, -1))
        if related := next((self.by_start[start] for start in starts if start in self.by_start), None):
            accents = [ACCENT_OF[sound] for sound in related if sound in ACCENT_OF]
            return _accented(word, next(i for i, accent in enumerate(accents) if accent))
        place = random.choice([place for place in self._endings_like(word) if place] or [(0, UDATTA)])
        return _accented(word, -1 - place[0])
