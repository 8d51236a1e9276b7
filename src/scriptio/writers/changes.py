"""A document as changes with their probabilities, for TEI that tags all that was added to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..core.doc import Doc, Word, words_of
from ..core.edits import Change, Edit, TaggedWord, apply_edits


@dataclass
class _Stretch:
    """Words that are written together, and the edits that part them."""

    start: int
    end: int
    words: list[Word] = field(default_factory=list)
    edits: list[Edit] = field(default_factory=list)


def changes(doc: Doc) -> Iterator[Change]:
    certainties = doc.certainties()
    yield from (Change(edit, certainty) for edit, certainty in certainties.items())
    for stretch in _stretches(words_of(doc.word_layers), [edit for edit in doc.edits if edit not in certainties]):
        start = stretch.start
        edits = (edit._replace(start=edit.start - start, end=edit.end - start) for edit in stretch.edits)
        text = apply_edits(doc.source[start : stretch.end], edits)
        certainty = min((word.confidence for word in stretch.words), default=1.0)
        yield Change(Edit(start, stretch.end, text), certainty, _tagged(stretch.words, text))


def _stretches(words: Sequence[Word], edits: Sequence[Edit]) -> list[_Stretch]:
    """Words belong together where they overlap, or an edit touches both."""
    stretches: list[_Stretch] = []
    items: list[Word | Edit] = [*words, *edits]
    for item in sorted(items, key=lambda item: (item.start, item.end)):
        last = stretches[-1] if stretches else None
        touches = last and item.start == last.end and any(isinstance(near, Edit) for near in (item, *last.edits[-1:]))
        if not last or not (item.start < last.end or touches):
            stretches.append(last := _Stretch(item.start, item.end))
        last.end = max(last.end, item.end)
        if isinstance(item, Edit):
            last.edits.append(item)
        else:
            last.words.append(item)
    return stretches


def _tagged(words: Sequence[Word], text: str) -> list[TaggedWord]:
    """There are none where the text doesn't spell the words out, as when their sandhi is kept."""
    tagged, end = [], 0
    for word in words:
        start = 0 if len(words) == 1 else text.find(word.text, end)
        end = len(text) if len(words) == 1 else start + len(word.text)
        if start < 0 or not word.analyses:
            return []
        lemma, upos, features, confidence, xpos = word.analyses[0]
        described = {**features, "xpos": xpos} if xpos else features
        tagged.append(TaggedWord(start, end, lemma, upos, described, min(confidence, word.confidence)))
    return tagged
