"""A user's own model: what it was trained from, and under which licence that leaves it."""

import json
from pathlib import Path
from typing import NamedTuple

from huggingface_hub import ModelCard, ModelCardData

from ..runtime.folders import CARD_FILE, PRETRAINED, model_folder, task_of
from ..tasks import MODEL_NAMES, SANDHI


class Origin(NamedTuple):
    family: str  # This shipped model does the same job.
    license: str
    base_model: str | list[str] | None  # Hub ids


def _family(folder: Path) -> str:
    """Accents are learnt only from the Rigveda, so a model that reads them has that corpus's terms."""
    if task_of(folder) != SANDHI:
        return "heian"
    return "vedic" if json.loads((folder / "config.json").read_bytes())["reads_accents"] else "classical"


def _metadata(folder: Path) -> ModelCardData:
    card = folder / CARD_FILE
    return ModelCard.load(card, ignore_metadata_errors=True).data if card.is_file() else ModelCardData()


def origin_of(folder: Path) -> Origin:
    """As the folder's card has it. Without one, the licence is that of the shipped model of its family."""
    family, card = _family(folder), _metadata(folder)
    return Origin(family, str(card.license or _metadata(PRETRAINED / family).license), card.base_model)


def record_base(folder: Path, base: str) -> None:
    """Give a newly trained model a card that keeps its base's licence."""
    origin = origin_of(model_folder(base))
    is_on_hub = base not in MODEL_NAMES and not Path(base).expanduser().is_dir()
    metadata = ModelCardData(
        license=origin.license, base_model=base.partition("@")[0] if is_on_hub else origin.base_model
    )
    note = (
        "Trained further with scriptio, and under its base model's licence. `scriptio hub export` writes a full card."
    )
    (folder / CARD_FILE).write_text(f"---\n{metadata.to_yaml()}\n---\n\n{note}\n", encoding="utf-8", newline="\n")
