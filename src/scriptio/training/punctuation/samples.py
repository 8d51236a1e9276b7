"""Windows of training text, each respelled at random as another scribe or editor might have written it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from random import Random
from typing import NamedTuple

from ...japanese.text.letters import DEVOICE, VOICEABLE
from ...japanese.text.reading import CLOSE, COMMA, MARKS, OPEN, STOP
from .grammar import in_plain_style
from .units import SOME_VERSE, UNKNOWN, Unit

_OPEN_CLASSES = ("名詞-普通名詞-一般", "名詞-普通名詞-サ変可能", "動詞-一般", "形容詞-一般")
_FOREIGN_WORDS = 0.4  # This share of the windows with other words takes them from all works.
# What stands between a sentence and a poem in a poem tale or a diary, and what follows the poem.
_LEAD_INS = (
    "女", "男", "をとこ", "をむな", "翁", "あるじ", "人", "ある人", "返し", "かへし", "御返し", "女返し", "男返し",
    "また", "さて", "かく", "かくなむ", "かくぞ", "その歌", "歌", "うた", "よめる", "さてよめる", "男よめる",
    "ある人のよめる", "よめるうた", "よみける", "よみてやりける", "いひやりける", "いへりける", "といひて", "とて",
)  # fmt: skip
_SEQUELS = (
    "とよめりければ", "とよみて", "といひて", "といひければ", "といへりければ", "とて", "となむ", "とあり",
    "とありければ", "これを聞きて",
)  # fmt: skip
Substitutes = dict[tuple[str, str, str], list[Unit]]


@dataclass(frozen=True)
class Augmentation:
    """A corpus's `augmentation` table: the share of its windows that get each treatment."""

    raw: float = 0.0  # The text is spelt as a scribe would spell it.
    mixed: float = 0.0  # Kana and kanji are exchanged.
    plain_style: float = 0.0  # This and the next need morphology.
    other_words: float = 0.0  # Some nouns, verbs and adjectives are replaced by others of the same grammar.
    shuffled: float = 0.0  # The sentences come from all over the work.
    poems: float = 0.0  # Poems are put in, without brackets.
    no_dakuten: float = 0.35  # Raw windows nearly always lose theirs.
    marks_shown: float = 0.1


def _slot(word: Unit) -> tuple[str, str, str]:
    """Words of one slot can stand for each other. A conjugation counts without its row: 文語四段-カ行 as 文語四段."""
    return word.pos, word.conjugation.partition("-")[0], word.form


def _substitutes(words: Iterable[Unit]) -> Substitutes:
    """The words of each slot. Each is there by the square root of its count, which favours the rare ones."""
    seen: Counter[tuple[str, str]] = Counter()
    slots = defaultdict(list)
    for word in (word for word in words if word.pos in _OPEN_CLASSES and word.has_dakuten):
        seen[word.text, word.form] += 1
        if (seen[word.text, word.form] ** 0.5).is_integer():
            slots[_slot(word)].append(word)
    return slots


def _phrase(text: str) -> Unit:
    return Unit(text, text, text, text)


@dataclass(frozen=True)
class Work:
    units: Sequence[Unit]
    augmentation: Augmentation
    weight: float = 1.0
    editor: int = 0  # The marks follow this editor's habits. The model itself punctuates like editor 0.

    @property
    def has_morphology(self) -> bool:
        """Machine-made labels don't count."""
        return bool(self.units[0].pronunciation)

    @cached_property
    def has_dakuten(self) -> bool:
        """About a fifth of the letters that can take a dakuten have one; far fewer means that they weren't written."""
        text = "".join(unit.text for unit in self.units if unit.has_dakuten)
        bare = text.translate(DEVOICE)
        return sum(map(str.__ne__, text, bare)) > 0.1 * sum(letter in VOICEABLE for letter in bare)

    @cached_property
    def sentence_starts(self) -> list[int]:
        units = enumerate(self.units[:-1], start=1)
        return [0] + [index for index, unit in units if unit.marks & STOP or (unit.verse and unit.marks & UNKNOWN)]

    @cached_property
    def substitutes(self) -> Substitutes:
        return _substitutes(self.units)


@dataclass
class Sample:
    work: Work
    first_marks: int  # These stand before the first letter.
    units: list[Unit] = field(default_factory=list)
    spellings: list[str] = field(default_factory=list)
    dakuten_kept: float = 1.0
    repeats_marked: float = 0.0
    marks_shown: float = 0.0  # The input already has this share of the marks of `kinds_shown`.
    kinds_shown: int = MARKS


def _poems(units: Sequence[Unit]) -> Iterator[list[Unit]]:
    for is_verse, run in groupby(units, lambda unit: unit.verse > 0):
        poem: list[Unit] = []
        for unit in run if is_verse else ():
            if poem and unit.verse < poem[-1].verse:
                yield poem
                poem = []
            poem.append(unit)
        if poem:
            yield poem


