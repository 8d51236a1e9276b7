"""The `[data]` table of a punctuation recipe, and the works that it names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from ...corpora import JAPANESE_NAMES
from ...corpora.corpus import read_split
from ...japanese.text.letters import is_kana
from ...japanese.text.reading import STOP
from .objective import LossWeights
from .samples import Augmentation, Work
from .units import Readings, Unit, join_passages, text_units, word_units


@dataclass(frozen=True)
class CorpusUse:
    """A `[data.corpora.NAME]` table."""

    weight: float  # its share of the windows, in proportion to the others'
    augmentation: Augmentation = field(default_factory=Augmentation)


@dataclass(frozen=True)
class Fitting:
    """The `[data.fitting]` table: the corpora on whose validation splits the decoder is fitted, and training scored."""

    marks: list[str] = field(default_factory=list)  # for stops and commas
    brackets: list[str] = field(default_factory=list)  # whose editor sets them as the model should
    poems: list[str] = field(default_factory=list)  # which must tag all of theirs
    dakuten_precision: dict[str, float] = field(default_factory=dict)  # the least that each must have, in percent

    @property
    def corpora(self) -> list[str]:
        return list(dict.fromkeys([*self.marks, *self.brackets, *self.poems, *self.dakuten_precision]))


@dataclass(frozen=True)
class PunctuationData:
    corpora: dict[str, CorpusUse]
    fitting: Fitting = field(default_factory=Fitting)
    vocabulary: int = 50_000
    batch_letters: int = 6144
    window: int = 192
    loss: LossWeights = field(default_factory=LossWeights)

    def __post_init__(self) -> None:
        if unknown := {*self.corpora, *self.fitting.corpora}.difference(JAPANESE_NAMES):
            raise ValueError(f"no Japanese corpus is named {min(unknown)}")
        if not self.corpora or min(use.weight for use in self.corpora.values()) <= 0:
            raise ValueError("there must be a corpus, and each must weigh more than 0")


def _likeness(units: Sequence[Unit]) -> float:
    """How much to use a later work: more if it has short sentences, much kana and the historical spelling."""
    text = "".join(unit.text for unit in units)
    sentence = len(text) / max(sum(unit.marks & STOP > 0 for unit in units), 1)
    kana = sum(map(is_kana, text)) / len(text)
    is_historical = sum(map(text.count, "ひふ")) > sum(map(text.count, "いう"))
    return len(text) ** 0.75 * min(40 / sentence, 1.3) ** 2 * (kana / 0.55) ** 3 * (2 if is_historical else 1)


def training_works(uses: Mapping[str, CorpusUse], corpora: Path) -> list[Work]:
    """A corpus of one edition is one work, whose habits the model follows.

    A corpus with a `work` column is a collection. Each of its works has an editor of its own, whose habits the model
    is free not to follow.
    """
    rows = {name: read_split(corpora, name, "train") for name in uses}
    words = {name: word_units(own) for name, own in rows.items() if "pronunciation" in own[0]}
    readings = Readings(
        (word for own in words.values() for word in own), (row for own in rows.values() for row in own if "ruby" in row)
    )
    works: list[Work] = []
    for name, use in uses.items():
        if "work" not in rows[name][0]:
            units = words.get(name) or join_passages(text_units(row, readings) for row in rows[name])
            works.append(Work(units, use.augmentation, use.weight))
            continue
        collected = [
            join_passages(text_units(row, readings, tidy=True) for row in own)
            for _, own in groupby(rows[name], lambda row: row["work"])
        ]
        shares = [_likeness(units) for units in collected]
        for units, share in zip(collected, shares, strict=True):
            works.append(Work(units, use.augmentation, use.weight * share / sum(shares), editor=len(works) + 1))
    return works
