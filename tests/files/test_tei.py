import io
import json
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scriptio.core.doc import word_layers
from scriptio.core.edits import Edit
from scriptio.core.spans import Span
from scriptio.core.tokens import Grammar
from scriptio.files.japanese import JAPANESE, PunctuateJob
from scriptio.files.job import Messages
from scriptio.files.sanskrit import SplitJob, sanskrit
from scriptio.formats.context import Context, FileOptions
from scriptio.formats.document import open_document
from scriptio.japanese.options import PunctuateOptions
from scriptio.japanese.render.punctuated import Punctuated, Voicing
from scriptio.sanskrit.options import SplitOptions

OURS = 'resp="#scriptio"'
STATEMENT = '<respStmt xml:id="scriptio"><resp>Automatic annotation</resp><name>scriptio</name></respStmt>'


def tei(body, prolog="<?xml version='1.0' encoding='UTF-8'?>\r\n", statement=""):
    return (
        f"{prolog}<TEI xmlns='http://www.tei-c.org/ns/1.0'><teiHeader><fileDesc><titleStmt>"
        f"<title>tathaiva 男ありけり</title>{statement}</titleStmt></fileDesc></teiHeader>\r\n<text><body>{body}</body></text></TEI>"
    )


def runs_of(source, language):
    document = open_document(io.BytesIO(source.encode()), "a.xml", Context(language, FileOptions(), print))
    return list(document.runs)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<l>rāmo</l>\r\n<l n='2' >tathaiva</l>", "<l>rāmaḥ</l>\r\n<l n='2' >tathā eva</l>"),
        ("<p>rāmo<pb n='3'/>\n  gac<lb/>chatīti</p>", "<p>rāmaḥ<pb n='3'/>\n  gac<lb/>chati iti</p>"),
        ("<p>rāmo gac\n <lb break='no'/>chatīti</p>", "<p>rāmaḥ gac\n <lb break='no'/>chati iti</p>"),
        ("<p>vyūḍhaṃ duryo-\n <lb/>dhanas tadā</p>", "<p>vyūḍhaṃ duryo-\n <lb/>dhanaḥ tadā</p>"),
        ("<p>duryo<pc>‐</pc><pb/><lb break='no'/>dhanas</p>", "<p>duryo<pc>‐</pc><pb/><lb break='no'/>dhanaḥ</p>"),
        ("<p>rāmo<note>tathaiva</note> <!-- ceti --><hi>ceti</hi></p>", "<p>rāmaḥ<note>tathaiva</note> <!-- ceti --><hi>ca iti</hi></p>"),
        ("<p>r&#x101;mo &lt;ceti&gt; &amp; tath&#x101;pi</p>", "<p>r&#x101;maḥ &lt;ca iti&gt; &amp; tath&#x101; api</p>"),
        ("<p><![CDATA[rāmo & ceti]]></p>", "<p><![CDATA[rāmaḥ & ca iti]]></p>"),
        ("<p><app><lem>tathaiva</lem> <rdg>tathāpi</rdg></app></p>", "<p><app><lem>tathā eva</lem> <rdg>tathāpi</rdg></app></p>"),
        ("<l>तथै<lb/>व</l>", "<l>तथा <lb/>एव</l>"),
        # The editor's reading is the one that is read, in either order.
        ("<p>rāmo <choice><sic>ceti</sic> <corr>tathaiva</corr></choice></p>", "<p>rāmaḥ <choice><sic>ceti</sic> <corr>tathā eva</corr></choice></p>"),
        ("<p><choice><expan>rāmo</expan><abbr>ceti</abbr></choice></p>", "<p><choice><expan>rāmaḥ</expan><abbr>ceti</abbr></choice></p>"),
        ("<p><choice><orig>ceti</orig><reg>rāmaś</reg></choice>ca</p>", "<p><choice><orig>ceti</orig><reg>rāmaḥ</reg></choice> ca</p>"),
        ("<p>rāmo <idno>ceti</idno></p>", "<p>rāmaḥ <idno>ceti</idno></p>"),
        # A note stays with its word, and a new space goes outside an element.
        ("<p>so<note>B</note>'pi rāmaś<note>C</note>ca</p>", "<p>saḥ<note>B</note> api rāmaḥ<note>C</note> ca</p>"),
        ("<p>tathai<note>B</note>va deva<note>C</note> iti</p>", "<p>tathā<note>B</note> eva devaḥ<note>C</note> iti</p>"),
        ("<p><hi>rāmaś</hi>ca so<hi>'pi</hi> ihe<note>B</note>hi</p>", "<p><hi>rāmaḥ</hi> ca saḥ <hi>api</hi> iha<note>B</note> ā ihi</p>"),
        # The nearest xml:lang holds.
        ("<p>ceti</p><p xml:lang='en'>meta</p>", "<p>ca iti</p><p xml:lang='en'>meta</p>"),
        ("<p xml:lang='en'>meta <q xml:lang='sa'>ceti</q>meta<foreign xml:lang='sa-Latn'>rāmo</foreign></p>", "<p xml:lang='en'>meta <q xml:lang='sa'>ca iti</q>meta<foreign xml:lang='sa-Latn'>rāmaḥ</foreign></p>"),
        # A letter's name is read. A word with an unknown letter is left whole.
        ("<p>tata&sacute; ca</p>", "<p>tataḥ ca</p>"),
        ("<p>tata&odd; ca tata<gap/> ca tata<g ref='#x'/> rāmo</p>", "<p>tata&odd; ca tata<gap/> ca tata<g ref='#x'/> rāmaḥ</p>"),
    ],
)  # fmt: skip
def test_sanskrit_is_split_across_tags_and_the_markup_survives(cli, body, expected):
    assert cli("split", stdin=tei(body)).out == tei(expected)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<p>\n <lb/><seg>男ありけ</seg>\n <lb/><seg>り女ありけり</seg>\n <lb/><seg>あはれと</seg></p>", "<p>\n <lb/><seg>男ありけ</seg>\n <lb/><seg>り。女ありけり。</seg>\n <lb/><seg>「あはれ」と</seg></p>"),
        ("<p>あり<choice><sic>ける</sic><corr>けり</corr></choice>女</p>", "<p>あり<choice><sic>ける</sic><corr>けり</corr></choice>。女</p>"),
        ("<p>と<app><lem>あはれ</lem>\n<rdg>をかし</rdg></app>と</p>", "<p>と「<app><lem>あはれ</lem>\n<rdg>をかし</rdg></app>」と</p>"),
        ("<p>ありけり<note>けり</note>女</p>", "<p>ありけり<note>けり</note>。女</p>"),
        ("<p>生ひ<ruby><rb>立ち</rb><rt>たち</rt></ruby>ぬ</p>", "<p>生ひ<ruby><rb>立ち</rb><rt>たち</rt></ruby>。ぬ</p>"),
        ("<p>うた<l>春はきにけり一とせを<lb/>へにけり<lb/></l>とて</p>", "<p>うた<l>春はきにけり一とせを<lb/>へにけり。<lb/></l>とて</p>"),
        ("<p><persName>けり麻呂</persName>ありけり</p>", "<p><persName>けり麻呂</persName>ありけり。</p>"),
    ],
)  # fmt: skip
def test_a_mark_goes_outside_elements_and_after_notes(cli, body, expected):
    assert cli("punctuate", stdin=tei(body)).out == tei(expected)


