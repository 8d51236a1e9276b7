"""spaCy components, for the `spacy` extra. Each cuts a document into tokens anew, and leaves its text as it was."""

import shutil
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple, Self

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup, Token
from spacy.util import filter_spans, minibatch

from .api import punctuate, split
from .core.edits import moved_offsets
from .errors import ScriptioError
from .japanese.render.punctuated import Punctuated
from .runtime.folders import MODEL_PATTERNS, checked_folder
from .sanskrit.options import SplitOptions
from .sanskrit.render.split import Split
from .sanskrit.text.opening import read_opening
from .tasks import MODEL_NAMES, PUNCTUATION, SANDHI, Task

_SANSKRIT_SENTENCE_ENDS = frozenset("।॥|.?!\n")
_SAVED_MODELS = "scriptio_saved_models"  # Under this key a pipeline's meta lists the components with custom models.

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
    _carry_spans(old, new)
    tokens = [new[numbers[word.start]] for word in words]
    for token in new:
        token.lemma_, token.is_sent_start = token.text, token.i == 0
        token.pos_ = "SPACE" if token.is_space else "PUNCT" if token.is_punct else "X"
    for token, word in zip(tokens, words, strict=True):
        token.norm_, token.lemma_, token.pos_, token.tag_ = word.forms[0], word.lemma, word.upos, word.xpos
        token.set_morph(dict(word.features))
        token._.words, token._.confidence = word.forms, word.confidence
    return new, tokens


def _carry_spans(old: Doc, new: Doc) -> None:
    """A span that starts or ends inside one of the new tokens grows to hold all of it."""

    def carried(span: Span) -> Span:
        names = {"label": span.label, "kb_id": span.kb_id, "span_id": span.id}
        moved = new.char_span(span.start_char, span.end_char, alignment_mode="expand", **names)
        if moved is None:
            raise ScriptioError(f"the span {span.text!r} holds no word; put this component before the one that set it")
        return moved

    if old.has_annotation("ENT_IOB"):
        entities = list(map(carried, old.ents))
        if len(filter_spans(entities)) < len(entities):
            raise ScriptioError("two entities share a word; put this component before the one that set them")
        new.ents = entities
    for name, group in old.spans.items():
        new.spans[name] = SpanGroup(new, name=group.name, attrs=group.attrs, spans=list(map(carried, group)))


def _is_of_tokens(key: object) -> bool:
    """spaCy keeps an extension's value under ("._.", name, start, end), where a document's own has no start."""
    return isinstance(key, tuple) and key[0] == "._." and key[2] is not None


class _Component(ABC):
    task: Task

    def __init__(self, nlp: Language, name: str, model: str, device: str) -> None:
        self.name, self.model, self.device = name, model, device
        self.error_handler: Callable[..., Any] = nlp.default_error_handler
        # A pipeline that was saved with a custom model brings that along, and needs no folder of that name.
        if (model, self.task) != ("auto", SANDHI) and name not in nlp.meta.get(_SAVED_MODELS, ()):
            checked_folder(model, self.task)
        if self._is_custom:
            nlp.meta[_SAVED_MODELS] = sorted({*nlp.meta.get(_SAVED_MODELS, ()), name})

    @property
    def _is_custom(self) -> bool:
        return self.model not in ("auto", *MODEL_NAMES)

    @abstractmethod
    def annotated(self, documents: Sequence[Doc]) -> list[Doc]: ...

    def __call__(self, document: Doc) -> Doc:
        return self.annotated([document])[0]

    def pipe(self, documents: Iterable[Doc], *, batch_size: int = 256) -> Iterator[Doc]:
        for batch in minibatch(documents, batch_size):
            yield from self._each_that_works(batch)

    def _each_that_works(self, documents: list[Doc]) -> list[Doc]:
        """The error handler is given only a document that fails by itself, so that the rest of its batch isn't lost."""
        try:
            return self.annotated(documents)
        except Exception as error:
            if len(documents) == 1:
                self.error_handler(self.name, self, documents, error)
                return []
        return [new for old in documents for new in self._each_that_works([old])]

    def set_error_handler(self, error_handler: Callable[..., Any]) -> None:
        self.error_handler = error_handler

    def get_error_handler(self) -> Callable[..., Any]:
        return self.error_handler

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        if self._is_custom and (folder := checked_folder(self.model, self.task)) != Path(path).resolve():
            for file in (file for pattern in MODEL_PATTERNS for file in folder.glob(pattern)):
                (copy := Path(path, file.relative_to(folder))).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        if Path(path).is_dir():
            self.model = str(checked_folder(Path(path), self.task))
        return self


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
    task = SANDHI
    scheme: str | None = None
    to: str | None = None

    def _model_for(self, document: Doc) -> str:
        """Each document chooses for itself, where `split` would choose one model for a whole list."""
        if self.model != "auto":
            return self.model
        return read_opening(document.text.splitlines(), self.scheme)[0].model_name

    def annotated(self, documents: Sequence[Doc]) -> list[Doc]:
        models, results = list(map(self._model_for, documents)), {}
        for model in dict.fromkeys(models):
            texts = [document.text for document, chosen in zip(documents, models, strict=True) if chosen == model]
            found = split(texts, model, scheme=self.scheme, to=self.to, top_k=1, analyze=True, device=self.device)
            results[model] = iter(found)
        return [self._annotated(old, next(results[model])) for old, model in zip(documents, models, strict=True)]

    @staticmethod
    def _annotated(old: Doc, result: Split) -> Doc:
        new, tokens = _document(old, _sanskrit_words(result))
        for earlier, token in pairwise(tokens):
            token.is_sent_start = not _SANSKRIT_SENTENCE_ENDS.isdisjoint(new[earlier.i + 1 : token.i].text)
        return new


class JapaneseComponent(_Component):
    task = PUNCTUATION

    def annotated(self, documents: Sequence[Doc]) -> list[Doc]:
        results = punctuate([document.text for document in documents], self.model, analyze=True, device=self.device)
        return list(map(self._annotated, documents, results))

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
    default_config={"model": "auto", "scheme": None, "to": None, "device": "auto"},
    assigns=_ASSIGNS,
    retokenizes=True,
)
def make_sanskrit(
    nlp: Language, name: str, model: str, scheme: str | None, to: str | None, device: str
) -> SanskritComponent:
    SplitOptions(scheme=scheme, to=to)  # This refuses a wrong name at once.
    component = SanskritComponent(nlp, name, model, device)
    component.scheme, component.to = scheme, to
    return component


@Language.factory(
    "scriptio_japanese", default_config={"model": "heian", "device": "auto"}, assigns=_ASSIGNS, retokenizes=True
)
def make_japanese(nlp: Language, name: str, model: str, device: str) -> JapaneseComponent:
    return JapaneseComponent(nlp, name, model, device)
