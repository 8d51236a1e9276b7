"""Writes changes into TEI so that they can be told from the witness.

<pc resp="#scriptio" cert="0.97">。</pc>
<choice><orig>tathaiva</orig><reg resp="#scriptio" cert="0.99">tathā eva</reg></choice>
<w lemma="ca" pos="CCONJ" resp="#scriptio" cert="1.00">ca</w>
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from xml.sax.saxutils import escape, quoteattr

from ..core.edits import Change, Edit, TaggedWord
from .runs import Placed, Run
from .tei import RESPONSIBLE, in_cdata
from .xml_events import is_well_formed

Attributes = Mapping[str, str | None]
_TITLE_STATEMENT_END = re.compile(r"<!--.*?-->|(\s*</((?:[\w.-]+:)?)titleStmt\s*>)", re.DOTALL)
_ROOT = re.compile(r"<!--.*?-->|<((?:[\w.-]+:)?)(?:TEI|teiCorpus)\b", re.DOTALL)
_TAG_THAT_A_WORD_CANNOT_HOLD = re.compile(r"<(?!/?(?:[\w.-]+:)?(?:lb|pb|cb|milestone|hi|pc)\b)")


def _ours(certainty: float) -> Attributes:
    return {"resp": f"#{RESPONSIBLE}", "cert": f"{certainty:.2f}"}


def _described(word: TaggedWord) -> Attributes:
    features = "|".join(f"{name}={word.features[name]}" for name in sorted(word.features, key=str.lower))
    return {"lemma": word.lemma, "pos": word.upos, "msd": features, **_ours(word.certainty)}


def _as_markup(markup: str, own_escape: Callable[[str], str]) -> str:
    return f"]]>{markup}<![CDATA[" if own_escape is in_cdata else markup


class MarkupWriter:
    """For the runs of one document, in order."""

    def __init__(self) -> None:
        self.prefix, self.is_first = "", True

    def written(self, run: Run, changes: Iterable[Change]) -> str:
        """As `Run.edited`. A change that only tags a word may have others inside it."""
        before = self._with_responsibility(run.before) if self.is_first else run.before
        self.is_first = False
        ordered = sorted(changes, key=lambda change: (change.edit.start, change.edit.end > change.edit.start))
        edits = [edit for change in ordered if run.allows(change.edit) for edit in self._edits(run, change)]
        return before + run.rewritten(edits)[len(run.before) :]

    def _with_responsibility(self, header: str) -> str:
        """The header with the statement to which `resp` points."""
        self.prefix = next((root[1] for root in _ROOT.finditer(header) if root[1] is not None), "")
        end = next((end for end in _TITLE_STATEMENT_END.finditer(header) if end[1]), None)
        if end is None or re.search(rf"""xml:id\s*=\s*["']{RESPONSIBLE}["']""", header):
            return header
        content = self._element("resp", "Automatic annotation") + self._element("name", RESPONSIBLE)
        statement = self._element("respStmt", content, {"xml:id": RESPONSIBLE})
        return header[: end.start()] + statement + header[end.start() :]

    def _start_tag(self, name: str, attributes: Attributes) -> str:
        written = "".join(f" {key}={quoteattr(value)}" for key, value in attributes.items() if value)
        return f"<{self.prefix}{name}{written}>"

    def _element(self, name: str, content: str, attributes: Attributes | None = None) -> str:
        return f"{self._start_tag(name, attributes or {})}{content}</{self.prefix}{name}>"

    def _edits(self, run: Run, change: Change) -> Iterable[Edit]:
        edit, words = change.edit, change.words
        is_unchanged = edit.text == run.text[edit.start : edit.end]
        if is_unchanged:
            return [
                tag for word in words for tag in self._around(run, edit.start + word.start, edit.start + word.end, word)
            ]
        if edit.start < edit.end and (whole := _enclosable(run, edit.start, edit.end)):
            original = run.source[whole.start : whole.stop]
            return [Edit(whole.start, whole.stop, self._choice(original, self._reading(change), change.certainty))]
        return self._letter_by_letter(run, change)

    def _letter_by_letter(self, run: Run, change: Change) -> Iterator[Edit]:
        """For a mark, and for words that start inside an element and end outside it."""
        for (start, end, text, _), own_escape in _merged(run.placed([change.edit])):
            if change.edit.start == change.edit.end:
                element = self._element("pc", escape(text), _ours(change.certainty))
            else:
                original = escape(run.source[start:end]) if own_escape is in_cdata else run.source[start:end]
                element = self._choice(original, escape(text), change.certainty)
            yield Edit(start, end, _as_markup(element, own_escape))

    def _around(self, run: Run, start: int, end: int, word: TaggedWord) -> Iterator[Edit]:
        """The tags of a `w` around the witness's own letters. Where other elements cut it, it is in parts."""
        whole = _enclosable(run, start, end)
        if whole and not _TAG_THAT_A_WORD_CANNOT_HOLD.search(run.source, whole.start, whole.stop):
            parts = [Placed(Edit(whole.start, whole.stop, ""), escape)]
        else:
            parts = run.stretches(start, end)
        places = ["I", *"M" * (len(parts) - 2), "F"] if len(parts) > 1 else [None] * len(parts)
        for (part, own_escape), place in zip(parts, places, strict=True):
            start_tag = self._start_tag("w", {"part": place, **_described(word)})
            yield Edit(part.start, part.start, _as_markup(start_tag, own_escape))
            yield Edit(part.end, part.end, _as_markup(f"</{self.prefix}w>", own_escape))

    def _choice(self, original: str, regular: str, certainty: float) -> str:
        return self._element(
            "choice", self._element("orig", original) + self._element("reg", regular, _ours(certainty))
        )

    def _reading(self, change: Change) -> str:
        text, parts, done = change.edit.text, list[str](), 0
        for word in change.words:
            tagged = self._element("w", escape(text[word.start : word.end]), _described(word))
            parts += escape(text[done : word.start]), tagged
            done = word.end
        return "".join([*parts, escape(text[done:])])


def _enclosable(run: Run, start: int, end: int) -> range | None:
    """The shortest part of the source that holds this text and can be put inside an element."""
    starts, ends = run.source_offsets(start), run.source_offsets(end)
    edges = (run.segments[run.segment_at(offset)] for offset in (start, end - 1))
    if not starts or not ends or any(segment.escape is in_cdata for segment in edges):
        return None
    # Wider on one side only: with text at one edge, it stands where text may, and so may `choice`.
    wider = [range(starts[-1], last) for last in ends] + [range(first, ends[0]) for first in reversed(starts[:-1])]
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
