"""Ties a run's folder to all that the run depends on, so that it goes on only as it began."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..corpora import NAMES
from ..errors import ScriptioError
from ..formats.atomic import write_atomically
from ..runtime.folders import digest_of, model_folder, weights_digest
from .recipe import Recipe

RUN_FOLDER = "training"  # It lies inside the model's folder.
_RECORD = "recipe.json"
_STEPS, _RESTARTS = "schedule.steps", "schedule.restarts"
_HARMLESS = ("schedule.save_every", "schedule.evaluate_every", "schedule.averages_cycles")  # No step depends on these.


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _record(recipe: Recipe, corpora: Path) -> dict[str, Any]:
    """The recipe's values, with digests in place of its base model and beside each corpus that it names."""
    record = {key: value for key, value in _flattened(asdict(recipe)) if key not in _HARMLESS}
    record["base"] = recipe.base and weights_digest(model_folder(recipe.base))
    data = json.dumps(recipe.data)
    for name in (name for name in NAMES if f'"{name}"' in data):
        record[f"the corpus {name}"] = [digest_of(path) for path in sorted((corpora / name).glob("data/*.parquet"))]
    return record


def _goes_further(record: Mapping[str, Any], earlier: Mapping[str, Any]) -> bool:
    """Whether the schedule only adds cycles, so that every step so far is one that it would have taken too."""
    old, new = ([*settings.get(_RESTARTS, []), settings.get(_STEPS)] for settings in (earlier, record))
    return new[: len(old)] == old


def _check_same_run(output: Path, record: Mapping[str, Any]) -> None:
    try:
        earlier = json.loads((output / RUN_FOLDER / _RECORD).read_bytes())
    except (FileNotFoundError, ValueError) as error:
        raise ScriptioError(f"{output} holds a run whose recipe is not known; choose another folder") from error
    free = (_STEPS, _RESTARTS) if _goes_further(record, earlier) else ()
    if changed := [key for key in {**record, **earlier} if key not in free and record.get(key) != earlier.get(key)]:
        advice = "go on with it as it was, or choose another folder"
        raise ScriptioError(f"{output} holds a run that differs in {', '.join(changed)}; {advice}")


def claim_run_folder(output: Path, recipe: Recipe, corpora: Path) -> None:
    """Start a run in the model folder `output`, or make sure that the one which is there is this one."""
    folder, record = output / RUN_FOLDER, json.loads(json.dumps(_record(recipe, corpora)))
    folder.mkdir(parents=True, exist_ok=True)
    if any(path.name != _RECORD and not path.name.startswith(".") for path in folder.iterdir()):
        _check_same_run(output, record)
    write_atomically(folder / _RECORD, [json.dumps(record, ensure_ascii=False, indent=2), "\n"])
