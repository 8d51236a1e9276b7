"""The job of splitting: what the function, the command, the pipeline, the demo and the evaluation all call.

It owns the policy for a document. The opening lines settle its model, its notation and whether its scheme has to be
named. Then the driver takes its lines through `split_block`, a block at a time.
"""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, islice, pairwise, tee
from typing import NamedTuple, TypeVar

from ..core.batching import blocks_of
from ..core.decisions import Decision, Focus, Review, no_decisions
from ..core.doc import Annotator, Left, annotated
from ..core.driver import Driver
from ..errors import LINE_TOO_LONG, LONGEST_TEXT, SchemeNeeded, ScriptioError, ScriptioWarning
from ..formats.typed_refs import add_typed_refs
from .annotate.grammar import add_grammar
from .annotate.known import add_known
from .annotate.padas import add_padas
from .annotate.terms import add_terms
from .annotate.verbs import add_verbs
from .decide.deciding import decide
from .decide.focus import in_focus
from .given_words import GivenSentence, given_docs
from .options import SplitOptions
from .render.layout import lay_out
from .render.split import Split, one_text
from .search.model import NO_TAGGER, SearchModel
from .search.search import SearchSettings
from .text.broken_words import lines_of
from .text.opening import IAST_LETTER, Opening, read_opening
from .text.reading import read_line
from .text.reasons import UNNAMED_SCHEME
from .text.utterances import Line

ANNOTATORS: list[Annotator] = [add_known, add_grammar, add_verbs, add_terms, add_padas]

_BLOCK_CHARACTERS = 12_000  # So many fill a few of the network's batches with lines of like length.
_NEXT_LINE_CHARACTERS = 12
_SANSKRIT_LETTER = re.compile(f"{IAST_LETTER.pattern}|[\u0900-\u097f]")  # A line with one needs no scheme named.


class LineToSplit(NamedTuple):
    text: str
    opening: Opening | None  # It is that of the line's document, unless the line is all of that.
    next_line: str = ""  # The text goes on with these characters.
    decisions: Sequence[Decision] = ()
    line: Line | None = None  # It has been read already.


Item = TypeVar("Item", LineToSplit, GivenSentence)
_Redo = Callable[[Sequence[Decision], Focus], Split]


def split_block(model: SearchModel, options: SplitOptions, block: Sequence[LineToSplit]) -> list[Split]:
    """Every stage from Find to the last annotator."""
    lines = [line.line or _read(line, options) for line in block]
    notes = [_settle_accents(line, model) for line in lines]
    settings = SearchSettings(options.top_k > 1, with_states=options.analyze is not False and model.has_tagger)
    decided, docs = decide(model, lines, [line.decisions for line in block], settings, options.user_words or ()), []
    for (line, found, obeyed), (_, opening, *_), line_notes in zip(decided, block, notes, strict=True):
        doc = lay_out(line, found, options, opening.notation if opening else None, _school(options, opening))
        doc.decisions, doc.warnings = obeyed, line_notes
        docs.append(doc)
    return annotated(docs, ANNOTATORS, model, options)


def _redo_of_line(work: Callable[[list[LineToSplit]], list[Split]], options: SplitOptions, line: LineToSplit) -> _Redo:
    whole = cache(partial(_read, line, options))  # Reading a long line takes longer than searching a focus.
    return lambda decisions, focus: work([line._replace(decisions=decisions, line=focus and in_focus(whole(), focus))])[
        0
    ]


def _redo_of_sentence(work: Callable[[list[GivenSentence]], list[Split]], sentence: GivenSentence) -> _Redo:
    return lambda decisions, focus: work([sentence._replace(decisions=decisions)])[0]


def _annotate_given(
    model: SearchModel, options: SplitOptions, opening: Opening, sentences: Sequence[GivenSentence]
) -> list[Split]:
    return annotated(given_docs(sentences, model, options, opening), ANNOTATORS, model, options)


def _school(options: SplitOptions, opening: Opening | None) -> str | None:
    return options.accents or (opening.school if opening else None)


def _read(line: LineToSplit, options: SplitOptions) -> Line:
    text, opening = line.text, line.opening
    if len(text) > LONGEST_TEXT:
        raise ScriptioError(LINE_TOO_LONG)
    if opening and opening.scheme_problem:
        return Line(text, left=[Left(0, len(text), UNNAMED_SCHEME)] if text.strip() else [])
    return read_line(text, options.scheme, _school(options, opening), options.find, line.next_line)


def _settle_accents(line: Line, model: SearchModel) -> list[str]:
    """Takes off the accents that the model can't use, and says what is amiss with them."""
    if line.unread_accents:
        return [f"split without accents, since {line.unread_accents} can't be read"]
    if model.reads_accents or not any(utterance.accented for utterance in line.utterances):
        return [note for utterance in line.utterances for note in utterance.slip_notes()]
    for utterance in line.utterances:
        utterance.drop_accents()
    return ["split without accents, since this model doesn't read them; the vedic model does"]


@dataclass(frozen=True)
class SplitDocument:
    model: SearchModel
    chosen_model: str | None  # This is the model's name, if it was the opening that chose it.
    opening: Opening
    lines: Iterator[Split]  # They are made as they are asked for.


