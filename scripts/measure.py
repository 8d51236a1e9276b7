"""Measure the shipped models on their test sets, and write results/*.json and the cards that are made from them."""

import argparse
import json
from pathlib import Path

from measures.japanese import japanese_figures
from measures.padapatha import padapatha_figures
from measures.sanskrit import sanskrit_figures

from scriptio.cli.corpus import add_corpora_argument
from scriptio.hub.cards import model_card
from scriptio.runtime.folders import PRETRAINED, weights_digest
from scriptio.tasks import MODEL_NAMES, SANDHI

RESULTS = Path(__file__).parents[1] / "results"
PADAPATHA = "padapatha"  # It is no model, and is measured with the weights of vedic.
NAMES = (*MODEL_NAMES, PADAPATHA)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", metavar="MODEL", help=f"{', '.join(NAMES)} (default: all)")
    parser.add_argument("--test-files", type=Path, metavar="DIR", help="the other test sets; see results/README.md")
    parser.add_argument("--sources", type=Path, metavar="DIR", help="the Raghuvaṃśa's files; see results/README.md")
    add_corpora_argument(parser)
    options = parser.parse_args()
    names = options.models or NAMES
    if unknown := set(names) - set(NAMES):
        parser.error(f"no model {min(unknown)!r}")
    if not options.test_files and set(names) & {*SANDHI.shipped_models, PADAPATHA}:
        parser.error("the Sanskrit models need --test-files")
    for name in names:
        if name == PADAPATHA:
            figures = padapatha_figures(options.test_files)
        elif name in SANDHI.shipped_models:
            figures = sanskrit_figures(name, options.test_files, options.corpora, options.sources)
        else:
            figures = japanese_figures(name, options.corpora, options.test_files)
        record = {
            "weights": {"sha256": weights_digest(PRETRAINED / ("vedic" if name == PADAPATHA else name))}
        } | figures
        (RESULTS / f"{name}.json").write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8", newline="\n")
        if name in MODEL_NAMES:
            (PRETRAINED / name / "README.md").write_text(model_card(name), encoding="utf-8", newline="\n")
        print(RESULTS / f"{name}.json")
