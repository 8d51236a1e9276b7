"""Nothing vanishes from any format of records."""

import pytest

pytestmark = pytest.mark.with_models

SANSKRIT = "rāmo vanaṃ gacchati [a note by the editor]\nThis line is English and nothing else.\nso 'pi || 12 ||\n"
JAPANESE = (
    "春はきにけり\n\n天暦御時屏風歌\n\n"
    + "學而時習之不亦說乎有朋自遠方來不亦樂乎人不知而不慍不亦君子乎"
    + "\n\n花ぞ散りける\n"
)
TEI = (
    '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/><text><body>'
    '<p>so \'pi <foreign xml:lang="la">ceterum</foreign></p><p>Only English is written here.</p></body></text></TEI>'
)


@pytest.mark.parametrize("output_format", ["table", "jsonl", "conllu"])
@pytest.mark.parametrize(
    ("job", "text", "unanalysed"),
    [
        ("split", SANSKRIT, ["editor", "English"]),
        ("split", TEI, ["ceterum", "English"]),
        ("punctuate", JAPANESE, ["屏風", "不亦君子乎"]),
    ],
    ids=["sanskrit", "tei", "japanese"],
)
def test_what_is_not_analysed_has_a_record_and_is_counted(cli, job, text, unanalysed, output_format):
    status, out, err = cli(job, "--analyze", "--format", output_format, stdin=text)
    assert status == 0 and all(words in out for words in unanalysed) and "left" in err


def test_markup_leaves_a_paragraph_without_words_as_it_is(cli):
    status, out, _ = cli("split", "--markup", "--analyze", stdin=TEI)
    assert status == 0 and "<p>Only English is written here.</p>" in out and "<w " in out