def test_poems_headings_and_names_are_given_to_the_job():
    body = "<head>巻一</head><p>うた<lg><l>春は</l> <l>きにけり</l></lg>と<placeName>住吉</placeName></p><lg><head>春</head><l>年の</l><l>内に</l></lg>"
    assert [(run.text, run.spans) for run in runs_of(tei(body), JAPANESE) if run.text] == [
        ("巻一", [Span(0, 2, "heading")]),
        ("うた春はきにけりと住吉", [Span(2, 8, "poem"), Span(9, 11, "name")]),
        ("春", [Span(0, 1, "heading")]),
        ("年の内に", [Span(0, 4, "poem")]),
    ]


@pytest.mark.parametrize(
    "prolog", ["", "<!-- An edition -->\n", "<?xml-model href='tei.rng'?>\n", "<!DOCTYPE TEI SYSTEM 'tei.dtd'>"]
)
def test_tei_is_known_whatever_opens_it(cli, prolog):
    assert cli("split", stdin=tei("<p>ceti</p>", prolog)).out == tei("<p>ca iti</p>", prolog)


def test_front_and_back_are_read_and_what_is_left_is_counted(cli):
    source = "<TEI><text><front><p>ceti</p></front><body><p>rāmo<note>tathaiva rāmaḥ</note></p></body><back><p>ceti</p></back></text></TEI>"
    done = cli("split", stdin=source)
    assert done.out == source.replace("ceti", "ca iti").replace("rāmo", "rāmaḥ")
    assert "left as typed: <note> (1)" in done.err


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "<OCRDATASET>\n<PAGE><LINE STRING='ありけり'/>ありけり</PAGE></OCRDATASET>", "root <OCRDATASET>"),
        ("a.txt", "<OCRDATASET>\n" + "<PAGE>ありけり</PAGE>\n" * 300 + "</OCRDATASET>", "root <OCRDATASET>"),
        ("a.xml", "<?xml version='1.0'?><book><body>ありけり</body></book>", "root <book>"),
        ("a.txt", "<!DOCTYPE html><p>ありけり", "HTML"),
        ("a.txt", "<HTML><BODY>ありけり<BR>", "HTML"),
        ("a.txt", "<p>ありけり</p>\n<p>ありけり</p>\n", "HTML"),
        ("a.htm", "ありけり<br>", "HTML"),
    ],
)
def test_other_xml_and_html_are_refused_by_name(convert, name, content, cause):
    done = convert("punctuate", name, content)
    assert (done.status, done.out, cause in done.err) == (1, "", True)


