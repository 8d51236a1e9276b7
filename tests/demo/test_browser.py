"""The page, in headless Chromium."""

import json
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect

import scriptio
from scriptio.corpora.own.japanese import read_own_japanese
from scriptio.corpora.own.sanskrit import read_own_sanskrit
from scriptio.demo import examples
from scriptio.demo.limits import MOST_BYTES

MARKUP = "<img src=x onerror=alert(1)> ${1+1} {{value}} &amp;"
HYMN = "अ॒ग्निर्होता॑ क॒विक्र॑तुः स॒त्यश्चि॒त्रश्र॑वस्तमः ।\nदे॒वो दे॒वेभि॒रा ग॑मत् ॥"
TOSA, ISE = examples.JAPANESE.values()


class Desk:
    """One tab. Every action waits until the page has done it."""

    def __init__(self, page, language="Sanskrit"):
        self.page, self.language, self.root = page, language, page.locator(f"#{language.lower()}")
        page.get_by_role("tab", name=language).click()
        self.settle()

    def __call__(self, selector, **options):
        return self.root.locator(selector, **options)

    def settle(self):
        expect(self(".desk")).to_have_attribute("aria-busy", "false")
        return self

    def press(self, name):
        self.root.get_by_role("button", name=name).click()
        return self.settle()

    def key(self, key):
        self.page.keyboard.press(key)
        return self.settle()

    def run(self, text):
        self("textarea").fill(text)
        self("[data-do=run]").click()
        return self.settle()

    def choose(self, label, option):
        self.root.get_by_label(label).select_option(label=option)
        return self.settle()

    def select(self, text):
        self(".place").get_by_text(text, exact=True).first.click()
        return self.settle()

    def type(self, word, text):
        self.select(word)("[name=typed]").fill(text)
        return self.key("Enter")

    def upload(self, button, name, content):
        with self.page.expect_file_chooser() as chooser:
            self.root.get_by_role("button", name=button).click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
        return self.settle()

    def file(self, what):
        with self.page.expect_download() as download:
            self(f"[data-download={what}]").click()
        self.settle()
        return download.value.path()

    def text(self, what="text"):
        return self.file(what).read_bytes().decode()

    def checked(self):
        return self(".place.checked").all_text_contents()


def test_reviewing_sanskrit(visit):
    desk = Desk(visit())
    source = f"A note in English with {MARKUP}\n𠀋 {examples.SANSKRIT['Daśakumāracarita']}\ntataḥ sa rājā duryo-\ndhano vanaṃ jagāma"
    result = scriptio.split(source, compounds="hyphen")
    desk.run(source)
    assert desk(".place").all_text_contents() == [word.text for word in result.words]
    assert MARKUP in desk(".source").first.text_content() and "English" in "".join(
        desk(".view .left").all_text_contents()
    )
    assert desk(".view img").count() == 0 and desk.text() == result.text + "\n"

    least_sure = min(result.words, key=lambda word: word.confidence)
    assert desk(".selected").text_content() == least_sure.text
    desk.key("2")  # with no click before it
    changed = desk.text()
    assert least_sure.alternatives[0].text in changed and changed != result.text + "\n"
    assert [desk.key("u").text(), desk.key("r").text()] == [result.text + "\n", changed]

    desk.key("u").type("jagāma", "ja-gāma")
    assert desk.checked() == ["ja", "gāma"]
    desk.run(f"atha rāmaḥ\n{source}")("[name=reviewed]").check()
    (row,) = read_own_sanskrit(desk.file("corrections"))
    assert (row.input, row.gold) == (
        "tataḥ sa rājā duryodhano vanaṃ jagāma",
        "tataḥ saḥ rājā duryodhanaḥ vanam ja-gāma",
    )
    assert Desk(visit())("textarea").input_value() == ""  # another visitor


def test_a_decision_outlasts_every_setting_a_reload_and_another_text(visit):
    desk = Desk(visit()).run(HYMN).type("ग॒म॒त्", "अ॒ग॒म॒त्")
    desk.page.wait_for_function(
        "[...document.fonts].some(f => f.family.includes('devanagari') && f.status == 'loaded')"
    )
    assert desk.choose("Output", "IAST").text().endswith("ā́ agamat ॥\n")
    assert "agamat" in desk.choose("Model", "classical").text()
    assert "అగమత్" in desk.choose("Output", "Telugu").text()
    desk.choose("Model", "By the accents").choose("Output", "IAST")

    desk.page.reload()
    desk = Desk(desk.page)
    assert (desk("textarea").input_value(), desk.checked()) == (HYMN, ["agamat"])
    desk.press("Try Daśakumāracarita")
    assert not desk.checked() and desk("[data-do=undo]").is_disabled()
    desk("[name=earlier]").select_option(index=1)
    assert desk.settle().checked() == ["agamat"]

    corrections = desk.file("corrections").read_bytes()
    desk.page.on("dialog", lambda dialog: dialog.accept())
    desk.press("Clear what this browser keeps")
    assert not desk.page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('scriptio'))")
    assert desk.upload("Load corrections", "corrections.jsonl", corrections).checked() == ["agamat"]


