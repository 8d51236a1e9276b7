"""How both models answer transformers' standard arguments: each one works, or raises."""

from torch import Tensor
from torch.nn import functional

IGNORED = -100  # No loss counts this label.


def check_inputs(present: Tensor, output_attentions: bool | None) -> None:
    """`present` is true at the tokens that are not padding."""
    if output_attentions:
        raise ValueError("this model is recurrent, and has no attentions")
    if (present[:, 1:] & ~present[:, :-1]).any():
        raise ValueError('this model takes padding on the right only: set padding_side="right"')


def summed_cross_entropy(logits: Tensor, targets: Tensor) -> Tensor:
    return functional.cross_entropy(logits.flatten(0, 1), targets.flatten(), ignore_index=IGNORED, reduction="sum")


def label_count(labels: Tensor, num_items_in_batch: Tensor | int | None) -> Tensor | int:
    """What a summed loss is divided by. Under gradient accumulation `Trainer` counts all the batches of a step."""
    return (labels != IGNORED).sum().clamp(min=1) if num_items_in_batch is None else num_items_in_batch
