"""External sandhi as a table. It covers what happens where two words meet, and nothing inside a word.

Patterns are regular expressions over unaccented canonical sounds. The first standard rule that matches
is what `join` applies. Variants are the other things that texts do, the Vedic ones among them.
"""

from dataclasses import dataclass

from ..notation.sounds import AVAGRAHA, CONSONANTS, NO_GAP, SPACE, VOICED_CONSONANTS, VOWELS

Change = str | dict[str, str] | None  # It is a replacement, a replacement for each match, or no change.
FUSED = "+"  # The two vowels become one, which `left` gives.


@dataclass(frozen=True)
class Rule:
    name: str
    final: str  # It matches the end of the first word, where ^ is the start of a pronoun in -aḥ.
    initial: str  # It matches the start of the second.
    left: Change = None
    right: Change = None
    link: str = SPACE  # A romanised edition writes this between the two.
    is_variant: bool = False


def _variant(name: str, final: str, initial: str, left: Change = None, right: Change = None, link: str = SPACE) -> Rule:
    return Rule(name, final, initial, left, right, link, is_variant=True)


def _pairs(before: str, after: str) -> dict[str, str]:
    return dict(zip(before.split(), after.split(), strict=True))


VOWEL = f"[{VOWELS}]"
NOT_A = f"[{VOWELS[1:]}]"
CONSONANT = f"[{CONSONANTS}]"
VOICED_CONSONANT = f"[{VOICED_CONSONANTS}]"
VOICED = f"[{VOWELS}{VOICED_CONSONANTS}]"
AFTER_I_U = f"(?<=[{VOWELS[2:]}])"
PRONOUN = r"(?:(?<=\^s)|(?<=\^ez)|(?<=\^sy))aH"
PRONOUN_LIKE = r"(?:(?<=[sz])|(?<=[sz]y))aH"  # It also matches after its own start has changed, as in `caiṣa`.
_DOUBLING = "[gGjJdDnbBmyvl]"
STOP = "[kwtp]"
VOICING = _pairs("k w t p", "g q d b")
NASALS = _pairs("k w t p", "N R n m")
LENGTHENING = _pairs("a i u", "A I U")
# A consonant may be doubled after r. An aspirate takes its plain stop before it: `arddha`.
DOUBLED = {sound: sound + sound for sound in "kgcjwqRtdnpbmyvl"} | {
    sound: sound.lower() + sound for sound in "KGCJTDPB"
}
_A_BEFORE = {"[aA]": "A", "[iI]": "e", "[uU]": "o", "[eE]": "E", "[oO]": "O"}
_SPELLED = {"[aA]": "a", "[iI]": "i", "[uU]": "u", "[eE]": "e", "[oO]": "o", "A": "ā", "E": "ai", "O": "au"}

_VOWEL_RULES = [
    *(Rule(f"a + {_SPELLED[v]} → {_SPELLED.get(to, to)}", "[aA]", v, to, link=FUSED) for v, to in _A_BEFORE.items()),
    Rule("a + ṛ → ar", "[aA]", "[fF]", "a", "r", NO_GAP),
    Rule("a + ḷ → al", "[aA]", "x", "a", "l", NO_GAP),
    Rule("i + i → ī", "[iI]", "[iI]", "I", link=FUSED),
    Rule("u + u → ū", "[uU]", "[uU]", "U", link=FUSED),
    Rule("ṛ + ṛ → ṝ", "[fF]", "[fF]", "F", link=FUSED),
    Rule("i + vowel → y", "[iI]", VOWEL, "y"),
    Rule("u + vowel → v", "[uU]", VOWEL, "v"),
    Rule("ṛ + vowel → r", "[fF]", VOWEL, "r"),
    Rule("e + a → e '", "e", "a", right="", link=AVAGRAHA),
    Rule("o + a → o '", "o", "a", right="", link=AVAGRAHA),
    Rule("e + vowel → a", "e", NOT_A, "a"),
    Rule("o + vowel → av", "o", NOT_A, "av"),
    Rule("ai + vowel → ā", "E", VOWEL, "A"),
    Rule("au + vowel → āv", "O", VOWEL, "Av"),
    Rule("short vowel + ch → cch", "[aiuf]", "C", right="cC"),
    _variant("ā + ch → cch", "[AIUeoEO]", "C", right="cC"),
    _variant("vowel + ch, not doubled", "[aiuf]", "C"),
    _variant("ri + vowel → ryy", "(?<=r)[iI]", f"[{VOWELS[:2]}{VOWELS[4:]}]", "yy"),
    _variant("ru + vowel → rvv", "(?<=r)[uU]", f"[{VOWELS[:4]}{VOWELS[6:]}]", "vv"),
    _variant("e + vowel → ay", "e", NOT_A, "ay"),
    _variant("o + vowel → a", "o", NOT_A, "a"),
    _variant("ai + vowel → āy", "E", VOWEL, "Ay"),
    _variant("au + vowel → ā", "O", VOWEL, "A"),
    _variant("au + a → o a (Vedic)", "O", "a", "o"),
    _variant("a + e → e", "[aA]", "e", "e", link=FUSED),
    _variant("a + o → o", "[aA]", "o", "o", link=FUSED),
    _variant("a + ṛ → ār", "[aA]", "f", "A", "r", NO_GAP),
    _variant("pragṛhya vowel, unchanged", "[IUueo]", VOWEL),
    _variant("a + ṛ → a ṛ (Vedic)", "[aA]", "f", "a"),
    _variant("ā + vowel → ām̐ (Vedic)", "[aA]", VOWEL, _pairs("a A", "aM AM")),
    _variant("a + vowel → ām̐ (Vedic)", "a", VOWEL, "AM"),
    _variant("final vowel lengthened (Vedic)", "[aiu]", CONSONANT, LENGTHENING),
    _variant("u + vowel → ū (Vedic)", "u", VOWEL, "U"),
]

