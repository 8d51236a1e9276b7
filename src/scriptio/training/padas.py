"""Makes the tables of the padapāṭha: the known padas, the seam finder's weights, and the words that take iti.

VedaWeb's padapāṭha has lost nearly every hyphen after ā. A list beside this module puts them back.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, count, pairwise
from math import log
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow.parquet as pq
from scipy.optimize import minimize
from scipy.sparse import csr_array

from ..core.tables import Table
from ..corpora.corpus import Row, read_split
from ..sanskrit.grammar.preverbs import without_preverb
from ..sanskrit.notation.roman import word_sounds
from ..sanskrit.notation.sounds import ACCENT_OF, pausa, plain
from ..sanskrit.padapatha import cuts
from ..sanskrit.padapatha.cuts import WHOLE, Cut, Rewrite, Rewrites, accents_of, key_of, stem_of
from ..sanskrit.padapatha.iti import hides_r, may_be_pragrhya
from ..sanskrit.padapatha.restoring import is_restoration

_LOST_SEAMS = Path(__file__).with_name("seams_after_long_a.txt")
_LEAST_REWRITES = 3  # So many words must show a rewrite.
_UNSHOWN_REWRITES = [Rewrite(nasal, "m", "") for nasal in "MNYn"]  # Other editions write an m so.
_PENALTY = 0.5  # It is on the squares of the weights.
_STEPS = 120
_LEAST_WEIGHT = 0.02
_ODDS_OF_A_PADA = 30  # Each time that the text has a pada, it is so much likelier right than a slip.
_MOST_COUNTED = 255
_ONE_UNACCENTED_IN = 2  # Of so many words, one is also learnt as a text without accents has it.
_SOUNDS_AFTER_RESTORED = 3  # So many sounds after a restored one tell the stem that has it.
_RESTORED_SHARE = 0.7

_sounds = cache(word_sounds)


class Example(NamedTuple):
    form: str
    accents: list[int] | None
    cuts: list[Cut]  # These are the possible ones, with `WHOLE` first.


def _word(form: str) -> str:
    return pausa(plain(form), keep_r=False)


def seen_cuts(rows: Iterable[Row]) -> dict[str, Counter[Cut]]:
    seen = defaultdict[str, Counter[Cut]](Counter)
    for row in rows:
        for word, pada in zip(row["words"], row["padas"], strict=True):
            members = [_sounds(member) for member in pada.split("-")] if pada else []
            if 0 < len(members) <= 2 and all(members):
                seen[_sounds(word)][Cut(members[0], _word(members[1])) if len(members) == 2 else WHOLE] += 1
    return seen


def is_same_cut(cut: Cut, other: Cut) -> bool:
    return (key_of(cut.first), key_of(cut.second)) == (key_of(other.first), key_of(other.second))


def _with_lost_seams(seen: Mapping[str, Counter[Cut]]) -> dict[str, Counter[Cut]]:
    lines = _LOST_SEAMS.read_text(encoding="utf-8").splitlines()
    padas = (map(_sounds, pada.split("-")) for line in lines if not line.startswith("#") for pada in line.split())
    listed = {(first, stem_of(second)) for first, second in padas}

    def restored(word: str) -> Cut:
        places = (place for place, sound in enumerate(word[:-1]) if sound == "A")
        possible = (
            Cut(word[:place] + vowel, head + re.sub("^z", "s", word[place + 1 :]))
            for place in places
            for vowel, head in (("A", ""), ("a", ""), ("A", "a"))
        )
        return next((cut for cut in possible if (cut.first, stem_of(cut.second)) in listed), WHOLE)

    return {
        form: Counter(restored(_word(form)) if cut == WHOLE else cut for cut in ways.elements())
        for form, ways in seen.items()
    }


def _rewrites(seen: Mapping[str, Counter[Cut]]) -> list[Rewrite]:
    shown = Counter(cuts.rewrite_of(_word(form), cut) for form, ways in seen.items() for cut in ways if cut != WHOLE)
    common = {rewrite for rewrite, words in shown.items() if words >= _LEAST_REWRITES}.union(_UNSHOWN_REWRITES)
    return sorted(rewrite for rewrite in common if len(rewrite.joined) <= cuts.LONGEST_REWRITE)


def _dcs_counts(corpora: Path) -> Counter[str]:
    """The words and compounds of its Vedic works."""
    columns = ["words", "lemmas", "upos", "features"]
    table = pq.read_table(corpora / "dcs/data/train.parquet", columns=columns, filters=[("vedic", "=", True)])
    words, analyses = Counter[str](), Counter[tuple[str, str, bool, bool]]()
    for row in table.to_pylist():
        words.update(row["words"])
        members = [member for word in row["words"] for member in word.split("-")]
        for member, lemma, upos, features in zip(members, row["lemmas"], row["upos"], row["features"], strict=True):
            analyses[member, lemma, upos == "VERB", "Person=" in features] += 1
    counts = Counter[str]()
    verbs = {_sounds(lemma) for _, lemma, is_verb, _ in analyses if is_verb}
    preverbs = {verb: {preverb for preverb, rest in without_preverb(verb) if rest in verbs} for verb in verbs}
    for (member, lemma, is_verb, is_finite), times in analyses.items():
        counts[f"word {key_of(_sounds(member))}"] += times
        counts[f"verb {key_of(_sounds(member))}" if is_finite else f"stem {stem_of(_sounds(member))}"] += times
        if is_verb:
            counts.update({f"preverb {preverb} {stem_of(_sounds(member))}": 1 for preverb in preverbs[_sounds(lemma)]})
        else:  # As a first member, a stem in -an or -in has no n.
            counts[f"lemma {key_of(_sounds(lemma).removesuffix('n'))}"] += times
    for word in words:
        for first, second in pairwise(map(_sounds, word.split("-"))):
            keys = f"member {key_of(first)}", f"head {stem_of(second)}", f"compound {key_of(first)} {stem_of(second)}"
            counts.update(keys)
    return counts


def _barytones(forms: Iterable[str]) -> Iterator[str]:
    """The stems in a vowel whose accent is mostly not on it."""
    lead = Counter[str]()
    for form in forms:
        stem = form.rstrip("Hm")
        if stem[-1:] in ACCENT_OF and not stem.isascii():
            lead[key_of(stem)] += -1 if ACCENT_OF[stem[-1]] else 1
    return (f"barytone {stem}" for stem, votes in lead.items() if votes > 0)


def _feature_matrix(
    examples: Sequence[Example], rewrites: Rewrites, counts: Counter[str], own_keys: Mapping[str, list[str]]
) -> tuple[csr_array, list[str]]:
    """A row for each cut of each example, and the columns' names. No word is helped by its own counts."""
    numbers, columns, ends = defaultdict[str, int](count().__next__), list[int](), [0]
    for form, accents, possible in examples:
        counts.subtract(own_keys[key_of(form)])
        changes = cuts.possible_cuts(_word(form), rewrites)
        for cut in possible:
            if cut == WHOLE:
                columns += map(numbers.__getitem__, cuts.whole_features(form, accents, counts.__getitem__))
            else:
                columns += map(
                    numbers.__getitem__, cuts.cut_features(form, accents, cut, changes[cut], counts.__getitem__)
                )
            ends.append(len(columns))
        counts.update(own_keys[key_of(form)])
    return csr_array((np.ones(len(columns), np.float32), np.array(columns, np.int32), np.array(ends, np.int32))), [
        *numbers
    ]


