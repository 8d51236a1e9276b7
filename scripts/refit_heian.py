"""Fit a Japanese model's decoder again, with one more edition among the recipe's validation corpora."""

import argparse
import json
from dataclasses import replace
from pathlib import Path

from scriptio.cli.corpus import add_corpora_argument
from scriptio.corpora.corpus import read_split
from scriptio.hf.loading import read_model
from scriptio.hf.modeling_punctuation import PunctuationForTokenClassification
from scriptio.hf.tokenization_punctuation import PunctuationTokenizer
from scriptio.training.punctuation.fitting import fit_decoder, held_out_sets
from scriptio.training.punctuation.works import PunctuationData
from scriptio.training.recipe import load_recipe, typed

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="the model's folder, whose config.json is rewritten")
    parser.add_argument("edition", type=Path, help="JSON lines with `input` and `gold`, of a work with brackets")
    parser.add_argument("--recipe", default="heian")
    add_corpora_argument(parser)
    options = parser.parse_args()
    fitting = typed(PunctuationData, load_recipe(options.recipe).data).fitting
    validation = {name: read_split(options.corpora, name, "validation") for name in fitting.corpora}
    lines = options.edition.read_text(encoding="utf-8").splitlines()
    validation["edition"] = [{"poems": [], **json.loads(line)} for line in lines]
    fitting = replace(fitting, marks=[*fitting.marks, "edition"], brackets=[*fitting.brackets, "edition"])
    tagger, tokenizer = read_model(options.model, PunctuationForTokenClassification, PunctuationTokenizer)
    fit_decoder(tagger, fitting, held_out_sets(tagger, tokenizer, validation))
    path = options.model / "config.json"
    config = json.loads(path.read_bytes()) | {name: tagger.settings[name] for name in ("span_weights", "thresholds")}
    path.write_text(json.dumps(config, indent=2, sort_keys=True) + "\n", encoding="utf-8", newline="\n")
