"""Trains a sandhi model from a recipe."""

from pathlib import Path
from random import Random

import torch

from .checkpoint import save_model
from .loop import train
from .recipe import Recipe
from .sandhi_data import load_groups
from .sandhi_examples import respaced
from .sandhi_task import SandhiTask
from .sandhi_vocabulary import new_model, sample, with_rewrites_of

_VALIDATION_LINES = 1500


def train_recipe(recipe: Recipe, corpora: Path, output: Path) -> None:
    run_folder, seed = output / "training", recipe.schedule.seed
    groups = load_groups(corpora, recipe.data, run_folder)
    pools = [(groups[name], share) for name, share in recipe.data["shares"].items()]
    torch.manual_seed(seed)
    model, tokenizer = new_model(pools[0][0], recipe.model)
    model = with_rewrites_of(model, (example for examples, _ in pools for example in sample(examples)), min_count=2)
    lines = Random(seed).sample(groups["validation"], min(_VALIDATION_LINES, len(groups["validation"])))
    validation = {style: [respaced(line, Random(seed), style) for line in lines] for style in ("roman", "unspaced")}
    task = SandhiTask(model, tokenizer, pools, validation, recipe.data["batch_sounds"], seed)
    if train(model, task, recipe.schedule, run_folder):
        save_model(model, tokenizer, output)
