"""Makes a sandhi model for a body of examples, or grows one to cover more of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

import torch

from ...hf.configuration_sandhi import SandhiConfig
from ...hf.modeling_sandhi import SandhiModel
from ...hf.tokenization_sandhi import SandhiTokenizer
from ...sanskrit.notation.sounds import SOUNDS, plain
from ...sanskrit.search.encoding import COPY, COPY_ID, SOUND_COUNT, token_ids
from ...sanskrit.search.lexicon import LEXICON_VERSION
from .examples import Example, respaced

_SAMPLE_SIZE = 150_000
_BY_REWRITE = ("last_edit.weight", "proposal.weight", "proposal.bias", "choice.weight", "choice.bias", "seam.weight")


def sample(examples: Sequence[Example]) -> Sequence[Example]:
    return Random(0).sample(examples, min(len(examples), _SAMPLE_SIZE))


def new_model(examples: Sequence[Example], settings: dict[str, Any]) -> tuple[SandhiModel, SandhiTokenizer]:
    config = SandhiConfig(**settings)
    letters = (plain(example.sounds) for example in sample(examples))
    tokenizer = SandhiTokenizer.train(letters, config.ngram_order, config.vocab_size, min_count=3)
    config.vocab_size = len(tokenizer)
    config.lexicon_version, config.knows_forms = LEXICON_VERSION, True
    model = SandhiModel(config)
    model.encoder.ngrams.set_vocabulary(tokenizer.suffix_ids())
    return model, tokenizer


def with_ngrams_of(
    model: SandhiModel, tokenizer: SandhiTokenizer, examples: Sequence[Example], min_count: int
) -> SandhiTokenizer:
    """A tokenizer that also has the examples' common n-grams. The model grows to match."""
    tokenizer = tokenizer.extended((plain(example.sounds) for example in examples), min_count)
    model.encoder.ngrams.set_vocabulary(tokenizer.suffix_ids())
    model.config.vocab_size = len(tokenizer)
    return tokenizer


def with_rewrites_of(model: SandhiModel, examples: Iterable[Example], min_count: int) -> SandhiModel:
    """A model that may also make the rewrites that the examples need, in any spacing.

    A new rewrite starts from the weights of its unaccented counterpart, where the model has one.
    """
    random = Random(0)
    seen: Counter[tuple[str, str, bool]] = Counter()
    for example in (respaced(example, random) for example in examples):
        pairs = [pair for pair in zip(example.sounds, example.labels(), strict=True) if pair[1] != COPY]
        seen.update((sound, label, example.accented) for sound, label in pairs)
        if example.accented:  # The same line may come without its accents.
            bare = example.without_accents()
            seen.update((s, label, False) for s, label in zip(bare.sounds, bare.labels(), strict=True) if label != COPY)
    needed = sorted(key for key, count in seen.items() if count >= min_count)
    needed += [
        (sound, label, accented) for sound in SOUNDS for label in (COPY, COPY + " ") for accented in (False, True)
    ]

    old = {rewrite: i for i, rewrite in enumerate(model.config.rewrites)}
    sources = dict(old)
    for sound, label, _ in needed:
        bare_label = plain(label.replace(COPY, sound))
        counterpart = COPY + bare_label[1:] if bare_label[:1] == plain(sound) else bare_label
        sources.setdefault(label, old.get(counterpart, -1))
    rewrites, rows = list(sources), torch.tensor(list(sources.values()))
    grown = SandhiModel(SandhiConfig(**model.config.to_dict() | {"rewrites": rewrites}))
    weights, fresh = model.state_dict(), grown.state_dict()
    for name in (f"decoder.{name}" for name in _BY_REWRITE):
        fresh[name][rows >= 0] = weights[name][rows[rows >= 0]]
        weights[name] = fresh[name]
    allowed = torch.zeros_like(fresh["decoder.allowed"])
    allowed[:, : len(old)] = weights["decoder.allowed"]
    allowed[:, COPY_ID] = True
    for sound, label, accented in needed:
        allowed[token_ids(sound)[0] + SOUND_COUNT * accented, rewrites.index(label)] = True
    grown.load_state_dict(weights | {"decoder.allowed": allowed})
    grown.tables = model.tables
    return grown
