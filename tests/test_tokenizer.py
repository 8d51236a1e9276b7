import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from scriptio.hf.layers import BiLSTM, NgramEmbedding, mirrored_steps
from scriptio.hf.tokenization_ngram import NgramTokenizer

TEXT = "y/o+hatv/āhim"


@pytest.mark.parametrize("order", range(1, 7))
def test_each_character_ends_an_ngram(order, tmp_path):
    NgramTokenizer.train([TEXT], order).save_pretrained(tmp_path)
    tokenizer = NgramTokenizer.from_pretrained(tmp_path)
    encoded = tokenizer(TEXT, return_offsets_mapping=True)
    expected = [TEXT[max(end - order, 0) : end] for end in range(1, len(TEXT) + 1)]
    assert tokenizer.tokenize(TEXT) == expected
    assert [TEXT[start:end] for start, end in encoded["offset_mapping"]] == expected
    assert tokenizer.decode(encoded["input_ids"]) == TEXT


TOKENIZER = NgramTokenizer.train(["abcabdab", "bbca"], 4)


@given(st.lists(st.text("abcdx", max_size=12), min_size=1, max_size=4))
def test_the_quick_path_agrees_with_the_backend(texts):
    assert TOKENIZER.encode_texts(texts).tolist() == TOKENIZER(texts, padding=True)["input_ids"]


def test_a_grown_vocabulary_leaves_the_embeddings_as_they_were():
    embedding, grown = NgramEmbedding(len(TOKENIZER), 4, 4), TOKENIZER.extended(["dcdcdcdc"])
    embedding.set_vocabulary(TOKENIZER.suffix_ids())
    before = embedding(torch.tensor(TOKENIZER.encode_texts(["abdcdc"])))
    embedding.set_vocabulary(grown.suffix_ids())
    assert grown.tokenize("abdcdc")[-1] == "dcdc"
    assert all(map(torch.equal, embedding(torch.tensor(grown.encode_texts(["abdcdc"]))), before))


def test_padding_does_not_reach_the_bilstm_outputs():
    torch.manual_seed(0)
    layer, states = BiLSTM(3, 5), torch.randn(7, 1, 3)
    mirrored = mirrored_steps(torch.arange(7)[:, None] < 4)
    assert mirrored[:, 0].tolist() == [3, 2, 1, 0, 4, 5, 6]
    assert torch.allclose(layer(states, mirrored)[:4], layer(states[:4], mirrored[:4]), atol=1e-6)
