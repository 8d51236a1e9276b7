"""A split line as edits to its source, for files whose markup must stay with its words."""

from collections.abc import Iterator, Sequence

from ...core.edits import Change, Edit, TaggedWord
from .split import Split, Word


def _is_made_of_words(line: Split) -> bool:
    """It isn't where the sandhi is kept, or where a caller has put in a text of its own."""
    return line.text == line.before + "".join(word.text + word.after for word in line.words)


def word_edits(line: Split) -> list[Edit]:
    """An edit for each word, and for what lies between. A vowel in which two words fuse is the first one's."""
    if not line.words or not _is_made_of_words(line):
        return [Edit(0, len(line.source), line.text)]
    edits, done, between = list[Edit](), 0, line.before
    for word in line.words:
        start = max(word.start, done)
        end = max(word.end, start)
        edits += Edit(done, start, between), Edit(start, end, word.text)
        done, between = end, word.after
    return [*edits, Edit(done, len(line.source), between)]


def _written_together(line: Split) -> Iterator[Sequence[Word]]:
    """The words of `tathaiva` are, and those of `rāmo gacchati` are not."""
    first = 0
    for number, (word, following) in enumerate(zip(line.words, [*line.words[1:], None], strict=True), start=1):
        if following is None or (word.after and word.after == line.source[word.end : following.start]):
            yield line.words[first:number]
            first = number


def _tagged(words: Sequence[Word]) -> Iterator[TaggedWord]:
    start = 0
    for word in words:
        for best in word.analyses[:1]:
            yield TaggedWord(start, start + len(word.text), best.lemma, best.upos, best.features, best.confidence)
        start += len(word.text + word.after)


def word_changes(line: Split) -> Iterator[Change]:
    """A change for each stretch of words that are written together."""
    if not _is_made_of_words(line):
        yield Change(Edit(0, len(line.source), line.text), min((word.confidence for word in line.words), default=1.0))
        return
    for words in _written_together(line):
        text = "".join(word.text + word.after for word in words[:-1]) + words[-1].text
        edit = Edit(words[0].start, words[-1].end, text)
        yield Change(edit, min(word.confidence for word in words), list(_tagged(words)))
