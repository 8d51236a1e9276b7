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

    language: Literal["classical", "vedic"]  # Words are divided as in the DCS, or as in a padapāṭha.
    shares: dict[str, float]  # These are shares of the lines that the network trains on.
    batch_sounds: int
    lexicon: list[str]  # The words, lemmas and tags of these groups are counted.
    tuning: list[str]  # The word scorer and the confidences are fitted on these, each time in another edition.
    validation: list[tuple[str, Style]]
    corpora: list[Literal["dcs", "rigveda", "vajasaneyi"]] = field(default_factory=list)
    late_lexicon: list[str] = field(default_factory=list)  # These are counted after that fitting.
    held_out_works: list[str] = field(default_factory=list)  # These are works of the DCS.
    unseen_works: list[str] = field(default_factory=list)  # Nothing is fitted or chosen on these works of the DCS.
    tuning_chapters: list[int] = field(default_factory=list)  # These are the DCS's chapter ids modulo 100.
    min_pair_count: int = 1  # A pair of words needs this count to enter the lexicon.
    new_ngram_count: int = 25  # An n-gram that the base model lacks must occur so often to be added.
    outside_words: bool = False  # If so, a Vedic model also knows the DCS's other words.
    generates_forms: bool = False  # If so, the dictionary gets the forms of the grammar too, which needs vidyut.
    variations: int = 0  # Each line of the Rigveda yields so many synthetic lines.
    accented_copies: int = 2  # Each copy of the DCS's Vedic texts has other guesses at their accents.
    tagger_from: str | None = None  # The tagger starts from this model's, in place of the base's.
    # These show how a model fares with a spelling it never met.
    left_out_habits: list[str] = field(default_factory=list)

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
