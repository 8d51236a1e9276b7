"""Finds the edition's words in the raw transcription.

The two differ in spelling more than in wording: 思す is おほす, たまふ is 給. So each word gets the spellings
that its reading and its lemma allow. A first alignment says roughly where it lies, the spelling found there is
taken, and the next alignment is closer.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein, Postfix

from ...japanese.text.letters import DEVOICE, REPEAT_WORD, TO_HIRAGANA, VOICE, is_kana, spelled_plainly
from .genji_sources import Transcription, Word, read_edition, read_transcription

ROUNDS = 2
SLACK = 3  # The rough place of a word may be off by so many letters.
# Scribes and the modern readings both confuse these, so the alignment does too.
_SAME_SOUND = str.maketrans("ゐひゑへをほわふ々", "いいええおおはう〱")
_KANJI_STEM = re.compile("[^ぁ-ゖ]+")


@dataclass(frozen=True)
class Alignment:
    # These are the words' starts in the transcription, and the last word's end. An unsure edge is None.
    edges: list[int | None]
    voiced: str  # This is the transcription spelled plainly, with the edition's dakuten.

    def spelling(self, index: int, word: Word) -> str | None:
        """The index-th word as the transcription writes it, with dakuten."""
        start, end = self.edges[index : index + 2]
        if start is None or end is None or start >= end:
            return None
        written, sound = self.voiced[start:end], sounded_out(spelled_plainly(word.surface), word.pronunciation)
        if len(written) != len(sound):
            return written
        sound = sound.replace("じ", "ぢ") if "ち" in written else sound  # The modern readings have lost ぢ and づ.
        sound = sound.replace("ず", "づ") if "つ" in written else sound
        return "".join(
            said if said.translate(DEVOICE) == letter else letter for letter, said in zip(written, sound, strict=True)
        )


def _skeleton(plain: str) -> str:
    return plain.translate(DEVOICE).translate(_SAME_SOUND)


def with_lemma_kanji(kana: str, lemma: str, lemma_reading: str) -> str | None:
    """An inflected word in kana, rewritten with the kanji of its lemma: たまひ and 給う give 給ひ."""
    lemma, reading = lemma.split("-")[0], lemma_reading.translate(TO_HIRAGANA)
    ending = Postfix.similarity(lemma, reading)
    stem, sound = lemma[: len(lemma) - ending], reading[: len(reading) - ending]
    if not stem or is_kana(stem[0]) or not all(map(is_kana, kana)):
        return None
    if not ending:
        return stem
    return stem + kana[len(sound) :] if _skeleton(kana).startswith(_skeleton(spelled_plainly(sound))) else None


def with_repeat_mark(plain: str) -> str:
    """かたがた as かた〲; any other word as it is."""
    bare = plain.translate(DEVOICE)
    for size in (3, 2):
        if len(bare) >= 2 * size and bare[:size] == bare[size : 2 * size]:
            return plain[:size] + (REPEAT_WORD if plain[size] == bare[size] else "〲") + plain[2 * size :]
    return plain


def sounded_out(surface: str, pronunciation: str) -> str:
    """The word in kana: its own kana ending, after the modern sound of the rest."""
    sound = pronunciation.translate(TO_HIRAGANA)
    ending = len(re.split("[^ぁ-ゖ]", surface)[-1])
    if ending == len(surface) or ending >= len(sound):
        return surface
    sound = re.sub("(?<=[おこごそぞとどのほぼもよろょうくぐすずつづぬふぶむゆるゅ])ー", "う", sound).replace("ー", "い")
    return spelled_plainly(sound[: len(sound) - ending]) + surface[len(surface) - ending :]


@cache
def _spellings(surface: str, lemma: str, lemma_reading: str, pronunciation: str) -> list[tuple[str, str]]:
    """The ways in which a scribe might write the word, longest first, each with its skeleton."""
    plain = spelled_plainly(surface)
    kana = sounded_out(plain, pronunciation)
    found = [plain, kana, with_repeat_mark(kana)]
    for written in (plain, with_lemma_kanji(kana, spelled_plainly(lemma), lemma_reading)):
        if written and (stem := _KANJI_STEM.match(written)):
            found += [written, stem[0], stem[0] + written[stem.end() + 1 :]]
            if len(written) > 1 and with_repeat_mark(kana) != kana:
                found.append(written[0] + with_repeat_mark(kana)[-1])
    return [(spelling, _skeleton(spelling)) for spelling in sorted(dict.fromkeys(found), key=len, reverse=True)]


def _places(ours: str, theirs: str) -> tuple[np.ndarray, np.ndarray]:
    """For each of our letters and for the end, its offset in their text, and whether the letters there agree."""
    places = np.full(len(ours) + 1, len(theirs))
    agrees = np.zeros(len(ours) + 1, dtype=bool)
    for edit in Levenshtein.opcodes(ours, theirs):
        start, end = edit.src_start, edit.src_end
        places[start:end] = np.minimum(edit.dest_start + np.arange(end - start), edit.dest_end)
        agrees[start:end] = edit.tag == "equal"
    return places, agrees


def align(words: Sequence[Word], transcription: str) -> Alignment:
    plain = spelled_plainly(transcription)
    theirs = _skeleton(plain)
    options = [_spellings(word.surface, word.lemma, word.lemma_reading, word.pronunciation) for word in words]
    chosen = [(spelling, _skeleton(spelling)) for spelling in (spelled_plainly(word.surface) for word in words)]
    for round_ in range(ROUNDS + 1):
        edges = [0, *accumulate(len(spelling) for spelling, _ in chosen)]
        places, agrees = _places("".join(skeleton for _, skeleton in chosen), theirs)
        if round_ == ROUNDS:
            break
        rough = places[edges].tolist()
        for index, spellings in enumerate(options):
            near = theirs[max(rough[index] - SLACK, 0) : rough[index + 1] + SLACK]
            chosen[index] = next((option for option in spellings if option[1] in near), chosen[index])

    voiced = list(plain)
    for offset, letter in enumerate("".join(spelling for spelling, _ in chosen)):
        if agrees[offset] and letter != letter.translate(DEVOICE):
            voiced[places[offset]] = voiced[places[offset]].translate(VOICE)
    inner = [_edge(edge, places, agrees) for edge in edges[1:-1]]
    return Alignment([0, *inner, len(plain)], "".join(voiced))


def _edge(edge: int, places: np.ndarray, agrees: np.ndarray) -> int | None:
    """Where a word boundary lies in the transcription, if the letters around it leave no doubt."""
    if agrees[max(edge - 5, 0) : edge + 5].mean() < 0.5:
        return None
    left, right = agrees[edge - 1], agrees[edge]
    if left and right:
        return int(places[edge]) if places[edge] == places[edge - 1] + 1 else None
    if left and edge >= 2 and agrees[edge - 2] and places[edge - 1] == places[edge - 2] + 1:
        return int(places[edge - 1]) + 1
    if right and agrees[edge + 1] and places[edge + 1] == places[edge] + 1:
        return int(places[edge])
    return None


def find_gaps(edition: str, gaps: Sequence[int], transcription: str) -> list[int | None]:
    """Where some gaps of a short text without morphology lie in its transcription; None where that is unsure."""
    places, agrees = _places(*(_skeleton(spelled_plainly(text)) for text in (edition, transcription)))
    ends = {0: 0, len(edition): len(transcription)}
    return [ends[gap] if gap in ends else _edge(gap, places, agrees) for gap in gaps]


def aligned_chapters(folders: Sequence[Path]) -> Iterator[tuple[int, list[Word], Transcription, Alignment]]:
    """Takes the folders of the edition and of the transcription."""
    for chapter, words in read_edition(folders[0]):
        transcription = read_transcription(folders[1], chapter)
        yield chapter, words, transcription, align(words, transcription.text)
