"""Sanskrit's units and columns, for the writers."""

import re
from collections.abc import Iterator

from ...core.columns import Columns, Unit
from ...core.doc import Word
from ...core.tokens import Grammar
from ..options import SplitOptions
from ..text.broken_words import WORD_BREAK
from .abbreviations import abbreviated
from .split import Split

_WRITTEN_WORD = re.compile(rf"(?:{WORD_BREAK.pattern}|\S)+")
_DERIVATIONS = {"causative": " caus.", "desiderative": " desid.", "intensive": " intens."}
_WORTH_SHOWING = 0.05  # An alternative needs this confidence to stand in the table.


def columns(options: SplitOptions) -> Columns:
    table = {
        "word": lambda word: word.text + "-" * word.get("seam", False),
        "lemma": lambda word: word.lemma or "",
        "root": _root,
        "grammar": lambda word: _grammar(word, word.analyses[0]) if word.analyses else "",
        "confidence": lambda word: f"{(word.analyses or [word])[0].confidence:.2f}",
        "or": _other_readings,
    }
    return Columns(lambda line: [list(_units(line))], True, table, lambda word: word.features or {}, _misc)


def _written_together(line: Split) -> list[list[Word]]:
    groups: list[list[Word]] = []
    for word in line.words:
        last = groups[-1][-1] if groups else None
        if last and not any(map(str.isspace, line.source[last.end : word.start])) and _is_joined(last, word):
            groups[-1].append(word)
        else:
            groups.append([word])
    return groups


def _is_joined(word: Word, following: Word) -> bool:
    return following.start <= word.end or bool(word.get("rule") or word.get("flagged"))


def _units(line: Split) -> Iterator[Unit]:
    """Daṇḍas, references and what is not Sanskrit hold no words."""

    def unit(start: int, end: int, words: list[Word]) -> Unit:
        text = WORD_BREAK.sub("", line.source[start:end])
        return Unit(text, start, end, words, space_after=not line.source[end : end + 1].strip())

    done = 0
    for words in [*_written_together(line), []]:
        start = words[0].start if words else len(line.source)
        yield from (unit(*other.span(), []) for other in _WRITTEN_WORD.finditer(line.source, done, max(start, done)))
        if words:
            done = words[-1].end
            yield unit(start, done, words)


def _root(word: Word) -> str:
    """As `ā + √i`, or `√gam caus.`"""
    if not word.get("root"):
        return ""
    derivation = _DERIVATIONS.get(word.derivation, "") if not word.xpos else ""
    return " + ".join([*word.preverbs, f"√{word.root}"]) + derivation


def _grammar(word: Word, analysis: Grammar) -> str:
    return analysis.xpos.replace("-", " ") or abbreviated(analysis, word.form)


def _other_readings(word: Word) -> str:
    alternatives = (other for other in word.get("alternatives", ()) if other.probability >= _WORTH_SHOWING)
    others = [f"{other.text} ({other.probability:.2f})" for other in alternatives]
    if not word.get("known", True):
        others.insert(0, f"unknown, perhaps {' or '.join(word.suggestions)}" if word.suggestions else "unknown")
    for other in (other for other in word.analyses[1:] if other.confidence >= _WORTH_SHOWING):
        lemma = f"{other.lemma}: " if other.lemma != word.lemma else ""
        others.append(f"{lemma}{_grammar(word, other)} ({other.confidence:.2f})")
    return "; ".join(others)


def _misc(word: Word) -> dict[str, str]:
    misc = {"Unsandhied": word.text, "Confidence": str(word.confidence), "TokenRange": f"{word.start}:{word.end}"}
    if word.get("seam"):
        misc["Compound"] = "Yes"
    if word.get("flagged"):
        misc["NoRule"] = "Yes"
    if word.get("alternatives"):
        misc["Alternatives"] = ",".join(other.text.replace(",", "") for other in word.alternatives)
    return misc | analysis_misc(word)


def analysis_misc(word: Word) -> dict[str, str]:
    """The part of MISC that a word which was given in CoNLL-U gets too."""
    misc = {"AnalysisConfidence": str(word.analyses[0].confidence)} if word.analyses else {}
    for layer in ("root", "preverbs", "derivation", "lakara", "suggestions"):
        if cell := word.get(layer):
            misc[layer.title()] = cell if isinstance(cell, str) else ",".join(cell)
    if not word.get("known", True):
        misc["Unknown"] = "Yes"
    if others := word.analyses[1:]:
        misc["OtherAnalyses"] = ",".join(
            ":".join([other.lemma, other.upos, ".".join(other.features.values()), str(other.confidence)])
            for other in others
        )
    return misc
