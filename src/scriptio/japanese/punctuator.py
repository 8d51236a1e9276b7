"""The job of punctuating: what the function, the command, the pipeline, the demo and the evaluation all call."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from ..core.ngrams import TextEncoder
from ..core.spans import Span
from ..errors import ScriptioError
from ..runtime.network import Network
from ..tasks import PUNCTUATION
from .decode.analyzer import Analyzer
from .decode.decisions import Fitted, Passage, decide
from .decode.tagset import tagset_of
from .decode.windows import BATCH_LETTERS, Probabilities, start_predicting
from .decode.words import find_words
from .options import DEFAULT_THRESHOLDS, MARK_KINDS, Options, PoemBrackets, Threshold, thresholds_for
from .render.layout import lay_out, typed_letters, with_words
from .render.punctuated import Punctuated
from .text.document import BLOCK, Block, Document, checked
from .text.letters import has_japanese
from .text.reading import read


class _Piece(NamedTuple):
    document: int  # its number
    result: Punctuated


class _Source(NamedTuple):
    document: Document
    given: Sequence[Span] | None = None


def _passage(block: Block, given: Sequence[Span] | None) -> Passage:
    if given is not None:
        moved = (span._replace(start=span.start - block.offset, end=span.end - block.offset) for span in given)
        given = [span for span in moved if span.end > 0 and span.start < len(block.text)]
    is_read = block.is_running_text and has_japanese(block.text)
    return Passage(block.text, read(block.text if is_read else ""), block.goes_on, given)


def _unread(text: str, options: Options) -> Punctuated:
    return Punctuated(text, [], [], [], [] if options.probabilities else None, [], [] if options.analyze else None, [])


class Punctuator:
    """Takes a transformers model and its tokenizer, or their light counterparts.

    `batch_letters` bounds how many letters go through the model at once; the results don't depend on it.
    """

    def __init__(self, model: Network, tokenizer: TextEncoder, batch_letters: int = BATCH_LETTERS) -> None:
        settings = model.settings
        if settings["model_type"] != PUNCTUATION.model_type:
            raise ScriptioError(f"a {settings['model_type']} model can't punctuate Japanese")
        self.model, self.tokenizer, self.batch_letters = model, tokenizer, batch_letters
        self.thresholds: dict[str, float] = DEFAULT_THRESHOLDS | settings["thresholds"]
        self.fitted = Fitted.of(settings)

    @property
    def can_analyze(self) -> bool:
        return bool(self.model.settings.get("tagset"))

    def punctuate(
        self,
        texts: Sequence[str],
        *,
        marks: Iterable[str] = MARK_KINDS,
        threshold: Threshold = None,
        dakuten: bool = False,
        probabilities: bool = False,
        analyze: bool = False,
        poem_brackets: PoemBrackets = "inline",
        given: Sequence[Sequence[Span] | None] | None = None,
    ) -> list[Punctuated]:
        """One result for each text.

        `marks` names the kinds to add. `threshold` is the probability from which a mark is added: one number for
        all, or a mapping with any of stop, comma, quote, poem and dakuten. `probabilities` fills in `gaps`, and
        `analyze` fills in `words`. `given` has, for each text, the poems, headings and names that its markup shows;
        the text's lines are then not looked at for them.
        """
        options = self._options(marks, threshold, dakuten, probabilities, analyze, poem_brackets)
        if isinstance(texts, str):
            raise ScriptioError("expected a list of texts, not one text")
        texts = [checked(text) for text in texts]
        results = [_unread("", options) for _ in texts]
        spans = [None] * len(texts) if given is None else given
        pieces = self._pieces((_Source(Document([text]), own) for text, own in zip(texts, spans, strict=True)), options)
        for number, own in groupby(pieces, lambda piece: piece.document):
            results[number] = Punctuated.joined(piece.result for piece in own)
        return results

    def stream(
        self,
        lines: Iterable[str],
        *,
        marks: Iterable[str] = MARK_KINDS,
        threshold: Threshold = None,
        dakuten: bool = False,
        probabilities: bool = False,
        analyze: bool = False,
        poem_brackets: PoemBrackets = "inline",
    ) -> Iterator[Punctuated]:
        """Consecutive pieces of one document, in bounded memory. The lines keep their line ends.

        A piece is a passage, or part of a very long one. `Punctuated.joined` gives what `punctuate` would.
        """
        options = self._options(marks, threshold, dakuten, probabilities, analyze, poem_brackets)
        document = Document([lines] if isinstance(lines, str) else lines)
        return (piece.result for piece in self._pieces([_Source(document)], options))

    @cached_property
    def _analyzer(self) -> Analyzer:
        return Analyzer(self.model)

    def _options(
        self,
        marks: Iterable[str],
        threshold: Threshold,
        dakuten: bool,
        probabilities: bool,
        analyze: bool,
        poem_brackets: PoemBrackets,
    ) -> Options:
        if analyze:
            tagset_of(self.model.settings)  # refuses a model without one, before any text is read
        return Options(
            thresholds_for(self.thresholds, marks, threshold), dakuten, probabilities, analyze, poem_brackets
        )

    def _pieces(self, sources: Iterable[_Source], options: Options) -> Iterator[_Piece]:
        """Short passages wait until there are enough for batches. The network runs on them while the next are read."""
        finish_earlier: Callable[[], list[_Piece]] = list
        waiting: list[tuple[int, Passage]] = []
        size = 0
        for number, (document, given) in enumerate(sources):
            while block := document.next_block():
                waiting.append((number, _passage(block, given)))
                size += len(block.text)
                if size < BLOCK:
                    continue
                finish, waiting, size = self._start(waiting, options), [], 0
                yield from finish_earlier()
                finish_earlier = finish
                if block.goes_on:  # only its result tells where the next block starts
                    pieces, finish_earlier = finish(), list
                    document.put_back(len(block.text) - len(pieces[-1].result.source))
                    yield from pieces
        finish = self._start(waiting, options)
        yield from finish_earlier()
        yield from finish()

    def _start(self, passages: Sequence[tuple[int, Passage]], options: Options) -> Callable[[], list[_Piece]]:
        readings = [passage.reading for _, passage in passages]
        predictions = start_predicting(readings, self.model, self.tokenizer, self.batch_letters, options.analyze)

        def finish() -> list[_Piece]:
            results = {place: self._result(passages[place][1], chances, options) for place, chances in predictions}
            return [_Piece(number, results[place]) for place, (number, _) in enumerate(passages)]

        return finish

    def _result(self, passage: Passage, chances: Probabilities, options: Options) -> Punctuated:
        reading = passage.reading
        if not len(reading):
            return _unread(passage.text, options)
        decisions = decide(passage, chances, options, self.fitted)
        result = lay_out(passage, chances, decisions, options.probabilities)
        if chances.grammar is None:
            return result
        tokens = find_words(reading, chances, decisions, self._analyzer.lexicon.entries)
        typed = typed_letters(result, reading)
        return with_words(result, reading, self._analyzer.analyzed(tokens, chances.grammar, typed), typed)
