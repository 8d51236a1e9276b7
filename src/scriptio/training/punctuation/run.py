"""Training the Japanese tagger from the Genji and the Aozora works."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from ...corpora.corpus import read_split
from ...hf.configuration_punctuation import PunctuationConfig
from ...hf.modeling_punctuation import PunctuationForTokenClassification
from ...hf.tokenization_punctuation import PunctuationTokenizer
from ...japanese.decode.windows import predict
from ...japanese.text.letters import DEVOICE, is_kana
from ...japanese.text.reading import STOP
from ..checkpoint import save_model
from ..loop import train
from ..recipe import Recipe
from .batches import collate
from .objective import LossWeights, Objective
from .samples import Augmentation, Sampler, Work
from .units import Readings, Row, Unit, genji_units, join_passages, text_units
from .validation import Passage, dakuten_score, mark_scores, passages

SHORT_WINDOW = 40  # one batch in twelve is of such windows, since users also bring single sentences


class PunctuationTask:
    def __init__(
        self,
        sampler: Sampler,
        tokenizer: PunctuationTokenizer,
        validation: Mapping[str, Sequence[Passage]],
        batch_letters: int,
        window: int,
        seed: int,
    ) -> None:
        self.sampler, self.tokenizer, self.validation = sampler, tokenizer, validation
        self.batch_letters, self.window, self.seed = batch_letters, window, seed

    def batch(self, index: int) -> dict[str, Tensor]:
        random = Random(f"{self.seed} {index}")
        is_short = index % 12 == 11
        count = max(self.batch_letters // (2 * SHORT_WINDOW if is_short else self.window), 1)
        lengths = [random.randint(8, SHORT_WINDOW) if is_short else self.window for _ in range(count)]
        samples = [self.sampler.sample(length, random) for length in lengths]
        return collate(samples, self.tokenizer, np.random.default_rng([self.seed, index]))

    def loss(self, model: nn.Module, batch: dict[str, Tensor]) -> Tensor:
        return model(batch)

    def evaluate(self, model: Any) -> dict[str, float]:
        tagger = model.tagger
        figures: dict[str, float] = {}
        for name, held_out in self.validation.items():
            chances = predict([passage.reading for passage in held_out], tagger, self.tokenizer)
            scores = mark_scores(held_out, chances, tagger.config.thresholds)
            if name == "genji":
                scores["dakuten"] = dakuten_score(held_out, tagger, self.tokenizer)
            figures |= {f"{name}/{metric}": score for metric, score in scores.items()}
        return figures


def _likeness(units: Sequence[Unit]) -> float:
    """How much to use a later work: more if it has short sentences, much kana and the historical spelling."""
    text = "".join(unit.text for unit in units)
    sentence = len(text) / max(sum(unit.marks & STOP > 0 for unit in units), 1)
    kana = sum(map(is_kana, text)) / len(text)
    is_historical = sum(map(text.count, "ひふ")) > sum(map(text.count, "いう"))
    return len(text) ** 0.75 * min(40 / sentence, 1.3) ** 2 * (kana / 0.55) ** 3 * (2 if is_historical else 1)


def training_works(genji: Sequence[Row], aozora: Sequence[Row], aozora_share: float) -> list[Work]:
    words = genji_units(genji)
    readings = Readings(words, aozora)
    later = [
        join_passages(text_units(row, readings, tidy=True) for row in rows)
        for _, rows in groupby(aozora, lambda row: row["work"])
    ]
    weights = [_likeness(units) for units in later]
    return [Work(words, 1 - aozora_share, has_morphology=True)] + [
        Work(units, aozora_share * weight / sum(weights), editor)
        for editor, (units, weight) in enumerate(zip(later, weights, strict=True), start=1)
    ]


def _tokenizer(works: Sequence[Work], order: int, size: int) -> PunctuationTokenizer:
    texts = [
        "".join(getattr(unit, spelling) for unit in work.units).translate(DEVOICE)
        for work in works
        for spelling in (("text", "raw", "kanji") if work.has_morphology else ("text", "kana"))
    ]
    return PunctuationTokenizer.train(texts, order, size, min_count=3, min_char_count=6)


def validation_sets(corpora: Path) -> dict[str, list[Passage]]:
    sets = {name: passages(read_split(corpora, name, "validation")) for name in ("genji", "genji-raw")}
    return sets | {"aozora": passages(read_split(corpora, "aozora", "validation"))}


def train_recipe(recipe: Recipe, corpora: Path, output: Path) -> None:
    """Train a new tagger on the corpora built under `corpora`, and save it in `output`."""
    data, seed = recipe.data, recipe.schedule.seed
    genji, aozora = (read_split(corpora, name, "train") for name in ("genji", "aozora"))
    works = training_works(genji, aozora, data.get("aozora_share", 0.4))
    config = PunctuationConfig(**recipe.model)
    tokenizer = _tokenizer(works, config.order, data.get("vocabulary", 40_000))
    config.vocab_size = len(tokenizer)
    torch.manual_seed(seed)
    tagger = PunctuationForTokenClassification(config)
    tagger.embedding.set_vocabulary(tokenizer.suffix_ids())
    sampler = Sampler(works, Augmentation(**data.get("augmentation", {})))
    sizes = data.get("batch_letters", 4096), data.get("window", 192)
    task = PunctuationTask(sampler, tokenizer, validation_sets(corpora), *sizes, seed)
    objective = Objective(tagger, LossWeights(**data.get("loss", {})), editors=len(works))
    if train(objective, task, recipe.schedule, output / "training"):
        save_model(tagger, tokenizer, output)
