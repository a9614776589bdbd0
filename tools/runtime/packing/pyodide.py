"""Compiles the modules that are not in the cache, by running pyodide.mjs under Node."""

import json
from pathlib import Path
from threading import Lock

from tools.project import LOCK, CacheEntry, cached, compact_json, digest, node
from tools.runtime.packing.imports import Sources

HERE = Path(__file__).parent
SCRIPT = HERE / "pyodide.mjs"
# The files that affect the compiled output, and so belong in its cache key.
TOOLS = [LOCK, SCRIPT, *(HERE / f"{name}.py" for name in ("compiler", "cuts", "trim"))]

_starting = Lock()


def game(modules: Sources) -> dict[str, bytes]:
    """Return one pack for each module, so that an edit compiles only one. Packs can be joined."""
    tools = digest(*TOOLS)
    entries = {
        name: CacheEntry(f"modules/{name}", [tools, str(is_package), source])
        for name, (is_package, source) in modules.items()
    }
    packs = {name: pack for name, entry in entries.items() if (pack := entry.read())}
    if changed := {name: modules[name] for name in sorted(modules.keys() - packs.keys())}:
        for name, pack in _packs(_run("game", changed)).items():
            packs[name] = entries[name].write(pack)
    return packs


def library(task: str, **arguments: object) -> dict[str, bytes]:
    inputs = [*TOOLS, HERE / "trace.py", HERE / "sitecustomize.py"]
    return _packs(cached(task, [*inputs, compact_json(arguments)], lambda: _run(task, arguments)))


def snapshot() -> Path:
    """Return the file of a started Pyodide, from which every task resumes."""
    entry = CacheEntry("snapshot", [LOCK, SCRIPT])
    with _starting:
        if not entry.file.exists():
            entry.write(node(SCRIPT, {"task": "snapshot"}))
    return entry.file


def _run(task: str, arguments: object) -> bytes:
    return node(SCRIPT, {"task": task, "arguments": arguments, "snapshot": str(snapshot())})


def _packs(result: bytes) -> dict[str, bytes]:
    return {name: bytes.fromhex(pack) for name, pack in json.loads(result).items()}
