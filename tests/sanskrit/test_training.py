import json
import shutil
import socket
import subprocess
import sys

import pyarrow.parquet as pq
import pytest
import torch
from safetensors.torch import load_file

import scriptio
from scriptio.training.recipe import RECIPES
from scriptio.training.sandhi.task import SandhiTask

pytestmark = pytest.mark.usefixtures("few_roots")

TINY = "embedding_size = 16\nletter_size = 16\nsyllable_size = 16\nsyllable_layers = 1\ndecoder_size = 32\n"
TINY += "tagger_size = 32\ntagger_layers = 1\n"


@pytest.fixture
def recipe(tmp_path):
    """The shipped recipe, with a far smaller network."""
    text = (RECIPES / "classical.toml").read_text(encoding="utf-8").replace("[model]\n", f"[model]\n{TINY}")
    path = tmp_path / "tiny.toml"
    path.write_text(
        text.replace("batch_sounds = 8000", "batch_sounds = 400") + "warmup_steps = 2\nsave_every = 4\n", "utf-8"
    )
    return path


def test_both_recipes_learn_their_text(cli, recipe, sanskrit_corpora, tmp_path):
    classical, vedic = tmp_path / "classical", tmp_path / "vedic"
    assert cli("train", recipe, "-o", classical, "--corpora", sanskrit_corpora, "--steps", 150).status == 0
    assert scriptio.split("tathaiva bharatarṣabha", classical, compounds="hyphen").text == "tathā eva bharata-ṛṣabha"
    assert (
        cli("train", "vedic", "--base", classical, "-o", vedic, "--corpora", sanskrit_corpora, "--steps", 150).status
        == 0
    )
    assert scriptio.split("sácasvā naḥ svastáye", vedic).text == "sácasva naḥ svastáye"
    assert scriptio.split("tad abravīt", classical, analyze=True).words[1].lemma == "brū"
    assert scriptio.split("agním īḷe puróhitam", vedic, analyze=True).words[2].lemma == "purohita"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("min_pair_count", "min_pairs", "unknown key data.min_pairs"),
        ("splits_compounds", "split_compounds", "unknown key model.split_compounds"),
        ("min_pair_count = 2", 'min_pair_count = "two"', "data.min_pair_count"),
        ('late_lexicon = ["tuning"]', 'late_lexicon = ["tuned"]', "a group 'tuned'"),
        ('corpora = ["dcs"]', 'corpora = ["rigveda"]', "needs dcs"),
    ],
)
def test_a_slip_in_a_recipe_is_named(cli, recipe, sanskrit_corpora, tmp_path, old, new, message):
    recipe.write_text(recipe.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    done = cli("train", recipe, "-o", tmp_path / "model", "--corpora", sanskrit_corpora)
    assert done.status == 1
    assert message in done.err


def test_a_corpus_without_grammar_trains_a_model_that_only_splits(cli, recipe, sanskrit_corpora, tmp_path):
    shutil.copytree(sanskrit_corpora / "dcs", tmp_path / "dcs")
    for path in (tmp_path / "dcs/data").iterdir():
        pq.write_table(pq.read_table(path).drop_columns(["lemmas", "upos", "features"]), path)
    assert cli("train", recipe, "-o", tmp_path / "model", "--corpora", tmp_path, "--steps", 2).status == 0
    assert (
        cli("evaluate", "dcs", "--split=validation", "--corpora", tmp_path, "--model", tmp_path / "model").status == 0
    )
    assert "can't analyse" in cli("split", "--analyze", "--model", tmp_path / "model", "--text", "rāmo 'pi").err


def test_a_resumed_run_ends_as_an_unbroken_one(cli, recipe, sanskrit_corpora, tmp_path, monkeypatch):
    command = ("train", recipe, "--corpora", sanskrit_corpora, "--steps", 10, "-o")
    assert cli(*command, tmp_path / "whole").status == 0
    batch, seen = SandhiTask.batch, []

    def interrupted_once(task, index):
        seen.append(index)
        if len(seen) == 7:
            raise KeyboardInterrupt
        return batch(task, index)

    monkeypatch.setattr(SandhiTask, "batch", interrupted_once)
    assert cli(*command, tmp_path / "broken").status == 130
    assert cli(*command, tmp_path / "broken").status == 0
    assert seen == [*range(7), *range(4, 10)]
    whole, resumed = (load_file(tmp_path / name / "model.safetensors") for name in ("whole", "broken"))
    assert all(torch.equal(whole[name], resumed[name]) for name in whole)


@pytest.fixture
def launch(monkeypatch):
    """The start of a command that runs scriptio in two processes."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo" if sys.platform == "linux" else "lo0")
    command = [sys.executable, "-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes=2"]
    return [*command, "--main_process_ip=127.0.0.1", f"--main_process_port={port}", "-m", "scriptio"]


def test_fine_tuning_in_two_processes_writes_one_model_with_its_card(launch, tmp_path):
    (tmp_path / "mine.tsv").write_text("tathaiva\ttathā eva\nso 'pi\tsaḥ api\n", encoding="utf-8")
    options = ["--base", "classical", "--data", tmp_path / "mine.tsv", "--steps=2", "-o", tmp_path / "model"]
    subprocess.run([*launch, "train", *options], check=True, timeout=400)
    assert "license: cc-by-4.0" in (tmp_path / "model/README.md").read_text(encoding="utf-8")
    assert scriptio.split("tathaiva", tmp_path / "model").text == "tathā eva"


def test_training_in_two_processes(launch, recipe, sanskrit_corpora, tmp_path):
    subprocess.run(
        [*launch, "train", recipe, "--corpora", sanskrit_corpora, "--steps=6", "-o", tmp_path / "model"],
        check=True,
        timeout=400,
    )
    log = [json.loads(line) for line in (tmp_path / "model/training/log.jsonl").read_text().splitlines()]
    assert (log[0]["step"], log[0]["processes"], len(log)) == (6, 2, 2)
    assert scriptio.split("rāmo 'pi", tmp_path / "model").words


def test_fine_tuning_learns_a_new_word(cli, tmp_path):
    text, gold = "ḍitthaḍavitthāvāgacchataḥ", "ḍitthaḍa-vitthau āgacchataḥ"
    assert scriptio.split(text, compounds="hyphen").text != gold
    rows = ["text\twords", f"{text}\t{gold}", "rāmo 'pi\tsītā api", "", "तथैव ॥\tतथा एव ॥\t"]
    (tmp_path / "mine.tsv").write_text("\r\n".join(rows), encoding="utf-16")
    done = cli("train", "--base", "classical", "--data", tmp_path / "mine.tsv", "-o", tmp_path / "model")
    assert done.status == 0
    assert "line 3: left out" in done.err
    assert scriptio.split(text, tmp_path / "model", compounds="hyphen").text == gold
    assert scriptio.split("tac chrutvā vacanaṃ tasya", tmp_path / "model").text == "tat śrutvā vacanam tasya"


@pytest.mark.parametrize(
    "content", ["tathaiva\ttathā eva\nno tab here\n", '{"input": "ceti", "gold": "ca iti"}\n{"input": 1}\n']
)
def test_a_malformed_row_is_reported_by_its_line(cli, tmp_path, content):
    (tmp_path / "mine").write_text(content, encoding="utf-8")
    done = cli("train", "--base", "vedic", "--data", tmp_path / "mine", "-o", tmp_path / "model")
    assert done.status == 1
    assert "line 2: expected" in done.err
    assert not (tmp_path / "model").exists()
