"""The user's own names and terms, in all the forms that their paradigms give them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...core.options import UserWord
from ...core.tokens import Grammar
from ...errors import ScriptioError
from ..notation.devanagari import read_indian_word
from ..notation.roman import read_roman_word
from ..notation.schemes import ASCII_SCHEMES
from ..notation.scripts import as_devanagari
from ..notation.sounds import plain, usual
from ..sandhi.spelling import spelling_key
from .features import parsed
from .keys import form_key

_DECLINED = ("NOUN", "PROPN", "ADJ")
_PARTS_OF_SPEECH = {name: name for name in (*_DECLINED, "VERB", "ADV", "PART", "INTJ", "PRON", "NUM", "ADP", "X")}
_PARTS_OF_SPEECH |= {"NAME": "PROPN", "ADJECTIVE": "ADJ", "ADVERB": "ADV", "PARTICLE": "PART", "INDECLINABLE": "ADV"}
_NOMINATIVE = re.compile("(?<=[aiu])H$|(?<=a)m$")
_AGREEING = ("Case", "Number", "Gender", "Compound")
_LONGEST_ENDING = 8


class Match(NamedTuple):
    lemma: str
    upos: str | None
    tag: str | None  # It is None for a form that the user gave, and that no paradigm makes.


def _sounds(text: str, scheme: str, place: str) -> str:
    parts = re.split(r"[\s-]+", as_devanagari(text))
    read = [read_indian_word(part) or read_roman_word(part, scheme) for part in parts if part]
    if not read or not all(read):
        raise ScriptioError(f"{place}: {text!r} is not spelt as Sanskrit is")
    return plain(usual("".join(spelling.sounds for spelling in read if spelling)))


class UserWords:
    def __init__(self, rows: Sequence[UserWord], scheme: str | None) -> None:
        """A row has a stem, a nominative, or any form with its lemma."""
        from .declension import declined  # Most runs have no such words, and needn't wait for its tables.

        self._stems: dict[str, list[tuple[str, str | None, frozenset[tuple[str, str]]]]] = {}
        self._forms: dict[str, Match] = {}
        scheme = scheme if scheme and scheme in ASCII_SCHEMES else "iast"
        for text, details, place in rows:
            word, upos = _sounds(text, scheme, place), _PARTS_OF_SPEECH.get(details.get("pos", "").upper().rstrip("."))
            is_declined = upos in (None, *_DECLINED)
            lemma = _NOMINATIVE.sub("", word) if is_declined else word
            lemma = _sounds(details["lemma"], scheme, place) if "lemma" in details else lemma
            self._forms[form_key(word)] = Match(lemma, upos, None)
            for stem, paradigm in declined(spelling_key(lemma), "NOUN ") if is_declined else ():
                self._stems.setdefault(stem, []).append((lemma, upos, paradigm))

    def _matches(self, word: str) -> Iterator[Match]:
        key = form_key(word)
        for end in range(max(len(key) - _LONGEST_ENDING, 1), len(key) + 1):
            for lemma, upos, paradigm in self._stems.get(key[:end], ()):
                yield from (Match(lemma, upos, tag) for ending, tag in paradigm if ending == key[end:])
        if key in self._forms:
            yield self._forms[key]

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and any(self._matches(word))

    def analyses(self, word: str, tagged: Sequence[Grammar]) -> Sequence[Grammar]:
        """The tagger's analyses that the user's word allows, with the user's lemma."""
        matches = sorted(self._matches(word), key=lambda match: (match.tag is None, match.tag or ""))
        if not matches:
            return tagged
        lemma, upos, first_tag = matches[0]
        allowed = {_agreeing(parsed(tag.partition(" ")[2])) for *_, tag in matches if tag}
        chances: dict[tuple[tuple[str, str], ...], float] = {}
        for _, _, features, chance, _ in tagged:
            kept = _agreeing(features) if allowed else tuple(features.items())
            if not allowed or kept in allowed:
                chances[kept] = chances.get(kept, 0.0) + chance
        if not chances and first_tag:
            chances = dict.fromkeys(sorted(allowed), 1 / len(allowed))
        upos = upos or (tagged[0].upos if not allowed or tagged[0].upos in _DECLINED else "NOUN")
        ranked = sorted(chances.items(), key=lambda pair: -pair[1])
        return [Grammar(lemma, upos, dict(features), chance) for features, chance in ranked]


def _agreeing(features: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    return tuple(sorted((name, value) for name, value in features.items() if name in _AGREEING))
