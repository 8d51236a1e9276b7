"""Telling Sanskrit from what stands around it. Only the tests of `split` involve a model."""

import json
import warnings
from random import Random

import pytest

import scriptio
from scriptio import ScriptioWarning
from scriptio.sanskrit.text.finding import find, is_sanskrit
from scriptio.sanskrit.text.languages import NAMES, language, sanskrit_cost
from scriptio.sanskrit.text.reading import read_line

ENGLISH, HINDI, PRAKRIT = NAMES["european"], NAMES["devanagari"], NAMES["prakrit"]


def left(text, scheme=None):
    return [(text[start:end], reason) for start, end, reason in read_line(text, scheme).left]


def found(text, scheme=None):
    return [run.typed for run in read_line(text, scheme).utterances]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Saṃjaya said:", ENGLISH),
        ("Śaṅkara's commentary", ENGLISH),
        ("a man came in a van", ENGLISH),
        ("O Arjuna, son of Kuntī, arise!", ENGLISH),
        ("The self (ātman) is not the same as the mind (manas).", ENGLISH),
        ("Den Agni berufe ich als Bevollmächtigten", ENGLISH),
        ("tags: [yoga, dharma]", ENGLISH),
        ("title: Hymns to Agni", ENGLISH),
        ("राम ने रावण को मारा।", HINDI),
        ("हे महाबाहो! निस्सन्देह मन चञ्चल है।", HINDI),
        ("भगवान् विष्णुका अवतार", HINDI),
        ("ऋग्वेद, यजुर्वेद, सामवेद तथा अथर्ववेद चार वेद हैं।", HINDI),
        ("सनकादिक ब्रह्मादि मुनीसा। नारद सारद सहित अहीसा॥", HINDI),
        ("हा श्लोक भगवद्गीतेतील दुसऱ्या अध्यायात आहे.", HINDI),
        ("णमो अरिहंताणं णमो सिद्धाणं णमो आयरियाणं", PRAKRIT),
        ("amiaṃ pāuakavvaṃ paḍhiuṃ souṃ a je ṇa āṇaṃti", PRAKRIT),
        ("రాముడు రావణుడిని చంపాడు అని చెప్పారు", "Telugu"),
        ("রাম রাবণকে বধ করেছিলেন", "Bengali"),
        ("これは Rigveda の注です", "another script"),
        ("Ṛgveda Saṃhitā", "a name or a title"),
        ("(तै. उ. २। ९। १)", "reference"),
        ("Adhyāya 2", "reference"),
        ("anusvara\tṃ", "markup"),
        ("<br>", "markup"),
        ("<details>", "markup"),
        ("[tathaiva](notes/a.md)", "markup"),
        ("\\begin{document}", "markup"),
        ("% tathaiva ca", "markup"),
    ],
)
def test_a_line_with_no_sanskrit_is_left_by_every_job(text, reason):
    assert reason in [own for _, own in left(text)]
    assert not is_sanskrit(text)
    assert scriptio.split(text).text == scriptio.join(text) == scriptio.transliterate(text, "kannada") == text


@pytest.mark.parametrize(
    ("text", "sanskrit", "rest"),
    [
        ("iti garbhādhānam (sic)", ["iti garbhādhānam"], ["sic"]),
        ("om. B; tathā C", ["tathā"], ["om.", "B", "C"]),
        ("tathaivoktaṃ mayā [see note]", ["tathaivoktaṃ mayā"], ["see note"]),
        ("tathaivoktaṃ mayā\tso I said", ["tathaivoktaṃ mayā"], ["so I said"]),
        ("Athāto 2", ["Athāto"], []),
        ("1 tato] tataḥ B; om. D", ["tato", "tataḥ"], ["B", "om.", "D"]),
        ("var. tathaiva ca", ["tathaiva ca"], ["var"]),
        ("iti(sic)", ["iti"], ["sic"]),
        ("tat<r>a gacchati", ["tat<r>a gacchati"], []),
        ("rāmo<br>gacchati", ["rāmo", "gacchati"], ["<br>"]),
        ("<i>rāmo</i> gacchati", ["rāmo</i> gacchati"], ["<i>", "</i>"]),
        ("_rāmo gacchati_ tathaiva_ca", ["rāmo gacchati_ tathaiva_ca"], []),
        ("rāmo gacch□ti tathaiva", ["rāmo", "tathaiva"], ["gacch□ti"]),
        ("इति श्रुतेः (गीता २.४७)", ["इति श्रुतेः"], ["गीता २.४७"]),
        ("मा फलेषु कदाचन। फलों में कभी नहीं।", ["मा फलेषु कदाचन"], ["फलों में कभी नहीं"]),
        ("He says “karmaṇy evādhikāras te mā phaleṣu kadācana” here", ["karmaṇy evādhikāras te mā phaleṣu kadācana"], ["He says", "here"]),
    ],
)  # fmt: skip
def test_sanskrit_beside_other_things(text, sanskrit, rest):
    assert (found(text), [own for own, _ in left(text)]) == (sanskrit, rest)


def test_ascii_schemes_have_notes_too():
    assert found("rAmo vanaM gacchati [see the note]", "hk") == ["rAmo vanaM gacchati"]
    assert not found("This file is for reference only", "slp1")


