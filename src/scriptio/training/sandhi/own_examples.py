"""A user's own file as examples: pairs of a text and its words, or CoNLL-U."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...corpora.own.analysed import conllu_sentences
from ...corpora.own.pairs import Pair
from ...corpora.own.sanskrit import read_own_sanskrit
from ...errors import ScriptioError
from ...formats.conllu_input import GivenWord, Sentence
from ...formats.text import read_text
from ...hf.configuration_sandhi import SandhiConfig
from ...sanskrit.grammar.features import parsed, universal
from ...sanskrit.notation.sounds import pausa, plain
from ...sanskrit.sandhi.alignment import align, joined
from ...sanskrit.sandhi.pronouns import with_visarga
from ...sanskrit.search.targets import gold_words, target_of
from ...sanskrit.text.opening import read_opening
from ...sanskrit.text.reading import read_line
from ...sanskrit.text.utterances import Utterance
from .examples import PARTS, Example, example_from
from .labels import Label, label_of


def _example(text: list[Utterance], gold: list[Utterance], config: SandhiConfig) -> Example | None:
    sounds = "".join(run.phrase.sounds for run in text)
    words = "".join(gold_words(run.phrase.sounds, run.gaps) for run in gold)
    accented = config.reads_accents and text[0].accented and gold[0].accented
    if not accented:
        sounds, words = plain(sounds), plain(words)
    target = target_of(sounds, words, config.splits_compounds)
    return target and example_from(target.alignment, target.seams, accented)


def _from_pairs(pairs: list[Pair], scheme: str | None, config: SandhiConfig, data: Path) -> Iterator[Example]:
    for pair in pairs:
        text, gold = (
            [run for run in read_line(side, scheme).utterances if not run.is_om] for side in (pair.input, pair.gold)
        )
        if not text and not gold:
            continue
        parts = [([a], [b]) for a, b in zip(text, gold, strict=True)] if len(text) == len(gold) else [(text, gold)]
        examples = [_example(*part, config) if text and gold else None for part in parts]
        if not all(examples):
            print(
                f"scriptio: {data}, line {pair.line}: left out, since its words don't join into its text",
                file=sys.stderr,
            )
        yield from filter(None, examples)


def _sounds(text: str, scheme: str | None) -> str:
    return "".join(run.phrase.sounds for run in read_line(text, scheme, finds=False).utterances)


def _label(word: GivenWord, scheme: str | None) -> Label | None:
    lemma = _sounds(word.lemma, scheme)
    return label_of(lemma, *universal(word.upos, word.features)) if lemma and word.upos else None


def _from_sentences(sentences: Sequence[Sentence], scheme: str | None, config: SandhiConfig) -> Iterator[Example]:
    """With the sentence's own text where the words join into it, and else joined by the standard rules."""
    for number, sentence in enumerate(sentences):
        words = [(sounds, word) for word in sentence.words if (sounds := _sounds(word.form, scheme))]
        if not words:
            continue
        seams = ["Compound" in parsed(universal(word.upos, word.features)[1]) for _, word in words]
        forms = [
            pausa(sounds) if seam else with_visarga(pausa(sounds))
            for (sounds, _), seam in zip(words, seams, strict=True)
        ]
        text, accented = _sounds(sentence.text or "", scheme), config.reads_accents and not "".join(forms).isascii()
        is_split = text == "".join(sounds for sounds, _ in words)
        if not accented:
            text, forms = plain(text), list(map(plain, forms))
        alignment = (text and not is_split and align(text, forms)) or joined(forms)
        labels = [_label(word, scheme) for _, word in words]
        yield example_from(alignment, [*seams[:-1], False], accented, labels, number % PARTS)


def own_examples(data: Path, scheme: str | None, encoding: str | None, config: SandhiConfig) -> list[Example]:
    if sentences := conllu_sentences(data, read_text(data, encoding)):
        texts = [" ".join(word.form for word in sentence.words) for sentence in sentences]
        examples = _from_sentences(sentences, scheme, config)
    else:
        pairs = read_own_sanskrit(data, scheme, encoding)
        texts, examples = [pair.input for pair in pairs], _from_pairs(pairs, scheme, config, data)
    if problem := read_opening(texts, scheme)[0].scheme_problem:
        raise ScriptioError(f"{data}: {problem}")
    if not (found := list(examples)):
        raise ScriptioError(f"{data} has no row of Sanskrit whose words join into its text")
    return found
