"""Divides the DCS's Vedic sentences as a padapāṭha does: compounds whole, and a main clause's preverbs apart.

The accent shows which clause it is. In `níḥ vapati` the preverb has it and is a word. In `yát nirvápati` the verb has
it, and they are one. Of two preverbs in prose often only the second has it, and then all are one too: `samā́karoti`.
"""

from collections.abc import Iterator, Sequence
from random import Random

from ...corpora.corpus import Row
from ...sanskrit.grammar.compounds import whole_compound
from ...sanskrit.grammar.preverbs import PREVERBS
from ...sanskrit.sandhi.alignment import Alignment, joined
from .accents import Accents
from .dcs import aligned
from .labels import Label, LabelledWord, Labeller, label_of
from .preverbs import Preverbs

_SUBORDINATORS = frozenset(
    {"yad", "yat", "yatra", "yaTA", "yadi", "yadA", "yAvat", "yatas", "yarhi", "hi", "ced", "ned"}
)
_INDEFINITES = {
    "kaScit": "kaH cit",
    "kiMcit": "kim cit",
    "kaScana": "kaH cana",
    "kiMcana": "kim cana",
    "kiMca": "kim ca",
}
_ONE_ACCENT_SHARE = 0.6  # This is a share of the verbs with two preverbs.


def _is_repeated(word: str, following: str) -> bool:
    """A verb or a particle that comes twice only ends one clause and opens the next."""
    return word == following and len(word) > 2 and not word.endswith(("ti", "te", "tu", "hA"))


def whole_words(row: Row, labeller: Labeller) -> list[LabelledWord]:
    """A DCS sentence with its compounds joined again, and repeated words too, as in `divédive`."""
    alignment, seams = aligned(row)
    if not alignment:
        return []
    members, labels = alignment.words, labeller.of(row) or [None] * len(seams)
    seams = [
        seam or word == "su" or _is_repeated(word, after)
        for seam, word, after in zip(seams, members, members[1:], strict=False)
    ]
    lasts = [number for number, seam in enumerate([*seams, False]) if not seam]
    words = []
    for word, last in zip(alignment.with_whole_compounds(seams), lasts, strict=True):
        label = labels[last]
        if label and last and seams[last - 1]:
            label = label_of(*whole_compound(word, members[last], label.lemma, *label.tag.split(" ")))
        words.append(LabelledWord(word, alignment.junctions[last].rule, label))
    return words


def _in_clauses(words: Sequence[LabelledWord]) -> Iterator[tuple[LabelledWord, bool]]:
    """Each word, and whether it is in a main clause. A subordinate one runs from its conjunction to its verb."""
    is_main = True
    for word in words:
        is_main = is_main and not (word.label and word.label.lemma in _SUBORDINATORS)
        yield word, is_main
        is_main = is_main or bool(word.label and word.label.is_finite)


class PadapathaStyle:
    def __init__(self, accents: Accents, preverbs: Preverbs) -> None:
        self.accents, self.preverbs = accents, preverbs

    def _parts(self, word: LabelledWord, sets_preverbs_apart: bool) -> list[LabelledWord]:
        form, rule, label = word
        if form in _INDEFINITES:
            pronoun, particle = _INDEFINITES[form].split()
            is_pronoun = label and label.tag.startswith("PRON")
            return [
                LabelledWord(pronoun, None, Label("ka", label.tag) if label and is_pronoun else None),
                LabelledWord(particle, rule, Label(particle, "PART ") if is_pronoun else None),
            ]
        with_r, known = form[:-1] + "r", self.accents.forms
        if form.endswith("H") and (len(known.get(with_r, ())) > len(known.get(form, ())) or rule == "ar + voiced → ar"):
            form = with_r  # The visarga stands for r.
        if not (sets_preverbs_apart and label and label.is_finite):
            return [LabelledWord(form, rule, label)]
        *preverbs, verb = self.preverbs.parts(form, label)
        return [*preverbs, verb._replace(rule=rule)]

    def divided(self, words: Sequence[LabelledWord]) -> list[LabelledWord]:
        return [part for word, is_main in _in_clauses(words) for part in self._parts(word, is_main)]

    def with_guessed_accents(self, words: Sequence[LabelledWord], random: Random) -> list[LabelledWord]:
        result: list[LabelledWord] = []
        for word, is_main in _in_clauses(words):
            *preverbs, last = parts = self._parts(word, True)
            if not (preverbs and last.label and last.label.is_finite):
                for part in parts:
                    result.append(part._replace(form=self.accents.guess_in_sentence(part, not result, is_main, random)))
            elif not is_main:
                forms = [*(preverb.form for preverb in preverbs), self.accents.guess(last, random)]
                result.append(word._replace(form=joined(forms).sounds))
            elif len(preverbs) > 1 and random.random() < _ONE_ACCENT_SHARE:
                forms = [*(preverb.form for preverb in preverbs[:-1]), PREVERBS[preverbs[-1].form], last.form]
                result.append(word._replace(form=joined(forms).sounds))
            else:
                result += [*(preverb._replace(form=PREVERBS[preverb.form]) for preverb in preverbs), last]
        return result

    def with_accents_of(self, sounds: str, words: Sequence[LabelledWord]) -> list[LabelledWord]:
        """Empty if no accents on the words make these sounds."""
        groups = [self._parts(word, True) for word in words]
        alignment = self.accents.read(sounds, [part for parts in groups for part in parts])
        if not alignment:
            return []
        result, start = [], 0
        for word, parts in zip(words, groups, strict=True):
            aligned = Alignment(
                alignment.forms[start : start + len(parts)], alignment.junctions[start : start + len(parts)]
            )
            start += len(parts)
            if word.label and word.label.is_finite and any(map(str.isascii, aligned.words[:-1])):
                whole = aligned.with_whole_compounds([True] * (len(parts) - 1))[0]
                result.append(LabelledWord(whole, aligned.junctions[-1].rule, word.label))
            else:
                rules = [junction.rule for junction in aligned.junctions]
                result += map(LabelledWord, aligned.words, rules, [part.label for part in parts])
        return result
