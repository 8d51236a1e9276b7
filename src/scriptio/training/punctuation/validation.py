"""Scores a tagger's marks on held-out text. The network runs once, and any thresholds can then be tried."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np

from ...core.ngrams import TextEncoder
from ...corpora.japanese.rows import without_marks
from ...evaluation.mark_scores import detection_scores
from ...japanese.decode.deciding import Fitted
from ...japanese.decode.labels import Span
from ...japanese.decode.marks import choose_marks
from ...japanese.decode.poems import find_poems
from ...japanese.decode.structure import Structure
from ...japanese.decode.voicing import letters_to_voice
from ...japanese.decode.windows import Probabilities, predict
from ...japanese.options import MARK_KINDS, PunctuateOptions
from ...japanese.text.reading import CLOSE, COMMA, OPEN, STOP, VOICED, Reading, read
from ...runtime.network import Network
from .units import UNKNOWN, Row, gold_marks

_MARKS = {"stop": STOP, "comma": COMMA, "open": OPEN, "close": CLOSE}


class HeldOut:
    """A corpus's rows as running text, and what a tagger makes of them."""

    def __init__(self, rows: Iterable[Row], network: Network, tokenizer: TextEncoder) -> None:
        self.network, self.tokenizer = network, tokenizer
        self.readings: list[Reading] = []
        self.marks: list[np.ndarray] = []
        self.poems: list[list[Span]] = []
        for row in rows:
            reading, marks = read(without_marks(row["gold"])), gold_marks(row["gold"])[1]
            if len(reading) and len(reading) + 1 == len(marks):
                self.readings.append(reading)
                self.marks.append(marks)
                self.poems.append(list(map(tuple, np.searchsorted(reading.starts, row.get("poems") or []).tolist())))
        self.chances = predict(self.readings, network, tokenizer)

    def structures(self, threshold: float, weights: Mapping[str, float]) -> list[Structure]:
        pairs = zip(self.readings, self.chances, strict=True)
        return [Structure(inline_poems=find_poems(reading, chances, threshold, weights)) for reading, chances in pairs]

    def poem_f1(self, structures: Iterable[Structure]) -> float:
        """Of the poems' edges."""

        def edges(poems: Iterable[Iterable[Span]]) -> np.ndarray:
            tables = [np.zeros((len(marks), 2), dtype=bool) for marks in self.marks]
            for table, own in zip(tables, poems, strict=True):
                for start, end in own:
                    table[start, 0] = table[end, 1] = True
            return np.concatenate(tables)

        return detection_scores(edges(structure.poems for structure in structures), edges(self.poems))["f1"]

    def mark_f1(self, structures: Iterable[Structure], thresholds: Mapping[str, float]) -> dict[str, float]:
        """For each mark that the gold has. The gaps at the two ends of a passage don't count."""
        passages = zip(self.readings, self.chances, structures, strict=True)
        found = np.concatenate(
            [choose_marks(*passage, PunctuateOptions(MARK_KINDS, thresholds))[1:-1] for passage in passages]
        )
        wanted = np.concatenate([marks[1:-1] for marks in self.marks])
        ours, theirs = found[wanted & UNKNOWN == 0], wanted[wanted & UNKNOWN == 0]
        return {
            name: detection_scores(ours & mark > 0, theirs & mark > 0)["f1"]
            for name, mark in _MARKS.items()
            if (theirs & mark).any()
        }

    @cached_property
    def _without_dakuten(self) -> list[tuple[Reading, Probabilities]]:
        bare = [replace(reading, flags=reading.flags & ~VOICED) for reading in self.readings]
        return list(zip(bare, predict(bare, self.network, self.tokenizer), strict=True))

    def dakuten_scores(self, threshold: float) -> dict[str, float]:
        """Once they are all taken out."""
        pairs = Fitted.of(self.network.settings).voicing_pairs
        found = [
            np.isin(
                np.arange(len(reading)), [one.letter for one in letters_to_voice(reading, chances, threshold, pairs)]
            )
            for reading, chances in self._without_dakuten
        ]
        wanted = [reading.flags & VOICED > 0 for reading in self.readings]
        return detection_scores(np.concatenate(found), np.concatenate(wanted))
