"""Train a small heian without each augmentation in turn, and score its stops on validation text.

The score is PR-AUC, which needs no threshold and is steadier than F1 on a few hundred stops.
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from sklearn.metrics import average_precision_score

from scriptio.cli.corpus import add_corpora_argument
from scriptio.corpora.corpus import Row, read_split
from scriptio.japanese.text.reading import STOP
from scriptio.training.punctuation.run import train_tagger
from scriptio.training.punctuation.samples import Work
from scriptio.training.punctuation.units import UNKNOWN
from scriptio.training.punctuation.validation import HeldOut
from scriptio.training.punctuation.works import PunctuationData, training_works
from scriptio.training.recipe import Recipe, load_recipe, typed

AUGMENTATIONS = ("plain_style", "other_words", "shuffled", "poems", "mixed", "raw")
SMALL_MODEL = {"embedding_size": 40, "hidden_size": 96, "num_hidden_layers": 2, "word_size": 96}
SMALL_DATA = {"vocabulary": 16_000, "batch_letters": 4032, "loss": {"language_model": 0.0}}


def validation_works(corpora: Path) -> dict[str, list[Row]]:
    works = {name: read_split(corpora, name, "validation") for name in ("azuma", "oku", "genji", "genji-raw", "ryoma")}
    return {"hojoki": [row for row in read_split(corpora, "aozora", "validation") if row["title"] == "方丈記"]} | works


def stop_score(held_out: HeldOut) -> float:
    marks = np.concatenate([own[1:-1] for own in held_out.marks])
    chances = np.concatenate([own.stop[1:-1] for own in held_out.chances])
    is_scored = marks & UNKNOWN == 0
    return round(100 * float(average_precision_score(marks[is_scored] & STOP > 0, chances[is_scored])), 1)


def scores(recipe: Recipe, works: Sequence[Work], validation: dict[str, list[Row]]) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        trained = train_tagger(recipe, works, {}, Path(folder))
    assert trained
    return {name: stop_score(HeldOut(rows, *trained)) for name, rows in validation.items()}


def small_recipe(steps: int, seed: int) -> Recipe:
    recipe = load_recipe("heian")
    schedule = replace(recipe.schedule.with_steps(steps), seed=seed, average_decay=0.0, save_every=steps)
    return replace(recipe, schedule=schedule, model=recipe.model | SMALL_MODEL, data=recipe.data | SMALL_DATA)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1500)
    add_corpora_argument(parser)
    options = parser.parse_args()
    validation, recipe = validation_works(options.corpora), small_recipe(options.steps, seed=0)
    works = training_works(typed(PunctuationData, recipe.data).corpora, options.corpora)
    runs = {"all": (recipe, works), "all, another seed": (small_recipe(options.steps, seed=1), works)}
    for name in AUGMENTATIONS:
        fewer = [replace(work, augmentation=replace(work.augmentation, **{name: 0.0})) for work in works]
        runs[f"without {name}"] = recipe, fewer
    for name, run in runs.items():
        print(json.dumps({"run": name} | scores(*run, validation)), flush=True)
