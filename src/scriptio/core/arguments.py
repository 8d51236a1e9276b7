"""Checks on what callers pass in."""

from collections.abc import Iterable, Mapping

from ..errors import ScriptioError


def checked_text(text: object) -> str:
    if not isinstance(text, str):
        raise ScriptioError(f"expected text, not {type(text).__name__}")
    return text


def refuse_tables(given: object) -> None:
    """Going through a table gives the names of its columns, or whole rows."""
    if isinstance(given, Mapping) or any(hasattr(given, name) for name in ("columns", "column_names")):
        raise ScriptioError(f"expected text, not {type(given).__name__}: give one of its columns, as in table['text']")


def as_texts(given: object) -> list[str]:
    """One text or many, as a list."""
    refuse_tables(given)
    if isinstance(given, Iterable) and not isinstance(given, str | bytes):
        return list(map(checked_text, given))
    return [checked_text(given)]