def test_typed_words_are_never_thrown_away(visit):
    desk = Desk(visit()).run("sá ghā no yóga ā́ bhuvat\nrāmo vanaṃ gacchati")
    desk.select("gacchati")("[name=typed]").fill("agacchat")
    assert "agacchat" in desk.press("Right as it stands").checked()
    desk.type("ā́", "ábhi")
    for word in ("naḥ", desk(".place").nth(3).text_content(), "bhuvat"):
        desk.select(word)(".choice").last.click()
        assert "ábhi" in desk.settle().checked()


def test_a_refused_text_leaves_the_review_and_its_buttons(visit):
    desk = Desk(visit()).run("rāmo vanaṃ gacchati").type("vanam", "vane")
    for text, message in [("राम ने रावण को मारा और वह घर चला गया।", "found no Sanskrit"), ("dharmakSetre kurukSetre samavetA", "“Input”")]:  # fmt: skip
        assert message in desk.run(text)(".problem").text_content() and desk.checked() == ["vane"]
    assert (
        "“Input”"
        in desk.run("tac chrutvā vacanaṃ").run("rāmo vanaṃ gacchati").choose("Input", "SLP1")(".problem").text_content()
    )
    assert desk("[name=scheme]").input_value() == "" and desk.checked() == ["vane"]
    assert "1,000 kB" in desk.upload("Upload a file", "large.txt", b"a" * (MOST_BYTES + 1))(".problem").text_content()
    assert "binary" in desk.upload("Upload a file", "picture.txt", b"\0\1\xff\0")(".problem").text_content()
    assert "vane" in desk.press("Next doubtful").press("Previous").text()
    assert "rAmaH" in desk.run("rAmo vanaM gacchati sItayA saha").choose("Input", "Harvard-Kyoto").text()


def test_without_storage_the_page_says_so_and_warns_on_leaving(visit):
    page = visit(script="Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }")
    desk = Desk(page).run("rāmo vanaṃ gacchati").type("vanam", "vane")
    assert "full or turned off" in desk(".unsaved").text_content() and "vane" in desk.text()
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_on_a_phone_the_first_doubtful_place_and_its_choices_are_on_screen(visit):
    desk = Desk(visit(width=390, height=700)).run("tataḥ sa rājā\n" * 30 + examples.SANSKRIT["Daśakumāracarita"])
    for selector in (".view .selected", ".choice >> nth=1", "[data-do=next]"):
        expect(desk(selector)).to_be_in_viewport(ratio=0.9, timeout=5000)
    assert desk.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_reading_gives_lemmas_and_grammar_that_can_be_corrected(visit):
    page = visit()
    desk = Desk(page).run("vanaṃ ca").select("vanam")  # nominative or accusative
    assert desk(".lemma a").get_attribute("href").endswith("/mw/" + quote("वन"))
    other = desk(".analysis").nth(1)
    grammar = other.locator("span").last.text_content()
    other.click()
    (row,) = map(json.loads, desk.settle().choose("Output", "Devanagari").text("corrections").splitlines())
    assert grammar in desk('.analysis[aria-pressed="true"]').text_content() and grammar in desk.text("table")
    (picked,) = row["analyses"]
    features = "|".join(f"{name}={value}" for name, value in sorted(picked["features"].items()))
    assert picked["text"] == "वनम्" and f"\t{picked['lemma']}\t{picked['upos']}\t_\t{features}\t" in desk.text("conllu")

    desk = Desk(page, "Japanese").run(TOSA)
    desk(".stretch").first.click(position={"x": 5, "y": 12})
    assert desk.settle()(".lemma").text_content() == "男 ← 男"
    desk(".analysis").last.click()
    assert [one["text"] for one in json.loads(desk.settle().text("corrections"))["analyses"]] == ["男"]


