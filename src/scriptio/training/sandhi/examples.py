"""Training examples for the sandhi model, and the many ways in which people spell and space one text."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random
from typing import NamedTuple

from ...sanskrit.grammar.slips import mistaken_for
from ...sanskrit.notation.sounds import ANY_VOWEL, AVAGRAHA, CONSONANTS, HYPHEN, NO_GAP, SPACE, Phrase, plain
from ...sanskrit.sandhi.alignment import Alignment, align
from ...sanskrit.sandhi.early_spaces import may_precede_early_space
from ...sanskrit.sandhi.junctions import merged
from ...sanskrit.search.targets import rewrite_labels
from .habits import Habit, drawn, respelt
from .labels import Label, read_labels, written_labels

SEAM = "-"  # This stands for the space in a rewrite, where the boundary lies inside a compound.
LONGEST = 200  # This counts sounds.
STYLES = {"roman": 0.3, "devanagari": 0.27, "mixed": 0.15, "unspaced": 0.28}
PARTS = 4  # A training line is tagged with a dictionary that has seen only the other parts of the text.
# These are shares of the lines.
_HYPHENS_AT_SEAMS, _HYPHENS_IN_SANDHI, _NO_AVAGRAHA, _MORE_AVAGRAHA = 0.06, 0.03, 0.2, 0.1
_EARLY_SPACES, _CUT_VOWELS, _EXCERPTS, _FRAGMENTS, _TYPOS = 0.04, 0.025, 0.05, 0.02, 0.04  # So are these.


class Example(NamedTuple):
    sounds: str
    gaps: str  # They are as in a romanised edition.
    rewrites: str  # The sounds' rewrites are joined by "|", since a list would take ten times the memory.
    accented: bool = False
    grammar: str = ""  # This holds the words' labels, as `written_labels` has them.
    part: int = PARTS  # By default an example is in no part.

    @property
    def phrase(self) -> Phrase:
        return Phrase(self.sounds, self.gaps, self.accented)

    @property
    def words(self) -> list[str]:
        return self.rewrites.replace("|", "").replace(SEAM, " ").split()

    @property
    def seams(self) -> list[bool]:
        return [char == SEAM for char in self.rewrites if char in (SEAM, " ")]

    @property
    def word_ends(self) -> list[int]:
        """The position of each word's last sound."""
        rewrites = self.rewrites.replace(SEAM, " ").split("|")
        return [i for i, rewrite in enumerate(rewrites) if " " in rewrite for _ in range(rewrite.count(" "))]

    @property
    def word_labels(self) -> list[Label | None]:
        return read_labels(self.grammar) if self.grammar else [None] * len(self.seams)

    def labels(self) -> list[str]:
        """The rewrites as the model has them: with `=` for the sound itself, and every boundary a space."""
        return rewrite_labels(self.sounds, self.rewrites.replace(SEAM, " ").split("|"))

    def without_accents(self) -> "Example":
        return self._replace(sounds=plain(self.sounds), rewrites=plain(self.rewrites), accented=False)


def example_from(
    alignment: Alignment,
    seams: Sequence[bool] = (),
    accented: bool = False,
    labels: Sequence[Label | None] = (),
    part: int = PARTS,
) -> Example:
    sounds, gaps, rewrites = alignment.spelled_out()
    text = "|".join(rewrites)
    if any(seams):
        text = "".join(piece + (SEAM if seam else " ") for piece, seam in zip(text.split(" "), seams, strict=False))
    return Example(sounds, gaps, text, accented, written_labels(labels), part)


def in_any_edition(example: Example, habits: Sequence[Habit], random: Random) -> Example:
    """The example in the spelling and the spacing of an edition that is drawn at random."""
    edition, words = drawn(habits, random), example.words
    if edition and HYPHEN not in example.gaps and (alignment := align(example.sounds, words)):
        other = example_from(respelt(alignment, edition, random), example.seams)
        if len(other.words) == len(words):
            example = example._replace(sounds=other.sounds, gaps=other.gaps, rewrites=other.rewrites)
    return respaced(with_a_typo(example, random) if random.random() < _TYPOS else example, random)


def with_a_typo(example: Example, random: Random) -> Example:
    """A slip inside a word stays in it, so that the word can be found unknown and is not cut into known ones."""
    sounds, rewrites = example.sounds, example.rewrites.split("|")
    copied = [sound == rewrite for sound, rewrite in zip(sounds, rewrites, strict=True)]
    places = [i for i in range(1, len(sounds) - 1) if all(copied[i - 1 : i + 2]) and mistaken_for(sounds[i])]
    if not places:
        return example
    place = random.choice(places)
    rewrites[place] = random.choice(mistaken_for(sounds[place]))
    return example._replace(sounds=sounds[:place] + rewrites[place] + sounds[place + 1 :], rewrites="|".join(rewrites))


