"""Fits the network that turns a word's share of the lattice, and its strangeness, into a confidence."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np
import torch
from torch.nn import functional

from ...hf.modeling_sandhi import SandhiModel
from ...hf.scorer_sandhi import Trust
from ...hf.tokenization_sandhi import SandhiTokenizer
from ...sanskrit.notation.sounds import CONSONANTS, NO_GAP, SPACE, Phrase
from ...sanskrit.search.batches import proposed_batches, whole
from ...sanskrit.search.doubt import confidence_features
from ...sanskrit.search.model import SearchModel
from ...sanskrit.search.search import best_paths
from .examples import Example

_SLIP_SHARE = 0.04  # This share of the lines gets a slip.
_FEWEST_ERRORS = 200
_STEPS, _BATCH_WORDS = 1500, 2048


def with_a_slip(example: Example, random: Random) -> Phrase:
    """A sound changed, added or lost, or a space out of place: what stands in for spellings that nobody foresaw.

    Such spellings gather where words meet, so most of the slips do too.
    """
    sounds, gaps = example.sounds, example.gaps
    at = (
        random.choice(example.word_ends) + random.randint(-1, 1)
        if random.random() < 0.7
        else random.randrange(len(sounds))
    )
    at, kind, consonant = min(max(at, 0), len(sounds) - 1), random.randrange(4), random.choice(CONSONANTS)
    if kind == 0 and sounds[at] in CONSONANTS:
        sounds = sounds[:at] + consonant + sounds[at + 1 :]
    elif kind == 1 and sounds[at] in CONSONANTS and 0 < at < len(sounds) - 1:
        sounds, gaps = sounds[:at] + sounds[at + 1 :], gaps[:at] + gaps[at + 1 :]
    elif kind == 2:
        gaps = gaps[:at] + SPACE + gaps[at + 1 :]
    else:
        sounds, gaps = sounds[:at] + consonant + sounds[at:], gaps[:at] + NO_GAP + gaps[at:]
    return Phrase(sounds, gaps, example.accented)


def are_right(found: Sequence[str], wanted: Sequence[str]) -> list[bool]:
    left, verdicts = Counter(wanted), []
    for word in found:
        verdicts.append(left[word] > 0)
        left[word] -= 1
    return verdicts


def fit_confidence(model: SandhiModel, tokenizer: SandhiTokenizer, examples: Sequence[Example]) -> None:
    """On lines that neither the network nor the lexicon has seen. With too few errors, the lattice's shares stay."""
    random = Random(0)
    phrases = [
        with_a_slip(example, random) if random.random() < _SLIP_SHARE else example.phrase for example in examples
    ]
    tables, verdicts = [], []
    search_model = SearchModel.of(model, tokenizer.ngrams)
    for batch in proposed_batches(search_model, list(map(whole, phrases))):
        found, arcs = best_paths(search_model, batch)
        tables.append(confidence_features(search_model.lexicon, found, arcs).table)
        for number, split in zip(batch.numbers, found, strict=True):
            verdicts += are_right([token.form for token in split.tokens], examples[number].words)
    if verdicts.count(False) < _FEWEST_ERRORS:
        return
    features, is_right = torch.from_numpy(np.concatenate(tables)), torch.tensor(verdicts, dtype=torch.float32)
    torch.manual_seed(0)
    trust = Trust(model.config.knows_forms)
    optimizer = torch.optim.AdamW(trust.parameters(), lr=0.01, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, _STEPS)
    for _ in range(_STEPS):
        chosen = torch.randint(len(is_right), (_BATCH_WORDS,))
        functional.binary_cross_entropy_with_logits(trust(features[chosen]), is_right[chosen]).backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    model.set_trust(trust.to(model.device))
