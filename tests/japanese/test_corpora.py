"""The Japanese corpus readers."""

import json

import pytest

from scriptio.corpora import get_corpus
from scriptio.corpora.corpus import read_split
from scriptio.corpora.japanese.kokinshu import SHARED_POEMS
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
    assert "".join(row["surface"]) == row["input"].replace("\n", "")
    assert dict(zip(row["surface"], row["lemma"], strict=True)).items() >= {("給", "給う"), ("わかるゝ", "別れる")}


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
        ("a.tsv", "あり\tあり。\nなし\n", "line 2: expected a text and"),
        ("a.csv", "語,品詞\nあり,動詞\n", "no column is named"),
        ("a.txt", "むかし男ありけり", "no Japanese text with"),
        ("a.txt", "", "no Japanese text with"),
    ],
)
def test_a_malformed_file_is_reported_by_its_line(tmp_path, name, content, message):
    (tmp_path / name).write_text(content, encoding="utf-8")
    with pytest.raises(ScriptioError, match=message):
        read_own_japanese(tmp_path / name)


def built(tmp_path, name, files, encoding="utf-8"):
    """The rows of each split of a corpus whose source has the given files."""
    corpus = get_corpus(name)
    for file, text in files.items():
        path = tmp_path / corpus.sources[0].repository / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding=encoding)
    return {split: read_split(tmp_path, name, split) for split in corpus.build(tmp_path / name, tmp_path)}


def test_kyogen_keeps_its_words_and_loses_its_title(tmp_path):
    tokens = [
        "B,麻生,麻生",
        "B,やい〳〵,やいやい",
        "I,、,、",
        "I,藤六,トウロク",
        "I,・,・",
        "I,下六,シモロク",
        "I,。,。",
    ]
    table = "boundary,key,lemma,lForm,form,pos,cType,cForm\n" + "".join(f"{token},ア,ア,名詞,,\n" for token in tokens)
    names = ["01003", "01005", "01008", "all_00001"]
    splits = built(tmp_path, "torahiro", {f"openchj/50-虎寛1792_{name}.csv": table for name in names}, "utf-8-sig")
    assert [[row["id"] for row in rows] for rows in splits.values()] == [["01003"], ["01008"], ["01005"]]
    (row,) = splits["train"]
    assert (row["gold"], row["lemma"]) == ("やい〱、藤六下六。", ["やいやい", "トウロク", "シモロク"])


def test_a_letter_is_one_row_without_its_date_and_reading_marks(tmp_path):
    text = (
        "手紙\n坂本龍馬\n\n一筆啓上仕候。御休心可［＃レ］被［＃二］成下［＃一］候。\n"
        "［＃地付き］早※［＃二の字点、1-2-22］［＃割り注］さて［＃割り注終わり］。\n［＃４字下げ］九月廿三日\n\n底本：書"
    )
    splits = built(tmp_path, "ryoma", {"cards/000908/files/51377_ruby_38828/51377_ruby_38828.txt": text}, "cp932")
    assert [row["gold"] for row in splits["train"]] == ["一筆啓上仕候。御休心可被成下候。早々。"]


def test_the_kojiki_loses_its_modern_notes(tmp_path):
    text = (
        "古事記\n\n黄泉國九［＃「九」は行右小書き］に追ひいでましき。\n"
        "［＃ここから２字下げ］\n九　地下にありとされる世界。\n［＃ここで字下げ終わり］\n"
    )
    splits = built(tmp_path, "aozora", {"cards/001518/files/51731_ruby_50520/51731_ruby_50520.txt": text}, "cp932")
    assert [row["gold"] for row in splits["train"]] == ["黄泉國に追ひいでましき。"]


def test_azuma_kudari_is_read_as_corrected(tmp_path):
    body = (
        "<ab>いまはの<subst><del>す</del><add>と</add></subst>き、<lb/><l>旅だつや\n<lb/>関</l>と<note>注</note>"
        '<seg type="furigana_body">この</seg><seg type="furigana_text">此</seg>。</ab>'
    )
    text = f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{body}</body></text></TEI>'
    (row,) = built(tmp_path, "azuma", {get_corpus("azuma").sources[0].files[0]: text})["validation"]
    assert (row["gold"], poems(row)) == ("いまはのとき、¦旅だつや関¦とこの。", ["旅だつや関"])


def test_oku_no_hosomichi_loses_its_english_notes(tmp_path):
    text = "心ぼそし。 見送なるべし。NKBT reads むつましき.草加 ことし"
    assert (
        built(tmp_path, "oku", {"奥の細道.txt": text})["validation"][0]["gold"]
        == "心ぼそし。見送なるべし。¦草加¦ことし"
    )


def test_the_kokinshu_has_headnotes_verses_and_school_grammar(tmp_path):
    def entry(number):
        return f"""<div type="和歌"><note type="詞書"><app><lem>はる</lem><rdg>はるの</rdg></app>たちける<lb/>日</note>
        <note type="作者名"><persName>紀貫之</persName></note><l n="{number}">
        <seg><w lemmaRef="#そで.袖">袖</w> <w lemmaRef="#ひち.漬つ">ひち</w></seg>
        <seg><app><lem><w lemmaRef="#て.て">て</w></lem><rdg><w lemmaRef="#つ.つ">つ</w></rdg></app></seg></l></div>"""

    corpus, shared = get_corpus("kokinshu"), min(number for number in SHARED_POEMS if number % 10 != 5)
    files = (
        f'<TEI xmlns="http://www.tei-c.org/ns/1.0">{entry(2)}{entry(5)}{entry(shared)}</TEI>',
        "10002 袖/名/そで ひち/タ四-用:漬つ:ひつ/ひち ＊３/記号-一般-異本３句目/＊ 雲/名/くも イ/記号-一般-異本終了/＊\n",
    )
    for source, text in zip(corpus.sources, files, strict=True):
        path = tmp_path / source.repository / source.files[0]
        path.parent.mkdir(parents=True)
        path.write_text(text, encoding="utf-8")
    assert corpus.build(tmp_path / "kokinshu", tmp_path) == {"train": 1, "test": 1}
    (row,) = read_split(tmp_path, "kokinshu", "train")
    assert (row["headnote"], row["author"], poems(row)) == ("はるたちける日", "紀貫之", ["袖ひちて"])
    assert (row["verse"], row["school_tag"], row["school_base"]) == ([1, 1, 2], ["名", "タ四-用"], ["", "漬つ"])
