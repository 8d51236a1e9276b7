"""Random decisions on texts in each format and script. The downloads must agree with the screen, and so must a review
that was saved and loaded, and the command when it is given the saved file."""

import csv
import io
import json
import os
import random
import re
from xml.etree import ElementTree

import pytest

import scriptio

from .reviewer import Reviewer

SEEDS = range(int(os.environ.get("SCRIPTIO_SEEDS", "1")))
GITA = ["dharmakṣetre kurukṣetre samavetā yuyutsavaḥ", "so 'pi tathaiva ceti hovāca", "ihehi rāmaścāgacchatīti"]
HYMN = ["अ॒हं मि॒त्रावरु॑णो॒भा बि॑भर्म्य॒हमि॑न्द्रा॒ग्नी", "वेदा॒ ये अ॒ध्यास॑ते", "दे॒वो दे॒वेभि॒रा ग॑मत्"]
ISE = [
    "むかし男ありけりその男身をえうなきものに思ひなして",
    "いかてかはひとりはゆかむといひけれは",
    "からころも着つつなれにし",
]


def in_script(lines, scheme):
    return [scriptio.transliterate(line, scheme) for line in lines]


def plain(lines):
    return "text.txt", f"{lines[0]} ||\r\n\r\n{lines[1]}\n\n{lines[2]}\n\n{lines[1]}\n"


def tei(lines):
    first, second, third = lines
    cut = first.find(" ") if " " in first else 3
    body = (
        f"<div><head>{third}</head><p><persName>{first[:cut]}</persName><note>A note</note>{first[cut:]}</p>\n"
        f"<p><app><lem>{second}</lem><rdg wit='#B'>{first}</rdg></app></p><p>{second}</p>\n"
        f"<lg><l>{third}</l><l>{second}</l></lg></div>"
    )
    return "text.xml", f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{body}</body></text></TEI>'


def table(lines):
    return "text.csv", "id,text\n" + "".join(f"{n},{line}\n" for n, line in enumerate([*lines, lines[1]]))


def markdown(lines):
    return "text.md", f"# A title\n\n{lines[0]}\n\n> {lines[1]}\n\n- **{lines[2]}**\n- {lines[1]}\n"


def json_lines(lines):
    return "text.jsonl", "".join(json.dumps({"text": line}, ensure_ascii=False) + "\n" for line in [*lines, lines[1]])


CASES = {
    **{f"iast {make.__name__}": ("sanskrit", make(GITA), {}) for make in (plain, tei, table, markdown, json_lines)},
    **{f"japanese {make.__name__}": ("japanese", make(ISE), {"dakuten": True}) for make in (plain, tei, table, markdown)},
    "japanese with ruby": ("japanese", ("text.txt", "男《をとこ》ありけりその\n人いはくいかに\n\nはるかなりはなをみる"), {}),
    "devanagari": ("sanskrit", tei(in_script(GITA, "devanagari")), {}),
    "telugu": ("sanskrit", plain(in_script(GITA, "telugu")), {"model": "vedic", "to": "iast"}),
    "svara marks": ("sanskrit", plain(HYMN), {}),
    "accents": ("sanskrit", plain(in_script(HYMN, "iso")), {"to": "devanagari"}),
    "harvard-kyoto": ("sanskrit", plain(in_script(GITA, "hk")), {"scheme": "hk"}),
    "slp1 to iast": ("sanskrit", table(in_script(GITA, "slp1")), {"scheme": "slp1", "to": "iast"}),
    "broken words": ("sanskrit", ("text.txt", "A note in English\ntataḥ sa rājā duryo-\ndhano [va]naṃ jagāma // 1.2"), {}),
}  # fmt: skip
WITH_VEDIC = ("telugu", "svara marks", "accents")


def retyped(words, chance):
    """With a boundary more or less, or a word changed for another."""
    cuts = [found.start() for found in re.finditer("(?<=[aāi])[kgtdnpmrvs][aāiue]", words)]
    if cuts and chance.random() < 0.6:
        cut = chance.choice(cuts)
        return words[:cut] + chance.choice(" -") + words[cut:]
    return chance.choice([re.sub("[ -]", "", words), words + " ca", "ca " + words, words.replace(" ", "-"), "vanam"])


