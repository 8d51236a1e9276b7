"""The result of punctuating a text: edits laid on the text as it was given."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, Self

import regex

from ...core.edits import Edit, apply_edits, moved_offsets
from ...core.tokens import Grammar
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


class Mark(NamedTuple):
    offset: int  # in the source: the mark goes before this character
    mark: str
    probability: float


class Poem(NamedTuple):
    start: int
    end: int
    probability: float


class Heading(NamedTuple):
    """A title, a heading, an author's name or a poem's headnote."""

    start: int
    end: int


class ShortUnit(NamedTuple):
    """A word as UniDic divides them. `text` is without the line breaks and ruby that its span may hold."""

    text: str
    start: int
    end: int
    confidence: float  # that its edges and its analysis are all right
    lemma: str
    upos: str
    xpos: str  # UniDic's part of speech
    features: Mapping[str, str]  # of an inflected word: its conjugation as `cType`, and its form as `cForm`
    analyses: Sequence[Grammar] = ()  # this one first, and any others that its span may have

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"analyses": [analysis._asdict() for analysis in self.analyses]}


class Sign(NamedTuple):
    """A character of the running text that is in no word, such as a mark that was already there."""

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


@dataclass(frozen=True)
class Punctuated:
    source: str
    marks: Sequence[Mark] = ()  # in the order in which they are written
    poems: Sequence[Poem] = ()
    voicings: Sequence[Voicing] = ()
    gaps: Sequence[Gap] | None = None
    headings: Sequence[Heading] = ()
    words: Sequence[ShortUnit] | None = None
    signs: Sequence[Sign] = ()  # only with `words`

    @classmethod
    def joined(cls, pieces: Iterable[Self]) -> Self:
        """Consecutive pieces as one text."""
        sources, marks, poems, voicings, headings, signs = [], [], [], [], [], []
        words: list[ShortUnit] | None = None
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
            headings += [Heading(start + shift, end + shift) for start, end in piece.headings]
            signs += [Sign(start + shift, end + shift) for start, end in piece.signs]
            if piece.words is not None:
                words = words or []
                words += (
                    [word._replace(start=word.start + shift, end=word.end + shift) for word in piece.words]
                    if shift
                    else piece.words
                )
            shift += len(piece.source)
        return cls("".join(sources), marks, poems, voicings, gaps, headings, words, signs)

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

    def to_dict(self) -> dict[str, Any]:
        """Plain values, ready for JSON. `gaps` and `words` are there only if they were asked for."""
        lists = {name: getattr(self, name) for name in ("marks", "poems", "headings", "voicings", "gaps")}
        records = {name: [item._asdict() for item in items] for name, items in lists.items() if items is not None}
        if self.words is not None:
            records["words"] = [word.to_dict() for word in self.words]
        return {"source": self.source, "text": self.text, **records}

    def __str__(self) -> str:
        return self.text
