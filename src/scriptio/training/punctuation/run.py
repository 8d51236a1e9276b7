"""Training the Japanese tagger by a recipe."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from random import Random

import torch

from ...corpora.corpus import Row, read_split
from ...errors import ScriptioError
from ...hf.configuration_punctuation import PunctuationConfig
from ...hf.loading import read_model
from ...hf.modeling_punctuation import PunctuationForTokenClassification
from ...hf.tokenization_punctuation import PunctuationTokenizer
from ...japanese.dictionary.entries import Dictionary, dictionaries_of
from ...japanese.dictionary.tagset import Tagset, tagset_of
from ...japanese.text.letters import DEVOICE
from ...runtime.folders import checked_folder
from ...tasks import PUNCTUATION
from ..checkpoint import save_model
from ..loop import train
from ..recipe import Recipe, model_settings, typed
from .batches import GrammarTargets
from .dictionary import build_dictionary
from .fitting import fit_decoder, held_out_sets
from .kept import kept_dictionary, kept_labels
from .labelling import Labeller
from .objective import Objective
from .samples import Sampler
from .task import PunctuationTask
from .units import Unit
from .word_classes import fit_word_classes
from .words import tagset_for, voicing_pairs
from .works import PunctuationData, annotated_words, training_works

_VOCABULARY_LETTERS = 3_000_000  # The n-grams are counted in so much of the training mix.
_RAREST_CHARACTER = 6
Tagger = tuple[PunctuationForTokenClassification, PunctuationTokenizer]
Corpora = Mapping[str, Sequence[Row]]


def _vocabulary_texts(sampler: Sampler, seed: int) -> list[str]:
    """Windows as training will draw them, so that each corpus and spelling counts by its weight."""
    random, width = Random(seed), 500
    letters = min(_VOCABULARY_LETTERS, 200 * sum(len(work.units) for work in sampler.works))
    return ["".join(sampler.sample(width, random).spellings).translate(DEVOICE) for _ in range(letters // width + 1)]


def _initial_model(
    recipe: Recipe, trained: Tagger | None, vocabulary: int, texts: Sequence[str], tagset: Tagset | None
) -> Tagger:
    """A new tagger, or the recipe's base with the n-grams and the layers that it lacks."""
    torch.manual_seed(recipe.schedule.seed)
    settings = model_settings(PunctuationConfig, recipe.model)
    settings.setdefault("tagset", asdict(tagset) if tagset else None)
    if trained is None:
        config = PunctuationConfig(**settings)
        tokenizer = PunctuationTokenizer.train(texts, config.order, vocabulary, 3, _RAREST_CHARACTER)
        config.vocab_size = len(tokenizer)
        tagger = PunctuationForTokenClassification(config)
    else:
        base, tokenizer = trained
        tables = {name: table for dictionary in dictionaries_of(base) for name, table in dictionary.tables.items()}
        base.config.update(settings | {"tagset": base.config.tagset or settings["tagset"], "lexicon_size": 0})
        base.config.__dict__.pop("poem_weights", None)  # Version 0.2 scored poems in another way.
        tagger = PunctuationForTokenClassification(base.config)
        tagger.tables = tables
        try:
            tagger.load_state_dict(base.state_dict(), strict=False)
        except RuntimeError as error:
            raise ScriptioError(f"the sizes in the recipe's [model] are not those of {recipe.base}") from error
        tokenizer = tokenizer.extended(texts, 3, _RAREST_CHARACTER, max(vocabulary, len(tokenizer)))
        tagger.config.vocab_size = len(tokenizer)
    tagger.embedding.set_vocabulary(tokenizer.suffix_ids())
    return tagger, tokenizer


def _dictionary(data: PunctuationData, rows: Corpora, words: Mapping[Unit, int], tagset: Tagset) -> Dictionary:
    school_rows = [row for corpus in rows.values() for row in corpus if "school_tag" in row]
    texts = [row["gold"] for corpus in rows.values() for row in corpus if "ruby" in row]
    return build_dictionary(tagset, words, school_rows, texts if data.unidic else None)


def train_tagger(
    recipe: Recipe, rows: Corpora, validation: Corpora, run_folder: Path
) -> tuple[PunctuationForTokenClassification, PunctuationTokenizer] | None:
    """The tagger before its decoder is fitted. Only the main process gets it."""
    data, seed = typed(PunctuationData, recipe.data), recipe.schedule.seed
    annotated = annotated_words(rows)
    words = Counter(word for corpus in annotated.values() for word in corpus)
    base = None
    if recipe.base is not None:
        folder = checked_folder(recipe.base, PUNCTUATION)
        base = read_model(folder, PunctuationForTokenClassification, PunctuationTokenizer)
    tagset = tagset_of(base[0].settings) if base and base[0].config.tagset else tagset_for(words)
    dictionary = None
    if tagset and words:
        dictionary = kept_dictionary(run_folder, lambda: _dictionary(data, rows, words, tagset))
    labels = {}
    for name in (name for name, use in data.corpora.items() if use.machine_labels):
        if base is None or dictionary is None:
            raise ScriptioError("this recipe labels words with a trained model: name one with --base")
        labeller = Labeller(*base, dictionary)
        label = labeller.anthology if "headnote" in rows[name][0] else labeller.prose
        labels[name] = kept_labels(run_folder, name, partial(label, rows[name]))

    works = training_works(data.corpora, rows, annotated, labels)
    sampler = Sampler(works)
    tagger, tokenizer = _initial_model(recipe, base, data.vocabulary, _vocabulary_texts(sampler, seed), tagset)
    grammar = GrammarTargets(tagset, words) if tagset and words else None
    if dictionary:
        tagger.tables, tagger.config.voicing_pairs = dictionary.tables, voicing_pairs(words)
    matched = dictionary if tagger.config.reads_matches else None
    task = PunctuationTask(sampler, tokenizer, data.batch_letters, data.window, seed, grammar, matched, validation)
    objective = Objective(tagger, data.loss, editors=len(works) + 1)
    if not train(objective, task, recipe.schedule, run_folder):
        return None
    if data.word_class_batches and grammar:
        annotated_works = Sampler([work for work in works if work.has_morphology])
        fit_word_classes(tagger, replace(task, sampler=annotated_works), data.word_class_batches)
    return tagger, tokenizer


def train_recipe(recipe: Recipe, corpora: Path, output: Path) -> None:
    """Train a tagger on the corpora built under `corpora`, fit its decoder, and save it in `output`."""
    data = typed(PunctuationData, recipe.data)
    model_settings(PunctuationConfig, recipe.model)  # A wrong key is refused before the corpora are read.
    validation = {name: read_split(corpora, name, "validation") for name in data.fitting.corpora}
    rows = {name: read_split(corpora, name, "train") for name in data.corpora}
    if trained := train_tagger(recipe, rows, validation, output / "training"):
        fit_decoder(trained[0], data.fitting, held_out_sets(*trained, validation))
        save_model(*trained, output)
