"""The report's two figures, as PNG."""

from collections.abc import Mapping
from io import BytesIO

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from sklearn.metrics import precision_recall_curve

from .confidence import reliability
from .findings import Ranking


def _axes(title: str, across: str, upward: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(5, 4.6), dpi=150, layout="constrained")
    axes = figure.add_subplot(title=title, xlabel=across, ylabel=upward, xlim=(0, 1.02))
    axes.grid(alpha=0.3)
    return figure, axes


def _png(figure: Figure) -> bytes:
    picture = BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()


def pr_curves(rankings: Mapping[str, Ranking]) -> bytes:
    figure, axes = _axes("Precision and recall, by threshold", "Recall", "Precision")
    for name, (probabilities, is_right, expected) in rankings.items():
        precision, recall = precision_recall_curve(is_right, probabilities)[:2] if is_right.any() else ([0], 0)
        # A word that was never proposed is missed at every threshold.
        axes.step(recall * is_right.sum() / max(expected, 1), precision, where="post", label=name)
    if rankings:
        axes.legend(loc="lower left")
    return _png(figure)


def reliability_plot(rankings: Mapping[str, Ranking]) -> bytes:
    figure, axes = _axes("Reliability, in ten bins", "Mean probability", "Share that is right")
    axes.plot([0, 1], [0, 1], color="grey", linestyle="--", linewidth=1, label="perfect calibration")
    for name, ranking in rankings.items():
        bins = reliability(ranking.probabilities, ranking.is_right)
        axes.plot(bins.confidence, bins.accuracy, marker="o", label=name)
    axes.legend(loc="upper left")
    return _png(figure)
