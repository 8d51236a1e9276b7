"""A split line as a CoNLL-U sentence."""

import io
import re
from collections.abc import Iterator
from itertools import accumulate, count

from ...formats.conllu import Row, sentence
from ...formats.conllu_input import read_sentences
from ..text.broken_words import WORD_BREAK
from .split import Split, Word

_TOKEN = re.compile(rf"(?:{WORD_BREAK.pattern}|\S)+")


def _tokens(line: Split) -> Iterator[tuple[int, int, list[Word]]]:
    """The spans of the line's tokens, with the words that each holds. Daṇḍas and references hold none."""
    groups: list[list[Word]] = []
    for word in line.words:
        last = groups[-1][-1] if groups else None
        if last and (last.rule or last.flagged) and not any(map(str.isspace, line.source[last.end : word.start])):
            groups[-1].append(word)
        else:
            groups.append([word])
    cursor = 0
    for group in [*groups, []]:
        start = group[0].start if group else len(line.source)
        yield from ((*other.span(), []) for other in _TOKEN.finditer(line.source, cursor, max(start, cursor)))
        if group:
            cursor = group[-1].end
            yield start, cursor, group


def _misc(word: Word) -> dict[str, str]:
    misc = {"Unsandhied": word.text, "Confidence": str(word.confidence), "TokenRange": f"{word.start}:{word.end}"}
    if word.seam:
        misc["Compound"] = "Yes"
    if word.flagged:
        misc["NoRule"] = "Yes"
    if word.alternatives:
        misc["Alternatives"] = ",".join(other.text.replace(",", "") for other in word.alternatives)
    return misc


def analysis_row(number: str, form: str, word: Word, misc: dict[str, str]) -> Row:
    if not word.analyses:
        return Row(number, form, misc=misc)
    best, *others = word.analyses
    own = {"AnalysisConfidence": str(best.confidence)}
    if others:
        own["OtherAnalyses"] = ",".join(
            ":".join([other.lemma, other.upos, ".".join(other.features.values()), str(other.confidence)])
            for other in others
        )
    return Row(number, form, best.lemma, best.upos, features=best.features, misc=misc | own)


def annotated(source: str, words: Split) -> str:
    """A CoNLL-U sentence, with the analyses that its own words were given."""
    (given,) = read_sentences(io.StringIO(source, newline=""))
    numbers = dict(zip(accumulate((len(word.form) + 1 for word in given.words), initial=0), count(), strict=False))
    return given.annotated({numbers[word.start]: analysis_row("", "", word, {}) for word in words.words})


def to_conllu(line: Split, sentence_id: str) -> str:
    """Empty for an empty line. A token of several words gets a multiword line, as in the DCS."""
    rows, number = [], 1
    for start, end, words in _tokens(line):
        form = WORD_BREAK.sub("", line.source[start:end])
        spacing = {"SpaceAfter": "No"} if line.source[end : end + 1].strip() else {}
        if len(words) > 1:
            rows.append(Row(f"{number}-{number + len(words) - 1}", form, misc=spacing))
            rows += [analysis_row(str(i), word.text, word, _misc(word)) for i, word in enumerate(words, number)]
        elif words:
            rows.append(analysis_row(str(number), form, words[0], _misc(words[0]) | spacing))
        else:
            rows.append(Row(str(number), form, upos="X" if any(map(str.isalnum, form)) else "PUNCT", misc=spacing))
        number += max(len(words), 1)
    return sentence(sentence_id, WORD_BREAK.sub("", line.source), rows)
