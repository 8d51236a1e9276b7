import io
import subprocess
import sys

import pytest

from scriptio import ScriptioError
from scriptio.formats.text import Lines

TEXTS = [
    "むかし男ありけり",
    "はる々とゆくさき□□□／＼",
    "ﾑｶｼ男ｱﾘｹﾘ",
    "右之通候得者此之趣御断被成候",
    "id,text\n1,たゝ泣く\n",
]


def read(data, encoding=None):
    return "".join(Lines(io.BytesIO(data), encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("text", TEXTS)
def test_the_usual_encodings_need_no_option(text, encoding):
    assert read(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["euc_jp", "cp932"])
@pytest.mark.parametrize("text", ["むかし男ありけり\n", "祇園精舎之鐘声", "諸行無常", "天暦御時屏風歌", "ﾑｶｼ男ｱﾘｹﾘ"])
def test_a_short_text_in_an_older_encoding(text, encoding):
    assert read(text.encode(encoding)) == text


def test_half_a_letter_at_the_end_gets_a_message():
    with pytest.raises(ScriptioError, match="not UTF-16-LE"):
        read("\ufeffrāmo".encode("utf-16-le")[:-1])


@pytest.mark.parametrize(
    ("data", "place"),
    [
        ("so’pi".encode("cp1252"), "line 1, column 3, after “so”"),
        ("rāmo\ngacchati so".encode() + b"\x92pi\n", "line 2, column 12"),
        ("रामो गच्छति\n".encode() * 20_000 + b"\xff", "line 20001, column 1"),
        ("今は昔竹取の翁といふものあ".encode() + b"\xff" + "りけり".encode(), "line 1, column 14"),
        ("\ufeffrāmo ".encode("utf-16-le") + b"\x00\xd8a\x00", "line 1, column 6"),
    ],
    ids=range(5),
)
def test_other_bytes_get_a_message_with_the_place(data, place):
    with pytest.raises(ScriptioError, match=f"{place}.*--encoding"):
        read(data)


def test_a_named_encoding_holds(cli):
    assert cli("split", "--encoding", "cp1252", stdin="so’pi ceti".encode("cp1252")).out == "so’pi ca iti\n"
    assert cli("split", "--encoding", "utf-16-le", stdin="ceti".encode("utf-16-le")).out == "ca iti\n"
    assert "unknown encoding 'base64'" in cli("split", "--encoding", "base64", stdin="ceti").err


@pytest.mark.parametrize(
    ("declared", "encoding", "title"),
    [
        ("ISO-8859-1", "latin-1", "Universität"),
        ("Shift_JIS", "cp932", "①髙"),
        ("UTF-16", "utf-16", "ā"),
        ("UTF-16", "utf-8", "ā"),
    ],
)
def test_an_xml_declaration_holds(cli, declared, encoding, title):
    source = f'<?xml version="1.0" encoding="{declared}"?><TEI><teiHeader>{title}</teiHeader><text><body>ceti</body></text></TEI>'
    result = cli("split", stdin=source.encode(encoding)).out.removeprefix("\ufeff")
    assert result == source.replace(declared, "UTF-8").replace("ceti", "ca iti")


@pytest.mark.parametrize(
    ("data", "kind"), [(b"%PDF-1.4 ceti", "PDF"), (b"{\\rtf1 ceti}", "RTF"), (b"PK\3\4\0", ".docx")]
)
def test_other_documents_are_named(data, kind):
    with pytest.raises(ScriptioError, match=kind):
        read(data)


def test_plain_utf8_loads_no_detector_and_no_parser():
    program = "import sys, scriptio.cli.main as m; m.main(['join', '--text', 'rāmaḥ api']); print({'charset_normalizer', 'pyromark', 'pyexpat'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout.endswith("set()\n")
