"""Training recipes: TOML files that fix everything about a run."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..errors import ScriptioError

RECIPES = Path(__file__).parent / "recipes"


@dataclass(frozen=True)
class Schedule:
    """The `[schedule]` table. The learning rate warms up, holds, and then falls linearly to zero."""

    steps: int
    learning_rate: float = 2e-3
    embedding_learning_rate: float | None = None
    optimizer: str = "muon"  # "muon" for the hidden matrices with AdamW for the rest, or "adamw" for all
    weight_decay: float = 0.01
    warmup_steps: int = 100
    decay_share: float = 0.5
    average_decay: float = 0.0  # of a moving average of the weights, which is then what is evaluated and kept
    evaluate_every: int = 1000
    save_every: int = 200
    seed: int = 0

    def rate_factor(self, step: int) -> float:
        remaining = (self.steps - step) / max(self.decay_share * self.steps, 1)
        return min((step + 1) / max(self.warmup_steps, 1), 1.0, remaining)


@dataclass(frozen=True)
class Recipe:
    task: str  # "sandhi" or "punctuation"
    schedule: Schedule
    model: dict[str, Any] = field(default_factory=dict)
    data: dict[str, Any] = field(default_factory=dict)
    base: str | None = None  # a model to start from


def load_recipe(name_or_path: str) -> Recipe:
    """A recipe that ships with the package, by name, or a TOML file."""
    shipped = {path.stem: path for path in RECIPES.glob("*.toml")}
    path = shipped.get(name_or_path, Path(name_or_path))
    if not path.is_file():
        raise ScriptioError(f"no recipe {name_or_path!r}: give a TOML file or one of {', '.join(sorted(shipped))}")
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        return Recipe(schedule=Schedule(**tables.pop("schedule", {})), **tables)
    except (ValueError, TypeError) as error:
        raise ScriptioError(f"{path} is not a valid recipe: {error}") from error
