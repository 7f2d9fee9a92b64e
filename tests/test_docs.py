"""The README and the docs: their links, and their `pycon` examples, which share a page's variables."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^```pycon\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = {
    page.relative_to(ROOT).as_posix(): page.read_text(encoding="utf-8")
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if BLOCK.search(text)])
def test_a_pages_examples_print_what_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest("\n".join(BLOCK.findall(PAGES[page])), {}, page, page, 0)
    report = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    failed, tried = runner.run(examples, out=report.append)
    assert tried
    assert not failed, "".join(report)


def test_every_python_example_is_written_so_that_it_runs():
    assert [page for page, text in PAGES.items() if re.search(r"^```py(thon)?$", text, re.MULTILINE)] == []


def links_on(page):
    prose = re.sub(r"^```.*?^```", "", PAGES[page], flags=re.MULTILINE | re.DOTALL)
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', prose):
        if "://" not in link:
            file, _, section = link.partition("#")
            yield (ROOT / page).parent.joinpath(file or Path(page).name).resolve(), section


def sections_of(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_section_that_exist():
    broken = [
        f"{page}: {path.name}#{section}"
        for page in PAGES
        for path, section in links_on(page)
        if not path.exists() or (section and section not in sections_of(path))
    ]
    assert broken == []


def test_the_readme_lists_every_page_and_some_page_shows_every_screenshot():
    assert {path.resolve() for path in ROOT.glob("docs/**/*.md")} <= dict(links_on("README.md")).keys()
    linked = {path for page in PAGES for path, _ in links_on(page)}
    assert {path.resolve() for path in ROOT.glob("docs/screenshots/*")} <= linked
