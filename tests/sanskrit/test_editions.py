"""Notations of other editions and scripts. The words are given, so no model is involved."""

from random import Random

import pytest
from indic_transliteration import sanscript

import scriptio
from scriptio.core.tokens import Token
from scriptio.sanskrit.decide.pluti import with_whole_pluti
from scriptio.sanskrit.notation.orthography import IAST, spell, to_iast
from scriptio.sanskrit.notation.schemes import ASCII_SCHEMES, INDIAN_SCRIPTS, LIBRARY_NAMES, SCHEMES, library_tables
from scriptio.sanskrit.options import SplitOptions
from scriptio.sanskrit.render.layout import lay_out
from scriptio.sanskrit.sandhi.alignment import align
from scriptio.sanskrit.search.paths import Segmentation
from scriptio.sanskrit.text.broken_words import lines_of
from scriptio.sanskrit.text.reading import read_line


def segmented(text, words, scheme=None):
    """The line, and the tokens that a perfect model would find. In `words`, a hyphen is a seam."""
    line, words = read_line(text, scheme), words.replace("-", "- ").split()
    (run,) = line.utterances
    _, _, rewrites = align(run.phrase.sounds, [word.rstrip("-") for word in words]).spelled_out()
    ends = [(i, not rewrite.split(" ")[n + 1]) for i, rewrite in enumerate(rewrites) for n in range(rewrite.count(" "))]
    firsts = [0] + [last + is_clean for last, is_clean in ends[:-1]]
    tokens = [
        Token(w.rstrip("-"), a, b, 1.0, w.endswith("-")) for w, a, (b, _) in zip(words, firsts, ends, strict=True)
    ]
    return line, [with_whole_pluti(run, Segmentation(tokens, 0.0, []))]


def written(text, words, scheme=None, **options):
    return lay_out(*segmented(text, words, scheme), SplitOptions(**options), None, None).text


