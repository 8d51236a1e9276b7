"""Whether a word is Sanskrit as far as the dictionary can tell, and what was meant if it isn't."""

from collections.abc import Iterator
from functools import lru_cache
from math import log1p
from typing import NamedTuple

from ..notation.sounds import ANY_VOWEL, CONSONANTS, pausa, plain
from .dictionary import REMEMBERED_WORDS, Candidate, Dictionary
from .keys import form_key
from .slips import mistaken_for

_LONGEST_WORD = 60
_UNMISTAKABLE = 7  # With fewer sounds, a form of a root that no text uses is more likely a slip.
# The first counts sounds, as in `āsām`, and the second occurrences, as of `mṛgayām`.
_SHORTEST_PERIPHRASTIC, _COMMON_NOUN = 4, 10
# The first is for a verb with new preverbs, and the second is a share of a noun's uses.
_USES_PER_PREVERB, _RAREST_GENDER = 4, 0.02
_RARER_SLIP, _UNSEEN = 50, 0.3  # A correction of no usual kind counts less, and so does a form that no text has.
_COMMON_WORD = 40  # This counts occurrences.
_FEWEST_FORMS = 40  # So many forms must show an ending which no paradigm has, such as the Vedic -āsaḥ.
# The end of a compound's member and the start of the next, for each sound in which they can meet.
_FUSED = {
    "A": ("aA", "aA"), "e": ("aA", "iI"), "o": ("aA", "uU"), "E": ("aA", "eE"), "O": ("aA", "oO"), "I": ("iI", "iI"),
    "U": ("uU", "uU"),
}  # fmt: skip
_BEFORE_SANDHI = {"o": "aH", "y": "i", "v": "u", "A": "a"}
_PREFIXES = ("a", "an", "su", "sa", "duH", "niH", "vi")


class Generation(NamedTuple):
    """What the word scorer is told of a word that no text has. A model's weights depend on the order of the fields."""

    is_generated: float = 0.0
    stem_uses: float = 0.0
    lemma_uses: float = 0.0
    preverbs: float = 0.0
    length: float = 0.0


class KnownWords:
    def __init__(self, dictionary: Dictionary, has_whole_compounds: bool) -> None:
        self._dictionary, self._has_whole_compounds = dictionary, has_whole_compounds
        self.generation = lru_cache(REMEMBERED_WORDS)(self._generation)
        self.has = lru_cache(REMEMBERED_WORDS)(self._has)

    def _generation(self, word: str) -> Generation:
        paradigms = self._dictionary.paradigms
        parse = next(paradigms.parses(pausa(plain(word), keep_r=False)), None) if len(word) < _LONGEST_WORD else None
        if parse is None:
            return Generation()
        stem_uses, lemma_uses = paradigms.uses(parse)
        return Generation(1.0, log1p(stem_uses) / 4, log1p(lemma_uses) / 4, len(parse.preverbs), len(word) / 8)

    def _is_credible(self, candidate: Candidate, word: str, ends_compound: bool) -> bool:
        if self._dictionary.tags[candidate.tag].startswith("VERB"):
            if candidate.new_preverbs:
                return candidate.stem_uses >= _USES_PER_PREVERB**candidate.new_preverbs
            return candidate.stem_uses > 0 or len(word) >= _UNMISTAKABLE
        # Only a compound gives a noun another gender.
        return ends_compound or candidate.class_count > _RAREST_GENDER * candidate.upos_count

    def _has(self, word: str, ends_compound: bool = False) -> bool:
        word = plain(word)
        if len(word) >= _LONGEST_WORD:
            return False
        if form_key(word) in self._dictionary.forms:
            return True
        if any(self._count(other) >= _COMMON_WORD for other in _with_one_mistaken(word)):
            return False  # The grammar may make `bhāvati`, but a text that has it means `bhavati`.
        if self._is_generated(word, ends_compound):
            return True
        return self._has_whole_compounds and (self._has_vedic_ending(word) or self._is_compound(word))

    def _count(self, word: str) -> int:
        return sum(count for *_, count in self._dictionary.seen(form_key(word)))

    def _is_generated(self, word: str, ends_compound: bool) -> bool:
        return any(self._is_credible(found, word, ends_compound) for found in self._dictionary.generated(word))

    def _has_vedic_ending(self, word: str) -> bool:
        return any(
            found.ending_forms >= _FEWEST_FORMS and found.class_count for found in self._dictionary.derived(word)
        )

    def _is_compound(self, word: str) -> bool:
        return any(self._is_member(head) and self.has(rest, True) for head, rest in _divisions(word))

    def _is_member(self, stem: str) -> bool:
        return stem in _PREFIXES or (len(stem) > 1 and self._dictionary.opens_compounds(stem))

    def ends_in_periphrastic_stem(self, letters: str) -> bool:
        """Whether a verb in use makes a perfect of the last of these letters and `āsa`, and no noun makes as many."""
        dictionary = self._dictionary
        for start in range(len(letters) - _SHORTEST_PERIPHRASTIC + 1):
            perfects = dictionary.generated(letters[start:] + "Asa")
            if any("Formation=peri" in dictionary.tags[found.tag] and found.lemma_uses for found in perfects):
                seen = dictionary.seen(form_key(letters[start:]))
                return sum(count for _, tag, count in seen if "Case=" in dictionary.tags[tag]) < _COMMON_NOUN
            if form_key(letters[start:]) in dictionary.forms:
                return False
        return False

    def corrections(self, word: str, ends_compound: bool = False) -> dict[str, float]:
        """The words that one small change makes of this one, each with how common it is."""
        if len(word) >= _LONGEST_WORD:
            return {}
        weights = {other: count / _RARER_SLIP for other in _near(word) if (count := self._count(other))}
        for other in _with_one_mistaken(word):
            if weight := self._count(other) or _UNSEEN * self._is_generated(plain(other), ends_compound):
                weights[other] = weight
        return weights


def _divisions(word: str) -> Iterator[tuple[str, str]]:
    """Each way to undo the sandhi after a first member, so that three sounds or more remain."""
    for end in range(1, len(word) - 2):
        head, last, rest = word[: end - 1], word[end - 1], word[end:]
        yield pausa(head + last, keep_r=False), rest
        if last in _BEFORE_SANDHI:
            yield head + _BEFORE_SANDHI[last], rest
        if rest[0] in "zR":
            yield head + last, {"z": "s", "R": "n"}[rest[0]] + rest[1:].replace("W", "T", 1).replace("w", "t", 1)
        finals, initials = _FUSED.get(last, ("", ""))
        yield from ((head + final, initial + rest) for final in finals for initial in initials if head)


def _with_one_mistaken(word: str) -> Iterator[str]:
    for place, sound in enumerate(word):
        yield from (word[:place] + other + word[place + 1 :] for other in mistaken_for(sound))


def _near(word: str) -> Iterator[str]:
    """With one sound exchanged, or a consonant too many or too few. The ends stay, since the sandhi depends on them."""
    for place in range(1, len(word) - 1 if len(word) > 4 else 0):
        before, sound, after = word[:place], word[place], word[place + 1 :]
        yield from (before + other + sound + after for other in CONSONANTS + "MH")
        if sound in ANY_VOWEL:
            yield from (before + other + after for other in "aAiIuUfeo" if sound.isascii())
        else:
            yield from (before + other + after for other in ("", *CONSONANTS))
