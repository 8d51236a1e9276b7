"""The jobs that scriptio does, by the type of model that does each."""

from typing import NamedTuple


class Task(NamedTuple):
    model_type: str  # It is as config.json has it.
    language: str
    name: str  # Its pipeline and the Hub call it so.
    shipped_models: tuple[str, ...]


SANDHI = Task("scriptio-sandhi", "Sanskrit", "sandhi-splitting", ("vedic", "classical"))
PUNCTUATION = Task("scriptio-punctuation", "Japanese", "punctuation", ("heian",))
TASKS = {task.model_type: task for task in (SANDHI, PUNCTUATION)}
MODEL_NAMES = tuple(name for task in TASKS.values() for name in task.shipped_models)
