"""Generating forms from a few roots and a corpus of a few words, and looking them up."""

import io
import json
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

from scriptio.core.tables import tables_from_bytes, tables_to_bytes
from scriptio.sanskrit.grammar.declension import declined
from scriptio.sanskrit.grammar.dictionary import Dictionary, Entry
from scriptio.sanskrit.grammar.features import parsed
from scriptio.sanskrit.grammar.finite import lakara, voice
from scriptio.sanskrit.grammar.keys import form_key
from scriptio.sanskrit.grammar.known import KnownWords
from scriptio.sanskrit.grammar.stored import dictionary_of
from scriptio.sanskrit.notation.roman import word_sounds
from scriptio.training.forms.tables import with_generated_forms
from scriptio.training.sandhi.lemmas import usual_lemma

PRESENT, NOUN = "VERB Mood=Ind|Number=Sing|Person=3|Tense=Pres", "NOUN Case=Nom|Gender=Masc|Number=Sing"
CORPUS = {
    "gacchati": ("gam", PRESENT), "aiti": ("e", PRESENT), "karoti": ("kṛ", PRESENT), "śabdāyate": ("śabdāy", PRESENT),
    "aṅgaḥ": ("aṅga", NOUN), "rāmaḥ": ("rāma", NOUN), "rāma": ("rāma", "NOUN Compound=Yes"),
    "upāttaḥ": ("upādā", "VERB Case=Nom|Gender=Masc|Number=Sing|VerbForm=Part"),
}  # fmt: skip


@pytest.fixture(scope="module")
def dictionary(few_roots):
    entries = Counter(
        Entry(form_key(word_sounds(form)), word_sounds(lemma), tag) for form, (lemma, tag) in CORPUS.items()
    )
    made = with_generated_forms(Dictionary.empty().with_entries(entries, sorted({entry.tag for entry in entries})))
    return Dictionary(made.tags, tables_from_bytes(tables_to_bytes(made.tables)))


@pytest.mark.parametrize(
    ("word", "lemma", "features", "origin"),
    [
        ("anaiṣam", "nī", "Formation=s|Mood=Ind|Number=Sing|Person=1", "nī"),
        ("niragamam", "nirgam", "Formation=them|Mood=Ind|Number=Sing|Person=1", "niḥ gam"),
        ("pariṇayati", "pariṇī", "Person=3|Tense=Pres", "pari nī"),
        ("abhyaṣiñcat", "abhiṣic", "Person=3|Tense=Impf", "abhi sic"),
        ("etya", "e", "VerbForm=Conv", "ā i"),
        ("gamayati", "gamay", "Person=3|Tense=Pres", "gam causative"),
        ("jigamiṣati", "jigamiṣ", "Person=3|Tense=Pres", "gam desiderative"),
        ("jaṅgamyate", "jaṅgam", "Person=3|Tense=Pres", "gam intensive"),
        ("nīyamānaiḥ", "nī", "Tense=Pres|VerbForm=Part|Voice=Pass", "nī"),
        ("kathayāṃcakruḥ", "kathay", "Formation=peri|Mood=Ind|Number=Plur", "kath"),
        ("aṅgyakarot", "aṅgīkṛ", "Person=3|Tense=Impf", "aṅgī kṛ"),
        ("aśabdāyanta", "śabdāy", "Number=Plur|Person=3|Tense=Impf", "śabdāy"),
        ("upāttābhiḥ", "upādā", "Case=Ins|Gender=Fem", None),
        ("rāmeṇa", "rāma", "Case=Ins|Gender=Masc", None),
    ],
)
def test_a_form_that_no_text_has_gets_its_lemma_and_root(dictionary, word, lemma, features, origin):
    found = dictionary.candidates(word_sounds(word))
    assert next(one.lemma for one in found if features in dictionary.tags[one.tag]) == word_sounds(lemma)
    if origin:
        preverbs, root, derivation = dictionary.paradigms.origin(word_sounds(word), word_sounds(lemma))
        assert [*preverbs, root, *derivation.split()] == [
            part if part.endswith("ive") else word_sounds(part) for part in origin.split()
        ]


def test_more_entries_keep_the_generated_forms(dictionary):
    grown = dictionary.with_entries({Entry("qitTaH", "qitTa", NOUN): 3}, dictionary.tags)
    assert (grown.has("qitTaH"), grown.has("anEzam"), dictionary.has("qitTaH")) == (True, True, False)


