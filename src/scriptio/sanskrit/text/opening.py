"""What a document's opening lines say about all of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from ..notation.schemes import ASCII_SCHEMES
from ..render.writing import Notation
from .foreign import looks_like_ascii_scheme
from .reading import read_line

OPENING_LINES = 40  # that have Sanskrit in them
_MOST_LINES_READ = 5000
_OPENING_CHARACTERS = 2000  # of each line
_ACCENTED_SHARE = 0.1
NEEDS_SCHEME = (
    "the text is ASCII but not IAST: name its scheme with --from (scheme= in Python), "
    f"one of {', '.join(ASCII_SCHEMES)}"
)


@dataclass(frozen=True)
class Opening:
    accented: bool
    notation: Notation  # for lines that don't show a habit of their own
    needs_scheme: bool

    @property
    def model_name(self) -> str:
        return "vedic" if self.accented else "classical"


def read_opening(lines: Iterable[str], scheme: str | None) -> tuple[Opening, Iterator[str]]:
    """The opening, and all the lines again."""
    rest, seen, sanskrit, accented = iter(lines), [], [], 0
    for text in rest:
        seen.append(text)
        line = read_line(text[:_OPENING_CHARACTERS], scheme)
        if line.runs:
            sanskrit.append(line.source)
            accented += bool(line.unread_accents) or any(run.accented for run in line.runs)
        if len(sanskrit) >= OPENING_LINES or len(seen) >= _MOST_LINES_READ:
            break
    needs_scheme = scheme is None and looks_like_ascii_scheme([text[:_OPENING_CHARACTERS] for text in seen])
    opening = Opening(accented > _ACCENTED_SHARE * len(sanskrit), Notation.of(" ".join(sanskrit)), needs_scheme)
    return opening, chain(seen, rest)
