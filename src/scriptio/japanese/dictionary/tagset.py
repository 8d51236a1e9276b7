"""The grammar that a tagger tells apart, and where each class lies in its `grammar_logits`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any, NamedTuple
from zlib import crc32

from ...errors import ScriptioError

CONJUGATION, FORM = "cType", "cForm"  # These are the features, by UniDic's names.
WORD_CLASSES = 64
NO_CLASS = WORD_CLASSES
# Universal Dependencies' tag for a UniDic part of speech. The first name that it starts with counts.
_UPOS = {
    "名詞-固有名詞": "PROPN", "名詞-数詞": "NUM", "名詞": "NOUN", "代名詞": "PRON", "動詞": "VERB", "形容詞": "ADJ",
    "形状詞-助動詞語幹": "AUX", "形状詞": "ADJ", "副詞": "ADV", "連体詞": "DET", "接続詞": "CCONJ", "感動詞": "INTJ",
    "助動詞": "AUX", "助詞-接続助詞": "SCONJ", "助詞-準体助詞": "SCONJ", "助詞-終助詞": "PART", "助詞": "ADP",
    "接頭辞": "NOUN", "接尾辞-名詞的": "NOUN", "接尾辞": "PART", "補助記号": "SYM", "記号": "SYM",
}  # fmt: skip


class Columns(NamedTuple):
    pos: slice
    conjugation: slice
    form: slice
    lemma: slice


@dataclass(frozen=True)
class Tagset:
    """UniDic's names. A word that doesn't inflect has the empty conjugation and form."""

    parts_of_speech: Sequence[str]
    conjugations: Sequence[str]
    forms: Sequence[str]

    @property
    def columns(self) -> Columns:
        sizes = len(self.parts_of_speech), len(self.conjugations), len(self.forms), WORD_CLASSES
        return Columns(*(slice(start, end) for start, end in pairwise(accumulate(sizes, initial=0))))

    def numbers(self, pos: str, conjugation: str, form: str) -> tuple[int, int, int] | None:
        """None if it lacks any of the three."""
        try:
            return self.parts_of_speech.index(pos), self.conjugations.index(conjugation), self.forms.index(form)
        except ValueError:
            return None


def tagset_of(settings: Mapping[str, Any]) -> Tagset:
    if not settings.get("tagset"):
        raise ScriptioError("this model can't analyse words: it was trained without them. Use heian, or tune it anew")
    return Tagset(**settings["tagset"])


def upos_of(pos: str) -> str:
    return next((upos for name, upos in _UPOS.items() if pos.startswith(name)), "X")


def is_nominal(pos: str) -> bool:
    return upos_of(pos) in ("NOUN", "PROPN", "NUM")


def word_class(lemma: str, reading: str = "") -> int:
    """The tagger has only to choose between words that are spelt alike: 会う or 合う for あふ, and ひ or か for 日.

    So it predicts a small hash of the lemma and its reading, which costs far less than a class for each word.
    """
    return crc32((lemma + reading).encode()) % WORD_CLASSES
