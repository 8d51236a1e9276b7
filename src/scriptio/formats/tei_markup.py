"""Writes changes into TEI so that they can be told from the witness.

<pc resp="#scriptio" cert="0.97">。</pc>
<choice><orig>tathaiva</orig><reg resp="#scriptio" cert="0.99">tathā eva</reg></choice>
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from xml.sax.saxutils import escape, quoteattr

from ..core.edits import Change, Edit, TaggedWord
from .runs import Placed, Run
from .tei import RESPONSIBLE, in_cdata
from .xml_events import is_well_formed

_TITLE_STATEMENT_END = re.compile(r"<!--.*?-->|(\s*</((?:[\w.-]+:)?)titleStmt\s*>)", re.DOTALL)
_ROOT = re.compile(r"<!--.*?-->|<((?:[\w.-]+:)?)(?:TEI|teiCorpus)\b", re.DOTALL)
_TAG_THAT_A_WORD_CANNOT_HOLD = re.compile(r"<(?!/?(?:[\w.-]+:)?(?:lb|pb|cb|milestone|hi|pc)\b)")


class MarkupWriter:
    """For the runs of one document, in order."""

    def __init__(self) -> None:
        self.prefix, self.is_first = "", True

    def written(self, run: Run, changes: Iterable[Change]) -> str:
        """As `Run.edited`."""
        before = self._with_responsibility(run.before) if self.is_first else run.before
        self.is_first = False
        edits = [edit for change in changes if run.allows(change.edit) for edit in self._edits(run, change)]
        return before + run.rewritten(edits)[len(run.before) :]

    def _with_responsibility(self, header: str) -> str:
        """The header with the statement to which `resp` points."""
        self.prefix = next((root[1] for root in _ROOT.finditer(header) if root[1] is not None), "")
        if re.search(rf"""xml:id\s*=\s*["']{RESPONSIBLE}["']""", header):
            return header
        end = next((end for end in _TITLE_STATEMENT_END.finditer(header) if end[1]), None)
        if end is None:
            return header
        content = self._element("resp", "Automatic annotation") + self._element("name", RESPONSIBLE)
        statement = self._element("respStmt", content, {"xml:id": RESPONSIBLE})
        return header[: end.start()] + statement + header[end.start() :]

    def _element(self, name: str, content: str, attributes: Mapping[str, str | None] | None = None) -> str:
        written = "".join(f" {key}={quoteattr(value)}" for key, value in (attributes or {}).items() if value)
        return f"<{self.prefix}{name}{written}>{content}</{self.prefix}{name}>"

    def _edits(self, run: Run, change: Change) -> Iterator[Edit]:
        edit = change.edit
        ours = {"resp": f"#{RESPONSIBLE}", "cert": f"{change.certainty:.2f}"}
        if edit.start < edit.end and (whole := _enclosable(run, edit)):
            original = run.source[whole.start : whole.stop]
            if (
                edit.text == run.text[edit.start : edit.end]
                and len(change.words) == 1
                and _fits_in_word(original, change)
            ):
                yield Edit(whole.start, whole.stop, self._word(change.words[0], original, ours))
            elif edit.text != run.text[edit.start : edit.end] or change.words:
                yield Edit(whole.start, whole.stop, self._choice(original, self._reading(change), ours))
            return
        # A mark, or a word that starts inside an element and ends outside it: each changed letter stands alone.
        for (start, end, text, _), own_escape in _merged(run.placed([edit])):
            original = run.source[start:end]
            if edit.start == edit.end:
                element = self._element("pc", escape(text), ours)
            else:
                element = self._choice(escape(original) if own_escape is in_cdata else original, escape(text), ours)
            yield Edit(start, end, f"]]>{element}<![CDATA[" if own_escape is in_cdata else element)

    def _choice(self, original: str, regular: str, ours: Mapping[str, str]) -> str:
        return self._element("choice", self._element("orig", original) + self._element("reg", regular, ours))

    def _word(self, word: TaggedWord, content: str, ours: Mapping[str, str]) -> str:
        features = "|".join(f"{name}={word.features[name]}" for name in sorted(word.features))
        return self._element("w", content, {"lemma": word.lemma, "pos": word.part_of_speech, "msd": features, **ours})

    def _reading(self, change: Change) -> str:
        text, parts, done = change.edit.text, list[str](), 0
        for word in change.words:
            parts += escape(text[done : word.start]), self._word(word, escape(text[word.start : word.end]), {})
            done = word.end
        return "".join([*parts, escape(text[done:])])


def _fits_in_word(original: str, change: Change) -> bool:
    """Whether one `w` can enclose the witness's own letters."""
    (word,) = change.words
    return word.end - word.start == len(change.edit.text) and not _TAG_THAT_A_WORD_CANNOT_HOLD.search(original)


def _enclosable(run: Run, edit: Edit) -> range | None:
    """The shortest part of the source that holds the edit's text and can be put inside an element."""
    starts, ends = run.source_offsets(edit.start), run.source_offsets(edit.end)
    edges = (run.segments[run.segment_at(offset)] for offset in (edit.start, edit.end - 1))
    if not starts or not ends or any(segment.escape is in_cdata for segment in edges):
        return None
    # Wider on one side only: with text at one edge, it stands where text may, and so may `choice`.
    wider = [range(starts[-1], end) for end in ends] + [range(start, ends[0]) for start in reversed(starts[:-1])]
    for part in wider:
        source = run.source[part.start : part.stop]
        if "<" not in source or is_well_formed(source):
            return part
    return None


def _merged(placed: list[Placed]) -> list[Placed]:
    """Edits that touch as one."""
    merged: list[Placed] = []
    for edit, own_escape in sorted(placed, key=lambda one: (one.edit.start, one.edit.end)):
        if merged and (last := merged[-1].edit).end == edit.start:
            merged[-1] = Placed(Edit(last.start, edit.end, last.text + edit.text), own_escape)
        else:
            merged.append(Placed(edit, own_escape))
    return merged
