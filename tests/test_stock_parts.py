"""Both models under transformers' own trainers, collators and arguments."""

import re
from pathlib import Path

import pytest
import torch
import transformers
from transformers import AutoModel, AutoModelForSeq2SeqLM, AutoModelForTokenClassification, AutoTokenizer

import scriptio

EXAMPLES = re.findall(
    r"```python\n(.*?)```", (Path(__file__).parents[1] / "docs/transformers.md").read_text("utf-8"), re.S
)
TEXTS = ["rājaputro 'pi vanaṃ gacchati", "tathaiva ca", "sehi", "रामो वनं गच्छति"]
WORDS = ["rāja-putraḥ api vanam gacchati", "tathā eva ca", "sā ā ihi", "rāmaḥ vanam gacchati"]
MARKED = [
    "むかし、男ありけり。",
    "「いかに」と問ふ。",
    "京にはあらじ、あづまの方に住むべき国もとめにとて行きけり。",
    "よめる。",
]
AUTO = {"classical": AutoModelForSeq2SeqLM, "heian": AutoModelForTokenClassification}
INPUTS = {"classical": TEXTS, "heian": ["むかし男ありけり", "よめる"]}


def loaded(name, **options):
    path = scriptio.model_path(name)
    return AUTO.get(name, AutoModelForSeq2SeqLM).from_pretrained(path, **options), AutoTokenizer.from_pretrained(path)


@pytest.fixture(scope="module")
def classical():
    return loaded("classical")


