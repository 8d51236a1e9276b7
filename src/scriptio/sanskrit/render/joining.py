"""Forward sandhi on a user's text. Only the edges of its words change; the rest keeps the spelling that it has."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from ...core.doc import Doc
from ..notation.orthography import Notation, spell
from ..notation.schemes import INDIAN_SCRIPTS
from ..notation.sounds import ANY_VOWEL, AVAGRAHA, CONSONANTS, HYPHEN, NO_GAP, SPACE, pausa, plain
from ..options import SplitOptions
from ..sandhi.junctions import Outcome, outcomes
from ..sandhi.pronouns import with_visarga
from ..sandhi.rules import FUSED, R_FINAL
from ..sandhi.unjoined import stays_before_vowel
from ..text.gaps import ELISION, HYPHENS, PLUTI
from ..text.utterances import Line, Utterance
from .rewriting import rewritten_lines, rewritten_text
from .writing import avagraha_in, gap_in, typed_gaps, typed_letter

_UNCHANGED = Outcome("", 0, "", 0, "", SPACE)


@dataclass(slots=True)
class _Letter:
    sound: str
    typed: str = ""
    after: str = ""


def join_words(text: str, options: SplitOptions) -> str:
    """Apply sandhi between the words of each line. A hyphen joins the members of a compound."""
    return rewritten_text(text, options, _joined)


def joined_lines(lines: Iterable[str], options: SplitOptions) -> Iterator[Doc]:
    return rewritten_lines(lines, options, _joined)


def _underlying(word: str, is_member: bool) -> str:
    word = pausa(word)
    if plain(word) in R_FINAL and word != "ántaH":  # That one means "end", unlike antár, "within".
        return word[:-1] + "r"
    return word if is_member else with_visarga(word)


def _words(line: Line, utterance: Utterance, notation: Notation) -> Iterator[tuple[list[_Letter], str]]:
    """Each word's letters, in the form that it has on its own, and the kind of gap after it."""
    gaps = [gap_in(text, utterance.scheme, notation.scheme) for text in typed_gaps(line, utterance)]
    keeps_habits = utterance.scheme == notation.scheme and not utterance.typed.isascii()
    cuts = [i + 1 for i, gap in enumerate(utterance.gaps) if gap != NO_GAP]
    for start, end in pairwise([0, *cuts]):
        letters = [
            _Letter(utterance.sounds[i], typed_letter(utterance, i) if keeps_habits else "", gaps[i])
            for i in range(start, end)
        ]
        if start and utterance.gaps[start - 1] == AVAGRAHA:
            letters.insert(0, _Letter("a"))
        kind, last = utterance.gaps[end - 1], letters[-1]
        ending = _underlying("".join([letter.sound for letter in letters]), kind == HYPHEN)[len(letters) - 1 :]
        if ending != last.sound:
            letters[-1:] = map(_Letter, ending)
        letters[-1].after = ELISION.sub("", last.after) if kind == AVAGRAHA else last.after
        yield letters, kind


def _junction(before: str, word: str, following: str, kind: str) -> Outcome:
    """`word` has its start as it is after the junction before it."""
    if kind == HYPHEN and following[0] in ANY_VOWEL and plain(word) == "an":
        return _UNCHANGED  # The negative prefix is no word, so its n isn't doubled.
    if kind != HYPHEN and following[0] in ANY_VOWEL and stays_before_vowel(word, before):
        return _UNCHANGED
    return outcomes(word, following)[0]


def _link(junction: Outcome, kind: str, last: str, scheme: str) -> str:
    """What an edition in this scheme prints between two joined words."""
    is_indian = scheme in INDIAN_SCRIPTS
    if junction.link == AVAGRAHA:
        return avagraha_in(scheme) if is_indian or kind == HYPHEN else " " + avagraha_in(scheme)
    if junction.link != SPACE or (is_indian and last in CONSONANTS):
        return ""
    return "" if kind == HYPHEN else " "


def _apply(junction: Outcome, text: list[_Letter], letters: list[_Letter], kind: str, scheme: str) -> None:
    """Changes the end of the text so far and the start of the next word. A bracket on a changed letter stays."""
    at_seam, text[-1].after = text[-1].after.strip(HYPHENS + " \u00a0"), ""
    kept = len(text) - junction.drop_left
    signs = "".join([letter.after for letter in text[kept:] + letters[: junction.drop_right]])
    text[kept:] = map(_Letter, junction.left)
    letters[: junction.drop_right] = map(_Letter, junction.right)
    if junction.link != FUSED:
        text[-1].after += _link(junction, kind, text[-1].sound, scheme)
    (letters[0] if junction.right else text[-1]).after += at_seam + signs


def _is_pause(text: list[_Letter], kind: str) -> bool:
    """Punctuation between two words is one, and so is a pluti."""
    has_punctuation = kind != HYPHEN and bool(text[-1].after.strip())
    return has_punctuation or any(letter.after.startswith(tuple(PLUTI)) for letter in text[-2:])


def _joined(line: Line, utterance: Utterance, notation: Notation) -> str:
    text: list[_Letter] = []
    before, word, kind = "", "", SPACE
    for letters, next_kind in _words(line, utterance, notation):
        following = "".join([letter.sound for letter in letters])
        if text and not _is_pause(text, kind):
            _apply(_junction(before, word, following, kind), text, letters, kind, notation.scheme)
        before, word, kind = word, "".join([letter.sound for letter in letters]) or following, next_kind
        text += letters
    sounds = "".join([letter.sound for letter in text])
    return spell(
        sounds, notation, utterance.accented, [letter.typed for letter in text], [letter.after for letter in text]
    )
