"""The shipped models on text in other editions' spellings."""

import pytest

import scriptio


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("फलन्ददाति", "फलम् ददाति"),
        ("रामङ्गच्छति", "रामम् गच्छति"),
        ("māyāprabhāvoyam", "māyā-prabhāvaḥ ayam"),
        ("karmmaṇā tena", "karmmaṇā tena"),
        ("tachakuneḥ", "tat śakuneḥ"),
        ("haṃtum api", "haṃtum api"),
        ("śakuneḫ patataḥ", "śakuneḥ patataḥ"),
        ("atʰāpatat", "atʰa apatat"),
        ("asaṅgo+asi", "asaṅgaḥ asi"),
        ("తథైవ చ", "తథా ఏవ చ"),
        ("लोका -\nन्भुक्त्वा", "लोकान्\nभुक्त्वा"),
        ("jñāna-niṣṭhā-rūpād", "jñāna-niṣṭhā-rūpāt"),
        ("agnā3i", "agnā3i"),
        ("अग्ना३इ", "अग्ना३इ"),
        ("अर्जुन उवाच:", "अर्जुनः उवाच:"),
    ],
)
def test_classical_spellings(text, expected):
    # Where a compound is divided is a convention, and not what is tested here.
    assert scriptio.split(text).text.replace("-", " ") == expected.replace("-", " ")


def test_a_typed_hyphen_is_a_seam_and_stays():
    result = scriptio.split("jñāna-niṣṭhā-rūpād")
    assert (result.text, [word.seam for word in result.words]) == ("jñāna-niṣṭhā-rūpāt", [True, True, False])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("कम॒ग्निञ्चि॑नुते", "kám agním cinute"),
        ("य ए॒वं ॅवेद॑", "yáḥ evám véda"),
        ("तथ्स॑वि॒तुर्वरे᳚ण्यम्", "tát savitúḥ váreṇyam"),
        ("यो᳚ऽस्मान् द्वेष्टि॒", "yáḥ asmā́n dvéṣṭi"),
        ("ब्रह्मवर्च॒स्ये॑व भ॑वति", "brahmavarcasī́ evá bhavati"),
        ("च॒रुं निर्व॑पति", "carúm níḥ vapati"),
        ("अधि॑पति-रासीत्", "ádhipatiḥ āsīt"),
    ],
)
def test_accented_prose(text, expected):
    assert scriptio.split(text, to="iast").text == expected


@pytest.mark.parametrize(("text", "word"), [("अत इञ्", "इञ्"), ("भञ्जेश्च चिणि", "चिणि")])
def test_a_grammarians_form_keeps_its_letters(text, word):
    assert scriptio.split(text).words[-1].text == word


@pytest.mark.parametrize(
    ("text", "expected"), [("i/ndro ra/the", "índraḥ ráthe"), ("gacchati/tathaiva ca//", "gacchati/tathā eva ca//")]
)
def test_a_slash_is_an_accent_or_a_danda(text, expected):
    assert scriptio.split(text, scheme="hk", to="iast").text == expected


@pytest.mark.parametrize(("text", "word"), [("tad hsavitur vareṇyam", "hsavituḥ"), ("devā nth somam", "nth")])
def test_a_word_that_nobody_has_seen_is_doubted(text, word):
    assert next(one.confidence for one in scriptio.split(text).words if word.startswith(one.text)) <= 0.5
