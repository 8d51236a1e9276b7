"""The `[data]` table of a sandhi recipe."""

from dataclasses import dataclass, field
from typing import Literal

from ...errors import ScriptioError
from .habits import HABITS, Habit

Style = Literal["roman", "devanagari", "mixed", "unspaced", "any edition"]
_NEEDED = {"classical": ["dcs"], "vedic": ["dcs", "rigveda"]}


@dataclass(frozen=True)
class SandhiData:
    """The lists name groups of examples, which data.py makes from the corpora."""

    language: Literal["classical", "vedic"]  # whether words are divided as in the DCS, or as in a padapāṭha
    shares: dict[str, float]  # of the lines that the network trains on
    batch_sounds: int
    lexicon: list[str]  # whose words, lemmas and tags are counted
    tuning: list[str]  # on which the word scorer and the confidences are fitted, each time in another edition
    validation: list[tuple[str, Style]]
    corpora: list[Literal["dcs", "rigveda", "vajasaneyi"]] = field(default_factory=list)
    late_lexicon: list[str] = field(default_factory=list)  # counted after that fitting
    held_out_works: list[str] = field(default_factory=list)  # of the DCS
    unseen_works: list[str] = field(default_factory=list)  # of the DCS; nothing is fitted or chosen on these
    tuning_chapters: list[int] = field(default_factory=list)  # the DCS's chapter ids modulo 100
    min_pair_count: int = 1  # of a pair of words in the lexicon
    new_ngram_count: int = 25  # how often an n-gram that the base model lacks must occur to be added
    outside_words: bool = False  # whether a Vedic model also knows the DCS's other words
    generates_forms: bool = False  # whether the dictionary gets the forms of the grammar too, which needs vidyut
    variations: int = 0  # synthetic lines for each line of the Rigveda
    accented_copies: int = 2  # of the DCS's Vedic texts, each with other guesses at their accents
    tagger_from: str | None = None  # a model whose tagger is the one to start from, in place of the base's
    left_out_habits: list[str] = field(default_factory=list)  # to see how a model fares with a spelling it never met

    def __post_init__(self) -> None:
        if self.corpora and (missing := [name for name in _NEEDED[self.language] if name not in self.corpora]):
            raise ScriptioError(f"a {self.language} recipe needs {missing[0]} in data.corpora")
        if unknown := set(self.left_out_habits) - {habit.name for habit in HABITS}:
            raise ScriptioError(f"data.left_out_habits: there is no habit {min(unknown)!r}")

    @property
    def habits(self) -> list[Habit]:
        return [habit for habit in HABITS if habit.name not in self.left_out_habits]

    @property
    def groups(self) -> set[str]:
        """All that the recipe names."""
        return {*self.shares, *self.lexicon, *self.tuning, *self.late_lexicon, *(name for name, _ in self.validation)}
