"""The jobs with a few fixed answers in place of a model, so that these tests are of files alone."""

import re
from types import SimpleNamespace

import pytest

from scriptio.core.doc import Mark, word_layers
from scriptio.core.edits import Edit
from scriptio.files import japanese, sanskrit
from scriptio.japanese.render.punctuated import Punctuated, Voicing
from scriptio.sanskrit.render.split import Split

# Each word with its span. A fused vowel is in both.
WORDS = {
    "tathaiva": [("tathā", 0, 6), ("eva", 4, 8)],
    "tathāpi": [("tathā", 0, 5), ("api", 4, 7)],
    "ceti": [("ca", 0, 2), ("iti", 1, 4)],
    "ehi": [("ā", 0, 1), ("ihi", 0, 3)],
    "ihehi": [("iha", 0, 3), ("ā", 2, 3), ("ihi", 2, 5)],
    "so'pi": [("saḥ", 0, 2), ("api", 2, 5)],
    "rāmaśca": [("rāmaḥ", 0, 5), ("ca", 5, 7)],
    "gacchatīti": [("gacchati", 0, 8), ("iti", 7, 10)],
    "तथैव": [("तथा", 0, 3), ("एव", 2, 4)],
    "rāmo": [("rāmaḥ", 0, 4)],
    "rAmo": [("rAmaH", 0, 4)],
    "deva": [("devaḥ", 0, 4)],
    "tata": [("tataḥ", 0, 4)],
    "tataś": [("tataḥ", 0, 5)],
    "duryodhanas": [("duryodhanaḥ", 0, 11)],
    "Rama": [("rama", 0, 4)],
    "meta": [("mā", 0, 2), ("ita", 1, 4)],
}


def split_line(line):
    words = [
        (text, found.start() + start, found.start() + end)
        for found in re.finditer(r"[\w'\u0900-\u0963]+", line)
        for text, start, end in WORDS.get(found[0], ())
    ]
    edits, done = [], -1
    for text, start, end in words:
        if start <= done:
            edits.append(Edit(done, done, " "))
        edits += [Edit(max(start, done), end, text)] * (text != line[max(start, done) : end])
        done = end
    texts, starts, ends = ([word[field] for word in words] for field in range(3))
    return Split(line, edits, word_layers(texts, texts, starts, ends, [0.9] * len(words)))


class FixedPunctuator:
    """A stop after each けり and 立ち, brackets around あはれ, and a dakuten on なけれは."""

    def __init__(self, options):
        self.dakuten = options.dakuten

    def documents(self, sources, **_):
        return [self._one("".join(chunks), given or (), self.dakuten) for chunks, given in sources]

    def stream(self, lines, **_):
        passages = re.findall(r"(?s).+?(?:\n\n|$(?!\n))", "".join(lines))
        return (self._one(passage, (), self.dakuten) for passage in passages)

    def _one(self, text, spans, dakuten):
        marks = [Mark(found.end(), "。", 0.9) for found in re.finditer("け\n?り|立ち|本文", text)]
        for found in re.finditer("あはれ", text):
            marks += [Mark(found.start(), "「", 0.8), Mark(found.end(), "」", 0.8)]
        marks = [
            mark
            for mark in sorted(marks, key=lambda mark: mark.offset)
            if not any(span.start < mark.offset < span.end for span in spans)
        ]
        voicings = [Voicing(found.end() - 1, "は", "ば", 0.7) for found in re.finditer("なけれは", text) if dakuten]
        return Punctuated.of(text, marks, voicings=voicings)


@pytest.fixture(autouse=True)
def fixed_answers(request, monkeypatch):
    if request.node.get_closest_marker("with_models"):
        return
    splitter = SimpleNamespace(
        stream=lambda lines, **_: SimpleNamespace(
            model=SimpleNamespace(has_tagger=True), chosen_model=None, lines=map(split_line, lines)
        )
    )
    monkeypatch.setattr(sanskrit, "load_splitter", lambda *_: splitter)
    monkeypatch.setattr(japanese, "load_punctuator", lambda model, options, *_: FixedPunctuator(options))


@pytest.fixture
def convert(cli, tmp_path, monkeypatch):
    """Runs a command on a file of that name and content."""
    monkeypatch.chdir(tmp_path)

    def run(command, name, content, *options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return cli(command, name, *options)

    return run
