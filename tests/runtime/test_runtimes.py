"""ONNX Runtime and torch run the same model, and a damaged folder runs on neither."""

import json
import shutil

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

import scriptio
from scriptio.hf.graphs import GraphModel
from scriptio.hf.loading import read_any_model, with_exact_lstms
from scriptio.hf.modeling_punctuation import PunctuationForTokenClassification
from scriptio.japanese.decode.graphs import TAG, TagInputs
from scriptio.loading import load_punctuator, load_search_model
from scriptio.runtime.folders import PRETRAINED
from scriptio.runtime.onnx_network import OnnxNetwork

TEXTS = {
    "vedic": ["yó hatvā́him áriṇāt saptá síndhūn", "sá ghā no yóga ā́ bhuvat", "अ॒ग्निमी॑ळे पु॒रोहि॑तम्", "agnimīḷepurohitaṃ" * 40, "ā́"],
    "classical": ["māmakāḥ pāṇḍavāś caiva kim akurvata sañjaya", "tato 'rjuno 'bravīt", "carantaṃ haṃsarūpeṇa maharṣiṃ", "na"],
    "heian": ["今は昔竹取の翁といふものありけり野山にまじりて竹を取りつつよろづのことに使ひけり" * 30, "つれつれなるまゝに日くらしすゝりにむかひて", "あ"],
}  # fmt: skip


def copy_of(name, folder, with_graphs=True):
    return shutil.copytree(PRETRAINED / name, folder / name, ignore=None if with_graphs else shutil.ignore_patterns("onnx"))  # fmt: skip


def network_of(name, model):
    return (
        load_punctuator(model, device="cpu").model.network
        if name == "heian"
        else load_search_model(model, "cpu").network
    )


def results(name, model):
    if name == "heian":
        found = scriptio.punctuate(TEXTS[name], model, dakuten=True, device="cpu")
        return [one.text for one in found], [mark.probability for one in found for mark in one.marks]
    words = [word for one in scriptio.split(TEXTS[name], model, device="cpu") for word in one.words]
    return [(word.text, word.start, word.end, word.seam) for word in words], [word.confidence for word in words]


@pytest.mark.parametrize("name", TEXTS)
def test_both_runtimes_give_the_same_words_and_marks(name, tmp_path):
    on_torch = copy_of(name, tmp_path, with_graphs=False)
    assert isinstance(network_of(name, name), OnnxNetwork) and isinstance(network_of(name, on_torch), GraphModel)
    (found, probabilities), (expected, expected_probabilities) = results(name, name), results(name, on_torch)
    assert found == expected
    assert probabilities == pytest.approx(expected_probabilities, abs=2e-4)


def test_lstms_in_double_precision_as_on_a_gpu_give_the_same_words(tmp_path):
    folder = copy_of("classical", tmp_path, with_graphs=False)
    expected, probabilities = results("classical", folder)
    with_exact_lstms(network_of("classical", folder))
    assert results("classical", folder) == (expected, pytest.approx(probabilities, abs=2e-4))


def test_a_saved_models_files_have_the_same_permissions(tmp_path):
    read_any_model(PRETRAINED / "heian")[0].save_pretrained(tmp_path)
    assert len({path.stat().st_mode for path in tmp_path.iterdir()}) == 1


@pytest.mark.parametrize("length", [1, 63, 64, 65, 128, 129, 193, 1024])
def test_a_window_that_is_taken_in_stretches_gives_what_it_does_whole(length):
    model = load_punctuator("heian", device="cpu").model
    ids = model.tokenizer.encode_texts([TEXTS["heian"][0][:length], TEXTS["heian"][1][:length]])
    inputs = TagInputs(ids, np.zeros_like(ids))
    whole = PunctuationForTokenClassification.from_pretrained(PRETRAINED / "heian").run(TAG, inputs)
    for found, expected in zip(model.network.run(TAG, inputs), whole, strict=True):
        assert found == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("name", ["vedic", "heian"])
def test_the_command_writes_the_graphs_of_a_folder_that_has_none(cli, name, tmp_path):
    folder = copy_of(name, tmp_path, with_graphs=False)
    assert cli("graphs", folder).status == 0
    assert isinstance(network_of(name, folder), OnnxNetwork)
    assert results(name, folder) == results(name, name)
    assert sum(path.stat().st_size for path in (folder / "onnx").iterdir()) < 1e6  # they hold no weights


def test_graphs_made_for_other_weights_are_not_used(tmp_path):
    folder = copy_of("classical", tmp_path)
    shutil.copytree(PRETRAINED / "vedic/onnx", folder / "onnx", dirs_exist_ok=True)
    assert isinstance(network_of("classical", folder), GraphModel)


def zeroed(folder):
    save_file({name: np.zeros_like(one) for name, one in load_file(folder / "model.safetensors").items()}, folder / "model.safetensors")  # fmt: skip


def with_another_tokenizer(folder):
    shutil.copy(PRETRAINED / "vedic/tokenizer.json", folder)


def with_reordered_tokens(folder):
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    tokens = list(tokenizer["model"]["vocab"])
    tokenizer["model"]["vocab"] = {token: number for number, token in enumerate(tokens[:2] + tokens[:1:-1])}
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))


def cut_short(folder):
    (folder / "model.safetensors").write_bytes((folder / "model.safetensors").read_bytes()[:100_000])


@pytest.mark.parametrize("with_graphs", [True, False])
@pytest.mark.parametrize("damage", [zeroed, with_another_tokenizer, with_reordered_tokens, cut_short])
def test_a_damaged_folder_gets_one_clear_line(cli, tmp_path, damage, with_graphs):
    folder = copy_of("heian", tmp_path, with_graphs)
    damage(folder)
    done = cli("punctuate", "--model", folder, "--text", "むかし男ありけり")
    assert (done.status, done.out, done.err.count("\n")) == (1, "", 1) and "is damaged" in done.err


def test_a_damaged_graph_gets_one_clear_line(cli, tmp_path):
    for graph in (copy_of("heian", tmp_path) / "onnx").glob("*.onnx"):
        graph.write_bytes(b"not a graph")
    done = cli("punctuate", "--model", tmp_path / "heian", "--text", "むかし男ありけり")
    assert (done.status, done.err.count("\n")) == (1, 1) and "is damaged" in done.err
