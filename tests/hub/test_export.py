"""An export's repositories, used as their readers would use them."""

import json
from pathlib import Path

import pytest
import transformers
from transformers import AutoTokenizer, pipeline

import scriptio
from scriptio.hf.remote_code import copy_code

TEXTS = {
    "vedic": ["यो ह॒त्वाहि॒मरि॑णात्स॒प्त सिन्धू॑न् ॥ १ ॥\nA title in English", "yó hatvā́him áriṇāt", ""],
    "classical": ["Dharmakṣetre kurukṣetre samavetā yuyutsavaḥ |", "संवरणमात्रंहित्रयी"],
    "heian": ["むかしおとこうゐかうふりしてならの\n京かすかの里にしるよししてかりに\nいにけり曙（あけぼの）", ""],
}


def expected(name):
    run = scriptio.punctuate if name == "heian" else scriptio.split
    return [result.to_dict() for result in run(TEXTS[name], model=name)]


def test_the_layout(exported):
    cards = {path.parent.relative_to(exported).as_posix() for path in exported.glob("**/README.md")}
    assert {card for card in cards if not card.startswith("space/")} == {
        *("models/vedic", "models/classical", "models/heian", "datasets/rigveda", "datasets/genji"),
        *("metrics/sandhi_f1", "metrics/analysis_f1", "metrics/punctuation_f1", "space"),
    }


def test_remote_code_gives_the_packages_results_and_survives_saving(exported, python, tmp_path):
    # A model that the package's own classes saved must be as complete as the export that they loaded.
    scriptio.register()
    pipeline(model=str(exported / "models/heian"), trust_remote_code=True).save_pretrained(tmp_path / "resaved")
    sources = {str(exported / "models" / name): name for name in TEXTS} | {str(tmp_path / "resaved"): "heian"}
    jobs = {source: [TEXTS[name], str(tmp_path / f"saved{i}")] for i, (source, name) in enumerate(sources.items())}
    results = json.loads(python(Path(__file__).with_name("without_scriptio.py"), json.dumps(jobs), cwd=tmp_path))
    for source, name in sources.items():
        assert results[source] == [expected(name)] * 2


@pytest.mark.parametrize(
    ("name", "task", "auto_class"),
    [
        ("vedic", "sandhi-splitting", "AutoModelForSeq2SeqLM"),
        ("heian", "punctuation", "AutoModelForTokenClassification"),
    ],
)
def test_after_register_no_remote_code_runs(exported, tmp_path, name, task, auto_class):
    scriptio.register()
    folder = exported / "models" / name
    for saved in (tmp_path / "once", tmp_path / "twice"):
        model, tokenizer = (
            getattr(transformers, auto_class).from_pretrained(folder),
            AutoTokenizer.from_pretrained(folder),
        )
        assert {type(one).__module__.partition(".")[0] for one in (model, model.config, tokenizer)} == {"scriptio"}
        pipe = pipeline(task, model=model, tokenizer=tokenizer)
        assert pipe(TEXTS[name]) == expected(name)
        pipe.save_pretrained(folder := saved)


def test_a_shipped_models_pipeline_saves_a_plain_folder(tmp_path):
    pipeline("sandhi-splitting", model=scriptio.model_path("classical")).save_pretrained(tmp_path)
    assert not list(tmp_path.glob("*.py"))
    assert pipeline("sandhi-splitting", model=str(tmp_path))(TEXTS["classical"]) == expected("classical")


def test_the_space_runs_on_its_own_copy(exported, python):
    script = """
import runpy, gradio, scriptio
from scriptio.demo.requests import Open
from scriptio.demo.sanskrit import SanskritDesk
gradio.Blocks.block_thread = lambda page: page.close()
runpy.run_path("app.py", run_name="__main__")
print(scriptio.__file__, len(SanskritDesk().open(Open(text="yó hatvā́him"))["parts"]))
"""
    output = python("-c", script, cwd=exported / "space")
    assert output.endswith(f"{exported.resolve() / 'space/scriptio/__init__.py'} 1\n")
    requirements = (exported / "space/requirements.txt").read_text()
    assert all("==" in line for line in requirements.split())
    assert "onnxruntime" in requirements and not any(
        name in requirements for name in ("scriptio", "torch", "transformers")
    )


def test_an_export_overwrites_nothing(cli, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    outcome = cli("hub", "export", tmp_path)
    assert outcome.status == 1 and "not an empty folder" in outcome.err
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_modules_of_one_name_are_kept_apart_by_their_paths(tmp_path):
    for folder in ("package/inner", "package/other", "flat"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "package/other/words.py").write_text("x = 1\n")
    (tmp_path / "package/inner/words.py").write_text("from ..other.words import x\n")
    copy_code([tmp_path / "package/inner/words.py"], tmp_path / "flat")
    copies = {path.name: path.read_text() for path in (tmp_path / "flat").iterdir()}
    assert copies == {"words.py": "from .other_words import x\n", "other_words.py": "x = 1\n"}
