"""A split line as a CoNLL-U sentence."""

import re
from collections.abc import Iterator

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


def _row(number: str, form: str, misc: list[str], part_of_speech: str = "_") -> str:
    return "\t".join([number, form, "_", part_of_speech, *["_"] * 5, "|".join(misc) or "_"])


def _escaped(text: str) -> str:
    return re.sub(r"\s", r"\\s", text.replace("\\", "\\\\").replace("|", "\\p"))


def _misc(word: Word) -> list[str]:
    misc = [f"Unsandhied={_escaped(word.text)}", f"Confidence={word.confidence}", f"TokenRange={word.start}:{word.end}"]
    misc += ["Compound=Yes"] * word.seam + ["NoRule=Yes"] * word.flagged
    if word.alternatives:
        misc.append("Alternatives=" + ",".join(_escaped(other.text.replace(",", "")) for other in word.alternatives))
    return misc


def to_conllu(line: Split, sentence_id: str) -> str:
    """Empty for an empty line. A token of several words gets a multiword line, as in the DCS."""
    rows, number = [], 1
    for start, end, words in _tokens(line):
        form = WORD_BREAK.sub("", line.source[start:end])
        spacing = ["SpaceAfter=No"] * bool(line.source[end : end + 1].strip())
        if len(words) > 1:
            rows.append(_row(f"{number}-{number + len(words) - 1}", form, spacing))
            rows += [_row(str(i), word.text, _misc(word)) for i, word in enumerate(words, number)]
        elif words:
            rows.append(_row(str(number), form, _misc(words[0]) + spacing))
        else:
            rows.append(_row(str(number), form, spacing, "X" if any(map(str.isalnum, form)) else "PUNCT"))
        number += max(len(words), 1)
    text = " ".join(WORD_BREAK.sub("", line.source).split())
    header = [f"# sent_id = {'_'.join(sentence_id.split())}", f"# text = {text}"]
    return "\n".join([*header, *rows, "", ""]) if rows else ""
