"""What the page takes from a visitor."""

from pathlib import Path

from ..errors import ScriptioError
from ..formats.recognition import markup_root
from ..formats.text import Lines

MOST_CHARACTERS = 50_000
MOST_KILOBYTES = 200
_ELSEWHERE = "the scriptio command takes any length"


def checked_text(text: str | None) -> str:
    if not text or text.isspace():
        raise ScriptioError("there is no text: paste or upload one, or choose an example")
    if len(text) > MOST_CHARACTERS:
        raise ScriptioError(
            f"the text has {len(text):,} characters, over the limit of {MOST_CHARACTERS:,}; {_ELSEWHERE}"
        )
    if markup_root(text):
        raise ScriptioError("this page takes plain text; the scriptio command reads TEI XML")
    return text


def take_upload(path: Path) -> str:
    """An uploaded file's text. The file is deleted, whatever it holds."""
    try:
        if path.stat().st_size > MOST_KILOBYTES * 1024:
            raise ScriptioError(f"the file is over the limit of {MOST_KILOBYTES} kB; {_ELSEWHERE}")
        with path.open("rb") as stream:
            return checked_text("".join(Lines(stream)).replace("\r\n", "\n"))
    except ScriptioError as error:
        raise ScriptioError(f"{path.name}: {error}") from error
    finally:
        path.unlink(missing_ok=True)
