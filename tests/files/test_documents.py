"""Markdown, ITRANS files, CoNLL-U, GRETIL headers and a project's own markup."""

import re

import pyromark
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scriptio.formats.conllu import Row
from scriptio.formats.conllu_input import read_sentences

MARKDOWN = """---
title: ceti
---
# ceti rāmo

> {tathaiva} *{rāmo}* [ceti](http://x.org/ceti "ceti") ![ceti](ceti.png)<br>{ceti}[^1] `ceti` vyūḍhaṃ duryo-
> {dhanas} \\*{ceti} &amp; ~~ceti~~ [ceti]

<details><summary>ceti</summary>

- {tathaiva}<sup>ceti</sup>
</details>

| ceti | b |
|---|---|
| {ceti} | c |

```
ceti
```

---
{tathaiva} {rāmo}
---

{rāmo} [@ceti; see @ceti, p. 3] @ceti #ceti {ceti} $$ceti \\pi$$ $ceti$ {{.ceti}}

::: ceti
{ceti}
:::

---
title: ceti
---

[^1]: ceti

[ceti]: http://x.org/ceti
"""
BEFORE = {word: word for word in ("tathaiva", "rāmo", "ceti", "dhanas")}
AFTER = {"tathaiva": "tathā eva", "rāmo": "rāmaḥ", "ceti": "ca iti", "dhanas": "dhanaḥ"}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("name", ["a.md", "a.txt"])
def test_only_the_running_text_of_markdown_changes(convert, name, line_end):
    before, after = (MARKDOWN.format(**words).replace("\n", line_end) for words in (BEFORE, AFTER))
    done = convert("split", name, before)
    assert done.out == after
    assert "heading (1)" in done.err


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("_tathā_ eva", "_tathaiva_"),
        ("**tathā** eva", "**tathai**va"),
        ("**ca** **iti**", "**ceti**"),
        ("ca __iti\nrāmaḥ__ api", "__ceti\nrāmo__ 'pi"),
        ("_तत्_ एव", "_तदेव_"),
        ("ca [@key] iti rāmaḥ [@key] gacchati", "ca [@key] iti rāmo [@key] gacchati"),
        # A link's words stay, so nothing can fuse with them.
        ("ca [iti](u) rāmaḥ [api](u) tat [eva](u)", "ca [iti](u) rāmaḥ [api](u) tad [eva](u)"),
    ],
)
def test_emphasis_and_links_survive_where_words_fuse(convert, source, expected):
    assert convert("join", "a.md", source).out == expected


WORDS = st.sampled_from(["ca", "iti", "tathā", "eva", "ā", "rāmaḥ", "api", "tat", "ā gacchati", "vanam ca"])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(WORDS, st.sampled_from(["", "*", "**", "_", "__"])), min_size=2, max_size=4))
def test_joined_markdown_shows_the_joined_text(convert, phrases):
    source = " ".join(f"{delimiter}{words}{delimiter}" for words, delimiter in phrases)
    shown = re.sub("<.*?>", "", pyromark.html(convert("join", "a.md", f"rāmaḥ {source}").out))
    assert shown == convert("join", "a.txt", "rāmaḥ " + re.sub("[*_]", "", source)).out


def test_a_word_before_a_citation_gets_its_last_letter(convert):
    assert convert("split", "a.md", "deva [@key] iti").out == "devaḥ [@key] iti"


def test_japanese_markdown(convert):
    source = "# かぐや姫の生ひ立ち\n\n翁**ありけり**女<ruby>立ち<rt>けり</rt></ruby>て[ありけりな](けり.html)\n\n1. あはれと\n"
    expected = "# かぐや姫の生ひ立ち\n\n翁**ありけり**。女<ruby>立ち<rt>けり</rt></ruby>。て[ありけりな](けり.html)\n\n1. 「あはれ」と\n"
    assert convert("punctuate", "a.md", source).out == expected


