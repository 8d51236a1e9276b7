"""Fills the templates in hub_cards/."""

import json
import tomllib
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

from huggingface_hub import DatasetCard, EvalResult, ModelCardData
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..errors import ScriptioError
from ..runtime.folders import PRETRAINED, task_of
from .own_models import origin_of
from .repository import TAG, Repository
from .resources import gradio_version, project_path, requirements

Figures = dict[str, dict[str, float]]
_EXAMPLES = {"vedic": "yó hatvā́him", "classical": "rāmo 'pi gacchati", "heian": "むかし男ありけり"}


@cache
def _facts() -> dict[str, Any]:
    return tomllib.loads((project_path("hub_cards") / "facts.toml").read_text(encoding="utf-8"))


@cache
def _templates() -> Environment:
    return Environment(
        loader=FileSystemLoader(project_path("hub_cards")),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _render(template: str, **values: Any) -> str:
    return _templates().get_template(template).render(tag=TAG, **values).strip() + "\n"


def measured_figures(name: str, results: Path) -> Figures:
    """The numbers in a model's result file, by test set and metric. Without the file there are none."""
    path = results / f"{name}.json"
    try:
        sets = json.loads(path.read_bytes()) if path.exists() else {}
        numbers = {
            test_set: {metric: value for metric, value in scores.items() if type(value) in (int, float)}
            for test_set, scores in sets.items()
        }
    except (ValueError, AttributeError) as error:
        raise ScriptioError(f"{path} is not a JSON object of test sets, each with its metrics") from error
    return {test_set: scores for test_set, scores in numbers.items() if scores}


def _model_metadata(name: str, task: str, figures: Figures, dataset_ids: dict[str, str]) -> str:
    facts, sets, labels = _facts()["models"][name], _facts()["test_sets"], _facts()["metrics"]
    results = [
        EvalResult(
            task_type=task,
            dataset_type=test_set,
            dataset_name=sets.get(test_set, test_set),
            metric_type=metric,
            metric_name=labels.get(metric, metric),
            metric_value=value,
        )
        for test_set, scores in figures.items()
        for metric, value in scores.items()
    ]
    return ModelCardData(
        **facts["metadata"],
        library_name="transformers",
        tags=[TAG, task, *facts["tags"]],
        datasets=[dataset_ids[corpus] for corpus in facts["corpora"] if corpus in dataset_ids] or None,
        model_name=f"scriptio-{name}" if results else None,
        eval_results=results or None,
    ).to_yaml()


def model_card(
    name: str,
    location: str | None = None,
    dataset_ids: dict[str, str] | None = None,
    results: Path | None = None,
) -> str:
    """The card of an exported model at `location` or, without one, of the folder inside the package."""
    facts, task = _facts()["models"][name], task_of(PRETRAINED / name).name
    figures = measured_figures(name, results or project_path("results"))
    return _render(
        f"{name}.md",
        metadata=_model_metadata(name, task, figures, dataset_ids or {}),
        name=name,
        task=task,
        location=location,
        needs=requirements("torch", "transformers", *facts["needs"]),
        figures=figures,
        metrics=list(dict.fromkeys(metric for scores in figures.values() for metric in scores)),
        test_sets=_facts()["test_sets"],
        labels=_facts()["metrics"],
    )


def own_model_card(name: str, folder: Path, location: str) -> str:
    """It has no figures, since none were measured on these weights."""
    origin, task = origin_of(folder), task_of(folder).name
    facts, family = _facts()["models"][origin.family], _templates().get_template(f"{origin.family}.md")
    metadata = ModelCardData(
        **facts["metadata"] | {"license": origin.license},
        base_model=origin.base_model,
        library_name="transformers",
        tags=[TAG, task, *facts["tags"]],
    )
    return _render(
        "own_model.md",
        metadata=metadata.to_yaml(),
        name=name,
        location=location,
        needs=requirements("torch", "transformers", *facts["needs"]),
        example=_EXAMPLES[origin.family],
        credit="".join(family.blocks["credit"](family.new_context())).strip(),
        **origin._asdict(),
    )


def dataset_card(repository: Repository, namespace: str | None, built_card: str, splits: Collection[str]) -> str:
    """The card that the corpus was built with, and what a reader on the Hub needs besides."""
    card = DatasetCard(built_card)
    return _render(
        "dataset.md",
        metadata=card.data.to_yaml(),
        description=card.text.strip(),
        name=repository.name,
        location=repository.location(namespace),
        may_be_pushed=repository.may_be_pushed,
        split="train" if "train" in splits else "test",
        limits=_facts()["corpus_limits"].get(repository.name),
    )


def metric_card(repository: Repository, namespace: str | None) -> str:
    return _render(f"{repository.name}.md", name=repository.name, location=repository.location(namespace))


def space_card() -> str:
    from ..demo.limits import MOST_CHARACTERS, MOST_KILOBYTES

    return _render(
        "space.md", gradio=gradio_version(), characters=f"{MOST_CHARACTERS:,}", kilobytes=f"{MOST_KILOBYTES:,}"
    )
