"""The Japanese corpus readers."""

import json

import pytest

from scriptio.corpora import get_corpus
from scriptio.corpora.corpus import read_split
from scriptio.corpora.own.japanese import read_own_japanese
from scriptio.errors import ScriptioError

POEM = "限りとて別るる道の悲しきにいかまほしきは命なりけり"


def poems(row):
    return [row["input"][start:end] for start, end in row["poems"]]


def test_the_edition_gains_poems_and_raw_spellings(corpora):
    (row,) = read_split(corpora, "genji", "train")
    assert row["gold"] == f"いづれの御時にか、あまたさぶらひたまひて、嫉みたまふ。「{POEM}」と思す。"
    assert poems(row) == [POEM]
    assert "".join(row["surface"]) == row["input"]
    spellings = dict(zip(row["surface"], row["raw_spelling"], strict=True))
    assert [spellings[word] for word in ("たまひ", "嫉み", "限り", "思す")] == ["給", "そねみ", "かぎり", "おぼす"]
    assert [verse for verse in row["verse"] if verse] == [1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 5]


def test_the_transcription_gains_the_editions_marks(corpora):
    (row,) = read_split(corpora, "genji-raw", "train")
    poem = "かきりとてわかるゝ道のかなしきにいかまほしきはいのちなりけり"
    assert row["gold"] == f"いつれの御時にか、あまたさふ\nらひ給て、そねみ給。\n「{poem}」とおほす。"
    assert poems(row) == [poem]


@pytest.mark.parametrize(("split", "chapter"), [("train", "01"), ("validation", "08"), ("test", "05")])
def test_both_genjis_are_split_by_chapter(corpora, split, chapter):
    assert [row["id"][:2] for name in ("genji", "genji-raw") for row in read_split(corpora, name, split)] == [
        chapter
    ] * 2


def test_aozora_keeps_prose_poems_and_ruby(corpora):
    prose, poem = read_split(corpora, "aozora", "train")
    assert prose["gold"] == "行く川の流は絶えずして、しかも本の水にあらず。□をます〱見る。"
    ruby = {prose["input"][note["start"] : note["end"]]: note["reading"] for note in prose["ruby"]}
    assert ruby == {"流": "ながれ", "本の水": "もとのみづ"}
    assert poems(poem) == [poem["gold"]]
    assert {row["work"] for row in read_split(corpora, "aozora", "validation")} == {"975"}


@pytest.mark.parametrize(
    ("name", "gold"),
    [
        ("ise", "むかし、男ありけり。「あはれ」¦とよめる¦あいうえお¦となむ。"),
        ("ise-raw", "むかし、おとこありけり。「あはれ」¦とよめる¦あいうえお¦となん。"),
    ],
)
def test_ise_is_a_test_set_with_unscored_edges(tmp_path, name, gold):
    paragraphs = [
        {"text": "むかし、男ありけり。", "kana": "むかし、をとこありけり。", "honkoku": "むかしおとこ/s4r/ありけり"},
        {"text": "「あはれ」とよめる（るイ）", "honkoku": "あはれとよめる/"},
        {"poem": "あ/い/う/え/お", "honkoku": "あいう/えお"},
        {"text": "となむ。", "honkoku": "となん"},
    ]
    source = tmp_path / "yamagen" / "ise-translation"
    source.mkdir(parents=True)
    (source / "iseP.json").write_text(json.dumps([{"paragraph": paragraphs}]))
    assert get_corpus(name).build(tmp_path / name, tmp_path) == {"test": 1}
    (row,) = read_split(tmp_path, name, "test")
    assert (row["gold"], poems(row)) == (gold, ["あいうえお"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize(
    ("name", "content", "golds"),
    [
        ("own.txt", "昔，翁\r\nありけり。\r\n\r\nA note\r\n\r\n名をば。", ["昔、翁\nありけり。", "名をば。"]),
        ("own.jsonl", '{"input": "たゝ泣く", "gold": "たゞ、泣く。"}\n\n', ["たゞ、泣く。"]),
        ("own.tsv", "たゝ泣く\tたゝ、泣く。\n", ["たゝ、泣く。"]),
        (
            "chj.txt",
            "連番\t作品名\t書字形出現形\tサンプル ID\n"
            "20\t甲\tけり\t1\n10\t甲\tあり\t1\n100\t甲\t。\t1\n10\t甲\tさて\t2\n",
            ["ありけり。", "さて"],
        ),
        (
            "chamame.csv",
            '辞書,文境界,"書字形（＝表層形）"\n中古,B,あり\n中古,I,けり\n中古,B,さて\n',
            ["ありけり。さて"],
        ),
    ],
    ids=["text", "corrections", "pairs", "chj", "chamame"],
)
def test_a_users_own_file(tmp_path, encoding, name, content, golds):
    (tmp_path / name).write_bytes(content.encode(encoding))
    assert [row["gold"] for row in read_own_japanese(tmp_path / name)] == golds


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"input": "あり", "gold": "あり。"}\n{"input": ', "line 2: not valid JSON"),
        ("a.jsonl", '\n{"input": "あり"}', "line 2: expected an object"),
        ("a.jsonl", '{"input": "あり", "gold": "なし。"}', 'line 1: "gold" differs'),
        ("a.tsv", "連番\t書字形出現形\n1\tあり\n2\n", "line 3: expected 2 columns, found 1"),
        ("a.tsv", "連番\t書字形出現形\nx\tあり\n", "line 2: 連番 is not a number"),
        ("a.tsv", "あり\tあり。\nなし\n", "line 2: expected a text, a tab"),
        ("a.csv", "語,品詞\nあり,動詞\n", "no column is named"),
        ("a.txt", "むかし男ありけり", "no Japanese text with"),
        ("a.txt", "", "no Japanese text with"),
    ],
)
def test_a_malformed_file_is_reported_by_its_line(tmp_path, name, content, message):
    (tmp_path / name).write_text(content, encoding="utf-8")
    with pytest.raises(ScriptioError, match=message):
        read_own_japanese(tmp_path / name)
