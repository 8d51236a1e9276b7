"""The `[data]` table of a punctuation recipe, and the works that it names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby, zip_longest

from ...corpora import JAPANESE_NAMES
from ...japanese.text.letters import is_kana
from ...japanese.text.reading import STOP
from .objective import LossWeights
from .samples import Augmentation, Work
from .units import Readings, Row, Unit, join_passages, text_units, word_units


@dataclass(frozen=True)
class CorpusUse:
    """A `[data.corpora.NAME]` table."""

    weight: float  # Its share of the windows is in proportion to this.
    augmentation: Augmentation = field(default_factory=Augmentation)
    machine_labels: bool = False  # If so, the base model and the dictionary find its words.


@dataclass(frozen=True)
class Fitting:
    """The `[data.fitting]` table: the corpora on whose validation splits the decoder is fitted, and training scored."""

    marks: list[str] = field(default_factory=list)  # These serve for stops and commas.
    brackets: list[str] = field(default_factory=list)  # Their editors set brackets as the model should.
    poems: list[str] = field(default_factory=list)  # These corpora must tag all their poems.
    dakuten_precision: dict[str, float] = field(default_factory=dict)  # Each corpus must reach this percentage.

    @property
    def corpora(self) -> list[str]:
        return list(dict.fromkeys([*self.marks, *self.brackets, *self.poems, *self.dakuten_precision]))


@dataclass(frozen=True)
class PunctuationData:
    corpora: dict[str, CorpusUse]
    fitting: Fitting = field(default_factory=Fitting)
    unidic: bool = False  # If so, the dictionary takes UniDic's words too.
    word_class_batches: int = 0  # The head for words that are spelt alike is fitted anew on so many.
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
    return len(text) ** 0.75 * min(40 / sentence, 1.3) ** 2 * (kana / 0.55) ** 2 * (2 if is_historical else 1)


def annotated_words(rows: Mapping[str, Sequence[Row]]) -> dict[str, list[Unit]]:
    return {name: word_units(corpus) for name, corpus in rows.items() if "pronunciation" in corpus[0]}


def training_works(
    uses: Mapping[str, CorpusUse],
    rows: Mapping[str, Sequence[Row]],
    words: Mapping[str, list[Unit]],
    labels: Mapping[str, Sequence[list[Unit]]],
) -> list[Work]:
    """A corpus of one edition is one work, whose habits the model follows.

    A corpus with a `work` column is a collection. Each of its works has an editor of its own, whose habits the model
    is free not to follow. `words` has the annotated corpora, and `labels` the machine-made words of each row of others.
    """
    readings = Readings(
        (word for group in words.values() for word in group),
        (row for group in rows.values() for row in group if "ruby" in row),
    )
    works: list[Work] = []
    for name, use in uses.items():
        # Of a long work, the rows that got no labels are not used.
        labelled = [(row, found) for row, found in zip_longest(rows[name], labels.get(name, ())) if found != []]
        if "work" not in rows[name][0]:
            units = words.get(name) or join_passages(
                (0, found) if found and "headnote" in row else text_units(row, readings, words=found)
                for row, found in labelled
            )
            works.append(Work(units, use.augmentation, use.weight))
            continue
        collected = [
            join_passages(text_units(row, readings, True, found) for row, found in work)
            for _, work in groupby(labelled, lambda pair: pair[0]["work"])
        ]
        shares = [_likeness(units) for units in collected]
        for units, share in zip(collected, shares, strict=True):
            works.append(Work(units, use.augmentation, use.weight * share / sum(shares), editor=len(works) + 1))
    return works
