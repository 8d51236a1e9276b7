import json
from dataclasses import replace
from random import Random

import pytest
import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

import scriptio
from scriptio.baselines.sandhi import pada_model, pairs, translator_training
from scriptio.baselines.sandhi.pada_examples import aligned_pada, variations, written
from scriptio.baselines.sandhi.pairs import Pair
from scriptio.baselines.sandhi.translator import NgramTranslator, padded
from scriptio.baselines.sandhi.translator_loss import TranslatorLoss
from scriptio.core.tokens import Token
from scriptio.corpora import get_corpus
from scriptio.corpora.corpus import read_split

# Made-up pādas: a subject, an object and a verb, each as the text has it and without sandhi.
SUBJECTS = [("findro", "findraH"), ("devfo", "devfaH"), ("agnfir", "agnfiH")]
OBJECTS = [("mfaDu", "mfaDu"), ("gfAM", "gfAm"), ("havfir", "havfiH")]
VERBS = [("veda", "veda"), ("dAd", "dAt")]
TINY = translator_training._architecture(layers=1, heads=2, d_model=32, dropout=0.0)


@pytest.fixture(scope="module")
def corpora(tmp_path_factory):
    root, random = tmp_path_factory.mktemp("padas"), Random(0)
    padas = [[random.choice(words) for words in (SUBJECTS, OBJECTS, VERBS)] for _ in range(200)]
    (folder := root / "Yuzki/sanskrit/Sandhi/text").mkdir(parents=True)
    for side, name in enumerate(("samhita", "padapatha")):
        (folder / f"{name}.txt").write_text("".join(" ".join(word[side] for word in pada) + "\n" for pada in padas))
    get_corpus("padas").build(root / "corpora/padas", root)
    return root / "corpora"


@pytest.fixture
def few_steps(monkeypatch):
    short = replace(translator_training.SHORT_SCHEDULE, steps=200, learning_rate=1e-2, warmup_steps=5)
    monkeypatch.setattr(translator_training, "SHORT_SCHEDULE", short)
    monkeypatch.setattr(translator_training, "SHORT_MODEL", TINY)
    sizes = {"embedding_size": 16, "letter_size": 16, "syllable_size": 16, "decoder_size": 32}
    monkeypatch.setattr(pada_model, "MODEL", pada_model.MODEL | sizes)
    monkeypatch.setattr(pada_model, "SCHEDULE", replace(short, steps=80))
    monkeypatch.setattr(pada_model, "BATCH_SOUNDS", 300)


def test_every_fifth_pada_is_for_testing(corpora):
    assert [row["id"] for row in read_split(corpora, "padas", "test")] == [str(i) for i in range(4, 200, 5)]
    assert len(read_split(corpora, "padas", "train")) + len(read_split(corpora, "padas", "validation")) == 160


def test_each_system_learns_and_loads_again(script, corpora, few_steps, tmp_path):
    common = ("--corpora", corpora, "-o", tmp_path)
    assert script("sandhi_paper.py", "padas", "word", "3-gram", "5-gram", "scriptio", *common)[0] == 0
    results = json.loads((tmp_path / "padas.json").read_bytes())
    assert {name: system["exact"] >= 90 for name, system in results["systems"].items()} == dict.fromkeys(
        ("word", "3-gram", "5-gram", "scriptio"), True
    )
    assert list(results["differences"]) == ["5-gram − 3-gram"]

    folder = tmp_path / "padas/3-gram"
    translator = NgramTranslator.from_pretrained(folder)
    assert translator.translate(["devfo gfAM veda", ""]) == ["devfaH gfAm veda", ""]
    assert not translator.model.get_encoder().embed_positions.weight.requires_grad
    with pytest.raises(scriptio.ScriptioError, match="one pāda"):
        translator.translate(["devfo " * 200])
    source, target = (AutoTokenizer.from_pretrained(tmp_path / "padas/word" / side) for side in ("source", "target"))
    ids = AutoModelForSeq2SeqLM.from_pretrained(tmp_path / "padas/word").generate(
        **source("devfo gfAM veda", return_tensors="pt"), max_length=9
    )
    assert target.decode(ids[0], skip_special_tokens=True) == "devfaH gfAm veda"
    assert scriptio.split("devó gā́ṃ veda", tmp_path / "padas/scriptio").text == "deváḥ gā́m veda"

    weights = (folder / "model.safetensors").stat().st_mtime_ns
    assert script("sandhi_paper.py", "padas", "3-gram", *common)[0] == 0
    status, message = script("sandhi_paper.py", "padas", "3-gram", "--minutes", 30, *common)
    assert (status, "differs in its minutes" in message) == (1, True)
    assert (folder / "model.safetensors").stat().st_mtime_ns == weights
    assert json.loads((tmp_path / "padas.json").read_bytes()) == results


