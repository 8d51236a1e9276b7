"""The cards' metadata and figures, and every snippet in them and in the README."""

import json
import re
import runpy
import sys
from pathlib import Path

import pytest
from huggingface_hub import DatasetCard, ModelCard, SpaceCard
from transformers.dynamic_module_utils import get_imports

from scriptio.errors import ScriptioError
from scriptio.hub.cards import model_card
from scriptio.runtime.folders import PRETRAINED, weights_digest
from scriptio.tasks import MODEL_NAMES

RUN_SNIPPETS = Path(__file__).with_name("run_snippets.py")
README = Path(__file__).parents[2] / "README.md"


def test_every_snippet_in_the_cards_runs(exported, python):
    cards = [*exported.glob("[md]*/*/README.md"), *PRETRAINED.glob("*/README.md")]
    counts = json.loads(python(RUN_SNIPPETS, *cards, cwd=exported))
    assert len(counts) == 11 and all(counts)


def test_every_snippet_in_the_readme_runs(python, hub, tmp_path):
    assert json.loads(python(RUN_SNIPPETS, README, cwd=tmp_path, hub=hub))[0] > 0


@pytest.mark.parametrize("name", MODEL_NAMES)
def test_the_shipped_cards_are_current(name):
    shipped = (PRETRAINED / name / "README.md").read_text(encoding="utf-8")
    assert shipped == model_card(name), "run scripts/write_model_cards.py"


@pytest.mark.parametrize("name", MODEL_NAMES)
def test_the_results_were_measured_on_the_shipped_weights(name):
    results = json.loads((README.parent / "results" / f"{name}.json").read_bytes())
    assert results["weights"]["sha256"] == weights_digest(PRETRAINED / name), "run scripts/measure.py"


@pytest.mark.parametrize("name", MODEL_NAMES)
def test_the_results_were_measured_with_this_decoder(name):
    recorded = json.loads((README.parent / "results" / f"{name}.json").read_bytes())["sample"]["output"]
    found = runpy.run_path(str(README.parent / "scripts/measures/sample.py"))["sample_output"](name)
    assert found == [row | {"confidence": pytest.approx(row["confidence"], abs=0.03)} for row in recorded], (
        "run scripts/measure.py"
    )


@pytest.mark.parametrize("name", MODEL_NAMES)
def test_a_card_lists_what_its_code_imports(exported, name):
    folder = exported / "models" / name
    imported = {module for path in folder.glob("*.py") for module in get_imports(path)} - sys.stdlib_module_names
    listed = re.findall(r'"([\w-]+)', re.search("pip install .*", (folder / "README.md").read_text("utf-8"))[0])
    with_transformers = {"huggingface_hub", "numpy", "safetensors", "tokenizers"}
    assert imported - with_transformers == {package.replace("-", "_") for package in listed}


def test_the_metadata(exported):
    vedic = ModelCard.load(exported / "models/vedic/README.md").data
    assert (vedic.language, vedic.license, vedic.datasets) == (["sa"], "cc-by-nc-sa-4.0", None)
    assert ModelCard.load(exported / "models/classical/README.md").data.license == "cc-by-4.0"
    genji = DatasetCard.load(exported / "datasets/genji/README.md")
    assert genji.data.language == ["ja"] and "For your own use" in genji.text and "Shibuya" in genji.text
    assert (genji.data.task_categories, genji.data.size_categories) == (["token-classification"], ["n<1K"])
    assert genji.data.license == "other" and genji.data.license_name
    space = SpaceCard.load(exported / "space/README.md").data
    assert (space.sdk, space.python_version) == ("gradio", "3.11") and (exported / "space" / space.app_file).is_file()


def test_figures_come_from_the_result_file_alone(tmp_path):
    empty = ModelCard(model_card("vedic", results=tmp_path))
    assert not empty.data.eval_results and "No figures have been recorded" in empty.text
    figures = {"rigveda": {"word_f1": 12.34, "errors_by_kind": {"accent": 1}}, "new-set": {"new_metric": 0.5}}
    (tmp_path / "vedic.json").write_text(json.dumps(figures))
    card = ModelCard(model_card("vedic", results=tmp_path))
    found = [(one.dataset_type, one.metric_type, one.metric_value) for one in card.data.eval_results]
    assert found == [("rigveda", "word_f1", 12.34), ("new-set", "new_metric", 0.5)]
    assert "| Word F1 | 12.34 |  |\n| new_metric |  | 0.5 |\n" in card.text
    (tmp_path / "vedic.json").write_text("[1]")
    with pytest.raises(ScriptioError, match="not a JSON object"):
        model_card("vedic", results=tmp_path)
