"""Each occurrence of a lemma, with the text on either side."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from ...core.columns import Columns, Headword, Presentation, Unit
from ...core.doc import Doc, Word
from ..pages import page_frame, streamed
from ..place import Place
from ..reader import form_of, grammar_of
from ..table import display_width
from ..tsv import BYTE_ORDER_MARK, as_citation, tsv
from .gathering import Gatherer, found_in, is_doubtful

_WIDTH = 36  # A side of the context ends with the unit that takes it past so many places on a terminal.
_LONGEST_UNIT = 60  # Of a longer one, as in a text without spaces, the words are shown.


class Occurrence(NamedTuple):
    ref: str
    before: str
    text: str  # This is the word as it is written, with any others that sandhi has joined to it.
    after: str
    form: str
    lemma: str
    pos: str
    grammar: str
    known: bool
    doubtful: bool


def _side(units: Iterable[str]) -> Iterator[str]:
    width = 0
    for text in units:
        if width >= _WIDTH:
            return
        yield text
        width += display_width(text)


def _in_short_units(units: Iterable[Unit], columns: Columns) -> Iterator[Unit]:
    for unit in units:
        if len(unit.text) <= _LONGEST_UNIT or not unit.words:
            yield unit._replace(text=unit.text[:_LONGEST_UNIT])
        else:
            yield from (Unit(form_of(word, columns), word.start, word.end, [word], True) for word in unit.words)


class Concordance(Gatherer):
    def __init__(self, lemma: str, output_format: str) -> None:
        super().__init__()
        self.output_format = output_format
        self.lemma, self._found = lemma.strip(), list[tuple[Headword, int, Occurrence]]()

    def add_sentences(self, doc: Doc, sentences: Sequence[Sequence[Unit]], place: Place, columns: Columns) -> None:
        # The context runs on across the sentences of a passage.
        units = [unit for sentence in sentences for unit in _in_short_units(sentence, columns)]
        texts = [unit.text + " " * unit.space_after for unit in units]
        for word, headword, number in found_in(units, columns.presentation):
            if columns.presentation.is_called(headword, self.lemma):
                before = "".join(reversed(list(_side(reversed(texts[max(number - _WIDTH, 0) : number])))))
                after = " " * units[number].space_after + "".join(_side(texts[number + 1 : number + 1 + _WIDTH]))
                context = before, units[number].text, after.rstrip()
                self._found.append((headword, self.spot_of(word, place), _occurrence(word, headword, context, columns)))
        self.sentence_count += 1

    def forget_from(self, spot: int) -> None:
        super().forget_from(spot)
        self._found = [found for found in self._found if found[1] < spot]

    def groups(self) -> list[tuple[Headword, list[Occurrence]]]:
        """Homonyms are apart, and each has its occurrences in the order of the text."""
        citation, groups = self.spots.citing(), dict[object, tuple[Headword, list[Occurrence]]]()
        for headword, spot, found in self._found:
            groups.setdefault(headword.identity, (headword, []))[1].append(found._replace(ref=citation(spot)))
        return sorted(groups.values(), key=lambda group: group[0].rank)

    def records(self) -> list[Occurrence]:
        return [occurrence for _, occurrences in self.groups() for occurrence in occurrences]

    def written(self, title: str, presentation: Presentation) -> Iterator[str]:
        if self.output_format == "tsv":
            yield BYTE_ORDER_MARK + tsv([Occurrence._fields])
            for ref, *texts, known, doubtful in self.records():
                yield tsv([[as_citation(ref), *texts, *("yes" if flag else "no" for flag in (known, doubtful))]])
        elif self.output_format == "html":
            opening, ending = page_frame("concordance", title, presentation)
            yield from chain([opening], streamed("concordance.html", groups=self.groups()), [ending])
        else:
            yield from (_as_text(*group) for group in self.groups())


def _occurrence(word: Word, headword: Headword, context: tuple[str, str, str], columns: Columns) -> Occurrence:
    analysis = form_of(word, columns), headword.lemma, headword.pos, " ".join(grammar_of(word, columns))
    return Occurrence("", *context, *analysis, word.get("known") is not False, is_doubtful(word, columns.presentation))


def _as_text(headword: Headword, occurrences: Sequence[Occurrence]) -> str:
    """The words stand under each other."""
    widths = [display_width(found.ref + found.before) for found in occurrences]
    widest, lines = max(widths), [f"{headword.lemma}  {headword.pos}  {len(occurrences)}"]
    for found, width in zip(occurrences, widths, strict=True):
        mark = "*" if not found.known else "?" * found.doubtful
        context = f"{found.before}[{found.text}]{found.after}"
        lines.append(f"{found.ref}  {' ' * (widest - width)}{context}  ({found.form}{mark}: {found.grammar})")
    return "\n".join([*lines, "", ""])
