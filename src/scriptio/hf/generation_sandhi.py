"""The search's readings in the form that `generate` gives them."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, repeat
from math import inf

import torch
from torch import Tensor, nn
from transformers.generation import GenerateBeamEncoderDecoderOutput

from ..core.ngrams import NgramVocabulary
from ..sanskrit.decide.mending import with_every_letter
from ..sanskrit.notation.sounds import HYPHEN, Phrase, plain
from ..sanskrit.search.model import SearchModel
from ..sanskrit.search.paths import Segmentation, combinations
from ..sanskrit.search.search import SearchSettings, segment
from .configuration_sandhi import SandhiConfig
from .targets_sandhi import label_ids


def vocabulary_of(ngram_ids: Tensor, phrases: Sequence[Phrase], config: SandhiConfig) -> NgramVocabulary:
    """As much of the tokenizer's vocabulary as these inputs show, which is all that their search needs."""
    ngrams: dict[int, str] = {}
    for phrase, row in zip(phrases, ngram_ids.tolist(), strict=True):
        letters = plain(phrase.sounds)
        for end, ids in enumerate(row[: len(letters)], start=1):
            ngrams |= {number: letters[end - n : end] for n, number in enumerate(ids, start=1) if number}
    return NgramVocabulary([ngrams.get(i, "") for i in range(config.vocab_size)], config.ngram_order)


def _readings(found: Segmentation) -> Iterator[tuple[str, float]]:
    """Each with its log-probability, the best first."""
    seen = set()
    for loss, chosen in combinations([(other.loss, other.start, other.end) for other in found.substitutions]):
        tokens = list(found.tokens)
        for other in (found.substitutions[number] for number in chosen):
            tokens[other.start : other.end] = other.tokens
        if (forms := tuple(token.form for token in tokens)) not in seen:
            seen.add(forms)
            text = "".join(token.form + (HYPHEN if token.seam else " ") for token in tokens)[:-1]
            yield text, found.log_probability - loss


def best_readings(
    model: SearchModel, phrases: Sequence[Phrase], count: int, beams: int
) -> GenerateBeamEncoderDecoderOutput:
    """`count` rows for each phrase. Where it has fewer readings, the rest are empty, and score minus infinity."""
    searched = [phrase for phrase in phrases if phrase.sounds]
    found = map(
        with_every_letter, segment(model, searched, SearchSettings(count > 1, beams=beams)), searched, repeat("")
    )
    readings = [
        reading
        for phrase in phrases
        for reading in islice(chain(_readings(next(found)) if phrase.sounds else (), repeat(("", -inf))), count)
    ]
    sequences = nn.utils.rnn.pad_sequence(
        [torch.tensor(label_ids(text), dtype=torch.int64) for text, _ in readings], batch_first=True
    )
    return GenerateBeamEncoderDecoderOutput(sequences, torch.tensor([score for _, score in readings]))