@pytest.mark.parametrize("opening", ["<Image:001.tif>\n", "<1a> ", "<br>\n", "<b>Title</b>\n", "<iti> "])
def test_a_tag_at_the_start_of_plain_text_does_not_make_it_xml(cli, opening):
    assert cli("split", stdin=f"{opening}ceti\n").out == f"{opening}ca iti\n"


def test_entities_are_neither_resolved_nor_expanded(cli, tmp_path):
    (tmp_path / "private.txt").write_text("guhyaṃ vacanam", encoding="utf-8")
    doctype = f"<!DOCTYPE TEI [<!ENTITY outside SYSTEM '{(tmp_path / 'private.txt').as_uri()}'><!ENTITY own 'ceti'>]>"
    document = tei("<p>&outside; &own; &unknown;</p><p>tathaiva rāmaḥ</p>", doctype)
    assert cli("split", stdin=document).out == document.replace("<p>tathaiva", "<p>tathā eva")
    assert "guhya" not in cli("split", "--format", "jsonl", stdin=document).out


def test_records_name_the_line_of_the_file_and_have_ids_of_their_own(cli):
    source = tei("<l>ceti</l><l>rāmo</l>\n<l>\ntathaiva</l>")
    rows = [json.loads(line) for line in cli("split", "--format", "jsonl", stdin=source).out.splitlines()]
    assert [(row["line"], row["text"]) for row in rows] == [(3, "ca iti"), (3, "rāmaḥ"), (5, "tathā eva")]
    assert re.findall("sent_id = (.*)", cli("split", "--format", "conllu", stdin=source).out) == ["3", "3.2", "5"]


