"""Parses the words as a teacher does (品詞分解), for `terms="traditional"`.

School grammar has fewer words than UniDic: あはれなり is one 形容動詞, and 対面す one verb. So those are joined first.
An auxiliary's sense is the likeliest by the words beside it, which are the rules of thumb that schools teach.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from ...core.doc import Layers, Word, words_of
from ..dictionary.school_terms import school_class, school_form, school_pos
from ..dictionary.tagset import CONJUGATION, FORM
from ..model import PunctuationModel
from ..options import PunctuateOptions
from ..render.layout import DIGITS
from ..render.punctuated import Punctuated

_COPULAS = {"文語助動詞-ナリ-断定": "ナリ活用", "文語助動詞-タリ-断定": "タリ活用"}
_SENSES = {
    "き": "過去", "けり": "過去", "つ": "完了", "ぬ": "完了", "たり": "完了", "り": "完了", "ず": "打消", "む": "推量",
    "むず": "推量", "らむ": "現在推量", "けむ": "過去推量", "べし": "推量", "まじ": "打消推量", "じ": "打消推量",
    "まし": "反実仮想", "らし": "推定", "けらし": "過去推定", "めり": "推定", "なり": "伝聞・推定", "ごとし": "比況",
    "まほし": "願望", "たい": "願望", "れる": "受身", "られる": "受身", "せる": "使役", "させる": "使役",
    "しめる": "使役", "た": "過去", "う": "意志", "よう": "意志", "まい": "打消推量", "ます": "丁寧", "じゃ": "断定",
    "ない": "打消",
}  # fmt: skip
_CONJECTURES = ("む", "むず", "べし", "らむ", "まし", "めり", "らし")
_HONORIFICS = ("給う", "おわします", "御座します", "おわす", "御座す")
_FEELINGS = ("思", "偲", "忍", "嘆", "泣", "驚", "眺", "知", "待")
# Each binding particle, by its lemma, has the form in which its clause closes.
_CLOSING_FORMS = {"ぞ": "連体形", "なむ": "連体形", "や": "連体形", "か": "連体形", "こそ": "已然形"}
_AFTER_A_CLOSE = ("と", "など", "とて")
_SENTENCE_ENDS = "。」』．"


class SchoolGrammar(NamedTuple):
    """What a word lacks is empty."""

    part_of_speech: str
    conjugation: str
    form: str
    sense: str  # An auxiliary has one.
    closes: str  # The word closes the clause of this binding particle (係り結び).


def _feature(word: Word | None, name: str) -> str:
    return (word.features or {}).get(name, "") if word else ""


def _pos(word: Word | None) -> str:
    return (word.xpos or "") if word else ""


def _joined_class(stem: Word, ending: Word, has_modifier: bool) -> str:
    """The class of the one word that the two make, if they do."""
    pos, conjugation = _pos(stem), _feature(ending, CONJUGATION)
    is_quality = pos.startswith(("形状詞-一般", "形状詞-タリ", "接尾辞-形状詞的")) or (
        "形状詞可能" in pos and not has_modifier
    )
    if is_quality and conjugation in _COPULAS:
        return _COPULAS[conjugation]
    return "サ行変格" if "サ変" in pos and ending.lemma == "為る" and not has_modifier else ""


def _groups(words: Sequence[Word], breaks: set[int]) -> Iterator[tuple[Sequence[Word], str]]:
    """The words that are one in school grammar, with the class that this gives them."""
    place = 0
    while place < len(words):
        # A suffix such as げ makes a 形容動詞 of the word before it.
        size = 1 + (_pos(next(iter(words[place + 1 : place + 2]), None)) == "接尾辞-形状詞的")
        group, joined = words[place : place + size + 1], ""
        if len(group) > size and breaks.isdisjoint(word.start for word in group[1:]):
            before = words[place - 1] if place and group[0].start not in breaks else None
            has_modifier = _pos(before) in ("連体詞", "接頭辞") or _feature(before, FORM).startswith("連体形")
            joined = _joined_class(group[-2], group[-1], has_modifier and size == 1)
        yield (group, joined) if joined else (group[:1], "")
        place += len(group) if joined else 1


def _sense(word: Word, before: Word | None, after: Word | None, is_in_poem: bool) -> str:
    lemma, following = word.lemma or "", after.lemma if after else ""
    is_attributive = _feature(word, FORM).startswith("連体形")
    if "断定" in _feature(word, CONJUGATION):
        return "断定"
    if lemma in ("つ", "ぬ") and following in _CONJECTURES:
        return "強意"
    if lemma in ("たり", "り") and is_attributive:
        return "存続"
    if lemma == "けり" and (is_in_poem or "断定" in _feature(before, CONJUGATION)):
        return "詠嘆"
    if lemma == "む" and is_attributive and (_pos(after).startswith("名詞") or following in ("は", "も", "に", "こそ")):
        return "婉曲"
    if lemma in ("む", "じ") and following in ("と", "とて"):
        return "意志" if lemma == "む" else "打消意志"
    if lemma == "べし" and is_attributive:
        return "当然"
    if lemma in ("せる", "させる", "しめる") and following in _HONORIFICS:
        return "尊敬"
    if lemma in ("れる", "られる") and following in ("ず", "じ", "まじ", "で"):
        return "可能"
    if lemma in ("れる", "られる") and before and (before.lemma or "").startswith(_FEELINGS):
        return "自発"
    return _SENSES.get(lemma, "")


def _may_close(after: Word | None) -> bool:
    """Whether a clause can end before this word, and doesn't lean on it."""
    if after is None or after.lemma in _AFTER_A_CLOSE:
        return True
    return not _pos(after).startswith(("助動詞", "助詞", "接尾辞"))


