"""Gives a trained network its word-level knowledge: fills the lexicon, and fits the scorer that weighs it."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

import numpy as np
import torch
from torch import Tensor

from ...hf.modeling_sandhi import SandhiModel
from ...hf.scorer_sandhi import WordScorer
from ...hf.tokenization_sandhi import SandhiTokenizer
from ...sanskrit.search.batches import proposed_batches, whole
from ...sanskrit.search.lattice import Lattice
from ...sanskrit.search.model import SearchModel
from ...sanskrit.search.search import lattices_of, segment
from ...sanskrit.search.word_keys import Counted, describe, keys, sequence_keys
from ...sanskrit.search.word_scorer import arc_features
from .examples import Example

_FEWEST_LINES = 200


def count_words(model: SandhiModel, examples: Sequence[Example], min_pair_count: int = 1) -> None:
    """Add the examples' words, and their pairs, to the model's lexicon."""
    if not examples:
        return
    lexicon, forms = model.lexicon(), [word for example in examples for word in ("", *example.words)]
    words = describe(forms, lexicon.version)
    is_word = np.array([flag for example in examples for flag in (False, *[True] * len(example.seams))])
    is_member = np.array([seam for example in examples for seam in (False, *example.seams)])
    accented = np.repeat([example.accented for example in examples], [len(example.seams) + 1 for example in examples])
    current, before, with_accents = (
        words.at(is_word),
        words.at(np.flatnonzero(is_word) - 1),
        words.at(is_word & accented),
    )
    found = [
        keys(Counted.WORD, current),
        keys(Counted.STEM, current),
        keys(Counted.MEMBER, words.at(is_member)),
        keys(Counted.STEM_PAIR, current, before),
        keys(Counted.ACCENTED_WORD, with_accents),
        keys(Counted.ACCENTED_STEM, with_accents),
    ]
    if lexicon.version > 1:
        found.append(sequence_keys(sorted(set(forms) - {""}))[0])
    lexicon = lexicon.with_keys(np.concatenate(found))
    model.set_lexicon(lexicon.with_keys(keys(Counted.PAIR, current, before), min_pair_count))


def count_outside_words(model: SandhiModel, words: Iterable[str]) -> None:
    """Add words from texts of another period, which the scorer learns to trust less."""
    lexicon, forms = model.lexicon(), list(words)
    described = describe(forms, lexicon.version)
    found = [keys(Counted.OUTSIDE_WORD, described), keys(Counted.OUTSIDE_STEM, described)]
    model.set_lexicon(lexicon.with_keys(np.concatenate([*found, sequence_keys(sorted(set(forms)))[0]])))


def _gold_arcs(lattice: Lattice, words: Sequence[str]) -> list[int] | None:
    """The arcs, by number, of a path that has these words."""
    # Each edge has a path to it for each number of words that it can end.
    paths: list[dict[int, list[int]]] = [{0: []}]
    arc = 0
    for edge in lattice.edges[1:]:
        paths.append({})
        for earlier in edge.before:
            for done, path in paths[earlier].items():
                if words[done : done + 1] == [edge.word]:
                    paths[-1][done + 1] = [*path, arc]
            arc += 1
    return next((paths[final][len(words)] for final in lattice.finals if len(words) in paths[final]), None)


class Graphs:
    """The word graphs of many lines as one, for the likelihood of their right paths under a scorer."""

    def __init__(self, model: SearchModel, examples: Sequence[Example]) -> None:
        features, gold, finals = [], [], []
        arcs: list[tuple[int, int]] = []
        depths: list[int] = []
        self.line_count = 0
        for batch in proposed_batches(model, [whole(example.phrase) for example in examples]):
            numbers, lattices = batch.numbers, lattices_of(model, batch)
            paths = [_gold_arcs(lattice, examples[n].words) for n, lattice in zip(numbers, lattices, strict=True)]
            # A graph without the right path, or with no other, teaches nothing.
            useful = [i for i, path in enumerate(paths) if path and len(lattices[i].edges) > len(path) + 1]
            if useful:
                features.append(
                    arc_features(
                        model, [lattices[i] for i in useful], [examples[numbers[i]].phrase for i in useful]
                    ).table
                )
            for i in useful:
                base = len(depths)
                gold += [len(arcs) + arc for arc in paths[i] or ()]
                for number, edge in enumerate(lattices[i].edges, base):
                    arcs += [(base + earlier, number) for earlier in edge.before]
                    depths.append(max((depths[base + earlier] + 1 for earlier in edge.before), default=0))
                finals += [(base + final, self.line_count) for final in lattices[i].finals]
                self.line_count += 1
        if self.line_count:
            earlier, later = torch.tensor(arcs).unbind(1)
            self.features, self.gold = torch.from_numpy(np.concatenate(features)), torch.tensor(gold)
            self.finals = torch.tensor(finals).unbind(1)
            self._group_by_depth(torch.tensor(depths), earlier, later)

    def _group_by_depth(self, depths: Tensor, earlier: Tensor, later: Tensor) -> None:
        """Renumber the edges so that each depth is a block, which depends only on the blocks before it."""
        renumbered = depths.argsort(stable=True).argsort()
        sizes = torch.bincount(depths).tolist()
        self.finals = (renumbered[self.finals[0]], self.finals[1])
        self.order = depths[later].argsort(stable=True)
        self.arc_counts = torch.bincount(depths[later])[1:].tolist()
        ends = zip(*(renumbered[end[self.order]].split(self.arc_counts) for end in (earlier, later)), strict=True)
        self.levels = [
            (a, b - first, size) for (a, b), first, size in zip(ends, accumulate(sizes), sizes[1:], strict=False)
        ]

    def loss(self, scorer: WordScorer) -> Tensor:
        scores = scorer(self.features)
        forward = scores.new_zeros(self.line_count)
        for (earlier, later, size), arc_scores in zip(
            self.levels, scores[self.order].split(self.arc_counts), strict=True
        ):
            forward = torch.cat([forward, _log_sum_by(forward.index_select(0, earlier) + arc_scores, later, size)])
        total = _log_sum_by(forward[self.finals[0]], self.finals[1], self.line_count)
        return (total.sum() - scores[self.gold].sum()) / self.line_count


def _log_sum_by(values: Tensor, groups: Tensor, size: int) -> Tensor:
    peaks = values.new_full((size,), -torch.inf).scatter_reduce(0, groups, values.detach(), "amax")
    return values.new_zeros(size).index_add(0, groups, (values - peaks[groups]).exp()).log() + peaks


def fit_scorer(
    model: SandhiModel, tokenizer: SandhiTokenizer, examples: Sequence[Example], epochs: int = 30, seed: int = 0
) -> None:
    """Fit the scorer on lines that neither the network nor the lexicon has seen."""
    shards = max(len(examples) // 1000, 1)
    searched = SearchModel.of(model, tokenizer.ngrams)
    graphs = [graph for i in range(shards) if (graph := Graphs(searched, examples[i::shards])).line_count]
    torch.manual_seed(seed)
    device, scorer = model.device, model.scorer.cpu()
    scorer.reset(model.config.knows_forms)
    optimizer = torch.optim.AdamW(scorer.parameters(), lr=0.02, weight_decay=0.1)
    # On a handful of lines it would learn their accidents, so there it stays silent.
    steps = graphs * epochs if sum(graph.line_count for graph in graphs) >= _FEWEST_LINES else []
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.0, max(len(steps), 1))
    for graph in steps:
        graph.loss(scorer).backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    scorer.to(device)


def exact_share(model: SandhiModel, tokenizer: SandhiTokenizer, examples: Sequence[Example]) -> float:
    """The percentage of lines whose words the whole search gets right."""
    found = segment(SearchModel.of(model, tokenizer.ngrams), [example.phrase for example in examples])
    right = sum(
        [token.form for token in split.tokens] == example.words for split, example in zip(found, examples, strict=True)
    )
    return round(100 * right / len(examples), 2)
