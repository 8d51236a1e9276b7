"""Training data, training from scratch, and fine-tuning."""

import json
from dataclasses import replace
from random import Random

import pytest
import torch

from scriptio.corpora.corpus import read_split
from scriptio.hf.configuration_punctuation import PunctuationConfig
from scriptio.hf.modeling_punctuation import PunctuationForTokenClassification
from scriptio.hf.tokenization_punctuation import PunctuationTokenizer
from scriptio.japanese.punctuator import Punctuator
from scriptio.japanese.text.reading import OPEN, STOP
from scriptio.training.punctuation.grammar import in_plain_style, inflect
from scriptio.training.punctuation.run import train_recipe
from scriptio.training.punctuation.tuning import fine_tune
from scriptio.training.punctuation.units import Unit, genji_units
from scriptio.training.recipe import Schedule, load_recipe


def load(folder):
    return Punctuator(
        PunctuationForTokenClassification.from_pretrained(folder), PunctuationTokenizer.from_pretrained(folder)
    )


def test_words_get_their_other_spellings(corpora):
    units = {unit.text: unit for unit in genji_units(read_split(corpora, "genji", "train"))}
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
    words = genji_units(read_split(corpora, "genji", "train"))[7:12]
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
    first, second = model(ids, output_hidden_states=True).hidden_states[0]
    assert torch.allclose(first[1, :4], second[1, :4]) and torch.allclose(first[3, 4:], second[3, 4:])
    assert not torch.allclose(first[2], second[2])


def test_the_shipped_recipe_learns_a_small_corpus(corpora, tmp_path):
    recipe = load_recipe("heian")
    recipe = replace(
        recipe,
        schedule=Schedule(120, 2e-2, warmup_steps=5),
        model=recipe.model | {"embedding_size": 16, "hidden_size": 24, "num_hidden_layers": 1, "dropout": 0.0},
        data=recipe.data | {"batch_letters": 512, "window": 64},
    )
    train_recipe(recipe, corpora, tmp_path)
    assert "あらず。" in load(tmp_path).punctuate(["行く川の流は絶えずしてしかも本の水にあらず□をます〱見る"])[0].text
    assert json.loads((tmp_path / "training" / "log.jsonl").read_text())["genji/close"] == 100


def test_fine_tuning_learns_a_habit_and_a_new_character(heian, tmp_path):
    text, gold = "今は昔𩸽の翁といふものありけり", "今は。昔𩸽の翁といふものありけり。"
    data = tmp_path / "corrections.jsonl"
    data.write_text((json.dumps({"input": text, "gold": gold}) + "\n") * 3)
    fine_tune("heian", data, tmp_path / "tuned", steps=20, learning_rate=3e-3)
    tuned = load(tmp_path / "tuned")
    assert heian.punctuate([text])[0].text != gold == tuned.punctuate([text])[0].text
    assert "𩸽" in tuned.tokenizer.get_vocab() and "𩸽" not in heian.tokenizer.get_vocab()
