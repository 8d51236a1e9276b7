"""How the endings of a corpus's forms differ from those of their lemmas.

Many forms in `-ena` are instrumentals of a lemma in `-a`. Such changes reach what no paradigm has, like the Vedic
plural in `-āsaḥ`, and give a lemma even to a word whose stem nobody has seen.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from ...core.lazy import lazy_property
from ...core.tables import Table
from .keys import shared_start

# A form's ending finds its lemma's ending, and how many forms show that change.
ENDING_COLUMNS = ("change", "tag", "forms")
_LONGEST_ENDING = 10
_FEWEST_FORMS = 2  # So many forms must show a change before it counts.


class Ending:
    """What may replace a form's ending to make its lemma. A change comes with its tags and their numbers of forms."""

    def __init__(self, sounds: str, rows: list[tuple[str, int, int]]) -> None:
        self.sounds, self._rows = sounds, rows
        self.by_change: dict[str, list[tuple[int, int]]] = {}
        for change, tag, forms in rows:
            if not change or change[0] != sounds[:1]:  # A shorter ending has the changes that keep the first sound.
                self.by_change.setdefault(change, []).append((tag, forms))

    @lazy_property
    def by_tag(self) -> dict[int, list[tuple[str, int]]]:
        by_tag = defaultdict(list)
        for change, tag, forms in self._rows:
            by_tag[tag].append((change, forms))
        return by_tag


class Endings:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._used: dict[str, Ending] = {}

    def of(self, key: str) -> Iterator[tuple[str, Ending]]:
        """Each stem that a known ending leaves, with that ending."""
        for start in range(max(len(key) - _LONGEST_ENDING, 0), len(key) + 1):
            sounds = key[start:]
            if sounds not in self._used and sounds in self.table:
                self._used[sounds] = Ending(sounds, self.table.look_up(sounds))
            if sounds in self._used:
                yield key[:start], self._used[sounds]

    def with_forms(self, forms: Iterable[tuple[str, str, int]]) -> Table:
        """The table with more forms counted. Each is its key, its lemma's key and its tag."""
        counts = Counter({(sounds, change, tag): count for sounds, change, tag, count in self.table})
        for key, lemma, tag in forms:
            shared = shared_start(key, lemma)
            if len(key) - shared < _LONGEST_ENDING:  # What differs counts alone, and with the sound before it.
                counts.update((key[start:], lemma[start:], tag) for start in sorted({shared, max(shared - 1, 0)}))
        rows = ((*change, count) for change, count in counts.most_common() if count >= _FEWEST_FORMS)
        return Table.of(rows, ENDING_COLUMNS)
