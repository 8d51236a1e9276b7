"""The server's side of a review, and the API."""

import json
from base64 import b64encode

import pytest
from gradio_client import Client
from hypothesis import given
from hypothesis import strategies as st

import scriptio
from scriptio.demo.carrying import Carrier
from scriptio.demo.japanese import JapaneseDesk
from scriptio.demo.limits import MOST_CHARACTERS
from scriptio.demo.requests import DecidedWord, Decision, Download, Form, Locate, Work
from scriptio.demo.sanskrit import SanskritDesk
from scriptio.demo.sanskrit_words import edit_for, edits_for_text
from scriptio.errors import ScriptioError
from scriptio.sanskrit.render.split import Word

ISE = "むかしおとこうゐかうふりしてならの京かすかの里にしるよししてかりにいにけり"


def word(sounds, start, end, seam=False):
    return Word(sounds, start, end, 1.0, seam, sounds=sounds, after=" ")


def decided(sounds, start, end):
    return DecidedWord(form=Form(sounds=sounds), start=start, end=end)


def test_a_decision_about_a_member_takes_in_the_rest_of_a_whole_compound():
    decision = Decision(start=3, end=8, before=[decided("saH", -3, -1)], words=[decided("haMsa", 0, 5)], after=[decided("rUpeRa", 5, 11)])  # fmt: skip
    members = [word("saH", 0, 2), word("haMsa", 3, 8), word("rUpeRa", 8, 14)]
    whole = edit_for(decision, [word("saH", 0, 2), word("haMsarUpeRa", 3, 14)])
    assert edit_for(decision, members)[:2] == (1, 2)
    assert (whole.first, whole.end, [one.form.sounds for one in whole.words]) == (1, 2, ["haMsa", "rUpeRa"])


@pytest.mark.parametrize("number", range(3))
def test_words_that_share_one_vowel_are_told_apart(number):
    words = [word("sA", 0, 2), word("A", 1, 2), word("ihi", 1, 4)]
    own = [decided(one.sounds, one.start - words[number].start, one.end - words[number].start) for one in words]
    decision = Decision(start=words[number].start, end=words[number].end, before=own[:number], words=[own[number]], after=own[number + 1 :])  # fmt: skip
    assert edit_for(decision, words)[:2] == (number, number + 1)


@given(st.lists(st.sampled_from(["ca", "iti", "na", "tu"]), min_size=1, max_size=5))
def test_typed_words_replace_the_models_exactly(typed):
    words = [word("ca", 0, 2), word("iti", 1, 4), word("na", 5, 7)]
    edits = edits_for_text(" ".join(typed), None, False, words, 0, 3)
    assert [one.form.sounds for edit in edits for one in edit.words] == typed
    assert [i for edit in edits for i in range(edit.first, edit.end)] == [0, 1, 2]


@given(st.integers(1, len(ISE) - 1), st.integers(0, len(ISE) - 1), st.sampled_from(["", "ゑ", "ゑゑ", "\n"]))
def test_a_gap_outlasts_a_change_of_any_one_letter(gap, changed, new):
    text = ISE[:changed] + new + ISE[changed + 1 :]
    at = gap + Carrier(ISE, text).shift(gap, gap)
    assert text[:at].endswith(ISE[max(gap - 1, 0) : gap]) or text[at:].startswith(ISE[gap])
    assert abs(at - gap) <= 1


def test_a_place_follows_its_line_and_never_lands_in_another_text():
    lines = ["rāmo vanaṃ gacchati sītayā saha", "tac chrutvā vacanaṃ tasya rājā duryodhanas tadā"]
    assert Carrier("\n".join(lines), "\n".join(lines[::-1])).shift(5, 10) == len(lines[1]) + 1
    assert Carrier(lines[0], "dāso vanaṃ na paśyati kadācana").shift(5, 10) is None


def loaded(desk, rows, **review):
    content = b64encode("".join(json.dumps(row) + "\n" for row in rows).encode())
    found = desk.locate(
        Locate.model_validate({"file": {"name": "c.jsonl", "content": content}, "review": review or None})
    )
    return found["text"], desk.work(Work.model_validate(found))["parts"]


def test_corrections_of_the_first_release_are_loaded():
    rows = [{"input": "rāmo vanaṃ gacchati ||", "gold": "rāmaḥ vane gacchati ||"}, {"input": "tathaiva ca", "gold": "tathā eva ca"}]  # fmt: skip
    for review in ({}, {"text": "atha rāmaḥ\nrāmo vanaṃ gacchati ||\ntathaiva ca"}):
        text, parts = loaded(SanskritDesk(), rows, **review)
        assert text == review.get("text", "rāmo vanaṃ gacchati ||\ntathaiva ca")
        assert [one["text"] for part in parts for edit in part["edits"] for one in edit["words"]] == ["vane"]

    gold = "むか、しおとこうゐかうふりしてならの「京」かすかの里にしるよししてかりにいにけり。"
    text, (part,) = loaded(JapaneseDesk(), [{"input": ISE, "gold": gold}])
    assert JapaneseDesk().download(Download(text=text, decisions=part["decisions"], format="text"))["content"] == gold


def test_corrections_in_two_schemes_can_be_read_without_naming_one():
    request = Download(text="rAmo vanaM gacchati", settings={"scheme": "hk", "to": "devanagari"}, format="corrections")
    row = json.loads(SanskritDesk().download(request)["content"])
    assert (row["source"], row["input"], row["gold"]) == (
        "rAmo vanaM gacchati",
        "rāmo vanaṃ gacchati",
        "रामः वनम् गच्छति",
    )


def test_every_added_mark_has_its_gap_and_none_can_be_doubled():
    text, thresholds = (
        "むかし男ありけり。その男曙（あけぼの）に\n来ていはくいかに",
        dict.fromkeys(("stop", "comma", "quote"), 0.02),
    )
    stop = Decision(start=9, end=9, marks="。")
    answer = JapaneseDesk().work(Work(text=text, settings=thresholds, decisions=[stop]))
    gaps, marks = answer["parts"][0]["gaps"], scriptio.punctuate(text, threshold=thresholds).marks
    assert "".join(gap.added for gap in gaps) == "".join(mark.mark for mark in marks) != ""
    assert next(gap for gap in gaps if gap.open_offset == 9).chances.keys() == {"「", "」"}
    assert answer["hidden"] == [{"start": 9, "end": 9, "marks": "。"}]


@pytest.mark.parametrize("desk", [SanskritDesk, JapaneseDesk])
@pytest.mark.parametrize(
    ("text", "message"),
    [(" \n", "there is no text"), ("ā" * (MOST_CHARACTERS + 1), "over the limit of 50,000"), ("This is only a note in English.", "found no")],
    ids=["empty", "long", "english"],
)  # fmt: skip
def test_refusals(desk, text, message):
    with pytest.raises(ScriptioError, match=message):
        desk().work(Work(text=text))


def test_a_visitor_can_choose_only_the_models_on_offer(tmp_path):
    with pytest.raises(ScriptioError, match="no choice"):
        SanskritDesk().work(Work(text="rāmo 'pi", settings={"model": str(tmp_path)}))


def test_the_api_gives_what_the_functions_do(demo):
    client = Client(demo.local_url, verbose=False, analytics_enabled=False)
    assert client.predict("rāmo 'pi", api_name="/split") == scriptio.split("rāmo 'pi").to_dict()
    assert client.predict(ISE, marks="stop", api_name="/punctuate") == scriptio.punctuate(ISE, marks="stop").to_dict()
    with pytest.raises(Exception, match="model must be one of"):
        client.predict("rāmo 'pi", model="some-folder", api_name="/split")
