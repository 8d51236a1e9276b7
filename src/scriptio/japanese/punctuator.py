"""The job of punctuating: what the function, the command, the pipeline, the demo and the evaluation all call."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, tee
from typing import Any, NamedTuple

from ..core.decisions import Decision, Focus, Review, no_decisions
from ..core.doc import Annotator, Left, annotated
from ..core.driver import Driver
from ..core.ngrams import TextEncoder
from ..core.spans import Span
from ..errors import ScriptioError
from ..formats.typed_refs import add_typed_refs
from ..runtime.network import Network
from .annotate.grammar import add_grammar
from .annotate.readings import add_readings
from .annotate.school_grammar import add_school_grammar
from .decode.analyzer import Analyzer
from .decode.deciding import Passage, decide
from .decode.windows import Probabilities
from .decode.words import find_words, with_dictionary_dakuten, with_user_words
from .dictionary.tagset import tagset_of
from .model import PunctuationModel
from .options import PunctuateOptions
from .render.layout import lay_out, lay_out_words, unread
from .render.punctuated import Punctuated
from .text.document import Block, Document, checked
from .text.letters import has_japanese
from .text.reading import OTHER_LANGUAGE, read

ANNOTATORS: list[Annotator] = [add_grammar, add_readings, add_school_grammar]

_LONGEST_TITLE = 24  # So few letters are a title or a name even without kana. More are as likely to be Chinese.
_HEADER, _NO_KANA = "a header or a colophon", "no kana"


class Source(NamedTuple):
    """A document in any number of chunks, with any poems, headings and names that its markup shows."""

    chunks: Iterable[str]
    given: Sequence[Span] | None = None


class _Found(NamedTuple):
    number: int  # This is the number of its document.
    document: Document
    passage: Passage
    left: list[Left]  # This is for a passage that is not read at all.


class Punctuator:
    """Takes a `PunctuationModel`, or a transformers model and its tokenizer.

    The methods take the fields of `PunctuateOptions` as keywords, in place of those of `options`.
    """

    def __init__(
        self,
        model: PunctuationModel | Network,
        tokenizer: TextEncoder | None = None,
        options: PunctuateOptions | None = None,
        review: Review = no_decisions,
        jobs: int = 1,
    ) -> None:
        self.model = model if isinstance(model, PunctuationModel) else PunctuationModel(model, tokenizer)  # type: ignore[arg-type]
        self.options, self.review, self.jobs = options or PunctuateOptions(), review, jobs

    def punctuate(self, texts: Sequence[str], **options: Any) -> list[Punctuated]:
        """One result for each text."""
        if isinstance(texts, str):
            raise ScriptioError("expected a list of texts, not one text")
        results = list(self.documents([Source([checked(text)]) for text in texts], **options))
        add_typed_refs(results)
        return results

    def documents(self, sources: Iterable[Source], **options: Any) -> Iterator[Punctuated]:
        """One result for each document, made as it is asked for."""
        by_document = groupby(self._pieces(sources, self._options(options)), lambda piece: piece[0])
        return (Punctuated.joined(doc for _, doc in pieces) for _, pieces in by_document)

    def stream(self, lines: Iterable[str], **options: Any) -> Iterator[Punctuated]:
        """Consecutive pieces of one document, in bounded memory. The lines keep their line ends.

        A piece is a passage, or part of a very long one. `Punctuated.joined` gives what `punctuate` would.
        """
        source = Source([lines] if isinstance(lines, str) else lines)
        return (doc for _, doc in self._pieces([source], self._options(options)) if doc.source)

    def _options(self, changes: dict[str, Any]) -> PunctuateOptions:
        options = replace(self.options, **changes).with_thresholds(self.model.thresholds)
        if options.analyze:
            tagset_of(self.model.network.settings)  # It refuses a model without one, before any text is read.
        return replace(options, analyze=self.model.can_analyze) if options.analyze is None else options

    def _pieces(self, sources: Iterable[Source], options: PunctuateOptions) -> Iterator[tuple[int, Punctuated]]:
        """Each passage's result, with the number of its document."""
        passages, goes_on = self._passages(sources), True
        for_user = self.model.with_user_words(options.dictionary) if options.dictionary else None
        others = for_user.dictionaries[-1:] if for_user else ()
        needs_grammar = bool(options.analyze or (options.dakuten and self.model.network.tables))
        with Driver(self.jobs, self.model.network.leaves_cores_free) as driver:
            while goes_on:
                # Only the result for a passage that goes on tells where the next block starts, so a round ends there.
                this_round, for_network = tee(_until_one_goes_on(passages))
                readings, goes_on = (found.passage.reading for found in for_network), False
                for chances in self.model.predictions(readings, driver, needs_grammar, others):
                    found = next(this_round)
                    doc = self._result(found, chances, options, for_user)
                    if self.review is not no_decisions:
                        doc.redo = partial(self._redo, found, chances, options, for_user)
                    found.document.put_back(len(found.passage.text) - len(doc.source))
                    goes_on = found.passage.goes_on
                    yield found.number, doc

    def _passages(self, sources: Iterable[Source]) -> Iterator[_Found]:
        """Even an empty document has one."""
        for number, (chunks, given) in enumerate(sources):
            document = Document(chunks)
            block: Block | None = document.next_block() or Block("", 0)
            while block:
                passage, left = _read_block(block, given)
                decisions = self.review(block.text) if len(passage.reading) else ()
                yield _Found(number, document, passage._replace(decisions=decisions), left)
                block = document.next_block()

    def _redo(
        self,
        found: _Found,
        chances: Probabilities,
        options: PunctuateOptions,
        for_user: Analyzer | None,
        decisions: Sequence[Decision],
        focus: Focus,
    ) -> Punctuated:
        found = found._replace(passage=found.passage._replace(decisions=decisions))
        return self._result(found, chances, options, for_user, focus)

    def _result(
        self,
        found: _Found,
        chances: Probabilities,
        options: PunctuateOptions,
        for_user: Analyzer | None,
        focus: Focus = None,
    ) -> Punctuated:
        """`for_user` has the user's dictionary, if there is one."""
        passage = found.passage
        if not len(passage.reading):
            doc = unread(passage.text, found.left or passage.reading.left, options)
            return annotated([doc], ANNOTATORS, self.model, options)[0]
        # An earlier version's word list has no readings, so it is not even opened for the metre.
        dictionaries = self.model.dictionaries if self.model.network.tables else []
        if for_user:
            chances = with_user_words(passage.reading, chances, for_user.dictionaries[-1])
            dictionaries = list(for_user.dictionaries)
        if options.dakuten and self.model.network.tables:
            chances = with_dictionary_dakuten(passage.reading, chances, for_user or self.model.analyzer)
        choices = decide(passage, chances, options, self.model.fitted, dictionaries)
        doc = lay_out(passage, chances, choices, options)
        if options.analyze:
            analyzer = for_user or self.model.analyzer
            words = find_words(passage, chances, choices, analyzer, focus)
            lay_out_words(doc, passage, choices, words, analyzer)
        return annotated([doc], ANNOTATORS, self.model, options)[0]


def _until_one_goes_on(passages: Iterator[_Found]) -> Iterator[_Found]:
    for found in passages:
        yield found
        if found.passage.goes_on:
            return


def _read_block(block: Block, given: Sequence[Span] | None) -> tuple[Passage, list[Left]]:
    """With what is left of it, if it is not read."""
    text = block.text
    if given is not None:
        moved = (span._replace(start=span.start - block.offset, end=span.end - block.offset) for span in given)
        given = [span for span in moved if span.end > 0 and span.start < len(text)]
    reading = read(text if block.is_running_text else "")
    if block.is_running_text and has_japanese(text):
        return Passage(text, reading, block.goes_on, given), []
    if 0 < len(reading) <= _LONGEST_TITLE:
        return Passage(text, reading, block.goes_on, [Span(0, len(text), "heading")]), []
    reason = _HEADER if not block.is_running_text else _NO_KANA if len(reading) else OTHER_LANGUAGE
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    return Passage(text, read(""), block.goes_on), [Left(start, end, reason)] if start < end else []
