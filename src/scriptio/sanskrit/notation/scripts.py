"""The other Indian scripts. They spell as Devanagari does, so they are read and written by way of it."""

import re
import unicodedata
from functools import cache

from .schemes import DEVANAGARI, library_tables
from .tamil import TAMIL, with_late_numbers, with_single_letters

SILENT = "\x01"  # This stands for a character that belongs to the letter before it.
_BLOCKS = {
    "bengali": "\u0980-\u09ff",
    "gujarati": "\u0a80-\u0aff",
    "oriya": "\u0b00-\u0b7f",
    TAMIL: "\u0b80-\u0bff",
    "telugu": "\u0c00-\u0c7f",
    "kannada": "\u0c80-\u0cff",
    "malayalam": "\u0d00-\u0d7f",
    "grantha": "\U00011300-\U0001137f",
    "newa": "\U00011400-\U0001147f",
    "sharada": "\U00011180-\U000111df",
}
_IN_A_BLOCK = re.compile("|".join(f"(?P<{script}>[{block}])" for script, block in _BLOCKS.items()))
# Sanskrit in Tamil letters has a kind of colon for its visarga.
_IN_ANY_BLOCK = re.compile(f"[{''.join(_BLOCKS.values())}꞉]")
AVAGRAHAS = "ऽঽઽଽఽಽഽ\U0001133d\U000111c1\U00011447"
WITHOUT_V = ("bengali", "oriya")  # They write b for v.
# Consonants with no vowel that have a letter of their own: the khaṇḍa ta, the chillus and the nakāra pollu.
DEAD_CONSONANTS = dict(zip("ৎൺൻർൽൾൿൔൕ\u0c5d\u0cdd", "tRnrlLkmynn", strict=True))
# Letters that the library's tables don't have, with their equivalents in Devanagari.
_FURTHER_LETTERS = {
    "ব": "व",
    "ৰ": "र",
    "ৱ": "व",
    "\u09df": "य",
    "\u09dc": "ड",
    "\u09dd": "ढ",
    "ଵ": "व",
    "ୱ": "व",
    "ବ": "व",
    "ୟ": "य",
    "\u0b5c": "ड",
    "\u0b5d": "ढ",
    "ൗ": "ौ",
    "\U00011357": "ौ",
    "\u0c00": "ँ",
    "\u0c81": "ँ",
    "\u0cf1": "\u1cf5",
    "\u0cf2": "\u1cf6",
    "\U000111c2": "\u1cf5",
    "\U000111c3": "\u1cf6",
    "\U0001135e": "\ua8f3",
    "\U0001135f": "\ua8f4",
    "\U000111c4": "ॐ",
    "\U00011448": "ं",
    "\U00011446": "़",
    "\U00011460": "\u1cf5",
    "\U00011461": "\u1cf6",
    "\U0001144b": "।",
    "\U0001144c": "॥",
    "ன": "न",
    "ற": "ऱ",
    "ழ": "ऴ",
    "ஂ": "ं",
    "ஃ": "ः",
}
# A letter or a vowel sign that is typed in parts.
_IN_PARTS = re.compile(
    "[\u09af\u09a1\u09a2]\u09bc|[\u0b21\u0b22]\u0b3c|\u09c7[\u09be\u09d7]|\u0b47[\u0b3e\u0b56\u0b57]|\u0c46\u0c56"
    "|[\u0cbf\u0cc6\u0cca][\u0cc2\u0cd5\u0cd6]+|[\u0d46\u0d47][\u0d3e\u0d57]|\U00011347[\U0001133e\U00011357]"
    "|[\u0bc6\u0bc7][\u0bbe\u0bd7]|\u0b92\u0bd7"
)
_GROUPS = ("vowels", "vowel_marks", "yogavaahas", "virama", "consonants", "symbols")


def uses_other_scripts(text: str) -> bool:
    return _IN_ANY_BLOCK.search(text) is not None


def script_of(letters: str) -> str:
    found = _IN_A_BLOCK.search(letters)
    return (found and found.lastgroup) or DEVANAGARI


@cache
def _from_devanagari(script: str) -> dict[str, str]:
    tables = library_tables(script)
    return {
        letter: spelling
        for group in _GROUPS
        for letter, spelling in tables[group].items()
        if len(letter) == 1 and spelling
    }


@cache
def _reading_table() -> dict[int, str]:
    table = {
        spelling: letter
        for script in _BLOCKS
        for letter, spelling in _from_devanagari(script).items()
        if len(spelling) == 1
    }
    table.pop(".")  # The library's Tamil has it for a daṇḍa.
    return str.maketrans(table | _FURTHER_LETTERS)


@cache
def _writing_table(script: str) -> dict[int, str]:
    spellings = _from_devanagari(script) | ({"व": "ବ"} if script == "oriya" else {})
    return str.maketrans({letter: spelling for letter, spelling in spellings.items() if letter not in "।॥"})


def _whole(parts: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", parts[0])[0].ljust(len(parts[0]), SILENT)


def as_devanagari(text: str) -> str:
    """The text with these scripts in Devanagari, and every character in its place."""
    if not uses_other_scripts(text):
        return text
    text = with_single_letters(text, SILENT).replace("\U0001142e\U00011446", "ळ" + SILENT)  # Newa's dotted l
    return _IN_PARTS.sub(_whole, text).translate(_reading_table())


def in_script(devanagari: str, script: str) -> str:
    if script == DEVANAGARI:
        return devanagari
    text = devanagari.translate(_writing_table(script))
    if script == TAMIL:
        return with_late_numbers(text)
    return text.replace("୍ବ", "୍ୱ").replace("ମ୍ୱ", "ମ୍ବ").replace("ବ୍ୱ", "ବ୍ବ") if script == "oriya" else text