def choice(original, regular, certainty="0.90"):
    return f'<choice><orig>{original}</orig><reg {OURS} cert="{certainty}">{regular}</reg></choice>'


@pytest.mark.parametrize(
    ("command", "body", "expected"),
    [
        ("split", "<p>rāmo ca tathai<lb/>va</p>", f"<p>{choice('rāmo', 'rāmaḥ')} ca {choice('tathai<lb/>va', 'tathā eva')}</p>"),
        ("split", "<p><hi>rāmaś</hi>ca</p>", f"<p>{choice('<hi>rāmaś</hi>ca', 'rāmaḥ ca')}</p>"),
        ("split", "<p><hi>ca rāmaś</hi>ca</p>", f"<p><hi>ca rāma{choice('ś', 'ḥ')}</hi>{choice('', ' ')}ca</p>"),
        ("split", "<p><![CDATA[& rāmo]]></p>", f"<p><![CDATA[& rām]]>{choice('o', 'aḥ')}<![CDATA[]]></p>"),
        ("punctuate", "<p>なけれはありけり</p>", f'<p>なけれ{choice("は", "ば", "0.70")}ありけり<pc {OURS} cert="0.90">。</pc></p>'),
    ],
)  # fmt: skip
def test_markup_tells_what_was_added_from_the_witness(cli, command, body, expected):
    options = ["--markup", "--dakuten"] if command == "punctuate" else ["--markup"]
    marked = cli(command, *options, stdin=tei(body)).out
    assert marked == tei(expected, statement=STATEMENT)


def test_a_second_run_leaves_the_markup_of_the_first(cli):
    marked = tei(f"<p>{choice('rāmo', 'rāmaḥ')} ceti</p>", statement=STATEMENT)
    assert cli("split", "--markup", stdin=marked).out == marked.replace("ceti", choice("ceti", "ca iti"))


@pytest.mark.parametrize("body", ["<p>rāmo <hi>ca rāmaś</hi>ca</p>", "<p>rāmo <hi>tu ce</hi>ti ihe<hi>hi tu</hi></p>"])
def test_a_second_run_does_not_insert_again(cli, body):
    marked = cli("split", "--markup", stdin=tei(body)).out
    again = cli("split", "--markup", stdin=marked)
    assert (again.out, again.err) == (marked, "")


def test_a_second_run_still_reads_the_editors_choice_around_the_markup_of_the_first(cli):
    body = f"<p><choice><sic>tathaiva</sic><corr>{choice('rāmo', 'rāmaḥ')} ceti</corr></choice></p>"
    marked = tei(body, statement=STATEMENT)
    assert cli("split", "--markup", stdin=marked).out == marked.replace("ceti", choice("ceti", "ca iti"))


def word(text, lemma, features, part=""):
    return f'<w {part}lemma="{lemma}" pos="X" msd="{features}" {OURS} cert="0.60">{text}</w>'


def test_analysed_japanese_has_its_words_around_the_witness():
    job = PunctuateJob("heian", PunctuateOptions(dakuten=True), FileOptions(), markup=True)
    source = tei("<p>な<lb/>けれは<seg>ありけ</seg>り</p>")
    worked = job.work(io.BytesIO(source.encode()), "a.xml", Messages(print, print))
    ((run, result),) = worked.pieces
    units = [("無い", 0, 4), ("ば", 4, 5), ("有る", 5, 7), ("けり", 7, 9)]
    result = Punctuated.of(result.source, result.marks, voicings=[Voicing(4, "は", "ば", 0.7)])
    lemmas, starts, ends = zip(*units, strict=True)
    result.word_layers = word_layers(lemmas, lemmas, starts, ends, [0.6] * len(units))
    result.word_layers["analyses"] = [[Grammar(lemma, "X", {}, 0.9, "品詞")] for lemma in lemmas]
    tags = "xpos=品詞"
    expected = (
        word("な<lb/>けれ", "無い", tags) + word(choice("は", "ば", "0.70"), "ば", tags)
        + "<seg>" + word("あり", "有る", tags) + word("け", "けり", tags, 'part="I" ') + "</seg>"
        + word("り", "けり", tags, 'part="F" ') + f'<pc {OURS} cert="0.90">。</pc>'
    )  # fmt: skip
    assert "".join(job.written(replace(worked, pieces=[(run, result)]))) == tei(
        f"<p>{expected}</p>", statement=STATEMENT
    )


