"""A split text, as the page needs it."""

from typing import Any

from ..errors import SchemeNeeded, ScriptioError
from ..loading import load_splitter
from ..sanskrit.notation.schemes import ASCII_SCHEMES
from ..sanskrit.options import SplitOptions
from ..sanskrit.render.split import Split, Word, numbered
from ..sanskrit.render.transliteration import transliterate
from ..sanskrit.text.broken_words import LINE_BREAK, WORD_BREAK
from .limits import checked_text


def _word(word: Word) -> dict[str, Any]:
    alternatives = [
        {
            "replaces": other.replaces,
            "text": other.text,
            "after": other.words[-1].after,
            "probability": other.probability,
        }
        for other in word.alternatives
    ]
    return word.to_dict() | {"after": word.after, "alternatives": alternatives}


def _line(line: Split, options: SplitOptions) -> dict[str, Any]:
    # Training reads both sides of a correction in one scheme, and can tell only IAST from Devanagari by itself.
    same_scheme = options.scheme not in ASCII_SCHEMES or options.to is None or not line.words
    unbroken = WORD_BREAK.sub("", line.source)
    return {
        "source": line.source,
        "input": unbroken if same_scheme else transliterate(unbroken, "iast", options.scheme, find=True),
        "before": line.before,
        "words": [_word(word) for word in line.words],
    }


def split_for_review(text: str, model: str = "auto", scheme: str = "", to: str = "") -> dict[str, Any]:
    options = SplitOptions(scheme or None, to or None, compounds="hyphen")
    try:
        document = load_splitter(model, options).stream(LINE_BREAK.split(checked_text(text))[::2])
    except SchemeNeeded:
        raise ScriptioError("the text is ASCII but not IAST: choose its scheme under “Input”") from None
    chosen, results = document.chosen_model or model, list(document.lines)
    if not any(line.words for line in results):
        raise ScriptioError("found no Sanskrit in the text")
    notes = [f"Split with the {chosen} model."] if model == "auto" else []
    notes += [f"Line {number}: {note}." for number, line in numbered(results) for note in line.warnings]
    return {"settings": [chosen, scheme, to], "notes": notes, "lines": [_line(line, options) for line in results]}
