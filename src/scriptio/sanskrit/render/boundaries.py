"""Marks word boundaries in a line and leaves its sounds as written."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...core.edits import Edit, apply_edits
from ...core.tokens import Token
from ..notation.devanagari import VIRAMA
from ..notation.orthography import Notation
from ..notation.schemes import DEVANAGARI, INDIAN_SCRIPTS, letters, vowel_signs
from ..notation.scripts import SILENT, as_devanagari, in_script
from ..notation.sounds import ACCENT_OF, ANY_VOWEL, AVAGRAHA, CONSONANTS, HYPHEN, SPACE, plain
from ..search.paths import Segmentation
from ..text.runs import Line, Run
from .rewriting import with_runs
from .transliteration import spell_run
from .writing import om_in, typed_gaps


class Marking(NamedTuple):
    seam_mark: str  # between a compound's members; between words there is a space
    whole_vowels: bool  # whether two words stay together where they share a vowel


class _Boundary(NamedTuple):
    position: int  # of the sound before it
    mark: str
    is_in_diphthong: bool = False  # two vowels that only look like one, in `sauvāca`


def mark_boundaries(line: Line, found: Sequence[Segmentation], marking: Marking, target: Notation | None) -> str:
    pairs = list(zip(line.runs, found, strict=True))
    if target:
        return with_runs(
            line, [om_in(run, target.scheme) or _spelled(line, run, own, marking, target) for run, own in pairs]
        )
    edits = [_edit(run, one) for run, own in pairs for one in _boundaries(run, own.tokens, marking, run.scheme)]
    return apply_edits(line.source, (Edit(line.offset(e.start), line.offset(e.end), e.text) for e in edits))


def _boundaries(run: Run, tokens: Sequence[Token], marking: Marking, scheme: str) -> Iterator[_Boundary]:
    """Where a shared vowel is cut off, it goes to the second word. No cut leaves a word without a vowel, but for the
    `hy` and `tv` that roman editions print. In an Indian script a shared vowel is never cut off.
    """
    is_indian, start = scheme in INDIAN_SCRIPTS, 0
    for this, following in pairwise(tokens):
        mark = marking.seam_mark if this.seam else " "
        is_shared = following.first == this.last and run.gaps[this.last] not in (AVAGRAHA, SPACE)
        sound, second = plain(run.sounds[this.last]), plain(following.form[0])
        if is_shared and (sound, second) in (("E", "i"), ("O", "u")):
            if mark and not is_indian and run.ends[this.last] - run.starts[this.last] == 2:
                yield _Boundary(this.last, mark, is_in_diphthong=True)
            continue
        cut = this.last - is_shared
        if cut < start:
            continue
        if run.gaps[cut] in (SPACE, HYPHEN) or " " in run.gap_text(cut):
            start = cut + 1
            continue
        has_vowel = not ACCENT_OF.keys().isdisjoint(run.sounds[start : cut + 1])
        is_fused = is_shared and sound in ANY_VOWEL
        opens_with_r = second in "fF" and run.sounds[cut + 1] == "r"  # maharṣi
        is_fragment = not has_vowel and (is_indian or run.sounds[cut] not in "yv" or is_fused)
        if mark and not (is_fragment or opens_with_r or (is_fused and (is_indian or marking.whole_vowels))):
            yield _Boundary(cut, mark)
            start = cut + 1


def _edit(run: Run, boundary: _Boundary) -> Edit:
    cut, mark = boundary.position, boundary.mark
    if boundary.is_in_diphthong:
        return Edit(run.starts[cut] + 1, run.starts[cut] + 1, mark)
    end, sound = run.ends[cut], plain(run.sounds[cut + 1])
    if (
        run.scheme in INDIAN_SCRIPTS
        and run.starts[cut + 1] < end
        and run.sounds[cut] in CONSONANTS
        and sound in ANY_VOWEL
    ):
        sign = as_devanagari(run.text[end : run.ends[cut + 1]])[len(vowel_signs()[sound]) :]
        sign_end = run.ends[cut + 1] - len(sign.lstrip(SILENT))
        return Edit(end, sign_end, in_script(VIRAMA + mark + letters(DEVANAGARI)[sound], run.scheme))
    return Edit(end, end, mark)


def _spelled(line: Line, run: Run, found: Segmentation, marking: Marking, target: Notation) -> str:
    gaps = typed_gaps(line, run)
    for boundary in _boundaries(run, found.tokens, marking, target.scheme):
        if not boundary.is_in_diphthong:
            gaps[boundary.position] = boundary.mark + gaps[boundary.position]
    return spell_run(run, target, gaps)
