"""Which modules the game imports, read from its source with `ast`.

Two libraries were tried. `modulefinder` follows imports inside functions and under TYPE_CHECKING,
and put 121 modules in the first download where 87 were needed. grimp also follows those inside
functions, and it reports `pyodide` for `pyodide.ffi`, which lost 7 library modules that must ship.
"""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

from tools.project import BuildError, cached, digest
from tools.runtime.packing.cuts import CUTS

Sources = dict[str, tuple[bool, str]]
"""For each module, whether it is a package, and its source."""

_THIS_CODE = digest(Path(__file__), *CUTS)


def sources(folder: Path) -> Sources:
    found: Sources = {}
    for file in sorted((folder / "soft17").rglob("*.py")):
        *packages, last = file.relative_to(folder).with_suffix("").parts
        for depth in range(len(packages)):
            found.setdefault(".".join(packages[: depth + 1]), (True, ""))
        name = ".".join(packages if last == "__init__" else [*packages, last])
        found[name] = last == "__init__", file.read_text("utf-8")
    return found


def reach(modules: Sources, roots: Iterable[str], lazy: bool = False) -> tuple[set[str], set[str]]:
    """Return the game's modules that load with the roots, and the other names that they import.

    With `lazy`, imports inside functions count too. Those in `soft17/__init__.py` never do,
    because they only serve scripts.
    """
    seen: set[str] = set()
    waiting = set(roots)
    while waiting:
        name = waiting.pop()
        seen.add(name)
        if name in modules:
            found = _imports(name, *modules[name], lazy and name != "soft17")
            waiting |= {name.rpartition(".")[0] or name, *found}
            waiting -= seen
    return seen & modules.keys(), seen - modules.keys()


def of(modules: Sources, names: Iterable[str]) -> set[str]:
    """Every name that these modules import, anywhere in their source."""
    return {found for name in names for found in _imports(name, *modules[name], True)}


def in_order(modules: Sources, names: Iterable[str]) -> list[str]:
    """Sort each module after those that it imports, so the page can import one at a time."""
    wanted = sorted(names)
    needs = {name: sorted(_imports(name, *modules[name], False) - {name}) for name in wanted}
    # A module's import of its own package is ignored, because it would make a cycle.
    graph = {n: [m for m in needs[n] if not n.startswith(f"{m}.")] for n in wanted}
    return [name for name in TopologicalSorter(graph).static_order() if name in needs]


@cache
def _imports(name: str, is_package: bool, source: str, lazy: bool) -> frozenset[str]:
    """The result is cached on disk too, because parsing would take a third of a rebuild."""

    def read() -> bytes:
        return " ".join(_read_imports(name, is_package, source, lazy)).encode()

    names = cached(f"imports/{name}", [_THIS_CODE, f"{is_package} {lazy}", source], read)
    return frozenset(names.decode().split())


def _read_imports(name: str, is_package: bool, source: str, lazy: bool) -> set[str]:
    package = name if is_package else name.rpartition(".")[0]

    cut = {module for module in CUTS if f"import {module}\n" in source}

    def walk(node: ast.AST) -> Iterator[str]:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            # A name taken from a package may be a module of its own.
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in cut:
            yield ast.unparse(node)  # So that the build checks that it was not cut.
        elif isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
            for child in node.orelse:
                yield from walk(child)
        elif lazy or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            for part in ast.iter_child_nodes(node):
                if cut or not isinstance(part, ast.expr):  # An expression holds no import.
                    yield from walk(part)

    try:
        return set(walk(ast.parse(source)))
    except SyntaxError as error:
        raise BuildError(f"{name}, line {error.lineno}: {error.msg}") from None