SANSKRIT = [
    "dharmakṣetre kurukṣetre samavetā yuyutsavaḥ",
    "māmakāḥ pāṇḍavāś caiva kim akurvata sañjaya",
    "na jāyate mriyate vā kadācin",
    "tato gacchati nagaram",
    "vāsāṃsi jīrṇāni yathā vihāya",
    "agním īḷe puróhitaṃ yajñásya devám ṛtvíjam",
    "athāto brahmajijñāsā",
    "yogaś cittavṛttinirodhaḥ",
    "asti kaścid vāgviśeṣaḥ",
    "sa ha mama putro bhavati",
    "तपःस्वाध्यायनिरतं तपस्वी वाग्विदां वरम्",
    "को न्वस्मिन्साम्प्रतं लोके गुणवान्",
    "सत्यं वद धर्मं चर",
    "अ॒ग्निमी॑ळे पु॒रोहि॑तम्",
]
NOTES = [
    "see note",
    "the metre is broken here",
    "a man came in a van",
    "Arjuna asks a question",
    "so in all manuscripts",
    "he made me a gift",
    "not in the Bombay edition",
    "यह पाठ अशुद्ध है",
    "राम ने रावण को मारा",
    "इसका अर्थ स्पष्ट नहीं है",
]
SIGLA = ["B", "K1", "Ñ2 V1", "(om. D)", "[Ms. A]", "(sic)", "MBh 1.2.3", "(तै. उ. २। ९। १)"]
FRAMES = [
    "{line} [{note}]",
    "{line} ({note})",
    "{line}\t{note}",
    "{note}\t{line}",
    "{line} | {note}",
    "{line} {siglum}",
]


@pytest.mark.parametrize("model", ["classical", "vedic"])
def test_an_addition_changes_no_word_and_stays_as_typed(model):
    random = Random(0)
    lines = random.choices(SANSKRIT, k=300)
    frames = [
        random.choice(FRAMES).format(line="{}", note=random.choice(NOTES), siglum=random.choice(SIGLA)) for _ in lines
    ]
    with warnings.catch_warnings(action="ignore", category=ScriptioWarning):
        alone = scriptio.split(lines, model, top_k=1)
        mixed = scriptio.split(list(map(str.format, frames, lines)), model, top_k=1)
    assert [result.text for result in mixed] == [
        frame.format(one.text) for frame, one in zip(frames, alone, strict=True)
    ]
    assert all(result.words for result in alone)


def test_every_letter_is_found_or_left():
    random, pieces = Random(1), [*SANSKRIT, *NOTES, *SIGLA, "<b>", "।", "2", "(", ")", "注"]
    for _ in range(300):
        text = random.choice([" ", ", ", "\t", ""]).join(random.choices(pieces, k=4))
        words, rest = find(text)
        spans = sorted([(word.start, word.end) for word in words] + [(start, end) for start, end, _ in rest])
        covered = [i for start, end in spans for i in range(start, end)]
        assert len(covered) == len(set(covered))
        assert {i for i, char in enumerate(text) if char.isalpha()} <= set(covered)


def test_what_was_left_is_listed_and_counted(cli):
    text = "Chapter one\ntathaivoktaṃ mayā [see note] || RV_1,1.1 ||"
    assert [(text[start:end], reason) for start, end, reason in scriptio.split(text).left] == [
        ("Chapter one", ENGLISH),
        ("see note", ENGLISH),
        ("RV_1,1.1", "reference"),
    ]
    for job in ("split", "join"):
        assert f"left 3 stretches as typed, as not Sanskrit ({ENGLISH}: 2; reference: 1)" in cli(job, stdin=text).err
    record = json.loads(cli("split", "--format", "jsonl", stdin=text).out.splitlines()[0])
    assert record["left"] == [{"start": 0, "end": 11, "reason": ENGLISH, "text": "Chapter one"}]


def test_finding_can_be_turned_off(cli):
    assert [word.start for word in scriptio.split("Agni", find=False).words] == [0]
    assert scriptio.join("man in", find=False) == "mann in"
    assert cli("join", "--no-find", "--text", "man in").out == "mann in\n"


def test_transliterate_does_as_told():
    assert scriptio.transliterate("Agni", "devanagari") == "Agni"
    assert scriptio.transliterate("Agni", "devanagari", scheme="iast") == "अग्नि"
    assert scriptio.transliterate("agni <br> RV_1,1.1", "devanagari", scheme="iast") == "अग्नि <br> RV_1,1.1"
    assert scriptio.transliterate("rAmaH [see note]", "iast", scheme="hk", find=True) == "rāmaḥ [see note]"


@pytest.mark.parametrize(
    "line",
    ["dharmakSetre kurukSetre samavetA yuyutsavaH", "Darmakzetre kurukzetre samavetA yuyutsavaH", "dharmak.setre kuruk.setre samavetaa yuyutsava.h", "raamo vanaM gachChati"],
)  # fmt: skip
def test_an_unnamed_scheme_is_named_by_every_entry_point(line, cli):
    text = f"© 2001 Universität Göttingen\n{line}\nna ca"
    for job in (
        lambda: scriptio.split(text).text,
        lambda: scriptio.join(text),
        lambda: scriptio.transliterate(text, "iast"),
    ):
        with pytest.warns(ScriptioWarning, match="--from"):
            assert job() == text
    for command in ("split", "join"):
        assert "--from" in cli(command, stdin=text).err


def test_a_stray_line_in_an_ascii_scheme_is_left_whole():
    assert left("rAmo vanaM gacchati") == [("rAmo vanaM gacchati", "a scheme that was not named")]


def test_the_tables_rank_words_sensibly():
    assert sanskrit_cost("ca") < sanskrit_cost("gacCati") < sanskrit_cost("gacCantIBiH") < sanskrit_cost("gtCaiHBt")
    assert language("european").cost("whithering") < language("european").cost("hwgnrteiih")


@pytest.mark.parametrize("scheme", ["hk", "slp1", "itrans", "devanagari"])
def test_iast_under_another_schemes_name_is_not_passed_off_as_split(scheme):
    with pytest.warns(scriptio.ScriptioWarning, match=f"is IAST, and not {scheme}"):
        assert not scriptio.split("tac chrutvā vacanaṃ tasya", scheme=scheme).words
