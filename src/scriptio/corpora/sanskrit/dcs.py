"""The Digital Corpus of Sanskrit, from CoNLL-U, with its word forms repaired."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from tqdm import tqdm

from ...sanskrit.notation.orthography import to_iast
from ...sanskrit.sandhi.alignment import align
from ..corpus import Corpus, Row
from .dcs_files import SOURCE, Sentence, read_conllu
from .dcs_repair import Repairer
from .held_out import digest, digests_of

TEST_WORKS = ("Ṛgveda", "Atharvaveda (Śaunaka)", "Atharvaveda (Paippalāda)")
_VEDIC_WORK = re.compile(
    "brāhmaṇa|[āĀ]raṇyaka|opaniṣad|yupaniṣad|śrautasūtra|gṛhyasūtra|Kauśikasūtra$|Vaitāna|Ṛgvedakhilāni|Atharvaprāyaś"
    "|(Taittirīya|Maitrāyaṇī|Kāṭhaka|Vājasaneyi)saṃhitā|Upaniṣad-Brāhmaṇa"
)
_CLEAN_TEXT = re.compile("[a-eg-pr-vyāīūṛṝḷṃṁḥṅñṭḍṇśṣ' ]+")
_spell = lru_cache(maxsize=1 << 20)(to_iast)


def row_id(sentence: Sentence) -> str:
    return f"{sentence.chapter}.{sentence.id}"


def _row(sentence: Sentence, words: list[str], repaired: bool) -> tuple[str, Row]:
    split = "validation" if sentence.chapter % 100 == 10 else "train"
    links = ["-" if word.seam else " " for word in sentence.words[:-1]] + [""]
    return "test" if digest(sentence.sounds) in digests_of("sighum") else split, {
        "id": row_id(sentence),
        "work": sentence.work,
        "chapter_id": sentence.chapter,
        "vedic": bool(_VEDIC_WORK.search(sentence.work)),
        "sandhied": not sentence.is_treebank,
        "repaired": repaired,
        "text": sentence.text,
        "words": "".join(_spell(word) + link for word, link in zip(words, links, strict=True)).split(),
        "lemmas": [word.lemma for word in sentence.words],
        "upos": [word.upos for word in sentence.words],
        "features": [word.features for word in sentence.words],
    }


def rows_of(sentences: Iterable[Sentence], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    """Those that may be kept and whose words join into their text, each with its split."""
    attested: Counter[str] = Counter()
    broken = []
    for sentence in sentences:
        labels = sentence.labels
        if sentence.work in TEST_WORKS:
            tally["left out: the Ṛgveda and the Atharvaveda"] += 1
        elif (digests := {digest(sentence.sounds), digest("".join(labels))}) & digests_of("rigveda"):
            tally["left out: quotations of the Rigveda's test hymns"] += 1
        elif digests & digests_of("ud-vedic"):
            tally["left out: UD Vedic's dev and test sentences"] += 1
        elif not (labels and all(labels) and _CLEAN_TEXT.fullmatch(sentence.text)):
            tally["dropped: a word is missing or the text is corrupt"] += 1
        elif alignment := align(sentence.sounds, labels):
            split, row = _row(sentence, alignment.words, repaired=alignment.words != labels)
            tally["repaired"] += row["repaired"]
            attested.update(alignment.words if split == "train" else ())
            yield split, row
        else:
            broken.append(sentence)
    repairer = Repairer(attested)
    for sentence in tqdm(broken, "repairing", disable=None):
        # Where the tokens leave part of the text out, a repair would hide the gap inside another word.
        is_complete = len(sentence.tokens) == len(sentence.text.split())
        alignment = repairer.repair(sentence.sounds, sentence.tokens) if is_complete else None
        tally["repaired" if alignment else "dropped: no repair joins back into the text"] += 1
        if alignment:
            yield _row(sentence, alignment.words, repaired=True)


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    paths = tqdm(sorted(folders[0].rglob("*.conllu")), "reading", disable=None)
    return rows_of((sentence for path in paths for sentence in read_conllu(path)), tally)


CORPUS = Corpus(
    name="dcs",
    title="Digital Corpus of Sanskrit, with sandhi undone",
    language="sa",
    license="cc-by-4.0",
    redistributable=True,
    description="""
Unaccented Sanskrit sentences in IAST (`text`) and their words in pausa form (`words`), with a hyphen between
the members of a compound. `work` and `chapter_id` are the DCS's. `vedic` marks Saṃhitās, Brāhmaṇas, Āraṇyakas,
early Upaniṣads and ritual Sūtras. Where `sandhied` is false, the DCS gives the text already split.

`lemmas`, `upos` and `features` have one entry for each word or compound member. They are the DCS's, with Universal
Dependencies' `CCONJ` for its `CONJ` and `Compound=Yes` for its `Case=Cpd`.

The words of every row join back into its text by scriptio's sandhi rules. Where the DCS's forms did not, a
program chose others that do, and `repaired` is true; nobody has checked those choices.

`test` holds the sentences with the same letters as one in the SIGHUM test set, with the DCS's words and not
SIGHUM's. `validation` holds the chapters whose id is 10 modulo 100. Sentences with the words of one in the dev or
test file of UD Sanskrit-Vedic are left out. The counts below are of sentences.
""",
    credit="Oliver Hellwig, *Digital Corpus of Sanskrit* (DCS), CC BY 4.0, read from a mirror.",
    sources=[SOURCE],
    read=_read,
)
