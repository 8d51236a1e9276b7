"""What the grammar says of a reading, from made-up tags; then what that does for a shipped model."""

from dataclasses import replace

import numpy as np
import pytest

from scriptio.loading import load_search_model
from scriptio.sanskrit.grammar.agreement import AgreementCounter
from scriptio.sanskrit.grammar.evidence import Tags
from scriptio.sanskrit.grammar.features import parsed
from scriptio.sanskrit.options import SplitOptions
from scriptio.sanskrit.splitter import Splitter

TAGS = {
    "devaḥ": "Case=Nom|Gender=Masc|Number=Sing",
    "devāḥ": "Case=Nom|Gender=Masc|Number=Plur",
    "priyāḥ": "Case=Nom|Gender=Masc|Number=Plur",
    "priyā": "Case=Nom|Gender=Fem|Number=Sing",
    "deva": "Case=Voc|Gender=Masc|Number=Sing",
    "yanti": "Number=Plur|Person=3",
    "ihi": "Number=Sing|Person=2",
    "ca": "",
}


def counted(*readings):
    rows = [[list(TAGS).index(word) for word in reading.split()] for reading in readings]
    width = max(map(len, rows))
    tags = np.array([row + [0] * (width - len(row)) for row in rows])[..., None]
    is_word = np.arange(width) < np.array([len(row) for row in rows])[:, None]
    counter = AgreementCounter(list(map(parsed, TAGS.values())))
    return counter.count(Tags(tags, np.ones(tags.shape)), is_word, ~is_word)


def test_words_that_agree_are_one_kind():
    agreement = counted("priyāḥ ca devāḥ", "priyā ca devāḥ")
    assert (agreement.nominals.tolist(), agreement.kinds.tolist()) == ([2, 2], [1, 2])


def test_a_verb_wants_its_own_number():
    agreement = counted("devāḥ yanti", "devaḥ yanti", "devaḥ ca", "deva ihi")
    assert agreement.has_verb.tolist() == [1, 1, 0, 1]
    assert agreement.subjects.tolist() == [1, 0, 0, 0]
    assert agreement.stray_subjects.tolist() == [0, 1, 0, 0]
    assert agreement.addressees.tolist() == [0, 0, 0, 1]


def test_padding_counts_for_nothing():
    alone, padded = counted("yanti"), counted("yanti", "priyāḥ ca devāḥ yanti")
    assert np.array(padded)[:, 0] == pytest.approx(np.array(alone)[:, 0])


def test_a_participle_later_in_the_line_decides_an_ending():
    line = "úpastutā upamáṁ nā́dhamānā ámartyeṣu śráva ichámānāḥ"  # RV 1.110.5, of the validation hymns
    model = load_search_model("vedic")
    plain, analysed, without = (
        Splitter(own, SplitOptions(analyze=analyze)).split([line])[0]
        for own, analyze in ((model, False), (model, True), (replace(model, agreement_weights={}), False))
    )
    assert plain.text == analysed.text == "úpastutāḥ upamám nā́dhamānāḥ ámartyeṣu śrávaḥ ichámānāḥ"
    before = {reading.text: reading.probability for reading in without.readings}
    assert plain.readings[0].probability > before[plain.text] + 0.1
