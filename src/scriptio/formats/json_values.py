"""JSON and JSON lines. Each string value is a text of its own. Its column is its path of keys, as in `meta.note`."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

from ..errors import ScriptioError
from .columns import in_chosen_columns
from .context import Context
from .references import Reference, record_id
from .runs import UNKNOWN_CHARACTER, Role, Run, Segment, closed, line_ends_in
from .text import whole_text

_STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"')
_PART = re.compile(r"[^\\]+|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\u\w{4}|\\.")


def _as_typed(value: str | bytes) -> str:
    """Numbers are read as bytes, so that verse 1.10 doesn't become 1.1. Half a character can't be written."""
    return (value if isinstance(value, bytes) else value.encode(errors="replace")).decode()


def _paths(value: object, path: str, ref: str = "") -> Iterator[tuple[str, str] | None]:
    """For each string in the order of the file: None if it is a key, or else its path and its object's id."""
    if isinstance(value, str):
        yield path or "1", ref
    elif isinstance(value, tuple):  # An object comes as its pairs, so that a repeated key isn't lost.
        ref = record_id(((key, _as_typed(member)) for key, member in value if isinstance(member, str | bytes)), ref)
        for key, member in value:
            yield None
            yield from _paths(member, f"{path}.{key}" if path else key, ref)
    elif isinstance(value, list):
        for member in value:
            yield from _paths(member, path, ref)


def _escaped(text: str, ensure_ascii: bool) -> str:
    return json.dumps(text, ensure_ascii=ensure_ascii)[1:-1]


def _values(source: str, line: int) -> Iterator[Run]:
    try:
        paths = list(
            _paths(json.loads(source, object_pairs_hook=tuple, parse_int=str.encode, parse_float=str.encode), "")
        )
    except json.JSONDecodeError as error:
        raise ScriptioError(f"line {line + error.lineno - 1}: it is not valid JSON: {error.msg}") from error
    except RecursionError as error:
        raise ScriptioError(f"line {line}: its JSON is nested too deeply") from error
    escape, done = partial(_escaped, ensure_ascii=source.isascii() and "\\u" in source), 0
    for string, value in zip(_STRING.finditer(source), paths, strict=True):
        if value is None:
            continue
        path, reference, segments = value[0], Reference(value[1]), []
        for part in _PART.findall(string[1]):
            text, role = (json.loads(f'"{part}"'), Role.STAND_IN) if part[0] == "\\" else (part, Role.TEXT)
            if "\ud800" <= text < "\ue000":  # A surrogate is half a character.
                text, role = UNKNOWN_CHARACTER, Role.FIXED
            segments.append(Segment(part, text, role, escape=escape, reference=reference))
        before, done = source[done : string.start(1)], string.end(1)
        line += line_ends_in(before)
        yield Run(segments, line, before, path)
    yield closed(source[done:], line)


def _records(lines: Iterable[str]) -> Iterator[Run]:
    for number, line in enumerate(lines, start=1):
        record = line.rstrip("\r\n")
        if record.strip():
            yield from _values(record, number)
            line = line[len(record) :]
        yield closed(line, number)


def _is_json(text: str) -> bool:
    try:
        json.loads(text, parse_int=float)
    except (ValueError, RecursionError):
        return False
    return True


def read_json(lines: Iterator[str], context: Context) -> Iterator[Run]:
    """JSON lines, which stream, if the first line is a whole value. The two suffixes are often taken for each other."""
    opening = []
    for line in lines:
        opening.append(line)
        if line.strip():
            break
    everything, first = chain(opening, lines), "".join(opening).strip()
    values = _records(everything) if not first or _is_json(first) else _values(whole_text(everything), 1)
    return in_chosen_columns(values, context.options.columns, context)
