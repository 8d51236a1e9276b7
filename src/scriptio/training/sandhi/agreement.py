"""Fits the weights by which the grammar decides between close readings."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from ...hf.modeling_sandhi import SandhiModel
from ...hf.tokenization_sandhi import SandhiTokenizer
from ...sanskrit.grammar.agreement import Agreement
from ...sanskrit.search.batches import proposed_batches, whole
from ...sanskrit.search.model import SearchModel
from ...sanskrit.search.rivals import n_best_lists
from ...sanskrit.search.search import scored_paths
from .examples import Example

_REACH = 2.5  # This is further than the search looks, so that there is more to learn from.
_FEWEST_PAIRS = 500


def fit_agreement(model: SandhiModel, tokenizer: SandhiTokenizer, examples: Sequence[Example]) -> None:
    """On lines that neither the network nor the dictionary has seen. With too few rivals, the grammar gets no say."""
    model.config.agreement_weights = {}
    search_model = SearchModel.of(model, tokenizer.ngrams)
    leads = []  # Each is that of a right reading over a wrong one.
    for batch in proposed_batches(search_model, [whole(example.phrase) for example in examples]):
        paths, _ = scored_paths(search_model, batch)
        for row, rivals, readings, agreement in n_best_lists(search_model, batch, paths, _REACH):
            table = np.column_stack([[0.0, *(-rival.loss for rival in rivals)], agreement])
            is_right = np.array([words == examples[batch.numbers[row]].words for words in readings])
            leads += [right - wrong for right in table[is_right] for wrong in table[~is_right]]
    if len(leads) < _FEWEST_PAIRS:
        return
    both_ways = np.concatenate([leads, np.negative(leads)])
    fitted = LogisticRegression(fit_intercept=False, C=0.5).fit(both_ways, [True] * len(leads) + [False] * len(leads))
    of_search, *weights = fitted.coef_[0].tolist()
    in_search_units = (round(weight / of_search, 3) for weight in weights)
    model.config.agreement_weights = dict(zip(Agreement._fields, in_search_units, strict=True))
