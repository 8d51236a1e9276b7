"""Takes the preverbs off a finite verb, which the DCS writes as one word and a padapāṭha mostly doesn't.

The lemma says which there are: `upāgacchat` is a form of `upāgam`, which is `upa` and `āgam`, which is `ā` and `gam`.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from ...sanskrit.grammar.preverbs import without_preverb
from ...sanskrit.notation.sounds import ACCENT_OF
from .labels import Label, LabelledWord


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
        for preverb, root in without_preverb(lemma) if lemma not in self.simple_roots else ():
            initial = "a" if label.has_augment and root[0] not in ACCENT_OF else root[0]
            for found_preverb, rest in without_preverb(form) if root in self.roots and root != lemma else ():
                if found_preverb == preverb and rest != form and len(rest) > 1:
                    support = (self.forms[rest, root], rest[0] == initial, len(preverb), self.roots[root])
                    options.append((support, preverb, rest, root))
        if not options:
            return [LabelledWord(form, None, label)]
        _, preverb, rest, root = max(options)
        return [LabelledWord(preverb, None, Label(preverb, "ADP ")), *self.parts(rest, label._replace(lemma=root))]
