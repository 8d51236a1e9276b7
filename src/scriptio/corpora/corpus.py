"""A corpus as a `datasets` folder: Parquet files and a card."""

import shutil
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from huggingface_hub import DatasetCardData

from ..errors import ScriptioError
from .sources import Source

Row = dict[str, Any]
SPLITS = ("train", "validation", "test")
_CARD_TAG = "scriptio"


def _size_category(rows: int) -> str:
    """The Hub's name for so many rows."""
    bounds = ("1K", "10K", "100K", "1M", "10M")
    place = max(len(str(rows)) - 3, 0)
    return f"{bounds[place - 1]}<n<{bounds[place]}" if place else "n<1K"


@dataclass(frozen=True)
class Corpus:
    name: str
    title: str
    language: str  # It is the Hub's code.
    license: str  # It is the Hub's identifier, or "other".
    redistributable: bool  # The sources' terms allow passing the corpus on.
    description: str  # Markdown: the content, the columns and the splits
    credit: str  # Markdown: who made the sources, and their terms
    sources: Sequence[Source]
    # Takes the sources' folders, in order, and a tally of anything worth reporting on the card
    # ("sentences dropped"). Yields (split, row); every row has an "id".
    read: Callable[[Sequence[Path], Counter[str]], Iterator[tuple[str, Row]]]

    def build(self, folder: Path, local_sources: Path | None = None) -> dict[str, int]:
        """Write the corpus to `folder`, whole or not at all, and return the size of each split."""
        if folder.exists() and not self._may_replace(folder):
            raise ScriptioError(f"{folder} holds files that are not a built corpus; choose another folder")
        tally: Counter[str] = Counter()
        rows: dict[str, list[Row]] = defaultdict(list)
        for split, row in self.read([source.folder(local_sources) for source in self.sources], tally):
            rows[split].append(row)
        sizes = {split: len(rows[split]) for split in SPLITS if rows[split]}
        if not sizes:
            raise ScriptioError(f"the sources of {self.name} hold no text")
        table, start = pa.Table.from_pylist([row for split in sizes for row in rows[split]]), 0
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            built = Path(scratch) / self.name
            (built / "data").mkdir(parents=True)
            for split, size in sizes.items():
                pq.write_table(table.slice(start, size), built / "data" / f"{split}.parquet", row_group_size=20_000)
                start += size
            (built / "README.md").write_text(self._card(sizes, tally), encoding="utf-8")
            if folder.exists():
                shutil.move(folder, Path(scratch) / "replaced")
            built.rename(folder)
        return sizes

    @staticmethod
    def _may_replace(folder: Path) -> bool:
        found = {path.relative_to(folder).as_posix() for path in folder.rglob("*")}
        ours = {"README.md", "data", *(f"data/{split}.parquet" for split in SPLITS)}
        return folder.is_dir() and (not found or ({"README.md", "data"} <= found <= ours))

    def _own_terms(self) -> dict[str, Any]:
        """The Hub asks for the name and the place of terms that it has no identifier for."""
        if self.license != "other":
            return {}
        link = {"license_link": f"https://github.com/{self.sources[0].repository}"} if self.sources else {}
        return {"license_name": "terms-of-the-sources"} | link

    def _card(self, sizes: dict[str, int], tally: Counter[str]) -> str:
        files = [{"split": split, "path": f"data/{split}.parquet"} for split in sizes]
        metadata = DatasetCardData(
            pretty_name=self.title,
            language=[self.language],
            license=self.license,
            **self._own_terms(),
            task_categories=["token-classification"],
            size_categories=[_size_category(sum(sizes.values()))],
            tags=[_CARD_TAG],
            configs=[{"config_name": "default", "data_files": files}],
        )
        counts = {f"rows in `{split}`": size for split, size in sizes.items()} | dict(sorted(tally.items()))
        table = "\n".join(f"| {what} | {count:,} |" for what, count in counts.items())
        sources = "\n".join(f"- https://github.com/{s.repository} at `{s.commit}`" for s in self.sources)
        return (
            f"---\n{metadata.to_yaml()}\n---\n\n# {self.title}\n\n{self.description.strip()}\n\n"
            f"| What | Count |\n|---|---|\n{table}\n\n## Sources and terms\n\n{self.credit.strip()}\n\n{sources}\n"
        )


def read_split(corpora: Path, name: str, split: str) -> list[Row]:
    """The rows of one split of a corpus that was built under `corpora`."""
    path = corpora / name / "data" / f"{split}.parquet"
    if not path.is_file():
        raise ScriptioError(f"{path} is missing; make it with `scriptio corpus build {name} --corpora {corpora}`")
    return pq.read_table(path).to_pylist()
