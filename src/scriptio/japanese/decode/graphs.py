"""What the decoder asks of a punctuation network. `PunctuationForTokenClassification` has a method for each graph."""

from typing import NamedTuple

import numpy as np

from ...runtime.network import Graph


class TagInputs(NamedTuple):
    """Each is (windows, letters), padded on the right with zeros."""

    input_ids: np.ndarray
    token_type_ids: np.ndarray


class Tags(NamedTuple):
    of_gaps: np.ndarray  # (windows, letters + 1, GAP_OUTPUTS and any span vectors), from before the first letter
    of_letters: np.ndarray  # (windows, letters, LETTER_OUTPUTS), and with a tagset the rest of Probabilities


class TagsWithGrammar(NamedTuple):
    of_gaps: np.ndarray
    of_letters: np.ndarray
    grammar: np.ndarray  # (windows, letters, Tagset.columns): logits for the word that each letter is in


TAG = Graph("tag", TagInputs, Tags)
ANALYZE = Graph("analyze", TagInputs, TagsWithGrammar)
