"""Sanskrit in Tamil letters, with a raised number on each stop that Tamil has no letter for: த, த², த³ and த⁴."""

import re

TAMIL = "tamil"
NUMBERS = "²³⁴₂₃₄"
AVAGRAHA = "(அ)"
_STOPS = dict(zip("கசடதபஜ", ("कखगघ", "चछजझ", "टठडढ", "तथदध", "पफबभ", "जझजझ"), strict=True))
_SIGNS = "\u0bbe-\u0bcd\u0bd7"
_MARK = "[ʼ'’]"
# The number stands on the letter, or after its vowel sign.
_NUMBERED = re.compile(f"([{''.join(_STOPS)}])([{_SIGNS}]{{0,2}})([{NUMBERS}])")
_VOWELS = {"ரு": "ऋृ", "ரூ": "ॠॄ", "லு": "ऌॢ", "லூ": "ॡॣ"}
_LIQUID_VOWEL = re.compile(f"(்\x01?)?({'|'.join(_VOWELS)}){_MARK}")
_NASAL = re.compile("ம்[ʼˮ]")
_SHOWS_SANSKRIT = re.compile(f"{_NUMBERED.pattern}|{_NASAL.pattern}|[ரல][ுூ]ʼ|[\u0b82-\u0bcc]꞉")
_EARLY_NUMBER = re.compile(f"([{NUMBERS}])([{_SIGNS}])")


def shows_sanskrit(text: str) -> bool:
    """Without these signs, Tamil letters don't tell Sanskrit's sounds apart, and mostly spell Tamil."""
    return _SHOWS_SANSKRIT.search(text) is not None


def may_take_number(text: str) -> bool:
    return any(stop in text for stop in _STOPS)


def with_single_letters(text: str, silent: str) -> str:
    """Each sound that is spelt with several characters becomes its letter in Devanagari, filled up with `silent`."""

    def stop(found: re.Match[str]) -> str:
        return _STOPS[found[1]][1 + NUMBERS.index(found[3]) % 3] + found[2] + silent

    def vowel(found: re.Match[str]) -> str:
        return _VOWELS[found[2]][bool(found[1])].ljust(len(found[0]), silent)

    text = _LIQUID_VOWEL.sub(vowel, _NUMBERED.sub(stop, text)).replace(AVAGRAHA, "(ऽ)")
    return _NASAL.sub(lambda found: ("ं" if found[0][-1] == "ʼ" else "ँ") + 2 * silent, text)


def with_late_numbers(text: str) -> str:
    """A font can't join a vowel sign to its letter across a number."""
    return _EARLY_NUMBER.sub(r"\2\1", text)
