"""List the web features that today's Chrome has and the oldest supported browsers lack.

Run `python -m tools.newer_features DATA`, where DATA is `data.json` from the npm package
`@mdn/browser-compat-data`. A test compares the game's source with the list that this writes.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tools.project import ROOT

LIST = ROOT / "tests" / "reference" / "newer-features.json"
OLDEST = {"chrome": 111, "safari": 16.4, "safari_ios": 16.4, "firefox": 121}
# Members of other interfaces can only be reached through a name that is listed itself.
EVERYDAY_OBJECTS = {
    *("Window", "Document", "Navigator", "Node", "Element", "HTMLElement", "HTMLDialogElement"),
    *("Blob", "Response", "URLSearchParams", "Array", "Map", "Set", "String", "Uint8Array"),
}

Node = dict[str, Any]


def _has(node: Node, browser: str, version: float) -> bool:
    support = node["__compat"]["support"].get(browser, [])
    return any(
        not entry.keys() & {"flags", "prefix", "alternative_name"}
        and _number(entry["version_added"]) <= version < _number(entry.get("version_removed"))
        for entry in (support if isinstance(support, list) else [support])
    )


def _number(version: str | bool | None) -> float:
    """A version that has not come is infinitely far off."""
    released = isinstance(version, str) and version != "preview"
    return float(str(version).lstrip("≤")) if released else float("inf")


def _everywhere(node: Node) -> bool:
    return all(_has(node, browser, version) for browser, version in OLDEST.items())


def _children(node: Node) -> Iterator[tuple[str, Node]]:
    return ((name, child) for name, child in node.items() if "__compat" in child)


def _newer(node: Node) -> list[str]:
    return [
        name
        for name, child in _children(node)
        if _has(child, "chrome", sys.maxsize) and not _everywhere(child)
    ]


def styles(css: Node) -> Iterator[str]:
    yield from (f"@{name}" for name in _newer(css["at-rules"]))
    yield from (f":{name}" for name in _newer(css["selectors"]))
    for group in (css["types"], css["types"]["color"]):
        yield from (f"{name}()" for name in _newer(group) if "_" not in name)
    yield from _newer(css["properties"])
    for name, node in _children(css["properties"]):
        if _everywhere(node):
            yield from (f"{name}:{value}" for value in _newer(node) if "_" not in value)


def scripts(data: Node) -> Iterator[str]:
    objects = data["api"] | data["javascript"]["builtins"]
    yield from (name for name in _newer(objects) if name[0].isupper())
    old = {name for node in objects.values() for name, m in _children(node) if _everywhere(m)}
    for owner, node in _children(objects):
        for name in _newer(node) if _everywhere(node) else ():
            if owner in EVERYDAY_OBJECTS and name not in old and "_" not in name:
                yield f".{name}"
            elif name.endswith("_static") or owner in data["javascript"]["builtins"]:
                yield f"{owner}.{name.removesuffix('_static')}"


if __name__ == "__main__":
    data = json.loads(Path(sys.argv[1]).read_bytes())
    found = {
        "source": f"MDN's browser-compat-data {data['__meta']['version']} (CC0)",
        "oldest": OLDEST,
        "styles": " ".join(sorted(set(styles(data["css"])))),
        "scripts": " ".join(sorted(set(scripts(data)))),
    }
    LIST.write_text(json.dumps(found, indent=1) + "\n", "utf-8")
