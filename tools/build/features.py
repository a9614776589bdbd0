"""The styles and texts that go with each download of Python."""

import fnmatch
import sys
from bisect import bisect_left
from collections.abc import Iterable
from pathlib import Path

from tools import bundle, catalogue
from tools.build import icons
from tools.build.mentions import Mentions, mentions
from tools.build.site import Site
from tools.project import compact_json
from tools.runtime.packing.stages import Stages


def add_styles(site: Site, project: Path, stages: Stages) -> None:
    files = sorted(project.glob("py/**/style.css"))
    groups = {file.parent.name: [file] for file in files if file.parent.name in stages.screens}
    shared = [file for file in files if file.parent.name not in groups]
    groups["features"] = [*sorted(project.glob("css/screens/*.css")), *shared]
    for name, sheet in bundle.sheets(groups, "sheets").items():
        site.add_asset(f"{name}.css", sheet)


def add_texts(site: Site, project: Path, stages: Stages) -> None:
    """Put each text in the download whose code asks for it. All icons come in the first two."""
    found = {
        stage: [mentions(name, stages.sources[name][1]) for name in names]
        for stage, names in stages.modules.items()
    }
    first = _icons(found["game"])
    later = set().union(*map(_icons, found.values())) - first
    symbols = {"game": icons.symbols(first), "features": icons.symbols(later)}
    catalogues = {
        lang: catalogue.for_browser(catalogue.load(lang, project)) for lang in catalogue.LANGUAGES
    }
    listings = stages.listings()
    remaining = set().union(*catalogues.values())
    for stage, modules in found.items():
        # A key also stands for those that extend it, such as its plural forms.
        patterns = {"table."} if stage == "game" else {key for m in modules for key in m.keys}
        keys = _extending(patterns, sorted(remaining))
        if stage not in stages.screens:  # Every player gets this download, so no other repeats it.
            remaining -= keys
        for lang, texts in catalogues.items():
            own = {key: text for key, text in texts.items() if key in keys}
            part: dict[str, object] = {"texts": own, "icons": symbols.get(stage, "")}
            if stage == "features":
                part |= {"screens": listings, "on_demand": list(stages.screens)}
            name = lang if stage == "game" else f"{lang}-{stage}"
            site.add_asset(f"texts/{name}.json", compact_json(part))


def _extending(patterns: Iterable[str], keys: list[str]) -> set[str]:
    """The sorted keys that begin with a pattern. Trying each on all of them would take seconds."""
    found = set()
    for pattern in patterns:
        start, wild, _ = pattern.partition("*")
        near = keys[bisect_left(keys, start) : bisect_left(keys, start + chr(sys.maxunicode))]
        found.update(fnmatch.filter(near, f"{pattern}*") if wild else near)
    return found


def _icons(modules: Iterable[Mentions]) -> set[str]:
    return {name for module in modules for name in module.icons}
