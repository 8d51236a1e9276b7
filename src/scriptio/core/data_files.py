"""The tables that ship in the package's `data` folder. Remote code for the Hub has them inside this module."""

from pathlib import Path

DATA = Path(__file__).parents[1] / "data"


def data_file(name: str) -> bytes:
    return (DATA / name).read_bytes()
