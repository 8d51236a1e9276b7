"""Finds the sounds of a line that each of the user's words stands for.

The words may be in another notation than the line, and need not join into it: an editor may emend.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from ...core.decisions import DecidedWords, Decision
from ...core.tokens import Grammar, Token
from ..notation.devanagari import SVARA_MARK
from ..notation.roman import word_sounds
from ..notation.schemes import ASCII_SCHEMES, INDIAN_SCRIPTS
from ..notation.scripts import as_devanagari
from ..notation.sounds import ACCENT_OF, AVAGRAHA, HYPHEN, SPACE, UDATTA, plain, with_accent
from ..notation.svara import SCHOOLS
from ..sandhi.alignment import align, joined
from ..search.decided import DecidedToken
from ..search.paths import Segmentation
from ..search.targets import gold_words
from ..text.reading import read_line
from ..text.utterances import Line, Utterance, word_span

_FINALS_BEFORE_VOWEL = "gqdbNRnmyrvL"
_WRITTEN_WORD = re.compile(r"[^\s-]+-?")


class PlacedWord(NamedTuple):
    utterance: int  # This is its number in the line.
    token: Token
    shows_accents: bool


class _ReadWord(NamedTuple):
    form: str
    seam: bool
    shows_accents: bool


class _Sound(NamedTuple):
    utterance: int
    position: int
    letter: str  # It has no accent.
    gap: str


def placed_words(line: Line, decision: DecidedWords) -> list[PlacedWord]:
    """There are none if the decision's span holds no Sanskrit, or its text no word."""
    sounds = list(_sounds_within(line, decision.start, decision.end))
    scheme, words = _read_words(line, decision, sounds)
    if not sounds or not words:
        return []
    forms = [word.form for word in words]
    sounds = _trimmed(line, sounds, list(map(plain, forms)), decision)
    placed = []
    for word, form, (first, last) in zip(words, forms, _spans(sounds, words), strict=True):
        while sounds[last].utterance != sounds[first].utterance:  # No word reaches across a pause.
            last -= 1
        token = Token(form, sounds[first].position, sounds[last].position, 1.0, word.seam, decided=True)
        placed.append(PlacedWord(sounds[first].utterance, token, word.shows_accents or decision.shows_accents))
    for number, analysis in enumerate(decision.analyses[: len(placed)]):
        placed[number] = placed[number]._replace(
            token=placed[number].token._replace(analysis=canonical(analysis, scheme))
        )
    return placed


def margins_of(line: Line, start: int, end: int, words: Sequence[PlacedWord]) -> tuple[int, int] | None:
    """Those with which a decision about this span gives the words these very sounds."""
    sounds = list(_sounds_within(line, start, end))
    return (words[0].token.first - sounds[0].position, sounds[-1].position - words[-1].token.last) if sounds else None


def canonical(analysis: Grammar | None, scheme: str | None) -> Grammar | None:
    """With its lemma in canonical sounds."""
    if not analysis:
        return None
    lemma = "".join(word.form for word in _words_in(analysis.lemma, scheme)) or word_sounds(analysis.lemma)
    return analysis._replace(lemma=plain(lemma))


def decided_tokens(
    line: Line, decisions: Sequence[Decision], undecided: Sequence[Segmentation]
) -> tuple[list[list[DecidedToken]], list[Decision]]:
    """The words for each utterance, and the decisions that give them. Of two that overlap, the later counts.

    `undecided` is what the search finds when it is left to itself.
    """
    by_utterance: list[list[DecidedToken]] = [[] for _ in line.utterances]
    taken: list[set[tuple[int, bool]]] = [set() for _ in line.utterances]
    obeyed: list[Decision] = []
    for decision in reversed(decisions):
        words = placed_words(line, decision) if isinstance(decision, DecidedWords) else []
        if len(words) == 1 and isinstance(decision, DecidedWords) and not decision.margins:
            words = [_as_weighed(line, words[0], decision, undecided[words[0].utterance])]
        if not words or any(taken[number] & _claim(token) for number, token, _ in words):
            continue
        obeyed.append(decision)
        for word in words:
            number = word.utterance
            taken[number] |= _claim(word.token)
            by_utterance[number].append(_fitted(word, decision.checked, line.utterances[number], undecided[number]))
    for number, tokens in enumerate(by_utterance):
        tokens.sort(key=lambda word: (word.token.last, word.token.first))
        by_utterance[number] = list(_chained(tokens))
    return by_utterance, obeyed[::-1]