@dataclass(frozen=True)
class Splitter:
    """`model` is a model, or a function that loads a shipped one by name, in which case each document chooses."""

    model: SearchModel | Callable[[str], SearchModel]
    options: SplitOptions
    review: Review = no_decisions
    jobs: int = 1

    def split(self, texts: Sequence[str]) -> list[Split]:
        """A result for each text, which may have many lines. They share one model, and problems are warnings."""
        divided = [lines_of(text, self.options.scheme) for text in texts]
        model = self.model
        if not isinstance(model, SearchModel):
            model = model(self._model_name(self._opening(line for lines, _ in divided for line in lines)[0]))
        openings = [self._opening_of_text(lines) for lines, _ in divided]
        for problem in (opening.scheme_problem for opening in openings if opening and opening.scheme_problem):
            warnings.warn(problem, ScriptioWarning, stacklevel=3)
        all_lines = chain.from_iterable(map(self._to_split, (lines for lines, _ in divided), openings))
        done = iter(list(self._split_lines(all_lines, model)))
        results = [one_text(list(islice(done, len(lines))), ends, self.options.top_k) for lines, ends in divided]
        for number, result in enumerate(results, start=1):
            for message in result.warnings:
                warnings.warn(f"text {number}, {message}" if len(texts) > 1 else message, ScriptioWarning, stacklevel=3)
        add_typed_refs(results)
        return results

    def stream(self, lines: Iterable[str], run_on: bool = False) -> SplitDocument:
        """A result for each line of one document, in bounded memory. The lines have no line ends.

        If they `run_on`, a line may end in sandhi with the next.
        """
        opening, lines = self._opening(lines)
        model, chosen_model = self._model_for(opening)
        return SplitDocument(
            model, chosen_model, opening, self._split_lines(self._to_split(lines, opening, run_on), model)
        )

    def analyse_words(self, sentences: Iterable[Sequence[str]]) -> SplitDocument:
        """One document whose words are given, and stay as they are."""
        for_opening, rest = tee(sentences)
        opening, _ = self._opening(map(" ".join, for_opening))
        model, chosen_model = self._model_for(opening)
        if not model.has_tagger:
            raise ScriptioError(NO_TAGGER)
        opening = replace(opening, school=_school(self.options, opening))
        given = (GivenSentence(words, self.review(" ".join(words))) for words in rest)
        blocks = blocks_of(given, lambda sentence: sum(map(len, sentence.words)) + 1, _BLOCK_CHARACTERS)
        annotate = partial(_annotate_given, model, replace(self.options, analyze=True), opening)
        docs = self._driven(annotate, blocks, model, partial(_redo_of_sentence, annotate))
        return SplitDocument(model, chosen_model, opening, docs)

    def _model_for(self, opening: Opening) -> tuple[SearchModel, str | None]:
        """The model, with its name if it is the opening that chooses it."""
        if opening.scheme_problem:
            raise SchemeNeeded(opening.scheme_problem)
        if isinstance(self.model, SearchModel):
            return self.model, None
        name = self._model_name(opening)
        return self.model(name), None if self.options.padapatha else name

    def _model_name(self, opening: Opening) -> str:
        return "vedic" if self.options.padapatha else opening.model_name

    def _opening(self, lines: Iterable[str]) -> tuple[Opening, Iterator[str]]:
        return read_opening(lines, self.options.scheme, self.options.find)

    def _opening_of_text(self, lines: Sequence[str]) -> Opening | None:
        # A single line is its own opening, and looking at it twice would cost a tenth of the time.
        is_plain = len(lines) == 1 and self.options.scheme in (None, "iast") and _SANSKRIT_LETTER.search(lines[0])
        return None if is_plain and not self.options.padapatha else self._opening(lines)[0]

    def _to_split(self, lines: Iterable[str], opening: Opening | None, run_on: bool = True) -> Iterator[LineToSplit]:
        for text, next_line in pairwise(chain(lines, [""])):
            yield LineToSplit(text, opening, next_line[:_NEXT_LINE_CHARACTERS] if run_on else "", self.review(text))

    def _split_lines(self, lines: Iterable[LineToSplit], model: SearchModel) -> Iterator[Split]:
        if self.options.analyze and not model.has_tagger:
            raise ScriptioError(NO_TAGGER)
        blocks = blocks_of(lines, lambda line: len(line.text) + 1, _BLOCK_CHARACTERS)
        work = partial(split_block, model, self.options)
        return self._driven(work, blocks, model, partial(_redo_of_line, work, self.options))

    def _driven(
        self,
        work: Callable[[list[Item]], list[Split]],
        blocks: Iterable[list[Item]],
        model: SearchModel,
        redo_of: Callable[[Item], _Redo],
    ) -> Iterator[Split]:
        with Driver(self.jobs, model.network.leaves_cores_free) as driver:
            for_work, for_redo = tee(blocks)
            for docs, block in zip(driver.map(work, for_work), for_redo, strict=True):
                if self.review is not no_decisions:
                    for doc, item in zip(docs, block, strict=True):
                        doc.redo = redo_of(item)
                yield from docs
