"""Rewrites the Genji's sentences in a plainer style, by their morphology.

Its sentences are long, and a great many end in an honorific. Other works have short ones that end in a bare verb
or in けり, and a model that knows only the Genji runs past those.
"""

from collections.abc import Sequence
from random import Random

from ...japanese.dictionary.conjugation import SIX_FORMS, paradigm
from ...japanese.text.reading import COMMA, STOP
from .units import Unit

FORMS = ("未然形", "連用形", "終止形", "連体形", "已然形", "命令形")
_LIKE_ARI = ("ら", "り", "り", "る", "れ", "れ")
_LIKE_INU = ("な", "に", "ぬ", "ぬる", "ぬれ", "ね")
_AUXILIARIES: dict[str, tuple[str, ...]] = {
    "文語助動詞-タリ-完了": _LIKE_ARI,
    "文語助動詞-リ": _LIKE_ARI,
    "文語助動詞-ナリ-断定": _LIKE_ARI,
    "文語助動詞-ケリ": _LIKE_ARI,
    "文語助動詞-ヌ": _LIKE_INU,
    "文語助動詞-ツ": ("て", "て", "つ", "つる", "つれ", "てよ"),
}
# Particles that join clauses, and the form that each follows.
_JOINED_FORMS = {
    "て": "連用形-一般",
    "つつ": "連用形-一般",
    "ば": "已然形-一般",
    "ど": "已然形-一般",
    "に": "連体形-一般",
}
_HONORIFICS = ("給う", "奉る", "聞こえる", "侍る")


def inflect(word: Unit, form: str) -> Unit | None:
    """The word in another of the six forms, or None where that is not simple."""
    inflection = None if "形容詞" in word.conjugation else paradigm(word.conjugation)
    endings = [inflection.endings[name] for name in SIX_FORMS] if inflection else _AUXILIARIES.get(word.conjugation)
    if endings is None or word.form[:3] not in FORMS or form[:3] not in FORMS:
        return None
    old, new = (endings[FORMS.index(name[:3])] for name in (word.form, form))
    if not word.text.endswith(old):
        return None
    text, kana, kanji, raw = (
        (spelling if spelling.endswith(old) else word.text).removesuffix(old) + new for spelling in word[:4]
    )
    return word._replace(text=text, kana=kana, kanji=kanji, raw=raw, form=form)


def _with_keri(word: Unit, form: str) -> list[Unit] | None:
    stem = inflect(word, "連用形")
    if stem is None or word.lemma == "けり":
        return None
    keri = "け" + _LIKE_ARI[FORMS.index(form[:3])]
    grammar = "けり", "助動詞", "文語助動詞-ケリ", form
    return [stem._replace(marks=0), Unit(keri, keri, keri, keri, word.marks, word.quoted, 0, *grammar)]


def _without_honorifics(words: Sequence[Unit], rate: float, random: Random) -> list[Unit]:
    """泣きたまふ becomes 泣く, and 泣きたまへり becomes 泣きたり."""
    result: list[Unit] = []
    needs_tari = False
    for index, word in enumerate(words):
        if needs_tari:
            tari = "た" + word.text
            word = word._replace(text=tari, kana=tari, kanji=tari, raw=tari, conjugation="文語助動詞-タリ-完了")
            needs_tari = False
        elif word.lemma.startswith(_HONORIFICS) and result and not word.verse and random.random() < rate:
            verb = result[-1]
            before_ri = index + 1 < len(words) and words[index + 1].conjugation == "文語助動詞-リ"
            plain = inflect(verb, "連用形" if before_ri else word.form)
            if plain and verb.form == "連用形-一般" and not verb.marks:
                result[-1], needs_tari = plain._replace(marks=word.marks), before_ri
                continue
        result.append(word)
    return result


def _as_sentence_end(word: Unit, before: Unit | None) -> tuple[Unit, bool] | None:
    """The final form that turns a clause into a sentence, and whether it also replaces the word before."""
    if word.marks != COMMA or word.verse:
        return None
    if word.pos.startswith("動詞") and word.form == "連用形-一般":
        final = inflect(word, "終止形")
        return (final, False) if final else None
    if before is None or before.marks or _JOINED_FORMS.get(word.text) != before.form or word.pos[:2] != "助詞":
        return None
    final = inflect(before, "終止形")
    return (final, True) if final else None


def in_plain_style(words: Sequence[Unit], random: Random) -> list[Unit]:
    """Drop honorifics, make sentences of some clauses, and put some endings in けり."""
    cut_rate, keri_rate = random.random() * 0.7, random.random() ** 3
    result: list[Unit] = []
    for word in _without_honorifics(words, min(random.random() * 2, 1), random):
        ending = _as_sentence_end(word, result[-1] if result else None)
        if ending and random.random() < cut_rate:
            word = ending[0]._replace(marks=STOP)
            del result[len(result) - ending[1] :]
        ends_narration = word.marks & STOP and not word.quoted and word.form.startswith(FORMS[2:5])
        past = _with_keri(word, word.form) if ends_narration and random.random() < keri_rate else None
        result += past or [word]
    return result
