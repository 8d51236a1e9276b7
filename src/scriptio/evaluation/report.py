"""Writes an evaluation to a folder: figures for programs, and a page for people."""

import json
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..errors import ScriptioError
from .findings import Findings
from .plots import pr_curves, reliability_plot

_PAGE = "report.html"
_FILES = (_PAGE, "metrics.json", "errors.jsonl", "pr_curves.png", "reliability.png")
_SIGNATURE = b'<meta name="generator" content="scriptio evaluate">'
_COMMONEST = 50


def check_report_folder(folder: Path) -> None:
    """An earlier report may be replaced, and nothing else."""
    if folder.exists() and not folder.is_dir():
        raise ScriptioError(f"{folder} is a file, but the report needs a folder")
    is_report = (folder / _PAGE).is_file() and _SIGNATURE in (folder / _PAGE).read_bytes()
    if not is_report and (taken := [name for name in _FILES if (folder / name).exists()]):
        raise ScriptioError(f"{folder / taken[0]} is not from an earlier report; choose another folder")


def write_report(findings: Findings, folder: Path) -> Path:
    check_report_folder(folder)
    templates = Environment(loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined)
    contents: tuple[str | bytes, ...] = (
        templates.get_template(_PAGE).render(findings=findings, commonest=findings.commonest_errors(_COMMONEST)),
        json.dumps(findings.to_dict(), ensure_ascii=False, indent=2) + "\n",
        "".join(json.dumps(error._asdict(), ensure_ascii=False) + "\n" for error in findings.errors),
        pr_curves(findings.rankings),
        reliability_plot(findings.rankings),
    )
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in zip(_FILES, contents, strict=True):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode(errors="replace"))
    return folder / _PAGE
