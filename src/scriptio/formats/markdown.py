"""Markdown. The parser tells where the text of each paragraph lies, and all between is markup."""

import re
from collections.abc import Iterator

import pyromark

from .builder import RunBuilder
from .context import Context
from .emphasis import Paragraph
from .runs import UNKNOWN_CHARACTER, Role, Run
from .text import whole_text

_EXTENSIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
    | pyromark.Options.ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS
    | pyromark.Options.ENABLE_GFM
    | pyromark.Options.ENABLE_WIKILINKS
    | pyromark.Options.ENABLE_MATH
)
# What is not running text, by the parser's name and by the user's.
_LEFT_BLOCKS = {
    "Heading": "heading",
    "MetadataBlock": "front matter",
    "CodeBlock": "code block",
    "HtmlBlock": "HTML block",
    "TableHead": "table header",
    "FootnoteDefinition": "footnote",
}
_LEFT_INLINE = {"Image": "image", "Strikethrough": "deletion"}
_VERBATIM = {"Code": "code", "InlineMath": "formula", "DisplayMath": "formula"}
_EMPHASES = {"Emphasis": 1, "Strong": 2}  # Each has the size of its delimiter.
_KEY = re.compile(r"[\w\"'-]+ ?[:=](?!\S)|\[[\w.]+\]", re.ASCII)
# These are from Pandoc, Obsidian and site generators, and the parser takes them for text.
_CITATION = r"\[(?:[^\[\]@\n]{0,200}[\s;])?-?@[^\[\]]{1,300}\]|(?<![\w.+-])@\w+(?:[:./-]\w+)*"
_ATTRIBUTES = r"\{[#.][^{}\n]{1,200}\}|\{\{[^{}\n]{1,300}\}\}|\{%[^{}\n]{1,300}%\}|^:::.*|(?<= )\^[A-Za-z\d-]+$"
_NO_TEXT = re.compile(f" ?(?:{_CITATION}|{_ATTRIBUTES})", re.MULTILINE)
_HASHTAG = re.compile(r"(?<!\S)#[^\s#.,;:!?()|।॥。、「」]+")
_HTML_TAG = re.compile(r"<(/?)(\w+)")
_HTML_ASIDES = frozenset({"rt", "rp", "sup", "sub", "del", "code"})
_HTML_INLINE = frozenset({"ruby", "a", "b", "i", "u", "em", "strong", "span", "mark", "small"})


def _events(source: str) -> Iterator[tuple[str, str, int, int]]:
    """Each one's kind, its name or text, and its place in bytes."""
    for event, place in pyromark.events_with_range(source, options=_EXTENSIONS):
        kind, value = (event, "") if isinstance(event, str) else next(iter(event.items()))
        yield kind, next(iter(value)) if isinstance(value, dict) else str(value), place["start"], place["end"]


def _with_plain_rules(source: str) -> str:
    """The parser takes all between two `---` for metadata. Where that has no keys, they are given to it as `***`."""
    if not re.search(r"(?m)^(?:---|\+\+\+)", source):
        return source
    data = bytearray(source.encode())
    for kind, name, start, end in _events(source):
        if (kind, name) == ("Start", "MetadataBlock"):
            block = data[start:end].decode()
            has_key = [bool(_KEY.match(line)) for line in block.splitlines()[1:-1] if re.match(r"[^\s#-]", line)]
            if not (any(has_key) and (start == 0 or all(has_key))):
                data[start:end] = re.sub(r"(?m)\A(?:---|\+\+\+)|^---(?=\s*\Z)", "***", block).encode()
    return data.decode()


def _paragraph(run: Run) -> Run:
    """A citation is like a footnote, but no words fuse across it. A hashtag is read, and stays, as a link does."""
    run = run.with_role([found.span() for found in _HASHTAG.finditer(run.text)], Role.FIXED)
    asides = [found.span() for found in _NO_TEXT.finditer(run.text)]
    spaces = [(end, end + 1) for _, end in asides if run.text.startswith(" ", end)]
    run = run.with_role(spaces, Role.FIXED).with_role(asides, Role.NOTE)
    return Paragraph(run.segments, run.line, run.before, spans=run.spans)


