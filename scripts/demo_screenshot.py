"""Takes the picture of the demo that the README shows. Needs Chromium on PATH or in $SCRIPTIO_CHROMIUM."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from scriptio.demo.app import launch

TARGET = Path(__file__).parents[1] / "docs" / "images" / "demo.png"

chromium = os.environ.get("SCRIPTIO_CHROMIUM") or shutil.which("chromium") or sys.exit("found no Chromium")
demo = launch(wait=False)
try:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(viewport={"width": 1280, "height": 800})
        page.set_default_timeout(120_000)
        page.goto(demo.local_url)
        page.get_by_role("combobox", name="Output").select_option(label="IAST")
        page.get_by_role("button", name="Try Rigveda 10.125").click()
        page.locator("#sanskrit .place").first.wait_for()
        # Whatever the weights, the panel then shows the least confident word.
        page.locator("#sanskrit [name=doubt]").fill("0.99")
        if not page.locator("#sanskrit .selected").count():
            page.get_by_role("button", name="Next doubtful").click()
        page.locator("#sanskrit .lemma").wait_for()
        page.screenshot(path=TARGET, full_page=True)
finally:
    demo.close()
print(TARGET)
