"""Pyodide's interpreter, without the parts of CPython that no game can use.

Pyodide links SQLite, compression libraries, East Asian codecs, CPython's own test modules and
more into its one file, and exports 8,500 symbols for packages that this site never loads.
binary.mjs trims the WebAssembly, and glue.py trims the JavaScript that goes with it.
"""

import json
from base64 import b64decode
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tools import bundle
from tools.project import LOCK, NODE_MODULES, BuildError, CacheEntry, cached, node
from tools.runtime.interpreter import glue
from tools.runtime.packing.cuts import C_MODULES

HERE = Path(__file__).parent
PYODIDE = NODE_MODULES / "pyodide"
BINARY, SCRIPT, LOADER = (PYODIDE / f"pyodide.{end}" for end in ("asm.wasm", "asm.mjs", "mjs"))
INPUTS: list[Path | str] = [LOCK, HERE, bundle.SCRIPT, *C_MODULES]

# The first function of liblzma, and the first after SQLite, zstd and bzip2, which follow it.
LIBRARIES = "lzma_version_number", "adler32_z"
# The docstrings on either side of the East Asian codecs' tables and the Unicode database.
TABLES = "Python wrapper for Expat parser.", "This module performs file control"


def binary(trimmed: bool = True) -> bytes:
    return b64decode(_trimmed_binary()["base64"]) if trimmed else BINARY.read_bytes()


def script(trimmed: bool = True) -> str:
    def trim() -> bytes:
        return glue.trimmed(*_scripts(), imports()).encode()

    return (_cached("glue", trim) if trimmed else SCRIPT.read_bytes()).decode()


def is_trimmed() -> bool:
    """Whether the cache has the trimmed binary, which takes Binaryen some ten seconds."""
    return CacheEntry("wasm", INPUTS).file.exists()


def imports() -> set[str]:
    """The JavaScript functions that the trimmed binary calls."""
    return set(_trimmed_binary()["imports"])


def _scripts() -> tuple[str, str]:
    return SCRIPT.read_text("utf-8"), LOADER.read_text("utf-8")


def _trimmed_binary() -> Any:
    def trim() -> bytes:
        job = {"binary": str(BINARY), "exports": sorted(glue.exports_used(*_scripts()))}
        cuts = {"modules": C_MODULES, "libraries": LIBRARIES, "tables": TABLES}
        return node(HERE / "binary.mjs", job | cuts)

    return json.loads(_cached("wasm", trim))


def _cached(step: str, trim: Callable[[], bytes]) -> bytes:
    try:
        return cached(step, INPUTS, trim)
    except (BuildError, ValueError) as error:
        advice = 'See "Upgrading Pyodide" in docs/contributors/build.md.'
        raise BuildError(f"The trimming does not fit this Pyodide. {advice}\n{error}") from None
