"""Fine-tunes on the first sentences of a held-out Aozora work, and scores the rest of it before and after."""

import argparse
import json
import re
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from scriptio.cli.corpus import add_corpora_argument
from scriptio.corpora.corpus import read_split
from scriptio.corpora.japanese.rows import without_marks
from scriptio.evaluation.gold import GoldRow
from scriptio.evaluation.punctuation import evaluate_punctuation
from scriptio.training.punctuation.tuning import fine_tune


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="heian")
    parser.add_argument("--work", default="1897", help="a held-out work's card number (default: 墨汁一滴)")
    parser.add_argument("--lines", type=int, default=300, help="sentences to train on, one to a line")
    add_corpora_argument(parser)
    options = parser.parse_args()
    rows = [row for split in ("validation", "test") for row in read_split(options.corpora, "aozora", split)]
    text = "".join(row["gold"] for row in rows if row["work"] == options.work and not row["poems"])
    lines = re.findall("[^。]+。」?", text)
    if len(lines) <= options.lines:
        parser.error(f"the held-out work {options.work} has only {len(lines)} sentences")
    rest = "".join(lines[options.lines :])
    figures: dict[str, object] = {"lines trained on": options.lines, "lines scored": len(lines) - options.lines}
    with TemporaryDirectory() as folder:
        data, tuned = Path(folder, "corrected.txt"), Path(folder, "tuned")
        data.write_text("\n".join(lines[: options.lines]), encoding="utf-8")
        started = time.process_time()
        fine_tune(options.model, data, tuned)
        figures["CPU seconds"] = round(time.process_time() - started)
        for name, model in (("before", options.model), ("after", str(tuned))):
            scores = evaluate_punctuation([GoldRow(options.work, without_marks(rest), rest)], model).scores
            figures[name] = {metric: score for metric, score in scores.items() if metric.endswith("_f1")}
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
