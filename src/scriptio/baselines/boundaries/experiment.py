"""The paper's two systems at each of its window sizes, with `heian` on the same gaps."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np

from ...api import punctuate
from ...errors import ScriptioError
from ..runs import Budget, SystemFolder, digest, finished, write_json
from .forest import train_forest
from .morpheme_lstm import train_lstm
from .morphemes import Data, Windows
from .scores import best_threshold, outputs

OURS = "heian"
BASELINES = (*(f"lstm-{size}" for size in (10, 20, 40, 60)), *(f"forest-{size}" for size in (4, 10, 20)))


def heian_probabilities(windows: Windows) -> np.ndarray:
    """Of a stop at each gap. The model reads the bare characters, and sees no words."""
    spans = pairwise([0, *windows.stream.passage_ends])
    passages = [[word.surface for word in windows.stream.words[start:end]] for start, end in spans]
    after_word = []
    for words, result in zip(passages, punctuate(map("".join, passages), OURS, probabilities=True), strict=True):
        stops = {gap.offset: gap.stop for gap in result.gaps or ()}
        after_word += [stops.get(end, 0.0) for end in accumulate(map(len, words))]
    return np.array(after_word)[windows.gaps]


def _train_and_score(system: str, data: Data, budget: Budget, run: SystemFolder) -> None:
    kind, _, size = system.partition("-")
    windows = data.windows(int(size) if kind == "lstm" else 1)
    if poor := [split for split, examples in windows.items() if len(set(examples.gold)) < 2]:
        raise ScriptioError(f"too little text for {system}: its {poor[0]} split needs gaps with and without a boundary")
    predict: Callable[[Windows], np.ndarray] = heian_probabilities
    training: dict[str, Any] = {}
    if system != OURS:
        trained = train_lstm(windows, budget, run) if kind == "lstm" else train_forest(windows, int(size), budget)
        predict, training = trained[0].probabilities, trained[1]
    threshold = best_threshold(predict(windows["validation"]), windows["validation"].gold)
    run.finish(training | outputs(predict(windows["test"]), windows["test"], threshold))


def run_experiment(name: str, data: Data, systems: Sequence[str], budget: Budget, output: Path) -> Path:
    """Train the systems that aren't finished yet, and write the results of all that are. Returns that file."""
    if OURS in systems and data.is_random:
        raise ScriptioError(f"{OURS} has trained on most of the Genji, so it is scored on the test chapters only")
    possible = BASELINES if data.is_random else (*BASELINES, OURS)
    if unknown := [system for system in systems if system not in possible]:
        raise ScriptioError(f"no system {unknown[0]!r}: choose from {', '.join(possible)}")
    runs = {system: SystemFolder(output / name / system) for system in possible}
    data_digest = digest({split: stream.words for split, stream in data.streams.items()})
    for system in systems or possible:
        runs[system].begin(budget, data_digest)
        if not runs[system].is_finished:
            _train_and_score(system, data, budget, runs[system])
    words = {split: len(stream.words) for split, stream in data.streams.items()}
    records = {system: run.record() for system, run in finished(runs, data_digest).items()}
    write_json(output / f"{name}.json", {"words": words, "systems": records})
    return output / f"{name}.json"
