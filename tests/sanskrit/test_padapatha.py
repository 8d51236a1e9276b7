"""Seams and the padapāṭha. The right values are those of Śākalya's text and of the Taittirīyas'."""

import re
from random import Random

import pytest
import regex

import scriptio
from scriptio import ScriptioError
from scriptio.evaluation.gold import file_gold
from scriptio.evaluation.sandhi import evaluate_sandhi


def padapatha(text, **options):
    return scriptio.split(text, padapatha=True, **options).text


@pytest.mark.parametrize(
    ("text", "padas"),
    [
        ("अ॒ग्निमी॑ळे पु॒रोहि॑तं", "अ॒ग्निम् । ई॒ळे॒ । पु॒रःऽहि॑तम्"),
        ("वाय॒वा या॑हि", "वायो॒ इति॑ । आ । या॒हि॒"),
        ("होता॑रं रत्न॒धात॑मम् ॥ १ ॥", "होता॑रम् । र॒त्न॒ऽधात॑मम् ॥ १ ॥"),
        ("स नः॑ पि॒तेव॑ सू॒नवे॑", "सः । नः॒ । पि॒ताऽइ॑व । सू॒नवे॑"),
        ("द्रव॑त्पाणी॒ शुभ॑स्पती", "द्रव॑त्पाणी॒ इति॒ द्रव॑त्ऽपाणी । शुभः॑ । प॒ती॒ इति॑"),
        ("उदु॒ त्यं जा॒तवे॑दसं", "उत् । ऊँ॒ इति॑ । त्यम् । जा॒तऽवे॑दसम्"),
        ("utó no asyā́ uṣásaḥ", "utó íti | naḥ | asyā́ḥ | uṣásaḥ"),
        ("apsv àntáḥ", "ap-sú | antár íti"),
        ("apsv àntár amŕ̥tam", "ap-sú | antáḥ | amŕ̥tam"),
        ("turváṇiḥ kaḥ", "turváṇiḥ | kar íti kaḥ"),
        ("r̥tā́vr̥dhā dhiyā́vasuḥ", "r̥tá-vr̥dhā | dhiyā́-vasuḥ"),
        ("mitrā́váruṇā hárī iva", "mitrā́váruṇā | hárī ivéti hárī-iva"),
    ],
)
def test_sakalyas_padas(text, padas):
    assert padapatha(text) == padas


@pytest.mark.parametrize(
    ("text", "padas"),
    [
        ("दे॒वा॒सु॒राः", "दे॒वा॒सु॒रा इति॑ देवऽअ॒सु॒राः"),
        ("प्रार्प॑यतु॒ श्रेष्ठ॑तमाय", "प्रेति॑ । अ॒र्प॒य॒तु॒ । श्रेष्ठ॑तमा॒येति॒ श्रेष्ठ॑ऽत॒मा॒य॒"),
        ("अ॒स्मिन्गोप॑तौ स्यात", "अ॒स्मिन् । गोप॑ता॒विति॒ गोऽप॒तौ॒ । स्या॒त॒"),
        ("indrāgnī́ pitéva", "indrāgnī́ ítīndra-agnī́ | pitā́ | iva"),
    ],
)
def test_the_taittiriyas_padas(text, padas):
    assert padapatha(text, accents="taittiriya") == padas


def test_a_single_lines_own_signs_choose_the_style():
    assert padapatha("अ॒घशꣳ॑सः") == "अ॒घशꣳ॑स॒ इत्य॒घऽशꣳ॒सः॒"


def test_the_grammar_tells_a_dual_from_a_singular():
    assert "devī́ íti |" in padapatha("devī́ devébhir yajaté yájatraiḥ tasthatuḥ")
    assert "íti" not in padapatha("prá ṇo devī́ sárasvatī vā́jebhir vājínīvatī")


def test_any_script_and_no_accents():
    assert padapatha("वाय॒वा या॑हि", to="telugu") == "వాయో॒ ఇతి॑ । ఆ । యా॒హి॒"
    assert padapatha("agnim īḷe purohitam", to="devanagari") == "अग्निम् । ईळे । पुरःऽहितम्"


def test_signs_and_notes_stay():
    result = scriptio.split("agním īḷe, pu(ró)hitam [see note] yajñásya || 1 ||", padapatha=True)
    assert result.text == "agním | īḷe, | pu(ráḥ)-hitam | [see note] yajñásya || 1 ||"
    assert [result.source[start:end] for start, end, _ in result.left] == ["see note"]


def test_words_have_their_padas_and_confidences():
    father, like, child = scriptio.split("pitéva sūnáve", padapatha=True).words
    assert (father.pada, like.pada, child.pada) == ("pitā́-iva", None, "sūnáve")
    assert 0.9 < father.pada_confidence <= father.confidence


