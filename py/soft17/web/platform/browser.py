"""The browser's global objects. On CPython they are None, so that other modules still import."""

import sys
from typing import Any

__all__ = ["JsException", "document", "ffi", "window"]

if sys.platform == "emscripten":
    from pyodide.ffi import JsException
    from pyscript import document, ffi, window
else:
    document: Any = None
    ffi: Any = None
    window: Any = None

    class JsException(Exception):
        name = ""
