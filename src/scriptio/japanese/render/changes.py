"""A result as changes with their probabilities, for a file that tags what was added to it."""

from collections.abc import Iterator

from ...core.edits import Change, Edit, TaggedWord
from .punctuated import Punctuated


def changes(result: Punctuated) -> Iterator[Change]:
    chances = [mark.probability for mark in result.marks] + [voicing.probability for voicing in result.voicings]
    yield from map(Change, result.edits(), chances)
    for word in result.words or ():
        source, features = result.source[word.start : word.end], {**word.features, "xpos": word.xpos}
        tagged = TaggedWord(0, len(source), word.lemma, word.upos, features, word.confidence)
        yield Change(Edit(word.start, word.end, source), word.confidence, [tagged])
