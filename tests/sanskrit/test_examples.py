"""The text that the models train on: other editions' spellings, and the DCS in a padapāṭha's style."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scriptio.sanskrit.notation.orthography import to_iast
from scriptio.sanskrit.notation.roman import word_sounds
from scriptio.sanskrit.sandhi.alignment import joined
from scriptio.sanskrit.sandhi.rules import RULES
from scriptio.sanskrit.sandhi.spelling import spelling_key
from scriptio.training.sandhi.accents import Accents
from scriptio.training.sandhi.examples import example_from, in_any_edition
from scriptio.training.sandhi.habits import HABITS, respelt
from scriptio.training.sandhi.labels import Label, LabelledWord, Labeller
from scriptio.training.sandhi.padapatha_style import PadapathaStyle
from scriptio.training.sandhi.preverbs import Preverbs


@pytest.mark.parametrize(
    ("habit", "words", "text", "kept"),
    [
        ("final m as the stop's nasal", "phalam dadāti", "phalandadāti", "phalam dadāti"),
        ("doubling after r", "karmaṇā agniḥ dadāti", "karmmaṇāgnirddadāti", "karmmaṇā agniḥ dadāti"),
        ("ch for cch", "gacchati tat śakuneḥ", "gachatitachakuneḥ", "gachati tat śakuneḥ"),
        ("single stop in a cluster", "sattvam tat tvam", "satvaṃtatvam", "satvam tat tvam"),
        ("anusvāra inside a word", "hantum api", "haṃtumapi", "haṃtum api"),
        ("visarga as the next sibilant", "rāmaḥ śete", "rāmaśśete", "rāmaḥ śete"),
    ],
)
def test_a_habit_changes_the_text_and_only_the_inside_of_its_words(habit, words, text, kept):
    other = respelt(joined(list(map(word_sounds, words.split()))), {habit: 1.0}, Random(0))
    assert (to_iast(other.sounds), to_iast(" ".join(other.words))) == (text, kept)


def test_habits_name_rules_of_the_table():
    assert {name for habit in HABITS for name in habit.rules} <= {rule.name for rule in RULES if rule.is_variant}


WORDS = "yáH karmaRÁ áhim tát Srutám devÁH índraH tÁn ca Á sUryam gacCanti sattvam tvam hí te CándaH upari u".split()  # noqa: SIM905


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=8), st.integers(0, 1000))
def test_in_any_edition_each_word_keeps_its_label_and_its_key(words, seed):
    example = example_from(joined(words), accented=True, labels=[Label(word, "X ") for word in words])
    other = in_any_edition(example, [replace(habit, share=0.4) for habit in HABITS], Random(seed))
    assert len(other.sounds) == len(other.gaps) == len(other.labels())
    assert len(other.word_ends) == len(other.words)
    assert len(other.word_labels) == len(other.words)
    labelled = [(word, label.lemma) for word, label in zip(other.words, other.word_labels, strict=True) if label]
    # One may have a typo, and one a mid-sandhi end.
    assert sum(spelling_key(word) != spelling_key(right) for word, right in labelled) <= 2


def test_a_line_that_is_cut_keeps_its_first_consonants_and_spaces_may_come_early():
    example = example_from(joined(["tat", "hi", "taTA", "eva", "prARam", "annena"]))
    lines = [in_any_edition(example, (), Random(seed)) for seed in range(3000)]
    assert all(line.words[0][0] == line.sounds[0] for line in lines if line.sounds[0] not in "aAiE")
    assert any(line.words[0] == "Di" for line in lines)
    typed = {"".join(map(str.__add__, line.sounds, line.gaps)).replace(".", "").strip(): line.words for line in lines}
    assert typed["tad Di taT Eva prARam annena"] == typed["tad Di taTEva prARa mannena"] == example.words


def verb(form, lemma, tense="Pres"):
    return LabelledWord(form, None, Label(lemma, f"VERB Mood=Ind|Number=Sing|Person=3|Tense={tense}"))


@pytest.fixture
def style():
    verbs = [verb("vapati", "vap"), verb("agacCat", "gam", "Impf"), verb("AgacCat", "Agam", "Impf"), verb("eti", "i")]
    return PadapathaStyle(Accents([verb("vápati", "vap")]), Preverbs(verbs, simple_roots={"nI"}))


def forms(words):
    return " ".join(word.form for word in words)


def test_a_main_clause_has_its_preverbs_apart(style):
    assert forms(style.divided([verb("upAgacCat", "upAgam", "Impf")])) == "upa A agacCat"
    assert forms(style.divided([verb("nayati", "nI")])) == "nayati"
    relative = LabelledWord("yat", None, Label("yat", "SCONJ "))
    words = style.with_guessed_accents([relative, *[verb("nirvapati", "nirvap")] * 2], Random(0))
    assert forms(words) == "yát nirvápati níH vapati"


@pytest.mark.parametrize(("text", "words"), [("nírvapati", "níH vapati"), ("nirvápati", "nirvápati")])
def test_a_real_accent_says_whether_a_preverb_is_a_word(style, text, words):
    assert forms(style.with_accents_of(text, [verb("nirvapati", "nirvap")])) == words


def test_the_treebanks_past_tense_is_named_as_in_the_rest_of_the_corpus():
    def row(word, tense, is_treebank):
        features = [f"Mood=Ind|Tense={tense}"]
        return {"words": [word], "lemmas": ["gam"], "upos": ["VERB"], "features": features, "sandhied": not is_treebank}

    labeller = Labeller([row("agacchat", "Impf", False), row("jagāma", "Past", False)])
    tags = [labeller.of(row(word, "Past", True))[0].tag for word in ("āgacchat", "ājagāma")]
    assert tags == ["VERB Mood=Ind|Tense=Impf", "VERB Mood=Ind|Tense=Past"]
