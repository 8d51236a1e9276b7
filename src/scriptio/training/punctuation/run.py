"""Training the Japanese tagger by a recipe."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from random import Random

import torch

from ...corpora.corpus import Row, read_split
from ...errors import ScriptioError
from ...hf.configuration_punctuation import PunctuationConfig
from ...hf.loading import read_model
from ...hf.modeling_punctuation import PunctuationForTokenClassification
from ...hf.tokenization_punctuation import PunctuationTokenizer
from ...japanese.decode.poems import poem_weights_of
from ...japanese.decode.tagset import Tagset, tagset_of
from ...japanese.text.letters import DEVOICE
from ...runtime.folders import checked_folder
from ...tasks import PUNCTUATION
from ..checkpoint import save_model
from ..loop import train
from ..recipe import Recipe, model_settings, typed
from .batches import GrammarTargets
from .fitting import fit_dakuten_threshold, fit_mark_thresholds, fit_poem_threshold, fit_poem_weights
from .objective import Objective
from .samples import Sampler, Work
from .task import PunctuationTask
from .validation import HeldOut
from .words import lexicon_of, tagset_for, voicing_pairs
from .works import Fitting, PunctuationData, training_works

_VOCABULARY_LETTERS = 3_000_000  # the n-grams are counted in so much of the training mix
_RAREST_CHARACTER = 6


def _vocabulary_texts(sampler: Sampler, seed: int) -> list[str]:
    """Windows as training will draw them, so that each corpus and spelling counts by its weight."""
    random, width = Random(seed), 500
    letters = min(_VOCABULARY_LETTERS, 200 * sum(len(work.units) for work in sampler.works))
    return ["".join(sampler.sample(width, random).spellings).translate(DEVOICE) for _ in range(letters // width + 1)]


def _initial_model(
    recipe: Recipe, vocabulary: int, texts: Sequence[str], tagset: Tagset | None
) -> tuple[PunctuationForTokenClassification, PunctuationTokenizer]:
    """A new tagger, or the recipe's base with the n-grams and the word layer that it lacks."""
    torch.manual_seed(recipe.schedule.seed)
    settings = model_settings(PunctuationConfig, recipe.model)
    settings.setdefault("tagset", asdict(tagset) if tagset else None)
    if recipe.base is None:
        config = PunctuationConfig(**settings)
        tokenizer = PunctuationTokenizer.train(texts, config.order, vocabulary, 3, _RAREST_CHARACTER)
        config.vocab_size = len(tokenizer)
        tagger = PunctuationForTokenClassification(config)
    else:
        folder = checked_folder(recipe.base, PUNCTUATION)
        base, tokenizer = read_model(folder, PunctuationForTokenClassification, PunctuationTokenizer)
        base.config.update(settings | {"tagset": base.config.tagset or settings["tagset"]})
        tagger = PunctuationForTokenClassification(base.config)
        try:
            tagger.load_state_dict(base.state_dict(), strict=False)
        except RuntimeError as error:
            raise ScriptioError(f"the sizes in the recipe's [model] are not those of {recipe.base}") from error
        tokenizer = tokenizer.extended(texts, 3, _RAREST_CHARACTER, max(vocabulary, len(tokenizer)))
        tagger.config.vocab_size = len(tokenizer)
    tagger.embedding.set_vocabulary(tokenizer.suffix_ids())
    return tagger, tokenizer


def fit_decoder(
    tagger: PunctuationForTokenClassification,
    tokenizer: PunctuationTokenizer,
    fitting: Fitting,
    validation: Mapping[str, Sequence[Row]],
) -> None:
    """Put the fitted values into the tagger's configuration. What no corpus is named for stays as it is."""
    config = tagger.config
    sets = {name: HeldOut(validation[name], tagger, tokenizer) for name in fitting.corpora}
    with_poems = [sets[name] for name in fitting.poems]
    if weights := fit_poem_weights(with_poems):
        config.poem_weights, config.thresholds["poem"] = weights, fit_poem_threshold(with_poems, weights)
    for kinds, names in ((["quote"], fitting.brackets), (["stop", "comma"], fitting.marks)):
        if own := [sets[name] for name in names]:
            config.thresholds = fit_mark_thresholds(kinds, own, config.thresholds, poem_weights_of(tagger.settings))
    if with_dakuten := [(sets[name], precision) for name, precision in fitting.dakuten_precision.items()]:
        config.thresholds["dakuten"] = fit_dakuten_threshold(with_dakuten)


def train_tagger(
    recipe: Recipe, works: Sequence[Work], validation: Mapping[str, Sequence[Row]], run_folder: Path
) -> tuple[PunctuationForTokenClassification, PunctuationTokenizer] | None:
    """The tagger before its decoder is fitted. Only the main process gets it."""
    data, seed = typed(PunctuationData, recipe.data), recipe.schedule.seed
    sampler, words = Sampler(works), Counter(word for work in works if work.has_morphology for word in work.units)
    tagger, tokenizer = _initial_model(recipe, data.vocabulary, _vocabulary_texts(sampler, seed), tagset_for(words))
    grammar = None
    if words:
        tagset = tagset_of(tagger.settings)
        grammar = GrammarTargets(tagset, words)
        tagger.set_lexicon(lexicon_of(words, tagset))
        tagger.config.voicing_pairs = voicing_pairs(words)
    task = PunctuationTask(sampler, tokenizer, data.batch_letters, data.window, seed, grammar, validation)
    objective = Objective(tagger, data.loss, editors=len(works) + 1)
    return (tagger, tokenizer) if train(objective, task, recipe.schedule, run_folder) else None


def train_recipe(recipe: Recipe, corpora: Path, output: Path) -> None:
    """Train a tagger on the corpora built under `corpora`, fit its decoder, and save it in `output`."""
    data = typed(PunctuationData, recipe.data)
    model_settings(PunctuationConfig, recipe.model)  # so that a wrong key is refused before the corpora are read
    validation = {name: read_split(corpora, name, "validation") for name in data.fitting.corpora}
    if trained := train_tagger(recipe, training_works(data.corpora, corpora), validation, output / "training"):
        fit_decoder(*trained, data.fitting, validation)
        save_model(*trained, output)
