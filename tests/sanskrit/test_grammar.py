"""The dictionary, compounds and abbreviations, on a few words; then a tagger that has learnt a few sentences."""

import json
import unicodedata
from collections import Counter

import pytest
import torch

import scriptio
from scriptio.cli.main import main
from scriptio.core.tokens import Grammar
from scriptio.evaluation.analysis_scores import Analysis, Tagset, accuracies, analysis_scores
from scriptio.sanskrit.grammar.compounds import whole_compound
from scriptio.sanskrit.grammar.dictionary import Dictionary, Entry
from scriptio.sanskrit.grammar.features import parsed
from scriptio.sanskrit.grammar.keys import form_key
from scriptio.sanskrit.render.abbreviations import abbreviated

NOM, INS = "NOUN Case=Nom|Gender=Masc|Number=Sing", "NOUN Case=Ins|Gender=Masc|Number=Sing"
FORMS = {"devaH": NOM, "devena": INS, "aSvaH": NOM, "aSvena": INS, "gajaH": NOM, "sUryaH": NOM}
ENTRIES = Counter(
    {Entry(form_key(form), form.removesuffix("H").replace("ena", "a"), tag): 2 for form, tag in FORMS.items()}
)


@pytest.fixture(scope="module")
def dictionary():
    return Dictionary.empty().with_entries(ENTRIES, [NOM, INS])


@pytest.mark.parametrize(
    ("word", "lemma", "tag", "count"),
    [("devena", "deva", 1, 2), ("sUryyaH", "sUrya", 0, 2), ("gajena", "gaja", 1, 0), ("mahAdevena", "mahAdeva", 1, 0)],
)
def test_candidates_come_from_forms_from_endings_and_from_last_members(dictionary, word, lemma, tag, count):
    assert [(one.lemma, one.tag, one.count) for one in dictionary.candidates(word)] == [(lemma, tag, count)]


def test_an_unknown_verb_is_a_known_one_after_a_preverb():
    tag = "VERB Mood=Ind|Number=Sing|Person=3|Tense=Impf"
    verbs = Dictionary.empty().with_entries({Entry("agaCat", "gam", tag): 1}, [tag])
    assert [one.lemma for word in ("pratyagacCat", "samagacCat") for one in verbs.candidates(word)] == [
        "pratigam",
        "saMgam",
    ]


def test_an_unknown_word_gets_its_lemma_from_its_ending_in_its_own_spelling(dictionary):
    assert dictionary.candidates("qiMqena") == []
    assert list(dictionary.guesses("qiMqena", 1)) == ["qiMqa"]


def test_a_dictionary_without_some_text_no_longer_knows_its_lemmas(dictionary):
    assert dictionary.without({Entry("gajaH", "gaja", NOM): 2}).candidates("gajena") == []


@pytest.mark.parametrize(
    ("word", "member", "analysis", "whole"),
    [
        ("ratnaDÁtamam", "DAtamam", "DAtama ADJ Case=Acc", "ratnaDAtama ADJ Case=Acc"),
        ("mahendreRa", "indreRa", "indra NOUN Case=Ins", "mahendra NOUN Case=Ins"),
        ("devakftAnAm", "kftAnAm", "kf VERB Case=Gen|VerbForm=Part", "devakfta ADJ Case=Gen"),
        ("aGnate", "Gnate", "han VERB Case=Dat|Tense=Pres|VerbForm=Part", "aGnat ADJ Case=Dat"),
        ("divédive", "dive", "div NOUN Case=Dat", "div NOUN Case=Dat"),
    ],
)
def test_a_whole_compound_has_a_lemma_of_its_own(word, member, analysis, whole):
    assert " ".join(whole_compound(word, member, *analysis.split())) == whole


@pytest.mark.parametrize(
    ("upos", "features", "shown"),
    [
        ("NOUN", "Case=Ins|Gender=Masc|Number=Sing", "noun m. instr. sg."),
        ("VERB", "Mood=Ind|Number=Plur|Person=3|Tense=Impf|Voice=Pass", "verb 3 pl. impf. pass."),
        ("VERB", "Mood=Ind|Number=Sing|Person=3|Tense=Past", "verb 3 sg. perf."),
        ("VERB", "Formation=root|Mood=Jus|Number=Sing|Person=2|Tense=Past", "verb 2 sg. aor. inj."),
        ("VERB", "Case=Nom|Gender=Fem|Number=Dual|VerbForm=Part", "verb past part. f. nom. du."),
        ("VERB", "VerbForm=Conv", "verb abs."),
        ("ADJ", "Compound=Yes", "adj. in compound"),
    ],
)
def test_abbreviations(upos, features, shown):
    assert abbreviated(Grammar("", upos, parsed(features), 1.0)) == shown


