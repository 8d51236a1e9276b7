"""What the signs between two written words mean: a pause, or a gap across which the sandhi runs on."""

import re
from functools import lru_cache

from ..notation.scripts import AVAGRAHAS as INDIAN_AVAGRAHAS
from ..notation.sounds import AVAGRAHA, HYPHEN, NO_GAP, SPACE
from ..notation.tamil import AVAGRAHA as TAMIL_AVAGRAHA
from .apparatus import BLOCK_TAGS
from .written import LOST_LETTERS, NOTE_MARKS

AVAGRAHAS, HYPHENS = "'’ʼ‘" + INDIAN_AVAGRAHAS, "-‐‑"
BRACKETS = "()[]<>{}⟨⟩"
PLUTI = "3३৩૩୩౩೩൩௩\U000111d3"
# The sign for an elided a, where it stands last in a gap. An editor who supplies one sets it in brackets.
ELISION = re.compile(rf"(?:[{AVAGRAHAS}]+|[.+]a|{re.escape(TAMIL_AVAGRAHA)})(?=[{re.escape(BRACKETS)} ]*$)")
QUOTATION = re.compile(r"(?<!\w)['‘][^'‘’]{1,300}(?<! )['’](?!\w)")  # The sign that opens a quotation is no avagraha.
# An editor's aside: a page, a note, a tag or a siglum. The text goes on after it.
_ASIDE = re.compile(
    rf"(?!</?(?i:{BLOCK_TAGS})\b)[(\[{{<⟨](?![{AVAGRAHAS} ]+[)\]}}>⟩])[^()\[\]{{}}<>⟨⟩|।॥\t]{{1,300}}[)\]}}>⟩]"
    r"|(?<= )[A-ZŚÑ]{1,3}\d?(?=[ ,;])|\.{2,}(?: ?\.)*|\\[A-Za-z]+"
)
_LIGHT_SIGNS = re.escape(HYPHENS + AVAGRAHAS + BRACKETS + ',;"“”«»*°+_?!…–—¬') + NOTE_MARKS
_LIGHT = re.compile(rf"[{PLUTI}]?(?:[^\S\t\n\r]|[{_LIGHT_SIGNS}])*")
_PARTS_WORDS = re.compile(r"[\s,;+_?!–—]|--")
# An editor's sign that letters are lost: dots, crosses or dashes in brackets, or a row of crosses or boxes.
LACUNA = re.compile(rf"[(\[{{<⟨](?![ ?]*[)\]}}>⟩])[ .…·×+–—_?-]{{1,300}}[)\]}}>⟩]|\+\+|×|[{LOST_LETTERS}\ufffc]")


def is_bare_space(text: str) -> bool:
    """An apostrophe may stand with it for a vowel that is cut off, as in `tath' âiva`."""
    return not text.strip(AVAGRAHAS + " \u00a0")


@lru_cache(maxsize=1024)
def gap_kind(text: str, may_elide: bool) -> str | None:
    """None where the text ends an utterance."""
    if text == ".":  # Some e-texts have a dot for every space.
        return SPACE
    if LACUNA.search(text):
        return None
    text = _ASIDE.sub("", text.replace(TAMIL_AVAGRAHA, "ऽ"))
    elision = ELISION.search(text)
    if not _LIGHT.fullmatch(ELISION.sub("'", text)):
        return None
    # A sign that clings to the word before it closes a quotation.
    if elision and may_elide and (text[-1] != " " or not text.strip(AVAGRAHAS + BRACKETS + " ")):
        return AVAGRAHA
    # Vājasaneyi editions set an avagraha in a hiatus.
    if _PARTS_WORDS.search(text) or (elision and elision[0][0] in INDIAN_AVAGRAHAS):
        return SPACE
    return HYPHEN if any(char in HYPHENS for char in text) else NO_GAP