ITX = r"""% Text title : ceti
\documentstyle[11pt,multicol,itrans]{article}
#include=ijag.inc
\def\engtitle#1{\hrule\centerline{ceti #1}}
\begin{document}
\engtitle{.. ceti ..}##
\itxtitle{.. ceti ..}##\endtitles ##
RAMO \- RAMO || 1|| % ceti
\section{ceti}\medskip RAMO ## ceti ## RAMO ceti{\m+}
##
ceti
\end{document}
"""


@pytest.mark.parametrize(
    "source", [ITX, ITX.replace("\n", "\r"), "% ceti\nRAMO ##ceti## RAMO\n", "ceti\n#indian\nRAMO\n#endindian ceti\n"]
)
def test_an_itrans_file_keeps_its_commands_and_its_roman_text(convert, source):
    assert convert("split", "a.itx", source.replace("RAMO", "rAmo")).out == source.replace("RAMO", "rAmaH")


def test_an_itrans_file_needs_no_scheme_named(convert):
    assert (
        convert("join", "a.itx", "% na iti\r\nrAmaH gachChati cha iti\r\n").out
        == "% na iti\r\nrAmo gachChati cheti\r\n"
    )


@pytest.mark.parametrize(
    "header",
    [
        "Ceti\n\n# Header\n\nThis file is a plain text transformation.\n## Source:\n- ceti\n\n# Text\n",
        "ceti\nTHIS GRETIL TEXT FILE IS FOR REFERENCE PURPOSES ONLY!\nCOPYRIGHT AND TERMS OF USAGE AS FOR SOURCE FILE.\n\nlong a\tceti\nhttp://gretil.sub.uni-goettingen.de/gretil.htm\n",
        "ceti\nTHIS GRETIL TEXT FILE IS FOR REFERENCE PURPOSES ONLY!\nceti\nlong a  ā\nvisarga  ḥ \n",
    ],
)
def test_a_gretil_header_is_left_and_named(cli, header):
    done = cli("split", stdin=f"{header}\nceti\n")
    assert (done.out, "GRETIL header" in done.err) == (f"{header}\nca iti\n", True)


def test_conllu_keeps_what_the_tagger_does_not_predict():
    line = "1\tgachati\t{}\t{}\tV\t{}\t0\troot\t_\tCorrectForm=gacchati\n"
    typed = line.format("gach", "NOUN", "Case=Loc|Foreign=Yes|Number[psor]=Sing|Typo=Yes|Voice=Act")
    (sentence,) = read_sentences([typed])
    tagged = Row("", "", "gam", "VERB", features={"Mood": "Ind", "Person": "3"})
    features = "Foreign=Yes|Mood=Ind|Number[psor]=Sing|Person=3|Typo=Yes|Voice=Act"
    assert sentence.annotated({0: tagged}) == line.format("gam", "VERB", features)
    assert sentence.annotated({0: Row("", "")}) == typed


def test_ignored_markup_stays_and_the_text_runs_on_across_it(cli, convert):
    patterns = ["--ignore", r"\{[^}]*\}", "--ignore", "^@.*"]
    done = cli("split", *patterns, stdin="@ceti\nrāmaś{ceti}ca gac{p. 3}chatīti\n{ceti}")
    assert done.out == "@ceti\nrāmaḥ{ceti} ca gac{p. 3}chati iti\n{ceti}\n"
    done = cli("punctuate", *patterns, stdin="男ありけ\n@けり\nり{けり}女\n\nありけり")
    assert done.out == "男ありけ\n@けり\nり{けり}。女\n\nありけり。"
    assert (
        convert("split", "a.csv", 'n,text\n1,"rāmo {ceti, x} vanam"\n', *patterns).out
        == 'n,text\n1,"rāmaḥ {ceti, x} vanam"\n'
    )
    assert "no regular expression" in cli("split", "--ignore", "(", "--text", "ceti").err
