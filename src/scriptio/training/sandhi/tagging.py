"""The tagger's share of training: its tags, its dictionary, and its part of a batch."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from ...hf.modeling_sandhi import SandhiModel
from ...hf.standard import IGNORED
from ...sanskrit.grammar.dictionary import Entry
from ...sanskrit.grammar.evidence import Evidence, word_arrays
from ...sanskrit.grammar.keys import form_key
from .examples import PARTS, Example


def entries_of(examples: Iterable[Example]) -> Counter[Entry]:
    """A word of accented text counts twice: with its accents, and without."""
    words: Counter[tuple[str, str, bool]] = Counter()
    for example in examples:
        labels = example.grammar.split("\t")
        words.update(zip(example.words, labels, [example.accented] * len(labels), strict=False))
    entries: Counter[Entry] = Counter()
    for (word, label, accented), count in words.items():
        for with_accents in {False, accented} if label else ():
            entries[Entry(form_key(word, with_accents), *label.split(" ", 1))] += count
    return entries


def tags_for(known: Sequence[str], entries: Counter[Entry], min_count: int) -> list[str]:
    """The known tags, and after them the entries' common ones."""
    counts: Counter[str] = Counter()
    for entry, count in entries.items():
        counts[entry.tag] += count
    return list(dict.fromkeys([*known, *(tag for tag, count in counts.most_common() if count >= min_count)]))


class Tagging:
    """In use, the dictionary lacks some words, and the right analysis of others. For the tagger to learn that, a line
    of its training text is looked up in a dictionary without the line's own part of the text.
    """

    def __init__(self, model: SandhiModel, parts: Sequence[Counter[Entry]] = ()) -> None:
        dictionary, self.knows_forms = model.dictionary(), model.config.knows_forms
        self.tag_ids = {tag: number for number, tag in enumerate(dictionary.tags)}
        whole = Evidence(dictionary)
        self.evidence = [Evidence(dictionary.without(part)) for part in parts] or [whole] * PARTS
        self.evidence.append(whole)

    def arrays(self, examples: Sequence[Example]) -> dict[str, np.ndarray]:
        described = [
            [self.evidence[example.part].describe(word, example.accented) for word in example.words]
            for example in examples
        ]
        trait_ids, candidate_tags, support = word_arrays(described, self.knows_forms)
        ends, labels = np.zeros(trait_ids.shape[:2], dtype=np.int64), np.full(trait_ids.shape[:2], IGNORED)
        for row, example in enumerate(examples):
            own_ends, own_labels = example.word_ends, example.word_labels
            if len(own_ends) == len(own_labels) == len(described[row]):
                ends[row, : len(own_ends)] = own_ends
                labels[row, : len(own_ends)] = [
                    self.tag_ids.get(label.tag, IGNORED) if label else IGNORED for label in own_labels
                ]
        return {
            "word_ends": ends,
            "trait_ids": trait_ids,
            "candidate_tags": candidate_tags,
            "support": support,
            "tag_targets": labels,
        }
