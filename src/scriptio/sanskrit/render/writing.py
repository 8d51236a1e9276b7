"""Writes an utterance's sounds and words back among the signs that were typed with them, in the text's own habits."""

import re
import unicodedata
from bisect import bisect_left
from typing import NamedTuple

from ..notation.devanagari import IRREGULAR, OM, own_letter
from ..notation.orthography import Notation, roman_table, spell
from ..notation.roman import ACUTE, GRAVE
from ..notation.schemes import ASCII_SCHEMES, DEVANAGARI, INDIAN_SCRIPTS
from ..notation.scripts import in_script
from ..notation.sounds import ACCENT_OF, AVAGRAHA, CANDRABINDU, HYPHEN, NO_GAP, SPACE
from ..notation.svara import RIGVEDA
from ..notation.tamil import TAMIL
from ..text.broken_words import WORD_BREAK
from ..text.gaps import AVAGRAHAS, ELISION, HYPHENS, PLUTI, is_bare_space
from ..text.utterances import Line, Utterance

_HYPHEN = re.compile(f"[{HYPHENS}]")


def notation_for(
    utterance: Utterance, target: str | None, usual: Notation | None = None, school: str | None = None
) -> Notation:
    scheme, school = target or utterance.scheme, utterance.school or school
    if scheme in INDIAN_SCRIPTS:
        return Notation(scheme, school=school or RIGVEDA)
    notation = Notation.named(scheme) if target or scheme != "iast" else Notation.of(utterance.typed, usual)
    return notation._replace(school=school) if school else notation


def avagraha_in(scheme: str) -> str:
    if scheme in INDIAN_SCRIPTS:
        return in_script("ऽ", scheme)
    return ".a" if scheme in ("itrans", "velthuis") else "'"


def om_in(utterance: Utterance, scheme: str) -> str | None:
    """The sign for oṃ, if that is all the utterance is and the scheme is a script that has one."""
    if scheme not in INDIAN_SCRIPTS or not utterance.is_om:
        return None
    return utterance.typed if scheme == utterance.scheme else in_script(OM, scheme)


def gap_in(gap_text: str, source: str, target: str) -> str:
    """What stood between two sounds, with its avagraha and its pluti in the target's script."""
    if source == target or not gap_text:
        return gap_text
    gap_text = re.sub(f"(?:[{AVAGRAHAS}]|[.+]a|{re.escape(avagraha_in(TAMIL))})$", avagraha_in(target), gap_text)
    return re.sub(f"^[{PLUTI}]", in_script("३", target) if target in INDIAN_SCRIPTS else "3", gap_text)


def typed_gaps(line: Line, utterance: Utterance) -> list[str]:
    """What stands after each sound but the last, with the hyphen and the line end of a broken word."""
    gaps = [utterance.text[end:start] for end, start in zip(utterance.ends, utterance.starts[1:], strict=False)] + [""]
    if line.kept:
        starts = [line.offset(start) for start in utterance.starts]
        for found in WORD_BREAK.finditer(line.source, starts[0], starts[-1]):
            gaps[bisect_left(starts, found.end()) - 1] += found[0]
    return gaps


def typed_letter(utterance: Utterance, position: int) -> str:
    """How a sound was typed, for `spell`. It is empty where the usual spelling has to serve."""
    typed, sound = utterance.text[utterance.starts[position] : utterance.ends[position]], utterance.sounds[position]
    if utterance.scheme in ASCII_SCHEMES or typed in AVAGRAHAS:
        return ""
    if utterance.scheme in INDIAN_SCRIPTS:
        return own_letter(typed, sound)
    neighbours = utterance.starts[max(position - 1, 0) : position] + utterance.starts[position + 1 : position + 2]
    letter = unicodedata.normalize("NFD", typed.lower())
    lost_accent = not utterance.accented and sound in ACCENT_OF and (ACUTE in letter or GRAVE in letter)
    if utterance.starts[position] in neighbours or typed[-1] in "13" or lost_accent:
        return ""
    return unicodedata.normalize("NFC", letter)


class Letters(NamedTuple):
    """Sounds, each with the letter that it was typed as, if that is to be kept, and with the signs that follow it."""

    sounds: list[str]
    typed: list[str]
    inserts: list[str]

    @classmethod
    def of(cls, sounds: str) -> "Letters":
        return cls(list(sounds), [""] * len(sounds), [""] * len(sounds))

    def part(self, start: int, end: int | None) -> "Letters":
        return Letters(self.sounds[start:end], self.typed[start:end], self.inserts[start:end])

    def then(self, other: "Letters", between: str = "") -> "Letters":
        inserts = self.with_insert(between).inserts
        return Letters(self.sounds + other.sounds, self.typed + other.typed, inserts + other.inserts)

    def with_insert(self, signs: str) -> "Letters":
        return self._replace(inserts=[*self.inserts[:-1], self.inserts[-1] + signs]) if signs else self

    def with_sound(self, place: int, sound: str) -> "Letters":
        changed = self.part(0, None)
        changed.sounds[place], changed.typed[place] = sound, ""
        return changed

    def bare(self) -> "Letters":
        return self._replace(inserts=[""] * len(self.sounds))

    def in_pausa(self) -> "Letters":
        return self.with_sound(-1, "H") if self.sounds[-1] == "r" else self


