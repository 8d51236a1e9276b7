"""A periphrastic perfect is one verb, although roman editions print it as two words: `kathayām āsa`."""

import re

from ..notation.sounds import SPACE, plain
from ..search.model import SearchModel
from ..text.gaps import is_bare_space
from ..text.utterances import Utterance

# The last vowel of āsa may fuse with the next word's, but `āsane` and `āsādya` are other words.
_AUXILIARY = re.compile(
    "(?<=A[mMY])(?:As(?!an[aeA]m?|Ad[aiy]|akt|ur[aAI]m|[IyTt])[aAeEoOui]|baBUv|cak(?:Ar|r(?:[eu]|a[tT]u|ire|Ate|a$)|arT|f[vmz]))"
)
_LONGEST_STEM = 24


def with_whole_perfects(utterance: Utterance, model: SearchModel) -> None:
    """Takes the space before each auxiliary out of the utterance's gaps."""
    sounds = plain(utterance.sounds)
    for found in _AUXILIARY.finditer(sounds) if model.knows_forms else ():
        gap = found.start() - 1
        if utterance.gaps[gap] == SPACE and is_bare_space(utterance.gap_text(gap)):
            first = max(utterance.gaps.rfind(SPACE, 0, gap) + 1, gap - _LONGEST_STEM)
            if model.known_words.ends_in_periphrastic_stem(sounds[first:gap] + "m"):
                utterance.gaps = utterance.gaps_without([gap])
