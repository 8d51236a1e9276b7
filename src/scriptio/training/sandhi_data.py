"""The examples of a sandhi recipe, in named groups, prepared once for a run."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from tqdm import tqdm

from ..corpora.corpus import Row, read_split
from .sandhi_dcs import classical_examples
from .sandhi_examples import Example

Groups = dict[str, list[Example]]


def dcs_rows(corpora: Path, settings: dict[str, Any]) -> dict[str, list[Row]]:
    """`train` for the network, `tuning` for the word scorer, and two kinds of validation data."""
    rows: dict[str, list[Row]] = defaultdict(list)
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


def _prepare(corpora: Path, settings: dict[str, Any]) -> Iterator[tuple[str, list[Example]]]:
    for name, rows in dcs_rows(corpora, settings).items():
        yield name, list(classical_examples(tqdm(rows, f"aligning {name}", disable=None)))


def load_groups(corpora: Path, settings: dict[str, Any], run_folder: Path) -> Groups:
    """Aligning takes minutes, so a resumed run reads the result back."""
    cache = run_folder / "examples.parquet"
    if not cache.exists():
        rows = [(name, *example) for name, examples in _prepare(corpora, settings) for example in examples]
        run_folder.mkdir(parents=True, exist_ok=True)
        pq.write_table(pa.table(list(zip(*rows, strict=True)), ["group", *Example._fields]), cache.with_suffix(".partial"))
        cache.with_suffix(".partial").replace(cache)
    groups: Groups = defaultdict(list)
    for name, *fields in zip(*pq.read_table(cache).to_pydict().values(), strict=True):
        groups[name].append(Example(*fields))
    return groups
