"""Applies a cut to the source of a library module. A cut that misses raises ValueError."""

import ast
import symtable
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase

from .cuts import Cut

Function = ast.FunctionDef | ast.AsyncFunctionDef


def trimmed(name: str, source: str, cut: Cut | None) -> ast.Module:
    if cut is None:
        return without_annotations(ast.parse(source))
    source = source if cut.source is None else cut.source
    for old, new in cut.edits:
        if source.count(old) != 1:
            raise ValueError(f"cuts.py expects {old!r} once in {name}")
        source = source.replace(old, new)
    tree = without_annotations(ast.parse(source))
    for pattern in cut.drop.split():
        if not _drop(tree, pattern):
            raise ValueError(f"cuts.py expects {pattern} in {name}")
    if cut.keep:
        names, had = set(cut.keep.split()), _defined(tree)
        _keep_only(tree, names)
        # Check for names that the kept code reads but `_keep_only` lost, as one set under an `if`.
        needed = names | (set(_globals_read(_symbols(tree))) & had)
        if missing := needed - _defined(tree):
            raise ValueError(f"cuts.py expects {min(missing)} at the top of {name}")
    elif cut.source is None:
        used = _used(tree)
        tree.body = [s for s in tree.body if not isinstance(s, ast.Import) or _bound(s) & used]
    return tree


def check_modules(cuts: Iterable[str], library: Iterable[str]) -> None:
    if gone := set(cuts) - set(library):
        raise ValueError(f"cuts.py expects the module {min(gone)}")


def without_annotations(tree: ast.Module) -> ast.Module:
    """Remove the annotations that nothing reads. Python compiles each set to an extra function."""
    tree.body = [_plain(s) if isinstance(s, ast.AnnAssign) else s for s in tree.body]
    for node in _statements(tree):
        if isinstance(node, Function):
            node.returns, given = None, node.args
            named = (*given.posonlyargs, *given.args, *given.kwonlyargs)
            for argument in filter(None, (*named, given.vararg, given.kwarg)):
                argument.annotation = None
        elif isinstance(node, ast.ClassDef) and "NamedTuple" in map(ast.unparse, node.bases):
            # Its annotations name its fields, but working out their types takes time.
            for field in node.body:
                if isinstance(field, ast.AnnAssign):
                    field.annotation = ast.copy_location(ast.Constant(None), field)
    return tree


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but far quicker, since it enters no expression."""
    for block in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, block, ()):
            yield child
            yield from _statements(child)


def _plain(statement: ast.AnnAssign) -> ast.stmt:
    plain = ast.Assign([statement.target], statement.value) if statement.value else ast.Pass()
    return ast.copy_location(plain, statement)


def _drop(tree: ast.Module, pattern: str) -> bool:
    owner, _, member = pattern.rpartition(".")
    classes = [s for s in tree.body if isinstance(s, ast.ClassDef) and s.name == owner]
    found = False
    for scope in classes if owner else [tree]:
        body = [s for s in scope.body if not any(fnmatchcase(n, member) for n in _bound(s))]
        found |= len(body) < len(scope.body)
        scope.body = body
    return found


def _keep_only(tree: ast.Module, names: set[str]) -> None:
    needed = names | {"*"}
    while True:
        kept = [statement for statement in tree.body if _bound(statement) & needed]
        more = {name for statement in kept for name in _used(statement)} - needed
        if not more:
            break
        needed |= more
    for statement in kept:
        if isinstance(statement, ast.ImportFrom):
            statement.names = [a for a in statement.names if (a.asname or a.name) in needed]
    tree.body = kept


def _symbols(tree: ast.Module) -> symtable.SymbolTable:
    return symtable.symtable(ast.unparse(tree), "<cut>", "exec")


def _defined(tree: ast.Module) -> set[str]:
    symbols = _symbols(tree).get_symbols()
    return {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}


def _globals_read(scope: symtable.SymbolTable) -> Iterator[str]:
    yield from (s.get_name() for s in scope.get_symbols() if s.is_global() and s.is_referenced())
    for inner in scope.get_children():
        yield from _globals_read(inner)


def _bound(statement: ast.stmt) -> set[str]:
    if isinstance(statement, Function | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {alias.asname or alias.name.split(".")[0] for alias in statement.names}
    if isinstance(statement, ast.Assign):
        return {name for target in statement.targets for name in _used(target)}
    return set()


def _used(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
