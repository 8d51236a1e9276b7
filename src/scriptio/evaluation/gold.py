"""Gold rows from a built corpus or from a user's own file."""

from pathlib import Path
from typing import Any, NamedTuple

from ..corpora import get_corpus
from ..corpora.own.chj import is_word_table
from ..corpora.own.pairs import has_pairs, is_json, json_pairs
from ..corpora.own.sanskrit import read_own_sanskrit, sanskrit_pairing
from ..errors import ScriptioError
from ..formats.text import read_text
from ..japanese.text.letters import has_japanese


class GoldRow(NamedTuple):
    id: str
    input: str
    gold: str


class Gold(NamedTuple):
    name: str
    language: str
    rows: list[GoldRow]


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
    return Gold(
        title, "Sanskrit", [GoldRow(row["id"], row[column], " ".join(row["words"])) for row in rows if row[column]]
    )


def _is_japanese(path: Path, text: str, scheme: str | None) -> bool:
    """A Sanskrit table may have its header, or a translation, in Japanese."""
    if is_json(path, text):
        return any(has_japanese(pair.gold) for pair in json_pairs(path, text))
    if not has_japanese(text):
        return False
    return is_word_table(text) or not has_pairs(text, sanskrit_pairing(scheme))


def file_gold(path: Path, language: str | None = None, scheme: str | None = None, encoding: str | None = None) -> Gold:
    if language == "Japanese" or (language is None and _is_japanese(path, read_text(path, encoding), scheme)):
        from ..corpora.own.japanese import read_own_japanese

        return _japanese(path.name, read_own_japanese(path, encoding))
    pairs = read_own_sanskrit(path, scheme, encoding)
    return Gold(path.name, "Sanskrit", [GoldRow(f"line {pair.line}", pair.input, pair.gold) for pair in pairs])
