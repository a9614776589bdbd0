"""The page needs nothing that the oldest browsers named in the README lack."""

import json
import re

from tools import bundle
from tools.newer_features import LIST, OLDEST
from tools.project import ROOT

NEWER = json.loads(LIST.read_text("utf-8"))
# The newer features in use, and what happens in a browser without each.
OPTIONAL = {
    "@property": "lengths are worked out more often",
    "content-visibility": "the help is laid out at once",
    "contain-intrinsic-size": "the help is laid out at once",
    "grid-template-columns:subgrid": "each row of bars inherits the columns",
    "text-wrap": "lines break as usual",
    "field-sizing": "a text box keeps its number of rows, and scrolls",
    "scrollbar-color": "the scroll bar has its usual colours",
    "forced-color-adjust": "Safari has no forced colours",
    "-webkit-tap-highlight-color": "there is no highlight to turn off",
    ":-webkit-progress-bar": "Firefox has a rule of its own",
    ":-webkit-progress-value": "Firefox has a rule of its own",
    ":-webkit-slider-runnable-track": "Firefox has a rule of its own",
    ":-webkit-slider-thumb": "Firefox has a rule of its own",
    "cursor:default": "iOS has no cursor",
    "cursor:pointer": "iOS has no cursor",
    "resize": "iOS has no handle to turn off",
    "print-color-adjust": "the build adds a prefix",
    "text-size-adjust": "the build adds a prefix",
    "mask": "the build adds a prefix",
    "user-select": "the build adds a prefix",
    ".share": "the text or file is copied instead",
    ".canShare": "the text or file is copied instead",
    ".vibrate": "the setting is not offered",
}


def source(*patterns):
    return "\n".join(file.read_text("utf-8") for p in patterns for file in ROOT.glob(p))


def newer_styles(css):
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    used = {*re.findall(r"[@:][\w-]+", css), *(f"{f}()" for f in re.findall(r"([\w-]+)\(", css))}
    for name, value in re.findall(r"([\w-]+): ([^;{}]+)[;}]", css):
        used |= {name, *(f"{name}:{word}" for word in re.findall(r"[\w-]+", value))}
    return used & set(NEWER["styles"].split())


def newer_scripts(code):
    used = re.findall(r"\.\w+", code) + re.findall(r"\b[A-Z]\w+\.\w+", code)
    used += re.findall(r"(?:new |window\.)([A-Z]\w+)", code)
    used += [f".{name}" for name in re.findall(r'attr\([\w.]+, "(\w+)"', code)]
    return set(used) & set(NEWER["scripts"].split())


def test_the_search_finds_newer_features():
    css = "a:popover-open { color: light-dark(red, tan); field-sizing: content; top: 0 }"
    assert newer_styles(css) == {":popover-open", "light-dark()", "field-sizing"}
    code = "Promise.withResolvers(); document.startViewTransition(); new CloseWatcher(); a.at(0)"
    assert newer_scripts(code) == {"Promise.withResolvers", ".startViewTransition", "CloseWatcher"}


def test_every_newer_feature_in_use_is_optional():
    styles = newer_styles(source("css/**/*.css", "py/**/*.css"))
    scripts = newer_scripts(source("page/*.js", "py/soft17/web/platform/*.py"))
    assert styles | scripts <= OPTIONAL.keys()


def test_subgrid_always_follows_its_fallback():
    css = source("css/**/*.css", "py/**/*.css")
    assert css.count(": subgrid") == css.count(": inherit; grid-template-columns: subgrid")


def test_the_readme_names_the_browsers_that_the_list_is_for():
    readme = source("README.md")
    assert NEWER["oldest"] == OLDEST
    for name in ("Chrome", "Safari", "Firefox"):
        assert f"{name} {OLDEST[name.lower()]}" in readme


def test_the_build_adds_the_prefixes_that_are_counted_on():
    names = [name for name, without in OPTIONAL.items() if without == "the build adds a prefix"]
    built = bundle.styles(sorted([*ROOT.glob("css/**/*.css"), *ROOT.glob("py/**/*.css")]), "all")
    assert [name for name in names if f"-webkit-{name}:" in built] == names
