"""Punctuates texts of any length with a tagger."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from torch import Tensor

from ..errors import ScriptioError
from .decode.windows import BATCH_LETTERS, batches, predict
from .render.edits import MARK_KINDS, Options, Threshold, punctuated
from .render.punctuated import Punctuated
from .text.document import BLOCK, Block, Document, checked
from .text.letters import has_japanese
from .text.reading import Reading, read


def _reading(block: Block) -> Reading:
    return read(block.text if block.is_running_text and has_japanese(block.text) else "")


class Punctuator:
    """`batch_letters` bounds how many letters go through the model at once; the results don't depend on it."""

    def __init__(self, model: Any, tokenizer: Any, batch_letters: int = BATCH_LETTERS) -> None:
        if not hasattr(model.config, "thresholds"):
            raise ScriptioError(f"a {model.config.model_type} model can't punctuate Japanese")
        self.model, self.tokenizer, self.batch_letters = model.eval(), tokenizer, batch_letters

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
        for number, own in groupby(pieces, lambda piece: piece[0]):
            results[number] = Punctuated.joined(piece for _, piece in own)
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
        return (piece for _, piece in self._pieces([document], options))

    def model_inputs(self, texts: Sequence[str]) -> list[dict[str, Tensor]]:
        """The texts' windows in batches, for timing the model alone: `model(**inputs)`."""
        readings = [_reading(block) for text in texts for block in iter(Document([text]).next_block, None)]
        return [inputs for _, inputs in batches(readings, self.tokenizer, self.model.config, self.batch_letters)]

    def _options(self, marks: Iterable[str], threshold: Threshold, dakuten: bool, probabilities: bool) -> Options:
        return Options(Options.thresholds_for(self.model.config.thresholds, marks, threshold), dakuten, probabilities)

    def _pieces(self, documents: Iterable[Document], options: Options) -> Iterator[tuple[int, Punctuated]]:
        """Each piece with the number of its document. Short passages wait until there are enough for a batch."""
        waiting: list[tuple[int, Block]] = []
        size = 0
        for number, document in enumerate(documents):
            while block := document.next_block():
                waiting.append((number, block))
                size += len(block.text)
                if size >= BLOCK:
                    done = self._punctuate_blocks(waiting, options)
                    document.put_back(len(block.text) - len(done[-1][1].source))
                    yield from done
                    waiting, size = [], 0
        yield from self._punctuate_blocks(waiting, options)

    def _punctuate_blocks(self, blocks: Sequence[tuple[int, Block]], options: Options) -> list[tuple[int, Punctuated]]:
        readings = [_reading(block) for _, block in blocks]
        chances = predict(readings, self.model, self.tokenizer, self.batch_letters)
        return [
            (number, punctuated(block.text, reading, own, options, block.goes_on))
            if len(reading)
            else (number, Punctuated(block.text, gaps=[] if options.probabilities else None))
            for (number, block), reading, own in zip(blocks, readings, chances, strict=True)
        ]
