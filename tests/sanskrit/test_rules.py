import pytest
from hypothesis import given
from hypothesis import strategies as st

import scriptio
from scriptio.sanskrit.notation.roman import word_sounds
from scriptio.sanskrit.sandhi.alignment import align, joined
from scriptio.sanskrit.sandhi.junctions import explain
from scriptio.sanskrit.sandhi.spelling import spelling_key


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("yáḥ hatvā́ áhim áriṇāt saptá síndhūn", "yó hatvā́him áriṇāt saptá síndhūn"),
        ("ā́ tú ā́ ita", "ā́ tv éta"),
        ("apsú antár amṛ́tam", "apsv àntár amṛ́tam"),
        ("té avardhanta", "tè 'vardhanta"),
        ("diví iva", "divī̀va"),
        ("saḥ api", "so 'pi"),
        ("saḥ gacchati", "sa gacchati"),
        ("manasaḥ gatiḥ", "manaso gatiḥ"),
        ("punaḥ api", "punar api"),
        ("punar ramate", "punā ramate"),
        ("hariḥ ramate", "harī ramate"),
        ("devāḥ ūcuḥ", "devā ūcuḥ"),
        ("tat śrutvā", "tac chrutvā"),
        ("tad hi", "tad dhi"),
        ("vāk mayam", "vāṅ mayam"),
        ("tān ca", "tāṃś ca"),
        ("rājan iti", "rājann iti"),
        ("tau ubhau", "tāv ubhau"),
        ("vane iha", "vana iha"),
        ("tava chāyā", "tava cchāyā"),
        ("mahā-ṛṣiḥ ca", "maharṣiś ca"),
        ("sa-putraḥ", "saputraḥ"),
        ("rāmaḥ, api ca | iti āha || 3 ||", "rāmaḥ, api ca | ity āha || 3 ||"),
        ("रामः अपि तत् उवाच", "रामोऽपि तदुवाच"),
        ("यः ह॒त्वा अहि॑म् अरि॑णात् स॒प्त सिन्धू॑न्", "यो ह॒त्वाहि॒मरि॑णात्स॒प्त सिन्धू॑न्"),
    ],
)
def test_join(words, text):
    assert scriptio.join(words) == text


@pytest.mark.parametrize(
    ("text", "words", "rule"),
    [
        ("devā́m̐ éhá", "devā́n ā́ ihá", "ān + vowel → ām̐ (Vedic)"),
        ("sácasvā naḥ", "sácasva naḥ", "final vowel lengthened (Vedic)"),
        ("ní ṣīdata", "ní sīdata", "initial turns retroflex"),
        ("séd", "sáḥ ít", "saḥ + vowel, fused (Vedic)"),
        ("rāmo gacchati", "rāmaḥ gacchati", "as + voiced → o"),
        ("phalan dadāti", "phalam dadāti", "m + stop → its nasal"),
        ("agnir ddevaḥ", "agniḥ devaḥ", "r + consonant, doubled"),
        ("upary yupari", "upari upari", "ri + vowel → ryy"),
        ("tatvam", "tat tvam", "t + tv, tr → tv, tr"),
        ("evaṃ vveda", "evam veda", "m + semivowel, nasalised"),
        ("vāg mama", "vāk mama", "stop + nasal → voiced"),
        ("tad hi", "tat hi", "stop + h → voiced"),
        ("kin hnute", "kim hnute", "m + hn → n"),
    ],
)
def test_alignment_names_the_rule(text, words, rule):
    alignment = align("".join(map(word_sounds, text.split())), list(map(word_sounds, words.split())))
    assert alignment.junctions[0].rule == rule


@pytest.mark.parametrize(("text", "words"), [("rāmo gacchati", "rāmāḥ gacchati"), ("hatvā́him", "hatvā ahim")])
def test_words_that_do_not_make_the_text_are_refused(text, words):
    assert align("".join(map(word_sounds, text.split())), list(map(word_sounds, words.split()))) is None


def test_only_a_retroflex_that_the_word_before_caused_is_undone():
    assert align("práhiRomi", ["prá", "hinomi"]).words == ["prá", "hinomi"]
    assert align("brahmaRaH", ["brahmanaH"]).words == ["brahmaRaH"]


@pytest.mark.parametrize(
    "spellings",
    ["karmaṇā karmmaṇā", "hantum haṃtum", "sattva satva", "gacchati gachati", "ūrdhva ūrddhva", "sūrya sūryya",
     "saṃgama saṅgama", "saṃnyāsa sannyāsa", "īḍe īḷe", "paṅkti paṃkti paṅti", "putra puttra", "saṃyata saṃyyata"],
)  # fmt: skip
def test_every_spelling_of_a_word_has_one_key(spellings):
    assert len({spelling_key(word_sounds(word)) for word in spellings.split()}) == 1


@pytest.mark.parametrize("words", ["datta data", "anna ana", "buddha budha", "saṃyama sayama"])
def test_different_words_keep_different_keys(words):
    assert len({spelling_key(word_sounds(word)) for word in words.split()}) == 2


def test_no_rule_explains_an_impossible_junction():
    assert explain("rAmaH", "gacCati", "rAmogacCati", 3) == "as + voiced → o"
    assert explain("rAmaH", "patati", "rAmopatati", 3) is None


VOCABULARY = "yáH hatvÁ áhim tát Srutám devÁH índraH ví tÁn ca Rá fzíH mahÉ tÓ vÁk hí agníH ráTam te íti CándaH".split()  # noqa: SIM905


@given(st.lists(st.sampled_from(VOCABULARY), min_size=1, max_size=8))
def test_rewrites_of_joined_words_give_the_words_back(words):
    sounds, gaps, rewrites = joined(words).spelled_out()
    assert len(sounds) == len(gaps) == len(rewrites)
    assert "".join(rewrites).split() == words
    assert align(sounds, words).words == words


@pytest.mark.parametrize(
    ("text", "words", "whole"),
    [
        ("so'stutaH", "saH a-stutaH", "saH astutaH"),
        ("kramayogeREva", "krama-yogena eva", "kramayogeRa eva"),
        ("tacCatrumaraRam", "tat Satru-maraRam", "tat SatrumaraRam"),
        ("camaharzirAha", "ca mahA-fziH Aha", "ca maharziH Aha"),
    ],
)
def test_a_whole_compound_has_the_texts_inside_and_its_own_ends(text, words, whole):
    alignment = align(text.replace("'", ""), words.replace("-", " ").split())
    assert alignment.with_whole_compounds([sign == "-" for sign in words if sign in "- "]) == whole.split()
