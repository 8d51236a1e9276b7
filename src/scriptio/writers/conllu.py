"""CoNLL-U, the format of Universal Dependencies. Words that are written together get a multiword line."""

from collections.abc import Iterator, Mapping, Sequence

from ..core.columns import Columns, Unit
from ..core.doc import Doc, Left, Word
from ..formats.conllu import Row, sentence
from .place import Place, first_offset, one_line, sentences_of


def conllu(doc: Doc, place: Place, columns: Columns) -> str:
    blocks = []
    for name, units, left in sentences_of(doc, place, columns):
        # The format allows no space in a token of several words.
        units = [unit._replace(text=("" if len(unit.words) > 1 else " ").join(unit.text.split())) for unit in units]
        text = "".join(unit.text + " " * unit.space_after for unit in units)
        without_token = (stretch for stretch in left if not any(_reason(unit, [stretch]) for unit in units))
        comments = [f"left = {reason}: {one_line(doc.source[start:end])}" for start, end, reason in without_token]
        cited = [f"ref = {ref}"] if (ref := place.citation(first_offset(units)).ref) else []
        blocks.append(sentence(name, text, list(_rows(units, left, columns)), cited + comments))
    return "".join(blocks)


def word_row(number: int, form: str, word: Word, features: Mapping[str, str], misc: Mapping[str, str]) -> Row:
    # A feature's value must start with a capital or a digit, and the DCS's formations of the aorist don't.
    capitalised = {name: value[:1].upper() + value[1:] for name, value in features.items()}
    return Row(str(number), form, word.lemma or "", word.upos or "", word.xpos or "", capitalised, misc)


def _reason(unit: Unit, left: Sequence[Left]) -> str | None:
    """Why a unit without words was left, if it was."""
    overlapping = (reason for start, end, reason in left if start < unit.end and unit.start < end)
    return None if unit.words else next(overlapping, None)


def _rows(units: Sequence[Unit], left: Sequence[Left], columns: Columns) -> Iterator[Row]:
    number = 1
    for unit in units:
        spacing = {} if unit.space_after else {"SpaceAfter": "No"}
        if len(unit.words) > 1:
            yield Row(f"{number}-{number + len(unit.words) - 1}", unit.text, misc=spacing)
            for count, word in enumerate(unit.words, number):
                yield word_row(count, word.text, word, columns.features(word), columns.misc(word))
        elif unit.words:
            (word,) = unit.words
            yield word_row(number, unit.text, word, columns.features(word), {**columns.misc(word), **spacing})
        else:
            misc = {"Left": reason.replace(" ", "_")} if (reason := _reason(unit, left)) else {}
            yield Row(
                str(number), unit.text, upos="X" if any(map(str.isalnum, unit.text)) else "PUNCT", misc=misc | spacing
            )
        number += max(len(unit.words), 1)
