"""What the page takes from a visitor."""

from io import BytesIO

from ..errors import ScriptioError
from ..formats.text import Lines
from .requests import Upload

MOST_CHARACTERS = 50_000  # of running text
MOST_KILOBYTES = 1000  # of a file, with its markup
MOST_BYTES = MOST_KILOBYTES * 1000
_ELSEWHERE = "the scriptio command takes any length"
TOO_LARGE = f"the file is over the limit of {MOST_KILOBYTES:,} kB; {_ELSEWHERE}"


def check_length(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise ScriptioError(f"the text is over the limit of {MOST_CHARACTERS:,} characters; {_ELSEWHERE}")


def checked_file(text: str) -> bytes:
    if not text.strip():
        raise ScriptioError("there is no text: paste or upload one, or choose an example")
    if len(text) > MOST_BYTES:
        raise ScriptioError(TOO_LARGE)
    return text.encode(errors="replace")


def text_of(upload: Upload) -> str:
    try:
        if len(upload.content) > MOST_BYTES:
            raise ScriptioError(TOO_LARGE)
        return "".join(Lines(BytesIO(upload.content)))
    except ScriptioError as error:
        raise ScriptioError(f"{upload.name}: {error}") from error
