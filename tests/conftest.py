import io
import json
import os
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from scriptio.cli.main import main

# The workers share the cores, so torch and the BLAS take one thread each. scriptio's own threads stay as users get them.
os.environ.update(MKL_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
# The command sets this before it imports transformers, which is too late where tests share a process.
os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

# A tiny Rigveda in the layout of its source: hymn 1 trains, hymn 10 validates and hymn 5 tests.
VERSES = [
    ("agním īḷe puróhitaṁ yajñásya devám r̥tvíjam", "agním īḷe-_ puróhitam|yajñásya devám r̥tvíjam", "अ॒ग्निमी॑ळे पु॒रोहि॑तं य॒ज्ञस्य॑ दे॒वमृ॒त्विज॑म्"),
    ("sá devā́m̐ éhá vakṣati", "sá devā́n ā́ ihá vakṣati}", "स दे॒वाँ एह व॑क्षति"),
    ("sácasvā naḥ svastáye", "sácasvā+ naḥ svastáye?_=", "सच॑स्वा नः स्व॒स्तये॑"),
]  # fmt: skip

GRAMMAR = {
    "agnim": "agni NOUN Case=Acc|Gender=Masc|Number=Sing",
    "devam": "deva NOUN Case=Acc|Gender=Masc|Number=Sing",
    "īḍe": "īḍ VERB Tense=Pres|Mood=Ind|Person=1|Number=Sing",
    "puras-": "puras ADV Case=Cpd",
    "hitam": "dhā VERB Case=Acc|Gender=Masc|Number=Sing|VerbForm=Part",
    "bharata-": "bharata NOUN Case=Cpd",
    "ṛṣabhaiḥ": "ṛṣabha NOUN Case=Voc|Gender=Masc|Number=Sing",
    "putraḥ": "putra NOUN Case=Nom|Gender=Masc|Number=Sing",
    "rāmaḥ": "rāma NOUN Case=Nom|Gender=Masc|Number=Sing",
    "abravīt": "brū VERB Tense=Impf|Mood=Ind|Person=3|Number=Sing",
    "agacchat": "gam VERB Tense=Impf|Mood=Ind|Person=3|Number=Sing",
    "udakrāmat": "utkram VERB Tense=Impf|Mood=Ind|Person=3|Number=Sing",
    "upadadhāmi": "upadhā VERB Tense=Pres|Mood=Ind|Person=1|Number=Sing",
    "dadhāmi": "dhā VERB Tense=Pres|Mood=Ind|Person=1|Number=Sing",
    "tathā": "tathā ADV ",
}


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsysbinary, monkeypatch):
    """Runs the command in this process, which spares each test the import of torch."""

    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        captured = capsysbinary.readouterr()
        return Outcome(status, captured.out.decode(), captured.err.decode())

    return run


@pytest.fixture(scope="session")
def rigveda_files():
    files = {"aufrecht": "", "eichler": "", "lubotsky": ""}
    for hymn in (1, 5, 10):
        for number, (text, padas, devanagari) in enumerate(VERSES, start=1):
            stanza = f"01.{hymn:03}.{number:02}"
            files["aufrecht"] += f"{stanza}\ta\t{text}\n"
            files["eichler"] += f"{stanza}\ta\t{devanagari}\n"
            files["lubotsky"] += "".join(f"{stanza}\t{'ab'[i]}\t{pada}\n" for i, pada in enumerate(padas.split("|")))
    return {f"rigveda/versions/{name}.csv": content.encode() for name, content in files.items()}


def conllu(chapter, *sentences, name=""):
    """Each sentence is a list of tokens: (form, word) or (form, word, word, ...), with "-" ending a member."""
    blocks = []
    for number, tokens in enumerate(sentences):
        lines, count = [f"# text = {' '.join(token[0] for token in tokens)}", f"# sent_id = {chapter}{number}"], 0
        for form, *words in tokens:
            if len(words) > 1:
                lines.append(f"{count + 1}-{count + len(words)}\t{form}" + "\t_" * 8)
            for word in words:
                count += 1
                bare = word.rstrip("-")
                lemma, upos, features = GRAMMAR.get(word, f"{bare} PART ").split(" ")
                shown = bare if len(words) > 1 else form
                lines.append(
                    f"{count}\t{shown}\t{lemma}\t{upos}\t_\t{features}\t0\troot\t_\tLemmaId=1|Unsandhied={bare}"
                )
        blocks.append("\n".join(lines))
    return f"## text: Sample\n## chapter: {name}\n## chapter_id: {chapter}\n" + "\n\n".join(blocks) + "\n"


