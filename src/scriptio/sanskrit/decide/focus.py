"""The part of a long line that has to be searched again for the words in a focus."""

from bisect import bisect_left
from dataclasses import replace

from ...core.decisions import is_in_focus
from ..notation.sounds import SPACE
from ..search.pieces import PIECE
from ..text.utterances import Line, Utterance


def in_focus(line: Line, focus: tuple[int, int]) -> Line:
    """A copy, which the search may change. Outside the focus its words can be wrong, since they lack their context."""
    near = (utterance for utterance in line.utterances if is_in_focus(*line.span(utterance), focus))
    return replace(line, utterances=[_shortened(line, utterance, focus) for utterance in near])


def _shortened(line: Line, utterance: Utterance, focus: tuple[int, int]) -> Utterance:
    """By whole pieces, so that the search cuts what is left where it cuts the whole, and finds the same words."""
    first, last = (bisect_left(utterance.starts, edge, key=line.offset) for edge in focus)
    start, end = max(first // PIECE - 1, 0) * PIECE, (last // PIECE + 3) * PIECE
    if end >= len(utterance.sounds) - PIECE:
        end = len(utterance.sounds)
    if not start and end == len(utterance.sounds):
        return replace(utterance)
    return replace(
        utterance,
        sounds=utterance.sounds[start:end],
        gaps=utterance.gaps[start : end - 1] + SPACE,
        starts=utterance.starts[start:end],
        ends=utterance.ends[start:end],
        open_accents=[
            choice._replace(start=choice.start - start, end=choice.end - start)
            for choice in utterance.open_accents
            if start <= choice.start and choice.end <= end
        ],
        slips=[slip - start for slip in utterance.slips if start <= slip < end],
    )
