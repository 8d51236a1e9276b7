"""The whole path through the page, in headless Chromium."""

import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import scriptio
from scriptio.corpora.own.japanese import read_own_japanese
from scriptio.corpora.own.sanskrit import read_own_sanskrit
from scriptio.demo import examples
from scriptio.demo.limits import MOST_KILOBYTES

CHROMIUM = os.environ.get("SCRIPTIO_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH, or its path in SCRIPTIO_CHROMIUM")
MARKUP = "<img src=x onerror=alert(1)> ${1+1} {{value}} &amp;"
PATIENCE = 120_000


@pytest.fixture(scope="module")
def uploads(tmp_path_factory):
    return tmp_path_factory.mktemp("uploads")


@pytest.fixture(scope="module")
def visit(uploads):
    """Opens the page as a new visitor. No visit may ask another host for anything, or run into an error."""
    faults = []

    def route(asked):
        if asked.request.url.startswith(demo.local_url):
            return asked.continue_()
        faults.append(asked.request.url)
        return asked.abort()

    def open_page():
        page = browser.new_context(viewport={"width": 1280, "height": 1100}).new_page()
        page.set_default_timeout(PATIENCE)
        page.route(lambda url: "/assets/" not in url or not url.startswith(demo.local_url), route)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Error in watch" in message.text and faults.append(message.text))
        page.goto(demo.local_url)
        return page

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRADIO_TEMP_DIR", str(uploads))
        from scriptio.demo.app import launch

        demo = launch(wait=False)
        expect.set_options(timeout=PATIENCE)
        try:
            assert demo.local_url.startswith("http://127.0.0.1:") and not demo.share and not demo.analytics_enabled
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM)
                yield open_page
        finally:
            demo.close()
    assert not faults


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def downloaded(page, what) -> Path:
    with page.expect_download() as download:
        button(page, f"Download the {what}").click()
    return download.value.path()


def text_of(page):
    return downloaded(page, "text").read_text(encoding="utf-8")


def upload(page, name, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Upload a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_reviewing_sanskrit(visit):
    page, lines = visit(), examples.SANSKRIT["Daśakumāracarita"]
    source = f"A note in English with {MARKUP}\n𠀋 {lines}\ntataḥ sa rājā duryo-\ndhano vanaṃ jagāma"
    result = scriptio.split(source, compounds="hyphen")
    page.get_by_label("Sanskrit text").fill(source)
    button(page, "Split").click()
    bench = page.locator("#sanskrit")
    expect(bench.locator(".place")).to_have_text([word.text for word in result.words])
    expect(bench.locator(".source").first).to_contain_text(MARKUP)
    assert bench.locator(".view img").count() == 0
    assert text_of(page) == result.text + "\n"

    least_sure = min(result.words, key=lambda word: word.confidence)
    bench.locator("[name=doubt]").fill("1")
    if not bench.locator(".selected").count():
        button(page, "Next doubtful").click()
    expect(bench.locator(".selected")).to_have_text(least_sure.text)
    expect(bench.locator("mark")).to_have_text(source[least_sure.start : least_sure.end])
    bench.locator(".choice").nth(1).click()
    words = list(result.words)
    words[slice(*least_sure.alternatives[0].replaces)] = least_sure.alternatives[0].words
    assert text_of(page) == result.before + "".join(word.text + word.after for word in words) + "\n"
    page.keyboard.press("u")
    assert text_of(page) == result.text + "\n"

    bench.locator(".place").last.click()
    page.get_by_label("Or type the words").fill("ja-gāma <b>")
    page.keyboard.press("Enter")
    expect(bench.locator(".place.checked")).to_have_text("ja-gāma <b>")
    page.keyboard.press("k")
    expect(bench.locator(".selected")).to_have_text(least_sure.text)
    inputs = [pair.input for pair in read_own_sanskrit(downloaded(page, "corrections"))]
    assert inputs == source.replace("-\n", "").split("\n")[1:]

    # A correction outlasts a new run on a longer text.
    page.get_by_label("Sanskrit text").fill(f"atha\n{source}")
    button(page, "Split").click()
    expect(bench.locator(".line")).to_have_count(4)
    bench.locator("[name=reviewed]").check()
    (row,) = read_own_sanskrit(downloaded(page, "corrections"))
    assert row.input == "tataḥ sa rājā duryodhano vanaṃ jagāma"
    assert row.gold == "tataḥ saḥ rājā duryodhanaḥ vanam ja-gāma <b>"

    stranger = visit()
    expect(stranger.get_by_label("Sanskrit text")).to_have_value("")
    button(stranger, "Try Rigveda 10.125").click()
    expect(stranger.locator("#sanskrit .source").first).to_have_text("अ॒हं")
    stranger.wait_for_function("[...document.fonts].some(f => f.family.includes('devanagari') && f.status == 'loaded')")
    assert "jagāma" not in stranger.content() and "अ॒हं" not in page.content()


def test_reviewing_japanese(visit, uploads):
    page = visit()
    page.get_by_role("tab", name="Japanese").click()
    upload(page, "large.txt", b"a" * (MOST_KILOBYTES * 1024 + 1))
    expect(page.locator(".toast-body").first).to_contain_text("200")
    upload(page, "picture.txt", b"\0\1\xff\0")
    expect(page.get_by_text("binary")).to_be_visible()

    first, second = examples.JAPANESE.values()
    source = f"{first}\n\n{second}\n\n{MARKUP}\n"
    upload(page, "text.txt", source.replace("\n", "\r\n").encode("cp932"))
    bench, result = page.locator("#japanese"), scriptio.punctuate(source)
    expect(bench.locator(".view")).to_contain_text(MARKUP)
    assert text_of(page) == bench.locator(".view").text_content() == result.text
    assert "".join(bench.locator(".added").all_text_contents()) == "".join(mark.mark for mark in result.marks)
    assert not [path for path in uploads.rglob("*") if path.is_file() and path.read_bytes()]

    bench.locator(".stretch").first.click(position={"x": 20, "y": 12})  # after the first letter
    bench.locator(".choice", has_text="。").click()
    assert text_of(page).startswith("男。も")

    thresholds = {"stop": 0.01}
    page.get_by_label("number input for Add 。 from").fill("0.01")
    eager = "男。" + scriptio.punctuate(source, threshold=thresholds).text[1:].lstrip("、。")
    assert eager.count("。") > result.text.count("。") + 1
    expect(bench.locator(".view")).to_have_text(eager)

    bench.get_by_label("Vertical").check()
    expect(bench.locator(".view")).to_have_css("writing-mode", "vertical-rl")
    corrections = downloaded(page, "corrections")
    assert [row["gold"] for row in read_own_japanese(corrections)] == eager.split("\n\n")[:2]
    assert [json.loads(line)["input"] for line in corrections.read_bytes().splitlines()] == [first, second]
