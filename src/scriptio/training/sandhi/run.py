"""Trains a sandhi model from a recipe: first the network with its tagger, then its word-level knowledge."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import torch

from ...extras import naming_extras
from ...hf.configuration_sandhi import SandhiConfig
from ...hf.loading import read_model
from ...hf.modeling_sandhi import SandhiModel
from ...hf.tokenization_sandhi import SandhiTokenizer
from ...runtime.folders import checked_folder
from ...sanskrit.grammar.dictionary import Dictionary, Entry
from ...sanskrit.search.lexicon import Lexicon
from ...tasks import SANDHI
from ..checkpoint import save_model
from ..loop import log_figures, new_accelerator, train
from ..recipe import Recipe, model_settings, typed
from .agreement import fit_agreement
from .confidence import fit_confidence
from .data import OUTSIDE, Groups, load_groups
from .examples import LONGEST, PARTS, Example, in_any_edition, respaced
from .habits import HABITS
from .knowledge import count_outside_words, count_words, exact_share, fit_scorer
from .lemmas import lemma_counts, with_usual_lemmas
from .offers import fit_offers
from .settings import SandhiData, Style
from .tagging import Tagging, entries_of, tags_for
from .task import SandhiTask
from .vocabulary import new_model, sample, with_ngrams_of, with_rewrites_of

_SMALL_CORPUS = 10_000  # This counts lines.
_VALIDATION_LINES = 1500  # So many lines of each kind are scored while the network trains.
_VALIDATION_HABITS = [replace(habit, share=2 * habit.share) for habit in HABITS]


def _lines(groups: Groups, names: Iterable[str]) -> list[Example]:
    return [line for name in names for line in groups[name]]


def _in_style(lines: Sequence[Example], style: Style) -> list[Example]:
    random = Random(0)
    if style == "any edition":
        return [in_any_edition(line, _VALIDATION_HABITS, random) for line in lines]
    return [respaced(line, random, style) for line in lines]


def validation_sets(groups: Groups, settings: SandhiData, most: int | None = None) -> dict[str, list[Example]]:
    chosen = {}
    for name, style in settings.validation:
        lines = [line._replace(part=PARTS) for line in groups[name] if len(line.sounds) <= LONGEST]
        chosen[f"{name}, {style}"] = _in_style(Random(0).sample(lines, min(most or len(lines), len(lines))), style)
    return {name: lines for name, lines in chosen.items() if lines}


def _initial_model(recipe: Recipe, settings: SandhiData, groups: Groups) -> tuple[SandhiModel, SandhiTokenizer]:
    random, model_table = Random(0), model_settings(SandhiConfig, recipe.model)
    pools = [
        [in_any_edition(line, settings.habits, random) for line in sample(groups[name])] for name in settings.shares
    ]
    torch.manual_seed(recipe.schedule.seed)
    if recipe.base is None:
        model, tokenizer = new_model(pools[0], model_table)
    else:
        model, tokenizer = read_model(checked_folder(recipe.base, SANDHI), SandhiModel, SandhiTokenizer)
        model.config.update(model_table)
        model.set_lexicon(Lexicon.empty())
        model.set_trust(None)
        model.config.agreement_weights, model.config.knows_forms = {}, True
        model.scorer.reset(knows_forms=True)
        if model.tagger:
            model.set_dictionary(Dictionary(model.config.tags, Dictionary.empty().tables))
        tokenizer = with_ngrams_of(model, tokenizer, pools[0], settings.new_ngram_count)
    model.config.reads_early_spaces = True
    lines = [line for pool in pools for line in pool]
    # In a large corpus, a rewrite that occurs only once is more likely a slip.
    return with_rewrites_of(model, lines, min_count=2 if len(lines) > _SMALL_CORPUS else 1), tokenizer


def _set_dictionary(model: SandhiModel, dictionary: Dictionary, settings: SandhiData) -> None:
    if settings.generates_forms:
        with naming_extras("generating forms"):
            from ..forms.tables import with_generated_forms
        dictionary = with_generated_forms(dictionary)
    model.set_dictionary(dictionary)


def _add_tagger(model: SandhiModel, groups: Groups, settings: SandhiData) -> Tagging | None:
    """None for corpora without grammar."""
    lines = _lines(groups, settings.lexicon)
    parts = [entries_of(line for line in lines if line.part == part) for part in range(PARTS)]
    outside = entries_of(groups[OUTSIDE])
    counts = lemma_counts([*parts, outside])
    parts = [with_usual_lemmas(part, counts) for part in parts]
    entries: Counter[Entry] = sum(parts, Counter())
    if not entries:
        return None
    if settings.tagger_from:
        other, _ = read_model(checked_folder(settings.tagger_from, SANDHI), SandhiModel, SandhiTokenizer)
        model.tagger, model.config.tags = other.tagger, other.config.tags
    tags = tags_for(model.config.tags, entries, min_count=3 if len(lines) > _SMALL_CORPUS else 1)
    # Of another period's words it matters which analyses there are, and not how common they were then.
    entries.update(entry for entry, count in with_usual_lemmas(outside, counts).items() if count > 1)
    _set_dictionary(model, Dictionary.empty().with_entries(entries, tags), settings)
    return Tagging(model, parts)


def train_recipe(recipe: Recipe, corpora: Path, output: Path) -> None:
    run_folder, settings = output / "training", typed(SandhiData, recipe.data)
    model_settings(SandhiConfig, recipe.model)  # A slip is named before the minutes that examples take.
    with new_accelerator().main_process_first():
        groups = load_groups(corpora, settings, run_folder)
    model, tokenizer = _initial_model(recipe, settings, groups)
    task = SandhiTask(
        model,
        tokenizer,
        [(groups[name], share) for name, share in settings.shares.items()],
        validation_sets(groups, settings, _VALIDATION_LINES),
        settings.batch_sounds,
        recipe.schedule.seed,
        habits=settings.habits,
        tagging=_add_tagger(model, groups, settings),
    )
    if train(model, task, recipe.schedule, run_folder):
        add_knowledge(model, tokenizer, groups, settings)
        save_model(model, tokenizer, output)
        validation = validation_sets(groups, settings)
        log_figures(run_folder, {name: exact_share(model, tokenizer, lines) for name, lines in validation.items()})


def add_knowledge(model: SandhiModel, tokenizer: SandhiTokenizer, groups: Groups, settings: SandhiData) -> None:
    count_words(model, _lines(groups, settings.lexicon), settings.min_pair_count)
    if settings.outside_words:
        count_outside_words(model, (word for line in groups[OUTSIDE] for word in line.words))
    random, lines = Random(0), _lines(groups, settings.tuning)
    fit_offers(model, tokenizer, [in_any_edition(line, settings.habits, random) for line in dict.fromkeys(lines)])
    fit_scorer(model, tokenizer, [in_any_edition(line, settings.habits, random) for line in lines])
    if model.tagger:
        fit_agreement(model, tokenizer, [in_any_edition(line, settings.habits, random) for line in lines])
    fit_confidence(model, tokenizer, [in_any_edition(line, settings.habits, random) for line in lines])
    # Only now may the lexicon know the lines that the scorer was fitted on.
    late = _lines(groups, settings.late_lexicon)
    count_words(model, late, settings.min_pair_count)
    if model.tagger:
        dictionary = model.dictionary()
        entries = with_usual_lemmas(entries_of(late), {lemma: count for _, lemma, _, count in dictionary.lemmas})
        _set_dictionary(model, dictionary.with_entries(entries, model.config.tags), settings)
