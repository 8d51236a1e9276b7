"""The citation of a text that is given as a string, and has no file."""

import re
from collections.abc import Iterable

from ..core.doc import Doc

_MAY_BE_NUMBERED = re.compile(r"\d|[〇一二三四五六七八九十百千](?:段|[)）】〕]|\s)")


def add_typed_refs(docs: Iterable[Doc]) -> None:
    """Each gets the number that its first line is typed with or belongs to, if there is one."""
    for doc in (doc for doc in docs if _MAY_BE_NUMBERED.search(doc.source)):
        from .citations import cited  # It is slow to import, and most texts have no number.
        from .runs import plain_run

        for *_, (first, *_) in cited([(plain_run(doc.source, 1), doc)], ""):
            doc.ref = first.ref if first.is_given else None
