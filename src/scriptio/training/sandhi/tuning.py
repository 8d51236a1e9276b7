"""Fine-tunes a sandhi model on a user's own corrections."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from ...hf.loading import read_model
from ...hf.modeling_sandhi import SandhiModel
from ...hf.tokenization_sandhi import SandhiTokenizer
from ...runtime.folders import checked_folder
from ...sanskrit.grammar.features import written
from ...sanskrit.grammar.tagger import TaggerInput
from ...sanskrit.notation.schemes import scheme_named
from ...sanskrit.search.given import as_segmented
from ...sanskrit.search.model import SearchModel
from ...tasks import SANDHI
from ..checkpoint import save_model
from ..loop import train
from ..recipe import Schedule
from .examples import PARTS, Example
from .habits import HABITS
from .knowledge import count_words
from .labels import label_of, written_labels
from .own_examples import own_examples
from .tagging import Tagging, entries_of, tags_for
from .task import SandhiTask
from .vocabulary import with_ngrams_of, with_rewrites_of

_BATCH_SOUNDS = 2000
_EPOCHS, _FEWEST_STEPS = 8, 20
_RATE, _RATE_WITH_GRAMMAR, _EMBEDDING_RATE = 1e-4, 3e-4, 1e-3
_LEXICON_WEIGHT = 3  # A word of the user's own text is likelier to come again than a word of the corpus.


def _with_own_tags(model: SandhiModel, tokenizer: SandhiTokenizer, examples: Sequence[Example]) -> list[Example]:
    """Labelled by the tagger as it is now. Training on those labels keeps it in step with the encoder."""
    search_model = SearchModel.of(model, tokenizer.ngrams)
    found = as_segmented(
        search_model, [example.words for example in examples], [example.accented for example in examples]
    )
    analyses = search_model.tagger.analyses(
        [
            TaggerInput(example.words, example.accented, states)
            for example, segmentation in zip(examples, found, strict=True)
            for _, states in segmentation.states_by_piece()
        ]
    )
    labels = (
        [label_of(best.lemma, best.upos, written(dict(best.features))) for best, *_ in line_analyses]
        for line_analyses in analyses
    )
    return [
        example._replace(grammar=written_labels(line_labels))
        for example, line_labels in zip(examples, labels, strict=True)
    ]


def _add_grammar(model: SandhiModel, examples: Sequence[Example]) -> Tagging:
    """The examples' analyses go into the dictionary. A model without a tagger gets one."""
    parts = [
        entries_of([example for example in examples if example.part == part] * _LEXICON_WEIGHT) for part in range(PARTS)
    ]
    entries = sum(parts, Counter())
    dictionary = model.dictionary().with_entries(entries, tags_for(model.config.tags, entries, min_count=1))
    model.set_dictionary(dictionary)
    return Tagging(model, parts)


def fine_tune(
    base: str,
    data: Path,
    output: Path,
    scheme: str | None = None,
    steps: int | None = None,
    encoding: str | None = None,
) -> None:
    """Learn from pairs of a text and its words, or from CoNLL-U. What is new in them is added to the model."""
    folder, scheme = checked_folder(base, SANDHI), scheme and scheme_named(scheme)
    model, tokenizer = read_model(folder, SandhiModel, SandhiTokenizer)
    examples = own_examples(data, scheme, encoding, model.config)
    has_grammar, tagging = any(example.grammar for example in examples), None
    torch.manual_seed(0)
    if has_grammar:
        tagging = _add_grammar(model, examples)
    elif model.tagger:
        examples, tagging = _with_own_tags(model, tokenizer, examples), Tagging(model)
    tokenizer = with_ngrams_of(model, tokenizer, examples, min_count=3)
    model = with_rewrites_of(model, examples * 4, min_count=1)
    # A model that knows the other editions' spellings is kept in practice; any other has no rewrites for them.
    habits = HABITS if model.config.lexicon_version > 1 else ()
    task = SandhiTask(model, tokenizer, [(examples, 1.0)], {}, _BATCH_SOUNDS, seed=0, habits=habits, tagging=tagging)
    # Without a hyphen in them, the corrections don't say which of their spaces are seams.
    task.learns_seams &= any(True in example.seams for example in examples)
    steps = steps or max(_EPOCHS * sum(len(example.sounds) for example in examples) // _BATCH_SOUNDS, _FEWEST_STEPS)
    rate = _RATE_WITH_GRAMMAR if has_grammar else _RATE
    schedule = Schedule(steps, rate, _EMBEDDING_RATE, "adamw", warmup_steps=5, decay_share=1.0, save_every=steps)
    with TemporaryDirectory() as run_folder:
        if train(model, task, schedule, Path(run_folder)):
            count_words(model, examples * _LEXICON_WEIGHT)
            save_model(model, tokenizer, output)
