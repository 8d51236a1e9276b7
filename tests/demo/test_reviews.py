"""The server's side of a review, and the API."""

import json
import random
from pathlib import Path

import pytest
from gradio_client import Client
from hypothesis import given
from hypothesis import strategies as st

import scriptio
from scriptio.corpora.own.japanese import read_own_japanese
from scriptio.corpora.own.sanskrit import read_own_sanskrit
from scriptio.demo import examples
from scriptio.demo.carrying import Carrier
from scriptio.demo.limits import MOST_CHARACTERS
from scriptio.errors import ScriptioError

from .reviewer import Reviewer

STORED = Path(__file__).parent / "stored"
ISE = "むかしおとこうゐかうふりしてならの京かすかの里にしるよししてかりにいにけり"
VEDA = "वेदा॒ ये अ॒ध्यास॑ते"


@pytest.fixture
def sanskrit(desks):
    return desks["sanskrit"]


@pytest.fixture
def japanese(desks):
    return desks["japanese"]


def tei(body):
    return f"<TEI><text><body>{body}</body></text></TEI>"


def picked(reviewer):
    return [analysis["lemma"] for decision in reviewer.decisions for analysis in decision.get("analyses", ())]


def test_a_stop_at_a_paragraphs_end_stays_in_it(japanese):
    reviewer = Reviewer(japanese, tei("<p>むかし男ありけり</p><p>その男いひけり</p>"), "a.xml")
    before = reviewer.download()
    reviewer.show(*reviewer.gap("ありけり"), choice="keep")
    assert reviewer.download() == before and "けり。</p><p>その" in before
    offered = reviewer.show(1, {"kind": "marks", "start": 0, "end": 0})["choices"]
    assert [choice["id"] for choice in offered[:4] if choice["isOffered"]] == ["「"]


def test_a_comma_between_a_poems_lines_stays_in_its_line(japanese):
    reviewer = Reviewer(
        japanese, tei("<head>歌</head><lg>\n<l>春日野の若紫のすり衣</l>\n<l>しのぶの乱れ</l></lg>"), "a.xml"
    )
    reviewer.show(*reviewer.gap("すり衣"), choice="、")
    assert "すり衣、</l>\n<l>しのぶ" in reviewer.download()
    assert [(part["role"], part["breaks"]) for part in reviewer.parts] == [("heading", []), ("poem", [10])]


def test_a_mark_inside_a_word_cuts_it_in_the_tables(japanese):
    reviewer = Reviewer(japanese, "むかし男ありけり")
    at = reviewer.gap("む")
    reviewer.show(*at, choice=reviewer.show(*at)["analyses"][0]["id"])
    reviewer.show(*at, choice="、")
    forms = [line.split("\t")[1] for line in reviewer.download("conllu").splitlines() if line[:1].isdecimal()]
    assert forms[:2] == ["む", "、"] and not picked(reviewer)


def test_a_missed_dakuten_or_handakuten_is_added_and_comes_back(japanese):
    reviewer = Reviewer(japanese, "あはれなりけり")
    reviewer.show(*reviewer.gap("あは"), choice="ぱ")
    reviewer.show(*reviewer.gap("なりけ"), choice="げ")
    assert Reviewer.loading(japanese, reviewer.download("corrections")).download().startswith("あぱれなりげり")


def test_an_unsure_quotation_is_one_decision(japanese):
    reviewer = Reviewer(japanese, "男いかにせむといひて泣きけり", settings={"quote": 1.0})
    at = reviewer.gap("男")
    (pair,) = [choice for choice in reviewer.show(*at)["choices"] if choice["label"] == "「いかにせむ」"]
    assert "「" not in reviewer.download() and not pair["isOn"]
    reviewer.show(*at, choice=pair["id"])
    assert "「いかにせむ」と" in reviewer.download()


def test_a_word_shows_its_reading_and_its_school_grammar(japanese):
    reviewer = Reviewer(japanese, "むかし男ありけり", settings={"terms": "traditional"})
    assert "おとこ" in reviewer.show(*reviewer.gap("男"))["word"]["facts"]
    assert "過去" in reviewer.show(*reviewer.gap("けり"))["word"]["facts"]


