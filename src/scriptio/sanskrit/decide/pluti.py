"""A prolonged e or o is written in two parts around the numeral, as `agnā3i` for `agne`. It is still one word."""

import re

from ..notation.sounds import NO_GAP, SPACE
from ..search.paths import Repair, Segmentation
from ..text.gaps import PLUTI
from ..text.utterances import Utterance

_PARTED_DIPHTHONG = re.compile("[AÁÀ][iuíú]")


def with_whole_pluti(utterance: Utterance, found: Segmentation) -> Segmentation:
    tokens, repairs = found.tokens, list[Repair]()
    for position in (vowels.start() for vowels in _PARTED_DIPHTHONG.finditer(utterance.sounds)):
        if utterance.gaps[position : position + 2] != NO_GAP + SPACE or utterance.gap_text(position) not in set(PLUTI):
            continue
        parts = [n for n, token in enumerate(tokens) if token.last >= position and token.first <= position + 1]
        head, sounds = tokens[parts[0]], utterance.phrase.sounds
        opening = head.form[0] + sounds[head.first + 1 : position] if head.first < position else ""
        whole = head._replace(form=opening + sounds[position : position + 2], last=position + 1, seam=False)
        if not repairs or repairs[-1].end <= parts[0]:
            repairs.append(Repair(parts[0], parts[-1] + 1, [whole]))
    return found.with_repairs(repairs)
