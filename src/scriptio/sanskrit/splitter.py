"""The job of splitting: what the function, the command, the pipeline, the demo and the evaluation all call.

It owns the policy for a document. The opening lines settle its model, its notation and whether its scheme has to be
named. Then its lines go through Find and Read, Decide and Render, a block at a time.
"""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, tee
from typing import NamedTuple

from ..core.batching import read_ahead
from ..core.interpreter import at_full_speed
from ..core.tokens import Grammar, Token
from ..errors import LINE_TOO_LONG, LONGEST_TEXT, SchemeNeeded, ScriptioError, ScriptioWarning
from .accent_choice import choose_accents, with_unsure_accents
from .given_words import analysed
from .options import SEAM_MARKS, SplitOptions
from .pluti import with_whole_pluti
from .render.boundaries import Marking, mark_boundaries
from .render.split import Split, numbered, one_text
from .render.words import lay_out
from .render.writing import WordWriter, notation_for
from .search.model import NO_TAGGER, SearchModel
from .search.paths import Segmentation
from .search.search import BATCH_SOUNDS, Search
from .text.broken_words import lines_of, whole_lines
from .text.left import UNNAMED_SCHEME, Left
from .text.opening import IAST_LETTER, Opening, read_opening
from .text.reading import read_line
from .text.runs import Line, Run

_BLOCK_CHARACTERS = 24_000  # read at a time: enough to fill batches with lines of like length
_FIRST_BLOCK_CHARACTERS = 6_000  # the network has nothing to do until this one is read
_BLOCK_SENTENCES = 800
_SANSKRIT_LETTER = re.compile(f"{IAST_LETTER.pattern}|[\u0900-\u097f]")  # a line with one needs no scheme named
_OM = Segmentation([Token("oM", 0, 1, 1.0)], 0.0, [])
_ANALYSED_OM = Segmentation([Token("oM", 0, 1, 1.0, grammar=(Grammar("oM", "INTJ", {}, 1.0),))], 0.0, [])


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


def _blocks(lines: Iterable[_Input]) -> Iterator[list[_Input]]:
    block: list[_Input] = []
    size, most = 0, _FIRST_BLOCK_CHARACTERS
    for line in lines:
        if len(line.text) > LONGEST_TEXT:
            raise ScriptioError(LINE_TOO_LONG)
        block.append(line)
        size += len(line.text) + 1
        if size >= most:
            yield block
            block, size, most = [], 0, _BLOCK_CHARACTERS
    yield block


def _settle_accents(line: Line, model: SearchModel) -> list[str]:
    """Take off the accents that the model can't use, and say what is amiss with them."""
    if line.unread_accents:
        return [f"split without accents, since {line.unread_accents} can't be read"]
    if model.reads_accents or not any(run.accented for run in line.runs):
        return [note for run in line.runs for note in run.slip_notes()]
    for run in line.runs:
        run.drop_accents()
    return ["split without accents, since this model doesn't read them; the vedic model does"]


def _mended(run: Run, found: Segmentation) -> Segmentation:
    """With what the reader knows and the search doesn't."""
    if run.slips or run.open_accents:
        found = found._replace(tokens=with_unsure_accents(run, found.tokens))
    return with_whole_pluti(run, found)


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
            model = model(self._opening(line for own, _ in parts for line in own)[0].model_name)
        lines = []
        for own, _ in parts:
            # A single line is its own opening, and looking at it twice would cost a tenth of the time.
            is_plain = len(own) == 1 and self.options.scheme in (None, "iast") and _SANSKRIT_LETTER.search(own[0])
            opening = None if is_plain else self._opening(own)[0]
            if opening and opening.scheme_problem:
                warnings.warn(opening.scheme_problem, ScriptioWarning, stacklevel=3)
            lines += [_Input(line, opening) for line in own]
        done = self._results(lines, model)
        with at_full_speed():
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
        opening, texts = self._opening(texts)
        model, chosen = self._model_for(opening)
        return SplitDocument(model, chosen, opening, self._results((_Input(text, opening) for text in texts), model))

    def analyse_words(self, sentences: Iterable[Sequence[str]]) -> SplitDocument:
        """One document whose words are given, and stay as they are."""
        for_opening, rest = tee(sentences)
        opening, _ = self._opening(map(" ".join, for_opening))
        model, chosen = self._model_for(opening)
        if not model.has_tagger:
            raise ScriptioError(NO_TAGGER)
        search, opening = Search(model, self.batch_sounds), replace(opening, school=self._school(opening))
        blocks = iter(lambda: list(islice(rest, _BLOCK_SENTENCES)), [])
        results = chain.from_iterable(analysed(block, search, self.options, opening) for block in blocks)
        return SplitDocument(model, chosen, opening, results)

    def _model_for(self, opening: Opening) -> tuple[SearchModel, str | None]:
        """And its name, if the opening chose it."""
        if opening.scheme_problem:
            raise SchemeNeeded(opening.scheme_problem)
        if isinstance(self.model, SearchModel):
            return self.model, None
        return self.model(opening.model_name), opening.model_name

    def _opening(self, lines: Iterable[str]) -> tuple[Opening, Iterator[str]]:
        return read_opening(lines, self.options.scheme, self.options.find)

    def _school(self, opening: Opening | None) -> str | None:
        return self.options.accents or (opening.school if opening else None)

    def _read(self, text: str, opening: Opening | None) -> Line:
        if opening and opening.scheme_problem:
            return Line(text, left=[Left(0, len(text), UNNAMED_SCHEME)] if text.strip() else [])
        return read_line(text, self.options.scheme, self._school(opening), self.options.find)

    def _results(self, lines: Iterable[_Input], model: SearchModel) -> Iterator[Split]:
        """The network runs on the next block while this one is searched and written."""
        if self.options.analyze and not model.has_tagger:
            raise ScriptioError(NO_TAGGER)
        for finish in read_ahead((self._start(block, model) for block in _blocks(lines)), 1):
            yield from finish()

    @at_full_speed()
    def _start(self, block: Sequence[_Input], model: SearchModel) -> Callable[[], list[Split]]:
        lines = [self._read(text, opening) for text, opening in block]
        notes = [_settle_accents(line, model) for line in lines]
        runs = [run for line in lines for run in line.runs if not run.is_om]
        search = Search(model, self.batch_sounds)
        choose_accents(runs, search)
        analyses = self.options.analyze is not False and model.has_tagger
        segmentations = search.start([run.phrase for run in runs], self.options.top_k > 1, with_grammar=analyses)

        @at_full_speed()
        def finish() -> list[Split]:
            results, found, om = [], iter(segmentations()), _ANALYSED_OM if analyses else _OM
            for line, own_notes, (_, opening) in zip(lines, notes, block, strict=True):
                own = [om if run.is_om else _mended(run, next(found)) for run in line.runs]
                results.append(self._rendered(line, own, opening))
                results[-1].warnings = own_notes
            return results

        return finish

    def _rendered(self, line: Line, found: Sequence[Segmentation], opening: Opening | None) -> Split:
        options, usual, school = self.options, opening.notation if opening else None, self._school(opening)
        writers = [
            WordWriter(run, notation_for(run, options.to, usual, school), options.to is None) for run in line.runs
        ]
        result = lay_out(line, found, writers, options.compounds or "split", options.top_k)
        if options.keep_sandhi:
            marking = Marking(SEAM_MARKS[options.compounds or "hyphen"], options.whole_vowels)
            result.text = mark_boundaries(line, found, marking, writers[0].notation if options.to and writers else None)
        return result
