import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

import scriptio.spacy_components  # noqa: F401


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
