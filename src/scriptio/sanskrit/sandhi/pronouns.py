"""The pronouns `sa`, `eṣa` and `sya`, which lose their visarga before a consonant. As words, they always have it.

The metrics carry a copy of this file, so it imports nothing.
"""

_PRONOUNS = {"saH": "saḥ", "ezaH": "eṣaḥ", "syaH": "syaḥ"}
PRONOUNS_IN_IAST = frozenset(_PRONOUNS.values())
_UNACCENTED = str.maketrans("áàéè", "aaee")


def is_pronoun(word: str) -> bool:
    return word.translate(_UNACCENTED) in _PRONOUNS


def with_visarga(word: str, accented: bool = False) -> str:
    """`saḥ` for `sa`, and any other word as it is. In accented text only `sá` counts: `sya` is then a verb."""
    return word + "H" if is_pronoun(word + "H") and (not accented or word.endswith("á")) else word
