"""The result of punctuating a text: edits laid on the text as it was given."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, Self

import regex

from ...core.edits import Edit, apply_edits, moved_offsets
from ..text.markup import NOTE

_BREAK = r"(?>\r\n|[\r\n])"
_CLOSERS = "。．｡！？、，」』｣"
# Notes are matched only to be skipped. A line break next to Latin text is a real one.
_SENTENCE_END = regex.compile(
    rf"(?:{NOTE})(*SKIP)(*FAIL)|[。．｡！？]|」(?=\s*「)|{_BREAK}[^\S\r\n]*+{_BREAK}\s*+|(?<=[!-~]){_BREAK}|{_BREAK}(?=[A-Za-z])"
)
_LEADING_CLOSERS = regex.compile(rf"(?:\s*+[{_CLOSERS}]++){{0,8}}")
_TRAILING_OPENERS = regex.compile(r"(?r)(?:[「『｢]\s{0,8}){0,8}")


class Mark(NamedTuple):
    offset: int  # in the source: the mark goes before this character
    mark: str
    probability: float


class Poem(NamedTuple):
    start: int
    end: int
    probability: float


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


@dataclass(frozen=True)
class Punctuated:
    source: str
    marks: Sequence[Mark] = ()  # in the order in which they are written
    poems: Sequence[Poem] = ()
    voicings: Sequence[Voicing] = ()
    gaps: Sequence[Gap] | None = None

    @classmethod
    def joined(cls, pieces: Iterable[Self]) -> Self:
        """Consecutive pieces as one text."""
        sources, marks, poems, voicings = [], [], [], []
        gaps: list[Gap] | None = None
        shift = 0
        for piece in pieces:
            sources.append(piece.source)
            marks += [Mark(offset + shift, mark, chance) for offset, mark, chance in piece.marks]
            poems += [Poem(start + shift, end + shift, chance) for start, end, chance in piece.poems]
            voicings += [voicing._replace(offset=voicing.offset + shift) for voicing in piece.voicings]
            if piece.gaps is not None:
                gaps = gaps or []
                gaps += [Gap(gap[0] + shift, gap[1] + shift, *gap[2:]) for gap in piece.gaps]
            shift += len(piece.source)
        return cls("".join(sources), marks, poems, voicings, gaps)

    def edits(self) -> list[Edit]:
        """What turns `source` into `text`."""
        marks = [Edit(mark.offset, mark.offset, mark.mark, joins_next=mark.mark == "「") for mark in self.marks]
        return marks + [Edit(one.offset, one.offset + len(one.original), one.voiced) for one in self.voicings]

    @cached_property
    def text(self) -> str:
        """The source with the marks put in, and the dakuten if they were asked for."""
        return apply_edits(self.source, self.edits())

    def _stretches(self, cuts: Iterable[int]) -> list[str]:
        """`text`, cut before the marks at these offsets of the source."""
        bounds = [0, *moved_offsets(sorted(cuts), self.edits()), len(self.text)]
        return [self.text[start:end] for start, end in pairwise(bounds)]

    def sentences(self) -> list[str]:
        """Each sentence and each poem, with its brackets and without line breaks."""
        cuts, shift = [], 0
        for stretch in self._stretches(edge for poem in self.poems for edge in poem[:2]):
            cuts += [shift + end.end() for end in _SENTENCE_END.finditer(stretch)]
            shift += len(stretch)
            cuts.append(shift)
        sentences, done = [], 0
        for cut in cuts:
            if cut > done:
                cut = _LEADING_CLOSERS.match(self.text, cut).end()
                cut = _TRAILING_OPENERS.match(self.text, done, cut).start() if cut < len(self.text) else cut
                sentences.append("".join(line.strip() for line in self.text[done:cut].splitlines()))
                done = cut
        return [sentence for sentence in sentences if sentence]

    def to_dict(self) -> dict[str, Any]:
        """Plain values, ready for JSON. `gaps` is there only if it was asked for."""
        lists = {"marks": self.marks, "poems": self.poems, "voicings": self.voicings, "gaps": self.gaps}
        records = {name: [item._asdict() for item in items] for name, items in lists.items() if items is not None}
        return {"source": self.source, "text": self.text, **records}

    def __str__(self) -> str:
        return self.text
