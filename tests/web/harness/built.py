"""What a build would give the page, made from the sources in a moment."""

import json
import re
from functools import cache, partial

import soupsieve
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from soft17.engine.tables import TABLES
from soft17.engine.wagers import priced_bets
from soft17.odds.tables_file import pack_tables
from tools import catalogue
from tools.build import ladder_tables, odds_tables, outline_tables, round_tables
from tools.build.features import add_texts
from tools.build.pages import Language
from tools.build.site import Site
from tools.project import ROOT
from tools.runtime.packing import imports
from tools.runtime.packing.stages import stages

ODDS = {
    "tables.json": lambda: pack_tables(odds_tables()),
    "rounds.json": round_tables,
    "ladders.json": ladder_tables,
    "solver/outlines.json": outline_tables,
}


def table(lang, t):
    templates = Environment(
        loader=FileSystemLoader(ROOT / "page"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("table.html").render(
        lang=lang,
        t=t,
        icon=lambda _name: Markup('<svg class="icon"></svg>'),
        tables=TABLES,
        priced_bets=priced_bets,
        languages=[Language(c, name, f"?lang={c}") for c, name in catalogue.LANGUAGES.items()],
    )


@cache
def page(lang):
    main = table(lang, partial(catalogue.translate, lang, catalogue.load(lang)))
    main = re.sub(r"\n\s*(?=<)", "", main)
    # The help is static and long. tests/locales/test_help.py reads it.
    body = f'<svg id="icons"></svg>{main}<div id="help"><div class="help">Help</div></div>'
    return f'<html lang="{lang}" data-release="1"><body>{body}</body></html>'


@cache
def texts(name):
    """A texts file as the build splits them, with the icons' shapes left out."""
    found = json.loads(_site().asset(f"texts/{name}.json"))
    return json.dumps(found | {"icons": re.sub(r"<(?!/?symbol)[^>]*>", "", found["icons"])})


@cache
def split():
    return stages(ROOT)


@cache
def pack(name):
    """Only the names of its modules, which CPython imports from the source."""
    return imports.in_order(split().sources, split().modules[name])


@cache
def odds(name):
    return json.dumps(ODDS[name]())


def hides(tag):
    """Return whether the style sheets hide this tag at every size of screen."""
    attrs = tag.attrs
    names = frozenset([*attrs, attrs.get("id"), *attrs.get("class", "").split()])
    return any(selector.match(tag) for selector in _might_hide(names))


@cache
def _might_hide(names):
    """Matching is slow, so skip the selectors that ask for another id, class or attribute."""
    return [
        selector
        for selector in _hiding()
        if any(
            names.issuperset([*one.ids, *one.classes, *(a.attribute for a in one.attributes)])
            for one in selector.selectors
        )
    ]


@cache
def _hiding():
    sheets = [*ROOT.glob("css/**/*.css"), *ROOT.glob("py/**/style.css")]
    return [
        soupsieve.compile(within[-1])
        for sheet in sheets
        for within, text in declarations(sheet)
        if re.match(r"display: *none|visibility: *hidden", text)
        and not any("@" in selector or "::" in selector for selector in within)
    ]


def declarations(sheet):
    """Each with the selectors and at-rules that it lies within, outermost first."""
    within = []
    css = re.sub(r"/\*.*?\*/", "", sheet.read_text("utf-8"), flags=re.S)
    for text, end in re.findall(r"\s*([^{};]*)([{};])", css):
        if end == "{":
            within.append(_nested(text, within[-1]) if within else text)
        elif text:
            yield tuple(within), text
        if end == "}":
            within.pop()


def _nested(selectors, parent):
    each = re.split(r",(?![^(]*\))", selectors)
    return ",".join((s if "&" in s else f"& {s}").replace("&", f":is({parent})") for s in each)


@cache
def _site():
    add_texts(site := Site(), ROOT, split())
    return site
