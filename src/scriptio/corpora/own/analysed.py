"""A user's own Sanskrit with its lemmas and grammar, in CoNLL-U."""

import io
from pathlib import Path

from ...errors import ScriptioError
from ...formats.conllu_input import Sentence, looks_like_conllu, read_sentences


def conllu_sentences(path: Path, text: str) -> list[Sentence] | None:
    """None if the file is in another format."""
    if path.suffix.lower() != ".conllu" and not looks_like_conllu(io.StringIO(text, newline=None)):
        return None
    try:
        sentences = [sentence for sentence in read_sentences(io.StringIO(text, newline=None)) if sentence.words]
    except ScriptioError as error:
        raise ScriptioError(f"{path}, {error}") from error
    if not sentences:
        raise ScriptioError(f"{path} has no sentence")
    return sentences
