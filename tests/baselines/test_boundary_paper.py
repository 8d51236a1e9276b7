import json
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scriptio.baselines.boundaries import forest, morpheme_lstm, morphemes
from scriptio.baselines.boundaries.morpheme_lstm import MorphemeLSTM
from scriptio.baselines.boundaries.morphemes import Data, Morpheme, Stream, exported_data
from scriptio.baselines.boundaries.scores import best_threshold, outputs

# Made-up sentences. けり ends one unless と follows, so the word before a gap doesn't decide alone.
NOUNS = [(noun, "名詞-普通名詞", "", "") for noun in ("男", "女", "翁", "童")]
ARI, KERI = ("あり", "動詞", "文語ラ行変格", "連用形-一般"), ("けり", "助動詞", "文語助動詞-ケリ", "終止形-一般")
QUOTED = [("と", "助詞-格助詞", "", ""), ("いふ", "動詞", "文語四段-ハ行", "終止形-一般")]
STOP, COMMA = ("。", "補助記号-句点", "", ""), ("、", "補助記号-読点", "", "")
HEADER = ("書字形出現形", "品詞", "活用型", "活用形")


def passage(sentences, seed=0):
    random = Random(seed)
    return [
        word
        for _ in range(sentences)
        for word in (random.choice(NOUNS), COMMA, ARI, KERI, *QUOTED * (random.random() < 0.4), STOP)
    ]


def write_table(path, words, header=HEADER, encoding="utf-8", line_end="\n"):
    path.write_bytes("".join("\t".join(row) + line_end for row in (header, *words)).encode(encoding))
    return path


@pytest.fixture(autouse=True)
def few_steps(monkeypatch):
    monkeypatch.setattr(morpheme_lstm, "BATCH_WORDS", 120)
    monkeypatch.setattr(morpheme_lstm, "EPOCHS", 10)
    monkeypatch.setattr(forest, "TREES", 12)


def test_both_systems_learn_from_a_chj_export(script, tmp_path):
    table = write_table(tmp_path / "chj.txt", passage(600))
    assert script("boundary_paper.py", "lstm-10", "forest-4", "--chj", table, "-o", tmp_path)[0] == 0
    systems = json.loads((tmp_path / "chj.json").read_bytes())["systems"]
    assert {name: system["f1"] > 97 for name, system in systems.items()} == {"lstm-10": True, "forest-4": True}
    assert systems["lstm-10"]["curve"][0]["loss"] > systems["lstm-10"]["curve"][-1]["loss"]

    test, model = exported_data([table]).windows(10)["test"], MorphemeLSTM.from_pretrained(tmp_path / "chj/lstm-10")
    assert outputs(model.probabilities(test), test, systems["lstm-10"]["threshold"])["f1"] == systems["lstm-10"]["f1"]


def test_heian_is_scored_on_the_baselines_gaps(script, tmp_path, monkeypatch):
    def rows(corpora, name, split):
        words = [("五、六", "名詞-数詞", "", ""), *passage(40, seed=len(split))]
        columns = zip(*(word for word in words if word not in (STOP, COMMA)), strict=True)
        return [dict(zip(morphemes.FEATURES, columns, strict=True)) | {"gold": "".join(word[0] for word in words)}]

    monkeypatch.setattr(morphemes, "read_split", rows)
    assert script("boundary_paper.py", "lstm-20", "forest-10", "heian", "-o", tmp_path)[0] == 0
    systems = json.loads((tmp_path / "genji.json").read_bytes())["systems"]
    assert len({(system["gaps"], system["boundaries"]) for system in systems.values()}) == 1
    assert systems["heian"]["boundaries"] == 39
    assert systems["heian"]["f1"] > 70
    status, message = script("boundary_paper.py", "heian", "--random-split", "-o", tmp_path)
    assert (status, "has trained on" in message) == (1, True)


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8-sig", "\n"), ("utf-16", "\r\n"), ("cp932", "\r")])
def test_stops_and_the_spaces_around_poems_are_boundaries(tmp_path, encoding, line_end):
    words = [NOUNS[0], COMMA, ARI, ("　", "空白", "", ""), KERI, STOP, ("「", "補助記号-括弧開", "", ""), NOUNS[1]]
    table = write_table(tmp_path / "chj.txt", words, encoding=encoding, line_end=line_end)
    found = [(word.surface, word.ends_sentence) for word in exported_data([table]).streams["all"].words]
    assert found == [("男", False), ("あり", True), ("けり", True), ("女", False)]


@pytest.mark.parametrize(
    ("header", "words", "cause"),
    [
        (HEADER[:3], [ARI[:3]], "no column is named 活用形"),
        (HEADER, [ARI, KERI], "no sentence boundary"),
        (HEADER, passage(2), "too little text"),
    ],
)
def test_an_unusable_export_gets_one_line(script, tmp_path, header, words, cause):
    status, message = script("boundary_paper.py", "--chj", write_table(tmp_path / "a", words, header), "-o", tmp_path)
    assert (status, cause in message, message.count("\n")) == (1, True, 1)


def test_a_refused_export_leaves_the_folder_free_for_the_next(script, tmp_path):
    statuses = [
        script("boundary_paper.py", "forest-4", "--chj", write_table(tmp_path / "a", passage(size)), "-o", tmp_path)[0]
        for size in (2, 300)
    ]
    assert statuses == [1, 0]


def stream_of(lengths):
    return Stream.of([Morpheme(*ARI, False)] * length for length in lengths)


@given(st.lists(st.integers(1, 90), min_size=1, max_size=4), st.sampled_from([1, 10, 20, 40, 60]))
def test_every_gap_inside_a_passage_is_scored_once_in_a_middle_third(lengths, size):
    windows = Data({"test": stream_of(lengths)}).windows(size)["test"]
    assert windows.gaps.tolist() == [i for i in range(sum(lengths)) if i + 1 not in np.cumsum(lengths)]
    assert not windows.scored[:, : size // 3].any()
    assert not windows.scored[:, size - size // 3 :].any()


def test_a_random_split_gives_three_tenths_of_the_windows_to_the_test():
    windows = Data({"all": stream_of([6000])}).windows(60)
    assert [len(own.starts) for own in windows.values()] == [63, 7, 30]
    assert sorted(np.concatenate([own.positions.ravel() for own in windows.values()])) == list(range(6000))


def test_errors_are_counted_by_the_word_before_them():
    words = [Morpheme(*word, ends) for word, ends in ((KERI, False), (QUOTED[1], True), (NOUNS[0], True), (ARI, True))]
    test, probabilities = Data({"test": Stream.of([words])}).windows(1)["test"], np.array([0.6, 0.9, 0.1])
    scored = outputs(probabilities, test, 0.5)
    assert (scored["f1"], scored["best_f1"]) == (50, 80)
    assert scored["false_positives"] == {"count": 1, "by_word": {"けり": 1}, "by_form": {"終止形": 1}}
    assert scored["false_negatives"] == {"count": 1, "by_word": {"男": 1}, "by_form": {"uninflected": 1}}
    assert best_threshold(np.array([0.1, 0.2, 0.8, 0.9]), np.array([False, False, True, True])) == 0.5
