"""Whatever the edits are, the markup stays with its words, the witness can be had back, and TEI stays valid."""

import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scriptio.core.edits import Change, Edit, TaggedWord, apply_edits
from scriptio.files.japanese import JAPANESE
from scriptio.files.sanskrit import sanskrit
from scriptio.formats.tei_markup import MarkupWriter

from .test_tei import OURS, choice, runs_of

SANSKRIT = sanskrit(None)
OPENING, CLOSING = "<TEI><text><body>", "</body></text></TEI>"
# Both are from the content models of tei_all.
HOLD_NO_TEXT = {"choice", "app", "subst", "lg", "cit", "body"}
HOLD_NO_WORDS = HOLD_NO_TEXT | {"ex", "am", "m", "idno"}


def letters(text):
    return "".join(text.split())


def text_of(body, language):
    return "".join(run.text for run in runs_of(OPENING + body + CLOSING, language))


def rewritten(body, language, changes, markup=False):
    """The body has one run of text."""
    write = MarkupWriter().written if markup else lambda run, changes: run.edited(change.edit for change in changes)
    runs = runs_of(OPENING + body + CLOSING, language)
    source = "".join(write(run, changes) if run.text else run.edited([]) for run in runs)
    return source.removeprefix(OPENING).removesuffix(CLOSING)


def reading(start, end, text):
    words = [TaggedWord(*word.span(), word[0], "X", {}, 0.6) for word in re.finditer(r"\w+", text)]
    return Change(Edit(start, end, text), 0.9, words)


def mark(offset, sign):
    return Change(Edit(offset, offset, sign, joins_next=sign == "「"), 0.9)


def w(text, lemma=None):
    return f'<w lemma="{lemma or text}" pos="X" {OURS} cert="0.60">{text}</w>'


WORD = st.text("kuraā", min_size=1, max_size=5)
AROUND = ["<persName>{}</persName>", "<app><lem>{}</lem><rdg>ka</rdg></app>", "<choice><sic>ka</sic><corr>{}</corr></choice>", "{}"]  # fmt: skip


@given(WORD, st.lists(WORD, min_size=1, max_size=3), st.sampled_from(" -"), st.sampled_from(AROUND), st.sampled_from(["", " "]))  # fmt: skip
def test_what_replaces_a_word_stays_in_its_element_and_before_its_note(typed, words, separator, around, space):
    line, text = f"<l>ca{space}{around}<note>B</note>{space}tu</l>", separator.join(words)
    changes = [Change(Edit(2 + len(space), 2 + len(space + typed), text), 0.9)]
    assert rewritten(line.format(typed), SANSKRIT, changes) == line.format(text)
    tagged = typed if text == typed else choice(typed, text)
    assert rewritten(line.format(typed), SANSKRIT, changes, markup=True) == line.format(tagged)


@pytest.mark.parametrize(
    "edits",
    [[(0, 4, "rāmaḥ"), (4, 4, " "), (4, 9, "avnam")], [(0, 4, "rāmaḥ"), (5, 9, "avnam")], [(0, 9, "rāmaḥ avnam")]],
)
def test_a_new_first_letter_goes_into_the_element_of_its_word(edits):
    changes = [Change(Edit(*edit), 0.9) for edit in edits]
    assert rewritten("<p>rāmo\n <hi>vnaṃ</hi></p>", SANSKRIT, changes) == "<p>rāmaḥ\n <hi>avnam</hi></p>"


@pytest.mark.parametrize(("typed", "written"), [("pra|coditaḥ", "प्र|चोदितः"), ("śuddhimat|taraḥ", "शुद्धिमत्|तरः")])
def test_a_tag_keeps_its_place_in_a_word_that_changes_its_script(typed, written):
    changes = [Change(Edit(0, len(typed) - 1, written.replace("|", "")), 0.9)]
    line = "<l>{}<hi>{}</hi></l>"
    assert rewritten(line.format(*typed.split("|")), SANSKRIT, changes) == line.format(*written.split("|"))


@pytest.mark.parametrize("body", ["<lg>\n{}\n</lg>", "<p><lg>{}</lg></p>", "<p>{}</p>"])
def test_a_mark_between_a_poems_lines_goes_into_the_line_that_it_ends_or_opens(body):
    poem, marks = "<l>{}春は{}</l>\n<note>注</note><l>{}来ぬ{}</l>", [(0, "「"), (2, "、"), (2, "「"), (4, "。")]
    plain, changes = body.format(poem.format(*[""] * 4)), [mark(*place) for place in marks]
    assert rewritten(plain, JAPANESE, changes) == body.format(poem.format(*(sign for _, sign in marks)))
    tagged = (f'<pc {OURS} cert="0.90">{sign}</pc>' for _, sign in marks)
    assert rewritten(plain, JAPANESE, changes, markup=True) == body.format(poem.format(*tagged))


