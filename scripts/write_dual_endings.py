"""Write the endings by which `join` knows a dual: data/duals.safetensors. It needs the built `dcs` corpus."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import sqrt
from pathlib import Path

from scriptio.cli.corpus import add_corpora_argument
from scriptio.core.data_files import DATA
from scriptio.core.tables import Table, tables_to_bytes
from scriptio.corpora.corpus import read_split
from scriptio.sanskrit.notation.roman import word_sounds
from scriptio.sanskrit.sandhi.unjoined import DUALS_FILE, is_usually_dual

_LONGEST_ENDING = 7
_LEAST_LEAD = 3.0  # An ending is listed if the duals lead the others by so much, or the reverse.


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
                weight = sqrt(count) if length else 1.5 * count  # An ending serves for rare words too.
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
    (DATA / DUALS_FILE).write_bytes(tables_to_bytes({"endings": Table.of(sorted(endings.items()), ["is_dual"])}))
    outcomes = Counter((is_dual, is_usually_dual(word, endings)) for word, is_dual in forms(corpora, "validation"))
    found, missed, wrong = outcomes[True, True], outcomes[True, False], outcomes[False, True]
    print(f"validation: {found} of {found + missed} duals are known; {wrong} of {outcomes.total()} words pass for one")
