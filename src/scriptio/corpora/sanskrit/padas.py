"""The sandhi paper's own data: the Rigveda's pādas, with and without sandhi."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...errors import ScriptioError
from ..corpus import Corpus, Row
from ..sources import Source
from .pada_notation import in_iast

_FILES = ("Sandhi/text/samhita.txt", "Sandhi/text/padapatha.txt")


def split_of(index: int) -> str:
    return "test" if index % 5 == 4 else "validation" if index % 20 == 2 else "train"


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    sides = [(folders[0] / name).read_text(encoding="utf-8").splitlines() for name in _FILES]
    if len(sides[0]) != len(sides[1]):
        raise ScriptioError(f"{' and '.join(_FILES)} differ in their number of lines")
    for index, lines in enumerate(zip(*sides, strict=True)):
        samhita, padapatha = (" ".join(line.split()) for line in lines)
        row = {"id": str(index), "samhita": samhita, "padapatha": padapatha}
        yield split_of(index), row | {"text": in_iast(samhita), "words": in_iast(padapatha).split()}


CORPUS = Corpus(
    name="padas",
    title="The Rigveda's pādas, as the n-gram translation paper has them",
    language="sa",
    license="other",
    redistributable=False,
    description="""
One row for each pāda, for reproducing Tsukagoshi Yuzuki's *Vedic Sanskrit word segmentation using a method of
character n-gram translation*. `samhita` and `padapatha` are in the author's alphabet: `f` before a vowel is the
udātta and `:` the svarita; q is ṛ, S ṣ, z ś, Z ṇ, V ṅ and x ḷ; `+ ! = * ?` are editors' signs. `text` and `words` are
the same in IAST, without those signs.

Counting lines from 0, `test` holds those that are 4 modulo 5, and `validation` those that are 2 modulo 20.
The `vedic` model has trained on most of these verses, so they are no test for it.
""",
    credit="""
Tsukagoshi Yuzuki's repository is under Apache-2.0. Its text comes from TITUS, whose terms are not stated there, so
this corpus is for replication only.
""",
    sources=[Source("Yuzki/sanskrit", "f35fe84962cc39432d151f16b5ef520b0dd3e254", _FILES)],
    read=_read,
)
