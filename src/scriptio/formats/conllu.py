"""Writes sentences in CoNLL-U, the format of Universal Dependencies."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

_NOTHING: Mapping[str, str] = MappingProxyType({})


class Row(NamedTuple):
    """A word, or a token of several words with a range such as "1-2" for its number. The syntax columns stay empty."""

    number: str
    form: str
    lemma: str = ""
    upos: str = ""
    xpos: str = ""
    features: Mapping[str, str] = _NOTHING
    misc: Mapping[str, str] = _NOTHING


def _escaped(value: str) -> str:
    return re.sub(r"\s", r"\\s", value.replace("\\", "\\\\").replace("|", "\\p"))


def misc_column(values: Mapping[str, str]) -> str:
    return "|".join(f"{name}={_escaped(value)}" for name, value in values.items())


def row_line(row: Row) -> str:
    features = "|".join(f"{name}={row.features[name]}" for name in sorted(row.features, key=str.lower))
    columns = (row.number, row.form, row.lemma, row.upos, row.xpos, features, "", "", "", misc_column(row.misc))
    return "\t".join(column or "_" for column in columns)


def sentence(sentence_id: str, text: str, rows: Sequence[Row], comments: Sequence[str] = ()) -> str:
    """In composed form, as the format demands. Without rows there is no sentence, and the result is empty."""
    header = [f"# sent_id = {'_'.join(sentence_id.split())}", f"# text = {' '.join(text.split())}"]
    header += [f"# {comment}" for comment in comments]
    return unicodedata.normalize("NFC", "\n".join([*header, *map(row_line, rows), "", ""])) if rows else ""
