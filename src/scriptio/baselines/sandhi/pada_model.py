"""scriptio's own architecture, trained from nothing on the paper's pādas alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import torch

from ...hf.modeling_sandhi import SandhiModel
from ...hf.tokenization_sandhi import SandhiTokenizer
from ...sanskrit.search.model import SearchModel
from ...sanskrit.search.search import segment
from ...training.checkpoint import save_model
from ...training.loop import train
from ...training.recipe import Schedule
from ...training.sandhi.knowledge import count_words, fit_scorer
from ...training.sandhi.task import SandhiTask
from ...training.sandhi.vocabulary import new_model, with_rewrites_of
from ..runs import UNLIMITED_STEPS, Budget, SystemFolder
from .pada_examples import aligned_pada, phrase_of, variations, written
from .pairs import Splits

MODEL = {"vocab_size": 30_000, "reads_accents": True, "dropout": 0.25, "ngram_dropout": 0.3}
SCHEDULE = Schedule(
    UNLIMITED_STEPS, 3e-3, 6e-3, weight_decay=0.1, decay_share=0.8, evaluate_every=UNLIMITED_STEPS, save_every=500
)
BATCH_SOUNDS = 3000
VARIATIONS, VARIED_SHARE = 14, 0.7
_UNHURRIED_STEPS = 8000  # A run without a time budget takes so many.
_SCORER_EPOCHS = 40
_LARGE_CORPUS = 1000  # Among so many lines, a rewrite that occurs only once is more likely a slip.


@dataclass
class PadaSplitter:
    model: SandhiModel
    tokenizer: SandhiTokenizer

    def translate(self, lines: Sequence[str]) -> list[str]:
        found = segment(SearchModel.of(self.model, self.tokenizer.ngrams), list(map(phrase_of, lines)))
        return [written(line, words.tokens) for line, words in zip(lines, found, strict=True)]


def train_pada_splitter(splits: Splits, budget: Budget, run: SystemFolder) -> tuple[PadaSplitter, float]:
    """The trained model, and the share of an epoch that one of its steps took."""
    padas, held_out = (list(filter(None, map(aligned_pada, splits[split]))) for split in ("train", "validation"))
    examples, validation = ([pada.example() for pada in of_split] for of_split in (padas, held_out))
    varied = list(variations(padas, VARIATIONS, budget.seed))
    torch.manual_seed(budget.seed)
    model, tokenizer = new_model(examples, MODEL)
    model = with_rewrites_of(model, examples, min_count=2 if len(examples) > _LARGE_CORPUS else 1)
    pools = [(examples, 1 - VARIED_SHARE), (varied, VARIED_SHARE)]
    task = SandhiTask(model, tokenizer, pools, {"exact": validation}, BATCH_SOUNDS, budget.seed, respaces=False)
    steps = SCHEDULE.steps if budget.minutes else _UNHURRIED_STEPS
    train(model, task, replace(SCHEDULE, steps=steps, minutes=budget.minutes, seed=budget.seed), run.training)
    count_words(model, examples)
    fit_scorer(model, tokenizer, validation, _SCORER_EPOCHS)
    count_words(model, validation)  # Only now may the lexicon know the lines that the scorer was fitted on.
    save_model(model, tokenizer, run.folder)
    return PadaSplitter(model, tokenizer), BATCH_SOUNDS / sum(len(example.sounds) for example in examples)
