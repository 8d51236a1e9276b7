"""Conjugation, sounds, and the building of a dictionary."""

import numpy as np
import pytest

from scriptio.japanese.dictionary.conjugation import written_ending
from scriptio.japanese.dictionary.entries import Dictionary, Entry, Lexeme
from scriptio.japanese.dictionary.forms import guessed_names, listed_names
from scriptio.japanese.dictionary.match_flags import MATCH_FLAG_COUNT, match_flags
from scriptio.japanese.dictionary.sounds import in_modern_kana, key_of, pronounced
from scriptio.japanese.dictionary.tagset import Tagset
from scriptio.japanese.text.reading import FLAG_COUNT, read
from scriptio.training.punctuation import dictionary as building
from scriptio.training.punctuation.unidic import UnidicWord
from scriptio.training.punctuation.units import Unit

TAGSET = Tagset(
    ["名詞-普通名詞-一般", "動詞-一般", "形容詞-一般"],
    ["", "文語四段-ハ行", "文語四段-カ行", "文語下二段-ハ行", "文語下二段-ヤ行", "文語下二段-カ行", "文語サ行変格", "文語形容詞-シク"],
    ["", "未然形-一般", "連用形-一般", "連用形-ウ音便", "終止形-一般", "連体形-一般", "已然形-一般", "命令形"],
)  # fmt: skip


@pytest.mark.parametrize(
    ("kana", "sound", "modern"),
    [
        ("けふ", "キョー", "きょう"), ("あふぎ", "オーギ", "おうぎ"), ("をんな", "オンナ", "おんな"), ("かは", "カワ", "かわ"),
        ("しやうじ", "ショージ", "しょうじ"), ("くわんおん", "カンオン", "かんおん"), ("うつくしう", "ウツクシュー", "うつくしゅう"),
    ],
)  # fmt: skip
def test_historical_kana(kana, sound, modern):
    assert (pronounced(kana), in_modern_kana(sound)) == (sound, modern)


def test_the_lemmas_reading_shows_how_a_sound_is_spelt():
    assert [in_modern_kana(*word) for word in [("オーキ", "オオイ"), ("ワ", "ハ"), ("ツズキ", "ツヅク")]] == [
        "おおき",
        "は",
        "つづき",
    ]


@pytest.mark.parametrize(
    ("word", "conjugation", "form", "lemma", "base"),
    [
        ("流るる", "文語下二段-ラ行", "連体形-一般", "流れる", "流る"),
        ("答へよ", "文語下二段-ハ行", "命令形", "答える", "答ふ"),
        ("恥づれ", "文語上二段-ダ行", "已然形-一般", "恥じる", "恥づ"),
        ("漕い", "文語四段-ガ行", "連用形-イ音便", "漕ぐ", "漕ぐ"),
        ("給", "文語四段-ハ行", "連用形-一般", "給う", "給ふ"),
        ("悲しかり", "文語形容詞-シク", "連用形-補助", "悲しい", "悲し"),
        ("高シ", "文語形容詞-ク", "終止形-一般", "高い", "高シ"),
        ("感ずれ", "文語サ行変格", "已然形-一般", "感ずる", "感ず"),
    ],
)
def test_an_unknown_words_lemma_and_base(word, conjugation, form, lemma, base):
    assert guessed_names(word, [], conjugation, form)[::2] == (lemma, base)


def test_a_word_cannot_be_a_form_whose_ending_it_lacks():
    assert written_ending("なかれ", "文語形容詞-ク", "連用形-補助") is None
    assert written_ending("なかれ", "文語形容詞-ク", "命令形") == 2


def verb(spelling, conjugation, kana, lemma=None, lemma_kana=None, pos="動詞-一般"):
    return UnidicWord(
        spelling, pos, conjugation, "終止形-一般", lemma or spelling, lemma_kana or kana, kana, kana, kana, "和"
    )


@pytest.fixture
def built(monkeypatch):
    listed = [
        verb("教える", "下一段-ア行", "オシエル"),
        verb("消える", "下一段-ア行", "キエル"),
        verb("取り扱う", "五段-ワア行", "トリアツカウ"),
        verb("書く", "五段-カ行", "カク"),
        verb("書ける", "下一段-カ行", "カケル", "書く", "カク"),
        verb("映ずる", "サ行変格", "エイズル"),
        verb("悲しい", "形容詞", "カナシイ", pos="形容詞-一般"),
        UnidicWord("學問", "名詞-普通名詞-一般", "", "", "学問", "ガクモン", "ガクモン", "ガクモン", "ガクモン", "漢"),
    ]
    monkeypatch.setattr(building, "unidic_words", lambda: ((word, 8000) for word in listed))
    monkeypatch.setattr(building, "mecab_words", lambda text: listed * 3)
    faded = Unit("消え", "きえ", "消え", "きえ", 0, False, 0, "消える", "動詞-一般", "文語下二段-ヤ行", "連用形-一般", "キエル", "キエ")  # fmt: skip
    return building.build_dictionary(TAGSET, {faded: 2}, texts=[""])


@pytest.mark.parametrize(
    ("word", "names"),
    [
        ("教ふる", ("教える", "教ふ", "オシウル")),
        ("をしへ", ("教える", "をしふ", "オシエ")),
        ("消ゆれ", ("消える", "消ゆ", "キユレ")),
        ("取扱", ("取り扱う", "取扱ふ", "トリアツカワ")),
        ("映せ", ("映ずる", "映ず", "エイゼ")),
        ("悲しう", ("悲しい", "悲し", "カナシュー")),
        ("學問", ("学問", "學問", "ガクモン")),
        ("かくもん", ("学問", "がくもん", "ガクモン")),
        ("消ふる", None),
        ("書くる", None),  # 書ける is only today's potential form.
    ],
)
def test_modern_words_get_their_classical_forms_and_spellings(built, word, names):
    found = []
    for row in built.spellings.rows(key_of(read(word).letters)):
        inflection = TAGSET.conjugations[built.lexeme(row).conjugation], TAGSET.forms[built.spellings.cell("form", row)]
        lemma, _, base, sound = listed_names(word, built, row, *inflection)
        found.append((lemma, base, sound))
    assert names in found if names else not found


def test_the_network_is_told_where_words_start_and_end():
    dictionary = Dictionary.of({Entry("かげ", Lexeme("影", "", "", 0, 0), 0): 1}, TAGSET)
    before, first, second, after = match_flags([dictionary], "のかけの").tolist()
    assert before == after == 0 and first and second and not first & second
    assert np.array_equal(match_flags([dictionary], "かけ"), [first, second])
    assert FLAG_COUNT + MATCH_FLAG_COUNT < 63