@pytest.fixture(scope="session")
def sources(tmp_path_factory, rigveda_files):
    root = tmp_path_factory.mktemp("sources")
    files = {f"VedaWebProject/vedaweb-data/{name}": content for name, content in rigveda_files.items()}
    edition = [{"adhyaya": 1, "text": "दे॒वो व॑: सवि॒ता प्रार्प॑यतु ।। १।।\nउप॑ दधामि ।। २।।"}]
    edition.append({"adhyaya": 5, "text": "अ॒ग्नेस्त॒नूर॑सि ।। १।।"})
    files["bhavykhatri/DharmicData/Yajurveda/vajasneyi_madhyadina_samhita.json"] = json.dumps(edition).encode()
    works = {
        "Vājasaneyisaṃhitā (Mādhyandina)/5": conllu(
            5, [("agnes", "agneḥ"), ("tanūr", "tanūḥ"), ("asi", "asi")], name="VSM, 5"
        ),
        "Vājasaneyisaṃhitā (Mādhyandina)/4": conllu(
            4,
            [("devo", "devaḥ"), ("vaḥ", "vaḥ"), ("savitā", "savitā"), ("prārpayatu", "prārpayatu")],
            [("upadadhāmi", "upadadhāmi")],
            [("dadhāmi", "dadhāmi"), ("vājam", "vājam")],
            name="VSM, 1",
        ),
        "Mahābhārata/1": conllu(
            1,
            [("śṛṇu", "śṛṇu"), ("me", "mama"), ("vaco", "vacas"), ("rājan", "rājñ")],
            [("tathaiva", "tathā", "eva"), ("bharatarṣabha", "bharata-", "ṛṣabhaiḥ")],
            [("sa", "sa"), ("saputro", "sa", "putraḥ"), ("'gacchat", "agacchat")],
            [("tad", "tad"), ("abravīt", "abravīt")],
            [("kṛtsnamityādi", "kṛtsnam")],
            [("rāmaśca", "rāmaḥ", "lakṣmaṇaḥ", "ca")],
            [("vāyav", "vāyo"), ("ā", "ā"), ("yāhi", "yāhi")],
            [("indraṃ", "indram"), ("some", "some"), ("sacā", "sacā"), ("sute", "sute")],
        ),
        "Mahābhārata/10": conllu(10, [("rāmo", "rāmaḥ"), ("gacchati", "gacchati")]),
        "Mahābhārata/11": conllu(11, [("rāmo", "rāmaḥ"), ("vadati", "vadati")]),
        "Śatapathabrāhmaṇa/2": conllu(
            2,
            [("yajño", "yajñaḥ"), ("vai", "vai"), ("devebhya", "devebhyaḥ"), ("udakrāmat", "udakrāmat")],
            [("agnir", "agniḥ"), ("devebhya", "devebhyaḥ"), ("udakrāmat", "udakrāmat")],
        ),
        "Ṛgveda/3": conllu(
            3,
            [("agnim", "agnim"), ("īḍe", "īḍe"), ("purohitaṃ", "puras-", "hitam"), ("devam", "devam")],
            name="ṚV, 1, 1",
        ),
    }
    files |= {f"gasyoun/dcs-conllu/files/{name}.conllu": content.encode() for name, content in works.items()}
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    return root


@pytest.fixture(scope="session")
def sanskrit_corpora(tmp_path_factory, sources):
    root = tmp_path_factory.mktemp("corpora")
    assert (
        main(["corpus", "build", "rigveda", "dcs", "vajasaneyi", "--sources", str(sources), "--corpora", str(root)])
        == 0
    )
    return root