def test_reviewing_japanese(visit):
    desk, source = Desk(visit(), "Japanese"), f"{TOSA}\n\n{ISE}\n\n{MARKUP}\n"
    result = scriptio.punctuate(source)
    desk.upload("Upload a file", "text.txt", source.replace("\n", "\r\n").encode("cp932"))
    assert desk.text() == result.text.replace("\n", "\r\n")
    assert desk(".view .part").all_text_contents() == desk.text().rstrip().split("\r\n\r\n")
    assert "".join(desk(".added").all_text_contents()) == "".join(mark.mark for mark in result.marks)

    desk(".stretch").first.click(position={"x": 20, "y": 12})  # after the first letter
    desk.settle()(".choice", has_text="。").click()
    assert desk.settle().text().startswith("男。も")
    # One letter changes beside the decision, and the last line end goes.
    changed = source.replace("もすなる", "もするなる").rstrip()
    assert desk.run(changed).text().startswith("男。もする")

    desk.root.get_by_label("Add 。 from").fill("0.01")
    eager = "男。" + scriptio.punctuate(changed, threshold={"stop": 0.01}).text[1:].lstrip("、。")
    assert desk.key("Tab").text() == eager
    desk.root.get_by_label("Vertical").check()
    expect(desk(".view")).to_have_css("writing-mode", "vertical-rl")
    assert [row["gold"] for row in read_own_japanese(desk.file("corrections"))] == eager.split("\n\n")[:2]

    desk.root.get_by_label("Restore dakuten").check()
    assert "づ" in desk.settle().run("つれつれなるままに日くらし").text()
    assert "づ" not in desk.select("づ").key("2").text()


def test_tei_comes_back_as_tei_with_the_decisions(visit):
    tei = '<?xml version="1.0" encoding="UTF-8"?>\n<TEI><teiHeader><title>tathaiva</title></teiHeader><text><body><l>rāmo <hi>vanaṃ</hi> gacchati</l></body></text></TEI>'
    desk = Desk(visit()).upload("Upload a file", "rama.xml", tei.encode()).type("vanam", "vane")
    assert desk.text() == tei.replace("rāmo", "rāmaḥ").replace("vanaṃ", "vane")


def test_a_double_click_decides_one_place_and_keys_pass_the_menus(visit):
    desk = Desk(visit()).run(examples.SANSKRIT["Daśakumāracarita"] + "\nrāmo vanaṃ gacchati")
    desk(".keep").dblclick(delay=200)
    assert len(desk.settle().checked()) == 1
    desk.select("vanam")("[name=to]").focus()
    assert len(desk.key("k").checked()) == 2 and desk("[name=to]").input_value() == ""  # It is not Kannada.

    desk.select("vanam").key("t").page.keyboard.type("nonsense")
    assert desk.key("Escape").key("ArrowRight")(".selected").text_content() == "gacchati" and "vanam" in desk.text()


def test_the_keyboard_reaches_any_gap_and_a_reload_comes_back_to_it(visit):
    desk = Desk(visit(), "Japanese").run("むかし男ありけり\n\nつれつれなるままに")
    desk(".stretch").first.click(position={"x": 5, "y": 12})
    assert "".join(desk.settle()(".chosen").all_text_contents()) == "むかし"
    for _ in range(12):
        desk.page.keyboard.press("ArrowRight")
    assert "つれづ" in desk.settle().key("5").text() and "つれづ、れ" in desk.key("2").text()

    context = desk(".context").text_content()
    desk.page.reload()
    expect(desk(".context")).to_be_visible()
    assert desk(".context").text_content() == context


def test_no_text_is_lost_to_another(visit):
    desk = Desk(visit(), "Japanese").run(TOSA).key("k")
    desk("textarea").press("End")
    desk.page.keyboard.insert_text("年ごろよく")
    edited = desk("textarea").input_value()
    assert not desk.press("Try Ise").checked()
    desk("[name=earlier]").select_option(label=f"{edited[:24]} (as left in the box)")
    assert desk.settle()("textarea").input_value() == edited and len(desk.checked()) == 1

    witness = TOSA.replace("といふものを", "と云物を").replace("しはす", "師走").replace("いさゝか", "聊").replace("ことゞも", "事共").replace("かれこれ", "彼是")  # fmt: skip
    assert not desk.run(witness).checked() and desk("[name=earlier] option").count() == 4
    assert len(desk.press("Bring them over").checked()) == 1


def test_changes_of_a_threshold_do_not_queue_up(visit):
    desk, asked = Desk(visit(), "Japanese").run(TOSA), []
    desk.page.on("request", lambda request: asked.append(request.post_data or ""))
    desk("[name=stop]").evaluate(
        "box => { for (let n = 0; n < 9; n++) { box.stepUp(); box.dispatchEvent(new Event('change', {bubbles: true})) } }"
    )
    desk.settle()
    assert sum('"open"' in request for request in asked) == 1


def test_what_version_0_2_stored_in_the_browser_opens(visit):
    stored = (Path(__file__).parent / "stored" / "0.2-browser.json").read_text(encoding="utf-8")
    page = visit(
        script=f"if (location.port) for (const [key, value] of Object.entries({stored})) localStorage[key] ??= JSON.stringify(value)"
    )
    assert Desk(page).checked() == ["yuyut", "savaḥ", "tatha", "aiva", "vanam"]
    assert Desk(page, "Japanese").checked() == ["、", "。", "つ"]
