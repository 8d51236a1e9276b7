"""The Rigveda's half-verses with their words, from VedaWeb."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, groupby, pairwise
from pathlib import Path

from ...sanskrit.notation.roman import ACUTE, GRAVE, word_sounds
from ...sanskrit.notation.sounds import plain
from ...sanskrit.sandhi.pronouns import with_visarga
from ..corpus import Corpus, Row
from ..sources import Source
from . import dcs_files
from .rigveda_grammar import add_grammar

VERSIONS = "rigveda/versions"
VEDAWEB = Source(
    "VedaWebProject/vedaweb-data",
    "d3eb8af7324338161520d2d35eae8f7e985a19a5",
    [f"{VERSIONS}/{name}.csv" for name in ("aufrecht", "eichler", "lubotsky")],
)
_LIKENESS_NEEDED = 0.7


def read_version(folder: Path, name: str) -> dict[str, dict[str, str]]:
    """An edition's lines by stanza and label."""
    stanzas: dict[str, dict[str, str]] = defaultdict(dict)
    for line in (folder / VERSIONS / f"{name}.csv").read_text(encoding="utf-8").splitlines():
        stanza, label, *_, text = line.split("\t")
        stanzas[stanza][label] = text.strip()
    return stanzas


def clean_aufrecht(line: str) -> str:
    """Mend the file's slips: a doubled vowel under the svarita, stray dots, and editorial signs."""
    line = re.sub(f"(?<=[aiu])\u0304a\u0304{GRAVE}", f"\u0304{GRAVE}", unicodedata.normalize("NFD", line))
    line = re.sub(r"(?<=a) \.(?=[iu]\u0300)|[.!\\/]|(?<= )\u0300", "", line)
    return unicodedata.normalize("NFC", " ".join(line.split()))


def clean_lubotsky(word: str) -> str:
    """A word without editorial signs, its last vowel unlengthened, and `sá` with its visarga."""
    word = unicodedata.normalize("NFD", word)
    is_lengthened = re.search(r"\+(?!_)", word)
    word = re.sub(r"[-?+]_|[=}!*~+]", "", word).replace("\\", GRAVE)
    if is_lengthened:
        word = re.sub(f"\u0304(?=[{ACUTE}{GRAVE}]?$)", "", word)
    word = unicodedata.normalize("NFC", word)
    sounds = word_sounds(word)
    return word if with_visarga(sounds, accented=True) == sounds else word + "ḥ"


def split_of(stanza: str) -> str:
    hymn = int(stanza.split(".")[1])
    return "test" if hymn % 10 == 5 else "validation" if hymn % 20 == 10 else "train"


def _hymn(reference: str) -> tuple[int, ...]:
    """The book and the hymn, from `03.001.01a` or from `ṚV, 3, 1`."""
    return tuple(map(int, re.findall(r"\d+", reference)[:2]))


def _letters(words: Sequence[str]) -> str:
    return plain("".join(map(word_sounds, words)))


def _share_out(lines: list[str], padas: list[list[str]]) -> list[list[str]]:
    """The words of each line. The editions' labels disagree, so lines end where the lengths match best."""
    line_ends = list(accumulate(len(_letters(line.split())) for line in lines))
    pada_ends = [0, *accumulate(len(_letters(pada)) for pada in padas)]
    scale = pada_ends[-1] / max(line_ends[-1], 1)
    cuts = [min(range(len(pada_ends)), key=lambda cut: abs(pada_ends[cut] - end * scale)) for end in line_ends]
    return [[word for pada in padas[start:end] for word in pada] for start, end in pairwise([0, *cuts])]


def half_verses(folder: Path, tally: Counter[str]) -> Iterator[Row]:
    aufrecht, eichler, lubotsky = (read_version(folder, name) for name in ("aufrecht", "eichler", "lubotsky"))
    for stanza, labelled in aufrecht.items():
        lines = [clean_aufrecht(line) for line in labelled.values()]
        padas = [[word for word in map(clean_lubotsky, pada.split()) if word] for pada in lubotsky[stanza].values()]
        same_lines = eichler[stanza].keys() == labelled.keys()
        for label, text, words in zip(labelled, lines, _share_out(lines, padas), strict=True):
            likeness = SequenceMatcher(None, _letters(text.split()), _letters(words), autojunk=False).ratio()
            if not words or likeness < _LIKENESS_NEEDED:
                tally["lines dropped, because the editions disagree"] += 1
                continue
            devanagari = eichler[stanza][label] if same_lines else None
            yield {"id": stanza + label, "text": text, "devanagari": devanagari, "words": words}


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    rows = list(half_verses(folders[0], tally))
    sentences = defaultdict(list)
    for sentence in dcs_files.read_work(folders[1], "Ṛgveda"):
        sentences[_hymn(sentence.chapter_name)].append(sentence)
    for hymn, group in groupby(rows, lambda row: _hymn(row["id"])):
        lines = list(group)
        split = split_of(lines[0]["id"])
        add_grammar(lines, sentences[hymn], hides_treebank_tests=split != "test")
        tally["words with grammar"] += sum(lemma is not None for line in lines for lemma in line["lemmas"])
        tally["words without grammar"] += sum(line["lemmas"].count(None) for line in lines)
        yield from ((split, line) for line in lines)


CORPUS = Corpus(
    name="rigveda",
    title="Rigveda, with sandhi undone",
    language="sa",
    license="cc-by-nc-sa-4.0",
    redistributable=True,
    description="""
One row for each half-verse. `text` is the accented saṃhitā text in ISO 15919, `devanagari` the same line with
svara marks (null where that edition divides the stanza differently), and `words` its accented words.
Compounds are whole, lengthened finals are short again, `sá`, `eṣá` and `syá` have their visarga, and a final `r` stays.

`lemmas`, `upos` and `features` have one entry for each word, from the Digital Corpus of Sanskrit. Lemmas are in IAST,
without accents, and a program made those of the compounds that the DCS divides. An entry is null where the two
corpora's words don't line up and, outside `test`, in the dev and test sentences of UD Sanskrit-Vedic.
Where `treebank` is true, the features follow that treebank: an imperfect and a past participle have `Tense=Past`.

`test` holds the hymns whose number ends in 5, and `validation` those whose number is 10 modulo 20.
""",
    credit="""
The VedaWeb project (University of Cologne), CC BY-NC-SA 4.0: the text after Theodor Aufrecht, the Devanagari
of Detlef Eichler, and the words of Alexander Lubotsky's concordance. Lemmas and grammar: Oliver Hellwig,
*Digital Corpus of Sanskrit*, CC BY 4.0, read from a mirror.
""",
    sources=[VEDAWEB, dcs_files.SOURCE],
    read=_read,
)
