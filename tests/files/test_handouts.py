"""The index, the concordance and the reader, with the shipped models."""

import io
import json
import re
from contextlib import closing
from html.parser import HTMLParser
from itertools import pairwise
from urllib.parse import quote

import pandas
import pytest

import scriptio
from scriptio.core.doc import Word, word_layers
from scriptio.core.tokens import Grammar
from scriptio.files.sanskrit import SplitJob
from scriptio.formats.references import Citation
from scriptio.japanese.render.presentation import JapanesePresentation, furigana
from scriptio.sanskrit.options import SplitOptions
from scriptio.sanskrit.render.presentation import SanskritPresentation
from scriptio.sanskrit.render.split import Split
from scriptio.writers.index import writing
from scriptio.writers.place import Place

pytestmark = pytest.mark.with_models

COLUMNS = SplitJob("auto", SplitOptions()).shown_columns()
GITA = """dharmakṣetre kurukṣetre samavetā yuyutsavaḥ |
māmakāḥ pāṇḍavāś caiva kim akurvata saṃjaya || 1.1 ||
yadā yadā hi dharmasya glānir bhavati bhārata |
abhyutthānam adharmasya tadātmānaṃ sṛjāmy aham || 4.7 ||
"""
ISE = "1 昔、男ありけり。御前に人々さぶらひけり。\n2 その男、東《あづま》の方に行きけり。\n"


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save(name, text):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
        return name

    return save


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.ids, self.text = [], [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.tags.append(tag)
        self.links += [attributes[name] for name in ("href", "src") if name in attributes]
        self.ids.add(attributes.get("id"))

    def handle_data(self, data):
        self.text += data


def headword(presentation, lemma, upos="NOUN", xpos="", features=(), **layers):
    columns = word_layers([lemma], [lemma], [0], [1], [1.0])
    columns.update({name: [value] for name, value in layers.items()})
    columns["analyses"] = [[Grammar(lemma, upos, dict(features), 1.0, xpos)]]
    return next(iter(presentation.headwords([Word(columns, 0)])))


@pytest.mark.parametrize("scheme", ["iast", "devanagari", "hk", "itrans", "telugu"])
def test_the_order_of_the_varnamala(scheme):
    iast = "a aṃśa akṣa aṅka aja ātman indra īśa ṛta eka aindra oṣadhi ka kṣatra kha gaṅgā ḍamaru tad duḥkha dus saṃyoga saka saṃgama saj ha"
    lemmas = scriptio.transliterate(iast, scheme, scheme="iast").split()
    presentation = SanskritPresentation(scheme)
    assert all(headword(presentation, a).rank < headword(presentation, b).rank for a, b in pairwise(lemmas))


def test_the_order_of_the_gojuon():
    words = [("秋", "アキ"), ("香", "カ"), ("賀", "ガ"), ("柿", "カキ"), ("鍵", "カギ"), ("学問", "ガクモン"), ("風", "カゼ"), ("京", "キョウ"), ("清し", "キヨシ"), ("を", "ヲ"), ("丐", "")]  # fmt: skip
    found = [headword(JapanesePresentation(), lemma, xpos="名詞", lemma_reading=reading) for lemma, reading in words]
    assert all(first.rank < second.rank for first, second in pairwise(found))


def test_links_go_to_the_dictionarys_own_headword_and_unknown_words_are_marked():
    presentation = SanskritPresentation(None)
    assert headword(presentation, "jagant").link.endswith(quote("/जगत्"))
    causative = headword(presentation, "āgamay", "VERB", root="gam", preverbs=["ā"])
    assert causative.link.endswith(quote("/गम्")) and causative.base == "ā + √gam"

    layers = word_layers(["sthītau"], ["sTItO"], [0], [7], [0.1])
    layers.update(known=[False], analyses=[[Grammar("sthīta", "ADJ", {}, 0.1)]])
    with closing(writing.WrittenIndex("text")) as index:
        index.add(Split("sthītau", word_layers=layers), Place("", 1, citations=[Citation(0, "1.2")]), COLUMNS)
        assert "".join(index.written("", presentation)) == "sthīta*  adj.  1\n    sthītau  1.2?\n"


def test_homonyms_stay_apart():
    def identity(lemma, xpos, conjugation="", reading=""):
        features = {"cType": conjugation}
        return headword(JapanesePresentation(), lemma, "X1", xpos, features, lemma_reading=reading).identity

    assert identity("給う", "動詞-一般", "文語四段-ハ行") == identity("給う", "動詞-非自立可能", "文語四段-ハ行")
    assert identity("給う", "動詞-一般", "文語四段-ハ行") != identity("給う", "動詞-一般", "文語下二段-ハ行")
    assert identity("に", "助詞-格助詞") != identity("に", "助詞-接続助詞")
    assert identity("方", "名詞", reading="カタ") != identity("方", "名詞", reading="ホウ")


@pytest.mark.parametrize(
    ("text", "reading", "expected"),
    [
        ("思ひ", "おもい", "思(おも)ひ"),
        ("思ひ出づ", "おもいいず", "思(おも)ひ出(い)づ"),
        ("給", "たまい", "給(たまい)"),
        ("もの思ひ", "ものおもい", "もの思(おも)ひ"),
        ("人〱", "ひとびと", "人〱(ひとびと)"),
        ("けふ", "きょう", "けふ"),
        ("男", "", "男"),
    ],
)
def test_furigana_stand_over_the_kanji(text, reading, expected):
    assert "".join(f"{base}({ruby})" if ruby else base for base, ruby, _ in furigana(text, reading)) == expected


def test_a_string_has_the_citation_that_it_is_typed_with():
    assert [doc.ref for doc in scriptio.split([GITA, "rāmo [2] gacchati"])] == ["1.1", None]
    assert scriptio.punctuate(ISE).ref == "1"


def test_a_sanskrit_index_counts_every_word_once(saved):
    entries = scriptio.index(saved("gita.txt", GITA))
    assert sum(entry.count for entry in entries) == len(scriptio.split(GITA).words)
    by_lemma = {entry.lemma: entry for entry in entries}
    assert (by_lemma["yadā"].count, by_lemma["yadā"].citations) == (2, ["4.7", "4.7"])
    assert (by_lemma["dharma"].forms, by_lemma["dharma"].citations) == ({"dharma-": 1, "dharmasya": 1}, ["1.1", "4.7"])


def test_files_in_two_scripts_make_one_index_that_names_them(saved):
    saved("book/1.txt", "rāmo gacchati || 1 ||\n"), saved("book/2.txt", "रामो गच्छति ॥१॥\n")
    entries = scriptio.index(["book", "book/1.txt"])
    assert [(entry.lemma, entry.citations) for entry in entries] == [
        ("gam", ["1.txt 1", "2.txt 1"]),
        ("rāma", ["1.txt 1", "2.txt 1"]),
    ]


def test_a_japanese_index_has_no_marks_and_its_prefixes_last(saved):
    entries = scriptio.index(
        saved("ise.txt", "1 いづれの御時にか、女御、更衣あまたさぶらひたまひけり。\n2 昔、男ありけり。\n")
    )
    assert not {"。", "、", "1"} & {entry.lemma for entry in entries}
    assert (entries[-1].lemma, entries[-1].kind) == ("御", "prefix")
    assert next(entry.citations for entry in entries if entry.lemma == "けり") == ["1", "2"]


def test_the_concordance(cli, saved):
    (first, second) = scriptio.index(saved("gita.txt", GITA), lemma="धर्म")
    assert (first.ref, first.text, first.form) == ("1.1", "dharmakṣetre", "dharma-")
    assert (second.before, second.text, second.after) == ("yadā yadā hi ", "dharmasya", " glānir bhavati bhārata |")
    assert "yadā yadā hi [dharmasya] glānir" in cli("index", "gita.txt", "--lemma", "dharma").out
    missing = cli("index", "gita.txt", "--lemma", "agni")
    assert (missing.status, missing.out) == (1, "") and "found no lemma agni" in missing.err


def test_the_index_obeys_corrections(saved):
    saved("fixes.jsonl", json.dumps({"input": "dharmakṣetre kurukṣetre", "gold": "dharmakṣetre kuru-kṣetre"}))
    entries = scriptio.index(saved("gita.txt", GITA), corrections="fixes.jsonl")
    assert next(entry.citations for entry in entries if entry.lemma == "dharma") == ["4.7"]


def test_a_file_that_fails_is_not_counted(cli, saved, tmp_path, monkeypatch):
    def fail_at_the_end(job, document, cursor, messages):
        pieces = list(whole(job, document, cursor, messages))
        yield from pieces
        if len(pieces) > 1:
            raise scriptio.ScriptioError("broken")

    whole = SplitJob.pieces
    monkeypatch.setattr(SplitJob, "pieces", fail_at_the_end)
    done = cli("index", saved("a.txt", GITA), saved("b.txt", "rāmo gacchati\n"), "--format", "html")
    assert done.status == 1 and "a.txt: broken" in done.err
    assert re.findall('href="#s\\d+">(.*?)<', done.out) == ["b.txt:1"] * 2
    assert "dharma" not in Page(done.out).text and "rāmo gacchati" in done.out
    assert "is also an input" in cli("index", "b.txt", "-o", "b.txt").err
    assert (tmp_path / "b.txt").read_text("utf-8") == "rāmo gacchati\n"


def test_citations_that_overflow_a_cell_go_on_in_further_rows(cli, monkeypatch):
    monkeypatch.setattr(writing, "LONGEST_CELL", 20)
    done = cli("index", "--format", "tsv", stdin="".join(f"rāmo gacchati || 1.{verse} ||\n" for verse in range(1, 11)))
    rows = pandas.read_csv(io.BytesIO(done.out.encode()), sep="\t").query("lemma == 'rāma'")
    assert rows["count"].sum() == 10 and len(rows) > 1
    assert "; ".join(rows.citations).replace("§", "").split("; ") == [f"1.{verse}" for verse in range(1, 11)]


@pytest.mark.parametrize(("text", "word"), [(GITA, "glānir"), (ISE, "行きけり")])
def test_each_citation_links_to_its_context(cli, text, word):
    html = cli("index", "--format", "html", stdin=text).out
    page = Page(html)
    assert {link[1:] for link in page.links if link.startswith("#")} <= page.ids
    entry = next(entry for entry in html.split('class="entry"') if re.search("<p>(glāniḥ|行き) ", entry))
    target = re.search(r'href="#(s\d+)"', entry)[1]
    assert word in re.search(f'id="{target}".*', html)[0]


@pytest.mark.parametrize("command", ["split", "index"])
def test_a_page_loads_nothing_and_keeps_the_text_as_text(cli, saved, command):
    markup = "<script>alert(1)</script>"
    name = saved("a&<i>.csv", f"id,text\n<img src=x>,rāmo vanaṃ gacchati {markup}\n")
    page = Page(cli(command, name, "--column", "text", "--format", "html").out)
    assert not {"script", "img", "i", "link"} & set(page.tags)
    assert all(text in page.text for text in (markup, "<img src=x>", "a&<i>"))
    assert f"https://ambuda.org/tools/dictionaries/mw/{quote('राम')}" in page.links


def test_the_japanese_reader_has_the_text_and_its_own_ruby(cli):
    html = cli("punctuate", "--format", "html", stdin=ISE).out
    assert "<ruby>東<rt>あづま</rt></ruby>" in html
    shown = Page(re.sub("<rt>.*?</rt>", "", "".join(re.findall('<p class="text">(.*?)</p>', html)))).text
    assert "".join(shown.split()) == "".join(ISE.replace("《あづま》", "").split())


def test_several_files_make_one_page(cli, saved):
    page = Page(cli("split", saved("a.txt", "rāmo gacchati\n"), saved("b.txt", GITA), "--format", "html").out)
    assert (page.tags.count("html"), page.tags.count("h2")) == (1, 2)
