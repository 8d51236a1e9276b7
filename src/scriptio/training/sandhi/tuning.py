"""Fine-tunes a sandhi model on a user's own corrections."""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from ...corpora.own.pairs import Pair
from ...corpora.own.sanskrit import read_own_sanskrit
from ...errors import ScriptioError
from ...hf.configuration_sandhi import SandhiConfig
from ...hf.loading import read_model
from ...hf.modeling_sandhi import SandhiModel
from ...hf.tokenization_sandhi import SandhiTokenizer
from ...runtime.folders import checked_folder
from ...sanskrit.notation.schemes import scheme_named
from ...sanskrit.notation.sounds import HYPHEN, SPACE, pausa, plain
from ...sanskrit.sandhi.alignment import align
from ...sanskrit.text.opening import NEEDS_SCHEME, read_opening
from ...sanskrit.text.reading import read_line
from ...sanskrit.text.runs import Run
from ...tasks import SANDHI
from ..checkpoint import save_model
from ..loop import train
from ..recipe import Schedule
from .examples import Example, example_from
from .knowledge import count_words
from .task import SandhiTask
from .vocabulary import with_ngrams_of, with_rewrites_of

_BATCH_SOUNDS = 2000
_EPOCHS, _FEWEST_STEPS = 8, 20
_LEXICON_WEIGHT = 3  # a word of the user's own text is likelier to come again than a word of the corpus


def _words(runs: list[Run], splits_compounds: bool) -> tuple[list[str], list[bool]]:
    words, seams = [""], []
    for run in runs:
        for sound, gap in zip(run.phrase.sounds, run.gaps, strict=True):
            words[-1] += sound
            if gap == SPACE or (gap == HYPHEN and splits_compounds):
                words.append("")
                seams.append(gap == HYPHEN)
    return words[:-1], seams


def _example(text: list[Run], gold: list[Run], config: SandhiConfig) -> Example | None:
    sounds = "".join(run.phrase.sounds for run in text)
    words, seams = _words(gold, config.splits_compounds)
    accented = config.reads_accents and text[0].accented and gold[0].accented
    if not accented:
        sounds, words = plain(sounds), [plain(word) for word in words]
    alignment = align(sounds, words) or align(sounds, [pausa(word) for word in words])
    return alignment and example_from(alignment, seams, accented)


def _examples(pairs: list[Pair], scheme: str | None, config: SandhiConfig, data: Path) -> Iterator[Example]:
    for pair in pairs:
        text, gold = (
            [run for run in read_line(side, scheme).runs if not run.is_om] for side in (pair.input, pair.gold)
        )
        if not text and not gold:
            continue
        parts = [([a], [b]) for a, b in zip(text, gold, strict=True)] if len(text) == len(gold) else [(text, gold)]
        examples = [_example(*part, config) if text and gold else None for part in parts]
        if not all(examples):
            print(
                f"scriptio: {data}, line {pair.line}: left out, since its words don't join into its text",
                file=sys.stderr,
            )
        yield from filter(None, examples)


def fine_tune(
    base: str,
    data: Path,
    output: Path,
    scheme: str | None = None,
    steps: int | None = None,
    encoding: str | None = None,
) -> None:
    """Learn from pairs of a text and its words. Their new words, n-grams and rewrites are added to the model."""
    folder, scheme = checked_folder(base, SANDHI), scheme and scheme_named(scheme)
    pairs = read_own_sanskrit(data, scheme, encoding)
    if read_opening((pair.input for pair in pairs), scheme)[0].needs_scheme:
        raise ScriptioError(f"{data}: {NEEDS_SCHEME}")
    model, tokenizer = read_model(folder, SandhiModel, SandhiTokenizer)
    examples = list(_examples(pairs, scheme, model.config, data))
    if not examples:
        raise ScriptioError(f"{data} has no row of Sanskrit whose words join into its text")
    torch.manual_seed(0)
    tokenizer = with_ngrams_of(model, tokenizer, examples, min_count=3)
    model = with_rewrites_of(model, examples * 4, min_count=1)
    task = SandhiTask(model, tokenizer, [(examples, 1.0)], {}, _BATCH_SOUNDS, seed=0)
    # Without a hyphen in them, the corrections don't say which of their spaces are seams.
    task.learns_seams &= any(True in example.seams for example in examples)
    steps = steps or max(_EPOCHS * sum(len(example.sounds) for example in examples) // _BATCH_SOUNDS, _FEWEST_STEPS)
    schedule = Schedule(steps, 1e-4, 1e-3, optimizer="adamw", warmup_steps=5, decay_share=1.0, save_every=steps)
    with TemporaryDirectory() as run_folder:
        if train(model, task, schedule, Path(run_folder)):
            count_words(model, examples * _LEXICON_WEIGHT)
            save_model(model, tokenizer, output)
