"""Python for the browser: only the modules in use, compiled by Pyodide itself, in packs.

A pack is a marshalled dict of compiled modules, which sitecustomize.py makes importable.
"""

import gzip
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tools.project import BuildError, cached
from tools.runtime.packing import imports, pyodide
from tools.runtime.packing.stages import FEATURES, Stages

PROVIDED = {"soft17", "pyscript", "js"}
LIBRARY = {*sys.stdlib_module_names, "pyodide"}

# Codecs are imported by name when text is decoded, so no import statement shows them.
CODECS = [
    f"encodings.{name}"
    for name in (
        "utf_8_sig",
        "utf_16",
        "utf_16_be",
        "utf_16_le",
        "utf_32",
        "utf_32_be",
        "utf_32_le",
    )
]


def packs(stages: Stages, trimmed: bool = True) -> dict[str, bytes]:
    """Return each pack by its file name. python.pack and stdlib.pack do not depend on the game."""
    sources, early = stages.sources, stages.modules["game"]
    used = set().union(*stages.modules.values())
    needs = imports.of(sources, used)
    if foreign := {name.split(".")[0] for name in needs} - LIBRARY - PROVIDED:
        raise BuildError(f"The game imports {min(foreign)}, which the browser does not have.")

    def library(names: Iterable[str]) -> list[str]:
        return sorted(name for name in names if name.split(".")[0] in LIBRARY)

    def in_order(names: Iterable[str]) -> list[str]:
        # Any module of a feature imports its package, and so the whole feature. Those come last.
        return sorted(imports.in_order(sources, names), key=lambda name: name.startswith(FEATURES))

    # Imports inside functions count here, since those may run before the features have downloaded.
    wanted = {"early": library(imports.of(sources, early)), "features": library(needs) + CODECS}
    task = partial(pyodide.library, "trimmed", **wanted) if trimmed else _whole_library
    with ThreadPoolExecutor() as pool:
        packing = pool.submit(task)
        compiling = pool.submit(pyodide.game, {name: sources[name] for name in used})
        orders = {stage: in_order(names) for stage, names in stages.modules.items()}
        base, own = packing.result(), compiling.result()
        game = {stage: b"".join(own[name] for name in order) for stage, order in orders.items()}
        plain = {
            "python.pack": base["zip"],
            "stdlib.pack": base["stdlib"],
            "game.pack": base["early"] + game["game"],
            "features.pack": base["features"] + game["features"],
            **{f"{name}.pack": game[name] for name in stages.screens},
        }
        return dict(zip(plain, pool.map(_gzipped, plain, plain.values()), strict=True))


def _whole_library() -> dict[str, bytes]:
    return pyodide.library("untrimmed") | {"early": b"", "features": b""}


def _gzipped(name: str, pack: bytes) -> bytes:
    return cached(f"packs/{name}", [pack], partial(gzip.compress, pack, 9, mtime=0))
