"""What the experiments share: a budget, a folder for each run, and the records that are kept there."""

import json
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

import torch

from ..errors import ScriptioError
from ..formats.atomic import write_atomically
from ..training.loop import new_accelerator

UNLIMITED_STEPS = 10**9


@dataclass(frozen=True)
class Budget:
    """
    Args:
        minutes: of training for each system, or None for as long as the paper trained.
        paper: take the paper's own settings, and not those that suit a short run.
    """

    minutes: float | None
    paper: bool = False
    seed: int = 0


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def write_json(path: Path, content: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, [json.dumps(content, indent=1, ensure_ascii=False), "\n"])


@dataclass(frozen=True)
class SystemFolder:
    """One system's folder. The model lies at its top, and the training loop's files in `training`."""

    folder: Path

    @property
    def training(self) -> Path:
        return self.folder / "training"

    @property
    def _settings(self) -> Path:
        return self.folder / "run.json"

    @property
    def _outcome(self) -> Path:
        return self.folder / "outcome.json"

    @property
    def is_finished(self) -> bool:
        return self._outcome.is_file()

    def begin(self, budget: Budget, data_digest: str) -> None:
        """Start the run, or go on with it if it has the same settings."""
        if new_accelerator().num_processes > 1:
            raise ScriptioError("an experiment runs in one process; to use more, give each its own systems")
        settings = asdict(budget) | {"data": data_digest}
        if all(path == self._settings for path in self.folder.glob("*")):  # Nothing has been trained here yet.
            write_json(self._settings, settings)
        elif not self._settings.is_file():
            raise ScriptioError(f"{self.folder} is not empty, and holds no run; choose another folder")
        elif differing := [key for key, value in read_json(self._settings).items() if settings.get(key) != value]:
            raise ScriptioError(f"the run in {self.folder} differs in its {differing[0]}; choose another folder")

    def finish(self, outcome: dict[str, Any]) -> None:
        hardware = {"device": new_accelerator().device.type, "threads": torch.get_num_threads()}
        write_json(self._outcome, hardware | outcome)

    def record(self) -> dict[str, Any]:
        """A finished run's settings, its outcome and, if it was trained in steps, its learning curve."""
        log = self.training / "log.jsonl"
        points = map(json.loads, log.read_text(encoding="utf-8").splitlines()) if log.is_file() else ()
        return read_json(self._settings) | read_json(self._outcome) | {"curve": list(points)}


def finished(runs: dict[str, SystemFolder], data_digest: str) -> dict[str, SystemFolder]:
    """Those that can be scored on this data."""
    return {name: run for name, run in runs.items() if run.is_finished and run.record()["data"] == data_digest}


def digest(*content: Any) -> str:
    """Tells a run's data from other data."""
    return sha256(json.dumps(content).encode()).hexdigest()[:16]
