"""The paper's Table 1 on its own pādas, with our architecture beside it, and its method on the DCS."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

from ...errors import ScriptioError
from ...evaluation.word_scores import percent
from ..runs import Budget, SystemFolder, digest, finished, read_json, write_json
from .pada_model import train_pada_splitter
from .pairs import Pair, Splits, dcs_pairs, pada_pairs
from .scores import bootstrap_interval, exact_lines, line_scores, paper_scores
from .translator_training import sample, train_translator

OURS = "scriptio"
ORDERS: dict[str, int | None] = {"word": None} | {f"{n}-gram": n for n in range(2, 7)}
COMPARED = ("3-gram", "4-gram", "5-gram")
SYSTEMS = {"padas": (*ORDERS, OURS), "dcs": COMPARED}
_SEEN_LINES = 500


def _train_and_predict(system: str, splits: Splits, budget: Budget, run: SystemFolder) -> None:
    splitter, epochs_per_step = (
        train_pada_splitter(splits, budget, run)
        if system == OURS
        else train_translator(splits, ORDERS[system], budget, run)
    )
    write_json(run.folder / "predictions.json", splitter.translate([pair.source for pair in splits["test"]]))
    sources, targets = zip(*sample(splits["train"], _SEEN_LINES), strict=True)
    on_training = line_scores(splitter.translate(sources), targets)["exact"]
    run.finish({"epochs_per_step": epochs_per_step, "exact_on_training": on_training})


def _scores(system: str, predictions: list[str], test: list[Pair], unseen: list[int]) -> dict[str, Any]:
    golds = [pair.target for pair in test]
    token_kinds = {"word", "5-gram" if system == OURS else system}
    return line_scores(predictions, golds) | {
        "exact_interval": bootstrap_interval(exact_lines(predictions, golds)),
        "exact_with_signs": percent(sum(a == b for a, b in zip(predictions, golds, strict=True)), len(golds)),
        "paper_metric": {kind: paper_scores(predictions, golds, ORDERS[kind]) for kind in sorted(token_kinds)},
        "unseen": line_scores([predictions[i] for i in unseen], [golds[i] for i in unseen]),
    }


def _results(splits: Splits, runs: dict[str, SystemFolder]) -> dict[str, Any]:
    test, known = splits["test"], {pair.source for split in ("train", "validation") for pair in splits[split]}
    unseen = [i for i, pair in enumerate(test) if pair.source not in known]
    predictions = {system: read_json(run.folder / "predictions.json") for system, run in runs.items()}
    right = {
        system: exact_lines(outputs, [pair.target for pair in test]).astype(int)
        for system, outputs in predictions.items()
    }
    differences = {
        f"{later} − {earlier}": right[later] - right[earlier]
        for earlier, later in combinations((system for system in COMPARED if system in runs), 2)
    }
    return {
        "lines": {split: len(pairs) for split, pairs in splits.items()} | {"unseen": len(unseen)},
        "training_characters": sum(len(pair.source) for pair in splits["train"]),
        "systems": {
            system: run.record() | _scores(system, predictions[system], test, unseen) for system, run in runs.items()
        },
        "differences": {
            name: {"exact": percent(int(gains.sum()), len(gains)), "interval": bootstrap_interval(gains)}
            for name, gains in differences.items()
        },
    }


def run_experiment(data: str, systems: Sequence[str], budget: Budget, corpora: Path, output: Path) -> Path:
    """Train the systems that aren't finished yet, and write the results of all that are. Returns that file."""
    if unknown := [system for system in systems if system not in SYSTEMS["padas"]]:
        raise ScriptioError(f"no system {unknown[0]!r}: choose from {', '.join(SYSTEMS['padas'])}")
    if OURS in systems and data != "padas":
        raise ScriptioError(f"{OURS} is trained on the pādas only; for the DCS there is the classical recipe")
    splits = pada_pairs(corpora) if data == "padas" else dcs_pairs(corpora)
    if empty := [split for split, pairs in splits.items() if not pairs]:
        raise ScriptioError(f"the {data} corpus in {corpora} has no usable lines in its {empty[0]} split")
    runs, data_digest = {system: SystemFolder(output / data / system) for system in (*ORDERS, OURS)}, digest(splits)
    for system in systems or SYSTEMS[data]:
        runs[system].begin(budget, data_digest)
        if not runs[system].is_finished:
            _train_and_predict(system, splits, budget, runs[system])
    path = output / f"{data}.json"
    write_json(path, _results(splits, finished(runs, data_digest)))
    return path
