"""The index as text, as rows for a spreadsheet, and as a page."""

import pickle
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

from ...core.columns import PREFIX, SUFFIX, WORD, Columns, Presentation, Unit
from ...core.doc import Doc
from ..pages import page_frame, streamed
from ..place import Place, one_line
from ..tsv import BYTE_ORDER_MARK, LONGEST_CELL, Cell, as_citation, tsv
from .gathering import Entry, Index, in_order

_HEADINGS = {PREFIX: "Prefixes", SUFFIX: "Suffixes"}
_COLUMNS = ("lemma", "pos", "kind", "reading", "base", "count", "known", "doubtful", "forms", "citations")
_CONTEXTS_IN_MEMORY = 1 << 20  # This counts bytes.


class _Cited(NamedTuple):
    label: str
    sentence: int
    is_doubtful: bool


def _title(entry: Entry) -> str:
    """With a hyphen where it is bound, and its mark if it is unknown, or is doubtful wherever it stands."""
    lemma, kind = entry.headword.lemma, entry.headword.kind
    mark = "*" if not entry.is_known else "?" * (entry.doubtful == entry.count)
    return "-" * (kind == SUFFIX) + lemma + "-" * (kind == PREFIX) + mark


def _heading(entry: Entry) -> str:
    return entry.headword.initial if entry.headword.kind == WORD else _HEADINGS[entry.headword.kind]


def _in_cells(items: Iterable[str]) -> Iterator[str]:
    cell = ""
    for item in items:
        if len(cell) + len(item) > LONGEST_CELL - 3:
            yield cell
            cell = ""
        cell += f"; {item}" if cell else item
    yield cell


class WrittenIndex(Index):
    """For a page, the sentences wait in a temporary file until they follow the index as its contexts."""

    def __init__(self, output_format: str) -> None:
        super().__init__()
        self.output_format, self._citation = output_format, self.spots.citing()
        self._contexts = SpooledTemporaryFile(_CONTEXTS_IN_MEMORY)  # noqa: SIM115

    def close(self) -> None:
        self._contexts.close()

    def add_sentences(self, doc: Doc, sentences: Sequence[Sequence[Unit]], place: Place, columns: Columns) -> None:
        super().add_sentences(doc, sentences, place, columns)
        if self.output_format == "html":
            # Where sandhi hides the words, they stand under the source.
            words = one_line(doc.text) if columns.is_one_sentence and doc.edits else ""
            for parts in columns.presentation.running_text(doc, sentences):
                pickle.dump(("".join(part.text for part in parts), words), self._contexts)

    def written(self, title: str, presentation: Presentation) -> Iterator[str]:
        self._citation = self.spots.citing()
        if self.output_format == "html":
            return self._as_page(title, presentation)
        return self._as_rows() if self.output_format == "tsv" else self._as_text()

    def _cited(self, occurrences: Iterable[int]) -> Iterator[_Cited]:
        """Occurrences with the same citation are counted: Ragh_1.3 ×2."""
        for ref, group in groupby(occurrences, lambda occurrence: self._citation(occurrence // 2)):
            same = list(group)
            is_doubtful = any(occurrence % 2 for occurrence in same)
            label = ref + f" ×{len(same)}" * (len(same) > 1) + "?" * is_doubtful
            yield _Cited(label, self.spots.sentences[same[0] // 2], is_doubtful)

    def _as_text(self) -> Iterator[str]:
        for kind, entries in groupby(self.entries(), lambda entry: entry.headword.kind):
            yield f"\n{_HEADINGS[kind]}\n\n" if kind != WORD else ""
            for entry in entries:
                word = entry.headword
                details = word.reading * (word.reading != word.lemma), word.base and f"({word.base})", word.pos
                yield "  ".join(filter(None, [_title(entry), *details, str(entry.count)])) + "\n"
                for form, occurrences in entry.commonest_forms():
                    lines = _in_cells(cited.label for cited in self._cited(occurrences))
                    yield from (f"    {form}  {line}\n" for line in lines)

    def _as_rows(self) -> Iterator[str]:
        """Citations that a spreadsheet's cell has no room for go on in further rows, which have no count."""
        yield BYTE_ORDER_MARK + tsv([_COLUMNS])
        for entry in self.entries():
            word = entry.headword
            forms = "; ".join(f"{form} ({len(occurrences)})" for form, occurrences in entry.commonest_forms())
            figures: list[Cell] = [entry.count, "yes" if entry.is_known else "no", entry.doubtful, forms]
            for cell in _in_cells(cited.label for cited in self._cited(in_order(entry))):
                yield tsv([[word.lemma, word.pos, word.kind, word.reading, word.base, *figures, as_citation(cell)]])
                figures = [""] * len(figures)

    def _as_page(self, title: str, presentation: Presentation) -> Iterator[str]:
        opening, ending = page_frame("index", title, presentation)
        letters = [(heading, list(entries)) for heading, entries in groupby(self.entries(), _heading)]
        content = streamed(
            "index.html", letters=letters, title_of=_title, cited=self._cited, contexts=self._sentences()
        )
        return chain([opening], content, [ending])

    def _sentences(self) -> Iterator[tuple[int, str, str, str]]:
        """Each has its number, its citation, its text and its words."""
        self._contexts.seek(0)
        read = 0
        for sentence, spots in groupby(range(len(self.spots)), self.spots.sentences.__getitem__):
            for _ in range(read, sentence + 1):
                text, words = pickle.load(self._contexts)
            read = sentence + 1
            yield sentence, self._citation(next(spots)), text, words
