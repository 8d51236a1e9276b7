"""The pronouns `sa`, `eṣa` and `sya`, which lose their visarga before a consonant. As words, they always have it."""

from ..notation.sounds import plain

PRONOUNS = frozenset({"saH", "ezaH", "syaH"})


def is_pronoun(word: str) -> bool:
    return plain(word) in PRONOUNS


def with_visarga(word: str, accented: bool = False) -> str:
    """`saḥ` for `sa`, and any other word as it is. In accented text only `sá` counts: `sya` is then a verb."""
    return word + "H" if is_pronoun(word + "H") and (not accented or word.endswith("á")) else word
