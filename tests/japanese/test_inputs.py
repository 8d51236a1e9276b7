"""Text as users bring it, through the shipped model. The right answers are the editions' own marks."""

import re
import unicodedata

import pytest

KIRITSUBO = (
    "いづれの御時にか、女御、更衣あまたさぶらひたまひけるなかに、いとやむごとなき際にはあらぬが、すぐれて時めきたまふありけり。"
    "はじめより我はと思ひ上がりたまへる御方がた、めざましきものにおとしめ嫉みたまふ。"
)
TAKETORI = (
    "今は昔竹取の翁といふものありけり野山にまじりて竹を取りつつよろづのことに使ひけり名をばさぬきの造となむいひける"
)
POEM = "花の色はうつりにけりないたづらにわが身世にふるながめせしまに"


def bare(text):
    return re.sub("[。、「」]", "", text)


def one(punctuator, text, **options):
    return punctuator.punctuate([text], **options)[0]


def decisions(result):
    return [(mark.mark, mark.probability) for mark in result.marks]


def test_stops_in_a_work_that_the_model_never_saw(heian):
    assert one(heian, TAKETORI, marks=["stop"]).sentences() == [
        "今は昔竹取の翁といふものありけり。",
        "野山にまじりて竹を取りつつよろづのことに使ひけり。",
        "名をばさぬきの造となむいひける。",
    ]


def test_commas_and_stops_of_the_edition(heian):
    text = one(heian, bare(KIRITSUBO)).text
    assert text.startswith("いづれの御時にか、")
    assert "なかに、いと" in text
    assert "ありけり。はじめより" in text
    assert text.endswith("嫉みたまふ。")


def test_speech_is_bracketed(heian):
    text = one(heian, "尼君いであな幼や言ふかひなうものしたまふかなとてうち泣きたまふ").text
    assert re.fullmatch("尼君、?「いで.*かな」とて、?うち泣きたまふ。", text)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_line_breaks_in_mid_word_change_nothing(heian, line_end):
    broken = line_end.join(re.findall(".{1,7}", TAKETORI))
    result = one(heian, broken)
    assert bare(result.text) == broken
    assert result.text.replace(line_end, "") == one(heian, TAKETORI).text
    assert not re.search("\n[。、」]|「[\r\n]", result.text)


@pytest.mark.parametrize("ending", ["\n", " \n", "\u3000", "\r\n\r\n"])
def test_white_space_at_the_end_changes_nothing(heian, ending):
    assert one(heian, TAKETORI + ending).text == one(heian, TAKETORI).text + ending


def test_an_empty_line_ends_a_passage(heian):
    first, second = TAKETORI[:20], TAKETORI[20:]
    assert one(heian, f"{first}\n　\n{second}").text == f"{one(heian, first).text}\n　\n{one(heian, second).text}"


def test_a_raw_transcription(heian):
    raw = "いとやむことなきゝはにはあらぬかすくれて時めき給ありけりはしめより我はと思あかり給へる御方〱"
    result = one(heian, raw)
    assert bare(result.text) == raw
    assert "給ありけり。はしめより" in result.text


def katakana(text):
    return "".join(chr(ord(char) + 0x60) if "ぁ" <= char <= "ゖ" else char for char in text)


def half_width(text):
    narrow = {unicodedata.normalize("NFKC", chr(point)): chr(point) for point in range(0xFF66, 0xFFA0)}
    return "".join(narrow.get(char, char) for char in unicodedata.normalize("NFD", katakana(text)))


@pytest.mark.parametrize(
    "respell",
    [
        katakana,
        half_width,
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("づ", "つ゛"),
        lambda text: text.translate(str.maketrans("国帰声", "國歸聲")),
        lambda text: text.replace("翁", "翁\U000e0100").replace("国", "国\ufe00"),
        lambda text: text.replace("け", "\U0001b034").replace("り", "\U0001b0f1").replace("な", "\U0001b081"),
    ],
    ids=["katakana", "half-width", "combining", "spacing dakuten", "old kanji", "selectors", "hentaigana"],
)
def test_other_forms_of_letters_are_understood_and_left_as_typed(heian, respell):
    text = TAKETORI + "国へ帰るとて声をあげて泣きけり"
    assert respell(text) != text
    result, plain = one(heian, respell(text)), one(heian, text)
    assert decisions(result) == decisions(plain)
    assert result.text == respell(plain.text)


@pytest.mark.parametrize(("typed", "usual"), [("／＼", "〱"), ("〳〵", "〱"), ("／″＼", "〲"), ("〻", "々")])
def test_iteration_marks(heian, typed, usual):
    text = "人{0}あつまりてかた{0}にうたよみけり夜ふけてかへりぬ"
    assert one(heian, text.format(typed)).text == one(heian, text.format(usual)).text.replace(usual, typed)


def test_a_lost_letter(heian):
    assert "ありけり。野□に" in one(heian, TAKETORI.replace("山", "□")).text


def test_marks_that_are_there_are_kept_and_never_doubled(heian, reckless):
    assert one(heian, KIRITSUBO, marks=["stop"]).text == KIRITSUBO
    assert "ありけり．野山" in one(heian, TAKETORI.replace("けり野", "けり．野")).text
    assert "使ひけり。名" in one(heian, TAKETORI.replace("けり野", "けり。野")).text
    assert not re.search("[。、！]{2}", one(reckless, KIRITSUBO + "あな！かしこ").text)


