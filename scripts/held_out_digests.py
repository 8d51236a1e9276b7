"""Write the digests by which the `dcs` corpus recognises test sentences."""

import argparse
import json
from collections.abc import Iterable
from pathlib import Path

from scriptio.corpora.sanskrit import rigveda
from scriptio.corpora.sanskrit.dcs_files import read_conllu
from scriptio.corpora.sanskrit.held_out import DIGESTS, digest
from scriptio.corpora.sources import Source
from scriptio.sanskrit.notation.roman import word_sounds

SHORTEST_QUOTATION = 12  # A line of fewer sounds recurs by chance.
UD_VEDIC = Source(
    "UniversalDependencies/UD_Sanskrit-Vedic",
    "09c59eed987f28c2fd3a9972b4b5437439f46832",
    ["sa_vedic-ud-dev.conllu", "sa_vedic-ud-test.conllu"],
)


def write(name: str, lines: Iterable[str], shortest: int = 1) -> None:
    write_sounds(name, ("".join(map(word_sounds, line.split())) for line in lines), shortest)


def write_sounds(name: str, sounds: Iterable[str], shortest: int = 1) -> None:
    digests = sorted({digest(line) for line in sounds if len(line) >= shortest})
    DIGESTS.mkdir(exist_ok=True)
    (DIGESTS / f"{name}.txt").write_text("\n".join(digests) + "\n", encoding="ascii")


def rigveda_test_lines(sources: Path | None) -> Iterable[str]:
    """Each half-verse as written and as words, and each verse quarter as words."""
    folder = rigveda.CORPUS.sources[0].folder(sources)
    for stanza, lines in rigveda.read_version(folder, "aufrecht").items():
        if rigveda.split_of(stanza) == "test":
            yield from map(rigveda.clean_aufrecht, lines.values())
    for stanza, lines in rigveda.read_version(folder, "lubotsky").items():
        if rigveda.split_of(stanza) == "test":
            padas = [" ".join(map(rigveda.clean_lubotsky, pada.split())) for pada in lines.values()]
            yield from (" ".join(padas[start:end]) for end in range(len(padas) + 1) for start in range(end))


def ud_vedic_sentences(sources: Path | None) -> Iterable[str]:
    for name in UD_VEDIC.files:
        yield from ("".join(sentence.labels) for sentence in read_conllu(UD_VEDIC.folder(sources) / name))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sighum", type=Path, help="the SIGHUM test set as JSON lines with an `input`")
    parser.add_argument("--sources", type=Path, help="local copies of the sources, as <owner>/<repository>")
    options = parser.parse_args()
    write("sighum", (json.loads(line)["input"] for line in options.sighum.read_text(encoding="utf-8").splitlines()))
    write("rigveda", rigveda_test_lines(options.sources), SHORTEST_QUOTATION)
    write_sounds("ud-vedic", ud_vedic_sentences(options.sources))
