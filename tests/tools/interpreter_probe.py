"""Runs in the trimmed Pyodide: finds the built-in types and functions that point at nothing."""

import gc
import json
import sys
from importlib import import_module
from types import BuiltinFunctionType

from pyodide_js import _module

# Positions of fields in a 32-bit PyTypeObject.
FUNCTIONS = [6, 11, 15, 16, 17, 18, 19, 23, 24, 25, 27, 28, 34, 35, 37, 38, 39, 40, 41, 49, 50]
TABLES = {10: 4, 12: 36, 13: 10, 14: 3, 20: 2}
METHODS, GETSETS = 29, 31


def word(address, index):
    return _module.HEAPU32[address // 4 + index]


def rows(address, width):
    while address and word(address, 0):
        yield address
        address += 4 * width


def types(base):
    yield base
    for subclass in type.__subclasses__(base):
        yield from types(subclass)


def pointers(kind):
    at = id(kind)
    yield from (word(at, field) for field in FUNCTIONS)
    for field, size in TABLES.items():
        if table := word(at, field):
            yield from (word(table, index) for index in range(size))
    yield from (word(row, 1) for row in rows(word(at, METHODS), 4))
    yield from (word(row, index) for row in rows(word(at, GETSETS), 5) for index in (1, 2))


for name in sys.builtin_module_names:
    if sys.modules.get(name, "not yet imported") is not None:
        import_module(name)
found = {slot: kind.__name__ for kind in set(types(object)) for slot in pointers(kind)}
for item in gc.get_objects():
    if isinstance(item, BuiltinFunctionType):
        found[word(word(id(item), 2), 1)] = item.__name__
# A C function pointer is a slot of this table, and slot 0 is the null pointer.
table = _module.wasmTable
empty = {slot for slot in range(1, table.length) if not table.get(slot)}
broken = sorted(found[slot] for slot in empty & found.keys())
print(json.dumps({"pointers": len(found), "empty slots": len(empty), "broken": broken}))
