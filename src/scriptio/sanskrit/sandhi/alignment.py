"""Lines up words with the text that they make, by the rule table, and gives each sound its rewrite.

A rewrite is what a sound of the text becomes once the sandhi is undone, with a space for each word
boundary: in `yo hatvāhim` the `o` becomes `aḥ␣` and the `ā` becomes `ā␣a`.
"""

from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from ...core.tokens import Token
from ..notation.sounds import AVAGRAHA, DENTALS, NO_GAP, SPACE, is_own_retroflex
from .junctions import Outcome, outcomes
from .rules import FUSED, PAUSE

_FOLD = str.maketrans(DENTALS | dict.fromkeys("MNYm", "n"))
# A line can end in mid-sandhi, as if one of these came next.
_IMAGINED_NEXT_WORDS = ("ka", "ga", "ta", "ca", "ja", "na", "la", "i", "u")
_AT_THE_END = Outcome("", 0, "", 0, "", NO_GAP)
VARIANT_COST, PAUSE_COST = 0.6, 0.8


class Form(NamedTuple):
    """One candidate for a word."""

    word: str
    spelled: str  # These are the same sounds, but with the retroflexes that the text has inside the word.
    cost: float = 0.0


class Alignment(NamedTuple):
    forms: list[Form]
    junctions: list[Outcome]  # One follows each word, and the last only ends the line.

    @property
    def words(self) -> list[str]:
        return [form.word for form in self.forms]

    @property
    def sounds(self) -> str:
        text = self.forms[0].spelled
        for junction, form in zip(self.junctions, [*self.forms[1:], Form("", "")], strict=True):
            text = junction.join(text, form.spelled)
        return text

    def spelled_out(self) -> tuple[str, str, list[str]]:
        """The joined sounds, the gap after each as a romanised edition has it, and the rewrite of each."""
        sounds, rewrites = list(self.forms[0].spelled), list(self.forms[0].word)
        gaps: dict[int, str] = {}
        for junction, form in zip(self.junctions, [*self.forms[1:], Form("", "")], strict=True):
            kept = len(sounds) - junction.drop_left
            ending, head = rewrites[kept:], form.word[: junction.drop_right]
            del sounds[kept:], rewrites[kept:]
            if junction.link == FUSED:
                rewrites.append("".join(ending) + " " + head)
            else:
                rewrites += (ending + [""] * len(junction.left))[: len(junction.left)]
                rewrites[-1] += "".join(ending[len(junction.left) :]) + " " + head * (junction.link == AVAGRAHA)
                gaps[len(rewrites) - 1] = junction.link
                if junction.right:
                    rewrites += [""] * (len(junction.right) - len(head)) + list(head)
            sounds += junction.left + junction.right + form.spelled[junction.drop_right :]
            rewrites += form.word[junction.drop_right :]
        return "".join(sounds), "".join(gaps.get(i, NO_GAP) for i in range(len(sounds) - 1)) + SPACE, rewrites

    def spans(self) -> list[tuple[int, int]]:
        """Each word's first and last position among the joined sounds."""
        _, _, rewrites = self.spelled_out()
        lasts = [position for position, rewrite in enumerate(rewrites) for _ in range(rewrite.count(" "))]
        firsts = [0, *(min(last + rewrites[last].endswith(" "), after) for last, after in pairwise(lasts))]
        return list(zip(firsts, lasts, strict=True))

    def with_whole_compounds(self, seams: Sequence[bool]) -> list[str]:
        """The words, with the members of each compound run together as the text has them."""
        sounds = self.sounds
        members = [Token(word, first, last, 1.0) for word, (first, last) in zip(self.words, self.spans(), strict=True)]
        ends = [number + 1 for number, seam in enumerate([*seams[: len(members) - 1], False]) if not seam]
        return [rejoined(members[start:end], sounds) for start, end in pairwise([0, *ends])]


def rejoined(members: Sequence[Token], sounds: str) -> str:
    """A compound's members run together as the text's `sounds` have them, with only the outer ends restored."""
    first, last = members[0], members[-1]
    if len(members) == 1:
        return first.form
    # A word that is a lone vowel has fused.
    head = "" if first.last == members[1].first == first.first else first.form[0]
    doubled = [sounds[member.first] == "c" and member.form[0] == "C" for member in (first, last)]
    kept = max(min(last.last - last.first - 1, len(last.form) - 1 + doubled[1]), 1)
    # An earlier member can have made a retroflex even in the ending, as in `kramayogeṇa`.
    pairs = zip_longest(last.form[kept - doubled[1] :], sounds[last.first + kept : last.last], fillvalue="")
    ending = "".join(typed if DENTALS.get(typed) == sound else sound for sound, typed in pairs)
    return head + sounds[first.first + len(head) + doubled[0] : last.first + kept] + ending


