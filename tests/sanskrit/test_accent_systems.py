"""Svara marks and letters as each school writes them. No model is involved."""

from random import Random

import pytest

from scriptio.errors import ScriptioError
from scriptio.sanskrit.notation.roman import word_sounds
from scriptio.sanskrit.notation.sounds import NO_ACCENT, SVARITA, UDATTA
from scriptio.sanskrit.notation.svara import SCHOOLS, Origin, Syllable, marks_for, read_accents, school_named
from scriptio.sanskrit.text.opening import read_opening
from scriptio.sanskrit.text.reading import read_line


def sounds(text, school=None):
    return "".join(run.phrase.sounds for run in read_line(text, school=school).utterances)


@pytest.mark.parametrize(
    ("marked", "roman"),
    [
        # Taittirīya
        ("ब्रह्मवर्च॒स्ये॑व भ॑वति", "brahmavarcasy èvá bhavati"),
        ("गा॒य॒त्रो᳚ऽग्निर्यावा॑ने॒वाग्निः", "gāyatrò 'gnír yā́vān evā́gníḥ"),
        ("ऋ॒त॒व्या॑ उप॑ दधाति", "ṛtavyā̀ úpa dadhāti"),
        ("सो᳚ऽब्रवी॒द्वरं॑ वृणै", "sò 'bravīd váraṃ vṛṇai"),
        ("तथ्स॑वि॒तुर्वरे᳚ण्यम्", "tát savitúr váreṇyam"),
        ("य ए॒वं ॅवेद॑", "yá eváṃ véda"),
        ("सं॒ॅव॒थ्स॒रः", "saṃvatsaráḥ"),
        ("अ॒न्तरि॑ख्षम्", "antárikṣam"),
        ("अश्मग्ग्॑स्ते॒ क्षुत्", "áśmaṃs te kṣút"),
        ("अश्मꣵ॑स्ते॒ ख्षुत्", "áśmaṃs te kṣút"),
        ("धनु॒स्त्वग्ं सह॑स्राक्ष", "dhánus tváṃ sáhasrākṣa"),
        ("ताभि॑रे॒वैन॒ꣳ॒ समि॑न्द्धे", "tā́bhir evaínaṃ sám inddhe"),
        ("अ॒मुष्मि॑ल्लोँ॒के", "amúṣmiṃl loké"),
        ("ब॒र्॒.हिषि॑", "barhíṣi"),
        ("ए॒वं-वेँद॑", "eváṃ véda"),
        # Vājasaneyi
        ("धा॒न्य॒मसि धिनु॒हि दे॒वान्", "dhānyàm asi dhinuhí devā́n"),
        ("धा॒न्य᳖मसि धिनु॒हि दे॒वान्", "dhānyàm asi dhinuhí devā́n"),
        ("पुरु॑ष ए॒वेदᳪ सर्वं॒ यद्भू॒तं यच्च॑ भा॒व्य॒म्", "púruṣa evédáṃ sárvaṃ yád bhūtáṃ yác ca bhāvyàm"),
        ("वसो॑: प॒वित्र॑मसि", "vásoḥ pavítram asi"),
        ("छन्दा॑ᳪसि जज्ञिरे", "chándāṃsi jajñire"),
        ("म॒हाँ२ इन्द्रः॑", "mahā́ṃ índraḥ"),
        ("जनाँ॒२ अनु॑", "jánāṃ ánu"),
        ("ॺ॒ज्ञस्य॑", "yajñásya"),
    ],
)
def test_a_schools_line_is_read(marked, roman):
    line = read_line(marked)
    assert len(line.utterances) == 1
    assert not line.utterances[0].slips
    assert line.utterances[0].phrase.sounds == word_sounds(roman)


def test_what_the_marks_leave_open_is_said():
    (run,) = read_line("यो᳚ऽस्मान् द्वेष्टि॒").utterances
    assert run.sounds == word_sounds("yò smān dveṣṭi")
    (choice,) = run.open_accents
    assert word_sounds("ò smā́n dvé") in choice.others
    assert not read_line("अ॒ग्निमी॑ळे पु॒रोहि॑तम्").utterances[0].open_accents


def test_a_padapatha_with_dandas():
    assert sounds("यः । ह॒त्वा । अहि॑म् । नः॒ ।") == word_sounds("yáḥ hatvā́ áhim naḥ")


def test_a_named_school_holds():
    assert sounds("पञ्च॑ न॒द्यः॒ सर॑स्वतीम्", "vajasaneyi") == word_sounds("páñca nadyàḥ sárasvatīm")
    assert read_line("धा॒न्य॒मसि धिनु॒हि मां य॑ज्ञ॒न्य॒मव॑तु", school="rigveda").utterances[0].slips
    assert school_named("Atharvaveda") == "rigveda"
    with pytest.raises(ScriptioError, match="taittiriya"):
        school_named("jaiminiya")


@pytest.mark.parametrize(
    ("lines", "school"),
    [
        (["वी॒र्या॑णि"], None),
        (["वी॒र्या॑णि", "अ॒प्स्व१॒॑न्तर॒मृत॑म्"], "rigveda"),
        (["अ॒ग्निमी॑ळे पु॒रोहि॑तम्"] * 30, "rigveda"),
        (["वी॒र्या॑णि", "ब्रह्मवर्च॒स्ये॑व भ॑वति"], "taittiriya"),
        (["वी॒र्या॑णि", "ज्योतीꣳ॑षि कुरुते"], "taittiriya"),
        (["वी॒र्या॑णि", "इ॒त इन्द्रो॑ वी॒र्य॒मकृणोदू॒र्ध्वो॑ऽध्व॒र आस्था॑त्"], "vajasaneyi"),
    ],
)
def test_a_documents_marks_tell_its_school(lines, school):
    assert read_opening(lines, None)[0].school == school


def test_a_stroke_on_the_udatta_itself_fits_no_school():
    """As in the Maitrāyaṇī and the Kāṭhaka."""
    line = read_line("अग्नि॑मीळे पुरो॑हितं यज्ञ॑स्य देव॑मृत्वि॑जम्")
    assert line.unread_accents
    assert line.utterances[0].sounds.isascii()


@pytest.mark.parametrize("school", SCHOOLS)
def test_what_is_read_has_the_marks_that_were_written(school):
    random = Random(0)
    for _ in range(300):
        accents = random.choices([NO_ACCENT, UDATTA, SVARITA], [12, 5, 1], k=random.randint(1, 7))
        marks = marks_for(accents, school)
        origins = [Origin.ELISION if accent == SVARITA else Origin.NONE for accent in accents]
        syllables = [Syllable(*pair, opens_word=not i) for i, pair in enumerate(zip(marks, origins, strict=True))]
        read = read_accents(syllables, [school])
        assert not read.slips
        if not read.doubts:
            assert marks_for(read.accents, school) == marks
