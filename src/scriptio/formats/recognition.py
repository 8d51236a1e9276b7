"""Tells a file's format, by its name where that is telling, and else by its opening."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from ..errors import ScriptioError
from .conllu_input import looks_like_conllu
from .context import Context
from .delimited import DELIMITERS, Row, evenness, read_rows
from .itrans import looks_like_itrans
from .tables import find_header

SUFFIXES = {
    **dict.fromkeys((".txt", ".text", ""), "text"),
    **dict.fromkeys((".xml", ".tei"), "tei"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys((".jsonl", ".ndjson"), "jsonl"),
    ".csv": "csv",
    ".tsv": "tsv",
    ".json": "json",
    ".itx": "itx",
    ".conllu": "conllu",
}
_HTML_SUFFIXES = (".html", ".htm", ".xhtml")
_PROLOG = r"(?:\s++|<!--.*?-->|<\?.*?\?>)*+"
_FIRST_TAG = rf"(?s){_PROLOG}<(!(?:DOCTYPE|doctype)\s+)?(?:[\w.-]+:)?([^\W\d][\w.-]*)(?=[\s/>])"
_TEI_ROOTS = ("TEI", "TEI.2", "teiCorpus")
_HTML_PAGE = ("html", "head", "body", "meta")
_HTML_BLOCKS = re.compile("p|div|table|section|article|pre|[ou]l|h[1-6]")
_FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*[\r\n]+[\w-]+ ?[:=] .*?[\r\n]\1\s", re.DOTALL)
_JSON_OBJECT = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"(?:[^"\\]|\\.)*+"\s*:')
_LONGEST_NAME = 30


def markup_root(opening: str, is_whole: bool = True) -> str | None:
    """The name of the root, if the text is XML or HTML. A tag at the start of plain text, such as `<1a>`, is none."""
    if not opening.lstrip().startswith("<"):
        return None
    first = re.match(_FIRST_TAG, opening)
    if opening.lstrip().startswith("<?xml"):
        return first[2] if first else "TEI"  # The parser will say what is wrong.
    if not first:
        return None
    name, ends_in_tag = first[2], opening.rstrip().endswith(">")
    if first[1] or name in _TEI_ROOTS or name.lower() in _HTML_PAGE:
        return name
    if _HTML_BLOCKS.fullmatch(name.lower()) and f"</{name}>" in opening and (ends_in_tag or not is_whole):
        return "html"
    if name == "details":  # Markdown files use this element.
        return None
    closing = re.search(rf"</(?:[\w.-]+:)?{re.escape(name)}\s*>", opening)
    if is_whole:
        return name if closing and re.search(rf"</(?:[\w.-]+:)?{re.escape(name)}\s*>{_PROLOG}$", opening) else None
    return name if not closing and re.match(r"[^<>]*>\s*<", opening[first.end() :]) else None


def _has_several_texts(row: Row) -> bool:
    """A line's number before a tab is not one: such lines may run on into each other."""
    return not row.filled or sum(bool(cell.strip()) and not re.match(r"\D{0,4}\d", cell) for cell in row.cells) > 1


def _is_table(lines: Sequence[str], context: Context) -> bool:
    """Text has commas and tabs too, so it takes even rows and a header, or else a language that has no use for tabs."""
    for delimiter in DELIMITERS:
        if sum(delimiter in line for line in lines) < 2 or evenness(lines, delimiter) < 1:
            continue
        try:
            rows = list(read_rows(lines, delimiter))
        except ScriptioError:
            continue
        if delimiter == "\t" and not context.language.is_spaced and all(map(_has_several_texts, rows)):
            return True
        header = find_header(rows, context)
        if header and all(0 < len(cell) <= _LONGEST_NAME and " " not in cell for cell in header.cells):
            return True
    return False


def format_of(name: str, lines: Sequence[str], is_whole: bool, context: Context) -> str:
    """`lines` are the file's first ones, or all of them if `is_whole`."""
    suffix, opening = PurePath(name).suffix.lower(), "".join(lines)
    named = SUFFIXES.get(suffix, "text")
    if named not in ("text", "tei"):
        return named
    root = markup_root(opening, is_whole)
    if root not in _TEI_ROOTS and (suffix in _HTML_SUFFIXES or (root or "").lower() in _HTML_PAGE):
        raise ScriptioError("it is HTML, which is not read; save it as plain text or Markdown")
    if root or (named == "tei" and opening.lstrip().startswith("<")):
        return "tei"
    if _JSON_OBJECT.match(opening):
        return "json"
    if looks_like_conllu(lines):
        return "conllu"
    if looks_like_itrans(opening):
        return "itx"
    if _FRONT_MATTER.match(opening):
        return "markdown"
    return "csv" if context.options.columns or context.options.header or _is_table(lines, context) else "text"
