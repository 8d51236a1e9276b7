"""Where a model folder keeps its ONNX graphs, and whether they fit its weights.

The graphs hold no weights. They take them by name from model.safetensors when they are loaded, so the weights ship
once, and a graph stays right when the weights are trained further. The manifest lists what each one takes.
"""

import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np

GRAPH_FOLDER = "onnx"
MANIFEST = f"{GRAPH_FOLDER}/graphs.json"
# Raise this when a graph's inputs or outputs change. Folders with older graphs then run on torch.
GRAPH_VERSION = 1

Shapes = dict[str, list[int]]  # The keys are the names of weights.


def graph_path(folder: Path, name: str) -> Path:
    return folder / GRAPH_FOLDER / f"{name}.onnx"


def write_manifest(folder: Path, graphs: Mapping[str, Shapes]) -> None:
    manifest = json.dumps({"version": GRAPH_VERSION, "graphs": graphs}, sort_keys=True)
    (folder / MANIFEST).write_text(manifest + "\n", encoding="utf-8", newline="\n")


def fitting_graphs(folder: Path, weights: Mapping[str, np.ndarray]) -> dict[str, Shapes]:
    """The weights that each graph takes. It is empty unless the folder has all its graphs, made for these shapes."""
    if not (folder / MANIFEST).is_file():
        return {}
    manifest = json.loads((folder / MANIFEST).read_bytes())
    graphs: dict[str, Shapes] = manifest["graphs"] if manifest["version"] == GRAPH_VERSION else {}
    shapes = {name: list(weight.shape) for name, weight in weights.items()}
    fit = all(shapes.get(name) == shape for taken in graphs.values() for name, shape in taken.items())
    return graphs if fit and all(graph_path(folder, name).is_file() for name in graphs) else {}
