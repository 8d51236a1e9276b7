"""Makes a document of a line and what was decided for it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ...core.doc import Layers
from ...core.edits import Edit
from ...core.tokens import Grammar
from ..notation.orthography import Notation
from ..options import SEAM_MARKS, SplitOptions
from ..search.paths import Segmentation
from ..text.utterances import Line
from .alternatives import OtherReadings
from .boundaries import Marking, boundary_edits
from .split import Split
from .words import PlacedWords, UtteranceLayout, WrittenWords, layers_of
from .writing import WordWriter, notation_for


class UtteranceEvidence(NamedTuple):
    """What an annotator knows of an utterance. A document's `evidence` has one for each, in order."""

    found: Segmentation
    members: Sequence[int]  # Each of the document's words here is made of so many of the tokens.
    accented: bool
    notation: Notation
    placed: PlacedWords | None = None  # Words that were given have no place in a running text.
    analyses: Sequence[Sequence[Grammar]] = ()  # Once they are found, each word has its own, in canonical sounds.


def lay_out(
    line: Line, found: Sequence[Segmentation], options: SplitOptions, usual: Notation | None, school: str | None
) -> Split:
    """`usual` is the notation of the document's opening, for a line that shows no habits of its own."""
    utterances, best, evidence = line.utterances, [], []
    for number, (utterance, segmentation) in enumerate(zip(utterances, found, strict=True), start=1):
        until = line.offset(utterances[number].starts[0]) if number < len(utterances) else None
        after = line.source[line.offset(utterance.ends[-1]) : until] or " " * (until is not None)  # ॐ needs no space.
        writer = WordWriter(utterance, notation_for(utterance, options.to, usual, school), options.to is None)
        layout = UtteranceLayout(line, utterance, writer, options.compounds or "split", after)
        best.append(PlacedWords.of(layout, segmentation.tokens))
        members = best[-1].words.members
        evidence.append(UtteranceEvidence(segmentation, members, utterance.accented, writer.notation, best[-1]))
    if options.keep_sandhi:
        marking = Marking(SEAM_MARKS[options.compounds or "hyphen"], options.whole_vowels)
        edits = boundary_edits(line, found, marking, evidence[0].notation if options.to and evidence else None)
    else:
        edits = list(word_edits(line.source, [placed.words for placed in best]))
    before = line.source[: best[0].words.starts[0]] if best else line.source
    # The encoder's states are large, and the other readings outlive the evidence.
    without_states = [words._replace(states=()) if words.states else words for words in found]
    others = OtherReadings(before, best, without_states, options.top_k)
    word_layers = layers_of(best)
    word_layers["alternatives"] = partial(others.by_word)
    layers = Layers(readings=partial(others.of_line))
    return Split(line.source, edits, word_layers, layers, line.left, evidence=evidence)


def word_edits(source: str, stretches: Sequence[WrittenWords]) -> Iterator[Edit]:
    """An edit for each word that changes, and for what lies between. A vowel in which two fuse is the first one's."""
    done, between = stretches[0].starts[0] if stretches else len(source), ""
    for _, _, texts, starts, ends, afters in stretches:
        for text, start, end, after in zip(texts, starts, ends, afters, strict=True):
            if start < done:
                start, end = done, max(end, done)
            if source[done:start] != between:
                yield Edit(done, start, between)
            if source[start:end] != text:
                yield Edit(start, end, text)
            done, between = end, after
    if source[done:] != between:
        yield Edit(done, len(source), between)
