"""Write the endings by which `join` knows a dual: sanskrit/sandhi/dual_endings.py. It needs the built `dcs` corpus."""

import argparse
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import sqrt
from pathlib import Path

from scriptio.cli.corpus import add_corpora_argument
from scriptio.corpora.corpus import read_split
from scriptio.sanskrit.notation.roman import word_sounds
from scriptio.sanskrit.sandhi import dual_endings
from scriptio.sanskrit.sandhi.unjoined import is_usually_dual

HEADER = '''"""The endings of words that are mostly duals, and of those among them that are not, for unjoined.py.

Written by scripts/write_dual_endings.py from Oliver Hellwig's Digital Corpus of Sanskrit, CC BY 4.0: don't edit.
"""
'''
_LONGEST_ENDING = 7
_LEAST_LEAD = 3.0  # of the duals over the others, or the reverse, for an ending to be worth listing


def forms(corpora: Path, split: str) -> Iterator[tuple[str, bool]]:
    """Each word in ī, ū or e, and whether it is a dual."""
    for row in read_split(corpora, "dcs", split):
        members = [member for word in row["words"] for member in word.replace("-", "- ").split()]
        for member, features in zip(members, row["features"], strict=True):
            if member[-1] in "īūe":
                yield word_sounds(member), "Number=Dual" in features


def endings_of(counts: Counter[tuple[str, bool]]) -> dict[str, bool]:
    """From the shortest endings to whole words, each that the shorter ones get wrong."""
    endings: dict[str, bool] = {}
    for length in [*range(1, _LONGEST_ENDING + 1), None]:
        leads: dict[str, float] = defaultdict(float)
        for (word, is_dual), count in counts.items():
            if length is None or length <= len(word):
                weight = sqrt(count) if length else 1.5 * count  # an ending is for rare words too
                leads[word[-length:] if length else f"^{word}"] += weight if is_dual else -weight
        for ending, lead in leads.items():
            example = f"-{ending}" if length else ending.removeprefix("^")
            if abs(lead) >= _LEAST_LEAD and (lead > 0) != is_usually_dual(example, endings):
                endings[ending] = lead > 0
    return endings


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_corpora_argument(parser)
    corpora = parser.parse_args().corpora
    endings = endings_of(Counter(forms(corpora, "train")))
    parts = [HEADER]
    for name, wanted in (("DUALS", True), ("OTHERS", False)):
        listed = " ".join(sorted(ending for ending, is_dual in endings.items() if is_dual == wanted))
        parts.append(f'{name} = """\n{textwrap.fill(listed, 120)}\n"""\n')
    Path(dual_endings.__file__).write_text("\n".join(parts), encoding="utf-8")
    outcomes = Counter((is_dual, is_usually_dual(word, endings)) for word, is_dual in forms(corpora, "validation"))
    found, missed, wrong = outcomes[True, True], outcomes[True, False], outcomes[False, True]
    print(f"validation: {found} of {found + missed} duals are known; {wrong} of {outcomes.total()} words pass for one")
