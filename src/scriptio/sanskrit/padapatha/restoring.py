"""Undoes what Śākalya takes for sandhi inside a word: `vāvṛdhé` is his `vavṛdhé`, and `síṣakti` his `sísakti`."""

from ..notation.sounds import ACCENT_OF, plain, with_accent
from .tables import pada_tables

_RESTORABLE = str.maketrans("AIUzwWR", "aiustTn")


def is_restoration(word: str, pada: str) -> bool:
    """Whether the pada only shortens some of the word's vowels, or makes some of its retroflexes dental."""
    return len(word) == len(pada) and all(
        theirs in (ours, ours.translate(_RESTORABLE)) for ours, theirs in zip(word, pada, strict=True)
    )


def restored(form: str) -> str:
    """The table has the beginnings of words, and a space stands for a word's end."""
    table = pada_tables()["restored"]
    for beginning in table.prefixes(plain(form) + " ")[-1:]:
        sounds = zip(form, table.look_up(beginning)[0][0].rstrip(), strict=False)
        new = "".join(with_accent(to, ACCENT_OF[sound]) if sound in ACCENT_OF else to for sound, to in sounds)
        return new + form[len(new) :]
    return form
