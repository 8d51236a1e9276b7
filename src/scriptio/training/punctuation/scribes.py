"""Respells letters in the epistolary style (sōrōbun) as an official scribe writes them, with hardly any kana."""

_IN_KANJI = {
    "は": "者", "ば": "者", "はば": "者", "て": "而", "の": "之", "へ": "江", "も": "茂", "と": "与", "ども": "共",
    "なり": "也", "にて": "に而", "ては": "而者", "ても": "而茂", "には": "に者", "との": "与之", "にも": "に茂",
    "へば": "得者", "えば": "得者", "へども": "得共", "まで": "迄", "など": "抔", "まま": "儘", "ゆへ": "故",
}  # fmt: skip
# These are the endings of verbs, and the object's particle.
_UNWRITTEN = frozenset("しりきくけひみれめちびげじせふるを")


def is_epistolary(text: str) -> bool:
    return text.count("候") > 0.015 * len(text)


def as_scribes_write(run: str) -> str:
    """A whole run of kana between kanji, in kanji or left out where that is the custom: 候へば becomes 候得者."""
    return "" if run in _UNWRITTEN else _IN_KANJI.get(run, run)
