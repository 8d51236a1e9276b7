"""`scriptio hub push`, against a loopback server."""

import json
import shutil
from pathlib import Path

import pytest
from huggingface_hub import ModelCard

from scriptio.core.tables import Table
from scriptio.hf.loading import read_any_model
from scriptio.runtime.folders import DICTIONARY_FILE, PRETRAINED

from .fake_hub import TOKEN, Repo

EVERYTHING = {
    ("dataset", "owner/scriptio-rigveda"),
    *(("model", f"owner/scriptio-{name}") for name in ("vedic", "classical", "heian")),
    *(("space", f"owner/{name}") for name in ("sandhi_f1", "analysis_f1", "punctuation_f1", "scriptio-demo")),
}


@pytest.fixture
def push(cli, hub, tiny_corpora):
    return lambda *options: cli("hub", "push", "--namespace", "owner", "--corpora", tiny_corpora, *options)


def test_a_dry_run_contacts_nobody(push, hub, monkeypatch):
    monkeypatch.delenv("HF_TOKEN")
    outcome = push("--dry-run")
    assert outcome.status == 0 and not hub.requests
    assert outcome.out.count("would push the private") == len(EVERYTHING)
    assert "genji" not in outcome.out and "genji" in outcome.err


def test_a_failed_push_goes_on_and_can_then_be_made_public(push, hub):
    hub.refuses_commits_to = "owner/sandhi_f1"
    failed = push()
    assert failed.status == 1 and "could not push owner/sandhi_f1" in failed.err and "again" in failed.err
    assert "sandhi_f1" not in failed.out and TOKEN not in failed.out + failed.err

    hub.refuses_commits_to = None
    assert push().status == 0
    assert {key: (repo.private, repo.commits) for key, repo in hub.repos.items()} == dict.fromkeys(
        EVERYTHING, (True, 2)
    )
    assert hub.repos["space", "owner/scriptio-demo"].sdk == "gradio"

    assert push("--public").status == 0
    assert {(repo.private, repo.commits) for repo in hub.repos.values()} == {(False, 2)}


def test_what_was_pushed_loads_by_its_id(push, hub, python, tmp_path):
    assert push().status == 0
    cards = []
    for key in (("model", "owner/scriptio-vedic"), ("model", "owner/scriptio-heian"), ("space", "owner/sandhi_f1")):
        cards.append(tmp_path / f"{len(cards)}.md")
        cards[-1].write_bytes(hub.repos[key].files["README.md"])
    assert ModelCard.load(cards[0]).data.datasets == ["owner/scriptio-rigveda"]
    hub.requests.clear()
    counts = python(Path(__file__).with_name("run_snippets.py"), *cards, cwd=tmp_path, hub=hub)
    assert json.loads(counts) == [2, 2, 1]
    assert any(request.endswith("/pipeline_sandhi.py") for request in hub.requests)


@pytest.mark.parametrize(
    ("there", "message"),
    [
        (Repo(True, files={"weights.bin": b"mine"}), "holds other work"),
        (Repo(False, files={"README.md": b"---\ntags: [scriptio]\n---\n"}), "give --public"),
    ],
)
def test_nothing_is_overwritten_or_exposed(push, hub, there, message):
    hub.repos["model", "owner/scriptio-heian"] = there
    outcome = push()
    assert outcome.status == 1 and message in outcome.err
    assert all(request.startswith("GET") for request in hub.requests)


def test_a_wrong_or_missing_login_gets_one_line(push, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_mistyped")
    outcome = push()
    assert outcome.status == 1 and "could not log in" in outcome.err and "hf_mistyped" not in outcome.err
    assert outcome.err.count("\n") == 1
    monkeypatch.setattr("scriptio.hub.push.get_token", lambda: None)
    assert "hf auth login" in push().err


def test_a_free_account_gets_all_but_the_demo(push, hub):
    hub.is_free_account = True
    outcome = push("--only", "space,metrics,heian")
    assert outcome.status == 0 and "left out owner/scriptio-demo" in outcome.err and "paid" in outcome.err
    assert {name for _, name in hub.repos} == {
        "owner/scriptio-heian",
        "owner/sandhi_f1",
        "owner/analysis_f1",
        "owner/punctuation_f1",
    }


def test_an_unknown_choice_is_refused(push, hub):
    outcome = push("--only", "modles")
    assert outcome.status == 1 and "choose from" in outcome.err and not hub.requests


def test_a_users_own_model_goes_alone_with_its_code_graphs_and_licence(cli, push, hub, python, tmp_path):
    (tmp_path / "mine.tsv").write_text("yó hatvā́him\tyáḥ hatvā́ áhim\n", encoding="utf-8")
    mine = tmp_path / "my-model"
    assert cli("train", "--base", "vedic", "--data", tmp_path / "mine.tsv", "--steps", 1, "-o", mine).status == 0
    assert ModelCard.load(mine / "README.md").data.license == "cc-by-nc-sa-4.0"
    # As the first release wrote such a folder: with no card and no graphs.
    shutil.rmtree(mine / "onnx")
    (mine / "README.md").rename(mine / "private-notes.md")

    assert push("--model", mine).status == 0
    ((key, repo),) = hub.repos.items()
    assert key == ("model", "owner/my-model") and repo.private
    assert {"modeling_sandhi.py", "onnx/propose.onnx"} <= repo.files.keys() and "private-notes.md" not in repo.files
    (tmp_path / "card.md").write_bytes(repo.files["README.md"])
    card = ModelCard.load(tmp_path / "card.md")
    assert card.data.license == "cc-by-nc-sa-4.0" and not card.data.eval_results and "VedaWeb" in card.text
    assert python(Path(__file__).with_name("run_snippets.py"), tmp_path / "card.md", cwd=tmp_path, hub=hub) == "[2]\n"


def test_a_namespace_is_one_name(cli, hub):
    outcome = cli("hub", "push", "--namespace", "owner/models")
    assert outcome.status == 1 and "not the name of a user" in outcome.err and not hub.requests


def test_a_model_with_a_dictionary_is_pushed_whole_and_loads_despite_outages_and_a_folder_of_its_owners_name(
    hub, python, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    model, tokenizer = read_any_model(PRETRAINED / "heian")
    model.tables = {"words": Table.of([("けり", 1)], ["count"]), **model.tables}
    for part in (model, tokenizer):
        part.save_pretrained("owner/local", push_to_hub=True, repo_id="owner/mine")
    assert DICTIONARY_FILE in hub.repos["model", "owner/mine"].files
    hub.outages = {"/revision/main GET", "/config.json GET"}
    printed = python(
        "-m", "scriptio", "punctuate", "--model", "owner/mine", "--text", "男ありけり", cwd=tmp_path, hub=hub
    )
    assert printed.endswith("けり。\n") and not hub.outages
