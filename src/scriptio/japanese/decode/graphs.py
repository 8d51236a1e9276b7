"""What the decoder asks of a punctuation network. `PunctuationForTokenClassification` has a method for each graph."""

from typing import NamedTuple

import numpy as np

from ...runtime.network import Graph


class TagInputs(NamedTuple):
    """Each is (windows, letters), padded on the right with zeros."""

    input_ids: np.ndarray
    token_type_ids: np.ndarray


class Tags(NamedTuple):
    of_gaps: np.ndarray  # (windows, letters + 1, GAP_OUTPUTS), from the gap before the first letter
    of_letters: np.ndarray  # (windows, letters, LETTER_OUTPUTS)


TAG = Graph("tag", TagInputs, Tags)
