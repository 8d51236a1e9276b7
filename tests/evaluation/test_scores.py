"""The scores, on cases small enough to count by eye."""

import numpy as np
import pytest

from scriptio.core.doc import Layers, word_layers
from scriptio.evaluation.confidence import calibration_error, errors_in_least_confident_tenth
from scriptio.evaluation.gold import GoldRow
from scriptio.evaluation.mark_scores import compare, mark_scores
from scriptio.evaluation.punctuation import punctuation_findings
from scriptio.evaluation.sandhi import sandhi_findings
from scriptio.evaluation.word_errors import kind_of_error
from scriptio.evaluation.word_scores import Conventions, word_scores
from scriptio.japanese.render.punctuated import Gap, Mark, Punctuated
from scriptio.sanskrit.render.split import Reading, Split

VEDIC = Conventions(accents=True, lenient_finals=False, split_compounds=False)
CLASSICAL = Conventions(accents=False, lenient_finals=True, split_compounds=True)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("amŕ̥tam pitr̥r̥n", "amṛ́tam pitṝn"),
        ("saṁgámanī īḻē", "Saṃgámanī īḷe"),
        ("gácchati ádityáiḥ", "gáchati ádityaíḥ"),
        ("sahásra-pāt praüga || 1 ||", "sahásrapāt\tprauga"),
    ],
)
def test_notation_is_not_scored(one, other):
    assert VEDIC.words(one) == VEDIC.words(other)


def test_the_conventions_follow_the_gold():
    assert Conventions.for_gold(["yáḥ hatvā́"]) == VEDIC
    assert Conventions.for_gold(["Śivaḥ śete"]) == CLASSICAL
    assert not Conventions.for_gold(["yáḥ hatvā́"], accents=False).accents
    assert CLASSICAL.words("sá śíva-vāc tad púnar") == ["saḥ", "śiva", "vāk", "tat", "punaḥ"]


def test_word_scores():
    scores = word_scores(["tad ca ca", "rāmaḥ caiva"], ["tat ca ca", "rāmaḥ ca eva"], CLASSICAL)
    assert scores == {"word_precision": 80, "word_recall": 66.67, "word_f1": 72.73, "exact": 50, "exact_strict": 0}
    assert word_scores(["áhim yáḥ"], ["yáḥ ahím"], VEDIC)["word_f1"] == 50


@pytest.mark.parametrize(
    ("predicted", "expected", "next_word", "kind"),
    [
        ("devā", "devāḥ", "yajñam", "word ending"),
        ("vane", "vanaḥ", "iva", "word ending"),
        ("tān", "tāt", "na", "word ending"),
        ("tatra agataḥ", "tatra āgataḥ", "", "fused vowel"),
        ("sa", "sā", "api", "fused vowel"),
        ("", "ā́", "ihi", "fused vowel"),
        ("devendraḥ", "deva indraḥ", "", "compound divided or not"),
        ("na tena", "nate na", "", "boundary misplaced"),
        ("ápi", "api", "", "accent"),
        ("ṣīda", "sīda", "", "other"),
    ],
)
def test_kinds_of_error(predicted, expected, next_word, kind):
    assert kind_of_error(predicted.split(), expected.split(), next_word) == kind


def test_confidence():
    confidences = np.array([0.25] * 2 + [0.95] * 17 + [1.0])
    is_right = np.array([False, True] + [True] * 16 + [False] * 2)
    assert calibration_error(confidences, is_right) == pytest.approx((0.5 + 17.15 - 16) / 20)
    assert errors_in_least_confident_tenth(confidences, is_right) == 33.33


def test_sandhi_findings():
    words = word_layers(["devā", "yanti"], ["devA", "yanti"], [0, 5], [4, 10], [0.6, 1.0])
    result = Split("devā yanti", [], words, Layers(readings=[Reading("devā yanti", 0.6), Reading("devāḥ yanti", 0.4)]))
    findings = sandhi_findings([GoldRow("1", "devā yanti", "devāḥ yanti")] * 2, [result] * 2, CLASSICAL)
    assert (findings.scores["exact"], findings.scores["top_5"], findings.scores["calibration_error"]) == (0, 100, 0.3)
    assert findings.commonest_errors(5) == [(("word ending", "devā", "devāḥ", "1", "devāḥ yanti"), 2)]


def test_ends_line_breaks_and_unknown_gaps_are_not_scored():
    scores = mark_scores([compare("「あり。\nけり、をとこ。いふ」", "あり\n。けり。をとこ¦いふ。")])
    assert scores == {"stop_precision": 100, "stop_recall": 50, "stop_f1": 66.67}
    assert mark_scores([compare("と「あり」と", "と『あり』と")])["open_f1"] == 100


def test_a_changed_text_is_refused():
    with pytest.raises(ValueError, match="more than marks"):
        compare("あり。けり", "あり。ける")


def test_punctuation_findings():
    source, stops = "あり\nけりをり", {2: 0.9, 5: 0.3, 6: 0.6}
    gaps = [Gap(offset, offset, stops.get(offset, 0.0), 0, 0, 0) for offset in (0, 1, 2, 4, 5, 6, 7)]
    result = Punctuated.of(source, [Mark(2, "。", 0.9), Mark(6, "。", 0.6)], gaps=gaps)
    findings = punctuation_findings([GoldRow("1", source, "あり。\nけり。をり")], [result])
    assert findings.scores["stop_f1"] == 50
    assert findings.scores["stop_pr_auc"] == pytest.approx((1 + 2 / 3) / 2, abs=1e-4)
    assert [error[:3] for error in findings.errors] == [
        ("stop missed", "けり", "けり。"),
        ("stop added wrongly", "りを。", "りを"),
    ]
    confused = punctuation_findings([GoldRow("1", source, "あり、\nけりを。り")], [result])
    assert confused.errors == [("stop for comma", "あり。", "あり、", "1", "あり、けりをり")]
