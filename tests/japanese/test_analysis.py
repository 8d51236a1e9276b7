"""Lemmas and grammar from made-up scores, and the records that hold them."""

import json
import zlib

import numpy as np
import pytest
import torch

import scriptio
from scriptio.core.doc import Left, Mark, word_layers
from scriptio.core.tokens import Grammar
from scriptio.japanese.decode.analyzer import UNLISTED, Analyzer, Evidence
from scriptio.japanese.dictionary.entries import Dictionary, Entry, Lexeme
from scriptio.japanese.dictionary.tagset import Tagset, word_class
from scriptio.japanese.options import PunctuateOptions
from scriptio.japanese.render.columns import columns
from scriptio.japanese.render.punctuated import Punctuated
from scriptio.japanese.text.reading import read
from scriptio.training.checkpoint import save_model
from scriptio.writers.conllu import conllu
from scriptio.writers.place import Place
from scriptio.writers.table import table

TAGSET = Tagset(["名詞-普通名詞-一般", "動詞-一般"], ["", "文語四段-ハ行"], ["", "終止形-一般", "連用形-一般"])
NOUN, FINAL, CONTINUING = (0, 0, 0), (1, 1, 1), (1, 1, 2)


def entry(spelling, lemma, tags):
    return Entry(spelling, Lexeme(lemma, "", "", *tags[:2], word_class(lemma)), tags[2])


ENTRIES = {
    entry("あふ", "会う", FINAL): 50,
    entry("あふ", "合う", FINAL): 10,
    entry("おもひ", "思い", NOUN): 20,
    entry("おもひ", "思う", CONTINUING): 20,
    entry("かげ", "影", NOUN): 5,
    entry("かけ", "賭け", NOUN): 20,
}
ANALYZER = Analyzer([Dictionary.of(ENTRIES, TAGSET)], TAGSET)


def found_words(text, tags, lemma=None, cuts=None):
    logits = np.zeros((len(text), TAGSET.columns.lemma.stop), dtype=np.float32)
    for head, number in zip(TAGSET.columns, [*tags, *([word_class(lemma)] if lemma else [])], strict=False):
        logits[:, head.start + number] = 9
    reading = read(text)
    return ANALYZER.words(
        Evidence(reading.letters, reading.flags > 0, np.array(cuts or [0.0] * (len(text) + 1)), logits)
    )


@pytest.mark.parametrize(
    ("word", "tags", "liked", "lemma", "is_known"),
    [
        ("おもひ", NOUN, None, "思い", True),
        ("おもひ", CONTINUING, None, "思う", True),
        ("をもゐ", NOUN, None, "思い", True),  # as a scribe may spell it
        ("あふ", FINAL, None, "会う", True),  # the commoner
        ("あふ", FINAL, "合う", "合う", True),
        ("かけ", NOUN, None, "賭け", True),
        ("かげ", NOUN, None, "影", True),
        ("いざよひ", CONTINUING, None, "いざよう", False),
        ("らんぷ", NOUN, None, "らんぷ", False),
    ],
)
def test_lemmas(word, tags, liked, lemma, is_known):
    ((*_, (choice, *_)),) = found_words(word, tags, liked)
    assert (ANALYZER.names(word, choice).lemma, choice.pos, choice.row != UNLISTED) == (lemma, tags[0], is_known)


def test_a_form_that_the_conjugation_lacks_is_never_given():
    ((*_, choices),) = found_words("いざよひ", FINAL)
    assert all(choice[2:5] != FINAL for choice in choices)


def test_rivals_share_the_probability():
    ((*_, (verb, other)),) = found_words("あふ", FINAL)
    assert 0.5 < verb.probability < 0.9 and verb.probability + other.probability == pytest.approx(1)


def test_the_dictionary_settles_unsure_cuts():
    first, second = found_words("おもひかげ", NOUN, cuts=[1, 0, 0.6, 0.4, 0, 1])
    assert (first[:2], second[:2]) == ((0, 3), (3, 5))
    assert 0.8 < first.probability < 1


@pytest.mark.parametrize("size", [1, 13, 4100, 9000])
def test_the_words_of_any_passage_follow_each_other(size):
    random = np.random.default_rng(size)
    text = "".join(random.choice(list("あふおもひかけ男"), size))
    words = found_words(text, NOUN, cuts=(random.random(size + 1) ** 8).tolist())
    assert [word.start for word in words] + [size] == [0] + [word.end for word in words]
    assert all(0 < word.probability <= 1 and word.choices for word in words)