def test_the_papers_full_setting_learns(script, corpora, tmp_path, monkeypatch):
    schedule = translator_training.paper_schedule(5, steps_per_epoch=500)
    assert schedule.steps == 100_000
    for step in (1, 4000, 90_000):  # the original Transformer's formula
        rate = 128**-0.5 * min(step**-0.5, step * 4000**-1.5)
        assert schedule.learning_rate * schedule.rate_factor(step - 1, 0) == pytest.approx(rate)
    brief = replace(schedule, steps=20, warmup_steps=10, evaluate_every=10)
    monkeypatch.setattr(translator_training, "paper_schedule", lambda *_: brief)
    assert script("sandhi_paper.py", "padas", "word", "--paper", "--corpora", corpora, "-o", tmp_path)[0] == 0
    first, last = json.loads((tmp_path / "padas.json").read_bytes())["systems"]["word"]["curve"]
    assert last["loss"] < 0.8 * first["loss"]
    assert NgramTranslator.from_pretrained(tmp_path / "padas/word").model.config.decoder_layers == 4


def test_the_loss_and_its_gradients_are_the_models_own():
    sources, targets = ["devfo gfAM veda", "agnfir dAd"] * 20, ["devfaH gfAm veda", "agnfiH dAt"] * 20
    translator = NgramTranslator.untrained(sources, targets, 2, **TINY)
    inputs = padded(translator.encode(sources, translator.source))
    outputs = padded(translator.encode(targets, translator.target))
    ours = TranslatorLoss(translator.model)(inputs, outputs)
    theirs = translator.model(inputs, inputs > 0, labels=outputs.masked_fill(outputs == 0, -100)).loss
    trained = [parameter for parameter in translator.model.parameters() if parameter.requires_grad]
    torch.testing.assert_close(ours, theirs)
    torch.testing.assert_close(torch.autograd.grad(ours, trained), torch.autograd.grad(theirs, trained))


@pytest.mark.parametrize(
    ("source", "target", "words"),
    [
        ("'gne sUpAyanfo Bava", "fagne sUpAyanfaH Bava", "ó ágne sUpAyanáH Bava"),
        ("mfatsvA suzipra mandfiBi", "mfatsva+ suzipra mandfiBiH", "mátsva suSipra mandíBiH"),
        ("CfuciM Gqtfena zfucayo", "zfucim Gqtfena zfucayaH", "Súcim Gfténa SúcayaH"),
        ("gayasPfAnaH suvfIrfo", "gayasPfAnaH suvfIraH", "gayasPÁnaH suvÍraH"),
    ],
)
def test_a_pada_keeps_its_words_whatever_its_neighbours_did_to_it(source, target, words):
    pada = aligned_pada(Pair(source, target))
    for example in (pada.example(), *variations([pada], 20, seed=0)):
        assert len(example.sounds) == len(example.gaps) == len(example.labels())
        assert len(example.words) == len(words.split())
    assert pada.example().words == words.split()


def test_words_are_written_as_the_targets_have_them():
    spans = [("ó", 0, 0), ("áTa", 0, 2), ("divédive", 3, 10)]
    assert written("'TA divfe-dive", [Token(*span, 1.0) for span in spans]) == "faTa+ divfe-dive"


def test_the_dcs_sample_is_classical_bounded_and_apart_from_its_test(monkeypatch):
    def row(text, words, vedic=False):
        return {"text": text, "words": words.split(), "vedic": vedic, "sandhied": True}

    held_out = row("rāmo 'pi", "rāmaḥ api")
    rows = {
        "test": [held_out],
        "validation": [row("maharṣiḥ", "mahā-ṛṣiḥ")],
        "train": [held_out, row("yajño vai", "yajñaḥ vai", vedic=True), row("ca " * 30, "ca " * 30)]
        + [row(f"{word} ca", f"{word} ca") for word in ("tatra", "yatra", "kutra")],
    }
    monkeypatch.setattr(pairs, "read_split", lambda corpora, name, split: rows[split])
    monkeypatch.setattr(pairs, "TRAINING_CHARACTERS", 20)
    splits = pairs.dcs_pairs(None)
    assert (splits["test"], splits["validation"]) == ([("rAmo 'pi", "rAmaH api")], [("maharSiH", "mahA qSiH")])
    assert [pair.source[2:] for pair in splits["train"]] == ["tra ca"] * 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["padas", "7-gram"], "no system '7-gram'"),
        (["padas", "--minutes", "0"], "above 0"),
        (["dcs", "scriptio"], "pādas only"),
        (["dcs"], "scriptio corpus build dcs"),
    ],
)
def test_a_bad_command_gets_one_line(script, corpora, tmp_path, arguments, cause):
    status, message = script("sandhi_paper.py", *arguments, "--corpora", corpora, "-o", tmp_path)
    assert (status, cause in message, message.count("\n")) == (1, True, 1)
    assert not list(tmp_path.iterdir())
