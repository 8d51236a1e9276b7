"""A review as a corrections file, and back.

The rows are what `--corrections` and training read. The first has the whole review as well, since the rows lack the
file's markup and notes. A row's gold still counts when it is loaded, so the file can be edited by hand.
"""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pydantic import ValidationError

from ..core.decisions import Correction
from ..errors import ScriptioError
from ..files.corrections import Corrections, Interpreter, occurrences, parse_corrections, record_of
from .part import Decisions, Part
from .requests import Decision, Review
from .sheet import Sheet

FILE_NAME = "corrections.jsonl"
_REVIEW = "review"  # This is the field of the first row.


class Saved(NamedTuple):
    rows: dict[int, Correction]
    review: Review | None  # A file of version 0.2 or before has none, nor has one that was written by hand.


def saved_text(sheet: Sheet, by_part: Sequence[Decisions], review: Review, only_reviewed: bool) -> str:
    counts = occurrences([part.source for part in sheet.parts])
    records = [
        record_of(part.row(decisions)._replace(occurrence=occurrence))
        for part, decisions, occurrence in zip(sheet.parts, by_part, counts, strict=True)
        if part.has_places and (decisions or not only_reviewed)
    ]
    if not records:
        raise ScriptioError("nothing has been decided, so there are no corrections")
    whole = Review(
        text=review.text,
        name=review.name,
        settings=review.settings,
        decisions=sheet.in_running_text(by_part),
        running=sheet.running_for(review.text),
    )
    # As one string, it is one column to a reader of tables, whatever the settings and decisions are.
    records[0][_REVIEW] = json.dumps(whole.to_page(), ensure_ascii=False)
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def read_saved(text: str, name: str) -> Saved:
    if not (rows := parse_corrections(text, name)):
        raise ScriptioError(f"{name} has no corrections")
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    reviews = [review for number in rows if (review := json.loads(lines[number - 1]).get(_REVIEW))]
    try:
        # Files that were put together have several reviews, and none of them has all the rows.
        return Saved(rows, Review.model_validate_json(reviews[0]) if len(reviews) == 1 else None)
    except ValidationError:
        raise ScriptioError(f'{name}: its "{_REVIEW}" is damaged; delete that field to load the rows alone') from None


def _differing(part: Part, decisions: Decisions, said: Decisions, interpret: Interpreter) -> Iterator[Decision]:
    """Those of a row's decisions that the result doesn't agree with. Each may change the choice of its neighbours."""
    row = part.row(decisions)
    shown = [Decision.of(found, part.source) for found in interpret(part.source, 0, len(part.source), row)]
    agreed = {(found.kind, found.start, found.end, found.text) for found in shown}
    for decision in said:
        is_new = (decision.kind, decision.start, decision.end, decision.text) not in agreed
        if is_new or (decision.analyses and decision not in shown):
            yield decision


def _with_row(part: Part, decisions: Decisions, said: Decisions, interpret: Interpreter) -> Decisions:
    for _ in range(len(said)):
        if not (
            new := tuple(found for found in _differing(part, decisions, said, interpret) if found not in decisions)
        ):
            break
        decisions = part.settled(decisions, decisions + new, None)
    return decisions


def with_rows(
    sheet: Sheet, by_part: Sequence[Decisions], saved: Saved, corrections: Corrections, interpret: Interpreter
) -> list[Decisions]:
    """The decisions that make each part read as its row does. What the model gives by itself needs none."""
    tells_checked = saved.review is None and all(row.checked is not None for row in saved.rows.values())
    merged = []
    for part, decisions in zip(sheet.parts, by_part, strict=True):
        found = corrections.decisions(interpret, part.source) if part.has_places else []
        said = tuple(Decision.of(decision, part.source) for decision in found)
        if tells_checked and (checked := tuple(decision for decision in said if decision.checked)):
            decisions = part.settled(decisions, decisions + checked, None)
        merged.append(_with_row(part, decisions, said, interpret))
    return merged
