"""The shipped models on text as people bring it."""

import random
import unicodedata
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

import scriptio
from scriptio import ScriptioError, ScriptioWarning
from scriptio.errors import LONGEST_TEXT
from scriptio.loading import load_search_model
from scriptio.sanskrit.options import SplitOptions
from scriptio.sanskrit.splitter import Splitter

VERSE, WORDS = "yó hatvā́him áriṇāt saptá síndhūn", "yáḥ hatvā́ áhim áriṇāt saptá síndhūn"
SLOKA = "māmakāḥ pāṇḍavāś caiva kim akurvata sañjaya"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (VERSE, WORDS),
        (unicodedata.normalize("NFD", VERSE), WORDS),
        (VERSE.replace(" ", ""), WORDS),
        (WORDS, WORDS),
        ("यो ह॒त्वाहि॒मरि॑णात्स॒प्त सिन्धू॑न्", "यः ह॒त्वा अहि॑म् अरि॑णात् स॒प्त सिन्धू॑न्"),
        ("यः ह॒त्वा अहि॑म् अरि॑णात् स॒प्त सिन्धू॑न्", "यः ह॒त्वा अहि॑म् अरि॑णात् स॒प्त सिन्धू॑न्"),
        ("agním īḻe puróhitaṁ yajñásya devám r̥tvíjam", "agním īḻe puróhitam yajñásya devám r̥tvíjam"),
        ("agním īḷe puróhitaṃ yajñásya devám ṛtvíjam", "agním īḷe puróhitam yajñásya devám ṛtvíjam"),
        ("póṣam evá divé-dive", "póṣam evá divé-dive"),
        ("agním īḷe puróhitaṁ | … || RV_1,1.1 ||", "agním īḷe puróhitam | … || RV_1,1.1 ||"),
        ("1.1.1a\tagním īḷe puróhitaṁ", "1.1.1a\tagním īḷe puróhitam"),
        ("अ॒ग्निमी॑ळे पु॒रोहि॑तम् ।। १।।", "अ॒ग्निम् ई॒ळे॒ पु॒रोहि॑तम् ।। १।।"),
        ("ag[n]ím īḷe (puróhitaṁ)", "ag[n]ím īḷe (puróhitam)"),
        ("rāmo [']pi gacchati", "rāmaḥ [a]pi gacchati"),
        ("रामो[ऽ]पि गच्छति", "रामः [अ]पि गच्छति"),
        ("rāmo pi, vanaṃ gacchati", "rāmaḥ api, vanam gacchati"),
        ("tathai(va) rāmaḥ", "tathā e(va) rāmaḥ"),
        ("tathaiva¹ rāmo²³ gacchati", "tathā eva¹ rāmaḥ²³ gacchati"),
        ("†rāma† uvāca", "†rāmaḥ† uvāca"),
        ("rāma(?) uvāca", "rāmaḥ(?) uvāca"),
        ("'gne tváṃ no ántamaḥ", "agne tvám naḥ ántamaḥ"),
        (SLOKA, "māmakāḥ pāṇḍavāḥ ca eva kim akurvata sañjaya"),
        (SLOKA.capitalize(), "māmakāḥ pāṇḍavāḥ ca eva kim akurvata sañjaya"),
        ("तथाऽपि रामोऽगच्छत् ॥ १ ॥", "तथा अपि रामः अगच्छत् ॥ १ ॥"),
        ("ॐनमः शिवाय", "ॐ नमः शिवाय"),
        ("rāmo ’pi, “vanaṃ” gacchati", "rāmaḥ api, “vanam” gacchati"),
        ("rāmo 'gacchati' iti", "rāmaḥ 'gacchati' iti"),
        ("brahmaṇo vacanaṃ śrutvā brahmaṇā saha", "brahmaṇaḥ vacanam śrutvā brahmaṇā saha"),
        ("rāmo gacchati | Translated", "rāmaḥ gacchati | Translated"),
        ("rāmo gacchati 3 times", "rāmaḥ gacchati 3 times"),
        ("rāmo gacchati || 3 || tatas", "rāmaḥ gacchati || 3 || tataḥ"),
        ("sauvāca", "saḥ uvāca"),
    ],
)
def test_text_as_typed(text, expected):
    assert scriptio.split(text).text == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("अ॒प्स्व१॒॑न्तर॒मृत॑म्", "apsú antár amṛ́tam"), ("क्वे॒३॒॑दानीं॒", "kvà idā́nīm"), ("वी॒र्या॑णि", "vīryā̀ṇi")],
)
def test_kampa_and_independent_svarita(text, expected):
    assert scriptio.split(text, to="iast").text == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("यो᳚ऽस्मान् द्वेष्टि॒", "yáḥ asmā́n dvéṣṭi"),
        ("सो᳚ऽब्रवी॒द्वरं॑ वृणै", "sáḥ abravīt váram vṛṇai"),
        ("तथ्स॑वि॒तुर्वरे᳚ण्यम्", "tát savitúḥ váreṇyam"),
    ],
)
def test_known_words_settle_what_the_taittiriyas_marks_leave_open(text, expected):
    assert scriptio.split(text, to="iast").text == expected


