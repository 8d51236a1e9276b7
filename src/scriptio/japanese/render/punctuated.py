"""The result of punctuating a text: edits laid on the text as it was given."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, Self

import regex

from ...core.doc import Doc, Layers, Mark, Word
from ...core.edits import Edit, moved_offsets
from ..text.markup import INDENTING_NOTE, LINE_BREAK, LINE_START, LINE_TAG, NOTE, PAGE_BREAK

_CLOSERS = "。．｡！？、，」』｣"
# A quotation's last stop doesn't end the sentence that quotes it: 「あはれなり。」といひけり。
_QUOTED_STOP = r"[。．｡！？]++[」』｣]++[、，\s]{0,8}+(?:[とト]|な[どと]|な[んむ][どと])"
_EMPTY_LINE = rf"{LINE_BREAK}[^\S\r\n]*+{LINE_BREAK}\s*+"
_LATIN_LINE_BREAK = rf"(?<=[!-~]){LINE_BREAK}|{LINE_BREAK}(?=[A-Za-z])"
_SENTENCE_END = regex.compile(
    rf"(?:{PAGE_BREAK}|{NOTE}|{_QUOTED_STOP})(*SKIP)(*FAIL)|[。．｡！？]|」(?=\s*「)|{_EMPTY_LINE}|{_LATIN_LINE_BREAK}"
)
_LEADING_CLOSERS = regex.compile(rf"(?:\s*+[{_CLOSERS}]++){{0,8}}")
_TRAILING_OPENERS = regex.compile(rf"(?r)(?:{LINE_TAG}|{LINE_START}{INDENTING_NOTE})?(?:[「『｢]\s{{0,8}}){{0,8}}")


class Poem(NamedTuple):
    start: int
    end: int
    probability: float


class Quotation(NamedTuple):
    """Speech, thought or a poem in prose, with the probability that both its ends are right."""

    start: int
    end: int
    probability: float
    is_added: bool  # It got its brackets. Otherwise it is too unsure, and is only offered.


class Heading(NamedTuple):
    """A title, a heading, an author's name or a poem's headnote."""

    start: int
    end: int


class Voicing(NamedTuple):
    offset: int
    original: str
    voiced: str
    probability: float


class Gap(NamedTuple):
    """The probability of each mark between two letters. 「 would go at `open_offset`, past any line break."""

    offset: int
    open_offset: int
    stop: float
    comma: float
    open: float
    close: float


class Punctuated(Doc):
    """Its words are UniDic's short units. A word's `text` lacks the line breaks and ruby that its span may hold."""

    @classmethod
    def of(
        cls,
        source: str,
        marks: Sequence[Mark] = (),
        poems: Sequence[Poem] = (),
        headings: Sequence[Heading] = (),
        voicings: Sequence[Voicing] = (),
        gaps: Sequence[Gap] | None = None,
    ) -> Self:
        edits = [Edit(mark.offset, mark.offset, mark.mark, joins_next=mark.mark == "「") for mark in marks]
        edits += [Edit(start, start + len(original), voiced) for start, original, voiced, _ in voicings]
        layers = Layers(marks=list(marks), poems=list(poems), headings=list(headings), voicings=list(voicings))
        layers["quotations"] = []
        return cls(source, edits, layers=layers if gaps is None else Layers(layers, gaps=list(gaps)))

    @property
    def words(self) -> list[Word] | None:  # type: ignore[override]
        """None unless they were asked for."""
        return super().words if self.word_layers else None

    @property
    def poems(self) -> list[Poem]:
        return self.layers.get("poems", [])

    @property
    def quotations(self) -> list[Quotation]:
        return self.layers.get("quotations", [])

    @property
    def headings(self) -> list[Heading]:
        return self.layers.get("headings", [])

    @property
    def voicings(self) -> list[Voicing]:
        return self.layers.get("voicings", [])

    @property
    def gaps(self) -> list[Gap] | None:
        return self.layers.get("gaps")

    def certainties(self) -> dict[Edit, float]:
        marks = {Edit(at, at, mark, joins_next=mark == "「"): chance for at, mark, chance in self.marks}
        return marks | {Edit(at, at + len(original), voiced): chance for at, original, voiced, chance in self.voicings}

    def _stretches(self, cuts: Iterable[int]) -> list[str]:
        """`text`, cut before the marks at these offsets of the source."""
        bounds = [0, *moved_offsets(sorted(cuts), self.edits), len(self.text)]
        return [self.text[start:end] for start, end in pairwise(bounds)]

    def sentence_ends(self) -> list[int]:
        """Where each sentence, poem and heading ends in `text`."""
        cuts, shift = [], 0
        wholes = [*((poem.start, poem.end) for poem in self.poems), *self.headings]
        for stretch in self._stretches(edge for whole in wholes for edge in whole):
            cuts += [shift + end.end() for end in _SENTENCE_END.finditer(stretch)]
            shift += len(stretch)
            cuts.append(shift)
        ends = [0]
        for cut in cuts:
            if cut > ends[-1]:
                cut = _LEADING_CLOSERS.match(self.text, cut).end()
                ends.append(_TRAILING_OPENERS.match(self.text, ends[-1], cut).start() if cut < len(self.text) else cut)
        return ends[1:]

    def sentences(self) -> list[str]:
        """Each sentence, poem and heading, with its brackets and without line breaks."""
        stretches = (self.text[start:end] for start, end in pairwise([0, *self.sentence_ends()]))
        sentences = ("".join(line.strip() for line in stretch.splitlines()) for stretch in stretches)
        return [sentence for sentence in sentences if sentence]
