"""Writes changes into TEI so that they can be told from the witness.

<pc resp="#scriptio" cert="0.97">。</pc>
<choice><orig>tathaiva</orig><reg resp="#scriptio" cert="0.99">tathā eva</reg></choice>
<w lemma="ca" pos="CCONJ" resp="#scriptio" cert="1.00">ca</w>
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from xml.sax.saxutils import escape, quoteattr

from ..core.edits import Change, Edit, TaggedWord, apply_edits
from .runs import Placed, Role, Run, Segment
from .tei import RESPONSIBLE, in_cdata
from .tei_elements import INSIDE_WORDS, OUTSIDE_ORIG
from .xml_events import outermost_elements

Attributes = Mapping[str, str | None]
_TITLE_STATEMENT_END = re.compile(r"<!--.*?-->|(\s*</((?:[\w.-]+:)?)titleStmt\s*>)", re.DOTALL)
_ROOT = re.compile(r"<!--.*?-->|<((?:[\w.-]+:)?)(?:TEI|teiCorpus)\b", re.DOTALL)
_TAG_THAT_A_WORD_CANNOT_HOLD = re.compile(rf"<(?!/?(?:[\w.-]+:)?(?:{'|'.join(sorted(INSIDE_WORDS))})[\s/>])")


def _ours(certainty: float) -> Attributes:
    return {"resp": f"#{RESPONSIBLE}", "cert": f"{certainty:.2f}"}


def _described(word: TaggedWord) -> Attributes:
    features = "|".join(f"{name}={word.features[name]}" for name in sorted(word.features, key=str.lower))
    return {"lemma": word.lemma, "pos": word.upos, "msd": features, **_ours(word.certainty)}


def _as_markup(markup: str, local_escape: Callable[[str], str]) -> str:
    return f"]]>{markup}<![CDATA[" if local_escape is in_cdata else markup


class MarkupWriter:
    """For the runs of one document, in order."""

    def __init__(self) -> None:
        self.prefix, self.is_first = "", True

    def written(self, run: Run, changes: Iterable[Change]) -> str:
        """As `Run.edited`. A change that only tags a word may have others inside it."""
        before = self._with_responsibility(run.before) if self.is_first else run.before
        self.is_first = False
        run = _with_closed_elements_whole(run)
        ordered = sorted(changes, key=lambda change: (change.edit.start, change.edit.end > change.edit.start))
        allowed = _with_stand_ins_whole(run, (change for change in ordered if run.allows(change.edit)))
        edits = [edit for change in allowed for edit in self._edits(run, change)]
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
        if _is_unchanged(run, edit):
            parts = [_word_parts(run, edit.start + word.start, edit.start + word.end) for word in words]
            if all(parts):
                return [tag for word, places in zip(words, parts, strict=True) for tag in self._around(places, word)]
        if edit.start < edit.end and (whole := _enclosable(run, edit.start, edit.end)):
            original = run.source[whole.start : whole.stop]
            return [Edit(whole.start, whole.stop, self._choice(original, self._reading(change), change.certainty))]
        return self._letter_by_letter(run, change)

    def _letter_by_letter(self, run: Run, change: Change) -> Iterator[Edit]:
        """For a mark, and for words that start inside an element and end outside it."""
        for (start, end, text, _), local_escape in _merged(run.placed([change.edit])):
            if change.edit.start == change.edit.end:
                element = self._element("pc", escape(text), _ours(change.certainty))
            else:
                original = escape(run.source[start:end]) if local_escape is in_cdata else run.source[start:end]
                element = self._choice(original, escape(text), change.certainty)
            yield Edit(start, end, _as_markup(element, local_escape))

    def _around(self, parts: Sequence[Placed], word: TaggedWord) -> Iterator[Edit]:
        """The tags of a `w` around the witness's own letters."""
        places = ["I", *"M" * (len(parts) - 2), "F"] if len(parts) > 1 else [None] * len(parts)
        for (part, local_escape), place in zip(parts, places, strict=True):
            start_tag = self._start_tag("w", {"part": place, **_described(word)})
            yield Edit(part.start, part.start, _as_markup(start_tag, local_escape))
            yield Edit(part.end, part.end, _as_markup(f"</{self.prefix}w>", local_escape))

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


def _is_unchanged(run: Run, edit: Edit) -> bool:
    return edit.text == run.text[edit.start : edit.end]


def _fits_in_orig(source: str) -> bool:
    names = outermost_elements(source)
    return names is not None and not names & OUTSIDE_ORIG


