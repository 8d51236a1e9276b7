"""Training examples for the sandhi model, and the many ways in which people space one text."""

import sys
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ...sanskrit.notation.sounds import ANY_VOWEL, AVAGRAHA, CONSONANTS, HYPHEN, NO_GAP, SPACE, Phrase, plain
from ...sanskrit.sandhi.alignment import Alignment
from ...sanskrit.sandhi.junctions import merged
from ...sanskrit.search.encoding import COPY

SEAM = "-"  # stands for the space in a rewrite, where the boundary lies inside a compound
LONGEST = 200  # sounds
STYLES = {"roman": 0.3, "devanagari": 0.27, "mixed": 0.15, "unspaced": 0.28}


class Example(NamedTuple):
    sounds: str
    gaps: str  # as in a romanised edition
    rewrites: str  # one for each sound, joined by "|": a list of them would take ten times the memory
    accented: bool = False

    @property
    def phrase(self) -> Phrase:
        return Phrase(self.sounds, self.gaps, self.accented)

    @property
    def words(self) -> list[str]:
        return self.rewrites.replace("|", "").replace(SEAM, " ").split()

    @property
    def seams(self) -> list[bool]:
        return [char == SEAM for char in self.rewrites if char in (SEAM, " ")]

    def labels(self) -> list[str]:
        """The rewrites as the model has them: with `=` for the sound itself, and every boundary a space."""
        rewrites = self.rewrites.replace(SEAM, " ").split("|")
        return [
            COPY if rewrite == sound else sys.intern(COPY + rewrite[1:] if rewrite[:1] == sound else rewrite)
            for sound, rewrite in zip(self.sounds, rewrites, strict=True)
        ]

    def without_accents(self) -> "Example":
        return Example(plain(self.sounds), self.gaps, plain(self.rewrites))


def example_from(alignment: Alignment, seams: Sequence[bool] = (), accented: bool = False) -> Example:
    sounds, gaps, rewrites = alignment.spelled_out()
    text = "|".join(rewrites)
    if any(seams):
        text = "".join(part + (SEAM if seam else " ") for part, seam in zip(text.split(" "), seams, strict=False))
    return Example(sounds, gaps, text, accented)


def respaced(example: Example, random: Random, style: str | None = None) -> Example:
    """The example as one kind of edition prints it. Without a style, one is drawn, and typists' habits are added."""
    noise = 0.0 if style else 1.0
    style = style or random.choices(list(STYLES), list(STYLES.values()))[0]
    sounds, gaps, rewrites = list(example.sounds), list(example.gaps), example.rewrites.split("|")
    start, end = (
        _excerpt(example.gaps, random) if len(sounds) > LONGEST or random.random() < 0.06 * noise else (0, None)
    )
    sounds, gaps, rewrites = sounds[start:end], gaps[start:end], rewrites[start:end]
    hyphens, no_avagraha, more_avagraha = (random.random() < share * noise for share in (0.03, 0.08, 0.1))
    if sounds[-1] == "m" and random.random() < 0.05 * noise:
        sounds[-1] = "M"

    for i in [i for i, rewrite in enumerate(rewrites[:-1]) if len(rewrite) != 1 or rewrite in " -"][::-1]:
        is_seam = rewrites[i].endswith(SEAM)
        if gaps[i] == AVAGRAHA and no_avagraha:
            gaps[i] = NO_GAP if style == "unspaced" or SEAM in rewrites[i] else random.choice((NO_GAP, SPACE))
        elif more_avagraha and plain(sounds[i]) == "A" and plain(rewrites[i])[-2:] in (" a", " A", "-a", "-A"):
            gaps[i] = AVAGRAHA
        elif gaps[i] == SPACE:
            runs_on = sounds[i] in CONSONANTS  # Devanagari can't leave a consonant without a vowel or a virāma
            dropped = {"roman": 0.0, "devanagari": runs_on, "mixed": 0.5 if runs_on else 0.03, "unspaced": 1.0}[style]
            if hyphens and (is_seam or random.random() < 0.1):
                gaps[i] = HYPHEN
            elif is_seam or random.random() < dropped:
                gaps[i] = NO_GAP
                one_sound = style != "devanagari" and merged(sounds[i], sounds[i + 1])
                if one_sound and (one_sound in ANY_VOWEL or style == "unspaced"):
                    sounds[i : i + 2], rewrites[i : i + 2] = [one_sound], [rewrites[i] + rewrites[i + 1]]
                    del gaps[i]
    return Example("".join(sounds), "".join(gaps[:-1]) + SPACE, "|".join(rewrites), example.accented)


def _excerpt(gaps: str, random: Random) -> tuple[int, int]:
    """Some whole words, as a line of a wrapped paragraph has them: it may begin and end in mid-sandhi."""
    cuts = [0] + [i + 1 for i, gap in enumerate(gaps) if gap == SPACE]
    start = random.choice(cuts[: max(len(cuts) // 2, 1)])
    ends = [cut for cut in cuts if start < cut <= start + LONGEST] or [next(cut for cut in cuts if cut > start)]
    return start, random.choice(ends[len(ends) // 2 :])
