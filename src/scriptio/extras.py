"""Turns the failed import of an optional package into one line that names the extra to install."""

from collections.abc import Iterator
from contextlib import contextmanager

from .errors import MissingExtra

_PACKAGES = {
    "torch": ("torch", "transformers", "tokenizers"),
    "train": ("accelerate", "datasets", "filelock", "onnx", "pyarrow", "pydantic"),
    "plots": ("evaluate", "matplotlib", "sklearn"),
    "forms": ("vidyut",),
    "demo": ("gradio",),
}


@contextmanager
def naming_extras(subject: str = "this", extra: str | None = None) -> Iterator[None]:
    """`extra` is the one that has all that the subject needs. By default it is the missing package's own."""
    try:
        yield
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        providing_extra = next((name for name, packages in _PACKAGES.items() if package in packages), None)
        if providing_extra is None:
            raise
        extra = extra or providing_extra
        advice = f'install scriptio with its `{extra}` extra, as in pip install ".[{extra}]"'
        raise MissingExtra(f"{subject} needs {package}: {advice}") from None
