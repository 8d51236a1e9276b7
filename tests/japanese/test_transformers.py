"""The tagger as an ordinary Transformers model."""

import pytest
import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer, pipeline

import scriptio
from scriptio.errors import ScriptioError
from scriptio.japanese.text.reading import REPEATED, VOICED, read

TEXT = "今は昔竹取の翁といふものありけり野山にまじりて竹を取りつつよろづのことに使ひけり"


@pytest.fixture(scope="module")
def folder():
    return scriptio.model_path("heian")


def test_the_stock_token_classification_pipeline(folder):
    found = pipeline("token-classification", model=folder)(TEXT)
    assert [entity["end"] for entity in found if entity["entity"] == "。"] == [TEXT.index("野"), len(TEXT)]


def test_the_punctuation_pipeline(folder, heian):
    punctuation = pipeline("punctuation", model=folder, marks="stop")
    expected = heian.punctuate([TEXT], marks=["stop"])[0].to_dict()
    assert punctuation(TEXT) == expected
    assert punctuation([TEXT, ""], batch_size=2) == [expected, heian.punctuate([""])[0].to_dict()]
    assert list(punctuation(text for text in [TEXT] * 3)) == [expected] * 3
    assert "、" in punctuation(TEXT, marks="comma")["text"]
    with pytest.raises(ScriptioError, match="unknown option 'mark'"):
        punctuation(TEXT, mark="stop")


def test_the_tokenizer_reads_letters_as_the_punctuator_does(folder):
    tokenizer, text = AutoTokenizer.from_pretrained(folder), "たゞ一人國ヘかへりなん"
    encoded, reading = tokenizer(text), read(text)
    assert encoded["input_ids"] == tokenizer.encode_texts([reading.letters])[0].tolist()
    assert encoded["token_type_ids"] == reading.flags.tolist() == [0, VOICED | REPEATED] + [0] * 9
    assert tokenizer.decode(encoded["input_ids"]) == "たた一人国へかへりなむ"


def test_padding_and_saving_change_nothing(folder, tmp_path):
    tokenizer, model = AutoTokenizer.from_pretrained(folder), AutoModelForTokenClassification.from_pretrained(folder)
    short = TEXT[16:26]
    alone = model(**tokenizer(short, return_tensors="pt")).logits
    model.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    batch = AutoTokenizer.from_pretrained(tmp_path)([short, TEXT], padding=True, return_tensors="pt")
    output = AutoModelForTokenClassification.from_pretrained(tmp_path)(**batch, labels=batch["input_ids"] * 0)
    assert alone.dtype == torch.float32
    assert torch.allclose(output.logits[:1, : len(short)], alone, atol=1e-4)
    assert output.loss > 0