@pytest.mark.parametrize(
    ("number", "printed"),
    [(0, "rāmaḥ api\n"), (1, "男ありけり。\n"), (2, "torch.Size([1, 8, ")],
    ids=["sandhi", "punctuation", "encoder"],
)
def test_the_examples_of_the_docs(number, printed, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(EXAMPLES[number], {})
    assert printed in capsys.readouterr().out


@pytest.mark.parametrize("name", AUTO)
def test_accumulated_batches_train_as_one_large_batch_does(name, tmp_path):
    def step(batch_size):
        model, tokenizer = loaded(name, dropout=0.0, ngram_dropout=0.0)
        if name == "heian":
            rows, collator = [tokenizer(text_target=text) for text in MARKED], "DataCollatorForTokenClassification"
        else:
            rows = [tokenizer(text, text_target=words) for text, words in zip(TEXTS, WORDS, strict=True)]
            collator = "DataCollatorForSeq2Seq"
        sizes = {"per_device_train_batch_size": batch_size, "gradient_accumulation_steps": 4 // batch_size}
        arguments = transformers.TrainingArguments(tmp_path, max_steps=1, logging_steps=1, save_strategy="no", **sizes)
        trainer = transformers.Trainer(
            model, arguments, getattr(transformers, collator)(tokenizer), list(map(dict, rows))
        )
        return trainer.train().training_loss, trainer.state.log_history[0]["grad_norm"]

    whole = step(4)
    assert whole[0] > 0 and step(1) == pytest.approx(whole, rel=0.01)


def test_the_labels_teach_the_words_that_they_name():
    model, tokenizer = loaded("classical")
    batch = tokenizer(["tathaiva ca"], text_target=[["tatha", "eva", "ca"]], return_tensors="pt")
    optimizer = torch.optim.Adam(model.parameters(), 1e-3)
    for _ in range(12):
        model(**batch).loss.backward()
        optimizer.step()
        optimizer.zero_grad()
    assert (
        tokenizer.batch_decode(model.generate(**batch)) == tokenizer.batch_decode(batch["labels"]) == ["tatha eva ca"]
    )


def test_a_model_of_whole_compounds_takes_words_with_hyphens():
    model, tokenizer = loaded("vedic")
    logits = [
        model(**tokenizer("agním īḷe puróhitam", text_target=words, return_tensors="pt"))
        for words in ("agním īḷe puráḥ-hitam", "agním īḷe puróhitam")
    ]
    assert logits[0].loss > 0 and torch.equal(logits[0].logits, logits[1].logits)


def test_words_that_do_not_join_are_warned_of_and_teach_nothing(classical):
    model, tokenizer = classical
    with pytest.warns(scriptio.ScriptioWarning, match="don't join"):
        batch = tokenizer("tathaiva ca", text_target="rāmaḥ", return_tensors="pt")
    assert model(**batch).loss == 0


def test_every_field_is_padded_and_truncated(classical):
    _, tokenizer = classical
    options = {"truncation": True, "max_length": 16, "return_offsets_mapping": True, "return_tensors": "pt"}
    batch = tokenizer(TEXTS, text_target=WORDS, padding="max_length", **options)
    assert {tensor.shape[:2] for tensor in batch.values()} == {(4, 16)} and len(batch) == 6
    assert tokenizer.batch_decode(batch["labels"]) == ["rāja-putraḥ api", *WORDS[1:3], "rāmaḥ vanam"]
    assert batch["attention_mask"].sum(1).tolist() == [11, 8, 4, 9]
    rows = [tokenizer(text, text_target=words) for text, words in zip(TEXTS, WORDS, strict=True)]
    assert dict(tokenizer.pad(rows)) == dict(tokenizer(TEXTS, text_target=WORDS, padding=True))
    assert tokenizer(text_target=WORDS)["input_ids"] == [row["labels"] for row in rows]
    assert len(tokenizer(TEXTS[0], truncation=True, max_length=5)["gap_ids"]) == 5


def test_generate_gives_the_readings_that_split_does(classical):
    model, tokenizer = classical
    text = "śvetodhāvati sāpyāha"
    found = model.generate(**tokenizer(text, return_tensors="pt"), num_return_sequences=3, return_dict_in_generate=True)
    readings = scriptio.split(text, "classical").readings[:3]
    assert [text.replace("-", " ") for text in tokenizer.batch_decode(found.sequences)] == [
        reading.text for reading in readings
    ]
    assert found.sequences_scores.exp().tolist() == pytest.approx([one.probability for one in readings], abs=1e-3)

    inputs = tokenizer("agním īḷe", return_tensors="pt")
    assert tokenizer.batch_decode(model.generate(**inputs, max_new_tokens=5)) == ["agnim"]
    greedy = model.generate(**tokenizer(text, return_tensors="pt"), num_beams=1, num_return_sequences=2)
    assert greedy[0].any() and not greedy[1].any()


def test_generate_takes_a_configuration_and_writes_seams_as_the_labels_do(classical):
    model, tokenizer = classical
    settings = transformers.GenerationConfig(num_beams=4, num_return_sequences=2, return_dict_in_generate=True)
    found = model.generate(**tokenizer("haṃsarūpeṇa tathaiva", return_tensors="pt"), generation_config=settings)
    assert len(found.sequences) == 2 and tokenizer.decode(found.sequences[0]) == "haṃsa-rūpeṇa tathā eva"


@pytest.mark.parametrize("name", AUTO)
def test_the_input_embeddings_have_a_row_for_each_token(name):
    model, tokenizer = loaded(name)
    assert model.get_input_embeddings().num_embeddings == len(tokenizer)


@pytest.mark.parametrize("name", AUTO)
def test_the_encoder_alone_gives_the_models_last_states(name):
    model, tokenizer = loaded(name)
    encoder, report = AutoModel.from_pretrained(scriptio.model_path(name), output_loading_info=True)
    inputs = tokenizer(INPUTS[name], padding=True, return_tensors="pt")
    output = model(**inputs, output_hidden_states=True)
    states = output.hidden_states if name == "heian" else output.encoder_hidden_states
    assert not any(report.values()) and torch.equal(encoder(**inputs).last_hidden_state, states[-1])
    assert all(one.is_contiguous() for one in states)  # so that a head of the user's own can take a view of them
    assert torch.equal(model(**inputs, return_dict=False)[0], output.logits)


@pytest.mark.parametrize("name", AUTO)
def test_what_can_not_work_is_refused(name):
    model, tokenizer = loaded(name)
    with pytest.raises(ValueError, match="on the right"):
        model(**tokenizer(INPUTS[name], padding=True, padding_side="left", return_tensors="pt"))
    with pytest.raises(ValueError, match="no attentions"):
        model(**tokenizer(INPUTS[name][0], return_tensors="pt"), output_attentions=True)
    with pytest.raises(ValueError, match="AutoModel"):
        loaded(name, num_labels=3)
    with pytest.raises(ValueError, match="pair"):
        tokenizer(*INPUTS[name][:2])
    with pytest.raises(TypeError, match="temperature"):
        getattr(model, "generate" if name == "classical" else "forward")(temperature=0.5)
