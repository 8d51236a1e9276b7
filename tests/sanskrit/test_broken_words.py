"""Words that a printer's hyphen breaks across two lines."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import scriptio

PRINTED = "dṛṣṭvā tu pāṇḍavānīkaṃ vyūḍhaṃ duryo-\ndhanas tadā | ācāryam upasaṃgamya rājā vacanam abra-\nvīt || 2 ||"
WORDS = "dṛṣṭvā tu pāṇḍava anīkam vyūḍham duryodhanaḥ\ntadā | ācāryam upasaṃgamya rājā vacanam abravīt\n|| 2 ||"
VERSE = "māmakāḥ pāṇḍavāścaiva kimakurvata mahātmāno haṃsarūpeṇābravīt | tathaiva rāmo gacchati"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (PRINTED, WORDS),
        (PRINTED.replace("-\n", "\u00ad \r\n  "), WORDS.replace("\n", "\r\n  ")),
        ("दृष्ट्वा तु व्यूढं दुर्यो-\nधनस्तदा", "दृष्ट्वा तु व्यूढम् दुर्योधनः\nतदा"),
        ("yó hatvā́him áriṇāt saptá sín¬\ndhūn", "yáḥ hatvā́ áhim áriṇāt saptá síndhūn\n"),
        ("māmakāḥ pāṇḍavāś-\ncaiva", "māmakāḥ pāṇḍavāḥ-\nca eva"),
        ("tato dhṛtarāṣṭra uvāca-\nahaṃ gacchāmi", "tataḥ dhṛtarāṣṭraḥ uvāca-\naham gacchāmi"),
        ("rāmo gacchati vanaṃ tadā-\n\nrāmo 'pi", "rāmaḥ gacchati vanam tadā-\n\nrāmaḥ api"),
        ("A note in English\nasti tathaiva", "A note in English\nasti tathā eva"),
        ("So reads the manuscript\nāsīd rājā", "So reads the manuscript\nāsīt rājā"),
        ("deva-\nsenā-\ngaja-", "deva-\nsenā-\ngaja-"),
        ("This is a note on the trans-\nlation of the hymn", "This is a note on the trans-\nlation of the hymn"),
    ],
)
def test_a_broken_word_is_written_whole_on_its_first_line(text, expected):
    assert scriptio.split(text).text == expected


def test_its_span_covers_both_lines():
    word = next(word for word in scriptio.split(PRINTED).words if word.text == "duryodhanaḥ")
    assert PRINTED[word.start : word.end] == "duryo-\ndhanas"


def test_the_command_keeps_the_lines_and_their_numbers(cli):
    text = f"{PRINTED}\nrāmo 'pi\n".replace("\n", "\r\n")
    assert cli("split", stdin=text).out == f"{WORDS}\nrāmaḥ api\n"
    with_others = cli("split", "--top-k", 3, stdin=text).out
    assert re.sub("\t.*", "", with_others) == f"{WORDS}\nrāmaḥ api\n" != with_others
    assert [json.loads(row)["line"] for row in cli("split", "--format", "jsonl", stdin=text).out.splitlines()] == [1, 4]
    rows = cli("split", "--format", "conllu", stdin=PRINTED).out.splitlines()
    assert rows[1] == "# text = " + PRINTED.replace("-\n", "")
    assert {row.count("\t") for row in rows[3:-1]} == {9}
    assert "duryodhanas" in [row.split("\t")[1] for row in rows[3:-1]]


@given(
    st.sampled_from([match.start() for match in re.finditer(r"(?<=\w)(?:[kgcjṭḍtdpb]h?|[ṇnmrvs])[aāiīuūeo]", VERSE)]),
    st.sampled_from(["split", "hyphen", "join"]),
)
def test_a_break_anywhere_changes_no_word(place, compounds):
    whole = f"tataḥ sa rājā tadā {VERSE}"
    place += len(whole) - len(VERSE)
    broken = scriptio.split(f"{whole[:place]}-\n{whole[place:]}", compounds=compounds)
    unbroken = scriptio.split(whole, compounds=compounds)
    assert [word.text for word in broken.words] == [word.text for word in unbroken.words]
    assert {reading.text.count("\n") for reading in broken.readings} == {1}
