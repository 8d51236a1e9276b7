"""Takes the preverbs off a finite verb, which the DCS writes as one word and a padapāṭha mostly doesn't.

The lemma says which there are: `upāgacchat` is a form of `upāgam`, which is `upa` and `āgam`, which is `ā` and `gam`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from ...sanskrit.notation.sounds import ACCENT_OF, plain
from ...sanskrit.sandhi.alignment import align
from .labels import Label, LabelledWord

PREVERBS = {plain(one): one for one in "pári práti prá párA ápa ápi aBí áDi áti ánu áva úpa út sám níH ní ví Á".split()}  # noqa: SIM905
_UNCHANGED = {"z": "s", "R": "n", "C": "S", "D": "h"}


def _rests(word: str, preverb: str) -> Iterator[str]:
    """What can follow the preverb in the word."""
    if not word.startswith(preverb[:-1]):
        return
    size = len(preverb)
    rest = word[size:].replace("cC", "C", word.startswith("cC", size))
    options = {rest, _UNCHANGED.get(rest[:1], rest[:1]) + rest[1:], "f" + rest[1:]}
    if word[size - 1 : size] in ACCENT_OF:
        options |= {vowel + rest for vowel in "aAiIuUeEoO"}
    for option in filter(None, sorted(options)):
        alignment = align(word, [preverb, option])
        if alignment and "(Vedic)" not in alignment.junctions[0].rule:  # or `upāgam` would be `upa gam`, lengthened
            yield option


class Preverbs:
    def __init__(self, words: Iterable[LabelledWord], simple_roots: set[str]) -> None:
        """`words` show which verbs there are. `simple_roots` only look as if they had a preverb: `nī`, `ās`."""
        self.forms = Counter((word.form, word.label.lemma) for word in words if word.label and word.label.is_verb)
        self.roots = Counter(root for _, root in self.forms)
        self.simple_roots = simple_roots
        self.parts = cache(self._parts)

    def _parts(self, form: str, label: Label) -> list[LabelledWord]:
        options = []
        lemma = label.lemma.replace("utTA", "utsTA")
        for preverb in PREVERBS if lemma not in self.simple_roots else ():
            for root in (root for root in _rests(lemma, preverb) if root in self.roots and root != lemma):
                initial = "a" if label.has_augment and root[0] not in ACCENT_OF else root[0]
                for rest in (rest for rest in _rests(form, preverb) if rest != form and len(rest) > 1):
                    support = (self.forms[rest, root], rest[0] == initial, len(preverb), self.roots[root])
                    options.append((support, preverb, rest, root))
        if not options:
            return [LabelledWord(form, None, label)]
        _, preverb, rest, root = max(options)
        return [LabelledWord(preverb, None, Label(preverb, "ADP ")), *self.parts(rest, label._replace(lemma=root))]
