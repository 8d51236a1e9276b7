"""Scores a tagger's marks on held-out text. The network runs once, and any weights and thresholds can then be tried."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...core.ngrams import TextEncoder
from ...corpora.japanese.rows import without_marks
from ...evaluation.mark_scores import detection_scores, scores_of_counts
from ...japanese.decode.analyzer import Analyzer
from ...japanese.decode.decided import Decided
from ...japanese.decode.deciding import Fitted, Passage, possible_poems, structure_of
from ...japanese.decode.labels import Span
from ...japanese.decode.marks import Pair, choose_marks, choose_pairs, pairs_among, possible_quotations
from ...japanese.decode.spans import Candidates
from ...japanese.decode.structure import Structure
from ...japanese.decode.voicing import letters_to_voice
from ...japanese.decode.windows import Probabilities, predict
from ...japanese.decode.words import with_dictionary_dakuten
from ...japanese.dictionary.entries import dictionaries_of
from ...japanese.dictionary.tagset import tagset_of
from ...japanese.options import MARK_KINDS, PunctuateOptions
from ...japanese.text.reading import CLOSE, COMMA, OPEN, STOP, VOICED, Reading, read
from ...runtime.network import Network
from .layouts import other_layouts
from .units import UNKNOWN, Row, gold_marks

_MARKS = {"stop": STOP, "comma": COMMA, "open": OPEN, "close": CLOSE}
Weights = Mapping[str, float]


class Gold(NamedTuple):
    row: Row
    passage: Passage
    marks: np.ndarray
    pairs: list[Span]
    poems: list[Span]

    def is_unscored(self, start: int) -> bool:
        """Such a gap is the edge of a poem, which this editor leaves without brackets."""
        return bool(self.marks[start] & UNKNOWN) and all(start != opening for opening, _ in self.pairs)


class Found(NamedTuple):
    structure: Structure
    pairs: list[Pair]


class HeldOut:
    """A corpus's rows as running text, and what a tagger makes of them."""

    def __init__(self, rows: Iterable[Row], network: Network, tokenizer: TextEncoder) -> None:
        self.network, self.tokenizer = network, tokenizer
        self.dictionaries = dictionaries_of(network) if network.tables else []
        self.golds: list[Gold] = []
        for row in rows:
            text, (marked, marks) = without_marks(row["gold"]), gold_marks(row["gold"])
            reading = read(text)
            if len(reading) and len(reading) + 1 == len(marks):
                poems = list(map(tuple, np.searchsorted(reading.starts, row.get("poems") or []).tolist()))
                self.golds.append(Gold(row, Passage(text, reading), marks, pairs_among(marked.gaps), poems))
        self.chances = predict([gold.passage.reading for gold in self.golds], network, tokenizer)

    @cached_property
    def _possible_poems(self) -> list[Candidates]:
        return [possible_poems(gold.passage, chances, self.dictionaries) for gold, chances in self._passages()]

    def _passages(self) -> Iterator[tuple[Gold, Probabilities]]:
        return zip(self.golds, self.chances, strict=True)

    def poem_examples(self) -> Iterator[tuple[Candidates, list[bool]]]:
        """The candidates of each passage in each layout, and which of them are right."""
        for (gold, chances), as_given in zip(self._passages(), self._possible_poems, strict=True):
            passages = (Passage(text, read(text)) for text in other_layouts(gold.row) if len(gold.row["input"]) > 100)
            for candidates in (
                as_given,
                *(possible_poems(passage, chances, self.dictionaries) for passage in passages),
            ):
                yield candidates, [(start, end) in gold.poems for start, end in candidates.spans.tolist()]

    def quotation_examples(self, structures: Sequence[Structure]) -> Iterator[tuple[Candidates, list[bool]]]:
        for (gold, chances), structure in zip(self._passages(), structures, strict=True):
            (spans, features), _ = possible_quotations(gold.passage.reading, chances, structure, Decided())
            counts = [
                (start, end) not in structure.poems and not gold.is_unscored(start) for start, end in spans.tolist()
            ]
            candidates = Candidates(spans[counts], features[counts])
            yield candidates, [(start, end) in gold.pairs for start, end in candidates.spans.tolist()]

    def structures(self, threshold: float, weights: Weights) -> list[Structure]:
        return [
            structure_of(gold.passage, chances, candidates, threshold, weights)
            for (gold, chances), candidates in zip(self._passages(), self._possible_poems, strict=True)
        ]

    def spans(self, thresholds: Mapping[str, float], weights: Weights) -> list[Found]:
        options = PunctuateOptions(MARK_KINDS, thresholds)
        return [
            Found(structure, choose_pairs(gold.passage.reading, chances, structure, options, weights, Decided()))
            for (gold, chances), structure in zip(
                self._passages(), self.structures(thresholds["poem"], weights), strict=True
            )
        ]

    def poem_f1(self, structures: Iterable[Structure]) -> float:
        """Of the poems' edges."""

        def edges(poems: Iterable[Iterable[Span]]) -> set[tuple[int, ...]]:
            return {(number, *edge) for number, spans in enumerate(poems) for span in spans for edge in enumerate(span)}

        found, wanted = edges(structure.poems for structure in structures), edges(gold.poems for gold in self.golds)
        return scores_of_counts(len(found & wanted), len(found), len(wanted))["f1"]

    def mark_f1(self, spans: Sequence[Found], thresholds: Mapping[str, float]) -> dict[str, float]:
        """For each mark that the gold has. The gaps at the two ends of a passage don't count."""
        options = PunctuateOptions(MARK_KINDS, thresholds)
        found = np.concatenate(
            [
                choose_marks(gold.passage.reading, chances, structure, options, pairs)[1:-1]
                for (gold, chances), (structure, pairs) in zip(self._passages(), spans, strict=True)
            ]
        )
        wanted = np.concatenate([gold.marks[1:-1] for gold in self.golds])
        ours, theirs = found[wanted & UNKNOWN == 0], wanted[wanted & UNKNOWN == 0]
        return {
            name: detection_scores(ours & mark > 0, theirs & mark > 0)["f1"]
            for name, mark in _MARKS.items()
            if (theirs & mark).any()
        }

    @cached_property
    def _without_dakuten(self) -> list[tuple[Reading, Probabilities]]:
        bare = [replace(gold.passage.reading, flags=gold.passage.reading.flags & ~VOICED) for gold in self.golds]
        predictions = zip(bare, predict(bare, self.network, self.tokenizer, bool(self.dictionaries)), strict=True)
        if not self.dictionaries:
            return list(predictions)
        analyzer = Analyzer(self.dictionaries, tagset_of(self.network.settings))
        return [(reading, with_dictionary_dakuten(reading, chances, analyzer)) for reading, chances in predictions]

    def dakuten_scores(self, threshold: float) -> dict[str, float]:
        """Once they are all taken out."""
        pairs, found = Fitted.of(self.network.settings).voicing_pairs, []
        for reading, chances in self._without_dakuten:
            letters = [voiced.letter for voiced in letters_to_voice(reading, chances, threshold, pairs)]
            found.append(np.isin(np.arange(len(reading)), letters))
        wanted = [gold.passage.reading.flags & VOICED > 0 for gold in self.golds]
        return detection_scores(np.concatenate(found), np.concatenate(wanted))
