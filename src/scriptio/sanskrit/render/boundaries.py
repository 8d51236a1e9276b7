"""Marks word boundaries in a line and leaves its sounds as written."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...core.edits import Edit
from ...core.tokens import Token
from ..notation.devanagari import STROKES, VIRAMA
from ..notation.orthography import Notation
from ..notation.schemes import DEVANAGARI, INDIAN_SCRIPTS, letters, vowel_signs
from ..notation.scripts import SILENT, as_devanagari, in_script
from ..notation.sounds import ACCENT_OF, ANY_VOWEL, AVAGRAHA, CONSONANTS, HYPHEN, SPACE, plain
from ..notation.tamil import TAMIL
from ..search.paths import Segmentation
from ..text.utterances import Line, Utterance
from .rewriting import utterance_edits
from .transliteration import spell_utterance
from .writing import om_in, typed_gaps


class Marking(NamedTuple):
    seam_mark: str  # It goes between a compound's members, and a space between words.
    whole_vowels: bool  # Two words stay together where they share a vowel.


class _Boundary(NamedTuple):
    position: int  # It is that of the sound before the boundary.
    mark: str
    is_in_diphthong: bool = False  # The two vowels only look like one, as in `sauvāca`.


def boundary_edits(line: Line, found: Sequence[Segmentation], marking: Marking, target: Notation | None) -> list[Edit]:
    pairs = list(zip(line.utterances, found, strict=True))
    if target:
        texts = [
            om_in(utterance, target.scheme) or _spelled(line, utterance, words, marking, target)
            for utterance, words in pairs
        ]
        return utterance_edits(line, texts)
    edits = [
        _edit(utterance, boundary)
        for utterance, words in pairs
        for boundary in _boundaries(utterance, words.tokens, marking, utterance.scheme)
    ]
    return [Edit(line.offset(edit.start), line.offset(edit.end), edit.text) for edit in edits]


def _boundaries(utterance: Utterance, tokens: Sequence[Token], marking: Marking, scheme: str) -> Iterator[_Boundary]:
    """Where a shared vowel is cut off, it goes to the second word. No cut leaves a word without a vowel, but for the
    `hy` and `tv` that roman editions print. In an Indian script a shared vowel is never cut off.
    """
    is_indian, start = scheme in INDIAN_SCRIPTS, 0
    for this, following in pairwise(tokens):
        mark = marking.seam_mark if this.seam else " "
        is_shared = following.first == this.last and utterance.gaps[this.last] not in (AVAGRAHA, SPACE)
        sound, second = plain(utterance.sounds[this.last]), plain(following.form[0])
        if is_shared and (sound, second) in (("E", "i"), ("O", "u")):
            if mark and not is_indian and utterance.ends[this.last] - utterance.starts[this.last] == 2:
                yield _Boundary(this.last, mark, is_in_diphthong=True)
            continue
        cut = this.last - is_shared
        if cut < start:
            continue
        if utterance.gaps[cut] in (SPACE, HYPHEN) or " " in utterance.gap_text(cut):
            start = cut + 1
            continue
        has_vowel = not ACCENT_OF.keys().isdisjoint(utterance.sounds[start : cut + 1])
        is_fused = is_shared and sound in ANY_VOWEL
        opens_with_r = second in "fF" and utterance.sounds[cut + 1] == "r"  # So it is in `maharṣi`.
        is_fragment = not has_vowel and (is_indian or utterance.sounds[cut] not in "yv" or is_fused)
        if mark and not (is_fragment or opens_with_r or (is_fused and (is_indian or marking.whole_vowels))):
            yield _Boundary(cut, mark)
            start = cut + 1


def _edit(utterance: Utterance, boundary: _Boundary) -> Edit:
    cut, mark = boundary.position, boundary.mark
    if boundary.is_in_diphthong:
        return Edit(utterance.starts[cut] + 1, utterance.starts[cut] + 1, mark)
    end, sound = utterance.ends[cut], plain(utterance.sounds[cut + 1])
    if (
        utterance.scheme in INDIAN_SCRIPTS
        and utterance.starts[cut + 1] < end
        and utterance.sounds[cut] in CONSONANTS
        and sound in ANY_VOWEL
    ):
        typed = as_devanagari(utterance.text[end : utterance.ends[cut + 1]])
        if sound in "aiu" and typed.startswith(vowel_signs()[sound.upper()]):
            sound = sound.upper()  # The Sāmaveda writes a kampa's short vowel long.
        sign = typed[len(vowel_signs()[sound]) :]
        sign_end = utterance.ends[cut + 1] - len(sign.lstrip(SILENT))
        parted = VIRAMA + mark + letters(DEVANAGARI)[sound]
        if utterance.scheme == TAMIL:  # The consonant's number may stand after the vowel sign, so it is written anew.
            end, parted = utterance.starts[cut], letters(DEVANAGARI)[utterance.sounds[cut]] + parted
            sign_end = end + len(utterance.text[end : utterance.ends[cut + 1]].rstrip(STROKES))
        return Edit(end, sign_end, in_script(parted, utterance.scheme))
    return Edit(end, end, mark)


def _spelled(line: Line, utterance: Utterance, found: Segmentation, marking: Marking, target: Notation) -> str:
    gaps = typed_gaps(line, utterance)
    for boundary in _boundaries(utterance, found.tokens, marking, target.scheme):
        if not boundary.is_in_diphthong:
            gaps[boundary.position] = boundary.mark + gaps[boundary.position]
    return spell_utterance(utterance, target, gaps)