def respaced(example: Example, random: Random, style: str | None = None) -> Example:
    """The example as one kind of edition prints it. Without a style, one is drawn, and typists' habits are added."""
    noise = 0.0 if style else 1.0
    style = style or random.choices(list(STYLES), list(STYLES.values()))[0]
    if len(example.sounds) > LONGEST or random.random() < _EXCERPTS * noise:
        example = _cut(example, *_excerpt(example.gaps, random))
    elif random.random() < _FRAGMENTS * noise:
        example = _cut(example, *_fragment(len(example.sounds), random))
    sounds, gaps, rewrites = list(example.sounds), list(example.gaps), example.rewrites.split("|")
    at_seams, in_sandhi, no_avagraha, more_avagraha = (
        random.random() < share * noise
        for share in (_HYPHENS_AT_SEAMS, _HYPHENS_IN_SANDHI, _NO_AVAGRAHA, _MORE_AVAGRAHA)
    )
    if sounds[-1] == "m" and random.random() < 0.05 * noise:
        sounds[-1] = "M"

    for i in [i for i, rewrite in enumerate(rewrites[:-1]) if len(rewrite) != 1 or rewrite in " -"][::-1]:
        is_seam = rewrites[i].endswith(SEAM)
        if gaps[i] == AVAGRAHA and no_avagraha:
            runs_on = style != "roman" or SEAM in rewrites[i] or random.random() < 0.7
            gaps[i] = NO_GAP if runs_on else SPACE
        elif more_avagraha and plain(sounds[i]) == "A" and plain(rewrites[i])[-2:] in (" a", " A", "-a", "-A"):
            gaps[i] = AVAGRAHA
        elif gaps[i] == SPACE:
            runs_on = sounds[i] in CONSONANTS  # Devanagari can't leave a consonant without a vowel or a virāma
            dropped = {"roman": 0.0, "devanagari": runs_on, "mixed": 0.5 if runs_on else 0.03, "unspaced": 1.0}[style]
            if (at_seams and is_seam) or (in_sandhi and random.random() < 0.3):
                # A hyphen in Devanagari leaves the consonant to the next syllable: adhipati-rāsīt.
                is_early = in_sandhi and runs_on and style != "roman" and i > 0 and sounds[i - 1] in ANY_VOWEL
                gaps[i] = NO_GAP
                gaps[i - 1 if is_early and gaps[i - 1] == NO_GAP else i] = HYPHEN
            elif is_seam or random.random() < dropped:
                gaps[i] = NO_GAP
                one_sound = style != "devanagari" and merged(sounds[i], sounds[i + 1])
                if one_sound and (one_sound in ANY_VOWEL or style == "unspaced"):
                    sounds[i : i + 2], rewrites[i : i + 2] = [one_sound], [rewrites[i] + rewrites[i + 1]]
                    del gaps[i]
    if style != "unspaced" and random.random() < _EARLY_SPACES * noise:
        _space_before_last_consonants(sounds, gaps, rewrites, random)
    elif style == "roman" and random.random() < _CUT_VOWELS / STYLES["roman"] * noise:
        _space_before_fused_vowels(sounds, gaps, rewrites)
    return example._replace(sounds="".join(sounds), gaps="".join(gaps[:-1]) + SPACE, rewrites="|".join(rewrites))


def _space_before_last_consonants(sounds: list[str], gaps: list[str], rewrites: list[str], random: Random) -> None:
    """Southern prints part words where a syllable ends: `prāṇa mannena` and `tāvatī roṣadhayaḥ`."""
    rate = random.choice((0.3, 0.6, 1.0))
    for i in range(1, len(sounds) - 1):
        is_final = rewrites[i].endswith(" ") and len(rewrites[i - 1]) == 1 and sounds[i] in CONSONANTS
        is_plain = gaps[i - 1] == NO_GAP and gaps[i] in (NO_GAP, SPACE)
        if is_final and is_plain and may_precede_early_space(sounds[i - 1], sounds[i]) and random.random() < rate:
            gaps[i - 1 : i + 1] = SPACE, NO_GAP


def _space_before_fused_vowels(sounds: list[str], gaps: list[str], rewrites: list[str]) -> None:
    """Some editors cut before the vowel in which two words fuse: `tath aiva`."""
    for i in range(1, len(sounds) - 1):
        is_fused = " " in rewrites[i][:-1] and gaps[i] != AVAGRAHA and sounds[i] in ANY_VOWEL
        is_plain = gaps[i - 1] == NO_GAP and len(rewrites[i - 1]) == 1
        if is_fused and is_plain and may_precede_early_space(sounds[i - 1], sounds[i]):
            gaps[i - 1] = SPACE


def _cut(example: Example, start: int, end: int) -> Example:
    """Nothing outside a line accounts for its letters: its first consonants stay, and so does a word that is cut."""
    sounds, whole = example.sounds[start:end], example.rewrites.split("|")
    rewrites = whole[start:end]
    labels = [label for label, last in zip(example.word_labels, example.word_ends, strict=True) if start <= last < end]
    for i, sound in enumerate(takewhile(lambda sound: sound not in ANY_VOWEL, sounds) if start else ()):
        rewrites[i] = sound + "".join(char for char in rewrites[i] if char in (SEAM, " "))[:1]
    if not rewrites[-1].endswith((SEAM, " ")) or (plain(sounds[-1]) in "AIU" and rewrites[-1][0] != sounds[-1]):
        rewrites[-1] = sounds[-1] + " "
    cut = example._replace(sounds=sounds, gaps=example.gaps[start:end], rewrites="|".join(rewrites))
    labels = [*labels, None][: len(cut.seams)]
    if labels and start and not whole[start - 1].endswith((SEAM, " ")):
        labels[0] = None
    return cut._replace(grammar=written_labels(labels))


def _fragment(length: int, random: Random) -> tuple[int, int]:
    """A manuscript's line, or the text beside a lacuna, may begin or end at any letter."""
    start, end = random.randrange(length // 3 + 1), length - random.randrange(length // 3 + 1)
    return random.choice([(start, length), (0, end), (start, end)])


def _excerpt(gaps: str, random: Random) -> tuple[int, int]:
    """Some whole words, as a line of a wrapped paragraph has them: it may begin and end in mid-sandhi."""
    cuts = [0] + [i + 1 for i, gap in enumerate(gaps) if gap == SPACE]
    start = random.choice(cuts[: max(len(cuts) // 2, 1)])
    ends = [cut for cut in cuts if start < cut <= start + LONGEST] or [next(cut for cut in cuts if cut > start)]
    return start, random.choice(ends[len(ends) // 2 :])