def test_a_pick_stays_off_the_word_that_shares_its_vowel(sanskrit):
    reviewer = Reviewer(sanskrit, "sehi tathaiva")
    at = reviewer.type(reviewer.parts[0]["places"][0].text, "sā ā ihi").word("ā")
    reviewer.show(*at, choice=reviewer.show(*at)["analyses"][-1]["id"])
    row = json.loads(reviewer.download("corrections"))
    assert [analysis["text"] for analysis in row["analyses"]] == ["ā"]
    del row["review"]
    loaded = Reviewer.loading(sanskrit, json.dumps(row))
    assert loaded.screen() == ["sā ā ihi tathā eva"] and picked(loaded) == picked(reviewer)


@pytest.mark.parametrize(
    ("text", "word", "typed", "words"),
    [
        (VEDA, "वेदाः॑", "वेद॑", "véda yé adhyā́sate"),
        (VEDA, "वेदाः॑", "वेद", "véda yé adhyā́sate"),
        (VEDA, "ये", "ये॒", "védāḥ ye adhyā́sate"),
        ("दे॒वो नः॒ पातु॑", "नः॒", "नः", "náḥ"),
        ("दे॒वो नः॒ पातु॑", "नः॒", "náḥ", "náḥ"),
    ],
)
def test_typed_devanagari_has_the_accents_that_are_meant(sanskrit, text, word, typed, words):
    reviewer = Reviewer(sanskrit, text).type(word, typed)
    rows = json.dumps({name: value for name, value in json.loads(reviewer.download("corrections")).items() if name != "review"})  # fmt: skip
    for review in (reviewer, Reviewer.loading(sanskrit, rows)):
        assert words in review.reopened(to="iast").screen()[0]


@pytest.mark.parametrize("typed", ["utá u", "utó", None])
def test_a_word_inside_anothers_vowel_is_neither_doubled_nor_left_over(sanskrit, typed):
    for word in ("utá", "u"):
        reviewer = Reviewer(sanskrit, "utó samasminn ā́ śiśīhi")
        reviewer.show(*reviewer.word(word), **{"typed": typed} if typed else {"choice": "keep"})
        assert reviewer.screen()[0].startswith(f"{typed or 'utá u'} samasmin")


def test_a_decision_outlasts_a_change_of_model(sanskrit):
    reviewer = Reviewer(sanskrit, "sa haṃsarūpeṇa gacchati").type("saḥ", "sa").type("gacchati", "gaccha ti")
    for model in ("vedic", "classical"):
        (line,) = Reviewer.loading(sanskrit, reviewer.reopened(model=model).download("corrections")).screen()
        assert line.replace("-", "") == "sa haṃsarūpeṇa gaccha ti"


def test_words_that_are_no_sanskrit_are_refused(sanskrit):
    for typed in ("123", "what wxyz"):
        with pytest.raises(ScriptioError, match="can't be read"):
            Reviewer(sanskrit, "rāmo vanaṃ gacchati").type("vanam", typed)


def test_an_analysis_can_be_picked_in_a_treebank(sanskrit):
    rows = "".join(f"{n}\t{word}" + "\t_" * 8 + "\n" for n, word in enumerate(["vanam", "ca"], start=1))
    reviewer = Reviewer(sanskrit, f"# text = vanaṃ ca\n{rows}\n", "a.conllu")
    before, at = reviewer.download(), reviewer.word("vanam")
    reviewer.show(*at, choice=reviewer.show(*at)["analyses"][1]["id"])
    assert reviewer.download().splitlines()[1].split("\t")[:6] != before.splitlines()[1].split("\t")[:6]
    assert Reviewer.loading(sanskrit, reviewer.download("corrections")).download() == reviewer.download()