def _is_closed_text(segment: Segment) -> bool:
    return segment.is_closed and segment.role in (Role.TEXT, Role.STAND_IN)


def _with_closed_elements_whole(run: Run) -> Run:
    """An element such as `ex` can't hold what is added, so it becomes a stand-in for its text, as an entity is."""
    if not any(map(_is_closed_text, run.segments)):
        return run
    segments: list[Segment] = []
    element: list[Segment] = []
    for number, segment in enumerate(run.segments, start=1):
        element.append(segment)
        if segment.is_closed and element[0].source and number < len(run.segments):
            continue
        if any(map(_is_closed_text, element)):
            source, text = "".join(part.source for part in element), "".join(part.text for part in element)
            starts_in_open = not (segments and segments[-1].is_closed)
            stands_among_text = starts_in_open and not segment.is_closed and _fits_in_orig(source)
            may_change = stands_among_text and all(part.role is not Role.FIXED for part in element)
            element = [segment._replace(source=source, text=text, role=Role.STAND_IN if may_change else Role.FIXED)]
        segments += element
        element = []
    return replace(run, segments=segments)


def _with_stand_ins_whole(run: Run, changes: Iterable[Change]) -> Iterator[Change]:
    """Changes, which are in order, are made one where they share a stand-in, and take in all of its text."""
    groups: list[tuple[int, int, list[Change]]] = []
    for change in changes:
        (start, end), members = run.widened(change.edit.start, change.edit.end), [change]
        while groups and start < groups[-1][1]:
            earlier_start, earlier_end, earlier = groups.pop()
            start, end, members = min(start, earlier_start), max(end, earlier_end), earlier + members
        groups.append((start, end, members))
    for start, end, members in groups:
        cuts_stand_in = any(run.widened(*member.edit[:2]) != member.edit[:2] for member in members)
        # Changes lie inside each other only in a word, which then needs a `w` that leaves room for them.
        lacks_room = len(members) > 1 and not _word_parts(run, start, end)
        yield from [_as_one(run, start, end, members)] if cuts_stand_in or lacks_room else members


def _as_one(run: Run, start: int, end: int, changes: Sequence[Change]) -> Change:
    edits = [change.edit for change in changes if not _is_unchanged(run, change.edit)]
    text = apply_edits(run.text[start:end], (Edit(edit.start - start, edit.end - start, edit.text) for edit in edits))
    words = []
    for change in changes:
        growth = sum(len(edit.text) - (edit.end - edit.start) for edit in edits if edit.end <= change.edit.start)
        shift = change.edit.start - start + growth
        words += [word._replace(start=word.start + shift, end=word.end + shift) for word in change.words]
    return Change(Edit(start, end, text), min(change.certainty for change in changes), words)


def _word_parts(run: Run, start: int, end: int) -> list[Placed]:
    """Where a `w` can stand: around the word or, where other elements cut it, around its parts. It may be nowhere."""
    if run.widened(start, end) != (start, end):
        return []
    whole = _enclosable(run, start, end)
    if whole and not _TAG_THAT_A_WORD_CANNOT_HOLD.search(run.source, whole.start, whole.stop):
        return [Placed(Edit(whole.start, whole.stop, ""), escape)]
    parts = run.stretches(start, end)
    tags = (_TAG_THAT_A_WORD_CANNOT_HOLD.search(run.source, part.edit.start, part.edit.end) for part in parts)
    return [] if any(tags) else parts


def _enclosable(run: Run, start: int, end: int) -> range | None:
    """The shortest part of the source that holds this text and can be put inside an element."""
    starts, ends = run.source_offsets(start), run.source_offsets(end)
    edges = (run.segments[run.segment_at(offset)] for offset in (start, end - 1))
    if not starts or not ends or any(segment.escape is in_cdata for segment in edges):
        return None
    # Wider on one side only: with text at one edge, it stands where text may, and so may `choice`.
    wider = [range(starts[-1], last) for last in ends] + [range(first, ends[0]) for first in reversed(starts[:-1])]
    return next((part for part in wider if _fits_in_orig(run.source[part.start : part.stop])), None)


def _merged(placed: list[Placed]) -> list[Placed]:
    """Edits that touch as one."""
    merged: list[Placed] = []
    for edit, local_escape in sorted(placed, key=lambda part: (part.edit.start, part.edit.end)):
        if merged and (last := merged[-1].edit).end == edit.start:
            merged[-1] = Placed(Edit(last.start, edit.end, last.text + edit.text), local_escape)
        else:
            merged.append(Placed(edit, local_escape))
    return merged
