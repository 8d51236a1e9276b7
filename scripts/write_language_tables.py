"""Write the tables by which Sanskrit is told from other languages: data/languages.safetensors.

It needs the built `dcs` corpus, the package `wordfreq`, and LibreOffice's translations, as Debian's packages
libreoffice-l10n-{bn,gu,kn,ml,mr,ne,or,te} have them.
"""

import argparse
import gettext
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import product
from math import log, sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

import wordfreq

from scriptio.cli.corpus import add_corpora_argument
from scriptio.core.data_files import DATA
from scriptio.core.tables import Table, tables_to_bytes
from scriptio.corpora.corpus import read_split
from scriptio.sanskrit.notation.devanagari import WORD, read_indian_word
from scriptio.sanskrit.notation.roman import word_sounds
from scriptio.sanskrit.notation.scripts import as_devanagari
from scriptio.sanskrit.notation.sounds import CONSONANTS, VOWELS, plain, usual
from scriptio.sanskrit.sandhi.spelling import NASAL_OF, STOPS
from scriptio.sanskrit.text import languages
from scriptio.sanskrit.text.languages import EUROPEAN, MIDDLE_INDIC, ORDER, SANSKRIT, STEPS_PER_NAT, UNKNOWN_LETTER

Frequencies = Mapping[str, float]

# What editors write, and general English seldom does.
EDITORS_WORDS = """sic om add del corr conj em ed eds ms mss cf ibid viz lect var lac marg fol comm transl scil cett
codd recte lege ante post supra infra vide note notes verse verses hymn hymns line lines chapter reading variant omits
omitted reads lacuna metre gloss commentary thou thee thy unto hath"""
_EDITORS_SHARE = 0.04

_V, _C = f"[{VOWELS}]", f"[{CONSONANTS}]"
_PLAIN_STOP = dict(zip("KGCJWQTDPB", "kgcjwqtdpb", strict=True))
_ASPIRATE = dict(zip("kKcCwWtTpP", "KKCCWWTTPP", strict=True))


def _doubled(consonant: str) -> str:
    return _PLAIN_STOP.get(consonant, consonant) + consonant


# The sound laws from Sanskrit to Pali. There is no Prakrit corpus with a free licence, so its words are made by these.
_TO_PALI = [
    ("aH$|as$|aS$", "o"),
    ("EH$|Er$|Es$|ES$", "ehi"),
    ("([iIuU])B(i[HrsS])$", r"\1hi"),
    ("[AI]?m$", lambda end: end[0][:-1].lower() + "M"),
    (f"{_C}+$|H$", ""),
    ("E|aya(?=.)", "e"),
    ("O|^ava", "o"),
    ("(?<=[pbBmv])[fF]", "u"),
    ("(?<=[dSzs])[fF]|^f", "i"),
    ("[fFx]", "a"),
    ("kz", "kK"),
    ("[tT]y|[tp]s|Sc", "cC"),
    ("dy|ry", "jj"),
    ("Dy|hy", "jJ"),
    ("jY|[nR]y", "YY"),
    ("[Szs]([nRm])|h([nRm])", lambda cluster: (cluster[1] or cluster[2]) + "h"),
    ("[SzsH]([kKwWtTpP])r?", lambda cluster: _doubled(_ASPIRATE[cluster[1]])),
    ("[Sz]", "s"),
    (f"[rlH]({_C})[yrv]?", lambda cluster: _doubled(cluster[1])),
    (f"({_C})[yrlv]+", lambda cluster: _doubled(cluster[1])),
    ("([kgtdp])[nm]", r"\1\1"),
    ("[kgwqtdpb]([kKgGcCjJwWtTdDpPbB])", lambda cluster: _doubled(cluster[1])),
    (f"^{_C}({_C})", r"\1"),
    (f"([MNYRnm]|{_C}){_C}({_C})", r"\1\2"),
    (f"[AIU](?=M|{_C}{_C})", lambda vowel: vowel[0].lower()),
]
_VOICED = {"t": "d", "T": "D", "p": "v", "w": "q"}
_TO_SHAURASENI = [
    ("YY", "RR"),
    ("n(?![tTdD])", "R"),
    ("^y", "j"),
    (f"(?<={_V})[tTpw](?={_V})", lambda stop: _VOICED[stop[0]]),
]
_TO_MAHARASHTRI = [(f"(?<={_V})[KGDB](?={_V})", "h"), ("ena$|eRa$", "eRa"), ("ehi$", "ehiM")]
_LOST_STOP = f"(?<={_V})[kgcjdy](?={_V})"


def middle_indic(word: str) -> list[str]:
    """A Sanskrit word as Pali, Śaurasenī, Māhārāṣṭrī and Jain Māhārāṣṭrī would have it."""
    forms = []
    for laws in (_TO_PALI, _TO_SHAURASENI, _TO_MAHARASHTRI):
        for pattern, change in laws:
            word = re.sub(pattern, change, word)
        forms.append(word)
    pali, shauraseni, maharashtri = forms
    with_glide = re.sub(f"(?<={_V})[kgcjdy](?=[aA])", "Ÿ", maharashtri)
    return [
        pali,
        re.sub(f"(?<={_V})[kgcjy](?={_V})", "", shauraseni),
        re.sub(_LOST_STOP, "", maharashtri),
        re.sub(_LOST_STOP, "", with_glide).replace("Ÿ", "y"),
    ]


