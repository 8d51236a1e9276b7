"""The schools that set a sign on the udātta itself, and the signs that no school here accounts for."""

from random import Random

import pytest

import scriptio
from scriptio import ScriptioWarning
from scriptio.sanskrit.notation.accent_signs import SIGN_SCHOOLS
from scriptio.sanskrit.notation.sounds import NO_ACCENT, SVARITA, UDATTA
from scriptio.sanskrit.notation.svara import Origin, Syllable


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("अ꣢ग्न꣣ आ꣡ या꣢हि वी꣣त꣡ये꣢", "ágne ā́ yāhi vītáye"),
        ("अ꣢च्छा꣣ न꣢प्त्रे꣣ स꣡ह꣢स्वते", "áccha náptre sáhasvate"),
        ("व꣣रिवोवि꣡त्परि꣢꣯ स्रव", "varivovít pári srava"),
        ("ए꣣ना꣡ विश्वा꣢꣯न्य꣣र्य꣢꣫ आ द्यु꣣म्ना꣢नि꣣", "enā́ víśvāni aryáḥ ā́ dyumnā́ni"),
        ("र꣡थ꣢स्य न꣣꣬प्त्यः꣢꣯", "ráthasya naptyàḥ"),
        ("पा꣣ह्यू꣢३त꣢ द्वि꣣ती꣡य꣢या", "pāhí utá dvitī́yayā"),
        ("स᳓ नः श᳓र्म त्रिव᳓रूथँ वि᳓यँसत्", "sáḥ naḥ śárma trivárūtham ví yaṃsat"),
        ("वीर्या॑णि प्र᳓ वोचम्", "vīryā̀ṇi prá vocam"),
        ("पवि᳘त्रं वा आ᳘पः", "pavítram vaí ā́paḥ"),
        ("त᳘दु होवाच या᳘ज्ञवल्क्यः", "tát u ha uvāca yā́jñavalkyaḥ"),
        ("गृहे᳘ष्वेॗवैत᳘न्मिथुन᳘म्", "gṛhéṣu evá etát mithunám"),
        ("त॒दु होवाच या॒ज्ञवल्क्यः", "tát u ha uvāca yā́jñavalkyaḥ"),
    ],
)
def test_a_line_tells_its_school(marked, words):
    assert scriptio.split(marked, to="iast").text == words


def test_a_book_has_a_common_stroke_for_the_schools_own_sign():
    assert scriptio.split("अग्नि॑मीळे पुरो॑हितम्", accents="maitrayani", to="iast").text == "agním īḷe puróhitam"
    assert scriptio.split("पवि॒त्रम्", accents="satapatha", to="iast").text == "pavítram"


def test_words_that_have_their_own_numerals_are_read_back():
    assert scriptio.split("सः꣢ इ꣢त् आ꣢ या꣣हि वी꣣त꣡ये꣢", to="iast").text == "sáḥ ít ā́ yāhi vītáye"


def test_a_stroke_that_has_strayed_keeps_no_word_from_being_split():
    assert scriptio.split("ए॒वैन-॑मा॒प्याय॑मानम्", to="iast").text == "evá enam āpyā́yamānam"


def test_keeping_the_sandhi_keeps_a_kampas_long_vowel():
    assert scriptio.split("पा꣣ह्यू꣢३त꣢ द्वि꣣ती꣡य꣢या", keep_sandhi=True).text == "पा꣣ह्य् ऊ꣢३त꣢ द्वि꣣ती꣡य꣢या"


def test_each_line_of_a_text_keeps_its_own_schools_marks():
    lines = ["वी꣣त꣡ये꣢", "वी꣣त꣡ये꣢", "वी॒तये॑", "वीत᳓ये", "वीत᳘ये"]
    assert scriptio.split("\n".join(lines)).text.split("\n") == lines


@pytest.mark.filterwarnings("ignore:.*leave an accent")
def test_numerals_are_written_as_the_samaveda_has_them():
    for line in ("अ꣢ग्न꣣ आ꣡ या꣢हि वी꣣त꣡ये꣢", "ए꣣ना꣡ विश्वा꣢꣯न्य꣣र्य꣢꣫ आ द्यु꣣म्ना꣢नि꣣ मा꣡नु꣢षाणाम्"):
        roman = scriptio.transliterate(line, "iast")
        assert scriptio.transliterate(roman, "devanagari", accents="samaveda") == line


def test_an_accent_that_the_lexicon_cannot_settle_is_unsure():
    """Both `té` and `te` are words, and the stroke on the next syllable hides which it is."""
    first, *_ = scriptio.split("ते स᳘र्वे").words
    assert first.confidence <= 0.5


@pytest.mark.parametrize("line", ["अ꣤च्छा꣥ नप्त्रे꣤ सह꣥स्वते", "अ२च्छा३ न२प्त्रे३ स१ह२स्वते", "अच्छा᳜ नप्त्रे सह᳜स्वते"])
def test_a_sign_that_is_not_read_keeps_no_word_from_being_split(line):
    with pytest.warns(ScriptioWarning, match="can't be read"):
        assert scriptio.split(line).text == "अच्छ नप्त्रे सहस्वते"


@pytest.mark.parametrize("school", SIGN_SCHOOLS)
def test_the_written_accents_are_among_those_that_are_read(school):
    random, (read, write) = Random(0), SIGN_SCHOOLS[school]
    for _ in range(300):
        accents = [*random.choices([NO_ACCENT, UDATTA], [5, 2], k=random.randint(1, 3)), UDATTA, NO_ACCENT]
        accents += random.choice([[], [NO_ACCENT, SVARITA, NO_ACCENT]])
        origins = [Origin.GLIDE if accent == SVARITA else Origin.NONE for accent in accents]
        found = read([Syllable(*pair, False) for pair in zip(write(accents), origins, strict=True)])
        for start, others, _ in found.doubts:
            if accents[start : start + len(others[0])] in others:
                found.accents[start : start + len(others[0])] = accents[start : start + len(others[0])]
        assert found.accents == accents