_VISARGA_RULES = [
    Rule("saḥ + consonant → sa", PRONOUN, CONSONANT, "a"),
    Rule("as + a → o '", "aH", "a", "o", "", AVAGRAHA),
    Rule("as + voiced → o", "aH", VOICED_CONSONANT, "o"),
    Rule("as + vowel → a", "aH", NOT_A, "a"),
    Rule("ās + voiced → ā", "AH", VOICED, "A"),
    Rule("r + r → long vowel", "ar|[iu][Hr]", "r", _pairs("ar iH ir uH ur", "A I I U U")),
    Rule("r + r → r", "(?<=[AIUeoEO])r|(?<=[IUeoEO])H", "r", ""),
    Rule("s + voiced → r", f"{AFTER_I_U}H", VOICED, "r"),
    Rule("ḥ + c → ś", "[Hr]", "[cC]", "S"),
    Rule("ḥ + ṭ → ṣ", "[Hr]", "[wW]", "z"),
    Rule("ḥ + t → s", "[Hr]", "[tT]", "s"),
    Rule("r + voiceless → ḥ", "r", "[kKpPSzs]", "H"),
    _variant("saḥ + consonant → sa", PRONOUN_LIKE, CONSONANT, "a"),
    _variant("saḥ + a → sa a (Vedic)", PRONOUN_LIKE, "a", "a"),
    *(_variant("saḥ + vowel, fused (Vedic)", PRONOUN_LIKE, v, to, link=FUSED) for v, to in _A_BEFORE.items()),
    _variant("as + a → o a (Vedic)", "aH", "a", "o"),
    _variant("ar + voiced → ar", "(?<=[aA])H", VOICED, "r"),
    _variant("r + consonant, doubled", f"{AFTER_I_U}H|r", _DOUBLING, "r", DOUBLED),
    _variant("ar + consonant, doubled", "(?<=[aA])H", _DOUBLING, "r", DOUBLED),
    _variant("ar + r → ā", "aH", "r", "A"),
    _variant("ar + voiced → o", "ar", VOICED_CONSONANT, "o"),
    _variant("bhoḥ + voiced → bho", "(?<=Bo)H", VOICED, ""),
    _variant("as + k, p → s", "(?<=[aA])[Hr]", "[kKpP]", "s"),
    _variant("is + k, p → ṣ", f"{AFTER_I_U}[Hr]", "[kKpP]", "z"),
    _variant("is + t → ṣ ṭ (Vedic)", f"{AFTER_I_U}[Hr]", "t", "z", "w"),
    *(_variant("ḥ + sibilant, doubled", "[Hr]", sibilant, sibilant) for sibilant in "Szs"),
    _variant("ḥ lost before s + consonant", "[Hr]", f"[Szs](?={CONSONANT})", ""),
    _variant("ḥ + ts → ḥ", "H", "t(?=s)"),
]

