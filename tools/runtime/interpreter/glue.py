"""Pyodide's JavaScript, without what it keeps for packages: graphics, sound and most exports.

A cut that finds nothing to take raises ValueError.
"""

import re
from collections import Counter

from tools import bundle

OPENING = "async function _createPyodideModule(moduleArg={}){"
CLOSING = "return moduleRtn}export default _createPyodideModule;"
BINDINGS = "function assignWasmExports(wasmExports){"
GRAPHICS = "_emscripten_glClear"


def trimmed(source: str, loader: str, imports: set[str]) -> str:
    """`loader` is the script that calls this one. `imports` are what the binary imports."""
    source = _only_imports(source, imports)
    source = _only_used_bindings(source, loader)
    source = _only_used_properties(source, loader)
    # This call indexes the whole function table at start-up, which only packages need.
    source = _replace_once(source, "updateTableMap(0,wasmTable.length)", "")
    # The game never blocks on a promise, and Chromium's sampling profilers can run off the end
    # of a switched stack and crash the tab.
    source = _replace_once(source, '"Suspending"in WebAssembly', "false")
    source = _replace_once(source, '"Suspender"in WebAssembly', "false")

    # esbuild removes unused code only at the top of a module, and only without direct eval.
    body = _replace_once(_replace_once(source, OPENING, ""), CLOSING, "export{moduleRtn};")
    body, evals = re.subn(r"(?<![\w.])eval\(", "(0,eval)(", body)
    _expect(evals, "a call of eval")
    body = bundle.shaken(body)
    _expect(GRAPHICS in source and GRAPHICS not in body, "esbuild to remove WebGL")
    # The brackets make V8 compile the function during the download, off the page's thread.
    return f"export default({OPENING}" + _replace_once(
        body, "export{moduleRtn};", "return moduleRtn});"
    )


def exports_used(source: str, loader: str) -> set[str]:
    """The exports of the binary that the two scripts use."""
    used = re.findall(r'wasmExports\d*(?:\["|\.)(\w+)', _only_used_bindings(source, loader))
    _expect(used, "uses of wasmExports")
    return {"__main_argc_argv", *used}


def _only_imports(source: str, imports: set[str]) -> str:
    """Trim `var wasmImports={name:_name,...}`, and the signatures of what leaves it."""
    before, rest = _split_once(source, "var wasmImports={")
    table, _, after = rest.partition("}")
    kept = [entry for entry in table.split(",") if entry.split(":")[0] in imports]
    _expect(0 < len(kept) <= table.count(","), "both used and unused entries in wasmImports")
    signed = {entry.split(":")[-1] for entry in kept}
    before = _remove_unwanted(before, r'([\w$]+)\.sig="\w+";', signed, "signatures")
    return f"{before}var wasmImports={{{','.join(kept)}}}{after}"


def _only_used_bindings(source: str, loader: str) -> str:
    """Trim the lines such as `_free=Module["_free"]=wasmExports["free"]`."""
    before, rest = _split_once(source, BINDINGS)
    lines, _, after = rest.partition("}")
    before, _, declarations = before.rpartition("var ")
    _expect(re.fullmatch(r"[\w$,]+;", declarations), "only names before assignWasmExports")
    words = set(re.findall(r"[\w$]+", before + after + loader))
    assigned = {line: set(re.findall(r"([\w$]+)=", line)) for line in lines.split(";")}
    used = {line: names for line, names in assigned.items() if names & words}
    _expect(0 < len(used) < len(assigned), "both used and unused bindings of exports")
    declarations = ",".join(sorted(name for names in used.values() for name in names))
    return f"{before}var {declarations};{BINDINGS}{';'.join(used)}}}{after}"


def _only_used_properties(source: str, loader: str) -> str:
    """Trim the lines such as `Module["name"]=name` whose property nothing reads."""
    mentions = Counter(re.findall(r'[."]([\w$]+)', source + loader))
    read = {name for name, count in mentions.items() if count > 1}
    return _remove_unwanted(source, r'Module\["([\w$]+)"\]=\1;', read, "properties of Module")


def _remove_unwanted(source: str, statement: str, wanted: set[str], what: str) -> str:
    """Remove the statements of this pattern whose first group is not wanted."""
    remaining = re.sub(f"(?<=[;}}]){statement}", lambda s: s[0] if s[1] in wanted else "", source)
    _expect(remaining != source, f"unused {what}")
    return remaining


def _replace_once(source: str, old: str, new: str) -> str:
    return new.join(_split_once(source, old))


def _split_once(source: str, text: str) -> list[str]:
    parts = source.split(text)
    _expect(len(parts) == 2, f"{text!r} once")
    return parts


def _expect(found: object, what: str) -> None:
    if not found:
        raise ValueError(f"Expected {what}.")
