"""What the shipped models say of words: lemmas of rare forms, roots, terms, slips, and the user's own words."""

import pytest

import scriptio


def word_in(text, wanted, **options):
    return next(word for word in scriptio.split(text, analyze=True, **options).words if word.text == wanted)


@pytest.mark.parametrize(
    ("text", "word", "lemma"),
    [
        ("ahaṃ tasmai vṛttāntam akathayam", "akathayam", "kathay"),
        ("ahaṃ tāṃ gṛham anaiṣam", "anaiṣam", "nī"),
        ("āvāṃ gāṃ nayāva", "nayāva", "nī"),
        ("sa śirāṃsy alunāt", "alunāt", "lū"),
        ("ahaṃ gṛhān niragamam", "niragamam", "nirgam"),
        ("tena tatra tasthuṣā", "tasthuṣā", "sthā"),
        ("upāttān arthān dadau", "upāttān", "upādā"),
        ("paryāyiṇoḥ", "paryāyiṇoḥ", "paryāyin"),
        ("sa rāmaṃ paśyati", "paśyati", "paś"),
        ("sa rāmam apaśyat", "apaśyat", "paś"),
        ("bhagavān uvāca", "bhagavān", "bhagavat"),
        ("bhagavato vacanam", "bhagavataḥ", "bhagavat"),
        ("kiṃ rodiṣi", "kim", "ka"),
        ("kasya putraḥ", "kasya", "ka"),
        ("vrāhmaṇo gacchati", "vrāhmaṇaḥ", "brāhmaṇa"),
    ],
)
def test_lemmas(text, word, lemma):
    assert word_in(text, word).lemma == lemma


@pytest.mark.parametrize(
    ("text", "word", "wanted"),
    [
        ("sa yajati", "yajati", ("Act", [], "yaj", None, "laṭ")),
        ("sa yajate", "yajate", ("Mid", [], "yaj", None, "laṭ")),
        ("gṛham etya tasthau", "etya", (None, ["ā"], "i", None, None)),
        ("sa kālaṃ gamayati", "gamayati", ("Act", [], "gam", "causative", "laṭ")),
        ("sa vanaṃ jigamiṣati", "jigamiṣati", ("Act", [], "gam", "desiderative", "laṭ")),
        ("sa rāmam apaśyat", "apaśyat", ("Act", [], "dṛś", None, "laṅ")),
        ("sa dhanaṃ vikirati", "vikirati", ("Act", ["vi"], "kṝ", None, "laṭ")),
        ("रामः प्रत्यागमत्", "प्रत्यागमत्", ("Act", ["प्रति", "आ"], "गम्", None, "लुङ्")),
        ("rāmo gacchati", "rāmaḥ", (None, [], None, None, None)),
    ],
)
def test_a_verb_has_its_voice_and_its_origin(text, word, wanted):
    found = word_in(text, word)
    assert (found.features.get("Voice"), found.preverbs, found.root, found.derivation, found.lakara) == wanted


@pytest.mark.parametrize(
    ("text", "verb", "lemma"),
    [
        ("sa kathayām āsa", "kathayāmāsa", "kathay"),
        ("sa kathayāmāsa", "kathayāmāsa", "kathay"),
        ("te cānveṣayāṃ cakruḥ", "anveṣayāṃcakruḥ", "anveṣay"),
        ("स पूजयां बभूव", "पूजयांबभूव", "पूजय्"),
    ],
)
def test_a_periphrastic_perfect_is_one_verb(text, verb, lemma):
    word = scriptio.split(text, analyze=True).words[-1]
    assert (word.text, word.lemma, word.features["Formation"]) == (verb, lemma, "peri")


@pytest.mark.parametrize("text", ["sa dayāṃ cakāra", "sa sabhāyām āsa", "sa vijayām āsādya", "sa mṛgayāṃ cakāra"])
def test_a_noun_before_an_auxiliary_stays_apart(text):
    assert len(scriptio.split(text).words) == 3