_STOP_RULES = [
    Rule("t + c → c", "t", "[cC]", "c"),
    Rule("t + j → j", "t", "[jJ]", "j"),
    Rule("t + ṭ → ṭ", "t", "[wW]", "w"),
    Rule("t + ḍ → ḍ", "t", "[qQ]", "q"),
    Rule("t + l → l", "t", "l", "l"),
    Rule("t + ś → c ch", "t", "S", "c", "C"),
    Rule("stop + nasal → nasal", STOP, "[nm]", NASALS),
    *(Rule("stop + h → aspirate", stop, "h", VOICING, to) for stop, to in _pairs("k w t p", "G Q D B").items()),
    Rule("stop + voiced → voiced", STOP, VOICED, VOICING),
    _variant("t + ś → c ś", "t", "S", "c"),
    _variant("t + ś → ch", "t", "[SC]", "", "C"),
    _variant("t + tv, tr → tv, tr", "t", "t(?=[vry])", ""),
    _variant("t + dv, dhy → dv, dhy", "t", "[dD](?=[vry])", ""),
    _variant("t + jñ, jv → jñ, jv", "t", "j(?=[Yvy])", ""),
    _variant("stop + nasal → voiced", STOP, "[nm]", VOICING),
    _variant("stop + h → voiced", STOP, "h", VOICING),
    _variant("stop + ś → ch", "[kwp]", "S", right="C"),
    _variant("ṭ + vowel → ḷ (Vedic)", "w", VOWEL, "L"),
    _variant("ṭ + s → ṭ ts (Vedic)", "w", "s", "wt"),
]

_CLASS_NASALS = {"[kKgG]": "N", "[cCjJ]": "Y", "[wWqQ]": "R", "[tTdDn]": "n"}
_NASAL_RULES = [
    Rule("m + consonant → ṃ", "m", CONSONANT, "M"),
    Rule("n + vowel → nn", "(?<=[aiuf])[nNR]", VOWEL, _pairs("n N R", "nn NN RR")),
    Rule("n + c → ṃś", "n", "[cC]", "MS"),
    Rule("n + ṭ → ṃṣ", "n", "[wW]", "Mz"),
    Rule("n + t → ṃs", "n", "[tT]", "Ms"),
    Rule("n + j → ñ", "n", "[jJ]", "Y"),
    Rule("n + ḍ → ṇ", "n", "[qQ]", "R"),
    Rule("n + ś → ñ ch", "n", "S", "Y", "C"),
    Rule("n + l → m̐l", "n", "l", "Ml"),
    *(_variant("m + stop → its nasal", "m", stops, nasal) for stops, nasal in _CLASS_NASALS.items()),
    *(_variant("m + semivowel, nasalised", "m", glide, "M" + glide) for glide in "ylv"),
    _variant("m + hn → n", "m", "h(?=n)", "n"),
    _variant("m + labial → m", "m", "[pPbBm]"),
    _variant("m written ṃ", "m", VOWEL, "M"),
    _variant("n + ś → ñ ś", "n", "[ScC]", "Y"),
    _variant("n + ś → ñc ch", "n", "S", "Yc", "C"),
    _variant("n + ś → ṃś ch", "n", "S", "MS", _pairs("S", "C")),
    _variant("n + l → l", "n", "l", "l"),
    _variant("n + l → lm̐", "n", "l", "lM"),
    _variant("n + consonant → ṃ", "n", "[lyvrhjJSsqQ]", "M"),
    _variant("n + dental → ṃ", "n", "[dDnm]", "M"),
    _variant("n + s → nt s (Vedic)", "n", "s", "nt"),
    _variant("ṅ + s → ṅk s (Vedic)", "N", "[Szs]", "Nk"),
    _variant("n + t, unchanged (Vedic)", "n", "[tT]"),
    _variant("ān + vowel → ām̐ (Vedic)", "(?<=A)n", VOWEL, "M"),
    _variant("īn + voiced → īm̐r (Vedic)", "(?<=[IUF])n", VOICED, "Mr"),
    _variant("n + p → m̐ḥ (Vedic)", "n", "[pPkK]", "MH"),
    _variant("n + p → m̐s (Vedic)", "n", "[pPkK]", "Ms"),
    _variant("ūn + t → m̐ṣ ṭ (Vedic)", "(?<=[IUF])n", "t", "Mz", "w"),
]

RULES = (*_VOWEL_RULES, *_VISARGA_RULES, *_STOP_RULES, *_NASAL_RULES)
NO_CHANGE = Rule("no change", "", "")  # It applies where no standard rule does.
PAUSE = _variant("pause: no sandhi", "", "")  # It stands between verse quarters, and in text that is already split.
STANDARD_NAMES = frozenset(rule.name for rule in (*RULES, NO_CHANGE) if not rule.is_variant)

# After i, u, ṛ, e, o, r or k a word's first dental may turn retroflex, on top of any other rule.
RETROFLEX_INITIALS = _pairs("st sT sn s n", "zw zW zR z R")
# Words whose ḥ stands for r, so that `punaḥ api` joins as `punar api`.
R_FINAL = frozenset({"punaH", "prAtaH", "antaH", "svaH", "ahaH", "sanutaH", "BrAtaH", "dvAH", "vAH"})
