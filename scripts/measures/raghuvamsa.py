"""The Raghuvaṃśa's finite verbs, against the analyses of the Saṃsādhanī e-readers.

The text is GRETIL's, which is another edition. A verb is scored if the words of its verse there include it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import scriptio
from scriptio.evaluation.word_scores import percent
from scriptio.sanskrit.grammar.keys import form_key
from scriptio.sanskrit.notation.roman import word_sounds
from scriptio.sanskrit.notation.sounds import pausa

_TEXT = "sanskrit-texts/gretil-corpus/1_sanskr/sa_kAlidAsa-raghuvaMza.xml"
_ANALYSES = "samsaadhanii/ereaders/raghuvamsa/analysis"
_TEI, _ID = "{http://www.tei-c.org/ns/1.0}", "{http://www.w3.org/XML/1998/namespace}id"
_FROM_WX = str.maketrans("qQLfFtTdDNwWxXR", "fFxNYwWqQRtTdDz")
_FINITE = re.compile(r"([A-Za-z_-]+)\d\{[^}]*?\b(l[aiuqo][tf]|viXilif|ASIrlif);[^}]*(parasmE|Awmane)paxI")
# The Dhātupāṭha's ṇ and ṣ, the nasal that it leaves out in `vadi`, and the finals in which lists of roots differ.
_SPELLINGS = [("^zw", "st"), ("^zW", "sT"), ("^z", "s"), ("^R", "n"), ("[MNYRnm](?=[^aAiIuUfFeEoO])", ""), ("cC", "C"),
              ("F$", "f"), ("[eEo]$", "A"), ("(?<=..)a$", "")]  # fmt: skip


class Verb(NamedTuple):
    form: str
    parts: list[str]  # The preverbs come first, and then the root.
    lakara: str
    is_active: bool


def _verses(sources: Path) -> dict[str, str]:
    groups = ElementTree.parse(sources / _TEXT).iter(f"{_TEI}lg")
    return {
        group.attrib[_ID]: " | ".join(" ".join("".join(line.itertext()).split()) for line in group.iter(f"{_TEI}l"))
        for group in groups
        if _ID in group.attrib
    }


def _verbs(sources: Path) -> Iterator[tuple[str, Verb]]:
    for path in sorted((sources / _ANALYSES).glob("*.csv")):
        canto, verse, *_ = path.stem.split("_")
        for row in (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()):
            if len(row) > 5 and re.fullmatch("[A-Za-z]+", row[1]) and (found := _FINITE.match(row[5])):
                form, parts, lakara = (text.translate(_FROM_WX) for text in (row[1], found[1], found[2]))
                verb = Verb(form_key(form), re.split("[_-]", parts), lakara, found[3] == "parasmE")
                yield f"Ragh_{int(canto)}.{int(verse)}", verb


def _comparable(parts: list[str]) -> list[str]:
    *preverbs, root = parts
    for pattern, replacement in _SPELLINGS:
        root = re.sub(pattern, replacement, root)
    return [*(pausa(preverb.removesuffix("N"), keep_r=False) for preverb in preverbs), root]


def raghuvamsa_figures(sources: Path, model: str) -> dict[str, float]:
    verses = _verses(sources)
    verbs = [(ref, verb) for ref, verb in _verbs(sources) if ref in verses]
    refs = sorted({ref for ref, _ in verbs})
    results = dict(zip(refs, scriptio.split([verses[ref] for ref in refs], model, analyze=True), strict=True))
    right, found = Counter[str](), 0
    for ref, verb in verbs:
        word = next((word for word in results[ref].words if form_key(word.form) == verb.form), None)
        found += word is not None
        if word is not None and word.lakara:
            parts = [word_sounds(part) for part in (*word.preverbs, word.root or word.lemma)]
            right["pada_accuracy"] += (word.features["Voice"] == "Act") == verb.is_active
            right["root_accuracy"] += _comparable(parts) == _comparable(verb.parts)
            right["lakara_accuracy"] += word_sounds(word.lakara) == verb.lakara
    return {"verbs_found": percent(found, len(verbs))} | {name: percent(count, found) for name, count in right.items()}