_OTHER_SPELLINGS = [
    partial(re.sub, f"M ?([{STOPS}])", lambda cluster: NASAL_OF[cluster[1]] + cluster[1]),
    partial(re.sub, f"[NYRnm](?=[{STOPS}])", "M"),
    partial(re.sub, "(?<=r)[kgGcjRtTdDpbBmyv]", lambda consonant: _doubled(consonant[0])),
    partial(re.sub, "c(?=C)|t(?=t[rv])|(?<=[eo]) (?=.{,3} )", ""),
]


class SanskritWords(NamedTuple):
    written: Counter[str]  # These are spaced as roman editions, Devanagari ones and split text have them.
    bare: Counter[str]  # These have no sandhi.
    stems: Counter[str]  # Other languages borrow these stems of nouns and adjectives.


def sanskrit_words(corpora: Path) -> SanskritWords:
    found, random = SanskritWords(Counter(), Counter(), Counter()), Random(0)
    for row in read_split(corpora, "dcs", "train")[::2]:
        found.bare.update(word_sounds(word) for word in row["words"] if "-" not in word)
        lemmas = zip(row["lemmas"], row["upos"], strict=True)
        found.stems.update(word_sounds(lemma) for lemma, upos in lemmas if upos in ("NOUN", "ADJ"))
        text = " ".join(plain(word_sounds(word)) for word in re.split("[ ']+", row["text"]))
        if (draw := random.random()) < 0.15:
            text = " ".join(word_sounds(member) for word in row["words"] for member in word.split("-"))
        elif draw < 0.5:
            text = re.sub(f"(?<={_C}) ", "", text)
        if random.random() < 0.2:
            text = random.choice(_OTHER_SPELLINGS)(text)
        found.written.update(usual(word) for word in text.split())
    return found


_LOAN_ENDINGS = {"vat": "vAn", "vant": "vAn", "mat": "mAn", "dvas": "dvAn", "an": "A", "in": "I", "as": "a", "f": "A"}
_POSTPOSITIONS = "kA kI ke ko se meM ne para oM oMkA oMke oMko oMmeM dvArA".split()  # noqa: SIM905
_TO_OLD_HINDI = [
    ("kz", "cC"),
    ("[Sz]", "s"),
    ("^v|(?<=r)v", "b"),
    ("R", "n"),
    ("^y", "j"),
    (f"(?<={_V})r(?={_C})", "ra"),
]
_OLD_HINDI_ENDINGS = ["a", "a", "a", "A", "A", "u", "U", "i", "I", "ahi", "ahiM", "ahu", "anha", "ata", "eu", "AI"]


def learned_hindi(stems: Counter[str]) -> Frequencies:
    """Hindi as it stands beside Sanskrit, which word lists of today's speech lack.

    It is full of Sanskrit stems, and religious presses join its postpositions to them. Its older poetry has the same
    stems in vernacular sounds and endings.
    """
    loans, joined, old, random = Counter[str](), Counter[str](), Counter[str](), Random(0)
    for stem, count in stems.most_common(20_000):
        loan = re.sub("|".join(f"{ending}$" for ending in _LOAN_ENDINGS), lambda end: _LOAN_ENDINGS[end[0]], stem)
        loans[loan] += count
        joined[loan + random.choice(_POSTPOSITIONS)] += sqrt(count)  # type: ignore[assignment]
        for pattern, change in _TO_OLD_HINDI:
            loan = re.sub(pattern, change, loan)
        old[re.sub("a$", random.choice(_OLD_HINDI_ENDINGS), loan)] += count
    return mixed((loans, 0.55), (joined, 0.15), (old, 0.3))


def indian_words(texts: Iterable[tuple[str, float]]) -> Counter[str]:
    counts = Counter[str]()
    for text, weight in texts:
        for word in WORD.findall(as_devanagari(text)):
            if spelling := read_indian_word(word):
                counts[usual(spelling.sounds)] += weight  # type: ignore[assignment]
    return counts


def translated(folder: Path, code: str) -> Counter[str]:
    texts = set()
    for path in sorted((folder / code).rglob("*.mo")):
        with path.open("rb") as file:
            texts |= set(gettext.GNUTranslations(file)._catalog.values())  # type: ignore[attr-defined]
    return indian_words((re.sub("[~_\u200c\u200d]", "", text), 1) for text in sorted(texts))


def listed(code: str) -> Frequencies:
    frequencies = wordfreq.get_frequency_dict(code, "small")
    if code in ("hi", "bn"):
        return indian_words(frequencies.items())
    return {word: frequency for word, frequency in frequencies.items() if re.fullmatch("[a-zà-ÿœ]+", word)}


def mixed(*parts: tuple[Frequencies, float]) -> Frequencies:
    mixture: dict[str, float] = defaultdict(float)
    for frequencies, share in parts:
        total = sum(frequencies.values())
        for word, frequency in frequencies.items():
            mixture[word] += share * frequency / total
    return mixture


