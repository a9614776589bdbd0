"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex

import pytest

from soft17 import cli
from tools.project import ROOT

MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), *MANUAL]


def test_the_python_examples():
    results = doctest.testfile(
        str(ROOT / "docs/scripting/python.md"), module_relative=False, encoding="utf-8"
    )
    assert results.attempted > 10
    assert not results.failed


@pytest.mark.slow
def test_the_command_prints_what_the_manual_shows(capsys):
    page = (ROOT / "docs/scripting/command.md").read_text("utf-8")
    examples = re.findall(r"```console\n\$ soft17 (.+?)\n(.+?)```", page, re.S)
    assert examples
    for command, shown in examples:
        assert cli.main(shlex.split(command)) == 0
        assert capsys.readouterr().out == shown


def anchors(page):
    """Return the anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        assert path or anchor, "a link is empty"
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    paths = [page.relative_to(ROOT).as_posix() for page in MANUAL]
    assert [path for path in paths if f"({path})" not in readme] == []