def test_scores_of_analyses():
    gold = [Analysis("ṛṣi", "NOUN", "Case=Cpd"), Analysis("gam", "VERB", "Tense=Past|Person=3")]
    ours = [Analysis("r̥ṣi", "NOUN", "Compound=Yes"), Analysis("gam", "AUX", "Person=3|Tense=Impf")]
    assert analysis_scores([ours[:1]], [gold], Tagset())["lemma_f1"] == 66.67
    assert analysis_scores([ours], [gold], Tagset())["analysis_f1"] == 50
    assert accuracies(ours, gold, Tagset(one_past=True)) == {
        "lemma_accuracy": 100,
        "upos_accuracy": 50,
        "features_accuracy": 100,
        "analysis_accuracy": 100,
    }


TREEBANK = """\
# sent_id = 1
# text = rāmo vanaṃ gacchati
1	rāmo	rāma	NOUN	_	Case=Nom|Gender=Masc|Number=Sing	3	nsubj	_	Unsandhied=rāmaḥ
2	vanaṃ	vana	NOUN	_	Case=Acc|Gender=Neut|Number=Sing	3	obj	_	Unsandhied=vanam
3	gacchati	gam	VERB	_	Mood=Ind|Number=Sing|Person=3|Tense=Pres|Voice=Act	0	root	_	_

# sent_id = 2
# text = rājaputro 'pi |
1-2	rājaputro	_	_	_	_	_	_	_	_
1	rāja	rājan	NOUN	_	Compound=Yes	2	nmod	_	_
2	putraḥ	putra	NOUN	_	Case=Nom|Gender=Masc|Number=Sing	0	root	_	_
3	api	api	PART	_	_	2	discourse	_	Note=kept
4	|	_	PUNCT	_	_	2	punct	_	_

"""


def rows(text):
    return [line.split("\t") for line in text.splitlines() if line[:1].isdigit()]


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    """A tiny model that only splits, and the same after it has learnt the treebank."""
    from scriptio.sanskrit.sandhi.alignment import joined
    from scriptio.training.checkpoint import save_model
    from scriptio.training.sandhi.examples import example_from
    from scriptio.training.sandhi.vocabulary import new_model, with_rewrites_of

    folder, examples = tmp_path_factory.mktemp("grammar"), [example_from(joined(["rAmaH", "api"]))]
    sizes = dict.fromkeys(("letter_size", "syllable_size", "decoder_size", "tagger_size"), 32)
    torch.manual_seed(0)
    model, tokenizer = new_model(examples, sizes | {"splits_compounds": True, "syllable_layers": 1, "tagger_layers": 1})
    save_model(with_rewrites_of(model, examples, 1), tokenizer, folder / "plain")
    (folder / "own.conllu").write_text(TREEBANK * 2, encoding="utf-8")
    command = ["train", "--base", folder / "plain", "--data", folder / "own.conllu", "-o", folder / "tagging"]
    assert main([*map(str, command), "--steps=160"]) == 0
    return folder


def test_words_get_their_lemmas_in_the_script_of_the_output(models):
    words = scriptio.split("रामो वनं गच्छति", models / "tagging", analyze=True).words
    assert [(word.lemma, word.upos) for word in words] == [("राम", "NOUN"), ("वन", "NOUN"), ("गम्", "VERB")]
    assert words[1].features == {"Case": "Acc", "Gender": "Neut", "Number": "Sing"}
    assert 0.3 < words[1].analyses[0].confidence <= words[1].confidence
    assert scriptio.split("रामो वनं", models / "tagging", analyze=True, to="hk").words[0].lemma == "rAma"
    assert scriptio.split("rāmo vanaṃ", models / "tagging").words[0].lemma is None


def test_a_joined_compound_is_analysed_whole(models):
    word = scriptio.split("rājaputro 'pi", models / "tagging", analyze=True, compounds="join").words[0]
    assert (word.text, word.lemma, word.features["Case"]) == ("rājaputraḥ", "rājaputra", "Nom")