def decide_something(reviewer, chance):
    number = chance.choice([number for number, part in enumerate(reviewer.parts) if part["hasPlaces"]])
    part = reviewer.parts[number]
    if part["places"] and part["places"][0].kind == "words" and reviewer.desk.separator == "\n":
        at = chance.choice(part["places"])
    else:
        offset = chance.choice([0, len(part["source"]), *range(len(part["source"]))[:: chance.randint(1, 20)]])
        at = {"kind": "marks", "start": offset, "end": offset}
    panel, before = reviewer.show(number, at), reviewer.screen()
    action = chance.choice(["keep", "choices", "choices", "analyses", "typed"])
    if action == "typed" and panel["typed"]:
        reviewer.show(number, at, typed=retyped(panel["typed"], chance))
    elif offered := [choice for choice in panel.get(action) or () if choice["isOffered"]]:
        choice = chance.choice(offered)
        after = reviewer.show(number, at, choice=choice["id"])
        if action == "analyses":
            assert after["analyses"][0]["id"] == choice["id"]
        elif panel["typed"]:
            assert set(re.split("[ -]", choice["label"])) & {place.text for place in part["places"] if place.checked}
        else:
            (now,) = [other for other in after["choices"] if other["id"] == choice["id"]]
            assert now["isOn"] == (not choice["isOn"] or choice["id"][0] not in "。、「」")
    else:
        kept = reviewer.show(number, at, choice="keep")["place"]
        assert kept.checked and kept.text == panel["place"].text
    assert not any("No place" in note for note in reviewer.reopened().answer["notes"])
    after = reviewer.screen()
    assert after[:number] + after[number + 1 :] == before[:number] + before[number + 1 :]


def squeezed(text):
    return "".join(text.split())


def passages_of(name, content):
    """What the file has in the places of the running text, by readers that are not scriptio's."""
    if name.endswith(".xml"):
        root = ElementTree.fromstring(re.sub("<(note|rdg).*?</\\1>", "", content))
        assert all(not (element.tail or "").strip() for element in root.findall(".//{*}l"))
        return ["".join(element.itertext()) for element in root.find(".//{*}div")]
    if name.endswith(".csv"):
        return [row["text"] for row in csv.DictReader(io.StringIO(content))]
    if name.endswith(".jsonl"):
        return [json.loads(line)["text"] for line in content.splitlines()]
    if name.endswith(".md"):
        return [line.lstrip(">- ").replace("**", "") for line in content.splitlines()[1:] if line]
    return [content]


def assert_downloads_agree(reviewer):
    screen, content = [text for text in reviewer.screen() if text.strip()], reviewer.download()
    passages = passages_of(reviewer.name, content)
    if len(passages) == len(screen):
        assert list(map(squeezed, passages)) == list(map(squeezed, screen))
    assert squeezed("".join(passages)) == squeezed("".join(screen))
    if reviewer.name.endswith(".xml"):
        assert re.findall("<rdg.*?</rdg>|<[^>]+>", content) == re.findall("<rdg.*?</rdg>|<[^>]+>", reviewer.text)
        ElementTree.fromstring(reviewer.download("markup"))
    records = [json.loads(line) for line in reviewer.download("jsonl").splitlines()]
    assert [record["text"] for record in records][: len(reviewer.parts)] == reviewer.screen()
    rows = [line.split("\t") for line in reviewer.download("conllu").splitlines()]
    forms = iter(row[1] for row in rows if row[0].isdecimal())
    if reviewer.desk.separator == "\n":
        words = [place.text for part in reviewer.parts for place in part["places"]]
        assert re.findall("Unsandhied=([^|]+)", "|".join(row[-1] for row in rows)) == words
    else:
        assert "".join(forms).startswith(re.sub("《.*?》", "", squeezed("".join(screen))))


def state(reviewer):
    places = [[place._replace(confidence=0) for place in part["places"]] for part in reviewer.parts]
    return reviewer.text, reviewer.name, reviewer.settings, reviewer.decisions, places


def words_and_grammar(conllu):
    rows = (line.split("\t") for line in conllu.splitlines())
    return [(row[2:6], re.findall("Unsandhied=([^|]+)", row[-1])) for row in rows if row[0].isdecimal()]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("case", CASES)
def test_files_say_what_the_screen_says(desks, tmp_path, case, seed):
    (language, (name, text), settings), chance = CASES[case], random.Random(f"{case} {seed}")
    reviewer = Reviewer(desks[language], text, name, settings=settings)
    for _ in range(12):
        decide_something(reviewer, chance)
    assert_downloads_agree(reviewer)
    assert state(reviewer.reopened()) == state(reviewer)

    # With the vedic model, the command's hyphens also cut the words of lines that have no row.
    saved = reviewer.download("corrections", onlyReviewed=chance.random() < 0.5 and case not in WITH_VEDIC)
    assert state(Reviewer.loading(desks[language], saved)) == state(reviewer)

    (tmp_path / name).write_bytes(text.encode())
    (tmp_path / "saved.jsonl").write_text(saved, encoding="utf-8")
    convert = scriptio.split_file if language == "sanskrit" else scriptio.punctuate_file
    options = settings | ({"compounds": "hyphen"} if language == "sanskrit" else {})
    options["corrections"] = tmp_path / "saved.jsonl"
    assert convert(tmp_path / name, **options).text == reviewer.download()
    conllu = convert(tmp_path / name, format="conllu", **options).text
    assert words_and_grammar(conllu) == words_and_grammar(reviewer.download("conllu"))
