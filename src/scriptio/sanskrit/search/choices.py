"""Runs the network over a batch and keeps only the positions where something happens."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from ...hf.configuration_sandhi import COPY_ID
from ..notation.sounds import AVAGRAHA, GAPS, SPACE

MOST_CANDIDATES = 5
LEAST_PROBABILITY = 5e-4
_MOST_PREDECESSORS = 24


class Step(NamedTuple):
    """A position at which some rewrite other than a plain copy is likely enough to follow up.

    Every such rewrite is an edit, with a number. The scores have rows of `MOST_CANDIDATES`: the first is for
    a hypothesis with no edit so far, and row n + 1 for one whose last edit is `first_predecessor + n`.
    """

    position: int
    labels: list[int]
    edits: list[int]
    first_predecessor: int
    log_probabilities: list[float]
    seam_logits: list[float]


def proposals(model: Any, inputs: dict[str, Tensor], ends: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
    """The encoder's states, their projection, and each rewrite's probability where a typed space is a boundary."""
    encoded = model.encoder(inputs["input_ids"], inputs["sound_ids"], inputs["gap_ids"])
    here = model.decoder.here(encoded)
    logits = model.decoder.propose(here, inputs["sound_ids"]).float()
    has_boundary = torch.tensor([" " in rewrite for rewrite in model.config.rewrites], device=logits.device)
    logits[inputs["gap_ids"] == GAPS.index(SPACE)] -= 1e4 * ~has_boundary
    logits[inputs["gap_ids"] == GAPS.index(AVAGRAHA)] -= 1e4 * ends_word(model)  # that would lose the elided vowel
    if ends is not None:
        logits[torch.arange(len(ends)), ends - 1] -= 1e4 * ~ends_word(model)
    return encoded, here, logits.softmax(-1)


def ends_word(model: Any) -> Tensor:
    return torch.tensor([rewrite.endswith(" ") for rewrite in model.config.rewrites], device=model.device)


def find_steps(model: Any, inputs: dict[str, Tensor], spans: Sequence[tuple[int, int]]) -> list[list[Step]]:
    """The steps within each row's span; the sounds around it are only context."""
    device = model.device
    starts, ends = torch.tensor(spans, device=device).unbind(1)
    encoded, here, probabilities = proposals(model, inputs, ends)
    columns = torch.arange(encoded.shape[1], device=device)
    inside = (columns >= starts[:, None]) & (columns < ends[:, None])
    rows, positions = (inside & (probabilities[..., COPY_ID] < 1 - LEAST_PROBABILITY)).nonzero(as_tuple=True)
    top = torch.nn.functional.pad(probabilities[rows, positions], (0, MOST_CANDIDATES), value=-1.0).topk(
        MOST_CANDIDATES
    )
    labels, is_candidate = top.indices.cpu().numpy(), (top.values >= LEAST_PROBABILITY).cpu().numpy()
    row_of = rows.cpu().numpy()

    # A hypothesis's last edit is no earlier than the last step that had to make one.
    is_edit = is_candidate & (labels != COPY_ID)
    edits_at = is_edit.sum(1)
    edits_before = np.cumsum(edits_at) - edits_at
    must_edit = edits_at == is_candidate.sum(1)
    opens_row = np.diff(row_of, prepend=-1) > 0
    floor = np.where(opens_row, edits_before, np.roll(edits_before * must_edit, 1))
    first_predecessor = np.maximum(np.maximum.accumulate(floor), edits_before - _MOST_PREDECESSORS)

    sizes = edits_before - first_predecessor + 1
    offsets = np.cumsum(sizes) - sizes
    step_of = np.repeat(np.arange(len(sizes)), sizes)
    slot = np.arange(sizes.sum()) - offsets[step_of]
    edit_of = np.where(slot > 0, first_predecessor[step_of] + slot - 1, 0)
    step, earlier_step, last_edit = (
        torch.as_tensor(array, device=device)
        for array in (step_of, np.nonzero(is_edit)[0][edit_of], labels[is_edit][edit_of] * (slot > 0))
    )
    at_last_edit = model.decoder.at_last_edit(encoded[rows, positions]).index_select(0, earlier_step)
    distance = positions[step] - torch.where(last_edit > 0, positions[earlier_step], starts[rows[step]] - 1)
    state = model.decoder.state(here[rows, positions].index_select(0, step), at_last_edit, last_edit, distance)
    logits = model.decoder.choose(state, inputs["sound_ids"][rows, positions][step]).float()
    candidates = top.indices.clamp(max=logits.shape[1] - 1)[step]
    scores = logits.log_softmax(-1).gather(1, candidates).flatten().tolist()
    seams = [-math.inf] * len(scores)
    if model.config.splits_compounds:
        seams = (state @ model.decoder.seam.weight.T).float().gather(1, candidates).flatten().tolist()

    steps: list[list[Step]] = [[] for _ in spans]
    edit_numbers = np.cumsum(is_edit).reshape(is_edit.shape) - 1
    columns_of = (
        row_of,
        positions,
        labels,
        is_candidate.sum(1),
        edit_numbers,
        first_predecessor,
        offsets * MOST_CANDIDATES,
        (offsets + sizes) * MOST_CANDIDATES,
    )
    for row, position, own, count, edits, first, low, high in zip(*(c.tolist() for c in columns_of), strict=True):
        steps[row].append(Step(position, own[:count], edits, first, scores[low:high], seams[low:high]))
    return steps
