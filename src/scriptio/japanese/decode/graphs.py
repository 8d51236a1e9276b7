"""What the decoder asks of a punctuation network. `PunctuationForTokenClassification` has a method for each graph."""

from typing import NamedTuple

import numpy as np

from ...runtime.network import Graph


class TagInputs(NamedTuple):
    """Each is (windows, letters), padded on the right with zeros."""

    input_ids: np.ndarray
    token_type_ids: np.ndarray


class Tags(NamedTuple):
    # The shape is (windows, letters + 1, GAP_OUTPUTS and any span vectors), from before the first letter.
    of_gaps: np.ndarray
    # The shape is (windows, letters, LETTER_OUTPUTS), and a tagset adds the rest of Probabilities.
    of_letters: np.ndarray


class TagsWithGrammar(NamedTuple):
    of_gaps: np.ndarray
    of_letters: np.ndarray
    grammar: np.ndarray  # These are logits for the word that each letter is in, as (windows, letters, Tagset.columns).


TAG = Graph("tag", TagInputs, Tags)
ANALYZE = Graph("analyze", TagInputs, TagsWithGrammar)
