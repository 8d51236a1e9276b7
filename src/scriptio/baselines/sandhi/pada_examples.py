"""The paper's pādas as examples for scriptio's own model, and that model's words in the paper's alphabet.

A pāda is cut out of its verse after sandhi, so both its ends can show the effect of a word that isn't there.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from ...core.tokens import Token
from ...corpora.sanskrit.pada_notation import LENGTHENED, from_sounds, to_sounds
from ...sanskrit.notation.sounds import (
    ANY_VOWEL,
    AVAGRAHA,
    HYPHEN,
    NO_GAP,
    SOUNDS,
    SPACE,
    UDATTA,
    Phrase,
    plain,
    with_accent,
)
from ...sanskrit.sandhi.alignment import Alignment, align, joined
from ...sanskrit.sandhi.pronouns import is_pronoun
from ...sanskrit.sandhi.rules import LENGTHENING
from ...training.sandhi.examples import Example, example_from
from .pairs import Pair

_BEFORE_AVAGRAHA = "ó"  # It stands for the end of the pāda before, since an avagraha lies between two sounds.
_NEXT_WORDS = ("", "sta", "ra")  # A visarga is lost before these.
_SOUND_AND_GAP = re.compile(f"([{SOUNDS}])([ '-]*)")
_REPLACED_SHARE, _REORDERED_SHARE = 0.25, 0.5
_SHORT_WORD = 4  # Particles and pronouns have no more sounds than this, and keep their places.


def _stand_in(source: str) -> list[str]:
    return [_BEFORE_AVAGRAHA] * source.startswith(AVAGRAHA)


def phrase_of(source: str) -> Phrase:
    found = _SOUND_AND_GAP.findall("".join(_stand_in(source)) + to_sounds(source) + SPACE)
    return Phrase("".join(sound for sound, _ in found), "".join(gap[-1:] or NO_GAP for _, gap in found), True)


def _cut(alignment: Alignment, word_count: int) -> Example:
    """The first words, with whatever the next one has done to their end."""
    whole = example_from(alignment, accented=True)
    rewrites = " ".join(whole.rewrites.split(" ")[:word_count]) + " "
    size = rewrites.count("|") + 1
    return Example(whole.sounds[:size], whole.gaps[: size - 1] + SPACE, rewrites, True)


class AlignedPada(NamedTuple):
    phrase: Phrase
    words: list[str]
    alignment: Alignment  # It is that of the pāda on its own, perhaps with one more word.

    def example(self) -> Example:
        return _cut(self.alignment, len(self.words))._replace(sounds=self.phrase.sounds, gaps=self.phrase.gaps)

    def varied(self, alike: dict[tuple[str, bool], list[str]], next_word: str, random: Random) -> Example:
        """With long words exchanged for others that end alike, or with each other: the grammar still agrees."""
        # The start stays where the pāda before has left its mark on it.
        fixed = 2 if self.phrase.gaps[0] == AVAGRAHA else int(self.phrase.sounds[0] != self.alignment.sounds[0])
        units = [(word, junction.rule) for word, junction in zip(self.words, self.alignment.junctions, strict=False)]
        places = [place for place in range(fixed, len(units)) if len(units[place][0]) > _SHORT_WORD]
        for place in places:
            if random.random() < _REPLACED_SHARE:
                units[place] = (random.choice(alike[_ending(units[place][0])]), units[place][1])
        if len(places) > 1 and random.random() < _REORDERED_SHARE:
            first, second = random.sample(places, 2)
            units[first], units[second] = units[second], units[first]
        words, rules = zip(*units, strict=True)
        alignment = joined([*words, *next_word.split()], rules)
        if alignment.junctions[len(words) - 1].link not in (SPACE, AVAGRAHA):
            alignment = joined(words, rules)
        example = _cut(alignment, len(words))
        return example._replace(sounds=self.phrase.sounds[0] + example.sounds[1:]) if fixed else example


def _ending(word: str) -> tuple[str, bool]:
    return word[-3:], word.isascii()


def aligned_pada(pair: Pair) -> AlignedPada | None:
    """None where the rules can't make the text from the words, as where an editor has emended it."""
    phrase, words = phrase_of(pair.source), _stand_in(pair.source) + to_sounds(pair.target).replace(HYPHEN, "").split()
    if len(phrase.sounds) < 2 or not words or not set("".join(words)) <= set(SOUNDS):
        return None
    first, inside, last = phrase.sounds[0], phrase.sounds[1:-1], phrase.sounds[-1]
    lasts = (last, plain(last), with_accent(last, UDATTA)) if last in ANY_VOWEL else (last,)
    for next_word, start, end in product(_NEXT_WORDS, dict.fromkeys((first, words[0][0])), dict.fromkeys(lasts)):
        wanted = [*words, *next_word.split()]
        alignment = align(start + inside + end + next_word, wanted)
        if alignment and alignment.words == wanted:
            return AlignedPada(phrase, words, alignment)
    return None


def variations(padas: Sequence[AlignedPada], times: int, seed: int) -> Iterator[Example]:
    """New junctions hide other endings, so each word is also seen where only its grammar tells what it is."""
    random, alike = Random(seed), defaultdict(list)
    for word in sorted({word for pada in padas for word in pada.words if len(word) > _SHORT_WORD}):
        alike[_ending(word)].append(word)
    for pada in (pada for _ in range(times) for pada in padas):
        # Every other pāda ends a half-verse, and so stands before a pause.
        next_word = random.choice(padas).words[0] if random.random() < 0.5 else ""
        yield pada.varied(alike, next_word, random)


def written(source: str, found: Sequence[Token]) -> str:
    """The words as the paper's targets have them: with the text's hyphens, and the sign for a lengthened vowel."""
    phrase, words = phrase_of(source), []
    for (word, first, last, *_), following in zip(found, [*found[1:], None], strict=True):
        if is_pronoun(word) and plain(phrase.sounds[last]) == "o":
            word = word[:-1]  # Two in three of the training targets have sá for só.
        gaps = phrase.gaps[first:last].ljust(len(word))
        spelled = "".join(sound + HYPHEN * (gap == HYPHEN) for sound, gap in zip(word, gaps, strict=False))
        is_fused = following is not None and following.first == last
        is_lengthened = not is_fused and LENGTHENING.get(plain(word[-1])) == plain(phrase.sounds[last])
        words.append(from_sounds(spelled) + LENGTHENED * is_lengthened)
    return " ".join(words[len(_stand_in(source)) :])
