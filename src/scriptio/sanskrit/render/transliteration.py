"""Whole texts from one notation into another."""

from collections.abc import Sequence

from ..notation.devanagari import VIRAMA
from ..notation.orthography import Notation, spell
from ..notation.schemes import DEVANAGARI, INDIAN_SCRIPTS, letters
from ..notation.scripts import DEAD_CONSONANTS, SILENT, WITHOUT_V, as_devanagari, in_script
from ..options import SplitOptions
from ..text.gaps import AVAGRAHAS
from ..text.utterances import Line, Utterance
from .rewriting import rewritten_text
from .writing import avagraha_in, gap_in, typed_gaps


def spell_utterance(utterance: Utterance, notation: Notation, inserts: Sequence[str]) -> str:
    """The utterance's sounds in a notation, with these texts after them."""
    inserts = [gap_in(text, utterance.scheme, notation.scheme) for text in inserts]
    if utterance.text[utterance.starts[0]] in AVAGRAHAS:
        return avagraha_in(notation.scheme) + spell(
            utterance.sounds[1:], notation, utterance.accented, inserts=inserts[1:]
        )
    return spell(utterance.sounds, notation, utterance.accented, inserts=inserts)


def _transliterated(line: Line, utterance: Utterance, notation: Notation) -> str:
    gaps = typed_gaps(line, utterance)
    between_scripts = (
        utterance.scheme in INDIAN_SCRIPTS and utterance.scheme not in WITHOUT_V and notation.scheme in INDIAN_SCRIPTS
    )
    if not between_scripts or any(map(str.isalpha, "".join(gaps).translate(dict.fromkeys(map(ord, AVAGRAHAS))))):
        return spell_utterance(utterance, notation, gaps)
    # Letter by letter, which keeps every school's signs and marks as they are.
    text = as_devanagari(line.source[line.offset(utterance.starts[0]) : line.offset(utterance.ends[-1] - 1) + 1])
    dead = {ord(letter): letters(DEVANAGARI)[sound] + VIRAMA for letter, sound in DEAD_CONSONANTS.items()}
    return in_script(text.translate(dead).replace(SILENT, ""), notation.scheme)


def transliterate(
    text: str, target: str, source: str | None = None, accents: str | None = None, find: bool | None = None
) -> str:
    """The text's Sanskrit in another scheme, accents included. By default, a named `source` turns `find` off."""
    options = SplitOptions(source, target, accents=accents, find=source is None if find is None else find)
    return rewritten_text(text, options, _transliterated)
