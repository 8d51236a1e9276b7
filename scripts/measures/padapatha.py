"""The figures of the padapāṭha, and of reading the Sāmaveda's numerals."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import scriptio
from scriptio.evaluation.gold import file_gold
from scriptio.evaluation.sandhi import sandhi_findings
from scriptio.evaluation.word_scores import Conventions, percent

_SVARA_MARK = re.compile("[\u0951\u0952]")
_AS_ONE = str.maketrans("-\ua8f3\ua8f4ँ\u1cda", "ऽंंं\u0951")
# Printers differ in these, so each is brought to one spelling.
_SPELLINGS = {
    "[^ं-ॄे-\u0952ॢ]": "",
    "([\u0951\u0952]+)([ंः])": r"\2\1",
    "न्न्$": "न्",
    "च्छ": "छ",
    "म्(?=ऽ)|[ङञणनम]्(?=[क-घच-झट-ढत-धप-भ])": "ं",
}


def _padas(line: str, with_marks: bool) -> list[str]:
    line = line.translate(_AS_ONE)
    padas = re.split("[।॥]", line if with_marks else _SVARA_MARK.sub("", line))
    for spelling, usual in _SPELLINGS.items():
        padas = [re.sub(spelling, usual, pada) for pada in padas]
    return list(filter(None, padas))


def _scores(results: Sequence[str], golds: Sequence[str], with_marks: bool) -> tuple[float, float]:
    """F1 over the padas, and the share of exact lines."""
    pairs = [(_padas(ours, with_marks), _padas(gold, with_marks)) for ours, gold in zip(results, golds, strict=True)]
    right = sum((Counter(ours) & Counter(gold)).total() for ours, gold in pairs)
    total = sum(len(ours) + len(gold) for ours, gold in pairs)
    return percent(2 * right, total), percent(sum(ours == gold for ours, gold in pairs), len(pairs))


def _padapatha(path: Path) -> dict[str, float]:
    rows = file_gold(path).rows
    results = scriptio.split("\n".join(row.input for row in rows), padapatha=True, top_k=1).text.split("\n")
    (f1, exact), (marked_f1, _) = (_scores(results, [row.gold for row in rows], marks) for marks in (False, True))
    return {"pada_f1": f1, "marked_f1": marked_f1, "exact": exact}


def _samaveda(path: Path) -> dict[str, float]:
    rows = file_gold(path).rows
    results = scriptio.split([row.input for row in rows], to="iast")
    scores = sandhi_findings(rows, results, Conventions(True, lenient_finals=False, split_compounds=False)).scores
    return {metric: scores[metric] for metric in ("word_f1", "exact")}


def padapatha_figures(test_files: Path) -> dict[str, dict[str, float]]:
    figures = {name: _padapatha(test_files / f"{name}.jsonl") for name in ("padapatha", "padapatha-taittiriya")}
    return figures | {"samaveda": _samaveda(test_files / "samaveda.jsonl")}
