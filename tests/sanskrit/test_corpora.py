from datasets import load_dataset

from scriptio.corpora.corpus import read_split


def test_rigveda_opens_with_load_dataset(sanskrit_corpora, tmp_path):
    corpus = load_dataset(str(sanskrit_corpora / "rigveda"), cache_dir=tmp_path)
    assert {split: rows[0]["id"] for split, rows in corpus.items()} == {
        "train": "01.001.01a",
        "validation": "01.010.01a",
        "test": "01.005.01a",
    }
    streamed = load_dataset(str(sanskrit_corpora / "rigveda"), split="test", streaming=True)
    assert [" ".join(row["words"]) for row in streamed][1:] == ["sáḥ devā́n ā́ ihá vakṣati", "sácasva naḥ svastáye"]


def test_dcs_labels_are_repaired_or_dropped_and_test_lines_left_out(sanskrit_corpora):
    rows = read_split(sanskrit_corpora, "dcs", "train")
    assert {row["text"]: (" ".join(row["words"]), row["repaired"]) for row in rows if row["chapter_id"] == 1} == {
        "śṛṇu me vaco rājan": ("śṛṇu me vacaḥ rājan", True),
        "tathaiva bharatarṣabha": ("tathā eva bharata-ṛṣabha", True),
        "sa saputro 'gacchat": ("saḥ sa-putraḥ agacchat", False),
        "tad abravīt": ("tat abravīt", False),
        "vāyav ā yāhi": ("vāyo ā yāhi", False),
    }
    assert {row["work"]: row["vedic"] for row in rows} == {
        "Mahābhārata": False,
        "Śatapathabrāhmaṇa": True,
        "Vājasaneyisaṃhitā (Mādhyandina)": True,
    }
    card = (sanskrit_corpora / "dcs" / "README.md").read_text(encoding="utf-8")
    assert "| repaired | 2 |" in card
    assert "| dropped: no repair joins back into the text | 2 |" in card
    assert "| left out: UD Vedic's dev and test sentences | 1 |" in card
    assert "| left out: quotations of the Rigveda's test hymns | 1 |" in card


def test_the_dcs_keeps_its_grammar_under_ud_names(sanskrit_corpora):
    row = next(row for row in read_split(sanskrit_corpora, "dcs", "train") if row["text"] == "tathaiva bharatarṣabha")
    assert row["lemmas"] == ["tathā", "eva", "bharata", "ṛṣabha"]
    assert row["upos"] == ["ADV", "PART", "NOUN", "NOUN"]
    assert row["features"] == ["", "", "Compound=Yes", "Case=Voc|Gender=Masc|Number=Sing"]


def test_the_rigveda_gets_grammar_where_its_words_line_up(sanskrit_corpora):
    row = read_split(sanskrit_corpora, "rigveda", "train")[0]
    assert row["words"][:5] == ["agním", "īḷe", "puróhitam", "yajñásya", "devám"]
    assert row["lemmas"] == ["agni", "īḍ", "purohita", None, "deva", None]
    assert (row["upos"][2], row["features"][2]) == ("ADJ", "Case=Acc|Gender=Masc|Number=Sing")


def test_the_vajasaneyi_has_the_editions_accents_on_the_sentences_that_both_have(sanskrit_corpora):
    rows = read_split(sanskrit_corpora, "vajasaneyi", "train")
    assert [row["text"] for row in rows] == ["devóvaḥsavitā́prā́rpayatu", "úpadadhāmi"]


def test_a_folder_with_other_files_is_not_replaced(cli, sources, tmp_path):
    (tmp_path / "rigveda").mkdir()
    (tmp_path / "rigveda" / "notes.txt").write_text("mine")
    assert cli("corpus", "build", "rigveda", "--sources", sources, "--corpora", tmp_path).status == 1
    assert (tmp_path / "rigveda" / "notes.txt").read_text() == "mine"
