"""Training data, training from scratch, and fine-tuning."""

import json
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
import torch

import scriptio
from scriptio.corpora.corpus import read_split
from scriptio.errors import ScriptioError
from scriptio.hf.configuration_punctuation import PunctuationConfig
from scriptio.hf.modeling_punctuation import PunctuationForTokenClassification
from scriptio.hf.tokenization_punctuation import PunctuationTokenizer
from scriptio.japanese.decode.spans import DEFAULT_SPAN_WEIGHTS, Candidates
from scriptio.japanese.options import DEFAULT_THRESHOLDS
from scriptio.japanese.punctuator import Punctuator
from scriptio.japanese.text.reading import OPEN, STOP
from scriptio.training.checkpoint import save_model
from scriptio.training.punctuation.fitting import fit_dakuten_threshold, fit_span_weights
from scriptio.training.punctuation.grammar import in_plain_style, inflect
from scriptio.training.punctuation.labelling import Labeller
from scriptio.training.punctuation.run import train_recipe
from scriptio.training.punctuation.tuning import fine_tune
from scriptio.training.punctuation.units import Readings, Unit, text_units, word_units
from scriptio.training.punctuation.words import voicing_pairs
from scriptio.training.punctuation.works import PunctuationData
from scriptio.training.recipe import Schedule, load_recipe, typed

SMALL = {"embedding_size": 16, "hidden_size": 24, "num_hidden_layers": 1, "word_size": 32, "dropout": 0.0}


def load(folder):
    return Punctuator(
        PunctuationForTokenClassification.from_pretrained(folder), PunctuationTokenizer.from_pretrained(folder)
    )


def test_words_get_their_other_spellings(corpora):
    units = {unit.text: unit for unit in word_units(read_split(corpora, "genji", "train"))}
    assert units["たまふ"][:5] == ("たまふ", "たまふ", "給ふ", "給", STOP | OPEN)
    assert units["嫉み"].kana == "そねみ"
    assert units["命"].quoted and not units["と"].quoted


@pytest.mark.parametrize(
    ("text", "conjugation", "form", "inflected"),
    [
        ("泣き", "文語四段-カ行", "終止形", "泣く"),
        ("出で", "文語下二段-ダ行", "連体形", "出づる"),
        ("見", "文語上一段-マ行", "已然形", "見れ"),
        ("あり", "文語ラ行変格", "終止形", "あり"),
        ("し", "文語サ行変格", "未然形", "せ"),
    ],
)
def test_inflection(text, conjugation, form, inflected):
    assert inflect(Unit(text, text, text, text, conjugation=conjugation, form="連用形-一般"), form).text == inflected


def test_the_plain_style_is_grammatical(corpora):
    words = word_units(read_split(corpora, "genji", "train"))[7:12]
    styled = (in_plain_style(words, Random(seed)) for seed in range(2000))
    texts = {"".join(unit.text + "。" * (unit.marks & STOP > 0) for unit in units) for units in styled}
    clauses = ["ひたまひて", "ひて", "ひたまふ。", "ふ。", "ひたまひけり。", "ひけり。"]
    endings = ["みたまふ。", "む。", "みたまひけり。", "みけり。"]
    assert texts <= {f"さぶら{clause}嫉{ending}" for clause in clauses for ending in endings}
    assert {"さぶらふ。嫉む。", "さぶらひけり。嫉みけり。"} <= texts


def test_the_first_layer_cannot_see_the_letter_that_it_predicts():
    tokenizer = PunctuationTokenizer.train(["あいうえお", "あいかえお"], order=3)
    model = PunctuationForTokenClassification(PunctuationConfig(len(tokenizer), embedding_size=4, hidden_size=4)).eval()
    model.embedding.set_vocabulary(tokenizer.suffix_ids())
    ids = torch.from_numpy(tokenizer.encode_texts(["あいうえお", "あいかえお"]))
    first, second = model(ids, output_hidden_states=True).hidden_states[1]
    assert torch.allclose(first[1, :4], second[1, :4]) and torch.allclose(first[3, 4:], second[3, 4:])
    assert not torch.allclose(first[2], second[2])


