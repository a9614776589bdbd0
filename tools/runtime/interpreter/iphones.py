"""Checks that the shipped script keeps WebAssembly GC away from iPhones and iPads.

WebKit has crashed on it there (WebKit bug 293113), and not every Pyodide has the guard.
"""

import re

from tools.project import BuildError

# An iPad calls itself a Mac, and only its touch screen gives it away.
_APPLE = (
    r"globalThis\.navigator&&\(/iPad\|iPhone\|iPod/\.test\(navigator\.userAgent\)"
    r'\|\|navigator\.platform==="MacIntel"&&[^()]*navigator\.maxTouchPoints>1\)'
)
# Pyodide has two small modules that use GC. Each pattern runs from the guard to a module's use.
GUARDS = {
    "call trampoline": rf"if\({_APPLE}\)return 0;.{{0,200}}\.trampoline_call",
    "error marker": rf"if\(!\({_APPLE}\)\)try\{{[^{{}}]*WebAssembly\.compile\(",
}


def check_guards(bundled: str) -> None:
    for module, guard in GUARDS.items():
        if not re.search(guard, bundled):
            raise BuildError(
                f"Nothing keeps the WebAssembly GC in Pyodide's {module} away from iPhones."
                ' See "Upgrading Pyodide" in docs/contributors/build.md.'
            )
