"""Writes the card of each model in the package, from hub_cards/ and results/. Run it whenever either changes."""

from scriptio.hub.cards import model_card
from scriptio.runtime.folders import PRETRAINED
from scriptio.tasks import MODEL_NAMES

for name in MODEL_NAMES:
    (PRETRAINED / name / "README.md").write_text(model_card(name), encoding="utf-8", newline="\n")
    print(PRETRAINED / name / "README.md")
