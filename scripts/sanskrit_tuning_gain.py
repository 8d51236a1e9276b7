"""What fine-tuning on the first lines of a DCS work that the model never saw gains on the rest of it."""

import argparse
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import scriptio
from scriptio.cli.corpus import add_corpora_argument
from scriptio.corpora.corpus import Row, read_split
from scriptio.training.sandhi.tuning import fine_tune


def exact(rows: list[Row], model: str | Path) -> float:
    results = scriptio.split([row["text"] for row in rows], model, top_k=1)
    golds = [" ".join(row["words"]).replace("-", " ") for row in rows]
    return 100 * sum(result.text == gold for result, gold in zip(results, golds, strict=True)) / len(rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", default="Arthaśāstra", help="one of the recipe's held_out_works")
    parser.add_argument("--lines", type=int, default=300)
    add_corpora_argument(parser)
    options = parser.parse_args()
    rows = [
        row for row in read_split(options.corpora, "dcs", "train") if row["work"] == options.work and row["sandhied"]
    ]
    rows.sort(key=lambda row: [int(part) for part in row["id"].split(".")])
    corrected, rest = rows[: options.lines], rows[options.lines :]
    with TemporaryDirectory() as folder:
        data, tuned = Path(folder) / "corrections.tsv", Path(folder) / "model"
        data.write_text("".join(f"{row['text']}\t{' '.join(row['words'])}\n" for row in corrected), encoding="utf-8")
        started = time.perf_counter()
        fine_tune("classical", data, tuned)
        took = time.perf_counter() - started
        print(f"{len(rest)} lines: {exact(rest, 'classical'):.1f} exact, {exact(rest, tuned):.1f} after {took:.0f} s")
