"""What editions spell differently inside a word, and the one spelling by which a lexicon knows them all.

`karmmaṇā` and `karmaṇā`, `haṃtum` and `hantum`, `satva` and `sattva`, `gachati` and `gacchati` have one key each.
Keys are stored in models, so they can never change.
"""

import re

STOPS = "kKgGcCjJwWqQtTdDpPbB"
NASAL_OF = {stop: "NYRnm"[number // 4] for number, stop in enumerate(STOPS)} | {"n": "n", "m": "m"}
# The first of two like stops, of which the second may be the aspirate.
LIKE_STOPS = "(?:" + "|".join(f"{stop}(?=[{stop}{stop.upper()}])" for stop in STOPS[::2]) + ")"
_SPARE_CONSONANT = re.compile(f"(?<=[rfMNYRnm]){LIKE_STOPS}|{LIKE_STOPS}(?=.[yrvY])|(?<=[rM])([Rnmyvl])(?=\\1)|c(?=C)")
_NASAL_BEFORE_STOP = re.compile(f"[MNYRnm](?=([{STOPS}]))|M(?=([nm]))")
_MAY_VARY = re.compile(f"[MNYRnm][^aAiIuUeoEO]|L|{LIKE_STOPS}|r[Rnmyvl]")


def spelling_key(word: str) -> str:
    """The word with single consonants, and with each nasal in the class of the stop after it. Accents stay."""
    if not _MAY_VARY.search(word):
        return word
    for short, full in (("Lh", "Q"), ("L", "q"), ("Nt", "Nkt"), ("ND", "NgD")):
        word = word.replace(short, full)
    return _NASAL_BEFORE_STOP.sub(lambda nasal: NASAL_OF[nasal[1] or nasal[2]], _SPARE_CONSONANT.sub("", word))