def test_torch_gives_the_same_analyses(models):
    from transformers import pipeline

    scriptio.register()
    texts = ["rāmo vanaṃ gacchati", "rājaputro 'pi vanaṃ gacchatīti ḍitthaḥ", "api"]
    by_torch = pipeline("sandhi-splitting", model=str(models / "tagging"))(texts, analyze=True)
    for theirs, text in zip(by_torch, texts, strict=True):
        ours = scriptio.split(text, models / "tagging", analyze=True).words
        assert [(word["lemma"], word["features"]) for word in theirs["words"]] == [(w.lemma, w.features) for w in ours]


def test_the_formats_have_the_grammar(cli, models):
    def output(*options):
        text = unicodedata.normalize("NFD", "rājaputro 'pi ||\n")
        return cli("split", "--model", models / "tagging", *options, stdin=text).out

    table = unicodedata.normalize("NFC", output("--analyze"))
    assert output("--format", "table").splitlines()[3].split()[:6] == ["putraḥ", "putra", "noun", "m.", "nom.", "sg."]
    assert table.splitlines()[2].split()[:5] == ["rāja-", "rājan", "noun", "in", "compound"]
    assert json.loads(output("--format", "jsonl", "--analyze"))["words"][2]["analyses"][0]["upos"] == "PART"
    assert "lemma" not in json.loads(output("--format", "jsonl"))["words"][2]
    conllu = output("--format", "conllu")
    assert unicodedata.is_normalized("NFC", conllu)
    assert [row[2:6] for row in rows(conllu)] == [row[2:6] for row in rows(TREEBANK)[3:]]


@pytest.mark.parametrize("options", [(), ("--analyze",), ("--format", "conllu")])
def test_conllu_is_annotated_with_its_words_as_given(cli, models, options):
    def emptied(line):
        columns = line.split("\t")
        is_word = columns[0].isdigit() and columns[3] != "PUNCT"
        return "\t".join([*columns[:2], "_", "_", "_", "_", *columns[6:]]) if is_word else line

    bare = "\n".join(map(emptied, TREEBANK.split("\n")))
    done = cli("split", "--model", models / "tagging", *options, stdin=bare)
    assert [line.split("\t")[:9] for line in done.out.split("\n")] == [
        line.split("\t")[:9] for line in TREEBANK.split("\n")
    ]
    assert rows(done.out)[6][9].startswith("Note=kept|AnalysisConfidence=")


def test_malformed_conllu_is_named_by_its_line(cli, models):
    done = cli("split", "--model", models / "tagging", stdin=TREEBANK.replace("\tobj", ""))
    assert (done.status, done.out) == (1, "")
    assert "line 4: expected CoNLL-U" in done.err


def test_evaluation_scores_the_grammar(cli, models, tmp_path):
    (tmp_path / "gold.conllu").write_text(TREEBANK.replace("Case=Acc", "Case=Nom"), encoding="utf-8")
    scores = json.loads(cli("evaluate", tmp_path / "gold.conllu", "--model", models / "tagging").out)
    assert (scores["lemma_accuracy"], scores["features_accuracy"]) == (100, 83.33)
    line = {"input": "rāmo vanaṃ gacchati", "gold": [row[2:4] + row[5:6] for row in rows(TREEBANK)[:3]]}
    (tmp_path / "gold.jsonl").write_text(json.dumps(line), encoding="utf-8")
    done = cli("evaluate", tmp_path / "gold.jsonl", "--model", models / "tagging", "-o", tmp_path / "report")
    assert json.loads(done.out)["analysis_f1"] == 100


def test_a_model_without_a_tagger_says_so(cli, models):
    with pytest.raises(scriptio.ScriptioError, match="can't analyse"):
        scriptio.split("rāmo 'pi", models / "plain", analyze=True)
    done = cli("split", "--model", models / "plain", "--format", "conllu", stdin="rāmo 'pi")
    assert (done.status, rows(done.out)[0][2]) == (0, "_")
    assert "can't analyse" in done.err


def test_fine_tuning_on_pairs_keeps_the_tagger_working(cli, models, tmp_path):
    (tmp_path / "pairs.tsv").write_text("rāmo gacchatīti\trāmaḥ gacchati iti\n", encoding="utf-8")
    assert (
        cli("train", "--base", models / "tagging", "--data", tmp_path / "pairs.tsv", "-o", tmp_path / "m").status == 0
    )
    words = scriptio.split("rāmo vanaṃ gacchati", tmp_path / "m", analyze=True).words
    assert [word.lemma for word in words] == ["rāma", "vana", "gam"]
