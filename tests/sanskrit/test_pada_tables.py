"""Reading VedaWeb's padapāṭha, and learning from it."""

from collections import Counter

from scriptio.corpora.sanskrit.padapatha import aligned_padas
from scriptio.sanskrit.padapatha.seams import SeamFinder
from scriptio.training.padas import iti_table, restored_table, seam_tables


def row(words, stanza):
    padas = aligned_padas(words.split(), stanza)
    return {"words": words.split(), "padas": [p and p.text for p in padas], "iti": [p and p.iti for p in padas]}


def test_the_sources_slips_are_mended_or_left_out():
    found = row(
        "vā́yo pitā́ iva citrabhāno párāyanam kar agním",
        "vāyo iti | pitāiva | citrabhāno iticitra-bhāno | parāayanam | karitikaḥ | agn im",
    )
    assert found["padas"] == ["vāyo", None, "iva", "citra-bhāno", "parā-ayanam", "kaḥ", None]
    assert found["iti"] == ["iti", None, "", "repeated", "", "repeated", None]


def test_the_tables_cut_a_word_that_they_never_saw():
    rows = [
        row("námobhiḥ ójobhiḥ vácobhiḥ dhiyā́vasuḥ", "namaḥ-bhiḥ | ojaḥ-bhiḥ | vacaḥ-bhiḥ | dhiyāvasuḥ"),
        row("agním hótāram yajñásya vāvr̥dhe vā́yo", "agnim | hotāram | yajñasya | vavr̥dhe | vāyo iti"),
    ] * 2
    finder = SeamFinder(seam_tables(rows, Counter()))
    assert finder.seam("práyoBiH", True, "rigveda").members == ("práyaH", "BiH")
    assert finder.seam("DiyÁvasuH", True, "rigveda").members == ("DiyÁ", "vasuH")
    assert finder.seam("hótAram", True, "rigveda").members is None
    assert iti_table(rows).look_up("vÁyo") == [(2, 2, 0)]
    assert restored_table(rows).look_up("vAvfD") == [("vavfD",)]