def small_recipe(steps, **changes):
    recipe = load_recipe("heian-base")
    uses = {name: recipe.data["corpora"][name] for name in ("genji", "aozora")}
    fitting = {"marks": ["genji", "aozora"], "poems": ["genji-raw"], "dakuten_precision": {"genji": 99}}
    data = recipe.data | {"batch_letters": 512, "window": 64, "corpora": uses, "fitting": fitting} | changes
    return replace(recipe, schedule=Schedule(steps, 2e-2, warmup_steps=5), model=recipe.model | SMALL, data=data)


def test_the_shipped_recipe_learns_a_small_corpus(corpora, tmp_path):
    train_recipe(small_recipe(120), corpora, tmp_path)
    trained = load(tmp_path)
    assert "あらず。" in trained.punctuate(["行く川の流は絶えずしてしかも本の水にあらず□をます〱見る"])[0].text
    figures = json.loads((tmp_path / "training" / "log.jsonl").read_text())
    assert figures["genji/close"] == 100 and figures["genji/lemma_f1"] > 90
    assert trained.model.thresholds != DEFAULT_THRESHOLDS
    assert trained.model.fitted.span_weights == DEFAULT_SPAN_WEIGHTS  # one poem is too few to fit them


def test_a_base_model_gains_words_and_starts_out_as_it_was(corpora, reckless, tmp_path):
    save_model(reckless.model.network, reckless.model.tokenizer, tmp_path / "base")
    recipe = replace(small_recipe(1), base=str(tmp_path / "base"), model={}, schedule=Schedule(1, 1e-9))
    train_recipe(recipe, corpora, tmp_path / "grown")
    text, grown = ["いつれの御時にか"], load(tmp_path / "grown")
    before, after = (one.punctuate(text, probabilities=True)[0].gaps for one in (reckless, grown))
    assert [gap.stop for gap in after] == pytest.approx([gap.stop for gap in before], abs=2e-3)
    assert grown.punctuate(text, analyze=True)[0].words
    with pytest.raises(ScriptioError, match="sizes"):
        train_recipe(replace(recipe, model={"hidden_size": 9}), corpora, tmp_path / "other")


@pytest.mark.parametrize("name", ["heian-base", "heian"])
def test_the_shipped_recipes_are_valid_and_train_on_no_held_out_work(name):
    corpora = set(typed(PunctuationData, load_recipe(name).data).corpora)
    assert corpora - {"kokinshu"} == {"genji", "torahiro", "ryoma", "aozora"}


def test_a_second_stage_gains_matches_and_pointers_and_starts_out_as_it_was(corpora, analyst, tmp_path):
    save_model(analyst.model.network, analyst.model.tokenizer, tmp_path / "base")
    model = load_recipe("heian").model
    recipe = small_recipe(1, word_class_batches=1)
    recipe = replace(recipe, base=str(tmp_path / "base"), model=model, schedule=Schedule(1, 1e-9))
    train_recipe(recipe, corpora, tmp_path / "grown")
    text, grown = "いつれの御時にか", load(tmp_path / "grown")
    before, after = (one.punctuate([text], probabilities=True)[0].gaps for one in (analyst, grown))
    assert [gap.stop for gap in after] == pytest.approx([gap.stop for gap in before], abs=2e-3)
    assert grown.model.network.span_head is not None and grown.model.dictionaries[0].keys(["さふらひ"])[0] >= 0


def test_labels_need_a_base(corpora, tmp_path):
    uses = {"genji": {"weight": 1}, "aozora": {"weight": 1, "machine_labels": True}}
    with pytest.raises(ScriptioError, match="--base"):
        train_recipe(replace(small_recipe(1), data=small_recipe(1).data | {"corpora": uses}), corpora, tmp_path)


