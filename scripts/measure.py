"""Measure the shipped models on their test sets, and write results/*.json and the cards that are made from them."""

import argparse
import json
from pathlib import Path

from measures.anthology import anthology_figures
from measures.finding import finding_figures
from measures.japanese import japanese_figures
from measures.padapatha import padapatha_figures
from measures.rules import rule_figures
from measures.sample import sample_output
from measures.sanskrit import sanskrit_figures

from scriptio.cli.corpus import add_corpora_argument
from scriptio.hub.cards import model_card
from scriptio.runtime.folders import PRETRAINED, weights_digest
from scriptio.tasks import MODEL_NAMES, SANDHI

RESULTS = Path(__file__).parents[1] / "results"
PADAPATHA = "padapatha"  # It is no model, and is measured with the weights of vedic.
NAMES = (*MODEL_NAMES, PADAPATHA)
CHECKS = ("rules", "finding", "anthology")  # These are run only by name, and their figures are printed.

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", metavar="MODEL", help=f"{', '.join(NAMES + CHECKS)}")
    parser.add_argument("--test-files", type=Path, metavar="DIR", help="the other test sets; see results/README.md")
    parser.add_argument("--sources", type=Path, metavar="DIR", help="the Raghuvaṃśa's files; see results/README.md")
    parser.add_argument("--other-languages", type=Path, nargs="+", metavar="FILE", help="for finding; English first")
    parser.add_argument("--kokinshu", type=Path, metavar="FILE", help="for anthology: NIJL's book 200007092")
    add_corpora_argument(parser)
    options = parser.parse_args()
    names = options.models or NAMES
    if unknown := set(names) - {*NAMES, *CHECKS}:
        parser.error(f"no model {min(unknown)!r}")
    if not options.test_files and set(names) & {*SANDHI.shipped_models, PADAPATHA}:
        parser.error("the Sanskrit models need --test-files")
    if "finding" in names and not options.other_languages:
        parser.error("finding needs --other-languages")
    if "anthology" in names and not options.kokinshu:
        parser.error("anthology needs --kokinshu")
    if "anthology" in names:
        print(json.dumps(anthology_figures(options.kokinshu), indent=2))
    if "rules" in names:
        print(json.dumps(rule_figures(options.corpora), indent=2))
    if "finding" in names:
        print(json.dumps(finding_figures(options.corpora, options.other_languages), indent=2, ensure_ascii=False))
    for name in (name for name in names if name in NAMES):
        if name == PADAPATHA:
            figures = padapatha_figures(options.test_files)
        elif name in SANDHI.shipped_models:
            figures = sanskrit_figures(name, options.test_files, options.corpora, options.sources)
        else:
            figures = japanese_figures(name, options.corpora, options.test_files)
        model = "vedic" if name == PADAPATHA else name
        record = {"weights": {"sha256": weights_digest(PRETRAINED / model)}} | figures
        record |= {"sample": {"output": sample_output(name)}} if name in MODEL_NAMES else {}
        written = json.dumps(record, indent=2, ensure_ascii=False) + "\n"
        (RESULTS / f"{name}.json").write_text(written, encoding="utf-8", newline="\n")
        if name in MODEL_NAMES:
            (PRETRAINED / name / "README.md").write_text(model_card(name), encoding="utf-8", newline="\n")
        print(RESULTS / f"{name}.json")