def test_a_word_with_a_misplaced_stroke_is_unsure():
    with pytest.warns(ScriptioWarning, match="fits no accent"):
        words = scriptio.split("अ॒ग्निमी॑ळे पु॒रोहि॑तं य॒ज्ञस्य॑ दे॒वमृ॑त्विज॑म्", accents="rigveda").words
    assert [word.confidence <= 0.5 for word in (words[0], words[-1])] == [False, True]


def test_the_command_takes_the_schools_name(cli):
    line = "पञ्च॑ न॒द्यः॒ सर॑स्वतीम्"
    assert cli("join", "--accents", "vajasaneyi", "--to", "iast", "--text", line).out == "páñca nadyàḥ sárasvatīm\n"
    assert "accent system" in cli("split", "--accents", "jaiminiya", "--text", line).err


def test_a_nasal_inside_a_word_keeps_its_sign():
    assert scriptio.split("सोम॑स्या॒ꣳशुः").text == "सोम॑स्य अ॒ꣳशुः".replace("अ॒ꣳ", "अꣳ॒")


def test_ascii_scheme_with_accents():
    assert scriptio.split("yo/ hatvA/him a/riRAt", scheme="slp1").text == "ya/H hatvA/ a/him a/riRAt"


def test_an_ascii_scheme_must_be_named():
    with pytest.warns(ScriptioWarning, match="--from"):
        assert scriptio.split("dharmakSetre kurukSetre samavetA yuyutsavaH").words == []


def test_unaccented_text_gets_unaccented_words_from_the_vedic_model():
    assert scriptio.split("yohatvāhimariṇāt", model="vedic").text == "yaḥ hatvā ahim ariṇāt"


@pytest.mark.parametrize(
    "line",
    [
        "",
        "   ",
        "Hymn to Indra (Ṛgveda 2.12)",
        "Translated from the Ṛgveda",
        "Chapter 1",
        "Agni",
        "Indra slays Vritra",
        "some random notes about a poem",
        "これは Rigveda の注です",
        "यह एक टिप्पणी है",
        "https://example.org/tatrāsti",
    ],
)
def test_other_lines_pass_through(line):
    assert scriptio.split(f"{VERSE}\n{line}\r\n{VERSE}").text == f"{WORDS}\n{line}\r\n{WORDS}"


def test_unread_accents_are_named_and_not_guessed():
    with pytest.warns(ScriptioWarning, match=r"line 2: .*U\+A8E4"):
        result = scriptio.split("अ॒ग्निमी॑ळे\nअ꣤ग्न꣣ आ꣡ या꣤हि वी꣣त꣡ये꣤", to="iast")
    assert result.text == "agním īḷe\nagne ā yāhi vītaye"


def test_spans_rules_and_alternatives():
    text = f"1. {VERSE}\n2. sá ghā no yóga ā́ bhuvat"
    result = scriptio.split(text, top_k=3)
    assert [text[word.start : word.end] for word in result.words[:3]] == ["yó", "hatvā́", "ā́him"]
    assert [word.rule for word in result.words[:2]] == ["as + voiced → o", "a + a → ā"]
    yoga = next(word for word in result.words if text[word.start : word.end] == "yóga")
    assert {yoga.text, yoga.alternatives[0].text} == {"yóge", "yógaḥ"}
    assert yoga.confidence + yoga.alternatives[0].probability <= 1.001
    assert result.readings[0].text == result.text
    assert len({reading.text for reading in result.readings}) == 3


def test_an_elided_vowel_starts_at_the_avagraha():
    text = "rāmo 'pi gacchati"
    assert [text[word.start : word.end] for word in scriptio.split(text).words] == ["rāmo", "'pi", "gacchati"]


def test_a_junction_that_no_rule_makes_is_flagged():
    assert [word.flagged for word in scriptio.split("tad karoti rāmaḥ").words] == [True, False, False]


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        (None, "saḥ sa putraḥ haṃsa rūpeṇa abravīt"),
        ("hyphen", "saḥ sa-putraḥ haṃsa-rūpeṇa abravīt"),
        ("join", "saḥ saputraḥ haṃsarūpeṇa abravīt"),
    ],
)
def test_compounds(mode, expected):
    assert scriptio.split("sa saputro haṃsarūpeṇābravīt", compounds=mode).text == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("haṃsarūpeṇa munirityuvāca", "haṃsa-rūpeṇa munir ity uvāca"),
        ("मुनिरित्युवाच ॥ १ ॥", "मुनिर् इत्य् उवाच ॥ १ ॥"),
        ("Tathaiva rāmo'pi", "Tath aiva rāmo 'pi"),
    ],
)
def test_keep_sandhi(text, expected):
    assert scriptio.split(text, keep_sandhi=True).text == expected


