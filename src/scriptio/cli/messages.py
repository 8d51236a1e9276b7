"""Messages on standard error."""

import sys


def tell(message: str) -> None:
    from tqdm import tqdm

    tqdm.write(f"scriptio: {message}", file=sys.stderr)


def describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return " ".join(str(error).split())
