"""The examples of a sandhi recipe, in named groups, prepared once for a run."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from tqdm import tqdm

from ...corpora.corpus import Row, read_split
from ...errors import ScriptioError
from .dcs import classical_examples, classical_word_list
from .examples import Example
from .labels import Labeller
from .settings import SandhiData
from .vedic import vedic_groups

Groups = dict[str, list[Example]]
OUTSIDE = "outside"  # In a Vedic recipe, this group only lists the words of the DCS's other texts.


def dcs_rows(corpora: Path, settings: SandhiData) -> dict[str, list[Row]]:
    """`train` is for the network; `tuning` and `other-works-tuning` for the word scorer; the rest for validation."""
    rows: dict[str, list[Row]] = {"train": [], "tuning": [], "other-works": [], "other-works-tuning": []}
    seen = set()
    # Training comes first, so that no sentence held out from it is a repeat of one in it.
    for row in sorted(read_split(corpora, "dcs", "train"), key=lambda row: _group_of(row, settings) != "train"):
        if row["text"] not in seen and row["work"] not in settings.unseen_works:
            seen.add(row["text"])
            rows[_group_of(row, settings)].append(row)
    validation = (row for row in read_split(corpora, "dcs", "validation") if row["work"] not in settings.unseen_works)
    rows["validation"] = [row for row in validation if row["text"] not in seen]
    return rows


def _group_of(row: Row, settings: SandhiData) -> str:
    if row["work"] in settings.held_out_works:
        return "other-works-tuning" if row["chapter_id"] % 2 else "other-works"
    return "tuning" if row["chapter_id"] % 100 in settings.tuning_chapters else "train"


def _groups(corpora: Path, settings: SandhiData) -> Iterator[tuple[str, Iterable[Example]]]:
    rows = dcs_rows(corpora, settings)
    if settings.language == "classical":
        labeller = Labeller(rows["train"])
        yield from ((name, classical_examples(group_rows, labeller)) for name, group_rows in rows.items())
        return
    labeller = Labeller([*rows["train"], *read_split(corpora, "rigveda", "train")])
    yield OUTSIDE, classical_word_list((row for row in rows["train"] if not row["vedic"]), labeller)
    vedic_rows = {name: [row for row in group_rows if row["vedic"]] for name, group_rows in rows.items()}
    yield from vedic_groups(corpora, vedic_rows, labeller, settings)


def _write(prepared: Iterable[tuple[str, Iterable[Example]]], settings: SandhiData, cache: Path) -> None:
    names, rows = [], []
    for name, examples in prepared:
        names.append(name)
        if name in settings.groups or (name == OUTSIDE and settings.outside_words):
            rows += [(name, *example) for example in tqdm(examples, name, disable=None)]
    if unknown := settings.groups - set(names):
        raise ScriptioError(f"the recipe names a group {min(unknown)!r}, but its corpora make {', '.join(names)}")
    cache.parent.mkdir(parents=True, exist_ok=True)
    pq.write_table(pa.table(list(zip(*rows, strict=True)), ["group", *Example._fields]), cache.with_suffix(".partial"))
    cache.with_suffix(".partial").replace(cache)


def load_groups(corpora: Path, settings: SandhiData, run_folder: Path) -> Groups:
    """Aligning takes minutes, so a resumed run reads the result back."""
    cache = run_folder / "examples.parquet"
    if not cache.exists():
        _write(_groups(corpora, settings), settings, cache)
    groups: Groups = defaultdict(list)
    for name, *fields in zip(*pq.read_table(cache).to_pydict().values(), strict=True):
        groups[name].append(Example(*fields))
    return groups