def joined(words: Sequence[str], wanted: Sequence[str | None] = ()) -> Alignment:
    """The words joined by the standard rules or, wherever they apply, by those that `wanted` names."""
    junctions, pending = [], words[0]
    for number, word in enumerate(words[1:]):
        possible = outcomes(pending, word)
        junction = possible[0]
        if number < len(wanted) and wanted[number]:
            junction = next((outcome for outcome in possible if outcome.rule == wanted[number]), junction)
        junctions.append(junction)
        pending = junction.right + word[junction.drop_right :] or word
    return Alignment([Form(word, word) for word in words], [*junctions, _AT_THE_END])


def spellings(word: str, sounds: str, cost: float = 0.0) -> list[Form]:
    """The word as this text spells it: editions differ in doubled consonants, and in ṃ or the nasal of a class."""
    forms, text = {Form(word, word, cost)}, sounds.translate(_FOLD)
    single = word.replace("cC", "C")
    for variant in {
        word,
        single,
        single[0] + single[1:].replace("C", "cC"),
        word.replace("ttr", "tr").replace("ttv", "tv"),
    }:
        inside = variant[1 : -2 if variant.endswith("H") else -1]
        if variant != word:
            forms.add(Form(variant, variant, cost))
        folded = inside.translate(_FOLD)
        start = text.find(folded) if inside else -1
        while start >= 0:
            pairs = list(zip(inside, sounds[start:], strict=False))
            if all(ours == theirs or "M" in (ours, theirs) or DENTALS.get(theirs) == ours for ours, theirs in pairs):
                spelled = variant[0]
                for ours, theirs in pairs:
                    spelled += ours if DENTALS.get(theirs) == ours and not is_own_retroflex(spelled, theirs) else theirs
                rest, found = variant[len(inside) + 1 :], sounds[start : start + len(inside)]
                forms.add(Form(spelled + rest, variant[0] + found + rest, cost))
            start = text.find(folded, start + 1)
    return sorted(forms)


def align(sounds: str, words: Sequence[str]) -> Alignment | None:
    """How the rules make these sounds from these words, or None if they can't."""
    standard = joined(words)
    if standard.sounds == sounds:
        return standard
    exact = align_choices(sounds, [[Form(word, word)] for word in words])
    return exact or align_choices(sounds, [spellings(word, sounds) for word in words])


def align_choices(sounds: str, choices: Sequence[Sequence[Form]]) -> Alignment | None:
    """The cheapest way to make the sounds from one candidate for each word."""
    # A state is how much of the text is settled, and the current word after its first junction.
    Path = tuple[float, tuple]
    states: dict[tuple[int, str], Path] = {(0, form.spelled): (form.cost, ((), None, form)) for form in choices[0]}
    for forms in choices[1:]:
        reached: dict[tuple[int, str], Path] = {}
        for (position, pending), (cost, path) in states.items():
            if not sounds.startswith(pending[:-2], position):
                continue
            for form in forms:
                for rank, junction in enumerate(outcomes(pending, form.spelled)):
                    settled = pending[: len(pending) - junction.drop_left] + junction.left
                    rest = junction.right + form.spelled[junction.drop_right :]
                    end = position + len(settled)
                    if (rest and end and sounds.startswith(settled, position)) or (junction.link == FUSED and not end):
                        if len(rest) > 2 and sounds[end : end + 1] != rest[0]:
                            continue
                        total = (
                            cost
                            + form.cost
                            + (PAUSE_COST if junction.rule == PAUSE.name else VARIANT_COST * (rank > 0))
                        )
                        if (end, rest) not in reached or total < reached[end, rest][0]:
                            reached[end, rest] = (total, (path, junction, form))
        states = reached
    finished = [
        (cost + PAUSE_COST * (last is not _AT_THE_END), number, last, path)
        for number, ((position, pending), (cost, path)) in enumerate(states.items())
        if (last := _last_junction(pending, sounds[position:]))
    ]
    if not finished:
        return None
    _, _, last, path = min(finished)
    aligned = Alignment([], [last])
    while path:
        path, junction, form = path
        aligned.forms.append(form)
        aligned.junctions.append(junction)
    return Alignment(aligned.forms[::-1], aligned.junctions[-2::-1])


def _last_junction(word: str, rest: str) -> Outcome | None:
    if word == rest:
        return _AT_THE_END
    if not rest.startswith(word[:-2]) or not rest:
        return None
    for imagined in _IMAGINED_NEXT_WORDS:
        for junction in outcomes(word, imagined):
            if junction.link == SPACE and word[: len(word) - junction.drop_left] + junction.left == rest:
                return junction._replace(drop_right=0, right="")
    return None
