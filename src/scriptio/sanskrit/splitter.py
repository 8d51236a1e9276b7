"""Raw text in, words out: the one implementation behind the command, the function, the pipeline and the demo."""

import gc
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

from ..errors import LINE_TOO_LONG, LONGEST_TEXT, ScriptioError, ScriptioWarning
from .options import SplitOptions
from .render.boundaries import mark_boundaries
from .render.split import Split, one_text
from .render.transliteration import notation_for, transliterate
from .render.words import lay_out
from .render.writing import Notation, WordWriter
from .search.lattice import Analysis, Found
from .search.search import BATCH_SOUNDS, Search
from .text.broken_words import lines_of
from .text.foreign import is_aside
from .text.opening import NEEDS_SCHEME, read_opening
from .text.reading import Line, Run, read_line

_BLOCK_CHARACTERS = 60_000  # read at a time: enough to fill batches with lines of like length
_OM = Analysis([Found("oM", 0, 1, False, 1.0)], 0.0, [])
_UNKNOWN_SHARE = 1 / 3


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


class Splitter:
    def __init__(self, model: Any, tokenizer: Any, batch_sounds: int = BATCH_SOUNDS) -> None:
        self.model = model
        self.search = Search(model, tokenizer, batch_sounds)

    def split(self, texts: Sequence[str], options: SplitOptions) -> list[Split]:
        """Each text on its own. A text may have many lines."""
        if strangers := [text for text in texts if not isinstance(text, str)]:
            raise ScriptioError(f"expected text, not {type(strangers[0]).__name__}")
        parts = [lines_of(text) for text in texts]
        lines = []
        for own, _ in parts:
            # A single line is its own opening, and looking at it twice would cost a tenth of the time.
            opening = read_opening(own, options.scheme)[0] if len(own) > 1 or own[0].isascii() else None
            if opening and opening.needs_scheme:
                warnings.warn(NEEDS_SCHEME, ScriptioWarning, stacklevel=3)
            usual, is_unreadable = (opening.notation, opening.needs_scheme) if opening else (None, False)
            lines += [(line, usual, is_unreadable) for line in own]
        done = self._stream(lines, options)
        results = [one_text(list(islice(done, len(own))), ends, options.top_k) for own, ends in parts]
        for number, result in enumerate(results):
            for message in result.warnings:
                warnings.warn(f"text {number + 1}, " * (len(texts) > 1) + message, ScriptioWarning, stacklevel=3)
        return results

    def stream(self, lines: Iterable[str], options: SplitOptions, usual: Notation | None = None) -> Iterator[Split]:
        """One result for each line of a document, in bounded memory."""
        return self._stream(((line, usual, False) for line in lines), options)

    def _stream(self, lines: Iterable[tuple[str, Notation | None, bool]], options: SplitOptions) -> Iterator[Split]:
        block: list[tuple[Line, Notation | None]] = []
        size = 0
        for text, usual, is_unreadable in lines:
            if len(text) > LONGEST_TEXT:
                raise ScriptioError(LINE_TOO_LONG)
            block.append((Line(text) if is_unreadable else read_line(text, options.scheme), usual))
            size += len(text) + 1
            if size >= _BLOCK_CHARACTERS:
                yield from self._block(block, options)
                block, size = [], 0
        yield from self._block(block, options)

    @_without_garbage_collection()
    def _block(self, block: Sequence[tuple[Line, Notation | None]], options: SplitOptions) -> list[Split]:
        results = []
        notes = [self._settle_accents(line) for line, _ in block]
        phrases = [run.phrase for line, _ in block for run in line.runs if not run.is_om]
        found = iter(self.search.analyse(phrases, with_detours=options.top_k > 1))
        for (line, usual), note in zip(block, notes, strict=True):
            analyses = [_OM if run.is_om else next(found) for run in line.runs]
            if options.scheme is None:
                pairs = zip(line.runs, analyses, strict=True)
                kept = [pair for pair in pairs if not self._is_another_language(*pair, len(line.runs) == 1)]
                line.runs, analyses = [run for run, _ in kept], [analysis for _, analysis in kept]
            writers = [WordWriter(run, notation_for(run, options.to, usual), options.to is None) for run in line.runs]
            result = lay_out(line, analyses, writers, options.compounds or "split", options.top_k)
            if options.keep_sandhi:
                marked = mark_boundaries(line, analyses, {"split": " ", "join": ""}.get(options.compounds or "", "-"))
                result.text = transliterate(marked, options.to, options.scheme) if options.to and analyses else marked
            result.warnings = [note] if note and analyses else []
            results.append(result)
        return results

    def _settle_accents(self, line: Line) -> str | None:
        """Take off the accents that the model can't use, and say why."""
        if line.unread_accents:
            return f"split without accents, since {line.unread_accents} can't be read"
        if self.model.config.reads_accents or not any(run.accented for run in line.runs):
            return None
        for run in line.runs:
            run.drop_accents()
        return "split without accents, since this model doesn't read them; the vedic model does"

    def _is_another_language(self, run: Run, analysis: Analysis, is_alone: bool) -> bool:
        """Without a single diacritic, a run counts as Sanskrit only if most of its words are known."""
        if not run.text[run.starts[0] : run.ends[-1]].isascii():
            return False
        if not is_alone and is_aside(run.text, run.starts[0], run.ends[-1]):
            return True
        words = [found.word for found in analysis.words]
        known = self.model.scorer.knows(words)
        unknown = sum(len(word) for word, is_known in zip(words, known, strict=True) if not is_known)
        return len(self.model.scorer.lexicon) > 0 and unknown > _UNKNOWN_SHARE * sum(map(len, words))
