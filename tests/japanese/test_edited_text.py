"""A text that has its punctuation keeps it, and one that has only some is completed. The shipped model is used."""

import pytest

import scriptio

EDITED = "物語、集など書きうつす本に墨つけぬ事。よき草子などは、いみじう心して書けど、必ずこそきたなげになるめれ。"
BARE = "今は昔竹取の翁といふものありけり野山にまじりて竹を取りつつよろづのことに使ひけり名をばさぬきの造となむいひける"


def test_an_edited_text_stays_as_it_is(cli):
    assert cli("punctuate", "--text", EDITED).out == EDITED + "\n"


def test_a_kind_that_is_named_is_added_and_else_the_command_says_that_it_was_not(cli):
    eager = ("punctuate", "--text", EDITED, "--threshold", 0.002)
    with_stops = BARE.replace("けり", "けり。") + "。"
    assert cli(*eager, "--marks", "comma").out.count("、") > EDITED.count("、")
    assert "added no stops" in cli("punctuate", "--text", with_stops.replace("けり。名", "けり名")).err


def test_a_text_with_only_stops_gets_its_commas():
    with_stops = BARE.replace("けり", "けり。") + "。"
    result = scriptio.punctuate(with_stops).text
    assert "、" in result and result.replace("、", "") == with_stops


def test_a_text_whose_editor_gave_up_is_completed():
    result = scriptio.punctuate(EDITED + BARE).text
    assert result.startswith(EDITED) and "ありけり。" in result and "使ひけり。" in result


def test_no_marks_gives_words_alone(cli):
    result = scriptio.punctuate(BARE, marks="none", analyze=True)
    assert result.text == BARE == "".join(word.text for word in result.words)
    assert cli("punctuate", "--text", BARE, "--marks", "none").out == BARE + "\n"


@pytest.mark.parametrize(
    ("text", "number"), [("一七日二七日五七日も過行く", "七日"), ("貞享五戊辰年に上りけり", "五戊辰年")]
)
def test_no_mark_falls_inside_a_number(text, number):
    result = scriptio.punctuate(text, threshold=0.05).text
    assert result.count(number) == text.count(number) and not any(f"{digit}、七" in result for digit in "一二五")
