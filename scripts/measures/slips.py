"""How well `known` finds slips of the pen, in works that a model never saw.

Each line gets one slip inside a word, of a kind that is drawn at random. It counts as making a non-word if the DCS has
no such form anywhere, so a few that make a right but unattested form count against the model.
"""

from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import NamedTuple

import scriptio
from scriptio.corpora.corpus import Row
from scriptio.evaluation.word_scores import percent
from scriptio.sanskrit.grammar.keys import form_key
from scriptio.sanskrit.grammar.slips import SLIPS
from scriptio.sanskrit.notation.orthography import IAST, spell
from scriptio.sanskrit.notation.roman import word_sounds
from scriptio.sanskrit.notation.sounds import AVAGRAHA, SPACE
from scriptio.training.sandhi.dcs import aligned
from scriptio.training.sandhi.examples import Example, example_from, respaced


class Slip(NamedTuple):
    text: str
    offset: int
    right_word: str


def _text(sounds: str, gaps: str) -> str:
    return spell(sounds, IAST, inserts=[{SPACE: " ", AVAGRAHA: " '"}.get(gap, "") for gap in gaps])


def _slip(line: Example, random: Random) -> tuple[Slip, str] | None:
    """With the word that the slip makes."""
    pairs, rewrites = random.choice(list(SLIPS.values())), line.rewrites.split("|")
    options = [
        (place, wrong)
        for place, sound in enumerate(line.sounds)
        for right, wrong in (*pairs, *(pair[::-1] for pair in pairs))
        if sound == right == rewrites[place]
    ]
    if not options:
        return None
    place, wrong = random.choice(options)
    sounds, rewrites[place] = line.sounds[:place] + wrong + line.sounds[place + 1 :], wrong
    words = zip(line.words, line._replace(rewrites="|".join(rewrites)).words, strict=True)
    right_word, wrong_word = next(pair for pair in words if pair[0] != pair[1])
    offset = len(_text(sounds[:place], line.gaps[:place])) if place else 0
    return Slip(_text(sounds, line.gaps), offset, right_word), wrong_word


def lines_of(rows: Sequence[Row]) -> Iterator[Example]:
    for alignment, seams in map(aligned, rows):
        if alignment:
            yield respaced(example_from(alignment, seams), Random(0), "roman")


def slips_in(lines: Sequence[Example], words: Collection[str]) -> list[Slip]:
    random = Random(0)
    return [slip for slip, made in filter(None, (_slip(line, random) for line in lines)) if form_key(made) not in words]


def all_words(rows: Sequence[Row]) -> set[str]:
    members = {member for row in rows for word in row["words"] for member in word.split("-")}
    return {form_key(word_sounds(member)) for member in members}


def slip_figures(lines: Sequence[Example], words: Collection[str], model: str) -> dict[str, float]:
    clean = scriptio.split([_text(line.sounds, line.gaps) for line in lines], model)
    clean_words, slips = [word for result in clean for word in result.words], slips_in(lines, words)
    marked, corrected = 0, 0
    for slip, result in zip(slips, scriptio.split([slip.text for slip in slips], model), strict=True):
        unknown = [word for word in result.words if word.start <= slip.offset < word.end and not word.known]
        marked += bool(unknown)
        corrected += any(word_sounds(word.suggestions[0]) == slip.right_word for word in unknown if word.suggestions)
    return {
        "slips_marked": percent(marked, len(slips)),
        "slips_corrected": percent(corrected, len(slips)),
        "clean_words_marked": percent(sum(not word.known for word in clean_words), len(clean_words)),
    }
