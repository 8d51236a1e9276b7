"""The Rigveda, the DCS's Vedic texts and synthetic text as examples, all with whole compounds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from ...corpora.corpus import Row, read_split
from ...corpora.sanskrit import vajasaneyi
from ...sanskrit.notation.roman import word_sounds
from ...sanskrit.notation.sounds import ANY_VOWEL, HYPHEN, NO_GAP, plain
from ...sanskrit.notation.svara import RIGVEDA
from ...sanskrit.sandhi.alignment import align, joined
from ...sanskrit.sandhi.junctions import outcomes
from ...sanskrit.sandhi.rules import PAUSE
from ...sanskrit.text.reading import read_line
from .accents import Accents
from .dcs import text_sounds
from .examples import PARTS, Example, example_from
from .labels import LabelledWord, Labeller
from .padapatha_style import PadapathaStyle, whole_words
from .preverbs import Preverbs
from .settings import SandhiData

# How often synthetic text takes a Vedic variant where one applies.
_VARIANT_SHARES = {
    "as + a → o a (Vedic)": 0.4,
    "ān + vowel → ām̐ (Vedic)": 0.6,
    "īn + voiced → īm̐r (Vedic)": 0.3,
    "n + s → nt s (Vedic)": 0.3,
    "a + ṛ → a ṛ (Vedic)": 0.6,
    "ḥ lost before s + consonant": 0.4,
}
_ALREADY_SPLIT_SHARE, _HYPHENATED_SHARE, _REPLACED_SHARE, _RUN_ON_SHARE = 0.04, 0.03, 0.35, 0.3
_SHORT_WORD = 4  # This counts sounds. Particles and pronouns keep their places.


class Sentence(NamedTuple):
    words: list[LabelledWord]
    part: int


def _rigveda_examples(rows: Iterable[Row], edition: str, labeller: Labeller) -> Iterator[Example]:
    """The lines of the `text` or the `devanagari` whose words join back into them, accents and all."""
    for row in rows:
        runs = read_line(row[edition] or "", school=RIGVEDA, finds=False).utterances
        sounds = text_sounds(row["text"]) if edition == "text" else "".join(run.phrase.sounds for run in runs)
        if sounds and (alignment := align(sounds, [word_sounds(word) for word in row["words"]])):
            part = int(row["id"].split(".")[1]) % PARTS
            example = example_from(alignment, accented=True, labels=labeller.of(row), part=part)
            if "-" in row[edition]:  # A hyphen stands inside a word, as in `divé-dive`.
                pairs = zip("".join(run.gaps for run in runs).ljust(len(example.gaps)), example.gaps, strict=False)
                example = example._replace(
                    gaps="".join(HYPHEN if pair == (HYPHEN, NO_GAP) else pair[1] for pair in pairs)
                )
            yield example


def _sentence_of(example: Example) -> Sentence:
    alignment = align(example.sounds, example.words)
    rules = [junction.rule for junction in alignment.junctions] if alignment else [None] * len(example.words)
    return Sentence(list(map(LabelledWord, example.words, rules, example.word_labels)), example.part)


def _with_inner_hyphens(example: Example, random: Random) -> Example:
    """People put hyphens into compounds too, so one must not be taken for the end of a word."""
    gaps, rewrites = list(example.gaps), example.rewrites.split("|")
    for i in range(3, len(gaps) - 4):
        is_inside = " " not in "".join(rewrites[i - 3 : i + 4])
        if is_inside and example.sounds[i] in ANY_VOWEL and HYPHEN not in gaps[i - 3 : i] and random.random() < 0.3:
            gaps[i] = HYPHEN
    return example._replace(gaps="".join(gaps))


def _joined(sentence: Sentence, accented: bool, rules: Sequence[str | None] | None = None) -> Example:
    forms, own_rules, labels = zip(*sentence.words, strict=True)
    return example_from(joined(forms, rules or own_rules), accented=accented, labels=labels, part=sentence.part)


def _synthetic(sentence: Sentence, accented: bool, random: Random, vary: bool) -> Example:
    wanted = [word.rule for word in sentence.words]
    for i, (first, second) in enumerate(pairwise(sentence.words)) if vary else ():
        for outcome in outcomes(first.form, second.form)[1:]:
            if outcome.rule in _VARIANT_SHARES and random.random() < _VARIANT_SHARES[outcome.rule]:
                wanted[i] = outcome.rule
    if random.random() < _ALREADY_SPLIT_SHARE:
        wanted = [PAUSE.name] * len(wanted)
    example = _joined(sentence, accented, wanted)
    return _with_inner_hyphens(example, random) if random.random() < _HYPHENATED_SHARE else example


def _later_texts(sentences: Iterable[Sentence], style: PadapathaStyle, accented: bool, seed: int) -> Iterator[Example]:
    """Prose runs on from sentence to sentence without a pause, so some of these do."""
    random = Random(seed)
    waiting: list[LabelledWord] = []
    for words, part in sentences:
        waiting += style.with_guessed_accents(words, random) if accented else style.divided(words)
        if waiting and random.random() < _RUN_ON_SHARE:
            waiting[-1] = waiting[-1]._replace(rule=None)
        elif waiting:
            yield _synthetic(Sentence(waiting, part), accented, random, vary=random.random() < 0.5)
            waiting = []


def _variations(
    lines: Sequence[Sentence], later: Sequence[Sentence], accents: Accents, times: int
) -> Iterator[Example]:
    """Rigvedic lines with some words exchanged for others with the same tag and ending, so that the grammar agrees."""
    random = Random(0)
    rigvedic = dict.fromkeys((word._replace(rule=None), part) for words, part in lines for word in words)
    others = dict.fromkeys(
        (word._replace(rule=None), part)
        for words, part in later
        for word in words
        if word.form not in accents.forms and not (word.label and (word.label.is_finite or word.label.is_vocative))
    )
    guessed = [(word._replace(form=accents.guess(word, random)), part) for word, part in list(others)[::2]]

    def kind(word: LabelledWord, part: int) -> tuple[str, bool, str, int]:
        return word.form[-2 if word.label else -3 :], word.form.isascii(), word.label.tag if word.label else "", part

    alike = defaultdict(list)
    for word, part in (*rigvedic, *guessed):
        if len(word.form) > _SHORT_WORD:
            alike[kind(word, part)].append(word)
    for words, part in (line for _ in range(times) for line in lines):
        varied = [
            random.choice(alike[kind(word, part)])._replace(rule=word.rule)
            if len(word.form) > _SHORT_WORD and random.random() < _REPLACED_SHARE
            else word
            for word in words
        ]
        yield _synthetic(Sentence(varied, part), True, random, vary=False)


def _accented_prose(rows: Iterable[Row], style: PadapathaStyle, labeller: Labeller) -> Iterator[Sentence]:
    for row in rows:
        if (words := whole_words(row, labeller)) and (words := style.with_accents_of(text_sounds(row["text"]), words)):
            yield Sentence(words, row["chapter"] % PARTS)


def _style(rigveda: Sequence[Sentence], later: Sequence[Sentence]) -> PadapathaStyle:
    words = [word for line in rigveda for word in line.words]
    # In the Rigveda a verb without an accent never has a preverb.
    roots = Counter(word.label.lemma for word in words if word.label and word.label.is_finite and word.form.isascii())
    verbs = [
        *(word._replace(form=plain(word.form)) for word in words),
        *(word for line in later for word in line.words),
    ]
    return PadapathaStyle(Accents(words), Preverbs(verbs, {root for root, count in roots.items() if count > 2}))


def vedic_groups(
    corpora: Path, dcs: Mapping[str, list[Row]], labeller: Labeller, settings: SandhiData
) -> Iterator[tuple[str, Iterable[Example]]]:
    """`dcs` has the rows of its Vedic works, by the groups of `dcs_rows`."""
    rigveda: list[Sentence] = []
    for split, name in (("train", "rigveda"), ("validation", "rigveda-validation")):
        rows = read_split(corpora, "rigveda", split)
        roman = list(_rigveda_examples(rows, "text", labeller))
        rigveda = rigveda or list(map(_sentence_of, roman))
        yield name, roman
        yield f"{name}-bare", [example.without_accents() for example in roman]
        yield f"{name}-devanagari", _rigveda_examples(rows, "devanagari", labeller)

    has_prose = "vajasaneyi" in settings.corpora
    later = {
        name: [
            Sentence(whole_words(row, labeller), row["chapter_id"] % PARTS)
            for row in rows
            if not (has_prose and row["work"] == vajasaneyi.WORK)
        ]
        for name, rows in dcs.items()
    }
    style = _style(rigveda, later["train"])
    if has_prose:
        prose, held_out = (
            list(_accented_prose(read_split(corpora, "vajasaneyi", split), style, labeller))
            for split in ("train", "validation")
        )
        yield "vajasaneyi", [_joined(sentence, accented=True) for sentence in prose]
        yield "vajasaneyi-validation", [_joined(sentence, accented=True) for sentence in held_out]
        style.accents = Accents(word for sentence in (*rigveda, *prose) for word in sentence.words)

    tuning, validation = later["tuning"] + later["other-works-tuning"], later["validation"] + later["other-works"]
    yield "variations", _variations(rigveda, later["train"], style.accents, settings.variations)
    yield "later", _later_texts(later["train"] * settings.accented_copies, style, accented=True, seed=1)
    yield "later-bare", _later_texts(later["train"], style, accented=False, seed=2)
    yield "later-tuning", _later_texts(tuning, style, accented=True, seed=3)
    yield "later-tuning-bare", _later_texts(tuning[::2], style, accented=False, seed=4)
    yield "later-validation", _later_texts(validation, style, accented=True, seed=5)
