"""Chooses among the accents that svara marks leave open, by the words that each choice makes.

Taittirīya यो᳚ऽस्मान् द्वेष्टि॒ is `yò 'smā́n dvéṣṭi` or `yò 'smān dveṣṭi`, for all that its marks say. The stretch is
split both ways, and the lexicon knows `asmā́n` but no `asmān`. Where it can't tell, the words there are made unsure.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import islice, pairwise

from ...core.tokens import Token
from ..notation.sounds import ACCENT_OF, Phrase, usual
from ..sandhi.junctions import explain
from ..sandhi.rules import PAUSE
from ..search.model import SearchModel
from ..search.paths import Segmentation
from ..search.search import segment
from ..search.word_keys import Counted, describe, keys
from ..text.utterances import OpenAccents, Utterance

_CONTEXT = 32  # So many sounds are read on either side.
# Costs, like minus the logarithm of a count.
_UNKNOWN_WORD, _UNKNOWN_STEM, _SECOND_ACCENT, _NO_ACCENT = 2.0, 1.5, 4.0, 0.5
_NO_SANDHI, _FURTHER_WORD, _SEARCH_WEIGHT = 3.0, 4.0, 4.0  # These were chosen on validation hymns in Śatapatha marks.
_TO_OVERRULE = 0.5  # The reader's own choice starts so far ahead.
_CLEAR = 2.0
_UNSURE = 0.5  # A word whose accent is a guess has no more confidence than this.


def _window(utterance: Utterance, choice: OpenAccents, accented: str) -> Phrase:
    low, high = max(choice.start - _CONTEXT, 0), choice.end + _CONTEXT
    sounds = utterance.sounds[low : choice.start] + accented + utterance.sounds[choice.end : high]
    return Phrase(usual(sounds), utterance.gaps[low:high], accented=True)


def _cost(model: SearchModel, choice: OpenAccents, found: Segmentation) -> float:
    start = min(choice.start, _CONTEXT)
    end = start + choice.end - choice.start
    # The word before a glide has a share in its accent.
    words = describe(
        [token.form for token in found.tokens if token.last >= start - 1 and token.first < end],
        model.lexicon.version,
    )
    counts = model.lexicon.look_up(keys(Counted.ACCENTED_WORD, words))
    stems = model.lexicon.look_up(keys(Counted.ACCENTED_STEM, words))
    cost = 0.0
    for count, stem, accents in zip(counts.tolist(), stems.tolist(), words.accents.tolist(), strict=True):
        if count:
            cost += _UNKNOWN_WORD / (1 + count)
        else:
            cost += 2 * _UNKNOWN_WORD + (0 if stem else _UNKNOWN_STEM)
            cost += _SECOND_ACCENT * (accents - 1) if accents else _NO_ACCENT
    return cost


def _cost_of_reading(choice: OpenAccents, window: Phrase, found: Segmentation) -> float:
    """In a school with its own signs, the choice can be between different words, all of which are known.

    Then `vā ā́paḥ` loses to `vaí ā́paḥ`, since it would have fused, and `sú ví vṛ́tam` to `suvivṛ́tam`.
    """
    start = min(choice.start, _CONTEXT)
    pairs = [pair for pair in pairwise(found.tokens) if start - 1 <= pair[0].last <= start + choice.end - choice.start]
    rules = [explain(token.form, after.form, window.sounds, token.last) for token, after in pairs]
    unjoined = sum(rule in (None, PAUSE.name) for rule in rules)
    return _NO_SANDHI * unjoined + _FURTHER_WORD * len(pairs) - _SEARCH_WEIGHT * found.log_probability


def choose_accents(utterances: Sequence[Utterance], model: SearchModel) -> None:
    """Gives the utterances the likelier accents, and keeps as `open_accents` only the choices that were close."""
    choices = [
        (utterance, choice, [utterance.sounds[choice.start : choice.end], *choice.others])
        for utterance in utterances
        for choice in utterance.open_accents
    ]
    if not choices:
        return
    windows = [_window(utterance, choice, way) for utterance, choice, ways in choices for way in ways]
    found = iter(segment(model, windows))
    for utterance in utterances:
        utterance.open_accents = []
    for utterance, choice, ways in choices:
        readings = list(islice(found, len(ways)))
        costs = [_cost(model, choice, words) for words in readings]
        if utterance.school:
            for number, (way, words) in enumerate(zip(ways, readings, strict=True)):
                costs[number] += _cost_of_reading(choice, _window(utterance, choice, way), words)
        costs[0] -= _CLEAR + _TO_OVERRULE if choice.is_remote else _TO_OVERRULE
        best = min(range(len(costs)), key=costs.__getitem__)
        if best:
            utterance.sounds = utterance.sounds[: choice.start] + ways[best] + utterance.sounds[choice.end :]
        if close := [
            way for way, cost in zip(ways, costs, strict=True) if way != ways[best] and cost - costs[best] < _CLEAR
        ]:
            utterance.open_accents.append(choice._replace(others=close))


def with_unsure_accents(utterance: Utterance, tokens: list[Token]) -> list[Token]:
    """The tokens, with less confidence in those whose accent was not simply read."""
    # A mark depends on the accents of the syllables on either side too.
    vowels = [position for position, sound in enumerate(utterance.sounds) if sound in ACCENT_OF]
    numbers = [bisect_left(vowels, slip) for slip in utterance.slips]
    places = {vowel for number in numbers for vowel in vowels[max(number - 1, 0) : number + 2]}
    for choice in utterance.open_accents:
        for other in [*choice.others, utterance.sounds[choice.start : choice.end]]:
            pairs = enumerate(zip(other, choice.others[0], strict=True), choice.start)
            places.update(position for position, (sound, rival) in pairs if sound != rival)
    return [
        token._replace(confidence=min(token.confidence, _UNSURE))
        if not token.decided and not places.isdisjoint(range(token.first, token.last + 1))
        else token
        for token in tokens
    ]