def test_the_model_and_mecab_label_words_together(heian):
    pytest.importorskip("fugashi")
    labeller = Labeller(heian.model.network, heian.model.tokenizer, heian.model.dictionaries[0])
    gold = "人民の權利を以て論ずべからず。"
    (words,) = labeller.prose([{"gold": gold, "input": gold[:-1]}])
    assert [word.text for word in words] == ["人民", "の", "権利", "を", "以", "て", "論ず", "べから", "ず"]
    assert (words[2].kana, words[6].conjugation) == ("けむり", "文語サ行変格")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"aozora_share": 0.4}, "unknown key data.aozora_share"),
        ({"corpora": {"genji": {"weight": 1, "augmentation": {"row": 1}}}}, "unknown key data.corpora.genji.aug"),
        ({"corpora": {"heike": {"weight": 1}}}, "no Japanese corpus is named heike"),
        ({"corpora": {"genji": {"weight": 0}}}, "more than 0"),
    ],
)
def test_a_wrong_recipe_is_refused(tmp_path, changes, message):
    with pytest.raises(ScriptioError, match=message):
        train_recipe(small_recipe(1, **changes), tmp_path, tmp_path)


def test_letters_get_the_spelling_of_official_scribes():
    _, units = text_units({"gold": "右の通ニ候へバ、此の趣を申し候。"}, Readings())
    assert "".join(unit.raw for unit in units) == "右之通に候得者此之趣申候"


def test_handakuten_are_kept_in_training_text():
    assert "".join(unit.text for unit in text_units({"gold": "イツパイ、ばかり。"}, Readings())[1]) == "いつぱいばかり"


def test_words_that_a_dakuten_tells_apart_are_found_in_all_their_forms():
    def verb(kana, lemma, conjugation):
        return Unit(*[kana] * 4, lemma=lemma, pos="動詞-一般", conjugation=conjugation, form="連用形-一般")

    words = [
        verb("こほり", "凍る", "文語四段-ラ行"),
        verb("こぼれ", "零れる", "文語下二段-ラ行"),
        verb("おぼえ", "覚える", ""),
    ]
    assert voicing_pairs([*words, verb("おほえ", "覚える", "")]) == ["こぼる", "こぼれ"]


def test_the_dakuten_threshold_is_the_lowest_that_is_precise_enough():
    held_out = SimpleNamespace(dakuten_scores=lambda threshold: {"precision": 90 + 10 * threshold})
    assert [fit_dakuten_threshold([(held_out, wanted)]) for wanted in (90, 98, 100)] == [0.5, 0.8, 0.98]


def test_the_scorer_of_spans_is_calibrated_by_its_examples():
    random = np.random.default_rng(0)
    metre = random.normal(size=4000) * 3
    is_right = random.random(4000) < 1 / (1 + np.exp(1 - 2 * metre))
    weights = fit_span_weights([(Candidates.of(np.zeros(4000), np.ones(4000), poem=1, metre=metre), is_right)])
    assert weights == pytest.approx({"poem": -1, "metre": 2}, abs=0.2)


def test_fine_tuning_learns_a_habit_and_a_new_character(heian, tmp_path):
    text, gold = "今は昔𩸽の翁といふものありけり", "今は。昔𩸽の翁といふものありけり。"
    data = tmp_path / "corrections.jsonl"
    data.write_text((json.dumps({"input": text, "gold": gold}) + "\n") * 3)
    fine_tune("heian", data, tmp_path / "tuned", steps=20, learning_rate=3e-3)
    tuned = load(tmp_path / "tuned")
    assert heian.punctuate([text])[0].text != gold == tuned.punctuate([text])[0].text
    assert "𩸽" in tuned.model.tokenizer.get_vocab() and "𩸽" not in heian.model.tokenizer.get_vocab()
    assert scriptio.punctuate("精舎の鐘", tmp_path / "tuned", analyze=True).words[0].reading == "しょうじゃ"