def test_the_table_and_conllu_have_it_all(cli):
    table = cli("split", "--analyze", "--text", "śrudhī́ hávam | sá devā́m̐ éhá vakṣati").out
    assert "aor. impv." in table and "aor. subj." in table
    table = cli("split", "--analyze", "--terms", "traditional", "--text", "रामो गृहमेत्य यजते").out
    rows = [" ".join(row.split()) for row in table.splitlines()]
    assert rows[2].startswith("रामः राम पुंलिङ्ग प्रथमा एकवचन")
    assert rows[4].startswith("एत्य ए आ + √इ ल्यप्")
    assert rows[5].startswith("यजते यज् √यज् लट् प्रथमपुरुष एकवचन आत्मनेपद")
    conllu = cli("split", "--format", "conllu", "--text", "etad daruṇaṃ vanaṃ pratyāgamayati").out.splitlines()
    assert "Suggestions=dāruṇam|Unknown=Yes" in conllu[4]
    assert "Voice=Act" in conllu[6] and "Root=gam|Preverbs=prati,ā|Derivation=causative|Lakara=laṭ" in conllu[6]


@pytest.mark.parametrize(
    ("text", "slip", "meant"),
    [("जनपदौ स्थीतौ", "स्थीतौ", "स्थितौ"), ("एतद्दरुणं वनम्", "दरुणम्", "दारुणम्"), ("rāmaḥ sītāṃ pasyati", "pasyati", "paśyati")],
)
def test_a_slip_is_unknown_and_doubtful_and_stays(text, slip, meant):
    (word,) = (word for word in scriptio.split(text).words if not word.known)
    assert (word.text, word.suggestions[0]) == (slip, meant)
    assert word.confidence <= 0.5


def test_the_users_words_stay_whole_and_known(tmp_path):
    text = "dharmakṣetre ḍiṇḍimarājaputreṇoktaṃ kṣḍumbaḥ"
    (tmp_path / "names.csv").write_text("word,pos\ndharmakṣetra,\nडिण्डिमराजपुत्रः,name\nkṣḍumba,\n", encoding="utf-8")
    assert len(scriptio.split(text).words) > 4
    words = scriptio.split(text, dictionary=tmp_path / "names.csv", analyze=True).words
    assert [word.text for word in words] == ["dharmakṣetre", "ḍiṇḍimarājaputreṇa", "uktam", "kṣḍumbaḥ"]
    assert all(word.known for word in words)
    assert (words[1].lemma, words[1].upos, words[1].features["Case"]) == ("ḍiṇḍimarājaputra", "PROPN", "Ins")
    (tmp_path / "names.csv").write_text("rāma\nwxq\n", encoding="utf-8")
    with pytest.raises(scriptio.ScriptioError, match="line 2: 'wxq'"):
        scriptio.split(text, dictionary=tmp_path / "names.csv")


@pytest.mark.parametrize(
    "text",
    [
        "ததே³வ க்³ருʼஹமக³ச்ச²த்³ருʼஷி꞉ க்ருʼஷ்ணோ(அ)பி",
        "தத₃ேவ க₃்ருʼஹமக₃ச்ச₂த₃்ருʼஷி꞉ க்ருʼஷ்ணோ(அ)பி",
        "𑐟𑐡𑐾𑐰 𑐐𑐺𑐴𑐩𑐐𑐔𑑂𑐕𑐡𑐺𑐲𑐶𑑅 𑐎𑐺𑐲𑑂𑐞𑑀𑑇𑐥𑐶",
    ],
)
def test_tamil_with_numbers_and_newa(text):
    words = "tat eva gṛham agacchat ṛṣiḥ kṛṣṇaḥ api"
    assert scriptio.split(text, to="iast").text == scriptio.transliterate(scriptio.split(text).text, "iast") == words
    marked = scriptio.split(text, keep_sandhi=True).text
    assert scriptio.transliterate(marked, "iast") == "tad eva gṛham agacchad ṛṣiḥ kṛṣṇo 'pi"


def test_tamil_itself_stays():
    result = scriptio.split("rāmo 'pi தமிழ் ஒரு பழமையான மொழி ஆகும்")
    assert result.text == "rāmaḥ api தமிழ் ஒரு பழமையான மொழி ஆகும்"