@pytest.mark.parametrize("pause", [" ", " | "])
def test_in_a_long_paragraph_only_the_words_nearby_are_reworked(sanskrit, pause):
    lines = [*examples.SANSKRIT["Daśakumāracarita"].split()[:-1], "so 'pi tathaiva ceti hovāca", "rāmo vanaṃ gacchati"]
    chance = random.Random(1)
    reviewer = Reviewer(sanskrit, pause.join(chance.choices(lines, k=100)))
    for nth in (0, -1, 3):
        start, end = reviewer.show(*reviewer.word("vanam", nth), typed="va-nam")["covered"]
        assert end - start < 500
    at = reviewer.word("api", 2)
    reviewer.show(*at, choice=reviewer.show(*at)["analyses"][0]["id"])
    assert reviewer.screen() == reviewer.reopened().screen() == [reviewer.download().rstrip("\n")]
    assert Reviewer.loading(sanskrit, reviewer.download("corrections")).decisions == reviewer.decisions


@given(st.integers(1, len(ISE) - 1), st.integers(0, len(ISE) - 1), st.sampled_from(["", "ゑ", "ゑゑ", "\n"]))
def test_a_gap_outlasts_a_change_of_any_one_letter(gap, changed, new):
    text = ISE[:changed] + new + ISE[changed + 1 :]
    carrier = Carrier(ISE, text)
    at = gap + carrier.shift(gap, gap)
    assert text[:at].endswith(ISE[max(gap - 1, 0) : gap]) or text[at:].startswith(ISE[gap])
    assert abs(at - gap) <= 1 and carrier.is_revision


def test_decisions_follow_their_line_through_an_edit(sanskrit):
    lines = ["rāmo vanaṃ gacchati sītayā saha", "tac chrutvā vacanaṃ tasya rājā duryodhanas tadā"]
    earlier = Reviewer(sanskrit, "\n".join(lines)).type("vanam", "vane").review
    edited = Reviewer(sanskrit, "\n".join(["atha", *lines[::-1]]), earlier=earlier, isEdit=True)
    assert edited.checked() == ["vane"] and edited.answer["replacesEarlier"]
    changed = Reviewer(sanskrit, "\n".join(lines).replace("vanaṃ", "gṛhaṃ"), earlier=earlier, isEdit=True)
    assert not changed.checked() and not changed.answer["replacesEarlier"]


@pytest.mark.parametrize(
    "other",
    ["むかし男ありけりならの京ははなれこの京は人の家まだ定まらざりける時に", "むかし男ありけり其男身を要なき物に思なして京にはあらし東の方に"],
    ids=["another section", "another witness"],
)  # fmt: skip
def test_decisions_stay_out_of_a_text_that_resembles_theirs(japanese, other):
    first = Reviewer(japanese, "むかし男ありけりその男身をえうなきものに思ひなして京にはあらじあづまの方に")
    first.show(*first.gap("むかし男"), choice="、")
    second = Reviewer(japanese, other, earlier=first.review)
    assert not second.decisions and not second.answer.get("replacesEarlier")


OLD_FILES = {
    "0.1-sanskrit": ("sanskrit", ["vane"], []),
    "0.1-japanese": ("japanese", None, []),
    "0.2-harvard-kyoto": ("sanskrit", ["vane"], []),
    "0.2-iast": ("sanskrit", ["yuyut", "savaḥ", "tatha", "aiva", "vanam"], ["vana"]),
    "0.2-svara": ("sanskrit", ["वेदाः॑", "अ॒ग॒म॒त्"], ["veda"]),
    "0.2-japanese": ("japanese", ["、", "。", "つ"], ["も"]),
}


@pytest.mark.parametrize("name", OLD_FILES)
def test_corrections_of_earlier_versions_open_whole(desks, name):
    (language, checked, lemmas), content = OLD_FILES[name], (STORED / f"{name}.jsonl").read_text(encoding="utf-8")
    reviewer = Reviewer.loading(desks[language], content, settings={"dakuten": "0.2" in name})
    golds = [json.loads(line)["gold"] for line in content.splitlines()]
    assert [json.loads(line)["gold"] for line in reviewer.download("corrections").splitlines()] == golds
    assert checked in (None, reviewer.checked()) and picked(reviewer) == lemmas


def test_old_corrections_go_onto_the_text_on_the_screen(sanskrit):
    review = {"text": "atha rāmaḥ\nrāmo vanaṃ gacchati ||\ntathaiva ca"}
    reviewer = Reviewer.loading(sanskrit, (STORED / "0.1-sanskrit.jsonl").read_text(encoding="utf-8"), review=review)
    assert (reviewer.text, reviewer.checked()) == (review["text"], ["vane"])


