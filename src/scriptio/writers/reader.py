"""A page to read or print: each line or sentence, and under it its words with their lemmas and grammar."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.columns import Columns, Headword, Rubied, Unit
from ..core.doc import Doc, Word
from .pages import macros, page_frame
from .place import Place, first_offset, sentences_of

_OTHERS = "or"
# The table's other columns are the word's grammar.
_SHOWN_APART = frozenset({"word", "lemma", "base", "reading", "confidence", "known", _OTHERS})


class _Gloss(NamedTuple):
    text: str
    headword: Headword | None
    grammar: Sequence[str]
    doubt: str
    others: str


class _Sentence(NamedTuple):
    ref: str  # It is empty where it has not changed.
    kind: str
    text: Sequence[Rubied]
    glosses: Sequence[_Gloss]


def form_of(word: Word, columns: Columns) -> str:
    return next(iter(columns.table.values()))(word)


def grammar_of(word: Word, columns: Columns) -> list[str]:
    return [text for heading, cell in columns.table.items() if heading not in _SHOWN_APART and (text := cell(word))]


def _glosses(units: Sequence[Unit], columns: Columns) -> Iterator[_Gloss]:
    words = [word for unit in units for word in unit.words]
    for word, headword in zip(words, columns.presentation.headwords(words), strict=True):
        if headword or not word.analyses:  # Marks are in the line above.
            doubt = columns.presentation.doubt(word)
            others = columns.table[_OTHERS](word) if doubt and _OTHERS in columns.table else ""
            grammar = grammar_of(word, columns)
            grammar[:0] = [headword.base] if headword and headword.base and "base" in columns.table else []
            yield _Gloss(form_of(word, columns), headword, grammar, doubt, others)


def _sentences(doc: Doc, place: Place, columns: Columns) -> Iterator[_Sentence]:
    sentences = [sentence.units for sentence in sentences_of(doc, place, columns)]
    kinds = {whole.end: kind for kind in ("heading", "poem") for whole in doc.layers.get(f"{kind}s", ())}
    last_ref = place.last_ref
    for units, text in zip(sentences, columns.presentation.running_text(doc, sentences), strict=True):
        _, ref, is_given = place.citation(first_offset(units))
        # The page's title has the file's name.
        shown = "" if ref == last_ref else ref if is_given else ref.replace(f"{place.name}:", "line ", 1)
        kind = next((kinds[unit.end] for unit in units[-3:] if unit.end in kinds), "prose")
        yield _Sentence(shown, kind, text, list(_glosses(units, columns)))
        last_ref = ref


def reader(doc: Doc, place: Place, columns: Columns) -> str:
    """What a format keeps from the job, such as TEI's notes, has no line, and is no part of the text."""
    sentences = list(_sentences(doc, place, columns)) if place.line else []
    file = place.file if not place.offset else ""
    return str(macros("reader.html").passage(sentences, file)) if sentences or file else ""


def reader_frame(title: str, columns: Columns) -> tuple[str, str]:
    return page_frame("reader", title, columns.presentation)
