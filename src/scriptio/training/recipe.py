"""Training recipes: TOML files that fix everything about a run."""

import tomllib
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from inspect import Parameter, signature
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from pydantic import TypeAdapter, ValidationError, create_model

from ..errors import ScriptioError

RECIPES = Path(__file__).parent / "recipes"
OPTIMIZERS = ("muon", "adamw", "sgd")  # Muon takes the hidden matrices, and leaves the rest to AdamW
Table = TypeVar("Table")


@dataclass(frozen=True)
class Schedule:
    """The `[schedule]` table. The learning rate warms up, holds, and then falls linearly to zero."""

    steps: int
    learning_rate: float = 2e-3
    embedding_learning_rate: float | None = None
    optimizer: str = "muon"
    adam_beta2: float = 0.99
    max_gradient_norm: float | None = 1.0
    weight_decay: float = 0.01
    warmup_steps: int = 100
    decay_share: float = 0.5
    # By each of these steps the rate has fallen to zero, and then its schedule starts again.
    restarts: tuple[int, ...] = ()
    # This keeps the mean of the weights at the restarts and at the end, and not the last.
    averages_cycles: bool = False
    # The rate then falls as 1 / √step after the warm-up, as the original Transformer's does.
    inverse_root_decay: bool = False
    average_decay: float = 0.0  # With this, a moving average of the weights is what is evaluated and kept.
    evaluate_every: int = 1000
    save_every: int = 200
    seed: int = 0
    minutes: float | None = None  # Evaluation does not count. The run ends with these minutes or with its steps.

    def __post_init__(self) -> None:
        if self.optimizer not in OPTIMIZERS:
            raise ScriptioError(f"unknown optimizer {self.optimizer!r}: choose from {', '.join(OPTIMIZERS)}")
        if self.minutes is not None and not self.minutes > 0:
            raise ScriptioError(f"a time budget must be above 0 minutes, not {self.minutes}")
        if self.restarts and not all(start < end for start, end in self.cycles):
            raise ScriptioError(f"schedule.restarts must rise, and lie between 0 and the {self.steps} steps")
        if self.restarts and self.minutes:
            raise ScriptioError("a schedule can have restarts or minutes, but not both")

    @property
    def cycles(self) -> list[tuple[int, int]]:
        return list(pairwise([0, *self.restarts, self.steps]))

    def with_steps(self, steps: int) -> Self:
        """The restarts that would come too late are left out."""
        return replace(self, steps=steps, restarts=tuple(step for step in self.restarts if step < steps))

    def share_spent(self, seconds: float) -> float:
        """Of the time budget."""
        return seconds / (60 * self.minutes) if self.minutes else 0.0

    def is_over(self, step: int, seconds: float) -> bool:
        return step >= self.steps or self.share_spent(seconds) >= 1

    def rate_factor(self, step: int, seconds: float) -> float:
        start, end = self.cycles[bisect_right(self.restarts, step)]
        warm = (step - start + 1) / max(self.warmup_steps, 1)
        if self.inverse_root_decay:
            return min(warm, warm**-0.5)
        steps_left = (end - step) / max(self.decay_share * (end - start), 1)
        time_left = (1 - self.share_spent(seconds)) / self.decay_share if self.decay_share else 1.0
        return min(warm, 1.0, steps_left, time_left)


@dataclass(frozen=True)
class Recipe:
    task: Literal["sandhi", "punctuation"]
    schedule: Schedule
    model: dict[str, Any] = field(default_factory=dict)
    data: dict[str, Any] = field(default_factory=dict)
    base: str | None = None  # Training starts from this model.


def _problem(error: ValidationError, table: str) -> str:
    first = error.errors()[0]
    key = ".".join(map(str, [table, *first["loc"]])).strip(".")
    if first["type"] in ("unexpected_keyword_argument", "extra_forbidden"):
        return f"unknown key {key}"
    return f"{key} is missing" if first["type"] == "missing" else f"{key}: {first['msg'].removeprefix('Value error, ')}"


def typed(record: type[Table], values: Mapping[str, Any], table: str = "data") -> Table:
    """A recipe's table as a dataclass, whose fields may be dataclasses too. A key that it doesn't have is refused."""
    try:
        return TypeAdapter(record).validate_python(values, extra="forbid")
    except ValidationError as error:
        raise ScriptioError(f"the recipe is not valid: {_problem(error, table)}") from error


def model_settings(config_class: type, values: Mapping[str, Any]) -> dict[str, Any]:
    """The `[model]` table, checked against the arguments of the model's configuration, which itself takes any key."""
    arguments = signature(config_class.__init__).parameters.values()  # type: ignore[misc]
    known: dict[str, Any] = {
        argument.name: (argument.annotation, None) for argument in arguments if argument.default is not Parameter.empty
    }
    return typed(create_model("Settings", **known), values, "model").model_dump(exclude_unset=True)


def _merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    tables = {
        key: base[key] | value
        for key, value in changes.items()
        if isinstance(base.get(key), dict) and isinstance(value, dict)
    }
    return {**base, **changes, **tables}


def load_recipe(name_or_path: str) -> Recipe:
    """A recipe that ships with the package, by name, or a TOML file. It may say that it `extends` a shipped one."""
    shipped = {path.stem: path for path in RECIPES.glob("*.toml")}
    path = shipped.get(name_or_path, Path(name_or_path))
    if not path.is_file():
        raise ScriptioError(f"no recipe {name_or_path!r}: give a TOML file or one of {', '.join(sorted(shipped))}")
    try:
        values = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        if str(values.get("extends")) in shipped:
            values = _merged(tomllib.loads(shipped[values.pop("extends")].read_text(encoding="utf-8")), values)
        return typed(Recipe, values, table="")
    except ValueError as error:
        raise ScriptioError(f"{path}: {error}") from error
