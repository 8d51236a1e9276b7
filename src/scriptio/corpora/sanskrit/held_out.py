"""Recognises the sentences of the published test sets, so that no model trains on them.

Only digests are shipped, not the sentences. `scripts/held_out_digests.py` writes them.
"""

from functools import cache
from hashlib import blake2b
from pathlib import Path

from ...sanskrit.notation.sounds import plain

DIGESTS = Path(__file__).parent / "digests"
_SPELLINGS = str.maketrans("MNYRmLsr", "nnnnnqHH")


def digest(sounds: str) -> str:
    """The same for editions that differ in accents, nasals, visarga, ḷ or ḍ, and ch or cch."""
    letters = plain(sounds).replace("Lh", "Q").replace("cC", "C").translate(_SPELLINGS)
    return blake2b(letters.encode(), digest_size=6).hexdigest()


@cache
def digests_of(test_set: str) -> frozenset[str]:
    return frozenset((DIGESTS / f"{test_set}.txt").read_text(encoding="ascii").split())
