"""Words that someone else has split, as a treebank has them. They are analysed, and never changed."""

from collections.abc import Sequence
from typing import NamedTuple

from ..errors import ScriptioError
from .notation.orthography import Notation
from .notation.sounds import pausa, plain
from .options import SplitOptions
from .render.split import Reading, Split, Word
from .render.words import written_analyses
from .render.writing import notation_for
from .sandhi.pronouns import with_visarga
from .search.search import Search
from .text.opening import Opening
from .text.reading import read_line

_LONGEST_SENTENCE = 20_000  # characters; the network takes a sentence whole


class GivenWord(NamedTuple):
    word: Word
    notation: Notation
    accented: bool


def read_words(forms: Sequence[str], options: SplitOptions, opening: Opening) -> list[GivenWord]:
    """Those of the forms that are Sanskrit, with their spans in a line that has one character between them."""
    words, start = [], 0
    for form in forms:
        if runs := read_line(form, options.scheme, opening.school, finds=False).runs:
            sounds = pausa("".join(run.phrase.sounds for run in runs))
            word = Word(form, start, start + len(form), 1.0, after=" ", sounds=sounds)
            words.append(GivenWord(word, notation_for(runs[0], options.to, opening.notation), not sounds.isascii()))
        start += len(form) + 1
    return words


def analysed(
    sentences: Sequence[Sequence[str]], search: Search, options: SplitOptions, opening: Opening
) -> list[Split]:
    if any(sum(map(len, forms)) > _LONGEST_SENTENCE for forms in sentences):
        raise ScriptioError(f"a sentence has more than {_LONGEST_SENTENCE:,} characters; is an empty line missing?")
    read = [read_words(forms, options, opening) for forms in sentences]
    wanted = list(filter(None, read))
    accented = [search.model.reads_accents and any(one.accented for one in words) for words in wanted]
    sounds = [
        [with_visarga(one.word.sounds if is_accented else plain(one.word.sounds)) for one in words]
        for words, is_accented in zip(wanted, accented, strict=True)
    ]
    for words, analyses in zip(wanted, search.analyse_words(sounds, accented), strict=True):
        for (word, notation, _), own in zip(words, analyses, strict=True):
            word.analyses = written_analyses(own[: options.top_k], notation)
            word.seam = "Compound" in own[0].features
    texts = [" ".join(forms) for forms in sentences]
    return [
        Split(text, text, [one.word for one in words], [Reading(text, 1.0)])
        for text, words in zip(texts, read, strict=True)
    ]