class Tables(NamedTuple):
    words: dict[str, float]
    ngrams: dict[str, float]


def ngram_weights(words: Frequencies, most: int) -> dict[str, float]:
    """A Witten-Bell model of the words' letters, pruned to about `most` n-grams, as weights that add up to a cost."""
    counts: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for word, weight in words.items():
        marked = f"<{word}>"
        for end, size in product(range(1, len(marked)), range(ORDER)):
            if size <= end:
                counts[marked[end - size : end]][marked[end]] += weight
    total = sum(counts[""].values())
    kept = {letter: count / total for letter, count in counts[""].items()}
    weights = defaultdict(float, {letter: -log(share) - UNKNOWN_LETTER for letter, share in kept.items()})
    back_offs: dict[str, float] = {}

    def probability(ngram: str) -> float:
        return kept.get(ngram) or back_offs.get(ngram[:-1], 1.0) * probability(ngram[1:])

    for size, room in zip(range(1, ORDER), (most // 4, most // 2, most), strict=True):
        candidates = []
        for context, followers in counts.items():
            if len(context) == size:
                seen = sum(followers.values())
                for letter, count in followers.items():
                    lower = probability(context[1:] + letter)
                    chance = (count + len(followers) * lower) / (seen + len(followers))
                    candidates.append((count * abs(log(chance / lower)), context, letter, chance))
        chosen: dict[str, dict[str, float]] = defaultdict(dict)
        for _, context, letter, chance in sorted(candidates, reverse=True)[: room - len(kept)]:
            chosen[context][letter] = chance
        for context, followers in chosen.items():
            lowers = {letter: probability(context[1:] + letter) for letter in followers}
            back_offs[context] = (1 - sum(followers.values())) / max(1 - sum(lowers.values()), 1e-9)
            weights[context] -= log(back_offs[context])
            for letter, chance in followers.items():
                kept[context + letter] = chance
                weights[context + letter] -= log(chance / (back_offs[context] * lowers[letter]))
    return weights


def tables(frequencies: Frequencies, most_words: int, most_ngrams: int, unlisted: float = 0.0) -> Tables:
    """`unlisted` is the share of real text that the frequencies miss: they are of one field, or stop early."""
    total = sum(frequencies.values()) / (1 - unlisted)
    ranked = sorted(frequencies, key=lambda word: (-frequencies[word], word))
    words = {word: -log(frequencies[word] / total) for word in ranked[:most_words]}
    # The n-grams are for rare words, so the common ones count for less than their frequency.
    rarest = frequencies[ranked[len(ranked) * 3 // 4]]
    ngrams = ngram_weights({word: min(sqrt(frequencies[word] / rarest), 6) for word in ranked}, most_ngrams)
    ngrams[">"] -= log(1 - sum(frequencies[word] for word in words) / total)
    return Tables(words, ngrams)


def as_table(weights: Mapping[str, float]) -> Table:
    steps = ((entry, round(weight * STEPS_PER_NAT)) for entry, weight in sorted(weights.items()))
    return Table.of([(entry, weight) for entry, weight in steps if weight], ["weight"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_corpora_argument(parser)
    parser.add_argument("--translations", type=Path, default=Path("/usr/lib/libreoffice/program/resource"))
    options = parser.parse_args()
    written, bare, stems = sanskrit_words(options.corpora)
    prakrit = Counter[str]()
    for word, count in bare.most_common(40_000):
        prakrit.update(dict.fromkeys(filter(None, middle_indic(word)), count))
    messages = {
        code: translated(options.translations, code) for code in ("mr", "ne", "bn", "gu", "or", "te", "kn", "ml")
    }
    editors = (dict.fromkeys(EDITORS_WORDS.split(), 1.0), _EDITORS_SHARE)
    european = mixed((listed("en"), 0.8), (listed("de"), 0.1), (listed("fr"), 0.06), editors)
    hindi = mixed((listed("hi"), 0.57), (learned_hindi(stems), 0.2), (messages["mr"], 0.16), (messages["ne"], 0.07))
    all_tables = {
        SANSKRIT: tables(written, 8000, 16_000),
        MIDDLE_INDIC: tables(prakrit, 1500, 5000, unlisted=0.3),
        EUROPEAN: tables(european, 9000, 8000, unlisted=0.03),
        "devanagari": tables(hindi, 9000, 10_000, unlisted=0.1),
        "bengali": tables(mixed((listed("bn"), 0.9), (messages["bn"], 0.1)), 1500, 3000, unlisted=0.1),
    }
    for script, code in {"gujarati": "gu", "oriya": "or", "telugu": "te", "kannada": "kn", "malayalam": "ml"}.items():
        all_tables[script] = tables(messages[code], 600, 2500, unlisted=0.5)
    stored = {
        f"{name}/{kind}": as_table(weights)
        for name, both in all_tables.items()
        for kind, weights in both._asdict().items()
    }
    (DATA / languages.TABLES_FILE).write_bytes(tables_to_bytes(stored))


if __name__ == "__main__":
    main()
