"""Keeps Markdown's emphasis whole where words fuse at its edge.

`**tathā** eva` becomes `**tathai**va` without help. But an underscore inside a word is no delimiter, two delimiters
that meet are read as one, and none may have a space on its inner side.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, takewhile

from ..core.edits import Edit, apply_edits
from .runs import Role, Run, is_letter

_SEPARATOR = "<!---->"  # An empty comment, which shows as nothing.


@dataclass
class _Piece:
    """A delimiter, and the source from there up to the next."""

    delimiter: str
    opens: bool
    source: str


class Paragraph(Run):
    def rewritten(self, edits: Sequence[Edit]) -> str:
        starts = accumulate((len(segment.source) for segment in self.segments), initial=0)
        pieces, places, depth = [_Piece("", False, "")], [0], 0
        for segment, start in zip(self.segments, starts, strict=False):
            if segment.role is Role.MARKUP and segment.source in ("*", "**", "_", "__"):
                pieces.append(_Piece(segment.source, segment.depth > depth, ""))
                places.append(start + len(segment.source))
            else:
                pieces[-1].source += segment.source
            depth = segment.depth
        shares: list[list[Edit]] = [[] for _ in pieces]
        for edit in edits:
            number = bisect_right(places, edit.start) - 1
            shares[number].append(Edit(edit.start - places[number], edit.end - places[number], edit.text))
        for piece, share in zip(pieces, shares, strict=True):
            piece.source = apply_edits(piece.source, share)
        return self.before + "".join(piece.delimiter + piece.source for piece in _mended(pieces))


def _letters(characters: Iterable[str]) -> int:
    return len(list(takewhile(is_letter, characters)))


def _without_empty_pairs(pieces: Sequence[_Piece]) -> list[_Piece]:
    """`**ce****ti**` is `**ceti**`, and an emphasis whose only letter has fused away is dropped."""
    kept = [pieces[0]]
    for piece in pieces[1:]:
        last = kept[-1]
        if not last.source and last.delimiter == piece.delimiter and last.opens != piece.opens:
            kept.pop()
            kept[-1].source += piece.source
        else:
            kept.append(piece)
    return kept


def _mended(pieces: Sequence[_Piece]) -> list[_Piece]:
    pieces = _without_empty_pairs(pieces)
    with_source = [number for number, piece in enumerate(pieces) if piece.source]
    for first, last in pairwise(with_source):
        left, right, between = pieces[first], pieces[last], pieces[first + 1 : last + 1]
        if not (left.source and right.source) or len({piece.opens for piece in between}) > 1:
            continue
        is_in_word = is_letter(left.source[-1]) and is_letter(right.source[0])
        takes_word = is_in_word and any("_" in piece.delimiter for piece in between)
        cut, source = len(left.source), left.source + right.source
        if right.opens:
            cut += -_letters(reversed(left.source)) if takes_word else right.source.startswith(" ")
        else:
            cut += _letters(right.source) if takes_word else -left.source.endswith(" ")
        left.source, right.source = source[:cut], source[cut:]
    pieces = _without_empty_pairs(pieces)
    for closing, opening in pairwise(pieces[1:]):
        if (
            not (closing.source or closing.opens)
            and opening.opens
            and closing.delimiter[0] == opening.delimiter[0] == "_"
        ):
            closing.source = _SEPARATOR
    return pieces
