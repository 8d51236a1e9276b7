"""Words that someone else has split, as a treebank has them. They go to the annotators, and are never changed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.decisions import DecidedWords, Decision
from ..core.doc import word_layers
from ..core.tokens import Token
from ..errors import ScriptioError
from .notation.orthography import Notation
from .notation.sounds import pausa, plain
from .options import SplitOptions
from .render.layout import UtteranceEvidence
from .render.split import Split
from .render.writing import notation_for
from .sandhi.pronouns import with_visarga
from .search.given import as_segmented
from .search.model import SearchModel
from .text.opening import Opening
from .text.reading import read_line

_LONGEST_SENTENCE = 20_000  # The network takes a sentence whole, so it may have no more characters than this.


class GivenSentence(NamedTuple):
    words: Sequence[str]
    decisions: Sequence[Decision] = ()  # Only those that leave a word as it is are obeyed.


class _GivenWord(NamedTuple):
    text: str
    form: str
    start: int
    notation: Notation


def _sanskrit_words(texts: Sequence[str], options: SplitOptions, opening: Opening) -> Iterator[_GivenWord]:
    """Each has its start in a line with one character between the words."""
    start = 0
    for text in texts:
        if utterances := read_line(text, options.scheme, opening.school, finds=False).utterances:
            form = pausa("".join(utterance.phrase.sounds for utterance in utterances))
            yield _GivenWord(text, form, start, notation_for(utterances[0], options.to, opening.notation))
        start += len(text) + 1


def _obeyed(decisions: Sequence[Decision], words: Sequence[_GivenWord], options: SplitOptions) -> list[Decision]:
    """Of two about one word, the later counts."""
    forms, obeyed = {word.start: plain(word.form) for word in words}, dict[int, Decision]()
    for decision in (decision for decision in decisions if isinstance(decision, DecidedWords)):
        utterances = read_line(decision.text, decision.scheme or options.scheme, finds=False).utterances
        if plain(pausa("".join(utterance.phrase.sounds for utterance in utterances))) == forms.get(decision.start):
            obeyed[decision.start] = decision
    return list(obeyed.values())


def _with_analyses(tokens: Sequence[Token], words: Sequence[_GivenWord], obeyed: Sequence[Decision]) -> list[Token]:
    if not obeyed:
        return list(tokens)
    from .decide.placing import canonical

    words_decided = (word for word in obeyed if isinstance(word, DecidedWords) and word.analyses)
    picked = {word.start: canonical(word.analyses[0], word.scheme) for word in words_decided}
    return [token._replace(analysis=picked.get(word.start)) for token, word in zip(tokens, words, strict=True)]


def given_docs(
    sentences: Sequence[GivenSentence], model: SearchModel, options: SplitOptions, opening: Opening
) -> list[Split]:
    if any(sum(map(len, texts)) > _LONGEST_SENTENCE for texts, _ in sentences):
        raise ScriptioError(f"a sentence has more than {_LONGEST_SENTENCE:,} characters; is an empty line missing?")
    docs, with_words = [], []
    for texts, decisions in sentences:
        words = list(_sanskrit_words(texts, options, opening))
        starts, ends = [word.start for word in words], [word.start + len(word.text) for word in words]
        layers = word_layers(
            [word.text for word in words], [word.form for word in words], starts, ends, [1.0] * len(ends)
        )
        docs.append(
            Split(" ".join(texts), word_layers=layers, decisions=_obeyed(decisions, words, options), evidence=[])
        )
        with_words += [(docs[-1], words)] if words else []
    accented = [model.reads_accents and not all(word.form.isascii() for word in words) for _, words in with_words]
    forms = [
        [with_visarga(word.form if is_accented else plain(word.form)) for word in words]
        for (_, words), is_accented in zip(with_words, accented, strict=True)
    ]
    for (doc, words), is_accented, found in zip(
        with_words, accented, as_segmented(model, forms, accented), strict=True
    ):
        found = found._replace(tokens=_with_analyses(found.tokens, words, doc.decisions))
        doc.evidence.append(UtteranceEvidence(found, [1] * len(words), is_accented, words[0].notation))
    return docs
