"""The manual names what there is, and its links lead somewhere."""

import inspect
import re
from pathlib import Path

import pytest

import scriptio

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("name", scriptio.__all__)
def test_the_reference_has_every_public_name_and_keyword(name):
    code = " ".join(re.findall("`(.*?)`", (ROOT / "docs/api.md").read_text("utf-8")))
    member = getattr(scriptio, name)
    keywords = inspect.signature(member).parameters if inspect.isfunction(member) else ()
    assert {name, *keywords} <= set(re.findall(r"\w+", code))


def test_the_annotator_that_the_architecture_shows_works():
    (example,) = re.findall("```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL)
    assert "assert " in example
    exec(example, {})


def anchors(page):
    headings = re.findall("^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{path}#{anchor}"