def _parsed(groups: Sequence[tuple[Sequence[Word], str]], doc: Punctuated, ends: set[int]) -> Iterator[SchoolGrammar]:
    """A sentence ends before each word that starts at one of the `ends`."""
    binding: Word | None = None
    in_poems = {offset for poem in doc.poems for offset in range(poem.start, poem.end)}
    for place, (group, joined) in enumerate(groups):
        word, before = group[-1], groups[place - 1][0][-1] if place else None
        after = next((later[0] for later, _ in groups[place + 1 : place + 2] if later[0].start not in ends), None)
        pos = ("動詞" if joined == "サ行変格" else "形容動詞") if joined else school_pos(_pos(word))
        conjugation = joined or ("" if pos == "助動詞" else school_class(_feature(word, CONJUGATION)))
        form, closes = school_form(_feature(word, FORM)), ""
        if _feature(after, CONJUGATION) == "文語助動詞-リ":
            form = "未然形" if conjugation == "サ行変格" else "已然形"
        if binding and form == _CLOSING_FORMS[binding.lemma or ""] and _may_close(after):
            # An attributive before a noun belongs to that noun, unless the poem's verse ends there.
            is_modifier = form == "連体形" and _pos(after).startswith(("名詞", "代名詞", "接頭辞"))
            if not is_modifier or (word.start in in_poems and pos == "助動詞"):
                closes, binding = binding.text, None
        if after is None:
            binding = None
        elif _pos(word) == "助詞-係助詞" and word.lemma in _CLOSING_FORMS:
            binding = word
        sense = _sense(word, before, after, word.start in in_poems) if pos == "助動詞" else ""
        yield SchoolGrammar(pos, conjugation, form, sense, closes)


def _joined_layers(group: Sequence[Word], names: Sequence[str]) -> dict[str, Any]:
    *stem, last = group
    values = {name: last.get(name) for name in names}
    if not stem:
        return values
    for name in ("text", "form", "reading", "lemma_reading", "pronunciation"):
        parts = [word.get(name) for word in group]
        values[name] = "".join(parts) if all(parts) else ""
    values["base"] = "".join(word.text for word in stem) + last.base
    values["start"], values["known"] = stem[0].start, all(word.known for word in group)
    values["confidence"] = round(min(word.confidence for word in group), DIGITS)
    upos, xpos = ("VERB", "動詞-一般") if last.lemma == "為る" else ("ADJ", "形状詞-一般")
    values["analyses"] = [last.analyses[0]._replace(lemma=values["base"], upos=upos, xpos=xpos)]
    return values


def add_school_grammar(docs: list[Punctuated], model: PunctuationModel, options: PunctuateOptions) -> list[Punctuated]:
    for doc in (doc for doc in docs if doc.word_layers and options.terms == "traditional"):
        words, added = words_of(doc.word_layers), dict[int, str]()
        for mark in doc.marks:
            added[mark.offset] = added.get(mark.offset, "") + mark.mark
        between = {
            word.start: doc.source[last.end : word.start].strip()
            + "".join(added.get(offset, "") for offset in range(last.end, word.start + 1))
            for last, word in pairwise(words)
        }
        breaks = {start for start, marks in between.items() if set(marks) & set(_SENTENCE_ENDS + "、「，")}
        ends = {start for start, marks in between.items() if set(marks) & set(_SENTENCE_ENDS)}
        poem_ends = {poem.end for poem in doc.poems}
        ends |= {word.start for last, word in pairwise(words) if last.end in poem_ends}
        groups, names = list(_groups(words, breaks | ends)), list(doc.word_layers)
        joined = [_joined_layers(group, names) for group, _ in groups]
        school = list(_parsed(groups, doc, ends))
        doc.word_layers = Layers({name: [values[name] for values in joined] for name in names}, school=school)
    return docs
