"""Writes the page on the papers from the experiments' result files."""

import json
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..formats.atomic import write_atomically
from .figures import learning_curves, pr_curves

RESULTS = ("padas", "dcs", "genji", "published")


def read_results(folder: Path) -> dict[str, Any]:
    return {name: json.loads((folder / f"{name}.json").read_bytes()) for name in RESULTS}


def _epochs(system: dict[str, Any]) -> float:
    return system["curve"][-1]["step"] * system["epochs_per_step"]


def _budgets(systems: dict[str, dict[str, Any]]) -> str:
    """What the systems were given, in words. Rows that differ are not passed off as equal."""
    given = []
    for system in systems.values():
        cores = "one CPU core" if system["threads"] == 1 else f"{system['threads']} CPU cores"
        time = f"{system['minutes']:g} minutes" if system["minutes"] else "unlimited time"
        given.append(f"{time} on {cores if system['device'] == 'cpu' else 'a GPU'}")
    return " or ".join(dict.fromkeys(given))


def render(results: dict[str, Any]) -> str:
    environment = Environment(
        loader=PackageLoader("scriptio", "baselines"),
        extensions=["jinja2.ext.do"],
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"epochs": _epochs, "budgets": _budgets}
    environment.filters |= {"fixed": lambda value, digits=1: f"{value:.{digits}f}", "thousands": "{:,}".format}
    return environment.get_template("page.md.jinja").render(results)


def write_page(results_folder: Path, docs: Path) -> None:
    results = read_results(results_folder)
    page, images = render(results), docs / "images"
    images.mkdir(parents=True, exist_ok=True)
    panels = {"The paper's pādas": results["padas"]["systems"], "The DCS": results["dcs"]["systems"]}
    learning_curves(panels, images / "learning-curves.png")
    pr_curves(results["genji"]["systems"], images / "boundary-curves.png")
    write_atomically(docs / "papers.md", [page])
