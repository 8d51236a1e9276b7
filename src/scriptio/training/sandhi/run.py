"""Trains a sandhi model from a recipe: first the network, then its word-level knowledge."""

from pathlib import Path
from random import Random
from typing import Any

import torch

from ...hf.loading import read_model
from ...hf.modeling_sandhi import SandhiModel
from ...hf.tokenization_sandhi import SandhiTokenizer
from ...runtime.folders import checked_folder
from ...sanskrit.search.lexicon import Lexicon
from ...tasks import SANDHI
from ..checkpoint import save_model
from ..loop import log_figures, new_accelerator, train
from ..recipe import Recipe
from .data import Groups, classical_words, load_groups
from .examples import LONGEST, Example, respaced
from .knowledge import count_outside_words, count_words, exact_share, fit_scorer
from .task import SandhiTask
from .vocabulary import new_model, sample, with_ngrams_of, with_rewrites_of

_SMALL_CORPUS = 10_000  # lines
_VALIDATION_LINES = 1500  # of each kind, while the network trains


def _validation(groups: Groups, settings: dict[str, Any], most: int | None = None) -> dict[str, list[Example]]:
    chosen = {}
    for name, style in settings["validation"]:
        lines = [line for line in groups[name] if len(line.sounds) <= LONGEST]
        lines = Random(0).sample(lines, min(most or len(lines), len(lines)))
        chosen[f"{name}, {style}"] = [respaced(line, Random(0), style) for line in lines]
    return {name: lines for name, lines in chosen.items() if lines}


def _initial_model(recipe: Recipe, groups: Groups) -> tuple[SandhiModel, SandhiTokenizer]:
    pools = [groups[name] for name in recipe.data["shares"]]
    torch.manual_seed(recipe.schedule.seed)
    if recipe.base is None:
        model, tokenizer = new_model(pools[0], recipe.model)
    else:
        model, tokenizer = read_model(checked_folder(recipe.base, SANDHI), SandhiModel, SandhiTokenizer)
        model.config.update(recipe.model)
        model.set_lexicon(Lexicon.empty())
        tokenizer = with_ngrams_of(model, tokenizer, pools[0], recipe.data["new_ngram_count"])
    lines = [line for pool in pools for line in sample(pool)]
    # In a large corpus, a rewrite that occurs only once is more likely a slip.
    return with_rewrites_of(model, lines, min_count=2 if len(lines) > _SMALL_CORPUS else 1), tokenizer


def train_recipe(recipe: Recipe, corpora: Path, output: Path) -> None:
    run_folder, settings = output / "training", recipe.data
    with new_accelerator().main_process_first():
        groups = load_groups(corpora, settings, run_folder)
    model, tokenizer = _initial_model(recipe, groups)
    pools = [(groups[name], share) for name, share in settings["shares"].items()]
    validation = _validation(groups, settings, _VALIDATION_LINES)
    task = SandhiTask(model, tokenizer, pools, validation, settings["batch_sounds"], recipe.schedule.seed)
    if train(model, task, recipe.schedule, run_folder):
        add_knowledge(model, tokenizer, groups, settings, corpora)
        save_model(model, tokenizer, output)
        figures = {name: exact_share(model, tokenizer, lines) for name, lines in _validation(groups, settings).items()}
        log_figures(run_folder, figures)


def add_knowledge(
    model: SandhiModel, tokenizer: SandhiTokenizer, groups: Groups, settings: dict[str, Any], corpora: Path
) -> None:
    count_words(model, [line for name in settings["lexicon"] for line in groups[name]], settings["min_pair_count"])
    if settings.get("outside_words"):
        count_outside_words(model, classical_words(corpora, settings))
    random = Random(0)
    fit_scorer(model, tokenizer, [respaced(line, random) for name in settings["tuning"] for line in groups[name]])
    # Only now may the lexicon know the lines that the scorer was fitted on.
    count_words(model, [line for name in settings["late_lexicon"] for line in groups[name]], settings["min_pair_count"])
