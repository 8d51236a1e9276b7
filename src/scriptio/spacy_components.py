"""spaCy components, for the `spacy` extra. Each cuts a document into tokens anew, and leaves its text as it was."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.util import minibatch

from .api import punctuate, split
from .core.edits import moved_offsets
from .japanese.render.punctuated import Punctuated
from .sanskrit.render.split import Split

_SANSKRIT_SENTENCE_ENDS = frozenset("।॥|.?!\n")

Token.set_extension("words", default=(), force=True)
Token.set_extension("confidence", default=None, force=True)
Token.set_extension("marks_before", default="", force=True)
Token.set_extension("marks_after", default="", force=True)


class _Word(NamedTuple):
    start: int
    end: int
    forms: tuple[str, ...]  # There are more than one where a word has no letter of its own.
    confidence: float
    lemma: str
    upos: str
    xpos: str
    features: Mapping[str, str]


def _other_spans(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """What lies between words, in runs of letters and digits, of white space, and of anything else."""
    for _, run in groupby(text[start:end], lambda character: (character.isalnum(), character.isspace())):
        size = len(list(run))
        yield start, start + size
        start += size


def _document(old: Doc, words: Sequence[_Word]) -> tuple[Doc, list[Token]]:
    """With a token for each word and for what lies between, and the words' tokens."""
    text, spans, done = old.text, list[tuple[int, int]](), 0
    for word in words:
        spans += [*_other_spans(text, done, word.start), (word.start, word.end)]
        done = word.end
    spans += _other_spans(text, done, len(text))
    texts, spaces, numbers = list[str](), list[bool](), {}
    for start, end in spans:
        if text[start:end] == " " and spaces and not spaces[-1]:  # spaCy keeps one space with the token before it.
            spaces[-1] = True
        else:
            numbers[start] = len(texts)
            texts.append(text[start:end])
            spaces.append(False)
    new = Doc(old.vocab, texts, spaces, user_data={k: v for k, v in old.user_data.items() if not _is_of_tokens(k)})
    new.cats, new._context = old.cats, old._context
    tokens = [new[numbers[word.start]] for word in words]
    for token in new:
        token.lemma_, token.is_sent_start = token.text, token.i == 0
        token.pos_ = "SPACE" if token.is_space else "PUNCT" if token.is_punct else "X"
    for token, word in zip(tokens, words, strict=True):
        token.norm_, token.lemma_, token.pos_, token.tag_ = word.forms[0], word.lemma, word.upos, word.xpos
        token.set_morph(dict(word.features))
        token._.words, token._.confidence = word.forms, word.confidence
    return new, tokens


def _is_of_tokens(key: object) -> bool:
    """spaCy keeps an extension's value under ("._.", name, start, end), where a document's own has no start."""
    return isinstance(key, tuple) and key[0] == "._." and key[2] is not None


class _Component:
    def __call__(self, document: Doc) -> Doc:
        return next(self.pipe([document]))

    def pipe(self, documents: Iterable[Doc], *, batch_size: int = 256) -> Iterator[Doc]:
        for batch in minibatch(documents, batch_size):
            yield from self.annotated(batch)

    def annotated(self, documents: Sequence[Doc]) -> Iterable[Doc]:
        raise NotImplementedError


def _sanskrit_words(result: Split) -> list[_Word]:
    """A vowel in which two words fuse is the first one's, unless the second has no other letter."""
    words: list[_Word] = []
    for word in result.words:
        start = max(word.start, words[-1].end) if words else word.start
        if start >= word.end and words and words[-1].start < word.start < word.end:
            words[-1], start = words[-1]._replace(end=word.start), word.start
        if start >= word.end:
            words[-1] = words[-1]._replace(forms=(*words[-1].forms, word.text))
            continue
        grammar = word.lemma or word.text, word.upos or "X", "", word.features or {}
        words.append(_Word(start, word.end, (word.text,), word.confidence, *grammar))
    return words


class SanskritComponent(_Component):
    def __init__(self, model: str, scheme: str | None, to: str | None) -> None:
        self.model, self.scheme, self.to = model, scheme, to

    def annotated(self, documents: Sequence[Doc]) -> Iterator[Doc]:
        for old in documents:  # Each goes on its own, since "auto" would choose one model for a whole list.
            result = split(old.text, self.model, scheme=self.scheme, to=self.to, top_k=1, analyze=True)
            new, tokens = _document(old, _sanskrit_words(result))
            for earlier, token in pairwise(tokens):
                token.is_sent_start = not _SANSKRIT_SENTENCE_ENDS.isdisjoint(new[earlier.i + 1 : token.i].text)
            yield new


class JapaneseComponent(_Component):
    def __init__(self, model: str) -> None:
        self.model = model

    def annotated(self, documents: Sequence[Doc]) -> Iterable[Doc]:
        results = punctuate([document.text for document in documents], self.model, analyze=True)
        return map(self._annotated, documents, results)

    @staticmethod
    def _annotated(old: Doc, result: Punctuated) -> Doc:
        words = [
            _Word(word.start, word.end, (word.text,), word.confidence, best.lemma, best.upos, best.xpos, best.features)
            for word in result.words or ()
            for best in word.analyses[:1]
        ]
        new, tokens = _document(old, words)
        starts = [word.start for word in words]
        for mark in result.marks if words else ():
            if mark.mark == "「":
                tokens[min(bisect_left(starts, mark.offset), len(words) - 1)]._.marks_before += mark.mark
            else:
                tokens[max(bisect_left(starts, mark.offset) - 1, 0)]._.marks_after += mark.mark
        ends = result.sentence_ends()
        sentences = [bisect_left(ends, end) for end in moved_offsets([word.end for word in words], result.edits)]
        for token, (earlier, sentence) in zip(tokens[1:], pairwise(sentences), strict=True):
            token.is_sent_start = sentence != earlier
        return new


_ASSIGNS = ["token.norm", "token.lemma", "token.pos", "token.tag", "token.morph", "token.is_sent_start", "doc.sents"]


@Language.factory(
    "scriptio_sanskrit",
    default_config={"model": "auto", "scheme": None, "to": None},
    assigns=_ASSIGNS,
    retokenizes=True,
)
def make_sanskrit(nlp: Language, name: str, model: str, scheme: str | None, to: str | None) -> SanskritComponent:
    return SanskritComponent(model, scheme, to)


@Language.factory("scriptio_japanese", default_config={"model": "heian"}, assigns=_ASSIGNS, retokenizes=True)
def make_japanese(nlp: Language, name: str, model: str) -> JapaneseComponent:
    return JapaneseComponent(model)
