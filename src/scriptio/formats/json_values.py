"""JSON and JSON lines. Each string value is a text of its own. Its column is its path of keys, as in `meta.note`."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from functools import partial

from ..errors import ScriptioError
from .columns import in_chosen_columns
from .context import Context
from .runs import UNKNOWN_CHARACTER, Role, Run, Segment, closed, line_ends_in
from .text import whole_text

_STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"')
_PART = re.compile(r"[^\\]+|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\u\w{4}|\\.")


def _paths(value: object, path: str) -> Iterator[str | None]:
    """For each string in the order of the file: None if it is a key, or else its path."""
    if isinstance(value, str):
        yield path or "1"
    elif isinstance(value, tuple):  # an object, as its pairs, so that a repeated key isn't lost
        for key, member in value:
            yield None
            yield from _paths(member, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for member in value:
            yield from _paths(member, path)


def _escaped(text: str, ensure_ascii: bool) -> str:
    return json.dumps(text, ensure_ascii=ensure_ascii)[1:-1]


def _values(source: str, line: int) -> Iterator[Run]:
    try:
        paths = list(_paths(json.loads(source, object_pairs_hook=tuple, parse_int=float), ""))
    except json.JSONDecodeError as error:
        raise ScriptioError(f"line {line + error.lineno - 1}: it is not valid JSON: {error.msg}") from error
    except RecursionError as error:
        raise ScriptioError(f"line {line}: its JSON is nested too deeply") from error
    escape, done = partial(_escaped, ensure_ascii=source.isascii() and "\\u" in source), 0
    for string, path in zip(_STRING.finditer(source), paths, strict=True):
        if path is None:
            continue
        segments = []
        for part in _PART.findall(string[1]):
            text, role = (json.loads(f'"{part}"'), Role.STAND_IN) if part[0] == "\\" else (part, Role.TEXT)
            if "\ud800" <= text < "\ue000":  # half a character
                text, role = UNKNOWN_CHARACTER, Role.FIXED
            segments.append(Segment(part, text, role, escape=escape))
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


def read_json_lines(lines: Iterator[str], context: Context) -> Iterator[Run]:
    return in_chosen_columns(_records(lines), context.options.columns, context)


def read_json(lines: Iterator[str], context: Context) -> Iterator[Run]:
    source = whole_text(lines)
    try:
        json.loads(source, parse_int=float)
    except (ValueError, RecursionError) as error:
        if "Extra data" in str(error):  # JSON lines under the name .json
            return read_json_lines(iter(io.StringIO(source, newline="")), context)
    return in_chosen_columns(_values(source, 1), context.options.columns, context)
