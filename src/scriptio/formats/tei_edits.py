"""Results as edits to a TEI document's running text."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import regex
from rapidfuzz.distance import Levenshtein

from ..japanese.render.punctuated import Punctuated
from ..sanskrit.render.split import Split
from .tei import Edit, TeiDocument

_LETTER = regex.compile(r"\P{M}\p{M}*|\p{M}+")  # no tag may come between a letter and its marks


def differences(before: str, after: str, offset: int) -> Iterator[Edit]:
    """The smallest edits that turn one text into the other."""
    if before == after:
        return
    old, new = _LETTER.findall(before), _LETTER.findall(after)
    starts = [offset]
    for letter in old:
        starts.append(starts[-1] + len(letter))
    for change in Levenshtein.opcodes(old, new, score_hint=len(old) // 8 + 1):
        span, letters = range(change.src_start, change.src_end), new[change.dest_start : change.dest_end]
        if change.tag == "replace":
            yield from (Edit(starts[i], starts[i + 1], letter) for i, letter in zip(span, letters, strict=True))
        elif change.tag != "equal":
            yield Edit(starts[span.start], starts[span.stop], "".join(letters))


def split_edits(lines: Iterable[Split]) -> Iterator[Edit]:
    offset = 0
    for line in lines:
        # Words that start after a space are sure points, and the comparison need only fill in between them.
        anchors, written = [(0, 0)], len(line.before)
        for word in line.words if line.text == line.readings[0].text else ():
            if word.start > anchors[-1][0] and line.source[word.start - 1].isspace():
                anchors.append((word.start, written))
            written += len(word.text + word.after)
        for (start, new_start), (end, new_end) in pairwise([*anchors, (len(line.source), len(line.text))]):
            yield from differences(line.source[start:end], line.text[new_start:new_end], offset + start)
        offset += len(line.source) + 1


def punctuation_edits(result: Punctuated, document: TeiDocument) -> Iterator[Edit]:
    for offset, mark, _ in result.marks:
        if mark in "「」" or not document.is_inside_verse(offset):
            yield Edit(offset, offset, mark, joins_next=mark == "「")
    for voicing in result.voicings:
        yield Edit(voicing.offset, voicing.offset + len(voicing.original), voicing.voiced)
