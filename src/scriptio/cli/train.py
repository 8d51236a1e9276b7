"""Train a model from a recipe, or fine-tune one on your own corrections."""

import argparse
from dataclasses import replace
from pathlib import Path

from ..errors import ScriptioError
from ..runtime.folders import PRETRAINED, model_folder, task_of
from .corpus import add_corpora_argument
from .documents import add_encoding_argument
from .messages import tell


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipe", nargs="?", metavar="RECIPE", help="vedic, classical, heian, or a TOML file")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", required=True, help="the new model's folder")
    parser.add_argument("--base", metavar="MODEL", help="the model to fine-tune, or for a recipe to start from")
    parser.add_argument(
        "--data", type=Path, metavar="FILE", help="your corrections: a table, JSON lines or punctuated text"
    )
    parser.add_argument("--from", dest="scheme", metavar="SCHEME", help="the scheme of Sanskrit corrections in ASCII")
    parser.add_argument("--steps", type=int, metavar="N", help="train for this many steps instead")
    parser.add_argument("--device", default="auto", help="cpu, cuda or mps (default: cuda if there is one)")
    add_encoding_argument(parser)
    add_corpora_argument(parser)


def run(options: argparse.Namespace) -> int:
    if (options.recipe is None) == (options.data is None) or (options.data and not options.base):
        raise ScriptioError("give a recipe to train, or --base and --data to fine-tune")
    if options.steps is not None and options.steps < 1:
        raise ScriptioError("--steps must be at least 1")
    output: Path = options.output
    is_run = options.recipe and (output / "training").is_dir()
    if output.resolve().is_relative_to(PRETRAINED) or (output.exists() and any(output.iterdir()) and not is_run):
        raise ScriptioError(f"{output} is not empty, and holds no run to go on with; choose another folder")
    from ..training.loop import new_accelerator

    is_main_process = new_accelerator(options.device).is_main_process
    if options.recipe:
        _train(options)
    else:
        _fine_tune(options)
    if not is_main_process:
        return 0
    if options.data:
        from ..hub.own_models import record_base

        record_base(output, options.base)
    tell(f"the model is in {output}")
    return 0


def _train(options: argparse.Namespace) -> None:
    from ..training.recipe import load_recipe
    from ..training.run_folder import claim_run_folder

    recipe = load_recipe(options.recipe)
    if options.steps:
        recipe = replace(recipe, schedule=recipe.schedule.with_steps(options.steps))
    if recipe.task == "sandhi":
        from ..training.sandhi.run import train_recipe
    else:
        from ..training.punctuation.run import train_recipe
    recipe = replace(recipe, base=options.base or recipe.base)
    claim_run_folder(options.output, recipe, options.corpora)
    train_recipe(recipe, options.corpora, options.output)


def _fine_tune(options: argparse.Namespace) -> None:
    steps = {"steps": options.steps} if options.steps else {}
    if task_of(model_folder(options.base)).language == "Sanskrit":
        from ..training.sandhi.tuning import fine_tune

        fine_tune(options.base, options.data, options.output, scheme=options.scheme, encoding=options.encoding, **steps)
    else:
        from ..training.punctuation.tuning import fine_tune as fine_tune_tagger

        fine_tune_tagger(options.base, options.data, options.output, encoding=options.encoding, **steps)
