"""Sorts the game's modules into downloads, called stages, by reading their source."""

import ast
import re
from pathlib import Path
from typing import NamedTuple

from tools.project import BuildError
from tools.runtime.packing import imports

ENTRY = "soft17.web.main"
FEATURES = "soft17.web.features"
LISTING = ("name", "place", "only_at", "picture")


class Stages(NamedTuple):
    sources: imports.Sources
    modules: dict[str, set[str]]
    """The modules of each download. "game" is for the first deal, "features" has the features that
    start by themselves, and every other feature has one under its own name. Those may repeat a
    module, so that none of them depends on another."""
    screens: dict[str, list[dict[str, str]]]
    """For each feature that loads on demand, what the menu needs to list its screens."""

    def listings(self) -> dict[str, list[dict[str, str]]]:
        """Return the same as `screens`, but for every feature."""
        return {
            package.rpartition(".")[2]: [
                _listing(*screen) for screen in _screen_classes(self.sources, package).items()
            ]
            for package in _packages(self.sources)
        }

    def addresses(self, feature: str) -> list[str]:
        """Return the names by which `?screen=` opens this feature's screens."""
        return [
            _literal(screen, members["name"])
            for screen, members in _screen_classes(self.sources, f"{FEATURES}.{feature}").items()
            if members.keys() & {"Place", "place"}
        ]


def stages(project: Path) -> Stages:
    sources = imports.sources(project / "py")
    packages = _packages(sources)
    listings = {name: _screens(sources, name) for name in packages}
    on_demand = {name: found for name, found in listings.items() if found is not None}
    first = imports.reach(sources, [ENTRY])[0]
    shared = imports.reach(sources, {ENTRY, *packages} - on_demand.keys(), lazy=True)[0]
    modules, screens = {"game": first, "features": shared - first}, {}
    for package, found in on_demand.items():
        feature = package.rpartition(".")[2]
        modules[feature] = imports.reach(sources, [package], lazy=True)[0] - shared
        screens[feature] = found
    return Stages(sources, modules, screens)


def _packages(sources: imports.Sources) -> list[str]:
    return [
        name
        for name, (is_package, _) in sources.items()
        if is_package and name.rpartition(".")[0] == FEATURES
    ]


def _screens(sources: imports.Sources, package: str) -> list[dict[str, str]] | None:
    """Return the menu's facts about each screen, or None if the feature must load at the start.

    It must if it has parts, is a place in the menu, or decides at run time how it is listed.
    """
    if re.search(r"^PARTS\b", sources[package][1], re.MULTILINE):
        return None
    screens = []
    for name, members in _screen_classes(sources, package).items():
        if members.keys() & {"Place", "detail", "listed"}:
            return None
        screens.append(_listing(name, members))
    return screens


def _listing(screen: str, members: dict[str, ast.AST]) -> dict[str, str]:
    return {key: _literal(screen, members[key]) for key in LISTING if key in members}


def _screen_classes(sources: imports.Sources, package: str) -> dict[str, dict[str, ast.AST]]:
    """Return the members of each class in the package's `SCREENS`."""
    listed = re.search(r"^SCREENS = \(([^)]*)\)", sources[package][1], re.MULTILINE)
    if not listed:
        return {}
    own = (text for name, (_, text) in sources.items() if f"{name}.".startswith(f"{package}."))
    classes = {name: kind for text in own for name, kind in _classes(text).items()}
    return {name: _members(classes, name) for name in re.findall(r"\w+", listed[1])}


def _classes(source: str) -> dict[str, str]:
    """Return the source of each class. Parsing whole modules would slow every rebuild."""
    return {
        m[1]: m[0] for m in re.finditer(r"^class (\w+).*\n(?:[ )].*\n|\n)*", source, re.MULTILINE)
    }


def _members(classes: dict[str, str], name: str) -> dict[str, ast.AST]:
    """Return a class's members, inherited ones too. A base from outside adds only its name."""
    if name not in classes:
        return {name: ast.Pass()}
    members: dict[str, ast.AST] = {}
    (kind,) = ast.parse(classes[name]).body
    assert isinstance(kind, ast.ClassDef)
    for base in reversed(kind.bases):
        members |= _members(classes, ast.unparse(base))
    for node in kind.body:
        if isinstance(node, ast.Assign):
            members[ast.unparse(node.targets[0])] = node.value
        elif isinstance(node, ast.FunctionDef):
            members[node.name] = node
    return members


def _literal(screen: str, value: ast.AST) -> str:
    match value:
        case ast.Constant(str(text)) | ast.Call(ast.Name("icon"), [ast.Constant(str(text))]):
            return text
    raise BuildError(
        f"{screen} is listed before it loads, so {ast.unparse(value)} must be a plain string"
        ' or icon("name").'
    )
