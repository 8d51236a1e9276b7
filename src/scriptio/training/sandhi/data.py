"""The examples of a sandhi recipe, in named groups, prepared once for a run."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from tqdm import tqdm

from ...corpora.corpus import Row, read_split
from ...sanskrit.notation.roman import word_sounds
from .dcs import classical_examples
from .examples import Example
from .vedic import VedicText, rigveda_alignments, rigveda_examples, whole_words

Groups = dict[str, list[Example]]


def dcs_rows(corpora: Path, settings: dict[str, Any]) -> dict[str, list[Row]]:
    """`train` for the network, `tuning` for the word scorer, and two kinds of validation data."""
    rows: dict[str, list[Row]] = {"train": [], "tuning": [], "other-works": []}
    seen = set()
    # Training comes first, so that no sentence held out from it is a repeat of one in it.
    for row in sorted(read_split(corpora, "dcs", "train"), key=lambda row: _group_of(row, settings) != "train"):
        if row["text"] not in seen:
            seen.add(row["text"])
            rows[_group_of(row, settings)].append(row)
    rows["validation"] = [row for row in read_split(corpora, "dcs", "validation") if row["text"] not in seen]
    return rows


def _group_of(row: Row, settings: dict[str, Any]) -> str:
    if row["work"] in settings["held_out_works"]:
        return "other-works"
    return "tuning" if row["chapter_id"] % 100 in settings["tuning_chapters"] else "train"


def _classical_groups(corpora: Path, settings: dict[str, Any]) -> Iterator[tuple[str, Iterable[Example]]]:
    for name, rows in dcs_rows(corpora, settings).items():
        yield name, classical_examples(rows)


def _vedic_groups(corpora: Path, settings: dict[str, Any]) -> Iterator[tuple[str, Iterable[Example]]]:
    for split, name in (("train", "rigveda"), ("validation", "rigveda-validation")):
        lines = read_split(corpora, "rigveda", split)
        roman = list(rigveda_examples(lines, "text"))
        yield name, roman
        yield f"{name}-bare", [example.without_accents() for example in roman]
        yield f"{name}-devanagari", rigveda_examples(lines, "devanagari")
    rows = dcs_rows(corpora, settings)
    sentences = {name: [whole_words(row) for row in own if row["vedic"]] for name, own in rows.items()}
    text = VedicText(list(rigveda_alignments(read_split(corpora, "rigveda", "train"), "text")), sentences["train"])
    yield "variations", text.variations(settings["variations"])
    yield "later", text.later_texts(sentences["train"] * 2, accented=True)
    yield "later-bare", text.later_texts(sentences["train"], accented=False)
    held_out = sentences["tuning"] + sentences["other-works"][::2]
    yield "later-tuning", text.later_texts(held_out, accented=True)
    yield "later-tuning-bare", text.later_texts(held_out[::2], accented=False)
    yield "later-validation", text.later_texts(sentences["validation"] + sentences["other-works"][1::2], accented=True)


def classical_words(corpora: Path, settings: dict[str, Any]) -> Iterator[str]:
    """The words and compound members of the DCS's training texts that aren't Vedic."""
    for row in dcs_rows(corpora, settings)["train"]:
        if not row["vedic"]:
            yield from (word_sounds(member) for word in row["words"] for member in word.split("-"))


def load_groups(corpora: Path, settings: dict[str, Any], run_folder: Path) -> Groups:
    """Aligning takes minutes, so a resumed run reads the result back."""
    cache = run_folder / "examples.parquet"
    if not cache.exists():
        prepared = {"classical": _classical_groups, "vedic": _vedic_groups}[settings["language"]](corpora, settings)
        rows = [(name, *example) for name, examples in prepared for example in tqdm(examples, name, disable=None)]
        run_folder.mkdir(parents=True, exist_ok=True)
        pq.write_table(
            pa.table(list(zip(*rows, strict=True)), ["group", *Example._fields]), cache.with_suffix(".partial")
        )
        cache.with_suffix(".partial").replace(cache)
    groups: Groups = defaultdict(list)
    for name, *fields in zip(*pq.read_table(cache).to_pydict().values(), strict=True):
        groups[name].append(Example(*fields))
    return groups
