"""Śākalya's padas, each beside its accented word of the Rigveda, from VedaWeb."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from ...sanskrit.notation.roman import word_sounds
from ...sanskrit.notation.sounds import pausa, plain
from ...sanskrit.padapatha.restoring import is_restoration
from ..corpus import Corpus, Row
from ..sources import Source
from .rigveda import VEDAWEB, VERSIONS, half_verses, split_of

_WITH_ITI = re.compile(r"(\S+[eīūorṁ]|o) ?it[iy] ?(\S*)")
_LOST_HYPHEN = re.compile("(?<=ā)(?=[aāiīuūeo])")  # Only a seam can stand between these vowels.
_LIKENESS_NEEDED = 0.75


class _Pada(NamedTuple):
    text: str  # It has a hyphen at its seam.
    iti: str = ""
    shows_seam: bool = True  # Before iva, a word's own seam is not shown.


def _read_padas(stanza: str) -> Iterator[_Pada]:
    """One for each word, so iva has its own."""
    stanza = unicodedata.normalize("NFC", stanza).replace("l̥", "ḷ").replace("--", "-")
    for typed in map(str.strip, _LOST_HYPHEN.sub("-", re.sub(r"[\[\]]", "", stanza)).split("|")):
        if with_iti := _WITH_ITI.fullmatch(typed):
            word, repeated = with_iti.groups()
            yield _Pada("u") if word == "oṁ" else _Pada(repeated or word, "repeated" if repeated else "iti")
        elif typed.endswith("-iva"):
            yield from (_Pada(typed.removesuffix("-iva"), shows_seam=False), _Pada("iva"))
        else:
            yield from map(_Pada, typed.split())


def _letters(word: str) -> str:
    return pausa(plain(word_sounds(word.replace("-", ""))), keep_r=False) if re.fullmatch(r"[^\d/#?]+", word) else ""


def aligned_padas(words: Sequence[str], stanza: str) -> list[_Pada | None]:
    padas = list(_read_padas(stanza))
    ours, theirs = [_letters(word) for word in words], [_letters(pada.text) for pada in padas]
    found: list[_Pada | None] = [None] * len(words)
    for _, start, end, first, last in SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes():
        if end - start == last - first:
            for number, pada, letters in zip(range(start, end), padas[first:last], theirs[first:last], strict=True):
                is_alike = is_restoration(ours[number], letters) or (
                    "-" in pada.text and SequenceMatcher(None, letters, ours[number]).ratio() >= _LIKENESS_NEEDED
                )
                found[number] = pada if is_alike and pada.shows_seam else None
    return found


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    lines = (folders[0] / VERSIONS / "padapatha.csv").read_text(encoding="utf-8").splitlines()
    stanzas = {stanza: text for stanza, *_, text in (line.split("\t") for line in lines)}
    for stanza, group in groupby(half_verses(folders[0], tally), lambda row: row["id"][: len("01.001.01")]):
        rows = list(group)
        words = [word for row in rows for word in row["words"]]
        aligned = iter(aligned_padas(words, stanzas.get(stanza, "")))
        for row in rows:
            padas = list(islice(aligned, len(row["words"])))
            tally["words with a pada"] += len(padas) - padas.count(None)
            tally["words without one"] += padas.count(None)
            columns = {"padas": [pada and pada.text for pada in padas], "iti": [pada and pada.iti for pada in padas]}
            yield split_of(stanza), row | columns


CORPUS = Corpus(
    name="padapatha",
    title="Rigveda, with Śākalya's padas",
    language="sa",
    license="cc-by-nc-sa-4.0",
    redistributable=True,
    description="""
One row for each half-verse, with the `text`, `devanagari`, `words` and splits of the corpus `rigveda`. `padas` has each
word as the padapāṭha gives it: unaccented, with a hyphen at its seam. `iti` is `iti` if that follows the word,
`repeated` if the word is then said again, and otherwise empty. Both are null before iva, and where the editions differ.

The source has lost nearly every hyphen after ā, as in `dhiyāvasuḥ`. It is restored only before a vowel.
""",
    credit="""
The VedaWeb project (University of Cologne), CC BY-NC-SA 4.0: its padapāṭha, the text after Theodor Aufrecht, the
Devanagari of Detlef Eichler, and the words of Alexander Lubotsky's concordance.
""",
    sources=[Source(VEDAWEB.repository, VEDAWEB.commit, [*VEDAWEB.files, f"{VERSIONS}/padapatha.csv"])],
    read=_read,
)
