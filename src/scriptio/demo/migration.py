"""Reads the decisions that version 0.2 stored in a browser. They have no `kind`."""

import json
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from ..sanskrit.notation.orthography import to_iast

Stored = dict[str, Any]
AS_VOICED, AS_TYPED = "゛", ""  # The letter itself was not stored. These stand for it until the passage is known.


def upgraded_decisions(stored: list[Any]) -> list[Any]:
    try:
        return [new for old in stored for new in (_upgraded(old) if isinstance(old, dict) else [old])]
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError("these are no decisions") from error


def _analysis(key: str | None, spelled: Callable[[str], str] = str) -> Stored | None:
    if not key:
        return None
    lemma, upos, xpos, features = json.loads(key)
    return {"lemma": spelled(lemma), "upos": upos, "xpos": xpos, "features": features}


def _upgraded(old: Stored) -> Iterator[Stored]:
    span = {"start": old["start"], "end": old["end"]}
    if "kind" in old:
        yield old
    elif old.get("words"):
        yield from _sanskrit_words(old)
    elif old.get("marks") is not None:
        yield span | {"kind": "marks", "text": old["marks"]}
    elif old.get("voiced") is not None:
        yield span | {"kind": "letter", "text": AS_VOICED if old["voiced"] else AS_TYPED}
    else:
        yield span | {"kind": "words", "text": AS_TYPED, "analyses": [_analysis(old["picked"])]}


def _sanskrit_words(old: Stored) -> Iterator[Stored]:
    """Words that were typed together all have the span of what they replaced."""
    around = [*(old.get("before") or ()), *old["words"], *(old.get("after") or ())]
    is_accented = not all(word["form"]["sounds"].isascii() for word in around)
    for (start, end), group in groupby(old["words"], lambda word: (word["start"], word["end"])):
        words = list(group)
        texts = [to_iast(word["form"]["sounds"]) + ("-" if word.get("seam") else " ") for word in words]
        analyses = [_analysis(word.get("picked"), to_iast) for word in words]
        yield {
            "kind": "words",
            "analyses": analyses * any(analyses),
            "start": old["start"] + start,
            "end": old["start"] + end,
            "text": "".join(texts).rstrip(),
            "checked": any(word.get("checked") for word in words),
            "showsAccents": is_accented,
            "typed": any(word.get("typed") for word in words),
        }