def test_no_mark_is_put_where_only_elements_may_stand():
    poem = "<lg><l>春は{}</l><lb/><gap/></lg>"
    assert rewritten(poem.format(""), JAPANESE, [mark(3, "、"), mark(4, "。")]) == poem.format("、")


@pytest.mark.parametrize("name", ["ex", "am", "m"])
def test_an_element_that_cannot_hold_a_word_is_taken_whole(name):
    typed, changes = f"gacchat<{name}>īti ca</{name}>", [reading(0, 10, "gacchati iti"), reading(11, 13, "ca")]
    expected = choice(typed, " ".join(map(w, ["gacchati", "iti", "ca"])))
    assert rewritten(f"<p>{typed}</p>", SANSKRIT, changes, markup=True) == f"<p>{expected}</p>"
    typed = f"gaccha<{name}>ti</{name}>"
    assert rewritten(f"<p>{typed}</p>", SANSKRIT, [reading(0, 8, "gacchati")], True) == f"<p>{w(typed, 'gacchati')}</p>"


@pytest.mark.parametrize("lacuna", ["<gap/>", "<gap><desc>torn</desc></gap>", "<unclear/>", "<damage><gap/></damage>"])
def test_the_language_sees_a_lacuna(lacuna):
    assert text_of(f"<l>rāmo{lacuna} न्तथैव {lacuna}</l>", SANSKRIT) == "rāmo□ न्तथैव □"


ELEMENTS = [
    *AROUND,
    *(f"<{name}>{{}}</{name}>" for name in ("hi", "seg", "supplied")),
    "{}<note>ka</note><lb/>",
    "<cit><quote>{}</quote><bibl>ka</bibl><quote>k</quote></cit>",
    "<subst><add>k</add><del>ka</del><add>{}</add></subst>",
]
LEAVES = ["ka", "a k", "ak a", "&amp;", "<ex>a k</ex>", "<am>k</am>", "<m>a<hi>k</hi></m>", "<idno>ka</idno>", "<choice><am>k</am><ex>ak</ex></choice>"]  # fmt: skip
CONTENT = st.recursive(
    st.sampled_from(LEAVES),
    lambda inner: st.builds(
        str.format, st.sampled_from(ELEMENTS), st.lists(inner, min_size=1, max_size=3).map("".join)
    ),
    max_leaves=6,
)


@st.composite
def edited_texts(draw):
    """A body, its language, and changes of the kind that this language makes."""
    language, parts = draw(st.sampled_from([SANSKRIT, JAPANESE])), draw(st.lists(CONTENT, min_size=1, max_size=3))
    body = f"<p>a{''.join(parts)}</p>" if language.is_spaced else f"<lg><l>a{'</l><l>'.join(parts)}</l></lg>"
    text, changes = text_of(body, language), []
    for start, end in pairwise(sorted({0, len(text), *draw(st.lists(st.integers(0, len(text)), max_size=6))})):
        typed = text[start:end]
        if language.is_spaced:
            changes.append(reading(start, end, draw(st.sampled_from([typed, f"{typed}ḥ", f"i{typed[1:]} u", "o"]))))
            continue
        changes.append(Change(Edit(start, end, typed), 0.6, [TaggedWord(0, len(typed), "語", "X", {}, 0.6)]))
        changes += draw(st.sampled_from([[], [mark(start, "「")], [mark(end, "。")], [Change(Edit(start, start + 1, "ば"), 0.7)]]))  # fmt: skip
    return body, language, changes


def assert_valid(body):
    for element in ElementTree.fromstring(f"<body>{body}</body>").iter():
        if element.tag in HOLD_NO_TEXT:
            assert not (element.text or any(child.tail for child in element))
        if element.tag in HOLD_NO_WORDS:
            assert not {"w", "pc", "choice"} & {child.tag for child in element}


def expected_letters(body, language, changes):
    text = text_of(body, language)
    edits = [change.edit for change in changes if change.edit.text != text[change.edit.start : change.edit.end]]
    return letters(apply_edits(text, edits))


@given(edited_texts())
def test_edits_in_place_keep_the_tags_in_their_order(case):
    body, language, changes = case
    text = text_of(body, language)
    edited = rewritten(body, language, [change for change in changes if change.edit.text != text[change.edit.start : change.edit.end]])  # fmt: skip
    assert_valid(edited)
    assert re.findall("<.*?>", edited) == re.findall("<.*?>", body)
    assert letters(text_of(edited, language)) == expected_letters(*case)


@given(edited_texts())
def test_markup_keeps_both_the_witness_and_the_reading(case):
    body, language, changes = case
    marked = rewritten(body, language, changes, markup=True)
    assert_valid(marked)
    assert re.sub(r"(?s)</?w\b.*?>|<pc .*?</pc>|<choice><orig>|</orig><reg .*?</reg></choice>", "", marked) == body
    assert letters(text_of(marked.replace(OURS, ""), language)) == expected_letters(*case)
