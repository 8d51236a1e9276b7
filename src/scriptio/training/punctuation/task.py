"""Punctuation as a task for the training loop."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np
from torch import Tensor, nn

from ...corpora.corpus import Row
from ...evaluation.japanese_scores import word_scores
from ...hf.tokenization_punctuation import PunctuationTokenizer
from ...japanese.dictionary.entries import Dictionary
from ...japanese.punctuator import Punctuator
from .batches import GrammarTargets, collate
from .objective import Objective
from .samples import Sampler
from .validation import HeldOut

SHORT_WINDOW = 40  # One batch in twelve is of such windows, since users also bring single sentences.


@dataclass(frozen=True)
class PunctuationTask:
    sampler: Sampler
    tokenizer: PunctuationTokenizer
    batch_letters: int
    window: int
    seed: int
    grammar: GrammarTargets | None = None
    dictionary: Dictionary | None = None  # It is given if the tagger reads its matches.
    validation: Mapping[str, Sequence[Row]] = field(default_factory=dict)

    def batch(self, index: int) -> dict[str, Tensor]:
        random = Random(f"{self.seed} {index}")
        is_short = index % 12 == 11
        count = max(self.batch_letters // (2 * SHORT_WINDOW if is_short else self.window), 1)
        lengths = [random.randint(8, SHORT_WINDOW) if is_short else self.window for _ in range(count)]
        samples = [self.sampler.sample(length, random) for length in lengths]
        noise = np.random.default_rng([self.seed, index])
        return collate(samples, self.tokenizer, self.grammar, self.dictionary, noise)

    def loss(self, model: nn.Module, batch: dict[str, Tensor]) -> Tensor:
        return model(batch)

    def evaluate(self, model: Objective) -> dict[str, float]:
        tagger = model.tagger
        punctuator = Punctuator(tagger, self.tokenizer)
        figures: dict[str, float] = {}
        for name, rows in self.validation.items():
            held_out = HeldOut(rows, tagger, self.tokenizer)
            spans = held_out.spans(punctuator.model.thresholds, punctuator.model.fitted.span_weights)
            scores = held_out.mark_f1(spans, punctuator.model.thresholds)
            if any(gold.poems for gold in held_out.golds):
                scores["poem"] = held_out.poem_f1(found.structure for found in spans)
            if self.grammar and "pos" in rows[0]:
                scores |= word_scores(rows, punctuator.punctuate([row["input"] for row in rows], analyze=True))
            figures |= {f"{name}/{measure}": score for measure, score in scores.items()}
        return figures