def can_stand_apart(word: PlacedWord, later: PlacedWord) -> bool:
    """Whether two words may come from two decisions. A word that the text lacks has no sounds of its own."""
    is_apart = _claim(word.token).isdisjoint(_claim(later.token)) and word.token.last <= later.token.first
    return is_apart or word.utterance != later.utterance


def _claim(token: Token) -> set[tuple[int, bool]]:
    """The steps between a token's sounds, or its only sound. Neighbours may share a sound, but neither of these."""
    return {(position, False) for position in range(token.first, token.last)} or {(token.first, True)}


def _chained(words: Sequence[DecidedToken]) -> Iterator[DecidedToken]:
    """Where two decided words meet, the first says where the second begins."""
    last = -1
    for word in words:
        yield word._replace(end_before=last) if word.token.first <= last + 1 else word
        last = word.token.last


def _sounds_within(line: Line, start: int, end: int) -> Iterator[_Sound]:
    for number, utterance in enumerate(line.utterances):
        first = bisect_right(utterance.ends, start, key=lambda offset: line.offset(offset - 1) + 1)
        until = bisect_left(utterance.starts, end, key=line.offset)
        letters = plain(utterance.phrase.sounds[first:until]) if first < until and not utterance.is_om else ""
        for position, letter in enumerate(letters, first):
            yield _Sound(number, position, letter, utterance.gaps[position])


def _words_in(text: str, scheme: str | None, school: str | None = None) -> list[_ReadWord]:
    """In canonical sounds. A result has each word's svara marks as if it stood alone, and so they are read."""
    if not SVARA_MARK.search(as_devanagari(text)):
        words = _words_together(text, scheme, school)
        is_accented = not all(word.form.isascii() for word in words)
        return [word._replace(shows_accents=is_accented) for word in words]
    words = []
    for written in _WRITTEN_WORD.findall(text):
        for word in _words_together(written, scheme, school):
            is_roman = as_devanagari(written)[0] < "\u0900"
            words.append(word if word.shows_accents or is_roman else _among_marked(word))
    return words


def _words_together(text: str, scheme: str | None, school: str | None) -> list[_ReadWord]:
    words = []
    for utterance in read_line(text, scheme, school, finds=False).utterances:
        spaced = gold_words(utterance.phrase.sounds, utterance.gaps.replace(AVAGRAHA, SPACE))
        for word in [] if utterance.is_om else spaced.replace(HYPHEN, HYPHEN + SPACE).split():
            words.append(_ReadWord(word.removesuffix(HYPHEN), word.endswith(HYPHEN), utterance.accented))
    if words and text.rstrip().endswith(HYPHEN):
        words[-1] = words[-1]._replace(seam=True)
    return words


def _among_marked(word: _ReadWord) -> _ReadWord:
    """Among marked words, a single syllable without a mark has the udātta."""
    vowels = [sound for sound in word.form if sound in ACCENT_OF]
    if len(vowels) != 1:
        return word
    return _ReadWord(word.form.replace(vowels[0], with_accent(vowels[0], UDATTA)), word.seam, True)