@pytest.mark.parametrize(
    ("word", "members"),
    [
        ("ékādaśakapālam", ["ékādaśa", "kapālam"]),
        ("brahmavādínaḥ", ["brahma", "vādínaḥ"]),
        ("ghr̥tā́hutiḥ", ["ghr̥tá", "āhutiḥ"]),
        ("svàśvaḥ", ["sú", "aśvaḥ"]),
        ("chándobhiḥ", ["chándaḥ", "bhiḥ"]),
        ("yájamānaḥ", []),
    ],
)
def test_members_have_their_own_accents(word, members):
    (found,) = scriptio.split(word, "vedic", compounds="hyphen").words
    assert found.members == members
    assert 0.5 < found.seam_confidence <= 1


def test_vedic_compounds_are_cut_only_on_request():
    line = "puróhitaṁ ŕ̥ṣibhiḥ"
    assert scriptio.split(line).text == scriptio.split(line, compounds="join").text == "puróhitam ŕ̥ṣibhiḥ"
    assert scriptio.split(line, compounds="hyphen").text == "puráḥ-hitam ŕ̥ṣi-bhiḥ"
    assert scriptio.split(line, compounds="split").text == "puráḥ hitam ŕ̥ṣibhiḥ"
    assert scriptio.split(line, compounds="hyphen", keep_sandhi=True).text == "puró-hitaṁ ŕ̥ṣi-bhiḥ"


def test_a_file_gives_a_line_for_each_line(tmp_path):
    path = tmp_path / "hymn.txt"
    path.write_text("वाय॒वा या॑हि ।\n\nHymn to the wind\n", encoding="utf-8")
    assert scriptio.split_file(path, format="padapatha").text == "वायो॒ इति॑ । आ । या॒हि॒ ।\n\nHymn to the wind\n"


def test_a_padapatha_cannot_keep_the_sandhi():
    with pytest.raises(ScriptioError, match="keep-sandhi"):
        padapatha("pitéva", keep_sandhi=True)


def test_sakalya_restores_what_the_metre_has_lengthened():
    assert padapatha("índro mádāya vāvr̥dhe") == "índraḥ | mádāya | vavr̥dhe"


def test_prose_without_accents_is_cut_too():
    line = "sa ājyaṃ nirvapet paśukāmaḥ paśuṣu pratitiṣṭhan"
    words = scriptio.split(line, "vedic", compounds="hyphen").text.split()
    assert words[-3:] == ["paśu-kāmaḥ", "paśuṣu", "prati-tiṣṭhan"]


def test_a_seam_that_the_user_has_decided_stands(tmp_path):
    path = tmp_path / "corrections.jsonl"
    path.write_text('{"input": "ratnadhā́tamam", "gold": "ratnadhā́-tamam"}\n', encoding="utf-8")
    assert padapatha("hótāraṁ ratnadhā́tamam", corrections=path) == "hótāram | ratnadhā́-tamam"


LINES = [
    "drávatpāṇī śúbhas patī utó pitéva apsv àntáḥ",
    "sahasrākṣáḥ svàśvaḥ préṣitaḥ úd u tyáṁ hárī iva śatakrato",
    "दे॒वा॒सु॒राः संय॑त्ता आसन् प्रार्प॑यतु॒ श्रेष्ठ॑तमाय॒ कर्म॑णे",
]


@pytest.mark.filterwarnings("ignore::scriptio.ScriptioWarning")
@pytest.mark.parametrize(
    "options",
    [
        {"padapatha": True},
        {"padapatha": True, "accents": "taittiriya"},
        {"compounds": "hyphen"},
        {"compounds": "hyphen", "keep_sandhi": True},
    ],
)
def test_no_sign_is_lost_wherever_it_stands(options):
    random, texts = Random(0), []
    for _ in range(60):
        letters = regex.findall(r"\X", random.choice(LINES))
        start = random.randrange(len(letters) - 3)
        letters.insert(start + random.randint(1, 3), random.choice("),]"))
        letters.insert(start, random.choice("(*["))
        texts.append("".join(letters[random.randint(0, start) :]))
    for text, result in zip(texts, scriptio.split(texts, "vedic", **options), strict=True):
        assert re.findall(r"[][(),*]", result.text) == re.findall(r"[][(),*]", text)
        if options.get("keep_sandhi") and regex.search(r"\p{Latin}", text):
            assert re.sub("[- ]", "", result.text) == text.replace(" ", "")


def test_the_evaluation_cuts_compounds_only_on_request(tmp_path):
    path = tmp_path / "gold.jsonl"
    path.write_text('{"input": "agním īḷe puróhitam", "gold": "agním īḷe puróhitam"}\n', encoding="utf-8")
    assert evaluate_sandhi(file_gold(path).rows, "vedic").scores["exact"] == 100
