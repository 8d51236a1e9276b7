"""Lemmas and grammar from made-up scores, and the records that hold them."""

import json
from dataclasses import asdict
from types import SimpleNamespace

import numpy as np
import pytest

import scriptio
from scriptio.core.doc import Left, Mark, word_layers
from scriptio.core.tokens import Grammar, Token
from scriptio.japanese.decode.analyzer import Analyzer
from scriptio.japanese.decode.lexicon import Entry, Lexicon
from scriptio.japanese.decode.stems import paradigm, stem_length
from scriptio.japanese.decode.tagset import Tagset, lemma_class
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
ENTRIES = {
    Entry("あふ", "会う", *FINAL): 50,
    Entry("あふ", "合う", *FINAL): 10,
    Entry("おもひ", "思い", *NOUN): 20,
    Entry("おもひ", "思う", *CONTINUING): 20,
}


def analyses(word, tags, lemma=None):
    packed = np.frombuffer(Lexicon.of(ENTRIES, TAGSET).packed(), dtype=np.uint8)
    analyzer = Analyzer(SimpleNamespace(settings={"tagset": asdict(TAGSET)}, buffer=lambda name: packed))
    logits = np.zeros((len(word), TAGSET.columns.lemma.stop), dtype=np.float32)
    for head, number in zip(TAGSET.columns, [*tags, *([lemma_class(lemma)] if lemma else [])], strict=False):
        logits[:, head.start + number] = 9
    (found,) = analyzer.analyzed([Token(read(word).letters, 0, len(word) - 1, 1.0)], logits, list(word))
    return found


@pytest.mark.parametrize(
    ("word", "tags", "liked", "lemma"),
    [
        ("おもひ", NOUN, None, "思い"),
        ("おもひ", CONTINUING, None, "思う"),
        ("あふ", FINAL, None, "会う"),  # the commoner
        ("あふ", FINAL, "合う", "合う"),
        ("おもふ", FINAL, None, "思う"),  # a form that the lexicon lacks
        ("いざよひ", CONTINUING, None, "いざよう"),  # and words that it lacks
        ("らんぷ", NOUN, None, "らんぷ"),
    ],
)
def test_lemmas(word, tags, liked, lemma):
    found = analyses(word, tags, liked)[0]
    assert (found.lemma, found.xpos) == (lemma, TAGSET.parts_of_speech[tags[0]])


def test_grammar_and_its_confidence():
    (verb, other), (noun,) = analyses("あふ", FINAL), analyses("おもひ", NOUN)
    assert (other.lemma, other.confidence) == ("合う", pytest.approx(1 - verb.confidence, abs=0.01))
    assert (verb.upos, verb.features) == ("VERB", {"cType": "文語四段-ハ行", "cForm": "終止形-一般"})
    assert (noun.upos, noun.features) == ("NOUN", {})
    assert 0.5 < verb.confidence < 0.9 < noun.confidence


@pytest.mark.parametrize(
    ("word", "conjugation", "lemma"),
    [
        ("流るる", "文語下二段-ラ行", "流れる"),
        ("答へよ", "文語下二段-ハ行", "答える"),
        ("恥づれ", "文語上二段-ダ行", "恥じる"),
        ("漕い", "文語四段-ガ行", "漕ぐ"),
        ("給", "文語四段-ハ行", "給う"),
        ("悲しかり", "文語形容詞-シク", "悲しい"),
        ("高し", "文語形容詞-ク", "高い"),
        ("奏すれ", "文語サ行変格", "奏する"),
    ],
)
def test_an_unknown_words_lemma_is_todays_form(word, conjugation, lemma):
    assert word[: stem_length(read(word).letters, conjugation)] + paradigm(conjugation).lemma_ending == lemma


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
