"""Runs in Pyodide under Node: compiles modules into packs. pyodide.mjs calls it."""

import ast
import io
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable
from functools import cache
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from .cuts import C_MODULES, CUTS
from .trim import check_modules, trimmed

Module = tuple[bool, str]

# Tracing start-up misses these, because PyScript, C code or a function imports them.
ALWAYS = ["inspect", "json", "encodings.ascii", "encodings.latin_1", "encodings.unicode_escape"]
ALWAYS += ["heapq"]  # For `Counter.most_common`.
# Every release uses these, so they go in stdlib.pack, which stays cached across releases.
ALWAYS += ["dataclasses", "random"]

# Python needs these before it can run sitecustomize.
BEFORE_PACKS = ["encodings", "encodings.aliases", "encodings.utf_8"]

# With this line, importing a C module that was removed raises ImportError instead of crashing.
BLOCK_REMOVED = f"import sys; sys.modules.update(dict.fromkeys({C_MODULES}))\n"


def file_name(name: str, is_package: bool) -> str:
    return name.replace(".", "/") + ("/__init__.py" if is_package else ".py")


@cache
def library() -> dict[str, Module]:
    modules = {}
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        for file in archive.namelist():
            if file.endswith(".py"):
                name = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
                modules[name] = file.endswith("__init__.py"), archive.read(file).decode()
    return modules


def pyscript() -> dict[str, Module]:
    """The part of PyScript's package that holds document, window and ffi."""
    parts = {
        f"pyscript.{name}": (False, Path(f"/pyscript/{name}.py").read_text())
        for name in ("context", "ffi", "util")
    }
    return {"pyscript": (True, "from pyscript.context import config, document, window"), **parts}


def compiled(name: str, module: Module) -> bytes:
    is_package, source = module
    tree = trimmed(name, source, CUTS.get(name))
    code = compile(tree, file_name(name, is_package), "exec", dont_inherit=True, optimize=2)
    return marshal.dumps(code)


def pack(modules: dict[str, Module]) -> bytes:
    return marshal.dumps({name: (m[0], compiled(name, m)) for name, m in modules.items()})


def from_library(names: Iterable[str]) -> dict[str, Module]:
    return {name: library()[name] for name in names}


def zipped(files: dict[str, bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return data.getvalue()


def trimmed_zip() -> bytes:
    """The whole library as source, with the cuts made."""
    check_modules(CUTS, library())
    files = {"sitecustomize.py": BLOCK_REMOVED.encode()}
    for name, (is_package, source) in library().items():
        text = ast.unparse(trimmed(name, source, CUTS[name])) if name in CUTS else source
        files[file_name(name, is_package)] = text.encode()
    return zipped(files)


def base(names: list[str]) -> dict[str, bytes]:
    first = from_library(BEFORE_PACKS)
    first["sitecustomize"] = False, BLOCK_REMOVED + Path("/packing/sitecustomize.py").read_text()
    header = MAGIC_NUMBER + bytes(12)
    files = {file_name(name, m[0]) + "c": header + compiled(name, m) for name, m in first.items()}
    rest = from_library(name for name in names if name not in first)
    return {"zip": zipped(files), "stdlib": pack(rest | pyscript())}


def untrimmed_base() -> dict[str, bytes]:
    """Pack the whole library unchanged, with the importer that reads packs."""
    files = {file_name(name, m[0]): m[1].encode() for name, m in library().items()}
    files["sitecustomize.py"] = Path("/packing/sitecustomize.py").read_bytes()
    return {"zip": zipped(files), "stdlib": pack(pyscript())}


def main(task: str, arguments: str) -> str:
    given = json.loads(arguments)
    if task == "untrimmed":
        packs = untrimmed_base()
    elif task == "game":
        packs = {name: pack({name: module}) for name, module in given.items()}
    else:
        packs = base(given.pop("base"))
        packs |= {stage: pack(from_library(names)) for stage, names in given.items()}
    return json.dumps({name: data.hex() for name, data in packs.items()})
