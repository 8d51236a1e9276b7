"""The DCS as training examples."""

from collections.abc import Iterable, Iterator
from random import Random

from ...corpora.corpus import Row
from ...sanskrit.notation.roman import word_sounds
from ...sanskrit.notation.sounds import plain
from ...sanskrit.sandhi.alignment import Alignment, align, joined
from ...sanskrit.sandhi.rules import PAUSE, R_FINAL
from .examples import PARTS, Example, example_from
from .labels import Labeller, written_labels

_ALREADY_SPLIT_SHARE = 0.03


def text_sounds(text: str) -> str:
    """A corpus line's sounds. An avagraha that opens the line stands for its `a`."""
    return "a" * text.startswith("'") + "".join(map(word_sounds, text.split()))


def aligned(row: Row) -> tuple[Alignment | None, list[bool]]:
    """A row's members lined up with its text, and which of them a compound continues after."""
    compounds = [word.split("-") for word in row["words"]]
    members = [word_sounds(member) for compound in compounds for member in compound]
    seams = [place < len(compound) - 1 for compound in compounds for place in range(len(compound))]
    if row.get("sandhied", True):
        return align(plain(text_sounds(row["text"])), members), seams
    with_r = joined([word[:-1] + "r" if word in R_FINAL else word for word in members])
    return align(with_r.sounds, members), seams


def classical_examples(rows: Iterable[Row], labeller: Labeller) -> Iterator[Example]:
    """Compounds divided. A few lines come without sandhi, so that text which is already split stays as it is."""
    random = Random(0)
    for row in rows:
        alignment, seams = aligned(row)
        if alignment and random.random() < _ALREADY_SPLIT_SHARE:
            seams = seams if random.random() < 0.5 else [False] * len(seams)
            alignment = joined(alignment.words, [None if seam else PAUSE.name for seam in seams])
        if alignment:
            yield example_from(alignment, seams, False, labeller.of(row), row["chapter_id"] % PARTS)


def classical_word_list(rows: Iterable[Row], labeller: Labeller) -> Iterator[Example]:
    """Only the words and their labels, with no text: enough for a lexicon, and far quicker to make."""
    for row in rows:
        members = (word_sounds(member) for word in row["words"] for member in word.split("-"))
        yield Example("", "", " ".join(members) + " ", grammar=written_labels(labeller.of(row)))
