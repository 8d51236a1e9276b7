"""What the shipped model makes of layouts, later genres, dakuten and words. The right answers are the editions'."""

import pytest

import scriptio

SPRING = "年の内に春はきにけり一とせをこそとやいはんことしとやいはん"
FAREWELL = "限りとて別るる道の悲しきにいかまほしきは命なりけり"
TAKETORI = "今は昔竹取の翁といふものありけり野山にまじりて竹を取りつつよろづのことに使ひけり"


def poems(result):
    return [result.source[poem.start : poem.end] for poem in result.poems]


def test_an_anthologys_poem_is_its_flush_line():
    text = f"　　ふるとしに春たちける日よめる\n　　　　　　在原元方\n{SPRING}"
    result = scriptio.punctuate(text)
    assert (result.text, poems(result)) == (text, [SPRING])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("女もいといみじと見たてまつりて", ""),
        ("さりともうち捨ててはえ行きやらじとのたまはするを女もいといみじと見たてまつりて", ""),
        ("女もいといみじと見たてまつりて", "いとかく思ひたまへましかばと息も絶えつつ"),
    ],
)
def test_a_paragraph_that_holds_a_poem_is_not_one_long_poem(before, after):
    result = scriptio.punctuate(before + FAREWELL + after)
    assert poems(result) == [FAREWELL]
    assert f"見たてまつりて、「{FAREWELL}" in result.text


def test_a_title_takes_no_mark():
    assert scriptio.punctuate(f"竹取物語\n{TAKETORI}").text.startswith("竹取物語\n今は")
    assert scriptio.punctuate("巻之一").text == "巻之一"


def test_later_genres():
    assert scriptio.punctuate("右之通ニ候得者此之趣御断被成候旨申候").text == "右之通ニ候得者、此之趣御断被成候旨申候。"
    assert (
        "者で御ざる。先"
        in scriptio.punctuate("是は此当りに住居致す者で御ざる先太郎くはじやを呼出いて申付る事が御ざる").text
    )


def test_a_dakuten_that_would_change_the_word_is_not_added():
    assert (
        "水のこほれるを"
        in scriptio.punctuate("袖ひちてむすひし水のこほれるを春立けふの風やとくらむ", dakuten=True).text
    )


def test_handakuten_in_kyogen():
    assert "さつぱりと" in scriptio.punctuate("是はいかな事さつはりとわすれて御さる", dakuten=True).text


@pytest.mark.parametrize("text", ["よろづのことに使ひけり", "よろつのことに使ひけり", "よろづのことに、使ひけり。"])
def test_words_with_or_without_dakuten_and_marks(text):
    words = scriptio.punctuate(text, analyze=True).words
    assert [word.lemma for word in words] == ["万", "の", "事", "に", "使う", "けり"]
    assert [text[word.start : word.end] for word in words] == [word.text for word in words]
    assert (words[4].upos, words[4].features) == ("VERB", {"cType": "文語四段-ハ行", "cForm": "連用形-一般"})