@pytest.mark.parametrize(
    ("text", "words", "expected"),
    [
        ("śakuneḫ patato", "SakuneH patataH", "śakuneḥ patataḥ"),
        ("duẖkhaṃ taraveẖ kila", "duHKam taraveH kila", "duẖkham taraveḥ kila"),
        ("शकुनेᳶ पततो दुᳵखम्", "SakuneH patataH duHKam", "शकुनेः पततः दुᳵखम्"),
        ("atʰāpatat", "aTa apatat", "atʰa apatat"),
        ("tad dʰi bʰavati", "tat hi Bavati", "tat hi bʰavati"),
        ("tac chrutvā çivaḥ", "tat SrutvA SivaH", "tat çrutvā çivaḥ"),
        ("tathâpi saḿskṛtaḿ", "taTA api saMskftam", "tathâ api saḿskṛtam"),
        ("asaṅgo+asi", "asaNgaH asi", "asaṅgaḥ asi"),
        ("asaṅgo +asi", "asaNgaH asi", "asaṅgaḥ asi"),
        ("तथ्स॑वि॒तुः", "tát savitúH", "तत् स॒वि॒तुः"),
        ("tath savitur vathsaḥ", "tat savituH vatsaH", "tat savituḥ vathsaḥ"),
        ("य ए॒वं ॅवेद॑", "yáH evám véda", "यः ए॒वम् वेद॑"),
        ("कर्मणऽआप्यायध्वम्", "karmaRe ApyAyaDvam", "कर्मणे आप्यायध्वम्"),
        ("अधि॑पति-रासीत्", "áDipatiH AsIt", "अधि॑पतिः आ॒सी॒त्"),
        ("इषु-ङ्गिरिशन्त", "izum giriSanta", "इषुम् गिरिशन्त"),
        ("यो-ऽवसर्पति", "yaH avasarpati", "यः अवसर्पति"),
        ("tath-aiva", "taTA eva", "tathā eva"),
        ("pāṇḍavāś-caiva", "pARqavAH ca eva", "pāṇḍavāḥ ca eva"),
        ("jñāna-niṣṭhā-rūpād", "jYAna-nizWA-rUpAt", "jñāna-niṣṭhā-rūpāt"),
        ("agnā3i patnīvan", "agnAH i patnIvan", "agnā3i patnīvan"),
        ("अग्ना३इ", "agnAH i", "अग्ना३इ"),
        ("अर्जुन उवाच:", "arjunaH uvAca", "अर्जुनः उवाच:"),
        ("राम: गच्छति दु:खेन गणेशाय नम:", "rAmaH gacCati duHKena gaReSAya namaH", "रामः गच्छति दुःखेन गणेशाय नमः"),
        ("दृष्ट्वा तु लोका -\nन्भुक्त्वा", "dfzwvA tu lokAn BuktvA", "दृष्ट्वा तु लोकान्\nभुक्त्वा"),
        ("rāma [12] uvāca", "rAmaH uvAca", "rāmaḥ [12] uvāca"),
        ("rāma ... uvāca", "rAmaH uvAca", "rāmaḥ ... uvāca"),
        ("rāma—uvāca", "rAmaH uvAca", "rāmaḥ—uvāca"),
        ("rāma? uvāca", "rAmaH uvAca", "rāmaḥ? uvāca"),
        ("rāmo [Rāma's] 'pi gaccha[p. 12]ti", "rAmaH api gacCati", "rāmaḥ [Rāma's] api gaccha[p. 12]ti"),
        ("निर्ऋतिरेव", "nirftiH eva", "निर्ऋतिः एव"),
        ("रामाे लाेके अागतः", "rAmaH loke AgataH", "रामः लोके आगतः"),
        ("devā̃ iha", "devAn iha", "devān iha"),
        ("తథైవ చ", "taTA eva ca", "తథా ఏవ చ"),
        ("ರಾಮೊಽಪಿ ಲೊಕೆ ತಿಷ್ಠತಿ ತಥೈವ", "rAmaH api loke tizWati taTA eva", "ರಾಮಃ ಅಪಿ ಲೊಕೆ ತಿಷ್ಠತಿ ತಥಾ ಏವ"),
        ("ব্রহ্মণো বলং যৎ ময়োক্তম্", "brahmaRaH balam yat mayA uktam", "ব্রহ্মণঃ বলম্ যৎ ময়া উক্তম্"),
        ("ധർമസ്യൈവ", "Darmasya eva", "ധർമസ്യ ഏവ"),
        ("ତ୍ୱମେବ ମୟୋକ୍ତଃ", "tvam eva mayA uktaH", "ତ୍ୱମ୍ ଏବ ମୟା ଉକ୍ତଃ"),
    ],
)
def test_words_are_written_as_the_edition_writes(text, words, expected):
    assert written(text, words) == expected


def test_further_signs_of_the_ascii_schemes():
    assert written("bhagavAn.h sa{\\m+}hitAM vadet.h", "BagavAn saMhitAm vadet", "itrans") == "bhagavAn saMhitAm vadet"
    assert written("SakuneV patato", "SakuneH patataH", "slp1") == "SakuneH patataH"


def test_a_dash_at_a_lines_end_breaks_no_word():
    assert lines_of("tato dhṛtarāṣṭra uvāca -\ndharmakṣetre")[0] == ["tato dhṛtarāṣṭra uvāca -", "dharmakṣetre"]


@pytest.mark.parametrize("scheme", ["hk", "slp1"])
def test_a_slash_is_an_accent_or_a_danda(scheme):
    assert [run.sounds for run in read_line("i/ndro ra/tam", scheme).utterances] == ["índrorátam"]
    assert [run.sounds for run in read_line("vadati/tatra nara ca//", scheme).utterances] == ["vadati", "tatranaraca"]


@pytest.mark.parametrize("script", INDIAN_SCRIPTS)
def test_every_script_goes_there_and_back(script):
    text = "dharmakṣetre kurukṣetre samavetā yuyutsavaḥ | so 'bravīd ṛṣiṃ kauravair balam"
    assert scriptio.transliterate(scriptio.transliterate(text, script), "iast") == text
    assert (
        scriptio.transliterate(scriptio.transliterate("अ॒ग्निमी॑ळे", script.replace("bengali", "deva")), "iast")
        == "agnímīḷe"
    )


