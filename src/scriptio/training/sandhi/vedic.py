"""The Rigveda, the DCS's Vedic texts and synthetic text as examples, all with whole compounds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random

from ...corpora.corpus import Row
from ...sanskrit.notation.roman import word_sounds
from ...sanskrit.notation.sounds import ANY_VOWEL, HYPHEN, NO_GAP, plain
from ...sanskrit.sandhi.alignment import Alignment, align, joined
from ...sanskrit.sandhi.junctions import outcomes
from ...sanskrit.sandhi.rules import PAUSE
from ...sanskrit.text.reading import read_line
from .dcs import aligned, text_sounds
from .examples import Example, example_from
from .padapatha_style import PadapathaStyle, Word

# How often synthetic text takes a Vedic variant where one applies.
_VARIANT_SHARES = {
    "as + a → o a (Vedic)": 0.4,
    "ān + vowel → ām̐ (Vedic)": 0.6,
    "īn + voiced → īm̐r (Vedic)": 0.3,
    "n + s → nt s (Vedic)": 0.3,
    "a + ṛ → a ṛ (Vedic)": 0.6,
    "ḥ lost before s + consonant": 0.4,
}
_ALREADY_SPLIT_SHARE, _HYPHENATED_SHARE, _REPLACED_SHARE = 0.04, 0.03, 0.35


def rigveda_alignments(rows: Iterable[Row], edition: str) -> Iterator[Alignment]:
    """The lines of the `text` or the `devanagari` whose words join back into them, accents and all."""
    for row in rows:
        if edition == "text":
            sounds = text_sounds(row["text"])
        else:
            sounds = "".join(run.phrase.sounds for run in read_line(row["devanagari"] or "").runs)
        if sounds and (alignment := align(sounds, [word_sounds(word) for word in row["words"]])):
            yield alignment


def rigveda_examples(rows: Iterable[Row], edition: str) -> Iterator[Example]:
    """With the hyphens that the edition has inside words, as in `divé-dive`."""
    for row in rows:
        for alignment in rigveda_alignments([row], edition):
            example = example_from(alignment, accented=True)
            if "-" in row[edition]:
                typed = "".join(run.gaps for run in read_line(row[edition]).runs).ljust(len(example.gaps))
                gaps = (
                    HYPHEN if pair == (HYPHEN, NO_GAP) else pair[1] for pair in zip(typed, example.gaps, strict=False)
                )
                example = example._replace(gaps="".join(gaps))
            yield example


def _with_inner_hyphens(example: Example, random: Random) -> Example:
    """People put hyphens into compounds too, so one must not be taken for the end of a word."""
    gaps, rewrites = list(example.gaps), example.rewrites.split("|")
    for i in range(3, len(gaps) - 4):
        is_inside = " " not in "".join(rewrites[i - 3 : i + 4])
        if is_inside and example.sounds[i] in ANY_VOWEL and HYPHEN not in gaps[i - 3 : i] and random.random() < 0.3:
            gaps[i] = HYPHEN
    return example._replace(gaps="".join(gaps))


def _is_repeated(word: str, following: str) -> bool:
    """A verb or a particle that comes twice only ends one clause and opens the next."""
    return word == following and len(word) > 2 and not word.endswith(("ti", "te", "tu", "hA"))


def whole_words(row: Row) -> list[Word]:
    """A DCS sentence with its compounds joined again, and repeated words too, as in `divédive`."""
    alignment, seams = aligned(row)
    if not alignment:
        return []
    words = alignment.words
    seams = [
        seam or word == "su" or _is_repeated(word, after)
        for seam, word, after in zip(seams, words, words[1:], strict=False)
    ]
    rules = [junction.rule for junction, seam in zip(alignment.junctions, [*seams, False], strict=True) if not seam]
    return list(zip(alignment.with_whole_compounds(seams), rules, strict=True))


def _synthetic(words: Sequence[str], rules: Sequence[str | None], random: Random, vary: bool) -> Example:
    wanted = list(rules)
    for i, pair in enumerate(pairwise(words)) if vary else ():
        for outcome in outcomes(*pair)[1:]:
            if outcome.rule in _VARIANT_SHARES and random.random() < _VARIANT_SHARES[outcome.rule]:
                wanted[i] = outcome.rule
    if random.random() < _ALREADY_SPLIT_SHARE:
        wanted = [PAUSE.name] * len(words)
    example = example_from(joined(words, wanted), accented=not all(map(str.isascii, words)))
    return _with_inner_hyphens(example, random) if random.random() < _HYPHENATED_SHARE else example


class VedicText:
    def __init__(self, rigveda: Sequence[Alignment], sentences: Sequence[list[Word]]) -> None:
        self.rigveda, self.random = rigveda, Random(0)
        attested = Counter(word for sentence in sentences for word, _ in sentence)
        self.style = PadapathaStyle((word for line in rigveda for word in line.words), attested)
        later = {word for sentence in sentences for word, _ in self.style.divided(sentence) if word.isascii()}
        guessed = [self.style.guess(word, self.random) for word in sorted(later - self.style.forms.keys())]
        self.alike: dict[tuple[str, bool], list[str]] = defaultdict(list)
        for word in sorted({word for line in rigveda for word in line.words}) + guessed[::2]:
            if len(word) > 4:
                self.alike[word[-3:], word.isascii()].append(word)

    def later_texts(self, sentences: Iterable[list[Word]], accented: bool) -> Iterator[Example]:
        for sentence in filter(None, sentences):
            words, rules = zip(*self.style.divided(sentence), strict=True)
            shown = self.style.accented(words, self.random) if accented else [plain(word) for word in words]
            yield _synthetic(shown, rules, self.random, vary=self.random.random() < 0.5)

    def variations(self, times: int) -> Iterator[Example]:
        """Rigvedic lines with some words exchanged for others that end alike, so that the grammar still agrees."""
        random = self.random
        for line in (line for _ in range(times) for line in self.rigveda):
            words = [
                random.choice(self.alike[word[-3:], word.isascii()])
                if len(word) > 4 and random.random() < _REPLACED_SHARE
                else word
                for word in line.words
            ]
            yield _synthetic(words, [junction.rule for junction in line.junctions], random, vary=False)
