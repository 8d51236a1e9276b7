import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import scriptio
from scriptio.baselines.sandhi.ngram_text import from_tokens, merge, to_tokens
from scriptio.baselines.sandhi.scores import bootstrap_interval, line_scores, paper_scores
from scriptio.corpora.sanskrit.pada_notation import from_sounds, in_iast, to_sounds, without_signs

lines = st.lists(st.text("afAtvH:+'", min_size=1, max_size=8), max_size=5).map(" ".join)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_the_papers_trigrams(form):
    grams = scriptio.ngrams(unicodedata.normalize(form, "y/o+hatv/āhim"), 3)
    assert " ".join(grams) == unicodedata.normalize(form, "y/o /o+ o+h +ha hat atv tv/ v/ā /āh āhi him")


@pytest.mark.parametrize(("text", "n", "grams"), [("", 3, []), ("ca", 3, ["ca"]), ("a ca", 1, ["a", " ", "c", "a"])])
def test_short_texts_lose_nothing(text, n, grams):
    assert scriptio.ngrams(text, n) == grams


@pytest.mark.parametrize(("text", "n"), [("ca", 0), ("ca", 2.5), ("ca", "3"), (["ca"], 2)])
def test_bad_arguments_are_refused(text, n):
    with pytest.raises(scriptio.ScriptioError):
        scriptio.ngrams(text, n)


@given(lines, st.sampled_from([None, 1, 2, 3, 4, 5, 6]))
def test_tokens_merge_back_into_their_line(line, n):
    assert from_tokens(to_tokens(line, n), n) == line


@pytest.mark.parametrize(
    "grams",
    [
        "hatv atvA tvA_ vA_a A_ah _ahi ahim",
        "hatv atvA tva_ vA_a A_ah _ahi ahim",  # one is outvoted
        "hatv atvA tvA_ tvA_ vA_a A_ah _ahi ahim",  # one is repeated
        "hatv atvA vA_a A_ah _ahi ahim",  # one is left out
        "hatv atvA tvA vA_a A_ah _ahi ahim",  # one is too short
    ],
)
def test_n_grams_that_disagree_are_merged_by_vote(grams):
    assert merge(grams.split()) == "hatvA_ahim"


@pytest.mark.parametrize(
    ("written", "iast"),
    [
        ("yfo hatvfAhim fariZAt saptfa sfinDUn", "yó hatvā́him áriṇāt saptá síndhūn"),
        ("agnfim Ixe mIXfuSe cAkxprfe", "agním īḷe mīḷhúṣe cākḷpré"),
        ("sfacasva+ tanv:e ! divfe-dive 'VgiraH", "sácasva tanvè divé-dive 'ṅgiraḥ"),
        ("fqSiH nfQn zfatam", "ṛ́ṣiḥ nṝ́n śátam"),
    ],
)
def test_the_authors_alphabet(written, iast):
    assert in_iast(written) == unicodedata.normalize("NFC", iast)
    assert from_sounds(to_sounds(written)) == without_signs(written)


def test_the_papers_metric_averages_lines_and_counts_a_repeated_word_once():
    predictions, golds = ["nfa nfa agne", "yfaH hatvfAhim"], ["nfa nfa agne", "yfaH hatvfA fahim !"]
    # The lines have precisions of 2/3 and 1/2, and recalls of 2/3 and 1/3.
    assert paper_scores(predictions, golds, None) == {"precision": 0.5833, "recall": 0.5, "f1": 0.5385}
    assert line_scores(predictions, golds) == {"word_f1": 72.73, "exact": 50.0}
    assert paper_scores([""], ["agne"], 3)["f1"] == 0


def test_the_interval_is_the_binomial_one():
    low, high = bootstrap_interval(np.arange(2500) % 2)
    assert (low, high) == pytest.approx((48.04, 51.96), abs=0.2)
