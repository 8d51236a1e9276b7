"""What a document's opening lines say about all of it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from ..notation.devanagari import SCHOOL_SIGNS
from ..notation.orthography import Notation
from ..notation.schemes import ASCII_SCHEMES, DIACRITIC_SCHEMES
from ..notation.scripts import as_devanagari
from ..notation.svara import RIGVEDA, SCHOOLS, misfits
from .reading import read_line
from .reasons import UNNAMED_SCHEME
from .utterances import Line, Utterance

OPENING_LINES = 40  # Only lines with Sanskrit in them count.
_MOST_LINES_READ = 5000
_OPENING_CHARACTERS = 2000  # So many are read of each line.
_ACCENTED_SHARE = 0.1
_UNNAMED_SCHEME_SHARE = 1 / 3  # Many lines of Harvard-Kyoto are the same as in IAST.
_SYLLABLES_THAT_SHOW_A_SCHOOL = 200  # So many with no trait of another school are the Rigveda's.
IAST_LETTER = re.compile("[āīūṛṃḥśṣṇ]")
_IS_IAST = "the text is IAST, and not {}: leave out --from (scheme= in Python)"
_NEEDS_SCHEME = (
    "the text is ASCII but not IAST: name its scheme with --from (scheme= in Python), "
    f"one of {', '.join(ASCII_SCHEMES)}"
)


@dataclass(frozen=True)
class Opening:
    accented: bool
    notation: Notation  # It serves for lines that don't show a habit of their own.
    # The user is told this if the text is not in the scheme that was named, or needs one named.
    scheme_problem: str | None
    school: str | None = None  # It has this school's svara marks, if it shows whose they are.

    @property
    def model_name(self) -> str:
        return "vedic" if self.accented else "classical"


def school_of(utterances: list[Utterance]) -> str | None:
    """The accent system that a document's marks fit best, and whose letters it uses."""
    marked = [utterance for utterance in utterances if utterance.syllables]
    for school, count in Counter(utterance.school for utterance in marked).most_common(1):
        if school and 2 * count > len(marked):
            return school
    marked = [utterance for utterance in marked if not utterance.school]
    text = as_devanagari(" ".join(utterance.typed for utterance in marked))
    support = {school: -sum(misfits(utterance.syllables, school) for utterance in marked) for school in SCHOOLS}
    for school, signs in SCHOOL_SIGNS.items():
        support[school] += len(signs.findall(text))
    best = [school for school in SCHOOLS if support[school] == max(support.values())]
    if len(best) == 1:
        return best[0]
    is_long = sum(len(utterance.syllables) for utterance in marked) >= _SYLLABLES_THAT_SHOW_A_SCHOOL
    return RIGVEDA if is_long and RIGVEDA in best else None


def _has_more_iast(text: str, line: Line) -> bool:
    """Than it has Sanskrit in the scheme in which the `line` was read."""
    as_iast = sum(len(utterance.sounds) for utterance in read_line(text).utterances) if IAST_LETTER.search(text) else 0
    return as_iast > sum(len(utterance.sounds) for utterance in line.utterances)


def read_opening(lines: Iterable[str], scheme: str | None, finds: bool = True) -> tuple[Opening, Iterator[str]]:
    """The opening, and all the lines again."""
    rest, seen = iter(lines), []
    utterances: list[Utterance] = []
    sanskrit = accented = unnamed = in_iast = 0
    for text in rest:
        seen.append(text)
        text = text[:_OPENING_CHARACTERS]
        line = read_line(text, scheme, finds=finds)
        if finds and scheme not in (None, *DIACRITIC_SCHEMES) and _has_more_iast(text, line):
            in_iast, line = in_iast + 1, Line(text)
        utterances += line.utterances
        sanskrit += bool(line.utterances)
        accented += bool(line.unread_accents) or any(utterance.accented for utterance in line.utterances)
        unnamed += any(stretch.reason == UNNAMED_SCHEME for stretch in line.left)
        if sanskrit + unnamed + in_iast >= OPENING_LINES or len(seen) >= _MOST_LINES_READ:
            break
    with_diacritics = sum(not utterance.typed.isascii() for utterance in utterances)
    needs_scheme = unnamed > with_diacritics and unnamed >= _UNNAMED_SCHEME_SHARE * (sanskrit + unnamed)
    opening = Opening(
        accented=accented > _ACCENTED_SHARE * sanskrit,
        notation=Notation.of(" ".join(utterance.typed for utterance in utterances)),
        scheme_problem=_NEEDS_SCHEME if needs_scheme else _IS_IAST.format(scheme) if in_iast > sanskrit else None,
        school=school_of(utterances),
    )
    return opening, chain(seen, rest)
