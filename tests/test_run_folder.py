"""Recipes refuse what they don't know, and a run's folder refuses another run."""

from dataclasses import replace

import pytest

from scriptio import ScriptioError
from scriptio.hf.configuration_sandhi import SandhiConfig
from scriptio.training.recipe import Recipe, Schedule, load_recipe, model_settings
from scriptio.training.run_folder import claim_run_folder

RECIPE = Recipe("sandhi", Schedule(10), {"dropout": 0.1}, {"corpora": {"dcs": 1.0}}, base="classical")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('task = "sandhi"\nbasis = "vedic"\n[schedule]\nsteps = 1', "unknown key basis"),
        ('task = "sandhi"\n[schedule]\nsteps = 1\nlearning_rat = 1', "unknown key schedule.learning_rat"),
        ('task = "sandhi"\n[schedule]\nsteps = "many"', "schedule.steps"),
        ('task = "sandhi"\n[schedule]\nseed = 1', "schedule.steps is missing"),
        ('task = "sandhi"\n[schedule]\nsteps = 5\nrestarts = [5]', "schedule.restarts"),
        ('task = "tagging"\n[schedule]\nsteps = 1', "task"),
    ],
)
def test_a_slip_in_a_recipe_is_named(tmp_path, text, message):
    (tmp_path / "recipe.toml").write_text(text)
    with pytest.raises(ScriptioError, match=message):
        load_recipe(str(tmp_path / "recipe.toml"))


def test_the_model_table_is_checked_against_the_configuration():
    assert model_settings(SandhiConfig, {"dropout": 0.1}) == {"dropout": 0.1}
    with pytest.raises(ScriptioError, match=r"unknown key model\.drop_out"):
        model_settings(SandhiConfig, {"drop_out": 0.1})


@pytest.fixture
def begun(tmp_path):
    (tmp_path / "dcs/data").mkdir(parents=True)
    (tmp_path / "dcs/data/train.parquet").write_text("rows")
    claim_run_folder(tmp_path / "run", RECIPE, tmp_path)
    (tmp_path / "run/training/checkpoint.safetensors").touch()
    return tmp_path / "run"


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"schedule": Schedule(5)}, "schedule.steps"),
        ({"model": {}}, "model.dropout"),
        ({"data": {"corpora": {"dcs": 0.5}}}, "data.corpora.dcs"),
        ({"base": "vedic"}, "base"),
    ],
)
def test_a_run_refuses_a_changed_recipe(begun, change, named):
    with pytest.raises(ScriptioError, match=f"differs in {named};"):
        claim_run_folder(begun, replace(RECIPE, **change), begun.parent)
    claim_run_folder(begun, replace(RECIPE, schedule=Schedule(10, save_every=1)), begun.parent)


def test_a_run_goes_further_by_another_cycle(begun):
    longer = Schedule(30, warmup_steps=2, restarts=(10,))
    rates = [longer.rate_factor(step, 0) for step in range(30)]
    assert rates[:10] == [Schedule(10, warmup_steps=2).rate_factor(step, 0) for step in range(10)]
    assert rates[10:] == [Schedule(20, warmup_steps=2).rate_factor(step, 0) for step in range(20)]
    with pytest.raises(ScriptioError, match=r"differs in schedule\.steps"):
        claim_run_folder(begun, replace(RECIPE, schedule=Schedule(30, restarts=(12,))), begun.parent)
    claim_run_folder(begun, replace(RECIPE, schedule=Schedule(30, restarts=(10,))), begun.parent)
    with pytest.raises(ScriptioError, match=r"differs in schedule\.steps"):
        claim_run_folder(begun, RECIPE, begun.parent)


def test_a_run_refuses_a_changed_corpus(begun):
    (begun.parent / "dcs/data/train.parquet").write_text("other rows")
    with pytest.raises(ScriptioError, match="the corpus dcs"):
        claim_run_folder(begun, RECIPE, begun.parent)


def test_a_run_that_never_began_takes_any_recipe(begun):
    (begun / "training/checkpoint.safetensors").unlink()
    claim_run_folder(begun, replace(RECIPE, base=None), begun.parent)
    assert '"base": null' in (begun / "training/recipe.json").read_text()