def test_the_browser_storage_of_version_0_2_opens_whole(desks):
    storage = json.loads((STORED / "0.2-browser.json").read_text(encoding="utf-8"))
    opened = [
        Reviewer(desks["japanese" if ":ja:" in key else "sanskrit"], **review)
        for key, review in storage.items()
        if ":review:" in key
    ]
    expected = [(checked, lemmas) for name, (_, checked, lemmas) in OLD_FILES.items() if "0.2" in name]
    assert sorted((reviewer.checked(), picked(reviewer)) for reviewer in opened) == sorted(expected)


def test_a_saved_gold_that_was_edited_by_hand_counts(sanskrit):
    saved = Reviewer(sanskrit, "rāmo vanaṃ gacchati").type("vanam", "vane").download("corrections")
    assert Reviewer.loading(sanskrit, saved.replace("vane gacchati", "vane gaccha ti")).screen() == [
        "rāmaḥ vane gaccha ti"
    ]


def test_training_reads_a_saved_review(sanskrit, japanese, tmp_path):
    path = tmp_path / "corrections.jsonl"
    reviewer = Reviewer(sanskrit, "rAmo vanaM gacchati", settings={"scheme": "hk", "to": "devanagari"})
    path.write_text(reviewer.download("corrections"), encoding="utf-8")
    assert [(pair.input, pair.gold) for pair in read_own_sanskrit(path)] == [("rāmo vanaṃ gacchati", "रामः वनम् गच्छति")]
    reviewer = Reviewer(japanese, ISE)
    path.write_text(reviewer.download("corrections"), encoding="utf-8")
    assert [row["gold"] for row in read_own_japanese(path)] == reviewer.screen()


@pytest.mark.parametrize(("language", "text"), [("sanskrit", "rāmo vanaṃ gacchati"), ("japanese", ISE)])
def test_every_download_on_offer_can_be_made(desks, language, text):
    reviewer = Reviewer(desks[language], tei(f"<p>{text}</p>"))
    assert {"text", "markup", "html", "index", "corrections"} < set(reviewer.answer["downloads"])
    assert all(map(reviewer.download, reviewer.answer["downloads"]))


def test_the_padapatha_has_the_words_on_the_screen(sanskrit):
    reviewer = Reviewer(sanskrit, "agním īḷe puróhitam").type("īḷe", "īḷa")
    assert reviewer.download("padapatha").startswith("agním | īḷa | puráḥ")


def test_no_mark_can_be_doubled(japanese):
    stop = {"kind": "marks", "start": 8, "end": 8, "text": "。"}
    reviewer = Reviewer(japanese, "むかし男ありけり。その男来て", decisions=[stop])
    offered = [
        choice["id"] for choice in reviewer.show(*reviewer.gap("ありけり"))["choices"][:4] if choice["isOffered"]
    ]
    assert offered == ["「", "」"] and "。。" not in reviewer.download()


@pytest.mark.parametrize("language", ["sanskrit", "japanese"])
@pytest.mark.parametrize(
    ("text", "message"),
    [(" \n", "there is no text"), ("ā" * (MOST_CHARACTERS + 1), "over the limit of 50,000"), ("This is only a note in English.", "found no")],
    ids=["empty", "long", "english"],
)  # fmt: skip
def test_refusals(desks, language, text, message):
    with pytest.raises(ScriptioError, match=message):
        Reviewer(desks[language], text)


def test_a_visitor_can_choose_only_the_models_on_offer(sanskrit, tmp_path):
    with pytest.raises(ScriptioError, match="no choice"):
        Reviewer(sanskrit, "rāmo 'pi", settings={"model": str(tmp_path)})


def test_the_api_gives_what_the_functions_do(demo):
    client = Client(demo.local_url, verbose=False, analytics_enabled=False)
    assert client.predict("rāmo 'pi", api_name="/split") == scriptio.split("rāmo 'pi").to_dict()
    assert client.predict(ISE, marks="stop", api_name="/punctuate") == scriptio.punctuate(ISE, marks="stop").to_dict()
    with pytest.raises(Exception, match="model must be one of"):
        client.predict("rāmo 'pi", model="some-folder", api_name="/split")