@pytest.mark.parametrize("space", [" ", ""])
def test_a_long_line_is_split_whole(space):
    sentence = "agním īḷe puróhitaṃ yajñásya devám ṛtvíjaṃ hótāraṃ ratnadhā́tamaṃ ".replace(" ", space)
    words = [word.text for word in scriptio.split(sentence * 150, top_k=1).words]
    assert words == "agním īḷe puróhitam yajñásya devám ṛtvíjam hótāram ratnadhā́tamam".split() * 150  # noqa: SIM905


def test_results_do_not_depend_on_the_batch():
    lines = [SLOKA, "rāmo 'pi", "", "dharmakṣetre kurukṣetre samavetā yuyutsavaḥ" * 12, "tac chrutvā vacanaṃ tasya"]
    together = Splitter(load_search_model("classical"), SplitOptions()).split(lines[::-1])[::-1]
    alone = [scriptio.split(line, "classical") for line in lines]
    for one, other in zip(together, alone, strict=True):
        assert [reading.text for reading in one.readings] == [reading.text for reading in other.readings]
        assert [word.confidence for word in one.words] == pytest.approx(
            [word.confidence for word in other.words], abs=2e-4
        )


def test_words_and_analyses_are_the_same_alone_as_among_enough_lines_for_many_parts():
    words = f"{SLOKA} tac chrutvā vacanaṃ tasya dharmakṣetre kurukṣetre samavetā yuyutsavaḥ".split()
    generator = random.Random(0)
    lines = [" ".join(generator.choices(words, k=generator.randint(5, 8))) for _ in range(90)]
    for line, together in zip(lines, scriptio.split(lines, "classical", analyze=True), strict=True):
        alone = scriptio.split(line, "classical", analyze=True)
        assert [(word.text, word.lemma, word.features) for word in together.words] == [(word.text, word.lemma, word.features) for word in alone.words]  # fmt: skip
        assert [word.analyses[0].confidence for word in together.words] == pytest.approx([word.analyses[0].confidence for word in alone.words], abs=3e-4)  # fmt: skip


@pytest.mark.parametrize(
    "call",
    [
        lambda: scriptio.split(None),
        lambda: scriptio.split([VERSE, b"x"]),
        lambda: scriptio.split(VERSE, scheme="morse"),
        lambda: scriptio.split(VERSE, top_k=0),
        lambda: scriptio.split(VERSE, model="heian"),
        lambda: scriptio.split(VERSE, device="abacus"),
        lambda: scriptio.split("ā" * (LONGEST_TEXT + 1)),
    ],
)
def test_bad_input(call):
    with pytest.raises(ScriptioError):
        call()


PIECES = [
    *"aāiuṛeokgtdnmyrvsśhṃḥ'-|[]1 3.\t\n",
    "á",
    "ái",
    "\u0301",
    "\u200d",
    *"अआकतनमयरविाेो्ंःऽॐ१३।",
    "\u0951",
    "\u0952",
    "꣢",
]
MIXED_TEXT = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=40).map("".join)


@given(MIXED_TEXT, st.sampled_from(["vedic", "classical"]), st.sampled_from(["split", "hyphen", "join"]),
       st.sampled_from([None, None, "slp1", "itrans", "velthuis"]), st.sampled_from([None, "devanagari", "iso"]))  # fmt: skip
def test_spans_are_ordered_and_lie_within_any_text(text, model, compounds, scheme, to):
    with warnings.catch_warnings(action="ignore", category=ScriptioWarning):
        result = scriptio.split(text, model, compounds=compounds, scheme=scheme, to=to)
    spans = [(word.start, word.end) for word in result.words]
    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert spans == sorted(spans)
    assert all(word.text and 0 <= word.confidence <= 1 for word in result.words)
    rest = iter(result.text)
    assert all(letter in rest for word in result.words for letter in word.text)
    assert result.text.count("\n") == text.count("\n")


@given(
    st.text(
        st.characters(min_codepoint=0x370, exclude_categories=["Cs"]).filter(lambda c: not "\u0900" <= c <= "\u1eff")
    )
)
def test_what_is_not_sanskrit_comes_through_unchanged(text):
    assert scriptio.split(text).text == text
    assert scriptio.split(f"{VERSE} |\n{text}").text == f"{WORDS} |\n{text}"


@given(st.sets(st.integers(0, 54), min_size=2, max_size=2), st.sampled_from(["split", "join"]))
def test_an_editors_brackets_are_neither_lost_nor_doubled(places, compounds):
    text, (start, end) = "tāṃś ca rājann āha tataś ceti rāmo 'pi nṛpāv agnim īḍe", sorted(places)
    result = scriptio.split(f"{text[:start]}[{text[start:end]}]{text[end:]}", compounds=compounds)
    assert {"".join(char for char in reading.text if char in "[]") for reading in result.readings} == {"[]"}


@given(st.lists(st.sampled_from(PIECES[:29]), max_size=40).map("".join))
def test_keeping_sandhi_only_adds_spaces_and_hyphens(text):
    with warnings.catch_warnings(action="ignore", category=ScriptioWarning):
        marked = scriptio.split(text, keep_sandhi=True).text
    assert marked.replace(" ", "").replace("-", "") == text.replace(" ", "").replace("-", "")