class _Reader:
    def __init__(self, source: str, context: Context) -> None:
        self.data, self.context, self.builder = source.encode(), context, RunBuilder(context)
        self.done = 0  # This counts bytes.
        self.left_until = 0  # The element that is being passed over ends here.
        self.link_until = 0
        self.html_aside: str | None = None

    def _up_to(self, end: int) -> str:
        source, self.done = self.data[self.done : end].decode(), max(end, self.done)
        return source

    def read(self, source: str) -> list[Run]:
        for kind, name, start, end in _events(source):
            if end > self.left_until:
                self._event(kind, name, start, end)
        self.builder.add(self._up_to(len(self.data)))
        self.builder.end_run()
        return [_paragraph(run) for run in self.builder.runs]

    def _event(self, kind: str, value: str, start: int, end: int) -> None:
        builder = self.builder
        if kind == "End":
            self._end(value, end)
            return
        if kind == "Text" and self.done < start and self.data[start - 1 : start] == b"\\":
            builder.add(self._up_to(start - 1))
            builder.add_text(self._up_to(start + 1), value[0], is_fixed=end <= self.link_until)
            value = value[1:]
        builder.add(self._up_to(start))
        if kind == "Start":
            self._start(value, end)
        elif kind == "InlineHtml":
            self._html(self._up_to(end))
        elif self.html_aside or kind == "FootnoteReference":
            builder.add(self._up_to(end), role=Role.NOTE)
        elif kind == "Text":
            builder.add_text(self._up_to(end), value, is_fixed=end <= self.link_until)
        elif kind in ("SoftBreak", "HardBreak"):
            builder.add_text(self._up_to(end), "\n")
        elif kind in _VERBATIM:
            self.context.leave(_VERBATIM[kind], value)
            builder.add_text(self._up_to(end), UNKNOWN_CHARACTER, is_fixed=True)

    def _start(self, name: str, end: int) -> None:
        builder = self.builder
        if name in _EMPHASES or name == "Link":
            builder.depth += 1
        elif name not in _LEFT_INLINE:
            self._end_block()
        if name in _EMPHASES:
            builder.add(self._up_to(self.done + _EMPHASES[name]))
        # A link's words are read for the sake of those around them, but may be the key to its target.
        elif name == "Link":
            self.link_until = end
            if self.context.fit(self.data[self.done : end].decode().partition("]")[0]):
                self.context.left["link"] += 1
            builder.open_span("name")
        elif place := _LEFT_BLOCKS.get(name) or _LEFT_INLINE.get(name):
            source, self.left_until = self._up_to(end), end
            self.context.leave(place, source)
            builder.add(source, role=Role.NOTE if name in _LEFT_INLINE else Role.MARKUP)

    def _end(self, name: str, end: int) -> None:
        if name in _EMPHASES or name == "Link":
            self.builder.depth -= 1
            self.builder.add(self._up_to(end))
            if name == "Link":
                self.builder.close_span()
        else:
            self._end_block()

    def _end_block(self) -> None:
        self.builder.end_run()
        self.builder.depth, self.html_aside = 0, None

    def _html(self, source: str) -> None:
        builder, tag = self.builder, _HTML_TAG.match(source)
        name, is_end = (tag[2].lower(), bool(tag[1])) if tag else ("", False)
        if name == "br":
            builder.add_text(source, "\n")
            return
        if name in _HTML_ASIDES:
            self.html_aside = None if is_end else name
        elif name in _HTML_INLINE and not source.endswith("/>"):
            builder.depth = max(builder.depth + (-1 if is_end else 1), 0)
            self.html_aside = None if name == "ruby" else self.html_aside  # `</rt>` may be left out
        builder.add(source, role=Role.NOTE if name in _HTML_ASIDES else Role.MARKUP)


def read_markdown(lines: Iterator[str], context: Context) -> Iterator[Run]:
    source = whole_text(lines)
    # The parser knows no CR as a line end. LF is as long, so the offsets hold.
    return iter(_Reader(source, context).read(_with_plain_rules(re.sub("\r(?!\n)", "\n", source))))
