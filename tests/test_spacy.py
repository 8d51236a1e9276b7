import shutil

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

import scriptio.spacy_components
from scriptio.runtime.folders import PRETRAINED


def with_component(name):
    nlp = spacy.blank("xx")
    nlp.add_pipe(name)
    return nlp


SANSKRIT, JAPANESE = with_component("scriptio_sanskrit"), with_component("scriptio_japanese")


def test_sanskrit_tokens_keep_their_letters_and_know_their_words():
    document = SANSKRIT("rāmo vanaṃ gacchati | tathaiva ca ||")
    assert [token.text for token in document] == ["rāmo", "vanaṃ", "gacchati", "|", "tathai", "va", "ca", "||"]
    assert [token.norm_ for token in document if token._.words] == ["rāmaḥ", "vanam", "gacchati", "tathā", "eva", "ca"]
    assert (document[0].lemma_, document[0].morph.get("Case"), document[2].pos_) == ("rāma", ["Nom"], "VERB")
    assert [sentence.text for sentence in document.sents] == ["rāmo vanaṃ gacchati |", "tathaiva ca ||"]


def test_japanese_sentences_come_from_the_marks_that_are_not_written():
    ((document, context),) = JAPANESE.pipe([("むかし男ありけりその男京にはあらじと思ひけり", 7)], as_tuples=True)
    assert [sentence.text for sentence in document.sents] == ["むかし男ありけり", "その男京にはあらじと思ひけり"]
    assert (document[1].lemma_, document[1].pos_, document[3]._.marks_after, context) == ("男", "NOUN", "。", 7)


@pytest.mark.filterwarnings("ignore::scriptio.ScriptioWarning")
@settings(max_examples=40)
@given(st.lists(st.sampled_from(["sehi", "tathaiva", "चैव", "rāmo 'pi", " ", "  ", "\n", "|", "12", "note", "男あり", "けり", "。", "（をとこ）"]), max_size=8).map("".join))  # fmt: skip
def test_the_text_stays_as_it_was(text):
    assert SANSKRIT(text).text == JAPANESE(text).text == text


def test_entities_and_spans_of_an_earlier_component_stay():
    nlp = spacy.blank("xx")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "PERSON", "pattern": "rāmo", "id": "Rāma"}])
    nlp.add_pipe("span_ruler").add_patterns([{"label": "PHRASE", "pattern": "tathaiva ca"}])
    nlp.add_pipe("scriptio_sanskrit")
    document = nlp("tathaiva ca rāmo gacchati")
    assert [(span.text, span.label_, span.id_, span.start) for span in document.ents] == [("rāmo", "PERSON", "Rāma", 3)]
    assert [[token.norm_ for token in span] for span in document.spans["ruler"]] == [["tathā", "eva", "ca"]]


def test_each_document_of_a_batch_gets_its_own_model_in_few_calls(monkeypatch):
    calls, split = [], scriptio.spacy_components.split
    monkeypatch.setattr(scriptio.spacy_components, "split", lambda *a, **k: calls.append(a[1]) or split(*a, **k))
    documents = SANSKRIT.pipe(["so 'pi", "yó hatvā́him"] * 5)
    assert [document[0].norm_ for document in documents] == ["saḥ", "yáḥ"] * 5 and calls == ["classical", "vedic"]


def test_the_error_handler_gets_the_one_document_that_fails():
    nlp, failed, markup = with_component("scriptio_sanskrit"), [], "<html><body>so 'pi</body></html>"
    with pytest.raises(scriptio.ScriptioError, match="XML or HTML"):
        list(nlp.pipe(["so 'pi", markup]))
    nlp.set_error_handler(lambda name, component, documents, error: failed.extend(map(str, documents)))
    assert [document.text for document in nlp.pipe(["so 'pi", markup, "ceti"])] == ["so 'pi", "ceti"]
    assert failed == [markup]


@pytest.mark.parametrize(
    ("name", "config"),
    [
        ("scriptio_sanskrit", {"model": "clasical"}),
        ("scriptio_sanskrit", {"to": "klingon"}),
        ("scriptio_japanese", {"model": "vedic"}),
    ],
)
def test_a_wrong_name_is_refused_at_once(name, config):
    with pytest.raises(scriptio.ScriptioError):
        spacy.blank("xx").add_pipe(name, config=config)


def test_a_saved_pipeline_has_its_custom_model(tmp_path):
    shutil.copytree(PRETRAINED / "heian", tmp_path / "mine")
    nlp = spacy.blank("xx")
    nlp.add_pipe("scriptio_japanese", config={"model": str(tmp_path / "mine"), "device": "cpu"})
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(tmp_path / "mine")
    assert [token.text for token in spacy.load(tmp_path / "saved")("むかし男ありけり")] == [
        "むかし",
        "男",
        "あり",
        "けり",
    ]