class Sampler:
    def __init__(self, works: Sequence[Work]) -> None:
        self.works, self.weights_so_far = works, list(accumulate(work.weight for work in works))
        self.poems = [poem for work in works for poem in _poems(work.units) if sum(len(u.text) for u in poem) <= 35]
        self.substitutes = _substitutes(word for work in works for word in work.units)
        self.versed_poems = [poem for poem in self.poems if {unit.verse for unit in poem} == {1, 2, 3, 4, 5}]

    def _poem(self, random: Random) -> list[Unit]:
        """There are few poems, so most are patched together from two or three: what counts is metre and diction."""
        if not self.versed_poems or random.random() < 0.4:
            return random.choice(self.poems)
        poem, units = random.choice(self.versed_poems), []
        for verse in range(1, 6):
            poem = random.choice(self.versed_poems) if random.random() < 0.4 else poem
            units += [unit for unit in poem if unit.verse == verse]
        return units

    def _with_poems(self, units: Sequence[Unit], random: Random) -> list[Unit]:
        result: list[Unit] = []
        for unit, following in pairwise(units):
            leads_in = unit.marks == COMMA and unit.text.endswith(("て", "ば", "る", "に"))
            chance = 0.3 if unit.marks == STOP else 0.08 * leads_in
            if unit.quoted or unit.verse or following.verse or random.random() >= chance:
                result.append(unit)
                continue
            result.append(unit._replace(marks=UNKNOWN))
            for _ in range(1 + (random.random() < 0.25)):
                if random.random() < 0.4:
                    if unit.marks == STOP and not result[-1].verse:
                        result[-1] = unit
                    result.append(_phrase(random.choice(_LEAD_INS))._replace(marks=UNKNOWN))
                result += [word._replace(marks=0, quoted=False) for word in self._poem(random)]
                result[-1] = result[-1]._replace(marks=UNKNOWN)
            if random.random() < 0.3:
                result.append(_phrase(random.choice(_SEQUELS))._replace(marks=UNKNOWN))
        return result

    def sample(self, length: int, random: Random) -> Sample:
        """At most `length` letters."""
        (work,) = random.choices(self.works, cum_weights=self.weights_so_far)
        shares = work.augmentation
        start = random.choice(work.sentence_starts) if random.random() < 0.6 else random.randrange(len(work.units))
        units = work.units[start : start + length]
        before = work.units[start - 1].marks if start else OPEN * units[0].quoted
        sample = Sample(work, before & (OPEN | UNKNOWN))
        if random.random() < shares.shuffled:
            units = _shuffled(work, start, length, random)
        if work.has_morphology and random.random() < shares.plain_style:
            units = in_plain_style(units, random)
        if work.has_morphology and random.random() < shares.other_words:
            is_foreign = random.random() < _FOREIGN_WORDS
            units = _with_other_words(units, self.substitutes if is_foreign else work.substitutes, random)
        if self.poems and len(units) > 1 and random.random() < shares.poems:
            units = self._with_poems(units, random)

        style = random.random()
        is_raw = style < shares.raw
        mix = _Mix(raw=float(is_raw))
        if not is_raw and style < shares.raw + shares.mixed:
            mix = _Mix(random.random() ** 2 * 0.7, random.random(), random.random() ** 2)
        _spell(sample, units, length, mix, random)
        if random.random() < 0.4:
            _end_with_a_sentence(sample)

        if random.random() < (0.85 if is_raw else shares.no_dakuten):
            sample.dakuten_kept = random.random() if random.random() < 0.1 else 0.0
        sample.repeats_marked = 0.9 if is_raw or random.random() < 0.35 else 0.0
        if random.random() < shares.marks_shown:
            sample.marks_shown = min(random.random() * 2, 1.0)
            sample.kinds_shown = random.choice([MARKS, MARKS, STOP | COMMA, STOP, OPEN | CLOSE, MARKS & ~COMMA])
        return sample


class _Mix(NamedTuple):
    """The chance that a unit takes each of its other spellings."""

    raw: float = 0.0
    kana: float = 0.0
    kanji: float = 0.0


def _spell(sample: Sample, units: Sequence[Unit], length: int, mix: _Mix, random: Random) -> None:
    """Add the units to the sample until it has `length` letters."""
    for unit in units:
        spelling = unit.raw if random.random() < mix.raw else unit.text
        if random.random() < mix.kana / (1 if unit.pronunciation or unit.verse else len(unit.text)):
            spelling = unit.kana
        elif random.random() < mix.kanji:
            spelling = unit.kanji
        if length <= 0:
            break
        if not spelling and sample.units:  # The scribe leaves it out.
            sample.units[-1] = sample.units[-1]._replace(marks=sample.units[-1].marks or unit.marks)
            continue
        spelling = spelling or unit.text
        sample.units.append(unit if len(spelling) <= length else unit._replace(marks=0))
        sample.spellings.append(spelling[:length])
        length -= len(spelling)


def _with_other_words(words: Sequence[Unit], substitutes: Substitutes, random: Random) -> list[Unit]:
    """In a work that it has not read, the tagger can lean on the grammar but not on the vocabulary."""
    rate, result = 0.6 * random.random(), list(words)
    for index, word in enumerate(words):
        is_replaced = word.pos in _OPEN_CLASSES and not word.verse and random.random() < rate
        if is_replaced and (others := substitutes.get(_slot(word))):
            result[index] = random.choice(others)._replace(marks=word.marks, quoted=word.quoted, verse=0)
    return result


def _shuffled(work: Work, position: int, count: int, random: Random) -> list[Unit]:
    """Units from `position` on, jumping elsewhere after each sentence of narration. New joins can't be memorised."""
    units: list[Unit] = []
    while len(units) < count and position < len(work.units):
        unit, position = work.units[position], position + 1
        if unit.marks & STOP and not unit.quoted:
            target = random.choice(work.sentence_starts)
            if target and not work.units[target - 1].quoted:
                unit, position = unit._replace(marks=work.units[target - 1].marks), target
        units.append(unit)
    return units


def _end_with_a_sentence(sample: Sample) -> None:
    """Most passages end where a sentence does, and the model should expect it."""
    count = len(sample.units)
    for index in range(count - 1, max(count - 40, 1), -1):
        unit = sample.units[index]
        if unit.marks & STOP or (unit.verse in (5, SOME_VERSE) and unit.marks & (CLOSE | UNKNOWN)):
            sample.units[index:] = [unit._replace(marks=unit.marks & ~OPEN)]
            del sample.spellings[index + 1 :]
            return
