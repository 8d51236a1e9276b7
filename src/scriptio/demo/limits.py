"""What the page takes from a visitor."""

from io import BytesIO

from ..errors import ScriptioError
from ..formats.text import Lines
from .requests import Upload

MOST_CHARACTERS = 50_000  # of running text
MOST_KILOBYTES = 1000  # of a file, with its markup
MOST_BYTES = MOST_KILOBYTES * 1000
MOST_SAVED_BYTES = 20 * MOST_BYTES  # A corrections file has the text several times over, and the decisions.
_ELSEWHERE = "the scriptio command takes any length"


def too_large(most_bytes: int) -> str:
    return f"the file is over the limit of {most_bytes // 1000:,} kB; {_ELSEWHERE}"


def check_length(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise ScriptioError(f"the text is over the limit of {MOST_CHARACTERS:,} characters; {_ELSEWHERE}")


def checked_file(text: str) -> bytes:
    if not text.strip():
        raise ScriptioError("there is no text: paste or upload one, or choose an example")
    if len(text) > MOST_BYTES:
        raise ScriptioError(too_large(MOST_BYTES))
    return text.encode(errors="replace")


def text_of(upload: Upload, most_bytes: int = MOST_BYTES) -> str:
    try:
        if len(upload.content) > most_bytes:
            raise ScriptioError(too_large(most_bytes))
        return "".join(Lines(BytesIO(upload.content)))
    except ScriptioError as error:
        raise ScriptioError(f"{upload.name}: {error}") from error
