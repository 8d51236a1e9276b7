"""The templates of the reader and the index. They escape every value, and a page has no script and loads nothing."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...core.columns import Presentation

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined  # It is slow to import, and only pages need it.

    return Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def macros(template: str) -> Any:
    return _environment().get_template(template).module


def streamed(template: str, **values: object) -> Iterator[str]:
    return _environment().get_template(template).generate(values)


def _fonts(names: Iterable[str]) -> dict[str, str]:
    folder = Path(__file__).parents[2] / "demo" / "fonts"
    return {name: b64encode((folder / f"{name}.woff2").read_bytes()).decode() for name in names}


def page_frame(kind: str, title: str, presentation: Presentation) -> tuple[str, str]:
    """What stands before and after the content of a "reader", an "index" or a "concordance"."""
    page = macros("page.html")
    return str(page.opening(kind, title, presentation, _fonts(presentation.fonts))), str(
        page.ending(kind, presentation)
    )