def test_no_bracket_is_added_inside_or_across_the_texts_own(reckless):
    result = one(reckless, "人のもとへ「いかがはせむ」とのたまひて", marks=["quote"])
    before, after = result.text.split("「いかがはせむ」")
    assert result.marks
    assert (before.count("「"), after.count("「")) == (before.count("」"), after.count("」"))


@pytest.mark.parametrize(
    ("plain", "annotated"),
    [
        ("翁", "翁（おきな）"),
        ("野山", "｜野山《のやま》"),
        ("野山", "野山《のやま》"),
        ("まじりて", "まじりて［＃「まじりて」に傍点］"),
        ("よろづ", "よろ【１オ】づ"),
        ("取り", "取(と)り"),
    ],
)
def test_ruby_and_notes_are_not_read_and_never_split(heian, reckless, plain, annotated):
    text = TAKETORI.replace(plain, annotated, 1)
    assert one(heian, text).text == one(heian, TAKETORI).text.replace(plain, annotated, 1)
    whole = re.search("【.*】", annotated)[0] if "【" in annotated else annotated.removesuffix("り")
    assert whole in one(reckless, text).text


def test_a_stop_comes_before_a_page_mark(heian):
    assert "ありけり。【１ウ】野山" in one(heian, TAKETORI.replace("野山", "【１ウ】野山")).text


@pytest.mark.parametrize("indent", ["　", "　　", "  ", "\t"])
@pytest.mark.parametrize("poem", [POEM, POEM[:16] + "\n　　" + POEM[16:]], ids=["one line", "two lines"])
def test_an_indented_poem_takes_no_stop_or_comma(heian, indent, poem):
    text = f"雨のふりける日よめる\n{indent}{poem}\nとてうち泣きけり"
    result = one(heian, text, threshold=0.01)
    assert poem in result.text
    assert [text[found.start : found.end] for found in result.poems] == [poem]


def test_an_indented_paragraph_is_not_a_poem(heian):
    result = one(heian, f"　{TAKETORI[:27]}\n{TAKETORI[27:]}")
    assert not result.poems
    assert "ありけり。野山" in result.text


def test_a_poem_is_found_in_running_text(heian):
    result = one(heian, f"雨のふりけるをながめてよみける{POEM}とてうち泣きけり")
    assert [result.source[poem.start : poem.end] for poem in result.poems] == [POEM]
    assert result.sentences()[1].strip("「」、。") == POEM


def test_empty_texts(heian):
    assert [result.text for result in heian.punctuate(["", "ありけり", " \n\n", ""])] == ["", "ありけり。", " \n\n", ""]
    assert heian.punctuate([]) == []
    assert list(heian.stream([])) == []


@pytest.mark.parametrize("text", ["An English note.", "धर्मक्षेत्रे", "子曰學而時習之", "The word あはれなり means moving"])
def test_other_languages_come_through(reckless, text):
    assert one(reckless, text, dakuten=True).text == text


def test_an_english_line_among_japanese_ones(heian):
    note = "\nNote: the second leaf is torn\n"
    assert one(heian, TAKETORI.replace("野山", note + "野山")).text.replace(note, "") == one(heian, TAKETORI).text


def test_dakuten_only_on_request(heian):
    text = "いつれの御時にか女御更衣あまたさふらひたまひけるなかにいとやむことなき際"
    assert bare(one(heian, text).text) == text
    result = one(heian, text, dakuten=True, marks=[])
    assert result.text == bare(KIRITSUBO)[: len(text)]
    assert result.voicings[0][:3] == (1, "つ", "づ")


@pytest.mark.parametrize(
    ("text", "voiced"),
    [("イツレノ御時ニカ", "イヅレ"), ("ｲﾂﾚﾉ御時ﾆｶ", "ｲﾂﾞﾚ"), ("たゝ一人なかめたまふ", "たゞ一人なが")],
)
def test_dakuten_keep_the_script(heian, text, voiced):
    assert one(heian, text, dakuten=True, marks=[]).text.startswith(voiced)


AOZORA_HEADER = (
    "たけとりのものかたり\r\nよみ人しらず\r\n\r\n" + "-" * 55 + "\r\n【テキスト中に現れる記号について】\r\n\r\n"
    "《》：ルビ\r\n（例）竹取の翁《おきな》といふものありけり\r\n" + "-" * 55
)  # fmt: skip
AOZORA_COLOPHON = "底本：「たけとり」ある書店\r\n\r\n入力：ある人\r\nこのファイルは青空文庫で作られました\r\n"


@pytest.mark.parametrize("header", [AOZORA_HEADER, "たけとりのものかたり\r\nよみ人しらず"])
def test_an_aozora_file_keeps_its_header_and_colophon(heian, header):
    text = f"{header}\r\n\r\n{TAKETORI}\r\n\r\n\r\n{AOZORA_COLOPHON}"
    assert one(heian, text).text == text.replace(TAKETORI, one(heian, TAKETORI).text)


def test_a_note_on_the_source_is_not_taken_for_a_colophon(heian):
    assert "ありけり。野山" in one(heian, f"題\n底本：古活字本\n\n{TAKETORI}").text
