"""The job of punctuating: what the function, the command, the pipeline, the demo and the evaluation all call."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..core.ngrams import TextEncoder
from ..errors import ScriptioError
from ..runtime.network import Network
from ..tasks import PUNCTUATION
from .decode.decisions import decide
from .decode.windows import BATCH_LETTERS, start_predicting
from .options import DEFAULT_THRESHOLDS, MARK_KINDS, Options, Threshold, thresholds_for
from .render.layout import lay_out
from .render.punctuated import Punctuated
from .text.document import BLOCK, Block, Document, checked
from .text.letters import has_japanese
from .text.reading import Reading, read


class _Piece(NamedTuple):
    document: int  # its number
    result: Punctuated


def _reading(block: Block) -> Reading:
    return read(block.text if block.is_running_text and has_japanese(block.text) else "")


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

    def punctuate(
        self,
        texts: Sequence[str],
        *,
        marks: Iterable[str] = MARK_KINDS,
        threshold: Threshold = None,
        dakuten: bool = False,
        probabilities: bool = False,
    ) -> list[Punctuated]:
        """One result for each text.

        `marks` names the kinds to add. `threshold` is the probability from which a mark is added: one number for
        all, or a mapping with any of stop, comma, quote, poem and dakuten. `probabilities` fills in `gaps`.
        """
        options = self._options(marks, threshold, dakuten, probabilities)
        if isinstance(texts, str):
            raise ScriptioError("expected a list of texts, not one text")
        texts = [checked(text) for text in texts]
        results = [Punctuated("", [], [], [], [] if probabilities else None)] * len(texts)
        pieces = self._pieces((Document([text]) for text in texts), options)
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
    ) -> Iterator[Punctuated]:
        """Consecutive pieces of one document, in bounded memory. The lines keep their line ends.

        A piece is a passage, or part of a very long one. `Punctuated.joined` gives what `punctuate` would.
        """
        options = self._options(marks, threshold, dakuten, probabilities)
        document = Document([lines] if isinstance(lines, str) else lines)
        return (piece.result for piece in self._pieces([document], options))

    def _options(self, marks: Iterable[str], threshold: Threshold, dakuten: bool, probabilities: bool) -> Options:
        return Options(thresholds_for(self.thresholds, marks, threshold), dakuten, probabilities)

    def _pieces(self, documents: Iterable[Document], options: Options) -> Iterator[_Piece]:
        """Short passages wait until there are enough for batches. The network runs on them while the next are read."""
        finish_earlier: Callable[[], list[_Piece]] = list
        waiting: list[tuple[int, Block]] = []
        size = 0
        for number, document in enumerate(documents):
            while block := document.next_block():
                waiting.append((number, block))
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

    def _start(self, blocks: Sequence[tuple[int, Block]], options: Options) -> Callable[[], list[_Piece]]:
        readings = [_reading(block) for _, block in blocks]
        predictions = start_predicting(readings, self.model, self.tokenizer, self.batch_letters)

        def finish() -> list[_Piece]:
            pieces = []
            for (number, block), reading, chances in zip(blocks, readings, predictions(), strict=True):
                if len(reading):
                    decisions = decide(block.text, reading, chances, options, block.goes_on)
                    result = lay_out(block.text, reading, chances, decisions, options.probabilities)
                else:
                    result = Punctuated(block.text, gaps=[] if options.probabilities else None)
                pieces.append(_Piece(number, result))
            return pieces

        return finish
