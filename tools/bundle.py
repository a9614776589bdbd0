"""JavaScript and CSS for the browser, bundled and minified by esbuild."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from tools.project import LOCK, ROOT, cached, compact_json, node

SCRIPT = Path(__file__).with_suffix(".mjs")
EMPTY_MODULE = "export default {}"
PLAIN_MAP = "export default class extends Map { constructor() { super() } sync() {} close() {} }"

# The modules of PyScript that the game never uses, and the source that replaces each.
PYSCRIPT_REPLACED = {
    "core/src/plugins.js": EMPTY_MODULE,
    "core/src/plugins/codemirror.js": EMPTY_MODULE,
    "core/src/plugins/donkey.js": EMPTY_MODULE,
    "esm/3rd-party/toml.js": EMPTY_MODULE,
    "esm/3rd-party/zip.js": EMPTY_MODULE,
    "esm/interpreter/pyodide_graph.js": EMPTY_MODULE,
    "esm/worker/xworker.js": EMPTY_MODULE,
    "esm/interpreter/micropython.js": "export default {type: 'micropython'}",
    # The originals search the page, and each element that the game draws, for more Python to run.
    "polyscript/esm/index.js": "".join(
        f"export * from './{part}.js';" for part in ("custom", "errors", "xworker")
    ),
    "polyscript/esm/listeners.js": "export const addAllListeners = () => {}",
    # PyScript's own Python is compiled into stdlib.pack instead.
    "core/src/stdlib.js": "export const stdlib = 'import pyscript', optional = ''",
    # PyScript's package cache opens IndexedDB, which is slow, and fails where storage is blocked.
    "idb-map/index.js": PLAIN_MAP,
    "idb-map/sync.js": PLAIN_MAP,
}


class Bundle(NamedTuple):
    code: str
    packages: list[str]
    """The folders in node_modules that the code came from."""


def _bundle(step: str, job: dict[str, object], *files: Path) -> Bundle:
    result = json.loads(_esbuild(step, job, *files))
    folder = r"node_modules/((?:.+/node_modules/)?(?:@[^/]+/)?[^/]+)/"
    return Bundle(result["code"], sorted(set(re.findall(folder, "\n".join(result["files"])))))


def _esbuild(step: str, job: dict[str, object], *files: Path) -> str:
    inputs = [LOCK, SCRIPT, *files]
    return cached(step, [*inputs, compact_json(job)], lambda: node(SCRIPT, job)).decode()


def styles(files: Iterable[Path], step: str = "css") -> str:
    return sheets({"": files}, step)[""]


def sheets(groups: Mapping[str, Iterable[Path]], step: str) -> dict[str, str]:
    """Make a style sheet of each group of files, in one run of Node, which is slow to start."""
    sources = {
        name: "\n".join(file.read_text("utf-8") for file in files) for name, files in groups.items()
    }
    # Naming the oldest browsers makes esbuild flatten nested rules and add their prefixes.
    target = ["chrome111", "firefox115", "safari16.4"]
    job: dict[str, object] = {"sources": sources, "loader": "css", "target": target, "minify": True}
    return dict(json.loads(_esbuild(step, job)))


def script(source: str) -> str:
    """Minify a script, in syntax old enough to tell an old browser that it is too old."""
    return _esbuild("js", {"source": source, "target": "es2017", "minify": True})


def shaken(source: str) -> str:
    """Remove the declarations that nothing in a module uses, and rename nothing."""
    options = {"format": "esm", "treeShaking": True, "minifyWhitespace": True}
    return _esbuild("shaken", {"source": source, **options})


def pyscript() -> Bundle:
    entry = "node_modules/@pyscript/core/src/core.js"
    return _bundle("pyscript", {"entry": entry, "replace": PYSCRIPT_REPLACED})


def morph() -> Bundle:
    entry = "page/morph.js"
    return _bundle("morph", {"entry": entry, "replace": {}}, ROOT / entry)


def interpreter(glue: str) -> Bundle:
    entry, inject = "page/interpreter.js", "page/prefetched.js"
    job: dict[str, object] = {"entry": entry, "inject": [inject], "replace": {".asm.mjs": glue}}
    return _bundle("interpreter", job, ROOT / entry, ROOT / inject)