class WordWriter:
    """Writes the words found in one utterance. What the sandhi didn't touch keeps the spelling that it was typed in."""

    def __init__(self, utterance: Utterance, notation: Notation, keeps_habits: bool) -> None:
        self.utterance, self.notation, self.keeps_habits, self.accented = (
            utterance,
            notation,
            keeps_habits,
            utterance.accented,
        )
        self.sounds = utterance.phrase.sounds
        self.om = om_in(utterance, notation.scheme)
        typed = utterance.typed
        if utterance.scheme in INDIAN_SCRIPTS:
            self.is_regular = utterance.scheme == DEVANAGARI and not IRREGULAR.search(typed)
        else:
            table = roman_table(notation if keeps_habits else Notation.of(typed)._replace(scheme=utterance.scheme))
            self.is_regular = typed.replace(" '", "").replace(" ", "") == self.sounds.translate(table)

    def write(self, word: str, first: int, last: int, shares_last: bool = False) -> str:
        """The word that was found from the sound `first` to the sound `last`, in which the next may begin."""
        if self.om:
            return self.om
        if self.is_regular:
            return spell(word, self.notation, self.accented)
        return self.spelled(self.letters(word, first, last, shares_last))

    def spelled(self, letters: Letters) -> str:
        return spell("".join(letters.sounds), self.notation, self.accented, letters.typed, letters.inserts)

    def letters(self, word: str, first: int, last: int, shares_last: bool) -> Letters:
        sounds, typed, inserts = letters = Letters.of(word)
        if self.is_regular:
            return letters
        utterance, start = self.utterance, self.start_of(word, first)
        for i, position in enumerate(range(start, start + len(word))):
            if first <= position <= last and self.sounds[position] == word[i] and not self._is_sandhi(position, last):
                sounds[i] = utterance.sounds[position]
                # Some editors set a circumflex on a vowel that two words share, and it belongs to neither.
                may_be_fused = position in (first, last) and word[i] in "AIUEO" and not self.notation.circumflex
                typed[i] = typed_letter(utterance, position) if self.keeps_habits and not may_be_fused else ""
        for position in range(first, last):
            gap = utterance.gap_text(position)
            if gap and not (utterance.gaps[position] == NO_GAP and self._is_cut(gap, position, last)):
                if position == first and self._restores(word, first):
                    gap = ELISION.split(gap)[-1].strip() if utterance.gaps[first] == AVAGRAHA else ""
                elif utterance.gaps[position] == HYPHEN and self._is_at_edge(word, position, first, last, shares_last):
                    gap = _HYPHEN.sub("", gap)
                # A bracket stays even where the sound beside it is gone.
                inserts[min(max(position - start, 0), len(word) - 1)] += gap_in(
                    gap, utterance.scheme, self.notation.scheme
                )
        return letters

    def _is_cut(self, gap: str, position: int, last: int) -> bool:
        """Whether the gap only cuts a word's last sound off, as in `tath' âiva` and `prāṇa mannena`."""
        return position == last - 1 and is_bare_space(gap)

    def _is_sandhi(self, position: int, last: int) -> bool:
        """Whether a word's last sound is spelt for the next word, as in `tath savitúḥ` and `śakuneḫ patataḥ`."""
        sound = self.utterance.sounds[position]
        return position == last and sound != CANDRABINDU and (sound == "H" or sound != self.sounds[position])

    def _is_at_edge(self, word: str, position: int, first: int, last: int, shares_last: bool) -> bool:
        """Whether a hyphen inside a word stands for the word's boundary, as in `ádhipati-rāsīt` and `tath-aiva`."""
        if position == first and word[0] != self.sounds[first]:
            return True
        return ACCENT_OF.keys().isdisjoint(self.sounds[position + 1 : last + (not shares_last)])

    def _restores(self, word: str, first: int) -> bool:
        """Whether the word's first vowel isn't written at all: an avagraha stands for it, or only a space."""
        return self.utterance.gaps[first] == SPACE or (self.utterance.gaps[first] == AVAGRAHA and word[0] in "aáAÁ")

    def start_of(self, word: str, first: int) -> int:
        """Where the word lies best over the utterance's sounds. Sandhi may have added or dropped one at its start."""
        if self.sounds.startswith(word, first):
            return first
        return max(range(first - 2, first + 3), key=lambda start: (self._matches(word, start), -abs(start - first)))

    def _matches(self, word: str, start: int) -> int:
        return sum(map(str.__eq__, word[max(-start, 0) :], self.sounds[max(start, 0) : start + len(word)]))

    def separator(self, position: int, usual: str, is_seam: bool, sharer: str | None = None) -> str:
        """What to write at a boundary after this sound: the typed punctuation, or else the usual separator.

        `sharer` is the next word, if it begins in the same sound. It writes whatever lies inside it.
        """
        gap = self.utterance.gap_text(position) if position + 1 < len(self.sounds) else ""
        kind = self.utterance.gaps[position]
        if not gap or (sharer and not self._restores(sharer, position)):
            return usual
        if gap == " " or (kind == HYPHEN and is_seam):
            return gap
        if kind == AVAGRAHA:
            gap = "".join(ELISION.split(gap)[: -1 if sharer else None])
        elif kind == SPACE and gap.strip() in ("ऽ", "+"):
            gap = " "
        gap = gap_in(
            gap.strip(HYPHENS) if kind in (HYPHEN, AVAGRAHA) else gap, self.utterance.scheme, self.notation.scheme
        )
        if kind == SPACE or any(char.isspace() for char in gap):
            return gap
        opening = len(gap.rstrip("([{<⟨“"))
        return gap[:opening] + usual + gap[opening:]
