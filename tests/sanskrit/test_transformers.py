import subprocess
import sys
import zlib
from pathlib import Path

from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, pipeline

import scriptio

VERSE, WORDS = "yó hatvā́him áriṇāt saptá síndhūn", "yáḥ hatvā́ áhim áriṇāt saptá síndhūn"


def test_pipeline_gives_what_the_function_does():
    split = pipeline("sandhi-splitting", model=scriptio.model_path("vedic"))
    assert split(VERSE) == scriptio.split(VERSE).to_dict()
    assert [one["text"] for one in split([VERSE, ""], to="slp1")] == ["ya/H hatvA/ a/him a/riRAt sapta/ si/nDUn", ""]


def test_auto_classes_generate_and_survive_saving(tmp_path):
    path = scriptio.model_path("vedic")
    AutoModelForSeq2SeqLM.from_pretrained(path).save_pretrained(tmp_path)
    AutoTokenizer.from_pretrained(path).save_pretrained(tmp_path)
    model, tokenizer = AutoModelForSeq2SeqLM.from_pretrained(tmp_path), AutoTokenizer.from_pretrained(tmp_path)
    inputs = tokenizer([VERSE, "अ॒ग्निमी॑ळे"], padding=True, return_tensors="pt")
    assert model(**inputs).logits.shape == (*inputs["input_ids"].shape, len(model.config.rewrites))
    assert tokenizer.batch_decode(model.generate(**inputs)) == [WORDS, "agním īḷe"]
    assert scriptio.split(VERSE, model=tmp_path) == scriptio.split(VERSE)


def test_tokens_are_ngrams_with_offsets_into_the_raw_text():
    tokenizer = AutoTokenizer.from_pretrained(scriptio.model_path("classical"))
    text = "|| dharmaḥ"
    encoded = tokenizer(text, return_offsets_mapping=True)
    assert tokenizer.convert_ids_to_tokens(encoded["input_ids"])[:5] == ["D", "Da", "Dar", "Darm", "Darma"]
    assert [text[start:end] for start, end in encoded["offset_mapping"]][:3] == ["dh", "dha", "dhar"]


def test_the_shipped_models_fit_in_a_wheel_of_95_megabytes_and_hold_no_pickle():
    files = [file for name in ("vedic", "classical", "heian") for file in Path(scriptio.model_path(name)).rglob("*.*")]
    # A wheel is a zip file, and the rest of the package takes under 5 MB of it.
    assert sum(len(zlib.compress(file.read_bytes(), 1)) for file in files) <= 90 * 10**6
    assert {file.suffix for file in files} <= {".json", ".safetensors", ".md", ".onnx"}


def test_datasets_map_in_forked_processes_and_streaming():
    # In a process of its own: the parent must have used torch's threads before it forks.
    program = f"""
import datasets, scriptio
def words(batch):
    return {{"words": [result.text for result in scriptio.split(batch["text"], model="vedic")]}}
data = datasets.Dataset.from_dict({{"text": [{VERSE!r}] * 200}})
words(data[:])
assert set(data.map(words, batched=True, num_proc=2)["words"]) == {{{WORDS!r}}}
assert next(iter(data.to_iterable_dataset().map(words, batched=True)))["words"] == {WORDS!r}
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=300)
