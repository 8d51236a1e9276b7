"""A prolonged e or o is written in two parts around the numeral, as `agnā3i` for `agne`. It is still one word."""

import re

from .notation.sounds import NO_GAP, SPACE
from .search.paths import Segmentation
from .text.gaps import PLUTI
from .text.runs import Run

_PARTED_DIPHTHONG = re.compile("[AÁÀ][iuíú]")


def with_whole_pluti(run: Run, found: Segmentation) -> Segmentation:
    tokens = found.tokens
    for position in (vowels.start() for vowels in _PARTED_DIPHTHONG.finditer(run.sounds)):
        if run.gaps[position : position + 2] != NO_GAP + SPACE or run.gap_text(position) not in set(PLUTI):
            continue
        parts = [
            number for number, token in enumerate(tokens) if token.last >= position and token.first <= position + 1
        ]
        head, sounds = tokens[parts[0]], run.phrase.sounds
        form = (
            head.form[0] + sounds[head.first + 1 : position + 2]
            if head.first < position
            else sounds[position : position + 2]
        )
        whole = head._replace(form=form, last=position + 1, seam=False)
        tokens = [*tokens[: parts[0]], whole, *tokens[parts[-1] + 1 :]]
    # The other readings count on the tokens as they were.
    return found if tokens is found.tokens else found._replace(tokens=tokens, detours=[])
