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


def words_of(text, **options):
    return {word.text: word for word in scriptio.punctuate(text, analyze=True, **options).words}


@pytest.mark.parametrize(
    ("text", "word", "base", "reading"),
    [
        ("祇園精舎の鐘の声諸行無常の響きあり", "精舎", "精舎", "しょうじゃ"),
        ("祇園精舎の鐘の声諸行無常の響きあり", "諸行", "諸行", "しょぎょう"),
        ("春といへば霞にけりな", "霞", "霞む", "かすみ"),
        ("月影水に映じて", "映じ", "映ず", "えいじ"),
        ("千載集を撰ぜられけるに", "撰ぜ", "撰ず", "せんぜ"),
        ("家に帰りて月出でぬ", "帰り", "帰る", "かえり"),
        ("家に帰りて月出でぬ", "出で", "出づ", "いで"),
        ("男もすなる日記といふものを", "す", "す", "す"),
        ("夫ゟ江戸へ行く", "ゟ", "ゟ", "より"),
        ("學問の權利を論ず", "權利", "權利", "けんり"),
        ("人民（じんみん）の権", "人民", "人民", "じんみん"),
        ("今日《こんにち》の事なり", "今日", "今日", "こんにち"),
        ("今日《けふ》の事なり", "今日", "今日", "きょう"),
    ],
)
def test_words_of_unseen_works_have_their_base_and_reading(text, word, base, reading):
    found = words_of(text)[word]
    assert (found.base, found.reading, found.known) == (base, reading, True)


def test_one_verb_has_one_lemma_and_only_its_own_forms():
    assert words_of("見ること候はず")["候は"].lemma == words_of("参つて候ふ")["候ふ"].lemma
    assert words_of("物を持つことなかれ")["なかれ"].features["cForm"] == "命令形"


def test_an_unknown_word_says_so():
    word = words_of("その名をシヨオペンハウエルといふ")["シヨオペンハウエル"]
    assert not word.known and word.confidence <= 0.5


def test_school_grammar():
    words = words_of("花ぞ咲ける。庭いと静かなり。", terms="traditional")
    assert words["咲け"].school == ("動詞", "カ行四段", "已然形", "", "")
    assert words["る"].school == ("助動詞", "", "連体形", "存続", "ぞ")
    assert (words["静かなり"].base, words["静かなり"].school[:3]) == ("静かなり", ("形容動詞", "ナリ活用", "終止形"))
    assert words_of("男もすなる日記といふものを", terms="traditional")["なる"].school.sense == "伝聞・推定"


def test_the_users_words_come_first(tmp_path):
    table = tmp_path / "words.csv"
    table.write_text(
        "語,品詞,読み,活用\r\n讃岐造,人名,さぬきのみやつこ,\r\nほよろふ,,,ハ行四段\r\n", encoding="utf-8-sig"
    )
    words = words_of("名をば讃岐造となむいひける露ほよろひけり", dictionary=table)
    assert (words["讃岐造"].reading, words["讃岐造"].upos, words["讃岐造"].known) == ("さぬきのみやつこ", "PROPN", True)
    assert (words["ほよろひ"].base, words["ほよろひ"].features["cForm"]) == ("ほよろふ", "連用形-一般")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("咲く,動詞,,", "has a conjugation"),
        ("咲く,,,ハ行四段", "ends in ふ"),
        ("花,花詞,,", "part of speech"),
        ("花,,hana,", "kana"),
    ],
)
def test_a_wrong_row_of_the_users_words_is_named(tmp_path, row, message):
    (tmp_path / "words.csv").write_text(f"word,pos,reading,conjugation\n{row}\n", encoding="utf-8")
    with pytest.raises(scriptio.ScriptioError, match=f"line 2: .*{message}"):
        scriptio.punctuate("花咲く", dictionary=tmp_path / "words.csv")


@pytest.mark.parametrize("lead_in", ["女", "返し", "さてよめる"])
def test_a_lead_in_stays_outside_a_poem_whose_sense_stops_in_the_middle(lead_in):
    poem = "山里は冬ぞさびしさまさりける人目も草もかれぬと思へば"
    result = scriptio.punctuate(f"みな人涙おとしけり{lead_in}{poem}となむありける")
    assert poems(result) == [poem] and poem in result.text


def test_stops_and_commas_follow_the_grammar():
    assert scriptio.punctuate(TAKETORI).text.startswith("今は昔、竹取の翁")
    assert "させる能も" in scriptio.punctuate("この人させる能もおはせねば世に用ゐられず").text
