"""Fine-tuning a tagger on a user's own punctuated text."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from ...corpora.own.japanese import read_own_japanese
from ...errors import ScriptioError
from ...hf.loading import read_model
from ...hf.modeling_punctuation import PunctuationForTokenClassification
from ...hf.tokenization_punctuation import PunctuationTokenizer
from ...japanese.decode.spans import span_weights_of
from ...japanese.dictionary.entries import Dictionary
from ...japanese.punctuator import Punctuator
from ...japanese.text.letters import DEVOICE
from ...runtime.folders import checked_folder
from ...tasks import PUNCTUATION
from ..checkpoint import save_model
from ..loop import train
from ..recipe import Schedule
from .objective import LossWeights, Objective
from .samples import Augmentation, Sampler, Work
from .task import PunctuationTask
from .units import Readings, Row, join_passages, text_units
from .validation import HeldOut

BATCH_LETTERS, WINDOW = 2048, 128
PASSES, STEP_RANGE = 10, (10, 2000)
_AS_WRITTEN = Augmentation(no_dakuten=0.2, marks_shown=0.06)


def _with_poems(
    rows: Sequence[Row], tagger: PunctuationForTokenClassification, tokenizer: PunctuationTokenizer
) -> list[Row]:
    """The user's text doesn't say where its poems are, so the tagger's own view stands, and is not unlearnt."""
    results = Punctuator(tagger, tokenizer).punctuate([row["input"] for row in rows], marks=[])
    return [{**row, "poems": [poem[:2] for poem in result.poems]} for row, result in zip(rows, results, strict=True)]


def _own_work(rows: Sequence[Row]) -> Work:
    no_readings = Readings()
    return Work(join_passages(text_units(row, no_readings) for row in rows), _AS_WRITTEN)


def _own_thresholds(
    rows: Sequence[Row], tagger: PunctuationForTokenClassification, tokenizer: PunctuationTokenizer
) -> dict[str, float]:
    """The threshold that gives the best F1 is about half that F1, so less regular marks need a lower one."""
    thresholds, unseen = dict(tagger.config.thresholds), HeldOut(rows, tagger, tokenizer)
    if unseen.golds:
        scores = unseen.mark_f1(unseen.spans(thresholds, span_weights_of(tagger.settings)), thresholds)
        for mark in filter(scores.get, ("stop", "comma")):
            thresholds[mark] = min(thresholds[mark], max(round(scores[mark] / 200, 2), 0.2))
    return thresholds


def fine_tune(
    base: str,
    data: Path,
    output: Path,
    steps: int | None = None,
    learning_rate: float = 1e-3,
    seed: int = 0,
    encoding: str | None = None,
) -> None:
    """Train the model `base` (a name, folder or Hub id) further on the file `data`, and save it in `output`.

    Unless told otherwise it goes through the text about ten times.
    """
    if steps is not None and steps < 1:
        raise ScriptioError(f"the number of steps must be at least 1, not {steps}")
    rows = read_own_japanese(data, encoding)
    tagger, tokenizer = read_model(
        checked_folder(base, PUNCTUATION), PunctuationForTokenClassification, PunctuationTokenizer
    )
    work = _own_work(_with_poems(rows, tagger, tokenizer))
    tagger.config.thresholds = _own_thresholds(rows, tagger, tokenizer)
    letters = "".join(unit.text for unit in work.units).translate(DEVOICE)
    tokenizer = tokenizer.extended([letters])
    tagger.embedding.set_vocabulary(tokenizer.suffix_ids())
    tagger.config.vocab_size = len(tokenizer)

    steps = steps or int(np.clip(PASSES * len(letters) // BATCH_LETTERS, *STEP_RANGE))
    schedule = Schedule(steps, learning_rate, 4 * learning_rate, weight_decay=0, warmup_steps=5, seed=seed)
    dictionary = Dictionary(tagger.tables) if tagger.config.reads_matches and tagger.tables else None
    task = PunctuationTask(Sampler([work]), tokenizer, BATCH_LETTERS, WINDOW, seed, dictionary=dictionary)
    objective = Objective(tagger, LossWeights(verses=0, language_model=0))
    with TemporaryDirectory() as run:
        if train(objective, task, schedule, Path(run)):
            save_model(tagger, tokenizer, output)
