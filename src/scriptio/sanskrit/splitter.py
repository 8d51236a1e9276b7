"""The job of splitting: what the function, the command, the pipeline, the demo and the evaluation all call.

It owns the policy for a document. The opening lines settle its model, its notation and whether its scheme has to be
named. Then its lines go through Find and Read, Decide and Render, a block at a time.
"""

import gc
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from ..core.batching import read_ahead
from ..core.tokens import Token
from ..errors import LINE_TOO_LONG, LONGEST_TEXT, SchemeNeeded, ScriptioError, ScriptioWarning
from .options import SEAM_MARKS, SplitOptions
from .render.boundaries import mark_boundaries
from .render.split import Split, numbered, one_text
from .render.transliteration import notation_for, transliterate
from .render.words import lay_out
from .render.writing import Notation, WordWriter
from .search.model import SearchModel
from .search.paths import Segmentation
from .search.search import BATCH_SOUNDS, Search
from .search.word_keys import are_known
from .text.broken_words import lines_of, whole_lines
from .text.foreign import is_aside
from .text.opening import NEEDS_SCHEME, Opening, read_opening
from .text.reading import Line, Run, read_line

_BLOCK_CHARACTERS = 40_000  # read at a time: enough to fill batches with lines of like length
_OM = Segmentation([Token("oM", 0, 1, 1.0)], 0.0, [])
_UNKNOWN_SHARE = 1 / 3


class _Input(NamedTuple):
    text: str  # one line
    opening: Opening | None  # of its document, unless the line is all of that


@dataclass(frozen=True)
class SplitDocument:
    model: SearchModel
    chosen_model: str | None  # its name, if the opening chose it
    opening: Opening
    lines: Iterator[Split]  # made as they are asked for

    def numbered(self) -> Iterator[tuple[int, Split]]:
        """Each result with the number of its first line."""
        return numbered(self.lines)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """The search makes many small objects and no cycles. Looking for cycles among them took a quarter of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _blocks(lines: Iterable[_Input]) -> Iterator[list[_Input]]:
    block: list[_Input] = []
    size = 0
    for line in lines:
        if len(line.text) > LONGEST_TEXT:
            raise ScriptioError(LINE_TOO_LONG)
        block.append(line)
        size += len(line.text) + 1
        if size >= _BLOCK_CHARACTERS:
            yield block
            block, size = [], 0
    yield block


def _settle_accents(line: Line, model: SearchModel) -> str | None:
    """Take off the accents that the model can't use, and say why."""
    if line.unread_accents:
        return f"split without accents, since {line.unread_accents} can't be read"
    if model.reads_accents or not any(run.accented for run in line.runs):
        return None
    for run in line.runs:
        run.drop_accents()
    return "split without accents, since this model doesn't read them; the vedic model does"


def _is_another_language(run: Run, found: Segmentation, is_alone: bool, model: SearchModel) -> bool:
    """Without a single diacritic, a run counts as Sanskrit only if most of its words are known."""
    if not run.text[run.starts[0] : run.ends[-1]].isascii():
        return False
    if not is_alone and is_aside(run.text, run.starts[0], run.ends[-1]):
        return True
    words = [token.form for token in found.tokens]
    unknown = sum(
        len(word) for word, is_known in zip(words, are_known(model.lexicon, words), strict=True) if not is_known
    )
    return len(model.lexicon) > 0 and unknown > _UNKNOWN_SHARE * sum(map(len, words))


class Splitter:
    """`model` is a model, or a function that loads a shipped one by name, in which case each document chooses."""

    def __init__(
        self, model: SearchModel | Callable[[str], SearchModel], options: SplitOptions, batch_sounds: int = BATCH_SOUNDS
    ) -> None:
        self.model, self.options, self.batch_sounds = model, options, batch_sounds

    def split(self, texts: Sequence[str]) -> list[Split]:
        """A result for each text, which may have many lines. They share one model, and problems are warnings."""
        parts = [lines_of(text) for text in texts]
        model = self.model
        if not isinstance(model, SearchModel):
            model = model(read_opening((line for own, _ in parts for line in own), self.options.scheme)[0].model_name)
        lines = []
        for own, _ in parts:
            # A single line is its own opening, and looking at it twice would cost a tenth of the time.
            opening = read_opening(own, self.options.scheme)[0] if len(own) > 1 or own[0].isascii() else None
            if opening and opening.needs_scheme:
                warnings.warn(NEEDS_SCHEME, ScriptioWarning, stacklevel=3)
            lines += [_Input(line, opening) for line in own]
        done = self._results(lines, model)
        with _without_garbage_collection():
            results = [one_text(list(islice(done, len(own))), ends, self.options.top_k) for own, ends in parts]
        for number, result in enumerate(results, start=1):
            for message in result.warnings:
                warnings.warn(f"text {number}, {message}" if len(texts) > 1 else message, ScriptioWarning, stacklevel=3)
        return results

    def stream(self, lines: Iterable[str], joins_broken_words: bool = True) -> SplitDocument:
        """One document, in bounded memory. Its lines may have their line ends or not.

        Each line gives a result, except that lines which share a broken word give one between them.
        """
        texts: Iterable[str] = (line.rstrip("\r\n") for line in lines)
        if joins_broken_words:
            texts = (text for text, _ in whole_lines((text, "\n") for text in texts))
        opening, texts = read_opening(texts, self.options.scheme)
        if opening.needs_scheme:
            raise SchemeNeeded(NEEDS_SCHEME)
        if isinstance(self.model, SearchModel):
            model, chosen = self.model, None
        else:
            model, chosen = self.model(opening.model_name), opening.model_name
        return SplitDocument(model, chosen, opening, self._results((_Input(text, opening) for text in texts), model))

    def _results(self, lines: Iterable[_Input], model: SearchModel) -> Iterator[Split]:
        """The network runs on the next block while this one is searched and written."""
        for finish in read_ahead((self._start(block, model) for block in _blocks(lines)), 1):
            yield from finish()

    @_without_garbage_collection()
    def _start(self, block: Sequence[_Input], model: SearchModel) -> Callable[[], list[Split]]:
        lines = [
            Line(text) if opening and opening.needs_scheme else read_line(text, self.options.scheme)
            for text, opening in block
        ]
        notes = [_settle_accents(line, model) for line in lines]
        phrases = [run.phrase for line in lines for run in line.runs if not run.is_om]
        search = Search(model, self.batch_sounds).start(phrases, with_detours=self.options.top_k > 1)

        @_without_garbage_collection()
        def finish() -> list[Split]:
            results, found = [], iter(search())
            for line, note, (_, opening) in zip(lines, notes, block, strict=True):
                own = [_OM if run.is_om else next(found) for run in line.runs]
                if self.options.scheme is None:
                    pairs = zip(line.runs, own, strict=True)
                    kept = [pair for pair in pairs if not _is_another_language(*pair, len(line.runs) == 1, model)]
                    line.runs, own = [run for run, _ in kept], [segmentation for _, segmentation in kept]
                results.append(self._rendered(line, own, opening.notation if opening else None))
                results[-1].warnings = [note] if note and own else []
            return results

        return finish

    def _rendered(self, line: Line, found: Sequence[Segmentation], usual: Notation | None) -> Split:
        options = self.options
        writers = [WordWriter(run, notation_for(run, options.to, usual), options.to is None) for run in line.runs]
        result = lay_out(line, found, writers, options.compounds or "split", options.top_k)
        if options.keep_sandhi:
            marked = mark_boundaries(line, found, SEAM_MARKS[options.compounds or "hyphen"])
            result.text = transliterate(marked, options.to, options.scheme) if options.to and found else marked
        return result
