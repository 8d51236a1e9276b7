"""Fits the head that tells words of one spelling apart, on a tagger that is otherwise trained.

Each such word is rare, so a short run leaves the head half learnt. With the layers below it fixed, their states are
computed once, and the head can go over them many times.
"""

import torch
from torch.nn import functional

from ...hf.modeling_punctuation import PunctuationForTokenClassification
from ...hf.standard import IGNORED
from .task import PunctuationTask

_STEPS, _LETTERS_AT_ONCE = 2500, 2048
_LEARNING_RATE, _WEIGHT_DECAY = 0.02, 0.01


def fit_word_classes(tagger: PunctuationForTokenClassification, task: PunctuationTask, batches: int) -> None:
    words = tagger.words
    assert words is not None
    seen, classes = [], []
    with torch.no_grad():
        for batch in map(task.batch, range(batches)):
            ids, flags = (batch[name].to(tagger.device) for name in ("input_ids", "token_type_ids"))
            wanted = batch["tags"][..., -1].to(tagger.device)
            seen.append(functional.relu(words.layer(tagger.encode(ids, None, flags, None)[0][-1][wanted != IGNORED])))
            classes.append(wanted[wanted != IGNORED])
    states, targets, rows = torch.cat(seen), torch.cat(classes), words.columns.lemma
    if not len(targets):
        return
    torch.manual_seed(task.seed)
    head = torch.nn.Linear(states.shape[1], rows.stop - rows.start, device=tagger.device)
    optimizer = torch.optim.AdamW(head.parameters(), _LEARNING_RATE, weight_decay=_WEIGHT_DECAY)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, _STEPS)
    for _ in range(_STEPS):
        drawn = torch.randint(len(targets), (_LETTERS_AT_ONCE,))
        functional.cross_entropy(head(states[drawn]), targets[drawn]).backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    with torch.no_grad():
        words.grammar_head.weight[rows], words.grammar_head.bias[rows] = head.weight, head.bias
