"""Scores for what `punctuate` finds besides marks: poems, dakuten and words. The gold is a Japanese corpus's rows."""

from collections.abc import Iterator, Sequence, Set
from itertools import accumulate, pairwise

import numpy as np
import regex

from ..corpora.corpus import Row
from ..corpora.japanese.rows import UNSCORED, without_marks
from ..corpora.japanese.school_tags import possible_forms, unidic_conjugation
from ..japanese.decode.marks import pairs_among
from ..japanese.dictionary.school_terms import school_class
from ..japanese.punctuator import Punctuator
from ..japanese.render.punctuated import Punctuated
from ..japanese.text.letters import DEVOICE
from ..japanese.text.reading import OPEN, read
from .mark_scores import scores_of_counts


def _set_scores(found: Set[object], wanted: Set[object]) -> dict[str, float]:
    return scores_of_counts(len(found & wanted), len(found), len(wanted))


def _letters_before(text: str) -> list[int]:
    return np.append(0, np.cumsum([not char.isspace() for char in text])).tolist()


def poem_edge_f1(rows: Sequence[Row], results: Sequence[Punctuated]) -> float:
    """Starts and ends count separately, and must be exact."""
    found: set[object] = set()
    wanted: set[object] = set()
    for number, (row, result) in enumerate(zip(rows, results, strict=True)):
        letters_before = _letters_before(row["input"])
        for edges, poems in ((found, [(poem.start, poem.end) for poem in result.poems]), (wanted, row["poems"])):
            edges.update((number, side, letters_before[edge]) for poem in poems for side, edge in enumerate(poem))
    return _set_scores(found, wanted)["f1"]


def dakuten_scores(rows: Sequence[Row], punctuator: Punctuator) -> dict[str, float]:
    """For the text with all its dakuten and handakuten taken out, and how many are added to it as it is."""
    texts = [row["input"] for row in rows]
    bare = [text.translate(DEVOICE) for text in texts]

    def voiced(versions: Sequence[str]) -> set[object]:
        pairs = enumerate(zip("".join(bare), "".join(versions), strict=True))
        return {(offset, letter) for offset, (plain, letter) in pairs if plain != letter}

    restored, as_edited = (punctuator.punctuate(inputs, marks=[], dakuten=True) for inputs in (bare, texts))
    scores = _set_scores(voiced([result.text for result in restored]), voiced(texts))
    added = sum(len(result.voicings) for result in as_edited)
    scores["added_per_10000"] = round(10_000 * added / sum(map(len, texts)), 2)
    return {f"dakuten_{name}": value for name, value in scores.items()}


def word_scores(rows: Sequence[Row], results: Sequence[Punctuated]) -> dict[str, float]:
    """F1 for words; for words with their part of speech; with the lemma too; and with the conjugation and form too.

    A gold word whose `pos` is None has unsure edges, and no word that lies in such a stretch counts.
    """
    found: list[tuple[object, ...]] = []
    wanted: list[tuple[object, ...]] = []
    for number, (row, result) in enumerate(zip(rows, results, strict=True)):
        # A word may have a mark inside it, as 五、六 does.
        ends = list(accumulate(len(without_marks(word)) for word in row["surface"]))
        is_scored = np.repeat([pos is not None for pos in row["pos"]], np.diff([0, *ends]))
        for start, end, *analysis in zip(
            [0, *ends], ends, row["pos"], row["lemma"], row["conjugation"], row["form"], strict=False
        ):
            if is_scored[start]:
                wanted.append(((number, start, end), *analysis))
        found += (
            ((number, start, end), *analysis) for start, end, *analysis in _words(result) if is_scored[start:end].any()
        )
    widths = {"word_f1": 1, "pos_f1": 2, "lemma_f1": 3, "inflection_f1": 5}
    return {
        name: _set_scores({word[:width] for word in found}, {word[:width] for word in wanted})["f1"]
        for name, width in widths.items()
    }


def pair_scores(rows: Sequence[Row], results: Sequence[Punctuated]) -> dict[str, float]:
    """A pair of brackets is right only at both ends. One that opens in an unscored gap without 「 doesn't count."""
    found: set[object] = set()
    wanted: set[object] = set()
    for number, (row, result) in enumerate(zip(rows, results, strict=True)):
        gold = read(row["gold"])
        unscored = np.searchsorted(gold.starts, [place for place, char in enumerate(row["gold"]) if char == UNSCORED])
        edges = {gap for gap in unscored.tolist() if not gold.gaps[gap] & OPEN}
        found.update((number, *pair) for pair in pairs_among(read(result.text).gaps) if pair[0] not in edges)
        wanted.update((number, *pair) for pair in pairs_among(gold.gaps))
    return {f"pair_{name}": value for name, value in _set_scores(found, wanted).items()} if wanted else {}


def reading_accuracy(rows: Sequence[Row], results: Sequence[Punctuated]) -> float:
    """The share of the words with a kanji that have the right cut and pronunciation."""
    right = count = 0
    for row, result in zip(rows, results, strict=True):
        sounds = {word.span: word.pronunciation for word in result.words or ()}
        spans = pairwise(accumulate((len(without_marks(word)) for word in row["surface"]), initial=0))
        for span, word, sound in zip(spans, row["surface"], row["pronunciation"], strict=True):
            if sound and regex.search("[一-鿿]", word):
                right, count = right + (sounds.get(span) == sound), count + 1
    return round(100 * right / max(count, 1), 2)


def school_verb_accuracy(rows: Sequence[Row], punctuator: Punctuator) -> float:
    """The share of the Kokinshū's verbs with the right cut, class and form. Each poem is given alone."""
    rows = [row for row in rows if row["school_surface"]]
    results = punctuator.punctuate(["".join(row["school_surface"]) for row in rows], analyze=True, terms="traditional")
    right = count = 0
    for row, result in zip(rows, results, strict=True):
        parsed = {word.span: word.school for word in result.words or ()}
        for span, tag in zip(
            pairwise(accumulate(map(len, row["school_surface"]), initial=0)), row["school_tag"], strict=True
        ):
            if (conjugation := unidic_conjugation(tag)) and "形容詞" not in conjugation:
                found, count = parsed.get(span), count + 1
                right += bool(
                    found and found.conjugation == school_class(conjugation) and found.form in possible_forms(tag)
                )
    return round(100 * right / max(count, 1), 2)


def _words(result: Punctuated) -> Iterator[tuple[int, int, str, str, str, str]]:
    letters_before = _letters_before(result.source)
    for word in result.words or ():
        lemma, _, features, _, xpos = word.analyses[0]
        inflection = features.get("cType", ""), features.get("cForm", "")
        yield letters_before[word.start], letters_before[word.end], xpos, lemma, *inflection
