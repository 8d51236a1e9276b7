"""Gold rows from a built corpus or from a user's own file."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..corpora import get_corpus
from ..corpora.own.analysed import conllu_sentences
from ..corpora.own.chj import is_word_table
from ..corpora.own.pairs import has_pairs, is_json, json_pairs
from ..corpora.own.sanskrit import read_own_sanskrit, sanskrit_pairing
from ..corpora.sanskrit.treebank import is_treebank
from ..errors import ScriptioError
from ..formats.conllu_input import WORD_SEPARATOR, Sentence
from ..formats.text import read_text
from ..japanese.text.letters import has_japanese
from .analysis_scores import Analysis, Tagset


class GoldRow(NamedTuple):
    id: str
    input: str
    gold: str
    analyses: Sequence[Analysis | None] = ()  # In Sanskrit, each gold word or compound member has one.
    tagset: Tagset = Tagset()


class Gold(NamedTuple):
    name: str
    language: str
    rows: list[GoldRow]
    words_given: bool = False  # The inputs are words already, with a tab between them.


def _japanese(name: str, rows: list[dict[str, Any]]) -> Gold:
    return Gold(name, "Japanese", [GoldRow(row["id"], row["input"], row["gold"]) for row in rows])


def corpus_gold(corpora: Path, name: str, split: str, devanagari: bool = False) -> Gold:
    from ..corpora.corpus import read_split

    built = corpora / name / "data"
    if (splits := sorted(path.stem for path in built.glob("*.parquet"))) and split not in splits:
        raise ScriptioError(f"{name} has no {split} split, only {', '.join(splits)}")
    rows, title, column = read_split(corpora, name, split), f"{name} ({split})", "devanagari" if devanagari else "text"
    if devanagari and column not in rows[0]:
        raise ScriptioError(f"{name} has no text in Devanagari")
    if get_corpus(name).language == "ja":
        return _japanese(title, rows)
    return Gold(title, "Sanskrit", [_sanskrit_row(row, row[column]) for row in rows if row[column]])


def _sanskrit_row(row: dict[str, Any], text: str) -> GoldRow:
    columns = zip(*(row.get(name, ()) for name in ("lemmas", "upos", "features")), strict=True)
    analyses = [Analysis._make(fields) if fields[0] else None for fields in columns]
    return GoldRow(row["id"], text, " ".join(row["words"]), analyses, Tagset(one_past=is_treebank(row)))


def _with_tagset(rows: Sequence[GoldRow]) -> list[GoldRow]:
    tagset = Tagset.for_gold([list(filter(None, row.analyses)) for row in rows])
    return [row._replace(tagset=tagset) for row in rows]


def _conllu_gold(path: Path, sentences: Sequence[Sentence]) -> Gold:
    rows = []
    for sentence in sentences:
        words = WORD_SEPARATOR.join(word.form for word in sentence.words)
        analyses = [Analysis(word.lemma, word.upos, word.features) if word.lemma else None for word in sentence.words]
        rows.append(GoldRow(f"line {sentence.line}", words, words, analyses))
    if not any(any(row.analyses) for row in rows):
        raise ScriptioError(f"{path} has no lemmas to score against")
    return Gold(path.name, "Sanskrit", _with_tagset(rows), words_given=True)


def _analysed_lines(path: Path, text: str) -> Gold:
    """JSON lines whose `gold` lists each word's lemma, part of speech and features."""
    rows = []
    for number, line in enumerate(text.splitlines(), start=1):
        try:
            if line.strip():
                record = json.loads(line)
                analyses = [Analysis._make(map(str, word)) for word in record["gold"]]
                rows.append(GoldRow(f"line {number}", str(record["input"]), "", analyses))
        except (ValueError, KeyError, TypeError) as error:
            expected = 'an "input", and a "gold" list of [lemma, part of speech, features]'
            raise ScriptioError(f"{path}, line {number}: expected {expected}") from error
    return Gold(path.name, "Sanskrit", _with_tagset(rows))


def _is_japanese(path: Path, text: str, scheme: str | None) -> bool:
    """A Sanskrit table may have its header, or a translation, in Japanese."""
    if is_json(path, text):
        return any(has_japanese(pair.gold) for pair in json_pairs(path, text))
    if not has_japanese(text):
        return False
    return is_word_table(text) or not has_pairs(text, sanskrit_pairing(scheme))


def file_gold(path: Path, language: str | None = None, scheme: str | None = None, encoding: str | None = None) -> Gold:
    text = read_text(path, encoding)
    if language != "Japanese" and not has_japanese(text):
        if sentences := conllu_sentences(path, text):
            return _conllu_gold(path, sentences)
        if re.match(r'\s*\{.*"gold"\s*:\s*\[', text):
            return _analysed_lines(path, text)
    if language == "Japanese" or (language is None and _is_japanese(path, text, scheme)):
        from ..corpora.own.japanese import read_own_japanese

        return _japanese(path.name, read_own_japanese(path, encoding))
    pairs = read_own_sanskrit(path, scheme, encoding)
    return Gold(path.name, "Sanskrit", [GoldRow(f"line {pair.line}", pair.input, pair.gold) for pair in pairs])