@pytest.mark.parametrize("scheme", SCHEMES)
def test_the_tables_are_the_librarys(scheme):
    assert library_tables(scheme)["consonants"] == sanscript.SCHEMES[LIBRARY_NAMES.get(scheme, scheme)]["consonants"]


def test_between_scripts_a_schools_signs_stay():
    assert scriptio.transliterate("ज्योतीꣳ॑षि यो᳚ऽस्मान्", "telugu") == "జ్యోతీꣳ॑షి యో᳚ఽస్మాన్"


def test_iast_is_written_by_one_function():
    assert to_iast("prauga tita" + "u") == spell("prauga titau", IAST) == "praüga titaü"


@pytest.mark.parametrize(
    ("text", "words", "whole_vowels", "expected"),
    [
        ("tathaiva ceṣṭaḥ", "taTA eva ca izwaH", False, "tath aiva ceṣṭaḥ"),
        ("tathaiva ceṣṭaḥ", "taTA eva ca izwaH", True, "tathaiva ceṣṭaḥ"),
        ("तथैव चेष्टः", "taTA eva ca izwaH", False, "तथैव चेष्टः"),
        ("hyapi maharṣiḥ", "hi api mahA-fziH", False, "hy api maharṣiḥ"),
        ("ह्यपि मुनिरित्युवाच", "hi api muniH iti uvAca", False, "ह्यपि मुनिर् इत्य् उवाच"),
        ("తదోషధిః", "tat ozaDiH", False, "తద్ ఓషధిః"),
    ],
)
def test_keeping_the_sandhi_writes_no_fragment(text, words, whole_vowels, expected):
    assert written(text, words, keep_sandhi=True, whole_vowels=whole_vowels) == expected


def test_keeping_the_sandhi_in_another_script():
    marked = written("tathaiva munirityuvāca", "taTA eva muniH iti uvAca", keep_sandhi=True, to="devanagari")
    assert marked == "तथैव मुनिर् इत्य् उवाच"


@pytest.mark.parametrize(
    ("words", "joined"),
    [
        ("an-āviddham", "anāviddham"),
        ("gacchan api", "gacchann api"),
        ("harī etau", "harī etau"),
        ("bāhū asya", "bāhū asya"),
        ("dve phale ānaya", "dve phale ānaya"),
        ("yajete iti", "yajete iti"),
        ("amī aśvāḥ aho apehi", "amī aśvā aho apehi"),
        ("devī uvāca vane api", "devy uvāca vane 'pi"),
        ("ag[n]im iha āha", "ag[n]im ihāha"),
        ("çivaḥ api atʰa iha", "çivo 'py atʰeha"),
        ("agnā3i iti", "agnā3i iti"),
        ("tataḥ ca tadā duryo-\ndhanaḥ api", "tataś ca tadā duryo-\ndhano 'pi"),
        ("tataḥ ca tadā mahad-\nbhayam api", "tataś ca tadā mahad-\nbhayam api"),
        ("తథా ఏవ చ", "తథైవ చ"),
    ],
)
def test_join(words, joined):
    assert scriptio.join(words) == joined


def test_a_broken_word_is_transliterated_as_one():
    assert scriptio.transliterate("दृष्ट्वा तु तदा वी॒-\nर्या॑णि", "iast").endswith("vī-\nryā̀ṇi")


@pytest.mark.parametrize("scheme", ["iast", "devanagari", "telugu", *ASCII_SCHEMES])
def test_joining_is_the_same_in_every_scheme(scheme):
    random = Random(0)
    vocabulary = "rāmaḥ api ca iti tat vanam gacchan ṛṣiḥ eva punaḥ hi tau asti śrutvā ā saḥ".split()  # noqa: SIM905
    for _ in range(40):
        words = " ".join(random.choices(vocabulary, k=4))
        there = scriptio.join(
            scriptio.transliterate(words, scheme, scheme="iast"), scheme=scheme, to="slp1", find=False
        )
        assert there == scriptio.join(words, to="slp1", find=False)
