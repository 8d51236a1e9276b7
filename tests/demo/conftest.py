import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = os.environ.get("SCRIPTIO_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE = 30_000


@pytest.fixture(scope="package")
def desks():
    from scriptio.demo.japanese import JapaneseDesk
    from scriptio.demo.sanskrit import SanskritDesk

    return {"sanskrit": SanskritDesk(), "japanese": JapaneseDesk()}


@pytest.fixture(scope="package")
def demo():
    from scriptio.demo.app import launch

    page = launch(wait=False)
    assert page.local_url.startswith("http://127.0.0.1:") and not page.share and not page.analytics_enabled
    yield page
    page.close()


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("needs chromium on PATH, or its path in SCRIPTIO_CHROMIUM")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(demo, browser):
    """Opens the page as a new visitor. No visit may ask another host for anything, or run into an error."""
    faults, contexts = [], []

    def refuse(asked):
        faults.append(asked.request.url)
        asked.abort()

    def open_page(width=1280, height=900, script=None):
        contexts.append(context := browser.new_context(viewport={"width": width, "height": height}))
        context.set_default_timeout(PATIENCE)
        context.route(lambda url: not url.startswith(demo.local_url), refuse)
        context.on("weberror", lambda error: faults.append(error.error))
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(demo.local_url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
