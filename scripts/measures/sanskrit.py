"""The figures of a Sanskrit model, on its test files."""

import json
import re
from pathlib import Path
from typing import Any

import scriptio
from scriptio.corpora.corpus import read_split
from scriptio.evaluation.analysis import evaluate_analysis
from scriptio.evaluation.analysis_scores import Analysis, Tagset
from scriptio.evaluation.findings import Findings
from scriptio.evaluation.gold import GoldRow, corpus_gold, file_gold
from scriptio.evaluation.sandhi import evaluate_sandhi, sandhi_findings
from scriptio.evaluation.word_scores import Conventions, percent
from scriptio.sanskrit.grammar.features import written
from scriptio.sanskrit.notation.roman import word_sounds
from scriptio.sanskrit.notation.sounds import ACCENT_OF, UDATTA
from scriptio.sanskrit.sandhi.spelling import spelling_key

from .raghuvamsa import raghuvamsa_figures
from .slips import all_words, lines_of, slip_figures

SPLITTING_SETS = {
    "vedic": ("rigveda", "rigveda-devanagari", "atharvaveda", "taittiriya"),
    "classical": ("sighum", "sighum-unspaced", "sighum-respelt"),
}
ANALYSIS_FILES = {"vedic": ("ud-vedic.conllu",), "classical": ("sighum-analysis.jsonl", "ud-vedic.conllu")}
_OF_WORDS = ("word_f1", "exact", "exact_strict", "top_5", "calibration_error", "errors_in_least_confident_tenth")
_OF_GRAMMAR = (
    "lemma_f1", "analysis_f1", "lemma_accuracy", "upos_accuracy", "features_accuracy", "features_accuracy_strict",
    "analysis_calibration_error",
)  # fmt: skip
_SVARA_MARK = re.compile("[\u0951\u0952\u1cda]")
_UNSEEN_WORK = "Daśakumāracarita"
_UNSPACED = "-unspaced"


class _AnySpelling(Conventions):
    """For gold in the usual spelling, where the input has an edition's own: `karmmaṇā` counts as `karmaṇā`."""

    def words(self, text: str) -> list[str]:
        return [spelling_key(word_sounds(word)) for word in super().words(text)]


def _kept(findings: Findings, metrics: tuple[str, ...]) -> dict[str, Any]:
    return {metric: findings.scores[metric] for metric in metrics if metric in findings.scores}


def _splitting(name: str, model: str, test_files: Path) -> dict[str, Any]:
    rows = file_gold(test_files / f"{name.removesuffix(_UNSPACED)}.jsonl").rows
    if name.endswith(_UNSPACED):
        rows = [row._replace(input="".join(row.input.split())) for row in rows]
    if name.endswith("-respelt"):
        results = scriptio.split([row.input for row in rows], model, to="iast")
        conventions = _AnySpelling(accents=False, lenient_finals=True, split_compounds=True)
        return _kept(sandhi_findings(rows, results, conventions), _OF_WORDS)
    findings = evaluate_sandhi(rows, model)
    return _kept(findings, _OF_WORDS) | {"errors_by_kind": findings.errors_by_kind()}


def _analysis(path: Path, model: str) -> dict[str, Any]:
    gold = file_gold(path)
    return _kept(evaluate_analysis(gold.rows, gold.words_given, model, "auto", None), _OF_GRAMMAR)


def _accents(word: str) -> list[int]:
    return [ACCENT_OF[sound] for sound in word_sounds(word) if sound in ACCENT_OF]


def wrong_accents(path: Path, model: str) -> float:
    """The percentage of rightly split words whose accents differ from those of the set's `padapatha`.

    There a word may run on into `iti`, as in प्रेति॑, and then its last syllable is not compared.
    """
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    results = scriptio.split("\n".join(row["input"] for row in rows), model, to="iast", top_k=1).text.split("\n")
    bare, verdicts = Conventions(accents=False, lenient_finals=True, split_compounds=False).words, []
    for row, result in zip(rows, results, strict=True):
        for ours, gold, marked in zip(result.split(), row["gold"].split(), row["padapatha"], strict=False):
            theirs = scriptio.transliterate(marked, "iast", accents="taittiriya", find=False).split()[0]
            # An udātta alone has no mark, as in यत्.
            wanted = _accents(theirs) if _SVARA_MARK.search(marked) else [UDATTA]
            count = min(len(_accents(ours)) - (bare(theirs) != bare(gold)), len(wanted))
            if bare(ours) == bare(gold) and count:
                verdicts.append(_accents(ours)[:count] != wanted[:count])
    return percent(sum(verdicts), len(verdicts))


def _rare_verbs(path: Path, model: str) -> dict[str, float]:
    """A verb is right if a finite verb of its sentence has its lemma, or that with its features."""
    rows, tagset = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()], Tagset()

    def normal(lemma: str, features: str) -> tuple[str, str]:
        return spelling_key(word_sounds(lemma)), tagset.normal(Analysis(lemma, "VERB", features)).features

    lemmas, analyses = [], []
    for row, result in zip(rows, scriptio.split([row["input"] for row in rows], model, analyze=True), strict=True):
        ours = {normal(word.lemma, written(word.features)) for word in result.words if "Person" in word.features}
        golds = [normal(lemma, features) for _, lemma, features in row["gold"]]
        lemmas += [lemma in dict(ours) for lemma, _ in golds]
        analyses += [gold in ours for gold in golds]
    return {
        "lemma_accuracy": percent(sum(lemmas), len(lemmas)),
        "analysis_accuracy": percent(sum(analyses), len(lemmas)),
    }


def _unseen_work(model: str, corpora: Path) -> dict[str, Any]:
    rows = [row for split in ("train", "validation") for row in read_split(corpora, "dcs", split)]
    of_work = [row for row in rows if row["work"] == _UNSEEN_WORK]
    results = scriptio.split([row["text"] for row in of_work], model)
    conventions = Conventions(accents=False, lenient_finals=True, split_compounds=True)
    golds = [GoldRow(row["id"], row["text"], " ".join(row["words"])) for row in of_work]
    figures = _kept(sandhi_findings(golds, results, conventions), ("word_f1", "exact"))
    return figures | slip_figures(list(lines_of(of_work)), all_words(rows), model)


def sanskrit_figures(model: str, test_files: Path, corpora: Path, sources: Path | None) -> dict[str, dict[str, Any]]:
    figures = {name: _splitting(name, model, test_files) for name in SPLITTING_SETS[model]}
    figures |= {Path(name).stem: _analysis(test_files / name, model) for name in ANALYSIS_FILES[model]}
    if model == "classical":
        figures["rare-verbs"] = _rare_verbs(test_files / "rare-verbs.jsonl", model)
        figures["dasakumaracarita"] = _unseen_work(model, corpora)
        figures |= {"raghuvamsa": raghuvamsa_figures(sources, model)} if sources else {}
    if model == "vedic":
        figures["taittiriya"]["wrong_accents"] = wrong_accents(test_files / "taittiriya.jsonl", model)
        hymns = evaluate_sandhi(corpus_gold(corpora, "rigveda", "test").rows, model)
        figures["rigveda-analysis"] = _kept(hymns, _OF_GRAMMAR)
    return figures
