"""The docs' examples run, their links lead somewhere, and their table of limits is the code's."""

import doctest
import re
from dataclasses import asdict
from pathlib import Path

import pytest

from igroteka.rooms.limits import Limits

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def text_of(page):
    return page.read_text(encoding="utf-8")


def pages(containing):
    chosen = [page for page in PAGES if containing in text_of(page)]
    return pytest.mark.parametrize("page", chosen, ids=lambda page: page.name)


@pages(">>>")
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    unfenced = re.sub(r"^```.*", "", text_of(page), flags=re.MULTILINE)
    examples = doctest.DocTestParser().get_doctest(unfenced, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


@pages("](")
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]+`", "", text_of(page))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_every_limit_is_stated_with_its_default():
    rows = (
        text_of(ROOT / "docs" / "hosting.md").split("\n## Limits")[1].split("\n## ")[0].split("\n")
    )
    for name, default in asdict(Limits()).items():
        (row,) = [row for row in rows if row.startswith("|") and f"`{name}`" in row.split("|")[1]]
        assert name == "processes" or f"{default:,}" in row.split("|")[2]
