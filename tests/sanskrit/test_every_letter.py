"""No letter is lost or made up, wherever a text begins or breaks off. The shipped models are used."""

import re
import unicodedata
import warnings
from random import Random

import pytest

import scriptio
from scriptio.sanskrit.notation.sounds import plain
from scriptio.sanskrit.text.reading import read_line

# These are validation lines of the DCS and of the Rigveda.
LINES = {
    "classical": [
        "evam uktvā phalair mūlaiḥ puṣpair vanyaiś ca rāghavam",
        "babhūva vimanās trasto na caivovāca kiṃcana",
        "pakvam āśu jarāṃ yāti nātyuṣṇagurudoṣalam",
        "dharmaḥ śruto 'tha dṛṣṭo vā kathito vā kṛto 'pi vā",
        "kṛṣijīvī ślīpadī ca sadbhir nindita eva ca",
        "tayor utpādayāpatyaṃ saṃtānāya kulasya naḥ",
        "samāśvāsya snuṣe te ca bhīṣmaṃ dharmabhṛtāṃ varam",
    ],
    "vedic": [
        "ā́ naḥ sóme svadhvará iyānó átyo ná tośate",
        "yó árcato bráhmakr̥tim áviṣṭho yūyám pāta svastíbhiḥ sádā naḥ",
        "yā́ni sthā́nāny aśvinā dadhā́the divó yahvī́ṣv óṣadhīṣu vikṣú",
        "táṣṭeva vr̥kṣáṁ vaníno ní vr̥ścasi paraśvéva ní vr̥ścasi",
    ],
}
# Sandhi makes a retroflex at a distance, and an edition may write a final as it would be before a voiced sound.
ALIKE = str.maketrans("RzwWqQ", "nstTdD")
FINALS = {"M": "m", "s": "H", "r": "H", "H": "r", "d": "t", "g": "k", "q": "w", "b": "p"}


def cut_at_random(line, random):
    starts = [place for place, letter in enumerate(line) if not unicodedata.category(letter).startswith("M")]
    start, end = sorted(random.sample([*starts, len(line)], 2))
    return random.choice([line[start:], line[:end], line[start:end]]).strip()


def lost_letters(result):
    """What is wrong with the words, judged without the rule table: sandhi changes only the edges of a word."""
    spans = [word.span for word in result.words] + [(start, end) for start, end, _ in result.left]
    for place, letter in enumerate(result.source):
        if letter.isalpha() and letter != "ऽ" and not any(start <= place < end for start, end in spans):
            yield f"{letter} is in no word"
    utterances, forms = read_line(result.source).utterances, [plain(word.form) for word in result.words]
    if not utterances:
        return
    typed = plain("".join(utterance.phrase.sounds for utterance in utterances))
    # The shortest words lie wholly within a junction, as `ā u` and `aḥ a` do in `o`.
    if len(forms[0]) > 2 and forms[0][0] != typed[0]:
        yield "the first sound changed"
    if len(forms[-1]) > 1 and forms[-1][-1] not in (typed[-1], FINALS.get(typed[-1])):
        yield "the last sound changed"
    pattern = ".{0,4}".join(form[number > 0 : -2].translate(ALIKE) for number, form in enumerate(forms))
    if not re.fullmatch(pattern + ".{0,2}", typed.translate(ALIKE)):
        yield "the inside of a word changed"


@pytest.mark.parametrize("script", ["iast", "devanagari"])
@pytest.mark.parametrize("model", LINES)
def test_a_line_that_is_cut_at_any_letter_keeps_them_all(model, script):
    random = Random(0)
    lines = [line if script == "iast" else scriptio.transliterate(line, script) for line in LINES[model]]
    with warnings.catch_warnings(action="ignore"):
        results = scriptio.split([cut_at_random(random.choice(lines), random) for _ in range(150)], model, top_k=1)
    assert [(result.source, result.text) for result in results if any(lost_letters(result))] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("gyānaṃ labhate", "gyānam labhate"),
        ("dhāsyur nv eṣa iti", "dhāsyuḥ nu eṣaḥ iti"),
        ("tasthuṣā", "tasthuṣā"),
        ("वनं गच्छ\nन्ते तथैव च", "वनम् गच्छन्ते\nतथा एव च"),
        ("phala\nndadāti", "phalam\ndadāti"),
        ("प्रा॒ण मन्ने॑न", "प्रा॒णम् अन्ने॑न"),
        ("tath aiva", "tathā eva"),
        ("tath' âiva", "tathā eva"),
        ("tathâiva", "tathā eva"),
        ("udyann.adya.vi.no.bhaja.", "udyan.adya.vi.naḥ.bhaja."),
        ("rāmo\ngacchati", "rāmaḥ\ngacchati"),
    ],
)
def test_texts_as_editions_and_manuscripts_have_them(text, expected):
    assert scriptio.split(text).text == expected


@pytest.mark.parametrize(("text", "kept"), [("[...]ntathaiva", "[...]n"), ("□ न्तथैव", "□ न्")])
def test_no_sandhi_is_assumed_with_a_lacuna(text, kept):
    assert scriptio.split(text).text.startswith(kept)


def test_a_consonant_after_a_space_is_not_counted_twice():
    assert scriptio.split("तावती रोषधयोजायन्त", "vedic").text.startswith("तावतीः ओषधयः")


def test_a_compound_without_an_ending_is_sanskrit():
    assert scriptio.split("धराधरेन्द्रनन्दिनीविलासबन्धुबन्धुर").text.endswith("नन्दिनी विलास बन्धु बन्धुर")


def test_a_word_that_only_sandhi_with_missing_text_explains_stays_and_is_flagged():
    (word,) = scriptio.split("rāmo").words
    assert (word.text, word.flagged) == ("rāmo", True) and word.confidence <= 0.5