def test_slips_are_unknown_and_their_words_are_offered(dictionary):
    divided, whole = KnownWords(dictionary, False), KnownWords(dictionary, True)
    assert [divided.has(word) for word in ("rAmeRa", "rAmena", "gacCIti", "aDigazyati", "rAmANgeRa")] == [True] + [
        False
    ] * 4
    assert (whole.has("rAmANgena"), whole.has("rAmINgena")) == (True, False)
    assert (divided.has("rAmAyAH"), divided.has("rAmAyAH", True)) == (False, True)
    assert list(divided.corrections("ramaH")) == ["rAmaH"]


@pytest.mark.parametrize(
    ("lemma", "tag", "forms"),
    [
        ("rājan", "NOUN ", "rājā rājānam rājñā rājabhiḥ rājñi rājani rājñī rāja"),
        ("karman", "NOUN ", "karma karmaṇā karmāṇi karmasu"),
        ("havis", "NOUN ", "haviḥ haviṣā havīṃṣi havirbhiḥ"),
        ("bhagavat", "ADJ ", "bhagavān bhagavantam bhagavadbhiḥ bhagavatyā bhagavan"),
        ("kartṛ", "NOUN ", "kartā kartāram kartuḥ kartṝṇām kartrī"),
        ("diś", "NOUN ", "dik diśam digbhiḥ dikṣu"),
        ("tasthivas", "VERB VerbForm=Part", "tasthivān tasthivāṃsam tasthuṣā tasthivadbhiḥ tasthuṣī"),
    ],
)
def test_declensions(lemma, tag, forms):
    made = {stem + ending for stem, paradigm in declined(word_sounds(lemma), tag) for ending, _ in paradigm}
    assert made >= set(map(word_sounds, forms.split()))


@pytest.mark.parametrize(
    ("word", "features", "wanted"),
    [
        ("yajati", "Mood=Ind|Number=Sing|Person=3|Tense=Pres", ("Act", "law")),
        ("yajate", "Mood=Ind|Number=Sing|Person=3|Tense=Pres", ("Mid", "law")),
        ("gacchetām", "Mood=Opt|Number=Dual|Person=3|Tense=Pres", ("Act", "viDiliN")),
        ("labhetām", "Mood=Imp|Number=Dual|Person=3|Tense=Pres", ("Mid", "low")),
        ("rurodha", "Mood=Ind|Number=Sing|Person=3|Tense=Past", ("Act", "liw")),
        ("aruddha", "Formation=s|Mood=Ind|Number=Sing|Person=3|Tense=Past", ("Mid", "luN")),
        ("ajani", "Mood=Ind|Number=Sing|Person=3|Tense=Past|Voice=Pass", ("Pass", "luN")),
        ("gantāsmi", "Formation=peri|Mood=Ind|Number=Sing|Person=1|Tense=Fut", ("Act", "luw")),
        ("yajāmahai", "Mood=Sub|Number=Plur|Person=1|Tense=Pres", ("Mid", "lew")),
        ("kurvāṇena", "Case=Ins|Tense=Pres|VerbForm=Part", ("Mid", None)),
        ("gatavān", "Case=Nom|VerbForm=Part", ("Act", None)),
        ("gatānām", "Case=Gen|VerbForm=Part", (None, None)),
    ],
)
def test_voice_and_lakara(word, features, wanted):
    assert tuple(of(word_sounds(word), parsed(features)) for of in (voice, lakara)) == wanted


def test_a_word_has_one_lemma():
    words = [("saMpaSyati", "saMdfS", PRESENT), ("dadarSa", "dfS", PRESENT), ("BagavAn", "Bagavant", NOUN)]
    assert [usual_lemma(*word, {"Bagavant": 5, "Bagavat": 3}) for word in words] == ["saMpaS", "dfS", "Bagavat"]


def test_a_dictionary_that_lies_among_the_weights_opens():
    """As version 0.2.0 packed it."""
    tags = [NOUN, NOUN.replace("Nom", "Ins")]
    text = {
        "forms": "devaH\ndevena\ngajaH",
        "lemmas": {"deva": "deva", "gaja": "gaja"},
        "endings": {"ena": {"a": [[1, 2]]}},
    }
    rows = {"forms": [0, 1, 1], "lemmas": [0, 0, 1], "tags": [0, 1, 0], "counts": [5, 2, 3]}
    file = io.BytesIO()
    np.savez_compressed(file, text=np.frombuffer(json.dumps(text).encode(), dtype=np.uint8), **rows)
    packed = np.frombuffer(file.getvalue(), dtype=np.uint8)
    opened = dictionary_of(
        SimpleNamespace(settings={"tags": tags, "dictionary_size": len(packed)}, buffer=lambda name: packed)
    )
    found = [
        (one.lemma, one.tag, one.count) for word in ("devena", "gajaH", "gajena") for one in opened.candidates(word)
    ]
    assert found == [("deva", 1, 2), ("gaja", 0, 3), ("gaja", 1, 0)]
