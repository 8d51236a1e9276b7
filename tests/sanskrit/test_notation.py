import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import scriptio
from scriptio.sanskrit.notation.orthography import Notation, spell
from scriptio.sanskrit.notation.sounds import SVARITA, UDATTA, with_accent
from scriptio.sanskrit.text.reading import read_line


def sounds(text, scheme=None):
    return " ".join(run.phrase.sounds for run in read_line(text, scheme).utterances)


@pytest.mark.parametrize(
    ("devanagari", "roman"),
    [
        ("यो ह॒त्वाहि॒मरि॑णात्स॒प्त सिन्धू॑न्", "yó hatvā́himáriṇātsaptá síndhūn"),
        ("अ॒ग्निमी॑ळे पु॒रोहि॑तं य॒ज्ञस्य॑ दे॒वमृ॒त्विज॑म्", "agnímīḷe puróhitaṃ yajñásya devámṛtvíjam"),
        ("अ॒प्स्व१॒॑न्तर॒मृत॑म्", "apsvàntáramṛ́tam"),
        ("क्वे॒३॒॑दानीं॒ सूर्यः॑", "kvèdā́nīṃ sū́ryaḥ"),
        ("वी॒र्या॑णि", "vīryā̀ṇi"),
        ("स्व॑र्ण", "svàrṇa"),
        ("प॒र॒मे व्यो॑मन्", "paramé vyòman"),
    ],
)
def test_svara_marks_are_read_and_written(devanagari, roman):
    assert sounds(devanagari) == sounds(roman)
    assert scriptio.transliterate(roman, "devanagari") == devanagari


def test_transliteration_keeps_the_spaces():
    assert scriptio.transliterate("nagaram jagāma, so 'pi", "devanagari") == "नगरम् जगाम, सो ऽपि"


def test_a_padapatha_marks_each_word_on_its_own():
    assert sounds("यः ह॒त्वा अहि॑म् अरि॑णात् स॒प्त सिन्धू॑न्") == sounds("yáḥ hatvā́ áhim áriṇāt saptá síndhūn")
    assert sounds("अ॒ग्निम् ई॒ळे॒ पु॒रोहि॑तम्") == sounds("agním īḷe puróhitam")


@pytest.mark.parametrize(
    "spellings",
    [
        ["ए॒व वः॑", "ए॒व व॑ः", "ए॒व व॑:", "ए॒व वः᳚", "ए॒व व᳡ः", "evá vaḥ"],
        ["अंशु", "अᳪशु", "अꣳशु", "अँशु", "अᳪंशु", "am̐śu", "aṁśu", "aṃśu"],
        ["शक्ति", "शक्\u200dति", "शक्\u200cति", "śak\u200dti", "Śakti ", "ŚAKTI"],
        ["ॐ", "oṃ", "ōṁ"],
        ["īḷe", "īḻe", "ईळे", "īl̥e"],
        ["kḷpta", "kl̥pta", "कॢप्त"],
        ["pitṝn", "pitr̥̄n", "pitr̥r̥n", "पितॄन्"],
        ["vaí", "vái", unicodedata.normalize("NFD", "vái")],
        ["nó 'gne", "nó ’gne", "nóʼgne"],
        ["ṛ́ṣiḥ", "ŕ̥ṣiḥ", "r̥\u0301ṣiḥ", "ŕ\u0323ṣiḥ"],
    ],
)
def test_spellings_of_one_text_give_the_same_sounds(spellings):
    assert len({sounds(spelling) for spelling in spellings}) == 1
    assert sounds(spellings[0])


def test_l_with_a_dot_is_the_consonant_after_a_vowel():
    assert (sounds("mīḷhúṣe"), sounds("kḷpta")) == ("mILhúze", "kxpta")


@pytest.mark.parametrize(
    ("scheme", "text"),
    [
        ("hk", "kRSNo 'zvaM gacchati"),
        ("slp1", "kfzRo 'SvaM gacCati"),
        ("itrans", "kR^iShNo .ashvaM gachChati"),
        ("velthuis", 'k.r.s.no .a"sva.m gacchati'),
    ],
)
def test_ascii_schemes(scheme, text):
    assert scriptio.transliterate(text, "iast", scheme=scheme) == "kṛṣṇo 'śvaṃ gacchati"


def test_a_slash_that_ends_a_word_is_a_danda_in_harvard_kyoto():
    assert scriptio.transliterate("rAmo gacchati/ sItA ca//", "iast", scheme="hk") == "rāmo gacchati/ sītā ca//"


def test_slp1_accents():
    assert sounds("a/him vIryA^Ri", "slp1") == sounds("áhim vīryā̀ṇi")


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("अ꣤ग्न꣥ आ꣤ या꣥हि वी꣤तये", "U+A8E4"),
        ("अ२ग्न३ आ१ या२हि", "U+0968"),
        ("अग्नि\ue001मीळे", "U+E001"),
        ("इ॒दं॒ सर्वमेवास्य भवति तदाहुः", "U+0952"),
    ],
)
def test_other_accent_systems_are_not_guessed_at(text, sign):
    line = read_line(text)
    assert sign in line.unread_accents
    assert len(line.utterances) == 1
    assert line.utterances[0].sounds.isascii()


SYLLABLES = st.tuples(
    st.sampled_from(["k", "G", "t", "D", "pr", "sm", "z", "S", "R", "m", "l", "cC", "kz", "jY", "st", "q"]),
    st.sampled_from("aAiIuUfeEoO"),
    st.sampled_from(["", "", "", "M"]),
)
WORDS = st.lists(SYLLABLES, min_size=2, max_size=6)


@given(WORDS, st.sampled_from(["iast", "iso", "devanagari", "hk", "slp1", "itrans"]), st.integers(0, 5), st.booleans())
def test_transliteration_goes_there_and_back(syllables, scheme, place, is_svarita):
    place %= len(syllables)
    accent = SVARITA if is_svarita else UDATTA
    word = "".join(c + (with_accent(v, accent) if i == place else v) + n for i, (c, v, n) in enumerate(syllables))
    text = spell(word + "ti", Notation("iast"))
    if scheme == "hk" and "lf" in word.replace("ŕ", "f").replace("ȑ", "f"):
        return  # Harvard-Kyoto itself can't tell lṛ from ḷ
    assert scriptio.transliterate(scriptio.transliterate(text, scheme), "iast", scheme=scheme) == text