def test_analysed_sanskrit_has_its_words_in_the_reading_or_around_the_witness():
    job = SplitJob("auto", SplitOptions(top_k=1), FileOptions(), markup=True)
    worked = job.work(io.BytesIO(tei("<p>ceti de<lb/>va</p>").encode()), "a.xml", Messages(print, print))
    ((run, result),) = worked.pieces
    result.word_layers["text"][-1], result.edits = "deva", result.edits[:-1]
    features = {"Number": "Sing", "Case": "Voc"}
    result.word_layers["analyses"] = [[Grammar(text, "X", features, 0.6)] for text in result.word_layers["text"]]
    ca, iti, deva = (
        word(text, text.replace("<lb/>", ""), "Case=Voc|Number=Sing") for text in ("ca", "iti", "de<lb/>va")
    )
    expected = tei(f"<p>{choice('ceti', f'{ca} {iti}')} {deva}</p>", statement=STATEMENT)
    assert "".join(job.written(replace(worked, pieces=[(run, result)]))) == expected


def test_markup_takes_the_documents_prefix_and_needs_tei(cli):
    source = re.sub("<(/?)(?=[A-Za-z])", r"<\1t:", tei("<p>ceti</p>")).replace("xmlns", "xmlns:t")
    tags = {
        element.tag.partition("}")[0]
        for element in ElementTree.fromstring(cli("split", "--markup", stdin=source).out).iter()
    }
    assert tags == {"{http://www.tei-c.org/ns/1.0"}
    assert "--markup is for TEI" in cli("split", "--markup", stdin="ceti").err


PIECES = [
    "a",
    "ā",
    "k",
    " ",
    "\r\n",
    "&amp;",
    "&#x101;",
    "<lb/>",
    "<hi>t</hi>",
    "<note>n</note>",
    "<![CDATA[<]]>",
    "<!-- -->",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12), st.text("aāk& ", max_size=8))
def test_edits_change_the_text_and_nothing_else(pieces, wanted):
    source, language = tei(f"<p>a{''.join(pieces)}k</p>"), sanskrit(None)
    runs = runs_of(source, language)
    assert "".join(run.edited([]) for run in runs) == source
    edited = "".join(run.edited([Edit(0, len(run.text), wanted)] if run.text else []) for run in runs)
    assert "".join(run.text for run in runs_of(edited, language)).replace(" ", "") == wanted.replace(" ", "")
    tags = r"</?\w[^<>]*>|<!--.*?-->|<!\[CDATA\[|\]\]>"
    assert re.findall(tags, re.sub(r"CDATA\[.*?\]\]", "CDATA[]]", edited)) == re.findall(
        tags, source.replace("[<]", "[]")
    )


@pytest.mark.with_models
def test_japanese_gets_the_marks_that_it_gets_as_plain_text(cli):
    lines = [
        "今は昔竹取の翁といふものあ",
        "りけり野山にまじりて竹を取りつつよろづのことに使ひけり名をばさぬきの造となむいひける",
    ]
    body = f"<p>\n  <seg>{lines[0]}</seg><note>注なりけりそれを</note>\n  <lb/>\n  <seg>{lines[1]}</seg>\n</p>"
    result = cli("punctuate", stdin=tei(body)).out
    assert re.sub("[。、「」]", "", result) == tei(body) != result
    assert re.findall("<seg>(.*)</seg>", result) == cli("punctuate", stdin="\n".join(lines)).out.splitlines()
