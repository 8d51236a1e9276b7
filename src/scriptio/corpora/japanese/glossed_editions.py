"""Hilofumi Yamamoto's JSON editions of Ise and Tosa: a list of episodes, each a list of sentences and poems."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ...errors import ScriptioError
from ..corpus import Row
from .rows import COLUMNS, UNSCORED, punctuated_row, without_marks

Paragraph = dict[str, Any]
DESCRIPTION = f"""
{COLUMNS}
The gaps at the edges of poems and at closing brackets are unscored, since editors differ on whether a stop
belongs there. There is only a test split: no model of this project trains on this text.
"""


def running_text(text: str) -> str:
    """Without the editor's notes, the slashes between verses, and page numbers."""
    return re.sub(r"[（(][^（()）]*[）)]|[\s/／・!-~]", "", text)


def edited_text(paragraph: Paragraph) -> str:
    return running_text(paragraph.get("poem") or paragraph.get("text", ""))


def episode_rows(path: Path, gold_of: Callable[[Paragraph], str] = edited_text) -> Iterator[Row]:
    try:
        episodes = json.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise ScriptioError(f"could not read {path}: {error}") from error
    for number, episode in enumerate(episodes, start=1):
        gold, poems = "", []
        for paragraph in episode["paragraph"]:
            text = gold_of(paragraph)
            if text and ("poem" in paragraph or paragraph.get("text", "").count("/") == 4):
                start, text = len(without_marks(gold)), without_marks(text)
                poems.append((start, start + len(text)))
                text = UNSCORED + text + UNSCORED
            gold += text
        gold = re.sub(f"[。、「」{UNSCORED}]+", lambda gap: gap[0] + UNSCORED * ("」" in gap[0]), gold)
        if gold:
            yield punctuated_row(str(number), re.sub(UNSCORED + "+", UNSCORED, gold), poems)
