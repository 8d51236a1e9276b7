"""A punctuated text, as the page needs it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from ..errors import ScriptioError
from ..japanese.render.punctuated import Punctuated
from ..japanese.text.reading import CLOSE, COMMA, OPEN, SEALED, STOP, read
from ..loading import load_punctuator
from .limits import checked_text

# For each mark, what keeps it out of a gap: it would double one of the text's own, or fall inside a note.
_BARRED_BY = {"」": CLOSE | SEALED, "、": COMMA | STOP | SEALED, "。": COMMA | STOP | SEALED, "「": OPEN | SEALED}


def _passage(passage: Punctuated) -> dict[str, Any]:
    added: dict[tuple[int, bool], str] = defaultdict(str)
    for mark in passage.marks:
        added[mark.offset, mark.mark == "「"] += mark.mark
    gaps = []
    for gap, held in zip(passage.gaps or (), read(passage.source).gaps.tolist(), strict=False):
        chances = {"」": gap.close, "、": gap.comma, "。": gap.stop, "「": gap.open}
        marks = added[gap.offset, False] + added[gap.open_offset, True]
        allowed = {mark: chance for mark, chance in chances.items() if mark in marks or not held & _BARRED_BY[mark]}
        if allowed:
            in_poem = any(poem.start < gap.offset < poem.end for poem in passage.poems)
            gaps.append([gap.offset, gap.open_offset, marks, allowed, in_poem])
    return {"source": passage.source, "gaps": gaps}


def punctuate_for_review(text: str, model: str, thresholds: Mapping[str, float] | None = None) -> dict[str, Any]:
    text = checked_text(text)
    passages = load_punctuator(model).stream([text], threshold=thresholds, probabilities=True)
    reviewed = [_passage(passage) for passage in passages]
    if not any(passage["gaps"] for passage in reviewed):
        raise ScriptioError("found no Japanese in the text")
    return {"notes": [], "passages": reviewed}
