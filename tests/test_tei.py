import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scriptio.formats.tei import SANSKRIT, TeiDocument
from scriptio.formats.tei_edits import differences


def tei(body, doctype="", encoding="UTF-8"):
    return (
        f"<?xml version='1.0' encoding='{encoding}'?>\r\n{doctype}<TEI xmlns='http://www.tei-c.org/ns/1.0'>"
        f"<teiHeader><title>tathaiva むかし男ありけりその男</title></teiHeader>\r\n<text><body>{body}</body></text></TEI>"
    )


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<l>rāmo 'pi</l>\r\n<l n='2' >tathaiva</l>", "<l>rāmaḥ api</l>\r\n<l n='2' >tathā eva</l>"),
        ("<p>rāmo<pb n='3'/>\n  gac<lb/>chati</p>", "<p>rāmaḥ<pb n='3'/>\n  gac<lb/>chati</p>"),
        ("<p>rāmo gac\n <lb break='no'/>chatīti</p>", "<p>rāmaḥ gac\n <lb break='no'/>chati iti</p>"),
        ("<p>vyūḍhaṃ duryo-\n <lb/>dhanas tadā</p>", "<p>vyūḍham duryo-\n <lb/>dhanaḥ tadā</p>"),
        ("<p>vyūḍhaṃ duryo<pc>‐</pc><pb/><lb break='no'/>dhanas tadā</p>", "<p>vyūḍham duryo<pc>‐</pc><pb/><lb break='no'/>dhanaḥ tadā</p>"),
        ("<p>rāmo<note>tathaiva</note> <!-- ceti --><hi>gacchati</hi></p>", "<p>rāmaḥ<note>tathaiva</note> <!-- ceti --><hi>gacchati</hi></p>"),
        ("<p>r&#x101;mo &lt;gacchati&gt; &amp; ceti</p>", "<p>r&#x101;maḥ &lt;gacchati&gt; &amp; ca iti</p>"),
        ("<p>tath&#x101;pi <![CDATA[rāmo gacchati]]></p>", "<p>tath&#x101; api <![CDATA[rāmaḥ gacchati]]></p>"),
        ("<p><app><lem>tathaiva</lem> <rdg>yathaiva</rdg></app> rāmaḥ</p>", "<p><app><lem>tathā eva</lem> <rdg>yathaiva</rdg></app> rāmaḥ</p>"),
        ("<p>tathaiva rāmaḥ</p><p xml:lang='en'>tathāpi</p>", "<p>tathā eva rāmaḥ</p><p xml:lang='en'>tathāpi</p>"),
        ("<l>तथै<lb/>व रामोऽपि</l>", "<l>तथा ए<lb/>व रामः अपि</l>"),
    ],
)  # fmt: skip
def test_sanskrit_is_split_across_tags_and_the_markup_survives(cli, body, expected):
    assert cli("split", stdin=tei(body)).out == tei(expected)


def test_japanese_gets_the_marks_that_it_gets_as_plain_text(cli):
    lines = [
        "今は昔竹取の翁といふものあ",
        "りけり野山にまじりて竹を取りつつよろづのことに使ひけり名をばさぬきの造となむいひける",
    ]
    body = f"<p>\n  <lb/>\n  <seg>{lines[0]}</seg><note>注なりけりそれを</note>\n  <lb/>\n  <seg>{lines[1]}</seg>\n</p>"
    result = cli("punctuate", stdin=tei(body, encoding="Shift_JIS").encode("cp932")).out
    assert re.sub("[。、「」]", "", result) == tei(body)
    assert re.findall("<seg>(.*)</seg>", result) == cli("punctuate", stdin="\n".join(lines)).out.splitlines()
    assert "りけり。" in result


def test_entities_are_neither_resolved_nor_expanded(cli, tmp_path):
    (tmp_path / "private.txt").write_text("guhyaṃ vacanam", encoding="utf-8")
    doctype = f"<!DOCTYPE TEI [<!ENTITY outside SYSTEM '{(tmp_path / 'private.txt').as_uri()}'><!ENTITY own 'ceti'>]>"
    document = tei("<p>&outside; &own; &unknown;</p><p>tathaiva rāmaḥ</p>", doctype)
    assert cli("split", stdin=document).out == document.replace("<p>tathaiva", "<p>tathā eva")
    assert "guhya" not in cli("split", "--format", "jsonl", stdin=document).out


@given(
    st.lists(st.sampled_from(["a", "ā", "k", " ", "\r\n", "&amp;", "<lb/>", "<hi>t</hi>"]), max_size=12),
    st.text("aāk&", max_size=8),
)
def test_edits_change_the_text_and_nothing_else(pieces, wanted):
    source = tei(f"<p>a{''.join(pieces)}k</p>")
    document = TeiDocument([source], SANSKRIT)
    start = document.text.index("a")
    edited = document.edited(differences(document.text.strip("\n"), wanted, start))
    assert TeiDocument([edited], SANSKRIT).text.replace(" ", "").strip("\n") == wanted
    assert re.findall("<[^>]*>", edited) == re.findall("<[^>]*>", source)
