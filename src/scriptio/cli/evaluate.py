"""Score a model on a corpus or on your own gold file, and write a report."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from ..corpora import NAMES
from ..errors import ScriptioError
from ..runtime.folders import model_folder, task_of
from .corpus import add_corpora_argument
from .documents import add_device_argument, add_encoding_argument
from .messages import tell

if TYPE_CHECKING:
    from ..evaluation.findings import Findings
    from ..evaluation.gold import Gold

_OWN_OPTIONS = {
    "Sanskrit": {"scheme": "--from", **{name: f"--{name}" for name in ("unspaced", "accents", "finals", "compounds")}},
    "Japanese": {"threshold": "--threshold"},
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "gold", metavar="GOLD", help=f"a file (a table, JSON lines, CoNLL-U, punctuated text), or {', '.join(NAMES)}"
    )
    parser.add_argument("--model", default="auto", help="a name, a folder or a Hub id (default: the one for the text)")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="the folder for the report")
    parser.add_argument("--limit", type=int, metavar="N", help="score only the first N rows")
    add_encoding_argument(parser)
    add_device_argument(parser)
    corpus = parser.add_argument_group("for a corpus")
    corpus.add_argument("--split", choices=("train", "validation", "test"), help="(default: test)")
    corpus.add_argument("--devanagari", action="store_true", help="read the Rigveda's Devanagari text")
    add_corpora_argument(parser)
    sanskrit = parser.add_argument_group("for Sanskrit")
    sanskrit.add_argument("--from", dest="scheme", metavar="SCHEME", help="needed for hk, slp1, itrans and velthuis")
    sanskrit.add_argument("--unspaced", action="store_true", default=None, help="take the spaces out of the inputs")
    sanskrit.add_argument(
        "--accents", action=argparse.BooleanOptionalAction, help="score accents (default: if the gold has them)"
    )
    sanskrit.add_argument(
        "--finals",
        choices=("strict", "lenient"),
        help="lenient equates final s, r and ḥ, and the like (default: strict for accented gold)",
    )
    sanskrit.add_argument(
        "--compounds", choices=("split", "join"), help="score members or whole compounds (default: as the model does)"
    )
    japanese = parser.add_argument_group("for Japanese")
    japanese.add_argument("--threshold", type=float, metavar="P", help="add a mark from this probability on")


def run(options: argparse.Namespace) -> int:
    if options.limit is not None and options.limit < 1:
        raise ScriptioError("--limit must be at least 1")
    gold = _gold(options)
    for language, flags in _OWN_OPTIONS.items():
        for name, flag in flags.items():
            if language != gold.language and getattr(options, name) is not None:
                raise ScriptioError(f"{flag} is for {language}, and {gold.name} is {gold.language}")
    if options.output:
        from ..evaluation.report import check_report_folder, write_report

        check_report_folder(options.output)
    findings = _evaluate(gold, options)
    findings.settings["gold"] = gold.name + ", Devanagari" * options.devanagari + ", unspaced" * bool(options.unspaced)
    print(json.dumps(findings.to_dict()))
    tell(f"wrote {write_report(findings, options.output)}" if options.output else "for a report with plots, add -o DIR")
    return 0


def _gold(options: argparse.Namespace) -> "Gold":
    from ..evaluation.gold import corpus_gold, file_gold

    path = Path(options.gold)
    if options.gold in NAMES and not path.is_file():
        return corpus_gold(options.corpora, options.gold, options.split or "test", options.devanagari)
    if not path.exists():
        raise ScriptioError(f"{path} is neither a file nor one of the corpora: {', '.join(NAMES)}")
    if options.split or options.devanagari:
        raise ScriptioError("--split and --devanagari are for a corpus, not for a file")
    language = None if options.model == "auto" else task_of(model_folder(options.model)).language
    return file_gold(path, language, options.scheme, options.encoding)


def _evaluate(gold: "Gold", options: argparse.Namespace) -> "Findings":
    rows = gold.rows[: options.limit]
    if gold.language == "Japanese":
        from ..evaluation.punctuation import evaluate_punctuation

        return evaluate_punctuation(rows, options.model, options.device, options.threshold)
    if options.unspaced and gold.words_given:
        raise ScriptioError("--unspaced is for running text, and CoNLL-U is scored with its words as given")
    if options.unspaced:
        rows = [row._replace(input="".join(row.input.split())) for row in rows]
    if gold.words_given or not any(row.gold for row in rows):
        from ..evaluation.analysis import evaluate_analysis

        return evaluate_analysis(rows, gold.words_given, options.model, options.device, options.scheme)
    from ..evaluation.sandhi import evaluate_sandhi

    return evaluate_sandhi(
        rows,
        options.model,
        options.device,
        options.scheme,
        accents=options.accents,
        lenient_finals=options.finals and options.finals == "lenient",
        split_compounds=options.compounds and options.compounds == "split",
    )