def _fitted(matrix: csr_array, sizes: np.ndarray, allowed: np.ndarray) -> np.ndarray:
    """The weights that make the allowed cuts likeliest. An example whose own cut is not possible allows all."""
    starts = sizes.cumsum() - sizes

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = (matrix @ weights.astype(np.float32)).astype(np.float64)
        odds = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(sizes))
        total, right = np.add.reduceat(odds, starts), np.add.reduceat(odds * allowed, starts)
        errors = odds / total.repeat(sizes) - odds * allowed / right.repeat(sizes)
        gradient = errors.astype(np.float32) @ matrix + _PENALTY * weights
        return np.log(total / right).sum() + _PENALTY / 2 * weights @ weights, gradient

    return minimize(loss, np.zeros(matrix.shape[1]), jac=True, method="L-BFGS-B", options={"maxiter": _STEPS}).x


def _verdict(seen: Counter[Cut], scores: Mapping[Cut, float]) -> tuple[Cut, float]:
    """The likeliest cut by both the model and the text. One that no rewrite gives counts as the model's best does."""
    unforeseen = {cut: max(scores.values()) for cut in seen if not any(is_same_cut(cut, other) for other in scores)}
    weighed = {
        cut: score + log(_ODDS_OF_A_PADA) * sum(times for way, times in seen.items() if is_same_cut(way, cut))
        for cut, score in {**scores, **unforeseen}.items()
    }
    best = max(weighed, key=weighed.__getitem__)
    return best, round(1 / sum(np.exp(score - weighed[best]) for score in weighed.values()), 3)


