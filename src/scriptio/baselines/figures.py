"""The figures of the page on the papers."""

from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

Systems = dict[str, dict[str, Any]]


def learning_curves(panels: dict[str, Systems], path: Path) -> None:
    figure = Figure(figsize=(5 * len(panels), 4.2), dpi=110, layout="constrained")
    colours = {
        name: f"C{i}" for i, name in enumerate(dict.fromkeys(name for panel in panels.values() for name in panel))
    }
    for axes, (title, systems) in zip(figure.subplots(1, len(panels), squeeze=False)[0], panels.items(), strict=True):
        axes.set(title=title, xlabel="Minutes of training", ylabel="Exact validation lines, %", ylim=(0, 100))
        for name, system in systems.items():
            minutes, exact = zip(*((point["seconds"] / 60, point["exact"]) for point in system["curve"]), strict=True)
            label = f"{name}, without its word scorer" if name == "scriptio" else name
            axes.plot(minutes, exact, marker="o", markersize=3, color=colours[name], label=label)
        axes.set_xlim(left=0)
        axes.grid(alpha=0.3)
        axes.legend(loc="lower right", fontsize="small")
    figure.savefig(path)


def pr_curves(systems: Systems, path: Path) -> None:
    figure = Figure(figsize=(5.6, 5), dpi=110, layout="constrained")
    axes = figure.add_subplot(title="Sentence boundaries", xlabel="Recall", ylabel="Precision")
    axes.set(xlim=(0.4, 1), ylim=(0.4, 1.01))
    for name, system in systems.items():
        precisions = system["precision_by_recall"]
        recalls = [(step + 1) / len(precisions) for step in range(len(precisions))]
        style = {"lstm": "-", "forest": "--"}.get(name.partition("-")[0], "k-")
        axes.plot(recalls, precisions, style, label=name, linewidth=1.3)
    axes.grid(alpha=0.3)
    axes.legend(loc="lower left")
    figure.savefig(path)
