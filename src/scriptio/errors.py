"""What scriptio raises and warns with, and the limit past which it refuses a text."""

LONGEST_TEXT = 20_000_000  # A text, or a line of a file, may have so many characters: some twenty Rigvedas or Genjis.
LINE_TOO_LONG = f"a line has over {LONGEST_TEXT:,} characters; break it into shorter ones"


class ScriptioError(ValueError):
    """Bad input. The message is one line that names the cause."""


class ScriptioWarning(UserWarning):
    """Input that was processed, but not in full."""


class SchemeNeeded(ScriptioError):
    """A Sanskrit document is in one of the ASCII schemes, which can't be told apart."""


class MissingExtra(ScriptioError, ImportError):
    """What was asked for needs a package that only one of scriptio's extras installs."""


def first_line(error: Exception) -> str:
    """Another library's error, short enough to stand in one of ours."""
    return (str(error).strip().splitlines() or [type(error).__name__])[0]


def describe(error: Exception) -> str:
    """Bad input or a failed file operation, in one line."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return " ".join(str(error).split())
