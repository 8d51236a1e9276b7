"""Messages on standard error."""

import sys


def tell(message: str) -> None:
    from tqdm import tqdm

    tqdm.write(f"scriptio: {message}", file=sys.stderr)
