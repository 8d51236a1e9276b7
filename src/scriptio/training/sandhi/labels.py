"""The lemmas and tags that the tagger learns, in one convention.

The DCS tells an imperfect (`Tense=Impf`) from a perfect or an aorist (`Tense=Past`, the aorist with its `Formation`),
and gives a participle in -ta no tense. The sentences that come from its treebank have `Tense=Past` for all four.
There a word gets what the rest of the corpus gives to the words with the longest ending in common with it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ...corpora.corpus import Row
from ...corpora.sanskrit.treebank import is_treebank
from ...sanskrit.grammar.features import parsed, written
from ...sanskrit.notation.roman import word_sounds
from ...sanskrit.notation.sounds import plain

_SHOWN_BY_ENDING = (("Voice", "Act"), ("Voice", "Mid"))
_TIME = ("Tense", "Formation")


class Label(NamedTuple):
    lemma: str  # It is in canonical sounds.
    tag: str

    @property
    def is_verb(self) -> bool:
        return self.tag.startswith("VERB")

    @property
    def is_finite(self) -> bool:
        return "Person=" in self.tag and self.is_verb

    @property
    def is_vocative(self) -> bool:
        return "Case=Voc" in self.tag

    @property
    def has_augment(self) -> bool:
        is_past = "Tense=Impf" in self.tag or ("Formation=" in self.tag and "Formation=peri" not in self.tag)
        return is_past and "Mood=Ind" in self.tag


class LabelledWord(NamedTuple):
    form: str
    rule: str | None  # This names the rule that joins it to the next word, or is None for the standard one.
    label: Label | None


def label_of(lemma: str, upos: str, features: str) -> Label:
    return Label(plain(lemma), f"{upos} {_as_tagged(features)}")


@cache
def _as_tagged(column: str) -> str:
    """A user's file may be scriptio's own output, which has the voice that an ending shows, and capitals."""
    features = {name: value for name, value in parsed(column).items() if (name, value) not in _SHOWN_BY_ENDING}
    return written(features | ({"Formation": features["Formation"].lower()} if "Formation" in features else {}))


def written_labels(labels: Sequence[Label | None]) -> str:
    """As one string, which takes a fraction of a list's memory. It is empty if no word has a label."""
    return "\t".join(" ".join(label or ()) for label in labels) if any(labels) else ""


def read_labels(text: str) -> list[Label | None]:
    return [Label._make(entry.split(" ", 1)) if entry else None for entry in text.split("\t")]


class _Analysed(NamedTuple):
    word: str  # It is in IAST, as its lemma is.
    lemma: str | None
    upos: str
    features: str


def _analysed(row: Row) -> Iterator[_Analysed]:
    """Nothing, for a corpus that was built before it had grammar."""
    members = row["words"] if "treebank" in row else [member for word in row["words"] for member in word.split("-")]
    columns = (members, *(row.get(name, ()) for name in ("lemmas", "upos", "features")))
    return map(_Analysed._make, zip(*columns, strict=False))


@cache
def _kind_of_past(features: str) -> str | None:
    values = parsed(features)
    if values.get("VerbForm") == "Part":
        return "participle" if values.get("Tense", "Past") == "Past" else None
    return "finite" if values.get("Tense") in ("Past", "Impf") else None


def _endings(word: str) -> Iterator[str]:
    """The longest first."""
    marked = "^" + plain(word_sounds(word))
    return (marked[start:] for start in range(len(marked)))


class Labeller:
    def __init__(self, rows: Iterable[Row]) -> None:
        """`rows` show how the corpus names the past tenses."""
        pasts = Counter(
            (word.word, word.features)
            for row in rows
            if not is_treebank(row)
            for word in _analysed(row)
            if word.upos == "VERB" and _kind_of_past(word.features)
        )
        self._times: dict[tuple[str | None, str], Counter[str]] = defaultdict(Counter)
        for (word, features), count in pasts.items():
            time = written({name: value for name, value in parsed(features).items() if name in _TIME})
            for ending in _endings(word):
                self._times[_kind_of_past(features), ending][time] += count

    def _with_usual_tense(self, word: str, features: str) -> str:
        keys = ((_kind_of_past(features), ending) for ending in _endings(word))
        if not (times := next(filter(None, map(self._times.get, keys)), None)):
            return features
        others = {name: value for name, value in parsed(features).items() if name not in _TIME}
        return written(others | parsed(times.most_common(1)[0][0]))

    def of(self, row: Row) -> list[Label | None]:
        """For each word of a row of the `rigveda`, or each word and compound member of any other."""
        labels: list[Label | None] = []
        for word, lemma, upos, features in _analysed(row):
            if lemma and is_treebank(row) and "Tense=Past" in features:
                features = self._with_usual_tense(word, features)
            sounds = word_sounds(lemma or "")
            labels.append(label_of(sounds, upos, features) if sounds and upos != "_" else None)
        return labels