def _read_words(line: Line, decision: DecidedWords, sounds: Sequence[_Sound]) -> tuple[str | None, list[_ReadWord]]:
    """In the scheme and the school in which they are most like the sounds, and without what is not Sanskrit there."""
    text = decision.text
    if decision.scheme:
        return decision.scheme, _words_in(text, decision.scheme)
    for start, end, _ in line.left:
        if decision.start <= start and end <= decision.end:
            text = text.replace(line.source[start:end], "|", 1)
    schemes = [None, *ASCII_SCHEMES] if text.isascii() else [None]
    schemes.sort(key=lambda scheme: not line.utterances or scheme != line.utterances[0].scheme)
    schools = SCHOOLS if SVARA_MARK.search(as_devanagari(text)) else SCHOOLS[:1]
    typed = "".join(line.utterances[sound.utterance].sounds[sound.position] for sound in sounds)

    def distance(reading: tuple[str | None, list[_ReadWord]]) -> tuple[int, int]:
        letters = "".join(word.form for word in reading[1])
        return Levenshtein.distance(plain(letters), plain(typed)), Levenshtein.distance(letters, typed)

    return min(
        ((scheme, _words_in(text, scheme, school)) for scheme, school in product(schemes, schools)), key=distance
    )


def _trimmed(line: Line, sounds: list[_Sound], forms: Sequence[str], decision: DecidedWords) -> list[_Sound]:
    """A span counts characters. Its first may be an avagraha, and an Indian letter at its edge may hold two sounds."""
    first, last = sounds[0], sounds[-1]
    opening, closing = line.utterances[first.utterance], line.utterances[last.utterance]
    before, after = decision.margins or (0, 0)
    is_elided = opening.gaps[first.position - 1] == AVAGRAHA and forms[0][0] in ACCENT_OF
    if first.position and (before < 0 or (is_elided and not before)):
        sounds = [first._replace(position=first.position - 1, letter=forms[0][0], gap=AVAGRAHA), *sounds]
    if decision.margins:
        return sounds[max(before, 0) : len(sounds) - max(after, 0)] or sounds
    is_syllable = opening.starts[first.position] in opening.starts[first.position + 1 : first.position + 2]
    starts = [0, 1] if is_syllable and forms[0][0] in ACCENT_OF else [0]
    ends = [len(sounds)]
    if last.position and closing.starts[last.position] == closing.starts[last.position - 1]:
        # A vowel sign is a character of its own, so only the inherent a may or may not be meant.
        exact = [
            len(sounds) - back for back in (0, 1) if line.offset(closing.ends[last.position - back]) == decision.end
        ]
        ends = exact or [len(sounds), len(sounds) - 1]
    ways = [sounds[start:until] for start, until in product(starts, ends) if start < until] or [sounds]
    return min(ways, key=lambda way: _distance(way, forms))


def _distance(sounds: Sequence[_Sound], forms: Sequence[str]) -> tuple[int, int]:
    """Of two that are equally near, the better has a vowel at each edge where the words have one."""
    text, words = "".join(sound.letter for sound in sounds), joined(forms).sounds
    unlike_edges = sum((text[edge] in ACCENT_OF) != (words[edge] in ACCENT_OF) for edge in (0, -1))
    return Levenshtein.distance(text, words), unlike_edges


def _spans(sounds: Sequence[_Sound], words: Sequence[_ReadWord]) -> list[tuple[int, int]]:
    """By the rules if the words join into the sounds, and else by the likeness of their letters and spaces."""
    text, forms = "".join(sound.letter for sound in sounds), [plain(word.form) for word in words]
    if alignment := align(text, forms):
        return alignment.spans()
    alignment = joined(forms)
    made, made_gaps, _ = alignment.spelled_out()
    seams = {last for word, (_, last) in zip(words, alignment.spans(), strict=True) if word.seam}
    source, source_places = _spaced(made, "".join(HYPHEN if at in seams else gap for at, gap in enumerate(made_gaps)))
    target, target_places = _spaced(text, "".join(sound.gap for sound in sounds))
    changes = Levenshtein.opcodes(source, target)
    places = [
        min(change.dest_start + step, max(change.dest_end - 1, 0))
        for change in changes
        for step in range(change.src_end - change.src_start)
    ]
    lacking = {at for change in changes if change.tag == "delete" for at in range(change.src_start, change.src_end)}
    spans, end_before, earlier, may_share = [], -1, -1, False
    for number, (first, last) in enumerate(alignment.spans(), start=1):
        end = len(text) - 1 if number == len(forms) else bisect_right(target_places, places[source_places[last]]) - 1
        spans.append((min(end_before + (first > earlier and not may_share), end), end))
        # A word that the text lacks takes no sound away from the next.
        may_share = end > end_before and lacking.issuperset(source_places[first : last + 1])
        end_before, earlier = end, last
    return spans


