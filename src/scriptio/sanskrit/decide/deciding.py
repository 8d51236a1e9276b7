"""Leads a block of lines through the search, and through all that comes before and after it."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from ...core.decisions import Decision
from ...core.tokens import Token
from ..search.decided import DecidedToken
from ..search.model import SearchModel
from ..search.paths import Segmentation
from ..search.search import SearchSettings, segment
from ..text.utterances import Line, Utterance
from .accent_choice import choose_accents, with_unsure_accents
from .mending import with_every_letter
from .periphrastic import with_whole_perfects
from .pluti import with_whole_pluti
from .spacing import with_better_spacing, without_early_spaces
from .user_words import whole_user_words

_OM = Segmentation([Token("oM", 0, 1, 1.0)], 0.0, [])


class DecidedLine(NamedTuple):
    line: Line
    found: list[Segmentation]  # Each utterance has one.
    obeyed: list[Decision]


def decide(
    model: SearchModel,
    lines: Sequence[Line],
    decisions: Sequence[Sequence[Decision]],
    settings: SearchSettings,
    user_words: Container[str] = (),
) -> Iterator[DecidedLine]:
    """`decisions` has the user's for each line."""
    utterances = [utterance for line in lines for utterance in line.utterances]
    decided: dict[int, list[DecidedToken]] = {}  # A key is an utterance's place among all of them.

    def search(chosen: dict[int, Utterance]) -> dict[int, Segmentation]:
        phrases = [utterance.phrase for utterance in chosen.values()]
        searched = segment(model, phrases, settings, [decided.get(number, ()) for number in chosen])
        return {
            number: with_every_letter(words, phrase, utterance.following)
            for (number, utterance), phrase, words in zip(chosen.items(), phrases, searched, strict=True)
        }

    choose_accents(utterances, model)
    for utterance in utterances:
        with_whole_perfects(utterance, model)
    found = search({number: utterance for number, utterance in enumerate(utterances) if not utterance.is_om})
    with_better_spacing(utterances, found, search)

    numbers, obeyed = list(_utterance_numbers(lines)), list[list[Decision]]()
    for line, line_numbers, line_decisions in zip(lines, numbers, decisions, strict=True):
        obeyed.append([])
        if line_decisions:
            from .placing import decided_tokens  # Most runs have no decisions, and needn't wait for its imports.

            tokens, obeyed[-1] = decided_tokens(line, line_decisions, [found.get(n, _OM) for n in line_numbers])
            decided |= {number: words for number, words in zip(line_numbers, tokens, strict=True) if words}
    for number, words in found.items() if user_words else ():
        corrected = decided.get(number, [])
        wholes = whole_user_words(words.tokens, utterances[number].phrase, user_words)
        if free := [whole for whole in wholes if not any(map(whole.touches, corrected))]:
            decided[number] = sorted([*corrected, *free], key=lambda word: word.token.last)
    if decided:
        found |= search({number: utterances[number] for number in decided})

    for line, line_numbers, line_obeyed in zip(lines, numbers, obeyed, strict=True):
        finished = [_finished(utterances[n], found[n]) if n in found else _OM for n in line_numbers]
        yield DecidedLine(line, finished, line_obeyed)


def _utterance_numbers(lines: Sequence[Line]) -> Iterator[range]:
    first = 0
    for line in lines:
        yield range(first, first := first + len(line.utterances))


def _finished(utterance: Utterance, found: Segmentation) -> Segmentation:
    """With what the reader knows and the search doesn't."""
    without_early_spaces(utterance, found.tokens)
    if utterance.slips or utterance.open_accents:
        found = found._replace(tokens=with_unsure_accents(utterance, found.tokens))
    return with_whole_pluti(utterance, found)
