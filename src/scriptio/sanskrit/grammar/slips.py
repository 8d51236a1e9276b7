"""The slips that typists, scribes and OCR make inside a word."""

from collections.abc import Iterator

from ..notation.sounds import ACCENT_OF, plain, with_accent

_KINDS = {
    "vowel length": "aA iI uU fF",
    "sibilant": "Sz Ss zs",
    # In Devanagari, and in roman letters without their dots.
    "look-alike": "bv GD Bm pz py Ty qN wQ wW dQ mv eE oO tw dq nR TW cv",
}
SLIPS = {kind: [(pair[0], pair[1]) for pair in pairs.split()] for kind, pairs in _KINDS.items()}
_PAIRS = [pair for pairs in SLIPS.values() for first, second in pairs for pair in ((first, second), (second, first))]
_MISTAKEN = {sound: [other for first, other in _PAIRS if first == sound] for sound, _ in _PAIRS}


def mistaken_for(sound: str) -> list[str]:
    """The sounds that may be typed in its place. A vowel keeps its accent."""
    others = _MISTAKEN.get(plain(sound), [])
    return [with_accent(other, ACCENT_OF[sound]) for other in others] if sound in ACCENT_OF else others


def with_b_and_v_exchanged(word: str) -> Iterator[str]:
    """Eastern scripts have one letter for both, and so do the editions that were made from them."""
    places = [place for place, sound in enumerate(word) if sound in "bv"]
    yield from (word[:place] + ("b" if word[place] == "v" else "v") + word[place + 1 :] for place in places)
    if len(places) > 1:
        yield word.replace("v", "b")
