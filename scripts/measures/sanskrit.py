"""The figures of a Sanskrit model, on its test files."""

from pathlib import Path
from typing import Any

from scriptio.evaluation.gold import file_gold
from scriptio.evaluation.sandhi import evaluate_sandhi

TEST_SETS = {
    "vedic": ("rigveda", "rigveda-devanagari", "atharvaveda"),
    "classical": ("sighum", "sighum-unspaced"),
}
_KEPT = ("word_f1", "exact", "exact_strict", "top_5", "calibration_error", "errors_in_least_confident_tenth")
_UNSPACED = "-unspaced"


def _figures(name: str, model: str, test_files: Path) -> dict[str, Any]:
    rows = file_gold(test_files / f"{name.removesuffix(_UNSPACED)}.jsonl").rows
    if name.endswith(_UNSPACED):
        rows = [row._replace(input="".join(row.input.split())) for row in rows]
    findings = evaluate_sandhi(rows, model)
    scores = {metric: score for metric, score in findings.scores.items() if metric in _KEPT}
    return scores | {"errors_by_kind": findings.errors_by_kind()}


def sanskrit_figures(model: str, test_files: Path) -> dict[str, dict[str, Any]]:
    return {name: _figures(name, model, test_files) for name in TEST_SETS[model]}
