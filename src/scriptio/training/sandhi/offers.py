"""Fits how far the tagger trusts each kind of candidate that the dictionary offers.

The encoder remembers its training lines, so on those the tagger needs the dictionary less than it will in use.
"""

from collections.abc import Sequence
from random import Random

import torch

from ...hf.modeling_sandhi import SandhiModel
from ...hf.standard import summed_cross_entropy
from ...hf.tokenization_sandhi import SandhiTokenizer
from .examples import PARTS, Example
from .tagging import Tagging
from .task import SandhiTask

_BATCH_SOUNDS, _FEWEST_LINES = 2500, 1000


def fit_offers(model: SandhiModel, tokenizer: SandhiTokenizer, examples: Sequence[Example], epochs: int = 2) -> None:
    """On lines that neither the network nor the dictionary has seen. Only the layers that weigh the support change."""
    tagger = model.eval().tagger
    if tagger is None or len(examples) < _FEWEST_LINES:
        return
    lines = [example._replace(part=PARTS) for example in examples]
    task = SandhiTask(model, tokenizer, [(lines[:1], 1.0)], {}, _BATCH_SOUNDS, seed=0, tagging=Tagging(model))
    batches = []
    with torch.no_grad():
        for batch in task.batches(lines, model.device):
            encoded = model.encoder(batch["input_ids"], batch["sound_ids"], batch["gap_ids"])
            states = model.word_states(
                model.decoder.here(encoded), model.decoder.at_last_edit(encoded), batch["word_ends"]
            )
            batches.append(
                ((states, batch["trait_ids"], batch["candidate_tags"], batch["support"]), batch["tag_targets"])
            )
    parameters = [weight for layer in (tagger.support, tagger.weights, tagger.direct) for weight in layer.parameters()]
    optimizer = torch.optim.AdamW(parameters, lr=0.01, weight_decay=0.0)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, epochs * len(batches))
    # cuDNN's LSTMs give no gradients outside training mode, which would turn dropout on.
    with torch.backends.cudnn.flags(enabled=False):
        for inputs, targets in Random(0).sample(batches * epochs, epochs * len(batches)):
            summed_cross_entropy(tagger(*inputs), targets).backward(inputs=parameters)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
