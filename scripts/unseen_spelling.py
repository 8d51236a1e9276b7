"""Train briefly without one of the editions' habits, and see where the errors on text with that habit rank."""

import argparse
import json
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from scriptio.cli.corpus import add_corpora_argument
from scriptio.corpora.corpus import read_split
from scriptio.evaluation.confidence import calibration_error, errors_in_least_confident_tenth
from scriptio.loading import load_search_model
from scriptio.sanskrit.sandhi.alignment import align
from scriptio.sanskrit.search.model import SearchModel
from scriptio.sanskrit.search.search import Search
from scriptio.training.recipe import load_recipe, typed
from scriptio.training.sandhi.confidence import are_right
from scriptio.training.sandhi.data import load_groups
from scriptio.training.sandhi.examples import Example, example_from, respaced
from scriptio.training.sandhi.habits import HABITS, respelt
from scriptio.training.sandhi.run import train_recipe
from scriptio.training.sandhi.settings import SandhiData

THINNED_BY = 4
LINES = 1500
SURE = 0.95


def write_thinned(corpora: Path, target: Path) -> None:
    """Every fourth training sentence of the DCS, without its grammar."""
    (target / "dcs/data").mkdir(parents=True)
    train = pq.read_table(corpora / "dcs/data/train.parquet").drop_columns(["lemmas", "upos", "features"])
    pq.write_table(train.take(np.arange(0, len(train), THINNED_BY)), target / "dcs/data/train.parquet")
    validation = pa.Table.from_pylist(read_split(corpora, "dcs", "validation")).select(train.column_names)
    pq.write_table(validation, target / "dcs/data/validation.parquet")


def with_habit(lines: list[Example], habit: str) -> list[Example]:
    """The lines that the habit changes."""
    random, changed = Random(0), []
    for line in lines:
        if alignment := align(line.sounds, line.words):
            other = example_from(respelt(alignment, {habit: 1.0}, random), line.seams)
            if other.sounds != line.sounds:
                changed.append(respaced(other, random, random.choice(("roman", "devanagari"))))
    return changed[:LINES]


def figures(model: SearchModel, lines: list[Example]) -> dict[str, float]:
    found = Search(model).segment([line.phrase for line in lines], with_detours=False)
    confidence = np.array([token.confidence for one in found for token in one.tokens])
    verdicts = [
        are_right([token.form for token in one.tokens], line.words) for one, line in zip(found, lines, strict=True)
    ]
    is_right = np.concatenate(verdicts)
    return {
        "wrong words, %": round(100 * float(np.mean(~is_right)), 2),
        "errors in the least confident tenth, %": errors_in_least_confident_tenth(confidence, is_right),
        f"errors with a confidence above {SURE}, %": round(100 * float(np.mean(confidence[~is_right] > SURE)), 2),
        "calibration error": calibration_error(confidence, is_right),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--habit", default=HABITS[0].name, choices=[habit.name for habit in HABITS], metavar="NAME")
    parser.add_argument("--base", help="a model that never met the habit (default: start from nothing)")
    parser.add_argument("--steps", type=int, default=1000)
    add_corpora_argument(parser)
    options = parser.parse_args()
    recipe = load_recipe("classical")
    data = recipe.data | {"left_out_habits": [options.habit], "validation": [["validation", "roman"]]}
    rate = 5e-4 if options.base else recipe.schedule.learning_rate
    schedule = replace(recipe.schedule.with_steps(options.steps), warmup_steps=options.steps // 10, learning_rate=rate)
    model = {} if options.base else recipe.model
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_thinned(options.corpora, folder)
        train_recipe(
            replace(recipe, data=data, schedule=schedule, model=model, base=options.base), folder, folder / "run"
        )
        lines = with_habit(
            load_groups(folder, typed(SandhiData, data), folder / "run/training")["validation"], options.habit
        )
        fitted = load_search_model(folder / "run")
        results = {
            "lattice's share": figures(replace(fitted, fits_confidence=False), lines),
            "fitted": figures(fitted, lines),
        }
    print(json.dumps(results, indent=2))