RESULT = Punctuated.of("男（をとこ）、あ\nふ12男", [Mark(12, "。", 0.5)])
RESULT.left = [Left(1, 6, "ruby")]
RESULT.word_layers = word_layers(["男", "あふ", "男"], ["男", "あふ", "男"], [0, 7, 12], [1, 10, 13], [1.0, 0.75, 1.0])
MAN = [Grammar("男", "NOUN", {}, 1.0, "名詞")]
RESULT.word_layers["analyses"] = [
    MAN,
    [Grammar("会う", "VERB", {"cType": "四段", "cForm": "終止形"}, 0.75, "動詞")],
    MAN,
]
COLUMNS = columns(PunctuateOptions())


def test_conllu():
    assert conllu(RESULT, Place("", 7), COLUMNS).replace("\t", " ").split("\n") == [
        "# sent_id = 7-1",
        "# text = 男、あふ12。",
        "# left = ruby: （をとこ）",
        "1 男 男 NOUN 名詞 _ _ _ _ Confidence=1.00|SpaceAfter=No",
        "2 、 、 PUNCT 補助記号-読点 _ _ _ _ Confidence=1.00|SpaceAfter=No",
        "3 あふ 会う VERB 動詞 _ _ _ _ Confidence=0.75|cType=四段|cForm=終止形|SpaceAfter=No",
        "4 12 12 NUM 名詞-数詞 _ _ _ _ Confidence=1.00|SpaceAfter=No",
        "5 。 。 PUNCT 補助記号-句点 _ _ _ _ Added=Yes|Confidence=0.50|SpaceAfter=No",
        "",
        "# sent_id = 7-2",
        "# text = 男",
        "1 男 男 NOUN 名詞 _ _ _ _ Confidence=1.00|SpaceAfter=No",
        "",
        "",
    ]


def test_table():
    first, second, _ = table(RESULT, Place("", 7), COLUMNS).split("\n\n")
    assert first.split("\n")[4].split() == ["あふ", "会う", "動詞", "四段", "終止形", "0.75"]
    assert len(second.split("\n")) == 2


def test_a_saved_model_analyses_on_both_runtimes_and_in_every_format(analyst, tmp_path):
    save_model(analyst.model.network, analyst.model.tokenizer, tmp_path / "model")
    text = "むかし男あ\nひけり\n\n女《をんな》あひけり\n"
    words = scriptio.punctuate(text, tmp_path / "model", analyze=True).words
    assert [word.span for word in words] == [word.span for word in analyst.punctuate([text], analyze=True)[0].words]
    assert "".join(word.text for word in words) == "むかし男あひけり女あひけり"

    (tmp_path / "in.txt").write_text(text, encoding="utf-8")

    def written(**options):
        scriptio.punctuate_file(tmp_path / "in.txt", tmp_path / "out", model=tmp_path / "model", **options)
        return (tmp_path / "out").read_text(encoding="utf-8")

    records = map(json.loads, written(format="jsonl", analyze=True).splitlines())
    assert [word["lemma"] for record in records for word in record["words"]] == [word.lemma for word in words]
    rows = [line.split("\t") for line in written(format="conllu").splitlines() if line[:1].isdigit()]
    assert [row[2] for row in rows if row[3] != "PUNCT"] == [word.lemma for word in words]
    assert written(analyze=True) == written(format="table")
    assert written(format="table").startswith("word")


def test_a_folder_of_version_0_2_has_its_word_list_among_its_weights(analyst, tmp_path):
    network = analyst.model.network
    lexicon = zlib.compress("あひ\t会う\t1\t1\t1\t3\n男\t男\t0\t0\t0\t2\n".encode())
    settings = {"lexicon_size": len(lexicon), "poem_weights": {"bias": 3.0}, "has_dictionary": False}
    old = type(network)(type(network.config)(**network.config.to_dict() | settings))
    old.load_state_dict(network.state_dict() | {"words.lexicon": torch.tensor(list(lexicon), dtype=torch.uint8)})
    save_model(old, analyst.model.tokenizer, tmp_path)
    assert not (tmp_path / "dictionary.safetensors").exists()
    (man,) = scriptio.punctuate("男", tmp_path, analyze=True).words
    assert (man.lemma, man.known, man.reading) == ("男", True, "")
