"""The Vājasaneyi Saṃhitā: the DCS's sentences and words, with the accents of an edition that has no words."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from ...sanskrit.notation.orthography import to_iast
from ...sanskrit.notation.sounds import ACCENT_OF, plain, with_accent
from ...sanskrit.notation.svara import VAJASANEYI
from ...sanskrit.text.reading import read_line
from ..corpus import Corpus, Row
from ..sources import Source
from . import dcs, dcs_files

WORK = "Vājasaneyisaṃhitā (Mādhyandina)"
_FILE = "Yajurveda/vajasneyi_madhyadina_samhita.json"
_VALIDATION_CHAPTERS = (5, 10)
_UNSURE = "?"


def _accented_sounds(text: str) -> str:
    """With `_UNSURE` for each vowel whose accent the marks don't settle."""
    found = []
    for run in (
        run for line in text.splitlines() for run in read_line(line, school=VAJASANEYI, finds=False).utterances
    ):
        unsure = {*run.slips, *(i for doubt in run.open_accents for i in range(doubt.start, doubt.end))}
        for position, sound in enumerate(run.phrase.sounds):
            found.append(_UNSURE if sound in ACCENT_OF and (position in unsure or not run.accented) else sound)
    return "".join(found)


def _with_accents(sentences: Sequence[str], edition: str) -> Iterator[str | None]:
    """Each sentence with the edition's accents, or None unless the edition has all its vowels."""
    ours = "".join(sentences)
    theirs: list[str | None] = [None] * len(ours)
    for start, other, size in Levenshtein.editops(ours, plain(edition)).as_matching_blocks():
        theirs[start : start + size] = edition[other : other + size]
    accented = (
        (other and with_accent(sound, ACCENT_OF[other])) if sound in ACCENT_OF else sound
        for sound, other in zip(ours, theirs, strict=True)
    )
    for sentence in sentences:
        sounds = [next(accented) for _ in sentence]
        yield "".join(filter(None, sounds)) if all(sounds) else None


def _chapter(rows: Iterable[Row], sentences: Sequence[dcs_files.Sentence], edition: str) -> Iterator[Row]:
    # Every sentence helps to line the texts up, even one that may not be kept.
    accented = _with_accents([sentence.sounds for sentence in sentences], _accented_sounds(edition))
    by_id = dict(zip((dcs.row_id(sentence) for sentence in sentences), accented, strict=True))
    for row in rows:
        if sounds := by_id[row["id"]]:
            yield {name: row[name] for name in ("id", "words", "lemmas", "upos", "features")} | {
                "text": to_iast(sounds)
            }


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    chapters = {chapter["adhyaya"]: chapter["text"] for chapter in json.loads((folders[0] / _FILE).read_bytes())}
    sentences = list(dcs_files.read_work(folders[1], WORK))
    rows = [row for split, row in dcs.rows_of(sentences, tally) if split != "test" and row["sandhied"]]
    for name, group in groupby(sentences, lambda sentence: sentence.chapter_name):
        of_chapter, number = list(group), int(name.rpartition(" ")[2])
        wanted = [row for row in rows if row["chapter_id"] == of_chapter[0].chapter]
        found = list(_chapter(wanted, of_chapter, chapters[number]))
        tally["dropped: the editions differ, or the marks leave an accent open"] += len(wanted) - len(found)
        split = "validation" if number in _VALIDATION_CHAPTERS else "train"
        yield from ((split, row | {"chapter": number}) for row in found)


CORPUS = Corpus(
    name="vajasaneyi",
    title="Vājasaneyi Saṃhitā, accented, with its words",
    language="sa",
    license="odbl",
    redistributable=True,
    description="""
The sentences of the Mādhyandina recension that the Digital Corpus of Sanskrit has, from chapters 1 to 15. `text` is a
sentence in IAST without spaces, with the accents that a program read from another edition's svara marks. `words`,
`lemmas`, `upos` and `features` are those of the `dcs` corpus, and have no accents.

`validation` holds chapters 5 and 10. The counts below are of sentences.
""",
    credit="""
The accented text: Bhavy Khatri's DharmicData, ODbL. The sentences and words: Oliver Hellwig, *Digital Corpus of
Sanskrit*, CC BY 4.0, read from a mirror.
""",
    sources=[Source("bhavykhatri/DharmicData", "e1767713548e93f00f0d84027e869a51a8e4fa53", [_FILE]), dcs_files.SOURCE],
    read=_read,
)
