"""What a document's opening lines say about all of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from ..notation.devanagari import SCHOOL_SIGNS
from ..notation.schemes import ASCII_SCHEMES
from ..notation.svara import RIGVEDA, SCHOOLS, misfits
from ..render.writing import Notation
from .foreign import looks_like_ascii_scheme
from .reading import Run, read_line

OPENING_LINES = 40  # that have Sanskrit in them
_MOST_LINES_READ = 5000
_OPENING_CHARACTERS = 2000  # of each line
_ACCENTED_SHARE = 0.1
_SYLLABLES_THAT_SHOW_A_SCHOOL = 200  # so many with no trait of another are the Rigveda's
NEEDS_SCHEME = (
    "the text is ASCII but not IAST: name its scheme with --from (scheme= in Python), "
    f"one of {', '.join(ASCII_SCHEMES)}"
)


@dataclass(frozen=True)
class Opening:
    accented: bool
    notation: Notation  # for lines that don't show a habit of their own
    needs_scheme: bool
    school: str | None = None  # whose svara marks it has, if it shows that

    @property
    def model_name(self) -> str:
        return "vedic" if self.accented else "classical"


def school_of(runs: list[Run]) -> str | None:
    """The accent system that a document's marks fit best, and whose letters it uses."""
    marked = [run for run in runs if run.syllables]
    text = " ".join(run.text[run.starts[0] : run.ends[-1]] for run in marked)
    support = {school: -sum(misfits(run.syllables, school) for run in marked) for school in SCHOOLS}
    for school, signs in SCHOOL_SIGNS.items():
        support[school] += len(signs.findall(text))
    best = [school for school in SCHOOLS if support[school] == max(support.values())]
    if len(best) == 1:
        return best[0]
    is_long = sum(len(run.syllables) for run in marked) >= _SYLLABLES_THAT_SHOW_A_SCHOOL
    return RIGVEDA if is_long and RIGVEDA in best else None


def read_opening(lines: Iterable[str], scheme: str | None) -> tuple[Opening, Iterator[str]]:
    """The opening, and all the lines again."""
    rest, seen, sanskrit, accented = iter(lines), [], [], 0
    runs: list[Run] = []
    for text in rest:
        seen.append(text)
        line = read_line(text[:_OPENING_CHARACTERS], scheme)
        if line.runs:
            sanskrit.append(line.source)
            runs += line.runs
            accented += bool(line.unread_accents) or any(run.accented for run in line.runs)
        if len(sanskrit) >= OPENING_LINES or len(seen) >= _MOST_LINES_READ:
            break
    needs_scheme = scheme is None and looks_like_ascii_scheme([text[:_OPENING_CHARACTERS] for text in seen])
    is_accented = accented > _ACCENTED_SHARE * len(sanskrit)
    opening = Opening(is_accented, Notation.of(" ".join(sanskrit)), needs_scheme, school_of(runs))
    return opening, chain(seen, rest)