def _spaced(sounds: str, gaps: str) -> tuple[str, list[int]]:
    """The sounds with their spaces, and the place of each sound there."""
    letters = [sound + SPACE * (gap == SPACE) for sound, gap in zip(sounds, gaps, strict=True)]
    return "".join(letters), list(accumulate(map(len, letters[:-1]), initial=0))


def _weighed(undecided: Segmentation, token: Token) -> Iterator[DecidedToken]:
    """The words with the token's letters that the search found or weighed, the best path's first."""
    best, letters = undecided.tokens, plain(token.form)
    for start, tokens in [(0, best), *((variant.start, variant.tokens) for variant in undecided.substitutions)]:
        end_before = best[start - 1].last if start else -1
        for other in tokens:
            if other.first <= token.last and token.first <= other.last and plain(other.form) == letters:
                yield DecidedToken(other, end_before)
            end_before = other.last


def _as_weighed(line: Line, word: PlacedWord, decision: Decision, undecided: Segmentation) -> PlacedWord:
    """A word that the search has with the same span gets its very sounds, which a span can leave open."""
    for other, _ in _weighed(undecided, word.token):
        if word_span(line, line.utterances[word.utterance], other) == decision[:2]:
            return word._replace(token=word.token._replace(first=other.first, last=other.last))
    return word


def _fitted(word: PlacedWord, is_checked: bool, utterance: Utterance, undecided: Segmentation) -> DecidedToken:
    """The token with what its own letters leave open: its accents, its confidence, and whether its start is shared."""
    token = word.token
    weighed = list(_weighed(undecided, token))
    same = [other for other, _ in weighed if other.last == token.last]
    typed = utterance.phrase.sounds[token.first : token.last + 1]
    if not utterance.accented:
        token = token._replace(form=plain(token.form))
    elif not word.shows_accents and (same or utterance.scheme in INDIAN_SCRIPTS or not typed[1:-1].isascii()):
        token = token._replace(form=same[0].form if same else _with_accents_of(typed, token.form))
    if not is_checked and same and same[0] in undecided.tokens and same[0].form == token.form:
        token = token._replace(confidence=same[0].confidence)
    if known := [end_before for other, end_before in weighed if (other.first, other.last) == (token.first, token.last)]:
        return DecidedToken(token, known[0])
    ends = {other.last for other in undecided.tokens}
    return DecidedToken(token, token.first - (not _shares_first_sound(token, utterance, ends)))


def _with_accents_of(typed: str, form: str) -> str:
    letters = list(form)
    for block in Levenshtein.opcodes(form, plain(typed)).as_matching_blocks():
        letters[block.a : block.a + block.size] = typed[block.b : block.b + block.size]
    return "".join(letters)


def _shares_first_sound(token: Token, utterance: Utterance, word_ends: set[int]) -> bool:
    """Whether the word before ends in the token's first vowel, as in `ceti`. In `tadāsīt` only the search can tell."""
    first = token.first
    vowel = plain(utterance.sounds[first])
    if not first or vowel not in "AIUeEoO" or utterance.gaps[first - 1] == SPACE or token.form[0] not in ACCENT_OF:
        return False
    if vowel != plain(token.form[0]):
        return True
    before = plain(utterance.sounds[first - 1])
    return first - 1 not in word_ends and (first in word_ends or before not in _FINALS_BEFORE_VOWEL)