def _known_padas(verdicts: Mapping[str, tuple[Cut, float]], seen: Mapping[str, Counter[Cut]]) -> Table:
    """A word's commonest accent speaks for it. Another has its own row only if it is cut otherwise."""
    padas: dict[str, tuple[Cut, float]] = {}
    for form in sorted(verdicts, key=lambda form: -seen[form].total()):
        if padas.setdefault(key_of(form), verdicts[form])[0] != verdicts[form][0] and not form.isascii():
            padas[form] = verdicts[form]
    return Table.of([(key, *cut, chance) for key, (cut, chance) in padas.items()], ["first", "second", "confidence"])


def seam_tables(rows: Sequence[Row], outside: Counter[str]) -> dict[str, Table]:
    """`outside` has the counts from other works."""
    seen = _with_lost_seams(seen_cuts(rows))
    shown, rewrites = _rewrites(seen), defaultdict(list)
    for joined, tail, head in shown:
        rewrites[joined].append((tail, head))
    labels = {form: ways.most_common(1)[0][0] for form, ways in seen.items()}
    own_keys = {key_of(form): cuts.counted_keys(form, label) for form, label in labels.items()}
    counts = outside + Counter(key for keys in own_keys.values() for key in keys) + Counter(_barytones(seen))
    examples = [Example(form, accents_of(form), [WHOLE, *cuts.possible_cuts(_word(form), rewrites)]) for form in seen]
    examples += [example._replace(accents=None) for example in examples[::_ONE_UNACCENTED_IN]]
    matrix, features = _feature_matrix(examples, rewrites, counts, own_keys)

    fitting = [[is_same_cut(labels[form], cut) for cut in possible] for form, _, possible in examples]
    allowed = np.array([is_fit or not any(verdicts) for verdicts in fitting for is_fit in verdicts])
    is_shared = np.bincount(matrix.indices) > 1
    matrix, features = matrix[:, is_shared], [name for name, kept in zip(features, is_shared, strict=True) if kept]
    weights = _fitted(matrix, np.array([len(example.cuts) for example in examples]), allowed)

    scores = iter((matrix @ weights).tolist())
    verdicts = {
        form: _verdict(seen[form], dict(zip(possible, scores, strict=False)))
        for form, _, possible in examples[: len(seen)]
    }
    kept = [
        (name, round(weight, 2)) for name, weight in zip(features, weights, strict=True) if abs(weight) >= _LEAST_WEIGHT
    ]
    return {
        "padas": _known_padas(verdicts, seen),
        "rewrites": Table.of(shown, ["tail", "head"]),
        "counts": Table.of(sorted((key, min(times, _MOST_COUNTED)) for key, times in counts.items()), ["count"]),
        "weights": Table.of(kept, ["weight"]),
    }


def iti_table(rows: Iterable[Row]) -> Table:
    """How often each word stands where it could take iti, how often it does, and how often it is then repeated."""
    tallies = defaultdict[str, Counter[str]](Counter)
    for row in rows:
        forms = [_sounds(word) for word in row["words"]]
        for form, following, iti in zip(forms, [*forms[1:], ""], row["iti"], strict=True):
            if iti is not None and (may_be_pragrhya(form) or hides_r(form, following)):
                for key in {form, key_of(form)} if may_be_pragrhya(form) else {form}:
                    tallies[key][iti] += 1
    cells = [(key, tally.total(), tally.total() - tally[""], tally["repeated"]) for key, tally in tallies.items()]
    return Table.of([row for row in cells if row[2] or row[0][-1] != "H"], ["count", "iti", "repeated"])


def restored_table(rows: Iterable[Row]) -> Table:
    """The beginnings of words that the padas restore at least twice, and mostly."""
    pairs = Counter(
        (_word(_sounds(word)) + " ", _word(_sounds(pada)) + " ")
        for row in rows
        for word, pada in zip(row["words"], row["padas"], strict=True)
        if pada and "-" not in pada
    )
    changes, beginnings = Counter[tuple[str, str]](), Counter[str]()
    for (word, pada), times in pairs.items():
        beginnings.update(dict.fromkeys(accumulate(word), times))
        if word != pada and is_restoration(word, pada):
            last = max(place for place, sound in enumerate(word) if sound != pada[place])
            for end in {min(last + 1 + _SOUNDS_AFTER_RESTORED, len(word)), len(word)}:
                changes[word[:end], pada[:end]] += times
    usual = [pair for pair, times in changes.items() if times >= max(2, _RESTORED_SHARE * beginnings[pair[0]])]
    return Table.of(sorted(usual), ["restored"])


def pada_tables_from(corpora: Path) -> dict[str, Table]:
    rows = read_split(corpora, "padapatha", "train")
    return seam_tables(rows, _dcs_counts(corpora)) | {"iti": iti_table(rows), "restored": restored_table(rows)}
