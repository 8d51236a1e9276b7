"""Marks word boundaries in a line and leaves its sounds as written."""

from collections.abc import Sequence
from itertools import pairwise

from ...core.edits import Edit, apply_edits
from ...core.tokens import Token
from ..notation.devanagari import VIRAMA
from ..notation.schemes import DEVANAGARI, letters, vowel_signs
from ..notation.sounds import ANY_VOWEL, AVAGRAHA, CONSONANTS, HYPHEN, SPACE, plain
from ..search.paths import Segmentation
from ..text.reading import Line, Run


def mark_boundaries(line: Line, segmentations: Sequence[Segmentation], seam_mark: str) -> str:
    """A space between words, and `seam_mark` inside compounds. A vowel that two words share goes to the second."""
    edits: dict[int, Edit] = {}
    for run, segmentation in zip(line.runs, segmentations, strict=True):
        for this, following in pairwise(segmentation.tokens):
            mark = seam_mark if this.seam else " "
            if mark and (edit := _edit(run, this, following, mark)):
                edits[edit.start] = edit
    return apply_edits(line.source, (Edit(line.offset(e.start), line.offset(e.end), e.text) for e in edits.values()))


def _edit(run: Run, this: Token, following: Token, mark: str) -> Edit | None:
    is_shared = following.first == this.last and run.gaps[this.last] != AVAGRAHA
    second = plain(following.form[0])
    if is_shared and run.scheme != DEVANAGARI and (plain(run.sounds[this.last]), second) in (("E", "i"), ("O", "u")):
        split = run.starts[this.last] + 1  # two vowels that only look like a diphthong
        return Edit(split, split, mark) if run.ends[this.last] - split == 1 else None
    cut = this.last - is_shared
    if cut < 0 or run.gaps[cut] in (SPACE, HYPHEN) or " " in run.gap_text(cut):
        return None
    end, sound = run.ends[cut], plain(run.sounds[cut + 1])
    if run.scheme == DEVANAGARI and run.starts[cut + 1] < end and run.sounds[cut] in CONSONANTS and sound in ANY_VOWEL:
        return Edit(end, end + len(vowel_signs()[sound]), VIRAMA + mark + letters(DEVANAGARI)[sound])
    return Edit(end, end, mark)
