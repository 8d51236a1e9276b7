"""The Digital Corpus of Sanskrit, from CoNLL-U, with its word forms repaired."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from ...sanskrit.notation.roman import word_sounds
from ...sanskrit.notation.schemes import to_iast
from ...sanskrit.notation.sounds import pausa
from ...sanskrit.sandhi.alignment import align
from ..corpus import Corpus, Row
from ..sources import Source
from .dcs_repair import Repairer, Token
from .held_out import digest, digests_of

TEST_WORKS = ("Ṛgveda", "Atharvaveda (Śaunaka)", "Atharvaveda (Paippalāda)")
_VEDIC_WORK = re.compile(
    "brāhmaṇa|[āĀ]raṇyaka|opaniṣad|yupaniṣad|śrautasūtra|gṛhyasūtra|Kauśikasūtra$|Vaitāna|Ṛgvedakhilāni|Atharvaprāyaś"
    "|(Taittirīya|Maitrāyaṇī|Kāṭhaka|Vājasaneyi)saṃhitā|Upaniṣad-Brāhmaṇa"
)
_CLEAN_TEXT = re.compile("[a-eg-pr-vyāīūṛṝḷṃṁḥṅñṭḍṇśṣ' ]+")
_UNSANDHIED = re.compile(r"Unsandhied=([^|\s]+)")
# The DCS counts these as words. Inside a token they all open a compound, and `sa` is then no pronoun.
_BOUND_PREFIXES = ("a", "an")
_PREFIXES = (*_BOUND_PREFIXES, "sa", "su", "ati")
_spell = lru_cache(maxsize=1 << 20)(to_iast)


class Sentence(NamedTuple):
    id: str
    work: str
    chapter: int
    text: str
    sounds: str
    tokens: list[Token]
    seams: list[bool]  # for each word, whether the next one belongs to the same compound


@lru_cache(maxsize=1 << 20)
def _label(form: str, is_member: bool) -> str:
    word = pausa(word_sounds(form), keep_r=False)
    return word + "H" if word in ("sa", "eza") and not is_member else word


def read_conllu(path: Path) -> Iterator[Sentence]:
    content = unicodedata.normalize("NFC", path.read_text(encoding="utf-8"))
    header = dict(re.findall(r"^## (\w+): (.*)$", content, re.MULTILINE))
    for block in content.split("\n\n"):
        comments = dict(re.findall(r"^# (\w+) = (.*)$", block, re.MULTILINE))
        if "text" not in comments:
            continue
        groups: list[tuple[str, list[str]]] = []
        seams, token_end = [], 0
        for fields in (line.split("\t") for line in block.splitlines() if line[:1].isdigit()):
            first, _, last = fields[0].partition("-")
            if "." in first:  # an empty node of the treebank
                continue
            if int(first) > token_end:
                groups.append((fields[1], []))
                token_end = int(last or first)
            if not last:
                form = _UNSANDHIED.search(fields[9])
                word = form[1] if form else fields[1]
                is_prefix = word in (_PREFIXES if int(first) < token_end else _BOUND_PREFIXES)
                seams.append("Case=Cpd" in fields[5] or is_prefix)
                groups[-1][1].append(_label(word, seams[-1]))
        text = comments["text"].strip()
        sounds = "".join(map(word_sounds, re.sub("^'", "a", text).split()))
        tokens = [Token(word_sounds(re.sub("^'", "a", form)), tuple(words)) for form, words in groups]
        work, chapter = unicodedata.normalize("NFC", path.parent.name), int(header["chapter_id"])
        yield Sentence(comments["sent_id"], work, chapter, text, sounds, tokens, seams)


def _row(sentence: Sentence, words: list[str], repaired: bool) -> tuple[str, Row]:
    split = "validation" if sentence.chapter % 100 == 10 else "train"
    links = ["-" if is_seam else " " for is_seam in sentence.seams[:-1]] + [""]
    return "test" if digest(sentence.sounds) in digests_of("sighum") else split, {
        "id": f"{sentence.chapter}.{sentence.id}",
        "work": sentence.work,
        "chapter_id": sentence.chapter,
        "vedic": bool(_VEDIC_WORK.search(sentence.work)),
        "sandhied": "_" not in sentence.id,  # the treebank's sentences, numbered 12_1, come already split
        "repaired": repaired,
        "text": sentence.text,
        "words": "".join(_spell(word) + link for word, link in zip(words, links, strict=True)).split(),
    }


def _read(folders: Sequence[Path], tally: Counter[str]) -> Iterator[tuple[str, Row]]:
    attested: Counter[str] = Counter()
    broken = []
    for path in tqdm(sorted(folders[0].rglob("*.conllu")), "reading", disable=None):
        for sentence in read_conllu(path):
            labels = [word for token in sentence.tokens for word in token.words]
            if sentence.work in TEST_WORKS:
                tally["left out: the Ṛgveda and the Atharvaveda"] += 1
            elif {digest(sentence.sounds), digest("".join(labels))} & digests_of("rigveda"):
                tally["left out: quotations of the Rigveda's test hymns"] += 1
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

The words of every row join back into its text by scriptio's sandhi rules. Where the DCS's forms did not, a
program chose others that do, and `repaired` is true; nobody has checked those choices.

`test` holds the sentences with the same letters as one in the SIGHUM test set, with the DCS's words and not
SIGHUM's. `validation` holds the chapters whose id is 10 modulo 100. The counts below are of sentences.
""",
    credit="Oliver Hellwig, *Digital Corpus of Sanskrit* (DCS), CC BY 4.0, read from a mirror.",
    sources=[Source("gasyoun/dcs-conllu", "00e12a351e3f7afa29e78b9e8c3fa45276b6e4b6")],
    read=_read,
)
